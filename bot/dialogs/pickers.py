"""Forms that ask for what a command's options would give, and the lists that they search."""

from collections.abc import Sequence

from bot import limits
from bot.dialogs import decks, entries, items, questions, settings, similar
from bot.errors import Refusal
from bot.services.throttle import PRESS
from bot.storage.edits import Kind
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Field, Form, Option, Search


@dialog("pick-similar", cost=PRESS)
async def for_similar(request: Request, deck: str = "") -> None:
    request.require_allowed_channel()
    if deck:
        deck = (await request.services.library.listing(request.space, deck)).name
    most = limits.SIMILAR_QUERY_ITEMS
    label = request.words("field-similar", limit=most)
    field = _picker(request, "names", label, Search("items", deck, most))
    await request.chat.ask(
        Form(request.words("form-similar"), picked_similar.action(deck), [field])
    )


@dialog("picked-similar")
async def picked_similar(request: Request, deck: str, names: Sequence[str]) -> None:
    await similar.similar(request, names, deck or None)


@dialog("pick-item", cost=PRESS)
async def item_to_show(request: Request, deck: str = "") -> None:
    await _ask_item(request, deck, items.show.action(deck), "item")


@dialog("pick-item-to-remove", Rank.MODERATOR, cost=PRESS)
async def item_to_remove(request: Request, deck: str) -> None:
    await _ask_item(request, deck, entries.ask_remove.action(deck, Kind.ITEM), "typed")


@dialog("pick-question", Rank.MODERATOR, cost=PRESS)
async def question(request: Request, deck: str) -> None:
    words = request.words
    field = _picker(request, "question", words("field-question"), Search("questions", deck))
    await request.chat.ask(Form(words("form-pick-question"), questions.card.action(deck), [field]))


@dialog("pick-member", Rank.MODERATOR, cost=PRESS)
async def member_to_forget(request: Request, deck: str) -> None:
    words, then = request.words, settings.ask_unlearn.action(deck)
    field = _picker(request, "member", words("field-member"), Search("members"))
    await request.chat.ask(Form(words("form-pick-member"), then, [field]))


@dialog("deck-new", Rank.MODERATOR, cost=PRESS)
async def new_deck(request: Request) -> None:
    words = request.words
    fields = [
        Field("name", words("field-deck-name"), limits.DECK_NAME_LENGTH, required=True),
        decks.names_field(words),
    ]
    await request.chat.ask(Form(words("form-new-deck"), decks.create.action(), fields))


async def options(
    request: Request, search: Search, typed: str, chosen: Sequence[str] = ()
) -> list[Option]:
    """Items or questions for half-typed words. Items stay in the deck of those already chosen."""
    finder, language = request.services.finder, request.words.language
    if search.among == "items":
        found = await finder.complete_item(request.space, typed, search.deck or None, chosen)
        return [Option(item.in_language(language), item.name) for item in found]
    if not await request.has_rank(Rank.MODERATOR):
        raise Refusal("moderators-only")
    asked = await finder.complete_question(request.space, typed, search.deck)
    return [Option(each.in_language(language), each.id) for each in asked]


async def _ask_item(request: Request, deck: str, then: str, argument: str) -> None:
    field = _picker(request, argument, request.words("field-name"), Search("items", deck))
    await request.chat.ask(Form(request.words("form-pick-item"), then, [field]))


def _picker(request: Request, name: str, label: str, search: Search) -> Field:
    hint = request.words("hint-search")
    return Field(name, label, limits.QUESTION_LENGTH, hint=hint, required=True, search=search)
