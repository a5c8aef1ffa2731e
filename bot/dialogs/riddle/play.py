"""Taking turns in a riddle, a channel's or the daily."""

from dataclasses import replace
from typing import NamedTuple

from bot import limits
from bot.dialogs.daily import card
from bot.dialogs.game import channel, pieces
from bot.dialogs.game.channel import illustrated
from bot.dialogs.parts import done
from bot.dialogs.pictures.late import Illustrated
from bot.dialogs.riddle import clues, recap
from bot.dialogs.riddle.board import FORM, GIVE_UP, LINE_UP, OFFER, board, left_behind
from bot.errors import Refusal
from bot.model.games.base import Action
from bot.model.games.guessing import Prompt
from bot.model.games.riddle import DailyRiddle, GiveUp, LineUp, Put, Riddle
from bot.runtime.rates import PRESS
from bot.services.decks.edition import PlayableEdition
from bot.services.games.rules import GameView
from bot.services.riddles.rules import Repeated
from bot.text import excerpt
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Option, Screen, Section, Tone, notice

View = GameView[Riddle]


class Nearest(NamedTuple):
    prompts: tuple[Prompt, ...]


@dialog(OFFER, cost=PRESS)
async def take_offer(request: Request, game: str, place: str) -> None:
    view = await request.services.riddles.look(request.actor, game)
    await _press(request, view, Put(view.game.offers[int(place)]))


@dialog(LINE_UP, cost=PRESS)
async def line_up(request: Request, game: str) -> None:
    await _press(request, await request.services.riddles.look(request.actor, game), LineUp())


@dialog(GIVE_UP, cost=PRESS)
async def give_up(request: Request, game: str) -> None:
    view = await request.services.riddles.look(request.actor, game)
    if view.game.phase.running and not await channel.may_end(request, view.game):
        raise Refusal("game-not-yours-to-end")
    await _press(request, view, GiveUp())


@dialog(FORM, cost=PRESS)
async def open_form(request: Request, game: str) -> None:
    view, words = await request.services.riddles.look(request.actor, game), request.words
    if not view.game.phase.running:
        return await _present(request, view)
    label, hint = words("field-riddle"), words("hint-riddle")
    field = Field("text", label, limits.QUESTION_LENGTH, hint=hint, required=True)
    return await request.chat.ask(Form(words("form-riddle"), typed.action(game), [field]))


@dialog("ask")
async def ask(request: Request, text: str) -> None:
    game = await request.services.riddles.running(request.actor, request.chat.channel)
    await (typed(request, game.id, text) if text else open_form(request, game.id))


@dialog("riddle-typed")
async def typed(request: Request, game: str, text: str) -> None:
    view = await _still_running(request, game)
    intent = await request.services.riddles.read(view, text)
    if intent.sure is None:
        await request.chat.tell(await _did_you_mean(request, view, text, intent.nearest))
    elif moved := await _put(request, view, intent.sure):
        await _present(request, moved)


@dialog("riddle-meant", cost=PRESS)
async def meant(request: Request, game: str, draft: str, place: str) -> None:
    view = await _still_running(request, game)
    prompt = (await request.services.drafts.content(request.actor, draft, Nearest))[0][int(place)]
    if moved := await _put(request, view, prompt):
        if not isinstance(view.game, DailyRiddle):
            await request.chat.show(done(clues.wording(prompt, view.edition, request.words)))
        await _present(request, moved, in_place=False)


@dialog(recap.ROUTE, cost=PRESS)
async def show_route(request: Request, game: str) -> None:
    view = await request.services.riddles.finished(request.actor, game)
    await request.chat.tell(recap.own_route(*view, request.words))


async def completions(request: Request, game: Riddle, text: str, limit: int) -> list[Option]:
    """Each submits its own words, which read back as the very question or guess."""
    view = await request.services.riddles.look(request.actor, game.id)
    options = []
    for prompt in await request.services.riddles.complete(view, text, limit):
        if label := pieces.prompt_text(prompt, view.edition, request.words):
            item = view.edition.item(prompt.id) if prompt.is_guess else None
            options.append(Option(label, item.name if item else label))
    return options


async def _still_running(request: Request, game: str) -> View:
    view = await request.services.riddles.look(request.actor, game)
    if not view.game.phase.running:
        raise Refusal("riddle-over")
    return view


async def _press(request: Request, view: View, action: Action) -> None:
    """A second press of the same thing only brings the board up to date."""
    if not view.game.phase.running:
        return await request.chat.show(await _screen(request, view))
    try:
        view = await request.services.games.play(request.actor, view.game.id, None, action)
    except Repeated:
        view = await request.services.riddles.look(request.actor, view.game.id)
    return await _present(request, view)


async def _put(request: Request, view: View, prompt: Prompt) -> View | None:
    """If it has been put before, the member is reminded of the answer instead."""
    try:
        return await request.services.games.play(request.actor, view.game.id, None, Put(prompt))
    except Repeated as repeat:
        earlier = clues.entry(view.game, repeat.clue, view.edition, request.words)
        await request.chat.tell(notice(f"{request.words.of(repeat.phrase)}\n{earlier}"))
        return None


async def _did_you_mean(
    request: Request, view: View, text: str, nearest: tuple[Prompt, ...]
) -> Screen:
    words = request.words
    if not nearest:
        return notice(words("riddle-not-understood", text=excerpt(text)))
    draft = await request.services.drafts.keep(request.actor, Nearest(nearest))
    sections = []
    for place, prompt in enumerate(nearest):
        label = words("button-guess" if prompt.is_guess else "button-ask")
        button = Button(
            label, meant.action(view.game.id, draft, place), Tone.MAIN, key="wxyz"[place]
        )
        sections.append(Section(clues.wording(prompt, view.edition, words), button=button))
    return Screen(lines=[words("riddle-did-you-mean", text=excerpt(text))], sections=sections)


async def _screen(request: Request, view: View) -> Screen:
    if isinstance(view.game, DailyRiddle):
        return await card.private(request, view.game, view.edition)
    return board(*view)


async def _present(request: Request, view: View, in_place: bool = True) -> None:
    """A board is edited where it was pressed. A command brings it to the foot of the channel."""
    chat, games = request.chat, request.services.games
    if isinstance(view.game, DailyRiddle):
        screen = await _screen(request, view)

        def draw(edition: PlayableEdition) -> Screen:
            return replace(screen, thumbnail=board(view.game, edition).thumbnail)

        return await Illustrated(request, view.edition, draw).show()
    if in_place and (message := chat.message):
        await illustrated(request, view).show()
    else:
        in_place, message = False, await illustrated(request, view).post()
    if message != view.game.message:
        former = await games.attach(request.space, view.game.id, message)
        if former and former != message:
            await chat.repaint(former, left_behind(*view))
    return await _catch_up(request, view.game, message, in_place)


async def _catch_up(request: Request, shown: Riddle, message: str, in_place: bool) -> None:
    """When members race, an older turn's edit may be the last to land."""
    latest = await request.services.games.look(request.space, shown.id)
    if latest.game.version > shown.version and latest.game.message == message:
        newer = illustrated(request, latest)
        await (newer.show() if in_place else newer.repaint(message))
        await _catch_up(request, latest.game, message, in_place)
