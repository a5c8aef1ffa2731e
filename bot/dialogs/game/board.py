"""What a guessing game looks like at each of its phases."""

from dataclasses import replace

from bot import limits
from bot.dialogs.game import channel, ending, pieces
from bot.dialogs.game.moods import with_mood
from bot.dialogs.game.pieces import control, heading
from bot.dialogs.parts import CHOICES
from bot.model.games.base import Phase
from bot.model.games.guessing import GuessingGame
from bot.services.decks.edition import PlayableEdition
from bot.ui.screen import Button, Line, Mood, Screen, Section, Tone
from bot.wording import Words


@channel.board.register
def board(game: GuessingGame, edition: PlayableEdition) -> Screen:
    words = Words(game.language)
    match game.phase:
        case Phase.PLAYING if game.prompt and game.prompt.is_guess:
            return _guess(game, edition, words)
        case Phase.PLAYING:
            return _question(game, edition, words)
        case Phase.STUMPED:
            return _stumped(game, edition, words)
        case Phase.NAMING:
            return _naming(game, edition, words)
        case Phase.WON | Phase.LOST:
            return ending.reveal(game, edition, words)
        case Phase.QUIT | Phase.ABANDONED:
            return ending.closed(game)


def _question(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    assert game.prompt
    turn = words("game-question-number", number=len(game.answers) + 1)
    hurry = control(game, words("button-guess-now"), "g", Tone.MAIN)
    screen = Screen(
        kicker=heading(game.setup, edition, words, turn),
        title=pieces.prompt_text(game.prompt, edition, words),
        sections=[_progress(game, edition, words)],
        rows=[[_back(game, words), hurry, _quit(game, words)]],
    )
    if game.steps:
        screen = with_mood(screen, game, words)
    else:
        screen = replace(
            screen, mood=Mood.CURIOUS, remark=pieces.invitation(game.setup, edition, words)
        )
    return _with_answers(screen, game, words, "".join(CHOICES))


def _guess(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    assert game.prompt
    item = edition.item(game.prompt.id)
    assert item
    turn = words("game-guess-number", number=len(game.guesses) + 1)
    screen = Screen(
        kicker=heading(game.setup, edition, words, turn),
        title=pieces.prompt_text(game.prompt, edition, words),
        subtitle=pieces.subtitle(item, edition, words),
        picture=edition.picture(item),
        sections=[_progress(game, edition, words)],
        tone=Tone.EVENT,
        rows=[[_back(game, words), _quit(game, words)]],
    )
    return _with_answers(with_mood(screen, game, words), game, words, "yn")


def _with_answers(screen: Screen, game: GuessingGame, words: Words, keys: str) -> Screen:
    """Adds the answers as buttons, or as a key to the reactions."""
    choices = [CHOICES[key] for key in keys]
    if game.setup.reactions:
        legend = " · ".join(f"{choice.emoji} {words(choice.wording)}" for choice in choices)
        how = Section("", [legend, Line(text=words("game-react-again"), small=True)])
        return replace(screen, sections=[*screen.sections, how])
    answers = [choice.button(words, pieces.turn_action(game, choice.key)) for choice in choices]
    return replace(screen, rows=[answers, *screen.rows])


def _progress(game: GuessingGame, edition: PlayableEdition, words: Words) -> Section:
    confidence = pieces.confidence_line(game.confidence, words)
    return Section("", [confidence, *_so_far(game, edition, words)])


def _so_far(game: GuessingGame, edition: PlayableEdition, words: Words) -> list[Line]:
    last = [pieces.step_line(step, edition, words, game.setup.anyone) for step in game.steps[-1:]]
    shown = [line._replace(small=True) for line in last if line.text]
    return [*shown, pieces.players_line(game, words)]


def _stumped(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    more = control(game, words("button-keep-going"), "k", Tone.MAIN)
    can_go_on = game.confidence > 0 and len(game.steps) < limits.GAME_TURNS
    tell = control(game, words("button-tell"), "t", Tone.GOOD)
    listed, nearest = _candidates(game, edition, game.nearest, words)
    screen = Screen(
        kicker=heading(game.setup, edition, words),
        sections=[listed, Section("", _so_far(game, edition, words))],
        rows=[
            nearest,
            [more._replace(enabled=can_go_on), tell, _back(game, words), _quit(game, words)],
        ],
    )
    if nearest:
        title, remark = words("game-may-not-know"), words("game-one-of-these")
        return replace(screen, title=title, mood=Mood.PUZZLED, remark=remark)
    screen = replace(screen, title=words("game-stumped"), lines=[words("game-stumped-what-now")])
    return with_mood(screen, game, words)


def _naming(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    none = control(game, words("button-none-of-these"), "0")
    listed, candidates = _candidates(game, edition, game.candidates, words)
    return Screen(
        kicker=heading(game.setup, edition, words),
        title=words("game-did-you-mean"),
        mood=Mood.CURIOUS,
        remark=words("game-rings-a-bell"),
        sections=[listed],
        rows=[candidates, [none, _back(game, words), _quit(game, words)]],
    )


def _candidates(
    game: GuessingGame, edition: PlayableEdition, ids: tuple[str, ...], words: Words
) -> tuple[Section, list[Button]]:
    """A list that tells them apart, and a button for each."""
    lines, buttons = [], []
    for number, item in enumerate(map(edition.item, ids), start=1):
        if item:
            name = item.in_language(words.language)
            lines.append(Line(name, pieces.subtitle(item, edition, words)))
            buttons.append(control(game, name, str(number), Tone.MAIN))
    return Section("", lines if any(line.text for line in lines) else ()), buttons


def _back(game: GuessingGame, words: Words) -> Button:
    possible = bool(game.steps) or game.hurried
    return control(game, words("button-back"), "b")._replace(enabled=possible)


def _quit(game: GuessingGame, words: Words) -> Button:
    return control(game, words("button-quit"), "q")
