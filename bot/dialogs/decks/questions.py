"""Adding, editing and listing a server's questions."""

from typing import NamedTuple

from bot import limits
from bot.dialogs.decks import removal
from bot.dialogs.decks.elsewhere import deck_dialog
from bot.dialogs.decks.labelling import NEW_QUESTION, label
from bot.dialogs.parts import Page, split_names
from bot.model.decks import Kind
from bot.runtime.rates import PRESS
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Line, Screen, Tone
from bot.wording import Words

PAGE = 15
EXAMPLES_LENGTH = 2_000


class ItemPair(NamedTuple):
    deck: str
    yes_item: str
    no_item: str


@deck_dialog("question-add", Rank.MODERATOR)
async def add(request: Request, deck: str | None, text: str, yes: str = "", no: str = "") -> None:
    deck = await request.services.spaces.deck_to_edit(request.actor, deck)
    questions = request.services.questions
    question = await questions.add(request.actor, deck, text, split_names(yes), split_names(no))
    await label(request, deck, question)


@dialog(NEW_QUESTION, Rank.MODERATOR, cost=PRESS)
async def new(request: Request, deck: str, yes_item: str = "", no_item: str = "") -> None:
    """The form for `add`; given two items' ids, for a question that tells them apart."""
    edition = await request.services.catalogue.edited(request.space, deck)
    yes, no = (str(edition.item(item) or "") for item in (yes_item, no_item))
    fields = _fields(request.words, "", yes, no)
    await request.chat.ask(Form(request.words("form-new-question"), add.action(deck), fields))


@dialog("question-apart", Rank.MODERATOR, cost=PRESS)
async def tell_apart(request: Request, draft: str) -> None:
    await new(request, *await request.services.drafts.content(request.actor, draft, ItemPair))


@dialog("question-edit", Rank.MODERATOR)
async def edit(
    request: Request,
    deck: str | None,
    question: str,
    text: str | None = None,
    yes: str = "",
    no: str = "",
) -> None:
    """Reword it or give more examples, if either was typed, and go on to labelling."""
    services = request.services
    deck = await services.spaces.deck_to_edit(request.actor, deck)
    edition = await services.catalogue.edited(request.space, deck)
    found = await services.search.question(edition, request.space, question)
    wording = None if text == found.text else text
    if wording is not None or yes or no:
        examples = split_names(yes), split_names(no)
        await services.questions.edit(request.actor, deck, found.id, wording, *examples)
    await label(request, deck, found.id)


@dialog("question-form", Rank.MODERATOR, cost=PRESS)
async def edit_form(request: Request, deck: str, question: str) -> None:
    words, edition = request.words, await request.services.catalogue.edited(request.space, deck)
    fields = _fields(words, edition.deck.questions[edition.column(question)].text, "", "")
    await request.chat.ask(Form(words("form-edit-question"), edit.action(deck, question), fields))


@dialog("question-card", Rank.MODERATOR, cost=PRESS)
async def card(request: Request, deck: str, question: str) -> None:
    words, edition = request.words, await request.services.catalogue.edited(request.space, deck)
    found = await request.services.search.question(edition, request.space, question)
    remove = removal.ask_remove.action(deck, Kind.QUESTION, found.id)
    buttons = [
        Button(words("button-edit"), edit_form.action(deck, found.id)),
        Button(words("button-label"), label.action(deck, found.id)),
        Button(words("button-remove"), remove, Tone.BAD),
    ]
    title = found.in_language(words.language)
    await request.chat.show(Screen(kicker=deck, title=title, rows=[buttons]))


@dialog("question-list", Rank.MODERATOR, cost=PRESS)
async def list_all(request: Request, deck: str | None, page: str = "0") -> None:
    """The server's own questions come first, newest at the top."""
    words = request.words
    deck = await request.services.spaces.deck_to_edit(request.actor, deck)
    revision = await request.services.editor.read(request.space, deck)
    own = {edit.id for edit in revision.edits if edit.kind is Kind.QUESTION and edit.added}
    questions = revision.edition.deck.questions
    lines: list[Line | str] = [
        *(Line(q.text, words("question-yours")) for q in reversed(questions) if q.id in own),
        *(q.in_language(words.language) for q in questions if q.id not in own),
    ]
    shown = Page.of(len(lines), PAGE, page)
    add_one = Button(words("button-add-question"), new.action(deck), Tone.MAIN)
    screen = Screen(
        title=words("question-list-title", deck=deck, count=len(lines), own=len(own)),
        lines=lines[shown.span],
        footer=shown.caption(words),
        rows=[[*shown.buttons(words, lambda to: list_all.action(deck, to)), add_one]],
    )
    await request.chat.show(screen)


def _fields(words: Words, text: str, yes: str, no: str) -> list[Field]:
    hint = words("hint-names")
    return [
        Field(
            "text",
            words("field-question"),
            limits.QUESTION_LENGTH,
            text,
            words("hint-question"),
            required=True,
        ),
        Field("yes", words("field-yes-examples"), EXAMPLES_LENGTH, yes, hint, long=True),
        Field("no", words("field-no-examples"), EXAMPLES_LENGTH, no, hint, long=True),
    ]
