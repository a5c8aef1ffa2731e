"""Removing items and questions, and bringing back the hidden ones."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.dialogs.decks.elsewhere import deck_dialog
from bot.dialogs.parts import confirmation, done
from bot.model.decks import Kind
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Menu, Option, Screen, notice


class Removal(NamedTuple):
    deck: str
    kind: Kind
    id: str
    text: str


@deck_dialog("remove-ask", Rank.MODERATOR)
async def ask_remove(request: Request, deck: str | None, kind: str, typed: str) -> None:
    words, services = request.words, request.services
    deck = await services.spaces.deck_to_edit(request.actor, deck)
    revision = await services.editor.read(request.space, deck)
    edition = revision.edition
    find = services.search.item if kind == Kind.ITEM else services.search.question
    record = await find(edition, request.space, typed)
    edit = revision.edit_of(Kind(kind), record.id)
    text = record.in_language(words.language)
    draft = await services.drafts.keep(request.actor, Removal(deck, Kind(kind), edit.id, text))
    key = "entry-confirm-delete" if edit.added else "entry-confirm-hide"
    question = words(key, text=text, deck=deck)
    verb = words("button-delete" if edit.added else "button-hide")
    await request.chat.show(confirmation(words, question, verb, remove.action(draft)))


@dialog("remove", Rank.MODERATOR)
async def remove(request: Request, draft: str) -> None:
    deck, kind, record_id, text = await request.services.drafts.content(
        request.actor, draft, Removal
    )
    edit = await request.services.editor.remove(request.actor, deck, kind, record_id)
    key = "entry-deleted" if edit.added else "entry-hidden"
    await request.chat.show(done(request.words(key, text=text, deck=deck)))


@dialog("hidden", Rank.MODERATOR)
async def hidden(request: Request, deck: str | None) -> None:
    words = request.words
    deck = await request.services.spaces.deck_to_edit(request.actor, deck)
    revision = await request.services.editor.read(request.space, deck)
    options = [Option(e.text, f"{e.kind}:{e.id}") for e in revision.edits if e.hidden][::-1]
    if not options:
        return await request.chat.show(notice(words("entry-none-hidden", deck=deck)))
    menu = Menu(words("entry-restore-menu"), restore.action(deck), options[:25])
    title = words("entry-hidden-title", deck=deck, count=len(options))
    return await request.chat.show(Screen(title=title, menu=menu))


@dialog("restore", Rank.MODERATOR)
async def restore(request: Request, deck: str, picked: Sequence[str] = ()) -> None:
    for kind, record_id in (value.split(":") for value in picked):
        await request.services.editor.restore(request.actor, deck, Kind(kind), record_id)
    await request.chat.show(done(request.words("entry-restored", count=len(picked), deck=deck)))
