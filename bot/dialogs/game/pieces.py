"""The parts that games' screens are made of."""

from bot.dialogs.game.setup import pack_setup
from bot.dialogs.parts import deck_title, nearest_choice, tag_labels
from bot.model.games.base import GameRecord, Setup
from bot.model.games.guessing import Prompt, Step
from bot.services.decks.edition import AnyEdition, about
from bot.ui.routing import action
from bot.ui.screen import Button, Line, Mention, Tone, bar
from bot.wording import DEFAULT_LANGUAGE, Words
from data import Item

PLAY, AGAIN = "g", "again"  # the dialogs that a board's buttons lead to


def heading(setup: Setup, edition: AnyEdition, words: Words, *more: str) -> str:
    """The deck and the tags that narrow it, as in "Characters · Anime · Question 3"."""
    parts = (deck_title(edition.listing, words), *_tag_names(setup, edition, words), *more)
    return " · ".join(filter(None, parts))


def invitation(setup: Setup, edition: AnyEdition, words: Words) -> str:
    shipped = about(edition.listing)
    subject = shipped.subject(words.language) if shipped else words("game-own-subject")
    if tags := _tag_names(setup, edition, words):
        subject = words("game-subject-among", subject=subject, tags=words.listed(tags))
    return words("game-think-of", subject=subject)


def subtitle(item: Item, edition: AnyEdition, words: Words) -> str:
    """Its series and description. Shipped descriptions are English, so elsewhere a tag serves."""
    is_readable = words.language == DEFAULT_LANGUAGE or not about(edition.listing)
    description = item.description if is_readable else ""
    kinds = ("series",) if description else ("series", "field", "family")
    groups = [tag.in_language(words.language) for tag in item.tags if tag.kind in kinds]
    return " · ".join(filter(None, (*groups[:1], description[:1].upper() + description[1:])))


def prompt_text(prompt: Prompt, edition: AnyEdition, words: Words) -> str:
    """Empty if the deck no longer has it."""
    if prompt.is_guess:
        item = edition.item(prompt.id)
        return words("game-guess", name=item) if item else ""
    question = edition.question(prompt.id)
    return question.in_language(words.language) if question else ""


def step_line(step: Step, edition: AnyEdition, words: Words, naming: bool) -> Line:
    """What was asked and answered, and by whom if `naming`. Empty like `prompt_text`."""
    if not (asked := prompt_text(step.prompt, edition, words)):
        return Line()
    choice = nearest_choice(step.answer)
    text = words("game-step", emoji=choice.emoji, asked=asked, answer=words(choice.wording))
    who = [Mention("member", step.member)] if naming and step.member else []
    return Line(text=text, mentions=who)


def confidence_line(confidence: float, words: Words) -> Line:
    return Line(words("game-confidence"), bar(confidence, width=8))


def players_line(game: GameRecord, words: Words) -> Line:
    if game.setup.anyone:
        return Line(text=words("game-anyone"), small=True)
    return Line(text=words("game-answering"), mentions=[Mention("member", game.player)], small=True)


def turn_action(game: GameRecord, key: str) -> str:
    return action(PLAY, game.id, game.version, key)


def control(game: GameRecord, label: str, key: str, tone: Tone = Tone.NEUTRAL) -> Button:
    return Button(label, turn_action(game, key), tone, key=key)


def again_button(game: GameRecord, words: Words) -> Button:
    return Button(words("button-play-again"), action(AGAIN, *pack_setup(game.setup)), Tone.MAIN)


def _tag_names(setup: Setup, edition: AnyEdition, words: Words) -> list[str]:
    tags = [edition.tags.by_key[key] for key in setup.tags if key in edition.tags.by_key]
    return tag_labels(tags, words)
