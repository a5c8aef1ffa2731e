"""What a game looks like at each of its phases."""

from dataclasses import replace

from bot import limits
from bot.dialogs.game import channel
from bot.dialogs.game.setup import pack_setup
from bot.dialogs.parts import CHOICES, answer_line, deck_title, nearest_choice, some
from bot.model.games.base import Phase
from bot.model.games.guessing import GuessingGame
from bot.model.pictures import Picture
from bot.services.decks.edition import PlayableEdition, about
from bot.services.games import judging
from bot.ui.routing import action
from bot.ui.screen import Button, Line, Mention, Screen, Section, Tone, bar
from bot.wording import Words

PLAY, AGAIN = "g", "again"  # the dialogs that a board's buttons lead to
RECAP_LINES = 30
DISAGREEMENT_LINES = 5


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
            return _recap(game, edition, words)
        case Phase.QUIT | Phase.ABANDONED:
            return closed(game)


@channel.closed.register
def closed(game: GuessingGame) -> Screen:
    words = Words(game.language)
    return Screen(
        title=words("game-quit" if game.phase is Phase.QUIT else "game-abandoned"),
        tone=Tone.NEUTRAL,
        rows=[[_again(game, words)]],
    )


def _question(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    assert game.prompt
    question = edition.question(game.prompt.id)
    assert question
    lines: list[Line | str] = []
    if not game.steps:
        shipped = about(edition.listing)
        subject = shipped.subject(words.language) if shipped else words("game-own-subject")
        lines.append(words("game-think-of", subject=subject))
    if game.rechecking:
        lines.append(words("game-rechecking"))
    lines += [Line(words("game-confidence"), bar(game.confidence)), _players(game, words)]
    controls = [
        _back(game, words),
        _control(game, words("button-guess-now"), "g", Tone.MAIN),
        _quit(game, words),
    ]
    return _playing(
        game,
        edition,
        words,
        Screen(title=question.in_language(words.language), lines=lines, rows=[controls]),
        words("game-question-number", number=len(game.answers) + 1),
        "".join(CHOICES),
    )


def _guess(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    assert game.prompt
    item = edition.item(game.prompt.id)
    assert item
    screen = Screen(
        title=words("game-guess", name=item.in_language(words.language)),
        lines=[Line(words("game-confidence"), bar(game.confidence)), _players(game, words)],
        picture=Picture.at(item.image),
        rows=[[_back(game, words), _quit(game, words)]],
    )
    number = len(game.guesses) + 1
    return _playing(game, edition, words, screen, words("game-guess-number", number=number), "yn")


def _playing(
    game: GuessingGame, edition: PlayableEdition, words: Words, screen: Screen, turn: str, keys: str
) -> Screen:
    """Adds the heading, and the answers as buttons or as a key to the reactions."""
    choices = [CHOICES[key] for key in keys]
    kicker = f"{deck_title(edition.listing, words)} · {turn}"
    if game.setup.reactions:
        legend = "   ".join(f"{choice.emoji} {words(choice.wording)}" for choice in choices)
        return replace(screen, kicker=kicker, footer=legend)
    answers = [choice.button(words, _action(game, choice.key)) for choice in choices]
    return replace(screen, kicker=kicker, rows=[answers, *screen.rows])


def _stumped(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    more = _control(game, words("button-keep-going"), "k", Tone.MAIN)
    can_go_on = game.confidence > 0 and len(game.steps) < limits.GAME_TURNS
    nearest = _candidates(game, edition, game.nearest, words)
    return Screen(
        kicker=deck_title(edition.listing, words),
        title=words("game-may-not-know" if nearest else "game-stumped"),
        lines=[
            words("game-one-of-these" if nearest else "game-stumped-what-now"),
            _players(game, words),
        ],
        rows=[
            nearest,
            [
                more._replace(enabled=can_go_on),
                _control(game, words("button-tell"), "t", Tone.GOOD),
                _back(game, words),
                _quit(game, words),
            ],
        ],
    )


def _naming(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    candidates = _candidates(game, edition, game.candidates, words)
    none = _control(game, words("button-none-of-these"), "0")
    return Screen(
        kicker=deck_title(edition.listing, words),
        title=words("game-did-you-mean"),
        rows=[candidates, [none, _back(game, words), _quit(game, words)]],
    )


def _recap(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    language = words.language
    item = edition.item(game.item)
    won, turns = game.phase is Phase.WON, len(game.steps)
    if item:
        title = words("game-won" if won else "game-lost", name=item.in_language(language))
        summary = words("game-won-summary" if won else "game-lost-summary", turns=turns)
    else:
        title = words("game-lost-unknown")
        summary = words("game-lost-unknown-summary") if game.typed else ""
    if (guessed := judging.near_miss(game, edition)) and guessed != item:
        summary = words("game-near-miss", name=guessed)
    answered = [
        answer_line(edition.deck.questions[column], answer, words)
        for column, answer in edition.by_column(game.answers).items()
    ]
    answers = some(answered, words, RECAP_LINES)
    gaps = [
        Line(
            gap.question.in_language(language),
            words(
                "game-disagreement",
                you=words(nearest_choice(gap.answer).wording),
                me=words(nearest_choice(gap.truth).wording),
            ),
        )
        for gap in judging.disagreements(game, edition)[:DISAGREEMENT_LINES]
    ]
    shipped = about(edition.listing)
    return Screen(
        kicker=deck_title(edition.listing, words),
        title=title,
        lines=[summary],
        sections=[Section(words("game-disagreed"), gaps), Section(words("game-recap"), answers)],
        thumbnail=Picture.at(item.image) if item else None,
        footer=shipped.credits(language) if shipped else "",
        tone=Tone.GOOD if won else Tone.NEUTRAL,
        rows=[[_again(game, words)]],
    )


def _candidates(
    game: GuessingGame, edition: PlayableEdition, ids: tuple[str, ...], words: Words
) -> list[Button]:
    return [
        _control(game, item.in_language(words.language), str(number), Tone.MAIN)
        for number, item in enumerate(map(edition.item, ids), start=1)
        if item
    ]


def _players(game: GuessingGame, words: Words) -> Line:
    if game.setup.anyone:
        return Line(words("game-answering"), words("game-anyone"))
    return Line(words("game-answering"), mentions=[Mention("member", game.player)])


def _action(game: GuessingGame, key: str) -> str:
    return action(PLAY, game.id, game.version, key)


def _control(game: GuessingGame, label: str, key: str, tone: Tone = Tone.NEUTRAL) -> Button:
    return Button(label, _action(game, key), tone, key=key)


def _back(game: GuessingGame, words: Words) -> Button:
    possible = bool(game.steps) or game.hurried
    return Button(words("button-back"), _action(game, "b"), enabled=possible, key="b")


def _quit(game: GuessingGame, words: Words) -> Button:
    return _control(game, words("button-quit"), "q")


def _again(game: GuessingGame, words: Words) -> Button:
    return Button(words("button-play-again"), action(AGAIN, *pack_setup(game.setup)), Tone.MAIN)
