"""Adding, describing, correcting and showing a server's items."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple, cast

import numpy as np

from bot import limits
from bot.dialogs.decks.elsewhere import deck_dialog
from bot.dialogs.decks.questions import ItemPair, tell_apart
from bot.dialogs.parts import CHOICES, answer_line, deck_title, split_names, trait_lines
from bot.dialogs.pictures.late import Illustrated
from bot.errors import Refusal
from bot.runtime.rates import PRESS
from bot.services.decks.edition import PlayableEdition
from bot.services.editing.items import Details
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Screen, Section, Tone
from bot.wording import Words
from data import Item

ENOUGH_ANSWERS = 15
TRAITS_SHOWN = 12
CLEAR = "-"  # typed in place of aliases or a link, to remove them

Fetch = Callable[[], Awaitable[bytes]]


class Cell(NamedTuple):
    deck: str
    item: str
    question: str


@deck_dialog("item-add", Rank.MODERATOR)
async def add(
    request: Request,
    deck: str | None,
    name: str,
    aliases: str = "",
    image: str = "",
    like: str = "",
    picture: Fetch | None = None,
) -> None:
    deck = await request.services.spaces.deck_to_edit(request.actor, deck)
    details = Details(
        name, split_names(aliases), image, await _upload(request, deck, None, picture)
    )
    item = await request.services.items.add(request.actor, deck, details, like)
    await _claim(request, deck, name)
    await describe(request, deck, item)


@dialog("item-new", Rank.MODERATOR, cost=PRESS)
async def new(request: Request, deck: str) -> None:
    words = request.words
    like = Field("like", words("field-like"), limits.NAME_LENGTH)
    fields = [*_fields(words, Item("", "")), like]
    await request.chat.ask(Form(words("form-new-item"), add.action(deck), fields))


@dialog("describe", Rank.MODERATOR)
async def describe(request: Request, deck: str, item: str) -> None:
    """Ask the most telling question that is still open about the item."""
    words, drafts = request.words, request.services.drafts
    state = await request.services.items.describing(request.space, deck, item)
    if state.question is None:
        return await card(request, deck, item)
    draft = await drafts.keep(request.actor, Cell(deck, item, state.question.id))
    enough = state.answered >= ENOUGH_ANSWERS or state.like is not None
    name = state.item.in_language(words.language)
    lines = [words("item-enough" if enough else "item-progress", answered=state.answered)]
    controls = [
        Button(words("button-done"), card.action(deck, item), Tone.GOOD if enough else Tone.NEUTRAL)
    ]
    if state.like:
        lines.insert(0, words("item-started-from", like=state.like.in_language(words.language)))
        pair = await drafts.keep(request.actor, ItemPair(deck, item, state.like.id))
        controls.append(Button(words("button-tell-apart"), tell_apart.action(pair), Tone.MAIN))
    screen = Screen(
        kicker=words("item-describing", name=name, deck=deck),
        title=state.question.in_language(words.language),
        lines=lines,
        thumbnail=state.picture,
        rows=[
            [c.button(words, described.action(draft, c.key)) for c in CHOICES.values()],
            controls,
        ],
    )
    return await request.chat.show(screen)


@dialog("described", Rank.MODERATOR)
async def described(request: Request, draft: str, key: str) -> None:
    deck, item, question = await request.services.drafts.content(request.actor, draft, Cell)
    details = Details(answers={question: CHOICES[key].answer.value})
    await request.services.items.edit(request.actor, deck, item, details)
    await describe(request, deck, item)


@deck_dialog("item-edit", Rank.MODERATOR)
async def edit(
    request: Request,
    deck: str | None,
    item: str,
    name: str | None = None,
    aliases: str | None = None,
    image: str | None = None,
    question: str | None = None,
    answer: str | None = None,
    picture: Fetch | None = None,
) -> None:
    """Change the parts given. New aliases join the old; `answer` is a key of CHOICES."""
    deck = await request.services.spaces.deck_to_edit(request.actor, deck)
    edition = await request.services.catalogue.edited(request.space, deck)
    found = await request.services.search.item(edition, request.space, item)
    if (question is None) != (answer is None):
        raise Refusal("item-cell-needs-both")
    cells = {}
    if question and answer:
        asked = await request.services.search.question(edition, request.space, question)
        cells[asked.id] = CHOICES[answer].answer.value
    upload = await _upload(request, deck, found.id, picture)
    details = Details(
        name=name,
        aliases=() if aliases == CLEAR else None,
        more_aliases=() if aliases == CLEAR else tuple(split_names(aliases)),
        image="" if image == CLEAR else image,
        upload=upload or (b"" if image == CLEAR else None),
        answers=cells,
    )
    if details != Details():
        await request.services.items.edit(request.actor, deck, found.id, details)
        await _claim(request, deck, name)
    await card(request, deck, found.id, *cells)


@dialog("item-form", Rank.MODERATOR, cost=PRESS)
async def edit_form(request: Request, deck: str, item: str) -> None:
    edition = await request.services.catalogue.edited(request.space, deck)
    fields = _fields(request.words, edition.deck.items[edition.row(item)])
    await request.chat.ask(Form(request.words("form-edit-item"), edited.action(deck, item), fields))


@dialog("item-edited", Rank.MODERATOR)
async def edited(
    request: Request, deck: str, item: str, name: str, aliases: str = "", image: str = ""
) -> None:
    details = Details(name, aliases.splitlines(), image)
    await request.services.items.edit(request.actor, deck, item, details)
    await card(request, deck, item)


@deck_dialog("item-show", Rank.MEMBER)
async def show(request: Request, deck: str | None, item: str) -> None:
    edition, _, _ = await request.services.search.read(request.space, [item], deck)
    found = await request.services.search.item(edition, request.space, item)
    await card(request, edition.name, found.id)


@dialog("item-card", cost=PRESS)
async def card(request: Request, deck: str, item: str, corrected: str | None = None) -> None:
    words = request.words
    edition = await request.services.catalogue.edition(request.space, deck, with_learning=True)
    row = edition.row(item)
    found = edition.deck.items[row]
    aliases = [alias for alias in found.aliases if alias not in found.translations.values()]
    sections = [Section(words("item-aliases"), [words.listed(aliases)] if aliases else [])]
    buttons = []
    if edition.listing.playable:
        sections += _traits(cast(PlayableEdition, edition), row, corrected, words)
        if request.chat.is_server and await request.has_rank(Rank.MODERATOR):
            buttons = [
                Button(words("button-edit"), edit_form.action(deck, item)),
                Button(words("button-describe"), describe.action(deck, item)),
                Button(words("button-add-item"), new.action(deck)),
            ]
    screen = Screen(
        kicker=deck_title(edition.listing, words),
        title=found.in_language(words.language),
        sections=sections,
        rows=[buttons],
    )
    await Illustrated(
        request, edition, lambda edition: replace(screen, thumbnail=edition.picture(found))
    ).show()


async def _upload(
    request: Request, deck: str, item: str | None, fetch: Fetch | None
) -> bytes | None:
    if fetch is None:
        return None
    return await request.services.uploads.prepared(request.space, deck, item, await fetch())


async def _claim(request: Request, deck: str, name: str | None) -> None:
    """An item that is named by a mention stands for that member."""
    named = [person for person in request.mentioned if person.name == (name or "").strip()]
    await request.services.member_items.claim(request.actor, deck, named)


def _traits(
    edition: PlayableEdition, row: int, corrected: str | None, words: Words
) -> list[Section]:
    deck = edition.deck
    [truth] = deck.rows([row])
    sample = deck.rows(np.arange(0, len(deck.items), len(deck.items) // 200 + 1))
    unusual = np.nan_to_num(truth - np.nan_to_num(sample).mean(axis=0))
    unusual[deck.last_resort] = unusual[edition.questions.groupings] = 0
    telling = [
        (deck.questions[q], True) for q in (-unusual).argsort() if min(unusual[q], truth[q]) > 0
    ]
    sections = [Section(words("item-traits"), trait_lines(telling[:TRAITS_SHOWN], words))]
    if corrected:
        column = edition.column(corrected)
        line = answer_line(deck.questions[column], truth[column], words)
        sections.insert(0, Section(words("item-corrected"), [line]))
    return sections


def _fields(words: Words, item: Item) -> list[Field]:
    aliases, length = "\n".join(item.aliases), 3_000
    return [
        Field("name", words("field-name"), limits.NAME_LENGTH, item.name, required=True),
        Field("aliases", words("field-aliases"), length, aliases, words("hint-lines"), long=True),
        Field("image", words("field-image"), limits.LINK_LENGTH, item.image or ""),
    ]
