"""Labelling a question, a page of the most doubtful items at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.dialogs.parts import done, some_names
from bot.runtime.rates import PRESS
from bot.services.editing.questions import Labelling
from bot.ui.chat import Rank
from bot.ui.routing import Request, action, dialog
from bot.ui.screen import Button, Line, Menu, Option, Screen, Section, Tone
from bot.wording import Words
from data import Item

NEW_QUESTION, CHECK = "question-new", "deck-check"  # dialogs that in turn lead back here


class Bookmark(NamedTuple):
    """Where a moderator is in labelling one question. Items go by their ids."""

    deck: str
    question: str
    page: Sequence[str] = ()
    last_page: Sequence[str] = ()
    skipped: Sequence[str] = ()


@dialog("label", Rank.MODERATOR)
async def label(request: Request, deck: str, question: str) -> None:
    await _go_on(request, Bookmark(deck, question))


@dialog("labelled", Rank.MODERATOR)
async def labelled(request: Request, draft: str, picked: Sequence[str] = ()) -> None:
    bookmark = await _bookmark(request, draft)
    values = {item: 1.0 if item in picked else -1.0 for item in bookmark.page}
    await request.services.questions.label(request.actor, bookmark.deck, bookmark.question, values)
    await _go_on(request, bookmark._replace(last_page=bookmark.page))


@dialog("label-none", Rank.MODERATOR)
async def none_apply(request: Request, draft: str) -> None:
    await labelled(request, draft)


@dialog("label-skip", Rank.MODERATOR)
async def skip(request: Request, draft: str) -> None:
    bookmark = await _bookmark(request, draft)
    await _go_on(request, bookmark._replace(skipped=[*bookmark.skipped, *bookmark.page]))


@dialog("label-redo", Rank.MODERATOR)
async def redo(request: Request, draft: str) -> None:
    bookmark = await _bookmark(request, draft)
    edition = await request.services.catalogue.edited(request.space, bookmark.deck)
    page = list(filter(None, map(edition.item, bookmark.last_page)))
    await _go_on(request, bookmark._replace(last_page=()), page)


@dialog("label-done", Rank.MODERATOR, cost=PRESS)
async def finish(request: Request, draft: str) -> None:
    await _go_on(request, await _bookmark(request, draft), page=[])


async def _bookmark(request: Request, draft: str) -> Bookmark:
    return await request.services.drafts.content(request.actor, draft, Bookmark)


async def _go_on(request: Request, bookmark: Bookmark, page: list[Item] | None = None) -> None:
    """Show the page given, or else the next one; with none left, sum up."""
    services, words = request.services, request.words
    state = await services.questions.labelling(
        request.space, bookmark.deck, bookmark.question, bookmark.skipped
    )
    state = state if page is None else state._replace(page=page)
    bookmark = bookmark._replace(page=[item.id for item in state.page])
    draft = await services.drafts.keep(request.actor, bookmark)
    screen = (
        _page(state, bookmark.deck, draft, words)
        if state.page
        else _summary(state, bookmark, words)
    )
    lines, buttons = list(screen.lines), list(screen.rows[0])
    if state.twin:
        lines.append(Line(words("label-twin"), state.twin.in_language(words.language)))
    if bookmark.last_page:
        buttons.append(Button(words("button-redo-page"), redo.action(draft)))
    await request.chat.show(replace(screen, lines=lines, rows=[buttons]))


def _page(state: Labelling, deck: str, draft: str, words: Words) -> Screen:
    options = [Option(item.in_language(words.language), item.id) for item in state.page]
    enough = state.labelled >= state.wanted
    key = "label-enough" if enough else "label-progress"
    return Screen(
        kicker=words("label-kicker", deck=deck),
        title=state.question.in_language(words.language),
        lines=[words(key, labelled=state.labelled, wanted=state.wanted)],
        sections=[
            Section(words("label-likely"), some_names(state.likely, words)),
            Section(words("label-which"), some_names(state.page, words)),
        ],
        menu=Menu(words("label-menu"), labelled.action(draft), options),
        rows=[
            [
                Button(words("button-none-of-these"), none_apply.action(draft)),
                Button(words("button-skip-page"), skip.action(draft)),
                Button(
                    words("button-done"),
                    finish.action(draft),
                    Tone.GOOD if enough else Tone.NEUTRAL,
                ),
            ]
        ],
    )


def _summary(state: Labelling, bookmark: Bookmark, words: Words) -> Screen:
    screen = done(
        words(
            "label-saved",
            text=state.question,
            labelled=state.labelled,
            items=state.items,
            deck=bookmark.deck,
        ),
        Button(words("button-add-question"), action(NEW_QUESTION, bookmark.deck), Tone.MAIN),
        Button(words("button-check-deck"), action(CHECK, bookmark.deck)),
    )
    return replace(screen, sections=[Section(words("answer-yes"), some_names(state.yes, words))])
