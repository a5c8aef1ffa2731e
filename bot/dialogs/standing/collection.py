"""A member's collection: its decks and latest finds, and each deck series by series."""

from bot import limits
from bot.dialogs.parts import Page, deck_title, in_rows, label
from bot.runtime.rates import PRESS
from bot.services.games.collection import Album, Series
from bot.text import excerpt
from bot.ui.routing import Request, action, dialog
from bot.ui.screen import Button, Line, Mention, Mood, Screen, Section, Tone, gauge
from bot.wording import Words

LATEST, DECKS = 5, 25
NAMES, SHELVES = 15, 5  # on a shelf, and on a page


def button(words: Words) -> Button:
    """For any message: it opens the collection of whoever presses it, in private."""
    return Button(words("button-collection"), open_own.action())


@dialog("collection")
async def collection(request: Request) -> None:
    await request.chat.show(await _overview(request))


@dialog("collection-own")
async def open_own(request: Request) -> None:
    await request.chat.tell(await _overview(request))


@dialog("collection-deck", cost=PRESS)
async def browse(request: Request, deck: str, number: str = "0") -> None:
    words, collections = request.words, request.services.collections
    albums = await collections.albums(request.actor)
    album = next((each for each in albums if each.edition.name == deck), None)
    if album is None:
        return await collection(request)
    shelves = [
        (series, first)
        for series in await collections.series(request.space, album)
        for first in range(0, len(series.found), NAMES)
    ]
    page = Page.of(len(shelves), SHELVES, number)
    back = Button(words("button-all-decks"), collection.action())
    screen = Screen(
        kicker=" · ".join(filter(None, (words("collection-title"), page.caption(words)))),
        title=deck_title(album.edition.listing, words),
        subtitle=_share(album, words),
        sections=_sections(shelves[page.span], words),
        rows=[[*page.buttons(words, lambda to: browse.action(deck, to)), back]],
    )
    return await request.chat.show(screen)


async def _overview(request: Request) -> Screen:
    words, albums = request.words, await request.services.collections.albums(request.actor)
    rules = words("collection-rules", items=limits.EARNING_ITEMS)
    if not albums:
        return Screen(
            title=words("collection-title"),
            mood=Mood.CURIOUS,
            remark=words("collection-empty"),
            footer=rules,
            rows=[[Button(words("button-play"), action("akinator"), Tone.MAIN)]],
        )
    finds = [(find, album.edition) for album in albums for find in album.finds[:LATEST]]
    finds.sort(key=lambda pair: -pair[0].at)
    latest = [
        Line(item.in_language(words.language), mentions=[Mention("time", str(int(at)))] * bool(at))
        for (item, at), _ in finds[:LATEST]
    ]
    (newest, _), edition = finds[0]
    decks = [
        Button(deck_title(album.edition.listing, words), browse.action(album.edition.name))
        for album in albums[:DECKS]
    ]
    return Screen(
        title=words("collection-title"),
        mood=Mood.SMUG,
        remark=words("collection-size", count=sum(len(album.finds) for album in albums)),
        lines=[
            Line(deck_title(album.edition.listing, words), _share(album, words)) for album in albums
        ],
        sections=[Section(words("collection-latest"), latest, edition.picture(newest))],
        footer=rules,
        rows=in_rows(decks),
    )


def _share(album: Album, words: Words) -> str:
    return words("collection-share", found=len(album.finds), size=len(album.edition.deck.items))


def _sections(shelves: list[tuple[Series, int]], words: Words) -> list[Section]:
    """A series has a heading where it begins, and again at the top of a page."""
    sections: list[Section] = []
    for series, first in shelves:
        items = series.found[first : first + NAMES]
        listed = words.listed([excerpt(item.in_language(words.language)) for item in items])
        names = Line(text=listed, small=True)
        heading = Line(_name(series, words), _progress(len(series.found), series.size))
        sections.append(Section("", [names] if first and sections else [heading, names]))
    return sections


def _name(series: Series, words: Words) -> str:
    if series.tag is None:
        return words("collection-others")
    return excerpt(label(series.tag, words), 60)


def _progress(found: int, size: int) -> str:
    """The gauge shows the first find, and is full only at the last."""
    filled = 1 + 7 * found // size
    return f"{gauge(filled / 8, width=8)} {found}/{size}" + " ⭐" * (found == size)
