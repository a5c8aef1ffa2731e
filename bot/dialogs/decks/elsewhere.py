"""When a command's names are not in its deck: offering the deck that has them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec

from bot.dialogs.parts import cancel, deck_title
from bot.errors import Refusal
from bot.services.decks.edition import AnyEdition, UnknownItem
from bot.services.search.meanings import Interpretation, Referent
from bot.text import excerpt
from bot.ui.chat import Rank
from bot.ui.routing import Dialog, Request, dialog, route
from bot.ui.screen import Button, Tone, notice
from bot.wording import Words

P = ParamSpec("P")
Step = Callable[Concatenate[Request, str | None, P], Awaitable[None]]


class Retry(NamedTuple):
    dialog: str
    deck: str
    arguments: list[Any]  # those after the deck
    options: dict[str, Any]


def deck_dialog(name: str, rank: Rank) -> Callable[[Step[P]], Dialog[Concatenate[str | None, P]]]:
    """Like `dialog`, for a step that takes a deck and then items' names, among plain values."""

    def register(step: Step[P]) -> Dialog[Concatenate[str | None, P]]:
        @dialog(name, rank)
        async def offering(
            request: Request, deck: str | None, /, *args: P.args, **kwargs: P.kwargs
        ) -> None:
            try:
                await step(request, deck, *args, **kwargs)
            except UnknownItem as unknown:
                search, tried = request.services.search, unknown.edition
                home = await search.home_of(request.space, unknown.names, tried, to_edit=True)
                if home is None:
                    meaning = Referent(unknown.typed, near=unknown.near)
                    raise unknown_name(meaning, tried if deck else None) from None
                # A button can keep neither a file nor whom a name stands for.
                if request.mentioned or any(map(callable, (*args, *kwargs.values()))):
                    found = _found(home, request.words)
                    raise Refusal("names-elsewhere-retype", **found) from None
                await offer_deck(request, home, tried if deck else None, name, args, kwargs)

        return offering

    return register


def unknown_name(meaning: Referent, chosen: AnyEdition | None) -> Refusal:
    """Names the deck only if the member chose it."""
    name, near = excerpt(meaning.typed), meaning.near
    if chosen:
        key = "item-unsure" if near else "item-unknown"
        return Refusal(key, name=name, near=near, deck=chosen.name)
    return Refusal("name-unsure" if near else "name-unknown", name=name, near=near)


async def offer_deck(
    request: Request,
    home: Interpretation,
    chosen: AnyEdition | None,
    step: str,
    arguments: Sequence[Any],
    options: Mapping[str, Any],
) -> None:
    """The button takes the same step again, in the deck that knows the names."""
    words = request.words
    retry = Retry(step, home.edition.name, list(arguments), dict(options))
    draft = await request.services.drafts.keep(request.actor, retry)
    found = _found(home, words)
    text = words(
        "names-elsewhere-than" if chosen else "names-elsewhere",
        **found,
        chosen=deck_title(chosen.listing, words) if chosen else "",
    )
    go = Button(words("button-use-deck", deck=found["deck"]), use_deck.action(draft), Tone.MAIN)
    await request.chat.tell(notice(text, go, Button(words("button-cancel"), cancel.action())))


@dialog("use-deck")
async def use_deck(request: Request, draft: str) -> None:
    """The step checks the member's rank itself."""
    retry = await request.services.drafts.content(request.actor, draft, Retry)
    step, _ = route(retry.dialog)
    await step.run(request.services, request.chat, retry.deck, *retry.arguments, **retry.options)


def _found(home: Interpretation, words: Words) -> dict[str, str]:
    names = [excerpt(each.typed) for each in home.meanings if each.sure or each.is_exact]
    return {
        "names": words.listed([words("name-quoted", name=name) for name in names[:3]]),
        "deck": deck_title(home.edition.listing, words),
    }
