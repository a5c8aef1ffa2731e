"""Creating, listing and deleting decks."""

from bot.dialogs import items, questions
from bot.dialogs.parts import confirmation, done, split_names
from bot.storage.decks import Listing
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Line, Screen, Tone
from engine import Deck


@dialog("deck-create", Rank.MODERATOR)
async def create(request: Request, name: str, names: str | None = None) -> None:
    """Without the items' names, a form asks for them."""
    words, decks = request.words, request.services.decks
    if names is None:
        name = await decks.unused_name(request.actor, name)
        field = Field("names", words("field-items"), 3_000, hint=words("hint-names"), long=True)
        return await request.chat.ask(Form(words("form-new-deck"), create.action(name), [field]))
    name = await decks.create(request.actor, name, split_names(names))
    edition = await request.services.library.content(request.space, name)
    screen = done(
        words("deck-created", deck=name, items=len(edition.deck.items)),
        Button(words("button-add-question"), questions.new.action(name), Tone.MAIN),
        Button(words("button-add-item"), items.new.action(name)),
    )
    return await request.chat.show(screen)


@dialog("deck-list")
async def list_all(request: Request) -> None:
    words, lines = request.words, []
    for listing in await request.services.library.listings(request.space):
        deck = (await request.services.library.content(request.space, listing.name)).deck
        facts = [words("deck-items", count=len(deck.items))]
        if isinstance(deck, Deck):
            facts.append(words("deck-questions", count=len(deck.questions)))
        else:
            facts.append(words("deck-is-ratings"))
        facts.append(words(_origin(listing, request.space)))
        if listing.name == request.settings.default_deck:
            facts.append(words("deck-is-default"))
        lines.append(Line(listing.name, " · ".join(facts)))
    await request.chat.show(Screen(title=words("deck-list-title"), lines=lines))


@dialog("deck-delete-ask", Rank.MODERATOR)
async def ask_delete(request: Request, deck: str) -> None:
    words, name = request.words, (await request.services.decks.owned(request.actor, deck)).name
    question = words("deck-confirm-delete", deck=name)
    await request.chat.show(
        confirmation(words, question, words("button-delete"), delete.action(name))
    )


@dialog("deck-delete", Rank.MODERATOR)
async def delete(request: Request, deck: str) -> None:
    await request.services.decks.delete(request.actor, deck)
    await request.chat.show(done(request.words("deck-deleted", deck=deck)))


def _origin(listing: Listing, space: str) -> str:
    if listing.owner is None:
        return "deck-is-shipped"
    if listing.owner != space:
        return "deck-is-operators"
    return "deck-is-shared" if listing.shared else "deck-is-own"
