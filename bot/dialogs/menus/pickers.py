"""Forms that ask for what a command's options would give, and the lists that they search."""

from collections.abc import Sequence

from bot import limits
from bot.dialogs.admin import settings
from bot.dialogs.decks import items, ownership, questions, removal
from bot.dialogs.similar import matches
from bot.errors import Refusal
from bot.model.decks import Kind
from bot.runtime.rates import PRESS
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Field, Form, Option, Picker
from bot.wording import Words
from data import Item, Tag


@dialog("pick-similar", cost=PRESS)
async def for_similar(request: Request, deck: str = "") -> None:
    request.require_allowed_channel()
    if deck:
        deck = (await request.services.catalogue.listing(request.space, deck)).name
    most = limits.SIMILAR_QUERY_ITEMS
    label = request.words("field-similar", limit=most)
    field = _picker(request, "names", label, Picker("items", deck, most))
    await request.chat.ask(
        Form(request.words("form-similar"), picked_similar.action(deck), [field])
    )


@dialog("picked-similar")
async def picked_similar(request: Request, deck: str, names: Sequence[str]) -> None:
    await matches.similar(request, names, deck or None)


@dialog("pick-item", cost=PRESS)
async def item_to_show(request: Request, deck: str = "") -> None:
    await _ask_item(request, deck, items.show.action(deck), "item")


@dialog("pick-item-to-remove", Rank.MODERATOR, cost=PRESS)
async def item_to_remove(request: Request, deck: str) -> None:
    await _ask_item(request, deck, removal.ask_remove.action(deck, Kind.ITEM), "typed")


@dialog("pick-question", Rank.MODERATOR, cost=PRESS)
async def question(request: Request, deck: str) -> None:
    words = request.words
    field = _picker(request, "question", words("field-question"), Picker("questions", deck))
    await request.chat.ask(Form(words("form-pick-question"), questions.card.action(deck), [field]))


@dialog("pick-member", Rank.MODERATOR, cost=PRESS)
async def member_to_forget(request: Request, deck: str) -> None:
    words, then = request.words, settings.ask_unlearn.action(deck)
    field = _picker(request, "member", words("field-member"), Picker("members"))
    await request.chat.ask(Form(words("form-pick-member"), then, [field]))


@dialog("deck-new", Rank.MODERATOR, cost=PRESS)
async def new_deck(request: Request) -> None:
    words = request.words
    fields = [
        Field("name", words("field-deck-name"), limits.DECK_NAME_LENGTH, required=True),
        ownership.names_field(words),
    ]
    await request.chat.ask(Form(words("form-new-deck"), ownership.create.action(), fields))


async def options(
    request: Request, picker: Picker, typed: str, chosen: Sequence[str] = ()
) -> list[Option]:
    """What half-typed words may mean. Items stay in the deck of those already chosen."""
    search, language = request.services.search, request.words.language
    if picker.among == "items":
        found = await search.complete_item(request.space, typed, picker.deck or None, chosen)
        return named(found, request.words)
    if picker.among == "tags":
        tags = await search.complete_tag(request.space, typed, picker.deck or None)
        return named(tags, request.words)
    if not await request.has_rank(Rank.MODERATOR):
        raise Refusal("moderators-only")
    asked = await search.complete_question(request.space, typed, picker.deck)
    return [Option(each.in_language(language), each.id) for each in asked]


def named(records: Sequence[Item] | Sequence[Tag], words: Words) -> list[Option]:
    return [Option(record.in_language(words.language), record.name) for record in records]


async def _ask_item(request: Request, deck: str, then: str, argument: str) -> None:
    field = _picker(request, argument, request.words("field-name"), Picker("items", deck))
    await request.chat.ask(Form(request.words("form-pick-item"), then, [field]))


def _picker(request: Request, name: str, label: str, picker: Picker) -> Field:
    hint = request.words("hint-search")
    return Field(name, label, limits.QUESTION_LENGTH, hint=hint, required=True, picker=picker)
