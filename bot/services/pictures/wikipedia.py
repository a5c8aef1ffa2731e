"""The picture at the head of an item's article, by the MediaWiki action API."""

from collections.abc import Sequence
from urllib.parse import quote

from pydantic import BaseModel, Field

from bot.model.pictures import Picture
from bot.services.pictures import articles
from bot.services.pictures.source import PictureSource, link_under
from bot.services.pictures.spelling import has_tag
from data import Item

_IMAGE_HOSTS = ("https://upload.wikimedia.org/", "https://thumb.wikimedia.org/")
_QUERY = {
    "action": "query",
    "format": "json",
    "formatversion": "2",
    "redirects": "1",
    "prop": "pageimages|pageprops|description|extracts",
    "piprop": "thumbnail",
    "pithumbsize": "500",  # one of the few widths that Wikimedia serves
    "pilicense": "any",  # most characters have no free picture
    "ppprop": "disambiguation",
    "exintro": "1",
    "explaintext": "1",
    "exchars": "600",
}
# Wikipedia marks nothing as adult, and may illustrate these with nudity.
_UNSAFE_TAG = "The body"
_UNSAFE_ARTICLES = {"Bikini", "Bra", "Corset", "Leotard", "Swimsuit", "Tights", "Undergarment"}


class _Step(BaseModel):
    """From one title to another: a respelling, or a redirect."""

    origin: str = Field(alias="from")
    to: str
    tofragment: str = ""


class _Thumbnail(BaseModel):
    source: str


class _Page(BaseModel):
    title: str
    thumbnail: _Thumbnail | None = None  # a missing page has none
    pageprops: dict[str, str] = {}
    description: str = ""
    extract: str = ""


class _Query(BaseModel):
    normalized: list[_Step] = []
    redirects: list[_Step] = []
    pages: list[_Page]


class _Reply(BaseModel):
    query: _Query


class Wikipedia(PictureSource):
    name = "Wikipedia"
    batch = 20  # the most that come with their opening sentences
    spacing = 0.5

    def covers(self, item: Item) -> bool:
        unsafe = item.article in _UNSAFE_ARTICLES or has_tag(item, _UNSAFE_TAG)
        return bool(item.article) and not unsafe

    async def find(self, items: Sequence[Item]) -> list[Picture | None]:
        titles = "|".join(item.article or "" for item in items)
        reply = await self._ask(_Reply, "GET", params={**_QUERY, "titles": titles})
        return [self._picture(_article(item, reply.query)) for item in items]

    def _picture(self, page: _Page | None) -> Picture | None:
        if page and page.thumbnail and (url := link_under(page.thumbnail.source, *_IMAGE_HOSTS)):
            path = quote(page.title.replace(" ", "_"))
            return Picture(url, self.name, f"https://en.wikipedia.org/wiki/{path}")
        return None


def _article(item: Item, query: _Query) -> _Page | None:
    title = item.article
    for step in (*query.normalized, *query.redirects):
        if step.origin == title:
            if step.tofragment or not articles.is_called(item, step.to):
                return None
            title = step.to
    page = next((page for page in query.pages if page.title == title), None)
    if page is None or "disambiguation" in page.pageprops:
        return None
    return page if articles.is_about(item, page.title, page.description, page.extract) else None
