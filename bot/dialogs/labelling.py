"""Labelling a question, a page of the most doubtful items at a time."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogs.parts import done
from bot.services.questions import Labelling
from bot.services.throttle import PRESS
from bot.ui.chat import Rank
from bot.ui.routing import Request, action, dialog
from bot.ui.screen import Button, Line, Menu, Option, Screen, Section, Tone

NEW_QUESTION, CHECK = "question-new", "deck-check"  # dialogs that in turn lead back here
ENOUGH_LABELS = 40


@dialog("label", Rank.MODERATOR)
async def label(request: Request, deck: str, question: str, skipped: Sequence[str] = ()) -> None:
    words = request.words
    state = await request.services.questions.labelling(request.space, deck, question, skipped)
    if not state.page:
        return await finish(request, deck, question)
    page = [item.id for item in state.page]
    draft = await request.services.drafts.keep(request.actor, (deck, question, page, skipped))
    names = [item.in_language(words.language) for item in state.page]
    likely = [item.in_language(words.language) for item in state.likely]
    enough = state.labelled >= ENOUGH_LABELS
    progress = words(
        "label-enough" if enough else "label-progress",
        labelled=state.labelled,
        wanted=min(state.items, ENOUGH_LABELS),
    )
    screen = Screen(
        kicker=words("label-kicker", deck=deck),
        title=state.question.in_language(words.language),
        lines=[progress, *_twin_warning(request, state)],
        sections=[
            Section(words("label-likely"), [words.listed(likely)] if likely else []),
            Section(words("label-which"), [words.listed(names)]),
        ],
        menu=Menu(words("label-menu"), labelled.action(draft), list(map(Option, names, page))),
        rows=[
            [
                Button(words("button-none-of-these"), none_apply.action(draft)),
                Button(words("button-skip-page"), skip.action(draft)),
                Button(
                    words("button-done"),
                    finish.action(deck, question),
                    Tone.GOOD if enough else Tone.NEUTRAL,
                ),
            ]
        ],
    )
    return await request.chat.show(screen)


@dialog("labelled", Rank.MODERATOR)
async def labelled(request: Request, draft: str, picked: Sequence[str] = ()) -> None:
    deck, question, page, skipped = (
        await request.services.drafts.open(request.actor, draft)
    ).content
    values = {item: 1.0 if item in picked else -1.0 for item in page}
    await request.services.questions.label(request.actor, deck, question, values)
    await label(request, deck, question, skipped)


@dialog("label-none", Rank.MODERATOR)
async def none_apply(request: Request, draft: str) -> None:
    await labelled(request, draft)


@dialog("label-skip", Rank.MODERATOR)
async def skip(request: Request, draft: str) -> None:
    deck, question, page, skipped = (
        await request.services.drafts.open(request.actor, draft)
    ).content
    await label(request, deck, question, [*skipped, *page])


@dialog("label-done", Rank.MODERATOR, cost=PRESS)
async def finish(request: Request, deck: str, question: str) -> None:
    words = request.words
    state = await request.services.questions.labelling(request.space, deck, question)
    text = state.question.in_language(words.language)
    screen = done(
        words("label-saved", text=text, labelled=state.labelled, items=state.items, deck=deck),
        Button(words("button-add-question"), action(NEW_QUESTION, deck), Tone.MAIN),
        Button(words("button-check-deck"), action(CHECK, deck)),
    )
    await request.chat.show(replace(screen, lines=[*screen.lines, *_twin_warning(request, state)]))


def _twin_warning(request: Request, state: Labelling) -> list[Line]:
    if state.twin is None:
        return []
    words = request.words
    return [Line(words("label-twin"), state.twin.in_language(words.language))]
