"""Wikipedia and AniList on the loopback interface, written from their documentation."""

import asyncio
import re
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.services.pictures.online import Endpoints, looking_up

CONTACT = "operator@example.org"


class Service:
    def __init__(self):
        self.asked = []  # the titles or names of each request
        self.agents = set()
        self.fault = None  # makes the response to give instead
        self.gate = asyncio.Event()  # clear it to hold replies back
        self.gate.set()
        self.at_once = self.most_at_once = 0

    @property
    def all_asked(self):
        return [name for names in self.asked for name in names]

    async def handle(self, request):
        names, reply = await self.answer(request)
        self.asked.append(names)
        self.agents.add(request.headers["User-Agent"])
        self.at_once += 1
        self.most_at_once = max(self.most_at_once, self.at_once)
        await self.gate.wait()
        self.at_once -= 1
        return self.fault() if self.fault else web.json_response(reply)


class FakeWikipedia(Service):
    def __init__(self):
        super().__init__()
        self.pages, self.redirects = {}, {}

    def add(self, title, description="", extract="", image=None, **more):
        """Returns the link of its picture."""
        image = image or f"https://upload.wikimedia.org/wikipedia/en/500px-{len(self.pages)}.png"
        thumbnail = {"source": image, "width": 500, "height": 500}
        self.pages[title] = {"description": description, "extract": extract, "thumbnail": thumbnail}
        self.pages[title] |= more
        return image

    async def answer(self, request):
        query = request.query
        assert (query["action"], query["format"], query["formatversion"]) == ("query", "json", "2")
        titles = query["titles"].split("|")
        assert len(titles) <= 20, "TextExtracts gives no more than 20 at once"
        redirects, pages = [], {}
        for title in titles:
            if title in self.redirects and "redirects" in query:
                target, _, fragment = self.redirects[title].partition("#")
                section = {"tofragment": fragment} if fragment else {}
                redirects.append({"from": title, "to": target, **section})
                title = target
            pages[title] = {"ns": 0, "title": title, **self.pages.get(title, {"missing": True})}
        found = {"pages": [pages[title] for title in sorted(pages)]}
        if redirects:
            found["redirects"] = redirects
        return titles, {"batchcomplete": True, "query": found}


class FakeAniList(Service):
    def __init__(self):
        super().__init__()
        self.results = {}  # by what is searched for

    def add(self, search, full, *works, native=None, alternative=(), adult=(), image=None):
        """Returns the link of its picture."""
        number = 1 + sum(map(len, self.results.values()))
        image = image or f"https://s4.anilist.co/file/anilistcdn/character/large/b{number}.png"
        nodes = [
            {
                "isAdult": work in adult,
                "synonyms": [],
                "title": {"romaji": work, "english": None, "native": None},
            }
            for work in (*works, *adult)
        ]
        name = {"full": full, "native": native, "alternative": list(alternative)}
        character = {
            "id": number,
            "name": name,
            "image": {"large": image},
            "media": {"nodes": nodes},
        }
        self.results.setdefault(search, []).append(character)
        return image

    async def answer(self, request):
        body = await request.json()
        searches = re.findall(r"(\w+): Page\(.*\s+characters\(search: \$(\w+)", body["query"])
        assert all(f"${variable}: String" in body["query"] for _, variable in searches)
        names = {alias: body["variables"][variable] for alias, variable in searches}
        data = {alias: {"characters": self.results.get(name, [])} for alias, name in names.items()}
        return list(names.values()), {"data": data}


class PictureServices:
    def __init__(self):
        self.wikipedia, self.anilist = FakeWikipedia(), FakeAniList()
        self.endpoints = None

    def serving(self, services):
        return looking_up(services.gallery, self.endpoints, CONTACT)


@asynccontextmanager
async def picture_services():
    fakes, app = PictureServices(), web.Application()
    app.router.add_get("/w/api.php", fakes.wikipedia.handle)
    app.router.add_post("/graphql", fakes.anilist.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        fakes.endpoints = Endpoints(*(str(server.make_url(p)) for p in ("/graphql", "/w/api.php")))
        try:
            yield fakes
        finally:
            fakes.wikipedia.gate.set()
            fakes.anilist.gate.set()
