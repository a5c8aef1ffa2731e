"""An anime character's portrait, by AniList's GraphQL API."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from bot.model.pictures import Picture
from bot.services.pictures.source import PictureSource, Unavailable, link_under
from bot.services.pictures.spelling import has_tag, name_key, phrase, series_names, unqualified
from data import Item

_IMAGE_HOSTS = tuple(f"https://s{number}.anilist.co/" for number in range(1, 10))
_NO_PORTRAIT = "/default.jpg"
_ABBREVIATION = 4  # letters: "OP" may be a whole title, but not the start of one
_SEARCH = """
  {key}: Page(perPage: 8) {{
    characters(search: ${key}, sort: FAVOURITES_DESC) {{
      id
      name {{ full native alternative }}
      image {{ large }}
      media(perPage: 10, sort: POPULARITY_DESC) {{
        nodes {{ isAdult synonyms title {{ romaji english native }} }}
      }}
    }}
  }}"""


class _Work(BaseModel):
    is_adult: bool | None = Field(alias="isAdult")
    title: dict[str, str | None]
    synonyms: list[str | None] | None = None


class _Works(BaseModel):
    nodes: list[_Work]


class _Name(BaseModel):
    full: str | None = None
    native: str | None = None
    alternative: list[str | None] | None = None


class _Character(BaseModel):
    id: int
    name: _Name
    image: dict[str, str | None]
    media: _Works


class _Page(BaseModel):
    characters: list[_Character]


class _Reply(BaseModel):
    data: dict[str, _Page]


class AniList(PictureSource):
    name = "AniList"
    batch = 5
    spacing = 2.5  # it allows 30 requests a minute

    def covers(self, item: Item) -> bool:
        return has_tag(item, "Anime") and bool(series_names(item))

    async def find(self, items: Sequence[Item]) -> list[Picture | None]:
        names = {f"c{number}": unqualified(item.name) for number, item in enumerate(items)}
        declared = ", ".join(f"${key}: String" for key in names)
        searches = "".join(_SEARCH.format(key=key) for key in names)
        request = {"query": f"query ({declared}) {{{searches}\n}}", "variables": names}
        pages = (await self._ask(_Reply, "POST", json=request)).data
        if pages.keys() != names.keys():
            raise Unavailable("an answer to another question")
        return [
            self._picture(_character(item, pages[key].characters))
            for key, item in zip(names, items, strict=True)
        ]

    def _picture(self, character: _Character | None) -> Picture | None:
        if character is None or any(work.is_adult is not False for work in character.media.nodes):
            return None
        url = link_under(character.image.get("large") or "", *_IMAGE_HOSTS)
        if url is None or url.endswith(_NO_PORTRAIT):
            return None
        return Picture(url, self.name, f"https://anilist.co/character/{character.id}")


def _character(item: Item, found: Sequence[_Character]) -> _Character | None:
    """The one in the item's series with its name. Two nicknames that agree are not enough."""
    cast = [character for character in found if _is_in_series(item, character)]
    names, aliases = _keys(item.name, *item.translations.values()), _keys(*item.aliases)
    named = [each for each in cast if names & _keys(each.name.full, each.name.native)] or [
        each
        for each in cast
        if aliases & _keys(each.name.full, each.name.native)
        or names & _keys(*each.name.alternative or ())
    ]
    return named[0] if len(named) == 1 else None


def _is_in_series(item: Item, character: _Character) -> bool:
    """A sequel's title starts with its series' name."""
    titles = [
        phrase(title)
        for work in character.media.nodes
        for title in (*work.title.values(), *(work.synonyms or ()))
        if title
    ]
    return any(
        title == name or (len(name.strip()) >= _ABBREVIATION and title.startswith(name))
        for name in map(phrase, series_names(item))
        for title in titles
    )


def _keys(*names: str | None) -> set[str]:
    return {name_key(name) for name in names if name} - {""}
