"""Adding, describing and correcting a space's items."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from bot import text
from bot.model.actor import Actor
from bot.model.decks import Edit, Kind, Label
from bot.model.pictures import Picture
from bot.runtime.workers import Workers
from bot.services.editing.editor import Editor, Revision, beliefs
from bot.storage.database import Statement
from bot.storage.decks import member_items, uploads
from data import Item, Question
from engine import describe


@dataclass(frozen=True)
class Details:
    """What to set on an item, as typed. None leaves that part as it is."""

    name: str | None = None
    aliases: Sequence[str] | None = None
    image: str | None = None
    upload: bytes | None = None  # from `Uploads.prepared`; empty to remove it
    more_aliases: Sequence[str] = ()
    answers: Mapping[str, float] = field(default_factory=dict)  # by question id


class Describing(NamedTuple):
    """How far an item's description has come, and what to ask next."""

    item: Item
    answered: int
    question: Question | None
    like: Item | None
    picture: Picture | None


class Items:
    def __init__(self, workers: Workers, editor: Editor) -> None:
        self._workers = workers
        self._editor = editor

    async def add(
        self,
        actor: Actor,
        deck: str,
        details: Details,
        like: str | None = None,
        along_with: Callable[[str], list[Statement]] = lambda item: [],
    ) -> str:
        """Add an item, starting from the one named by `like` if any, and return its id."""
        name = text.item_name(details.name or "")
        async with self._editor.revising(actor, deck, "item-add") as revision:

            def compose() -> str:
                edit = revision.addition(Kind.ITEM, name)
                if like:
                    edition = revision.edition
                    model = edition.item_named(like)
                    [row] = edition.deck.rows([edition.row(model.id)])
                    row[edition.deck.last_resort] = np.nan  # spelling does not carry over
                    known = beliefs(edition.deck.questions, row)
                    edit = replace(edit, like=model.id, beliefs=known)
                _apply(revision, edit, replace(details, name=None))
                revision.statements += along_with(edit.id)
                return edit.id

            return await self._workers.run(actor.space, compose)

    async def edit(self, actor: Actor, deck: str, item: str, details: Details) -> None:
        async with self._editor.revising(actor, deck, "item-edit") as revision:
            edit = revision.edit_of(Kind.ITEM, item)
            await self._workers.run(actor.space, _apply, revision, edit, details)

    async def describing(self, space: str, deck: str, item: str) -> Describing:
        revision = await self._editor.read(space, deck)
        edition, known = revision.edition, _known(revision, item, {})
        row = edition.row(item)
        description = await self._workers.run(space, describe, edition.deck, known, without=row)
        column = description.next_question
        return Describing(
            item=edition.deck.items[row],
            answered=len(known),
            question=None if column is None else edition.deck.questions[column],
            like=edition.item(revision.edit_of(Kind.ITEM, item).like),
            picture=edition.picture(edition.deck.items[row]),
        )


def _apply(revision: Revision, old: Edit, details: Details) -> None:
    edit, where = old, (revision.space, revision.edition.name, old.id)
    if details.name is not None:
        edit = revision.worded(edit, text.item_name(details.name))
        revision.statements.append(member_items.rename(*where, edit.text))
    if details.aliases is not None or details.more_aliases:
        kept = edit.aliases if details.aliases is None else details.aliases
        edit = replace(edit, aliases=text.aliases([*kept, *details.more_aliases]))
    if details.image is not None:
        edit = replace(edit, image=text.image_link(details.image))
    if details.upload:
        revision.statements.append(uploads.put(*where, details.upload))
    elif details.upload is not None or edit.image not in (None, old.image):
        revision.statements.append(uploads.delete(*where))
    known = _known(revision, edit.id, details.answers)
    if edit.added and known and not edit.like:
        deck, row = revision.edition.deck, revision.edition.rows.get(edit.id)
        predicted = describe(deck, known, without=row).truth  # not from its own earlier predictions
        edit = replace(edit, beliefs=beliefs(deck.questions, predicted))
    if edit.added or edit != old:  # an untouched name keeps following the deck's upgrades
        revision.put(edit)
    revision.label(Label(asked, edit.id, value) for asked, value in details.answers.items())


def _known(revision: Revision, item: str, new: Mapping[str, float]) -> dict[int, float]:
    """The item's labels by column."""
    old = {label.question: label.value for label in revision.labels if label.item == item}
    return revision.edition.by_column({**old, **new})
