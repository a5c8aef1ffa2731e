"""`hunch similar`."""

import json
from collections.abc import Sequence

import click

from bot.dialogs.decks.elsewhere import unknown_name
from bot.dialogs.parts import split_names
from bot.dialogs.similar.screens import matches_screen
from bot.frontends.terminal.chat import TerminalChat
from bot.services import Services
from bot.services.decks.tags import tag_key
from bot.services.search.meanings import Referent
from bot.services.search.ranking import Query
from bot.text import clean, excerpt
from bot.wording import Words
from data import Item, Tag


async def find_similar(
    services: Services,
    chat: TerminalChat,
    names: Sequence[str],
    *,
    deck: str | None,
    tags: str | None,
    other_series: bool,
    count: int,
    as_json: bool,
) -> None:
    search, space, words = services.search, chat.actor.space, Words(chat.locale)
    pieces = [piece for name in names for piece in split_names(name)]
    edition, meanings, _ = await search.read(space, pieces, deck)
    if not any(meaning.sure for meaning in meanings):
        raise unknown_name(meanings[0], edition if deck else None)
    meant = [meaning.sure or _settled(meaning, words) for meaning in meanings]
    query = Query(
        items=[each.id for each in meant if isinstance(each, Item)],
        groups=[tag_key(each) for each in meant if isinstance(each, Tag)],
        only=await search.tag_keys(space, edition, split_names(tags)),
        other_series=other_series,
    )
    likeness = await search.similar(space, edition.name, query, count, slice(0, count))
    if as_json:
        found = [{"name": match.item.name, "score": match.score} for match in likeness.found]
        click.echo(json.dumps(found, indent=2))
    else:
        await chat.show(matches_screen(likeness, query, words))


def _settled(unsure: Referent, words: Words) -> Item | None:
    """There is nobody to ask: take a shared name's best-known bearer, or nothing, and say so."""
    name, near = excerpt(unsure.typed), unsure.near
    if unsure.is_exact:
        note = words("similar-taken-as", name=name, item=near[0], near=near[1:])
    else:
        note = words(
            "similar-left-out-unsure" if near else "similar-left-out", name=name, near=near
        )
    click.echo(clean(note), err=True)
    return near[0] if unsure.is_exact else None
