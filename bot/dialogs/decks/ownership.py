"""Creating, listing, renaming and deleting decks."""

from collections.abc import Sequence

from bot import limits
from bot.dialogs.decks import browsing, items, questions
from bot.dialogs.parts import confirmation, deck_size, done, some_names, split_names
from bot.dialogs.pictures import members
from bot.model.decks import Listing
from bot.runtime.rates import PRESS
from bot.services.editing.ownership import NeedsConsent
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Line, Menu, Option, Screen, Tone
from bot.wording import Words


@dialog("deck-create", Rank.MODERATOR)
async def create(request: Request, name: str, names: str | Sequence[str] | None = None) -> None:
    """Without the items' names, a form asks for them."""
    words, decks = request.words, request.services.decks
    if names is None:
        then = create.action(await decks.unused_name(request.actor, name))
        return await request.chat.ask(Form(words("form-new-deck"), then, [names_field(words)]))
    listed = split_names(names) if isinstance(names, str) else names
    name = await decks.create(request.actor, name, listed)
    await request.services.member_items.claim(request.actor, name, request.mentioned)
    made = (await request.services.catalogue.edited(request.space, name)).deck.items
    screen = done(
        "\n".join((words("deck-created", deck=name, items=len(made)), *some_names(made, words))),
        Button(words("button-add-question"), questions.new.action(name), Tone.MAIN),
        Button(words("button-add-item"), items.new.action(name)),
        Button(words("button-add-members"), members.pick.action(name)),
    )
    return await request.chat.show(screen)


def names_field(words: Words) -> Field:
    return Field("names", words("field-items"), 3_000, hint=words("hint-names"), long=True)


@dialog("deck-list")
async def list_all(request: Request) -> None:
    words, lines = request.words, []
    shelf = await request.services.catalogue.shelf(request.space)
    for listing in shelf.listings:
        deck = (await request.services.catalogue.open(shelf, listing)).deck
        facts = deck_size(deck, words)
        if not listing.playable:
            facts.append(words("deck-is-ratings"))
        facts.append(words(_origin(listing, request.space)))
        if listing.name == request.settings.default_deck:
            facts.append(words("deck-is-default"))
        lines.append(Line(listing.name, " · ".join(facts)))
    options = [Option(line.lead, line.lead) for line in lines[:25]]
    menu = Menu(words("browse-which"), browsing.picked_deck.action(), options, single=True)
    await request.chat.show(Screen(title=words("deck-list-title"), lines=lines, menu=menu))


@dialog("deck-rename", Rank.MODERATOR)
async def rename(request: Request, deck: str, name: str) -> None:
    name = await request.services.decks.rename(request.actor, deck, name)
    await request.chat.show(done(request.words("deck-renamed", deck=name)))


@dialog("deck-rename-form", Rank.MODERATOR, cost=PRESS)
async def rename_form(request: Request, deck: str) -> None:
    words = request.words
    name = Field("name", words("field-deck-name"), limits.DECK_NAME_LENGTH, deck, required=True)
    await request.chat.ask(Form(words("button-rename-deck"), rename.action(deck), [name]))


@dialog("deck-delete", Rank.MODERATOR)
async def delete(request: Request, deck: str, agreed: str | int | None = None) -> None:
    words, services = request.words, request.services
    deck = (await services.catalogue.listing(request.space, deck)).name
    try:
        await services.decks.delete(request.actor, deck, None if agreed is None else int(agreed))
        screen = done(words("deck-deleted", deck=deck))
    except NeedsConsent as loss:
        then = delete.action(deck, loss.version)
        screen = confirmation(words, words.of(loss.phrase), words("button-delete"), then)
    await request.chat.show(screen)


def _origin(listing: Listing, space: str) -> str:
    if listing.owner is None:
        return "deck-is-shipped"
    if listing.owner != space:
        return "deck-is-operators"
    return "deck-is-shared" if listing.shared else "deck-is-own"
