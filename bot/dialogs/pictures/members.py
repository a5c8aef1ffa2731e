"""A deck of the server's own members."""

from collections.abc import Sequence

from bot import limits
from bot.dialogs.decks import questions
from bot.dialogs.parts import deck_title, some_names
from bot.errors import Refusal
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Line, Picker, Screen, Tone


@dialog("deck-members", Rank.MODERATOR)
async def pick(request: Request, deck: str | None = None) -> None:
    words = request.words
    name = deck or words("members-deck-name")
    picker = Picker("members", most=limits.MEMBERS_PICKED)
    fields = [
        Field("deck", words("field-members-deck"), limits.DECK_NAME_LENGTH, name, required=True),
        Field("users", words("field-members"), 0, required=True, picker=picker),
    ]
    await request.chat.ask(Form(words("form-members"), picked.action(), fields))


@dialog("deck-members-picked", Rank.MODERATOR)
async def picked(request: Request, deck: str, users: Sequence[str]) -> None:
    """Into a new deck, or one of the server's own."""
    words, services, actor = request.words, request.services, request.actor
    people = list((await request.chat.people(users)).values())
    if not people:
        raise Refusal("members-none")
    listing = await services.decks.existing(actor, deck)
    if listing and listing.owner != request.space:
        raise Refusal("deck-exists", deck=listing.name)
    deck = listing.name if listing else await services.decks.create(actor, deck, [])
    await services.member_items.add(actor, deck, people)
    edition = await services.catalogue.edited(request.space, deck)
    items = edition.deck.items
    screen = Screen(
        kicker=deck_title(edition.listing, words),
        title=words("members-added", count=len(items)),
        lines=[*some_names(items, words), Line(text=words("members-may-leave"), small=True)],
        tone=Tone.GOOD,
        rows=[
            [
                Button(words("button-add-question"), questions.new.action(deck), Tone.MAIN),
                Button(words("button-add-members"), pick.action(deck)),
            ]
        ],
    )
    await request.chat.show(screen)
