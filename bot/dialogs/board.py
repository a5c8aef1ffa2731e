"""What a game looks like at each of its phases."""

from dataclasses import replace

from bot.dialogs.parts import CHOICES, answer_line, deck_title, nearest_choice, some
from bot.services.edition import about
from bot.services.match import Position
from bot.storage.games import Phase, Session, Setup
from bot.ui.routing import action
from bot.ui.screen import Button, Line, Mention, Screen, Section, Tone, bar
from bot.wording import Words

PLAY, AGAIN = "g", "again"  # the dialogs that a board's buttons lead to
RECAP_LINES = 30
DISAGREEMENT_LINES = 5


def board(position: Position) -> Screen:
    session = position.session
    words = Words(session.language)
    match session.phase:
        case Phase.PLAYING if session.move and session.move.is_guess:
            return _guess(position, words)
        case Phase.PLAYING:
            return _question(position, words)
        case Phase.STUMPED:
            return _stumped(position, words)
        case Phase.NAMING:
            return _naming(position, words)
        case Phase.WON | Phase.LOST:
            return _recap(position, words)
        case Phase.QUIT | Phase.ABANDONED:
            return closed(session)


def closed(session: Session) -> Screen:
    words = Words(session.language)
    return Screen(
        title=words("game-quit" if session.phase is Phase.QUIT else "game-abandoned"),
        tone=Tone.NEUTRAL,
        rows=[[_again(session, words)]],
    )


def pack_setup(setup: Setup) -> tuple[str, str]:
    """The deck, and the other choices as letters and numbers, short enough for a button."""
    letters = ["a"] * setup.anyone + ["r"] * setup.reactions
    return setup.deck, ",".join((*letters, *map(str, setup.generations)))


def unpack_setup(deck: str, choices: str) -> Setup:
    parts = choices.split(",")
    return Setup(deck, "a" in parts, "r" in parts, tuple(int(p) for p in parts if p.isdigit()))


def _question(position: Position, words: Words) -> Screen:
    session = position.session
    assert session.move
    question = position.edition.question(session.move.id)
    assert question
    lines: list[Line | str] = []
    if not session.steps:
        shipped = about(position.edition.listing)
        subject = shipped.subject(words.language) if shipped else words("game-own-subject")
        lines.append(words("game-think-of", subject=subject))
    lines += [Line(words("game-confidence"), bar(session.confidence)), _players(session, words)]
    controls = [
        _back(session, words),
        _control(session, words("button-guess-now"), "g", Tone.MAIN),
        _quit(session, words),
    ]
    return _playing(
        position,
        words,
        Screen(title=question.in_language(words.language), lines=lines, rows=[controls]),
        words("game-question-number", number=len(session.answers) + 1),
        "".join(CHOICES),
    )


def _guess(position: Position, words: Words) -> Screen:
    session = position.session
    assert session.move
    item = position.edition.item(session.move.id)
    assert item
    screen = Screen(
        title=words("game-guess", name=item.in_language(words.language)),
        lines=[Line(words("game-confidence"), bar(session.confidence)), _players(session, words)],
        image=item.image,
        rows=[[_back(session, words), _quit(session, words)]],
    )
    number = len(session.steps) - len(session.answers) + 1
    return _playing(position, words, screen, words("game-guess-number", number=number), "yn")


def _playing(position: Position, words: Words, screen: Screen, turn: str, keys: str) -> Screen:
    """Adds the heading, and the answers as buttons or as a key to the reactions."""
    session = position.session
    choices = [CHOICES[key] for key in keys]
    kicker = f"{deck_title(position.edition.listing, words)} · {turn}"
    if session.setup.reactions:
        legend = "   ".join(f"{choice.emoji} {words(choice.wording)}" for choice in choices)
        return replace(screen, kicker=kicker, footer=legend)
    answers = [choice.button(words, _action(session, choice.key)) for choice in choices]
    return replace(screen, kicker=kicker, rows=[answers, *screen.rows])


def _stumped(position: Position, words: Words) -> Screen:
    session = position.session
    more = _control(session, words("button-keep-going"), "k", Tone.MAIN)
    return Screen(
        kicker=deck_title(position.edition.listing, words),
        title=words("game-stumped"),
        lines=[words("game-stumped-what-now"), _players(session, words)],
        rows=[
            [
                more._replace(enabled=position.can_keep_going),
                _control(session, words("button-tell"), "t", Tone.GOOD),
                _back(session, words),
                _quit(session, words),
            ]
        ],
    )


def _naming(position: Position, words: Words) -> Screen:
    session = position.session
    candidates = [
        _control(session, item.in_language(words.language), str(number), Tone.MAIN)
        for number, item in enumerate(map(position.edition.item, session.candidates), start=1)
        if item
    ]
    none = _control(session, words("button-none-of-these"), "0")
    return Screen(
        kicker=deck_title(position.edition.listing, words),
        title=words("game-did-you-mean"),
        rows=[candidates, [none, _back(session, words), _quit(session, words)]],
    )


def _recap(position: Position, words: Words) -> Screen:
    session, language = position.session, words.language
    item = position.edition.item(session.item)
    won, turns = session.phase is Phase.WON, len(session.steps)
    if item:
        title = words("game-won" if won else "game-lost", name=item.in_language(language))
        summary = words("game-won-summary" if won else "game-lost-summary", turns=turns)
    else:
        title = words("game-lost-unknown")
        summary = words("game-lost-unknown-summary") if session.typed else ""
    answered = [answer_line(question, answer, words) for question, answer in position.answered()]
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
        for gap in position.disagreements()[:DISAGREEMENT_LINES]
    ]
    shipped = about(position.edition.listing)
    return Screen(
        kicker=deck_title(position.edition.listing, words),
        title=title,
        lines=[summary],
        sections=[Section(words("game-disagreed"), gaps), Section(words("game-recap"), answers)],
        thumbnail=item.image if item else None,
        footer=shipped.credits(language) if shipped else "",
        tone=Tone.GOOD if won else Tone.NEUTRAL,
        rows=[[_again(session, words)]],
    )


def _players(session: Session, words: Words) -> Line:
    if session.setup.anyone:
        return Line(words("game-answering"), words("game-anyone"))
    return Line(words("game-answering"), mentions=[Mention("member", session.player)])


def _action(session: Session, key: str) -> str:
    return action(PLAY, session.id, session.version, key)


def _control(session: Session, label: str, key: str, tone: Tone = Tone.NEUTRAL) -> Button:
    return Button(label, _action(session, key), tone, key=key)


def _back(session: Session, words: Words) -> Button:
    possible = bool(session.steps) or session.hurried
    return Button(words("button-back"), _action(session, "b"), enabled=possible, key="b")


def _quit(session: Session, words: Words) -> Button:
    return _control(session, words("button-quit"), "q")


def _again(session: Session, words: Words) -> Button:
    return Button(words("button-play-again"), action(AGAIN, *pack_setup(session.setup)), Tone.MAIN)
