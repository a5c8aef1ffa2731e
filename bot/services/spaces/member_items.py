"""Items that stand for a server's own members, who can have them erased."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from bot import limits, text
from bot.errors import Refusal
from bot.model.actor import Actor, Person
from bot.model.decks import Edit, Kind, Listing
from bot.names import fold
from bot.runtime.workers import Workers
from bot.services.decks.edition import indexed
from bot.services.decks.overlay import overlaid
from bot.services.editing.editor import Editor, Revision
from bot.storage.database import Database, Statement
from bot.storage.decks import decks, member_items, packing
from bot.storage.decks.member_items import MemberItem
from bot.storage.maintenance import erasure
from engine import Deck

_SEPARATORS = str.maketrans(dict.fromkeys(",、，;；", " "))  # which would split a name in a list


class MemberItems:
    def __init__(self, db: Database, workers: Workers, editor: Editor) -> None:
        self._db = db
        self._workers = workers
        self._editor = editor

    async def named(self, space: str, people: Sequence[Person]) -> list[Person]:
        """Each under a name that is fit for an item. A namesake becomes "Sam (2)"."""
        owners = {
            fold(row.name): row.member for row in await member_items.in_space(self._db, space)
        }
        distinct = []
        for person in people:
            plain = text.excerpt(person.name.translate(_SEPARATORS), limits.NAME_LENGTH - 10)
            plain = plain if text.is_visible(plain) else "?"
            names = chain([plain], (f"{plain} ({number})" for number in count(2)))
            name = next(n for n in names if owners.setdefault(fold(n), person.id) == person.id)
            distinct.append(person._replace(name=name))
        return distinct

    async def add(self, actor: Actor, deck: str, people: Sequence[Person]) -> None:
        """Give each an item. One who has an item already gets today's name and avatar."""
        people = await self.named(actor.space, people)
        async with self._editor.revising(actor, deck, "deck-members") as revision:
            rows = await member_items.in_space(self._db, actor.space)
            await self._workers.run(actor.space, _add, revision, people, rows)

    async def claim(self, actor: Actor, deck: str, mentioned: Sequence[Person]) -> None:
        """Items that have just been named by mentioning these members stand for them."""
        if mentioned:
            async with self._editor.revising(actor, deck, "deck-members") as revision:
                await self._workers.run(actor.space, _claim, revision, mentioned)

    async def erase(self, member: str) -> set[str]:
        """Returns the spaces in which the member had items."""
        found = await member_items.of_member(self._db, member)
        for space, deck, item in found:
            async with self._editor.locks[space]:
                version = await self._editor.version(space, deck)
                statements = erasure.member_item(space, deck, item)
                if packed := await decks.content(self._db, space, deck):
                    statements += await self._workers.run(
                        space, _repacked, space, deck, packed, item
                    )
                actor = Actor(space, member)
                await self._editor.commit(actor, deck, "item-forget", statements, "", version)
        return {space for space, _, _ in found}


def _add(revision: Revision, people: Sequence[Person], rows: Sequence[MemberItem]) -> None:
    edition = revision.edition
    if len(edition.deck.items) + len(people) > limits.DECK_ITEMS:
        raise Refusal("deck-full-of-items", limit=limits.DECK_ITEMS)
    theirs = {r.member: r.item for r in rows if r.deck == edition.name and r.item in edition.rows}
    by_name = _ids_by_name(revision)
    for person in people:
        if item := theirs.get(person.id) or by_name.get(fold(person.name)):
            edit = revision.worded(revision.edit_of(Kind.ITEM, item), person.name)
        else:
            edit = revision.addition(Kind.ITEM, person.name)
        _tie(revision, replace(edit, image=person.avatar or edit.image), person)


def _claim(revision: Revision, people: Sequence[Person]) -> None:
    by_name = _ids_by_name(revision)
    for person in people:
        if item := by_name.get(fold(person.name)):
            edit = revision.edit_of(Kind.ITEM, item)
            _tie(revision, replace(edit, image=edit.image or person.avatar), person)


def _ids_by_name(revision: Revision) -> dict[str, str]:
    return {fold(item.name): item.id for item in revision.edition.deck.items}


def _tie(revision: Revision, edit: Edit, person: Person) -> None:
    revision.put(edit)
    revision.subject = ""
    row = MemberItem(revision.space, revision.edition.name, edit.id, person.id, edit.text)
    revision.statements.append(member_items.add(row))


def _repacked(space: str, name: str, packed: bytes, item: str) -> list[Statement]:
    """An item that came with the deck, or has been through an import, is in its packed value."""
    deck = packing.unpack(packed)
    if not isinstance(deck, Deck) or all(each.id != item for each in deck.items):
        return []
    hidden = Edit(Kind.ITEM, item, "", hidden=True)
    rest = overlaid(indexed(Listing(space, name), deck), [hidden], []).deck
    return [decks.put(space, name, rest, packing.origin(packed))]
