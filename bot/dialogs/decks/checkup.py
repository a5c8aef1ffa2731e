"""How playable a deck is, and what would help."""

from bot.dialogs.decks import questions
from bot.dialogs.decks.labelling import CHECK, label
from bot.dialogs.game.pieces import AGAIN
from bot.dialogs.parts import deck_size, some, some_names
from bot.runtime.rates import LONG_JOB
from bot.ui.chat import Rank
from bot.ui.routing import Request, action, dialog
from bot.ui.screen import Button, Screen, Section, Tone
from bot.wording import Words
from engine import Checkup

SHOWN = 8


@dialog(CHECK, Rank.MODERATOR, cost=LONG_JOB)
async def check(request: Request, deck: str | None) -> None:
    words, services = request.words, request.services
    deck = await services.spaces.deck_to_edit(request.actor, deck)
    edition, found = await services.decks.check(request.actor, deck)
    played, language = edition.deck, words.language
    groups = [[played.items[row] for row in group] for group in found.look_alikes]
    thin = [played.questions[column] for column in found.thin_questions]

    buttons = [Button(words("button-add-question"), questions.new.action(deck))]
    if groups:
        pair = await services.drafts.keep(
            request.actor, questions.ItemPair(deck, groups[0][0].id, groups[0][1].id)
        )
        buttons = [Button(words("button-tell-apart"), questions.tell_apart.action(pair), Tone.MAIN)]
    if thin:
        buttons.append(Button(words("button-label-thin"), label.action(deck, thin[0].id)))
    buttons.append(Button(words("button-play"), action(AGAIN, deck, ""), Tone.GOOD))

    lines = [" · ".join(deck_size(played, words))]
    if found.games and played.questions:
        lines += record_lines(found, words)
    if not groups and not thin:
        lines.append(words("check-all-well"))
    alike = [line for group in groups for line in some_names(group, words, SHOWN)]
    sparse = [question.in_language(language) for question in thin]
    screen = Screen(
        title=words("check-title", deck=deck),
        lines=lines,
        sections=[
            Section(words("check-look-alikes"), some(alike, words, SHOWN)),
            Section(words("check-thin"), some(sparse, words, SHOWN)),
        ],
        rows=[buttons],
    )
    await request.chat.show(screen)


def record_lines(checkup: Checkup, words: Words) -> list[str]:
    """With three guesses a small deck wins by luck, so the first guess has a figure of its own."""
    rate, turns = round(100 * checkup.win_rate), round(checkup.mean_turns, 1)
    return [
        words("check-win-rate", percent=rate, games=checkup.games, turns=turns),
        words("check-first-guess", percent=round(100 * checkup.first_guess_rate)),
    ]
