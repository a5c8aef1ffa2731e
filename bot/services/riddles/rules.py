"""The rules of a riddle: how each thing that a member can do changes its record."""

import numpy as np

from bot import limits
from bot.errors import Refusal
from bot.model.games.base import Action, Phase
from bot.model.games.guessing import Prompt
from bot.model.games.riddle import Clue, GiveUp, LineUp, Put, Riddle
from bot.model.outcomes import Outcome
from bot.services.decks.edition import PlayableEdition
from bot.services.games.rules import Rules
from bot.services.riddles import judging
from engine import Answer, Clues, answer_about, likeness_rank

SUGGESTIONS = 3
LINE_UP = 8


class Repeated(Refusal):
    """It has been put before, and costs nothing."""

    def __init__(self, clue: Clue) -> None:
        super().__init__("riddle-repeated")
        self.clue = clue


class RiddleRules(Rules[Riddle]):
    def __init__(self, game: Riddle, edition: PlayableEdition) -> None:
        super().__init__(game, edition)
        if not game.phase.running:
            return
        if game.puzzle.item not in edition.rows:
            self._set(phase=Phase.ABANDONED)
            return
        self._secret = edition.rows[game.puzzle.item]
        self._among = edition.among(game.setup.tags)
        if self._among is not None:
            self._among[self._secret] = True  # an import may have changed its tags
        self._clues = Clues(edition.deck, self._among)
        for clue in game.clues:
            self._recall(clue)
        if game.version == 0:
            name = edition.deck.items[self._secret].in_language(game.language)
            self._set(secret_name=name, in_play=len(self._clues.candidates))
            self._suggest()

    def outcome(self, member: str) -> Outcome:
        return Outcome(judging.result(self.game, member))

    def _apply(self, member: str, action: Action) -> None:
        match action:
            case Put(prompt):
                self._put(member, prompt)
            case LineUp():
                if not self.game.can_line_up:
                    raise Refusal("riddle-line-up-too-soon", limit=limits.LINE_UP_CANDIDATES)
                self._line_up()
            case GiveUp():
                self._set(phase=Phase.LOST)

    def _put(self, member: str, prompt: Prompt) -> None:
        if earlier := next((clue for clue in self.game.clues if clue.prompt == prompt), None):
            raise Repeated(earlier)
        if prompt.is_guess:
            self._guess(member, prompt)
        else:
            self._ask(member, prompt)
        if self.game.phase.running:
            self._suggest()
            if self.game.lined_up:
                self._thin_line_up(prompt)

    def _ask(self, member: str, prompt: Prompt) -> None:
        if self.game.is_last_guess:
            raise Refusal("riddle-only-a-guess")
        column = self.edition.column(prompt.id)
        answer = answer_about(self.edition.deck, self._secret, column)
        self._clues.hear(column, answer)
        self._note(member, prompt, answer)

    def _guess(self, member: str, prompt: Prompt) -> None:
        row = self.edition.row(prompt.id)
        if row == self._secret:
            self._set(phase=Phase.WON)
            self._note(member, prompt, Answer.YES)
            return
        if self.game.is_last_guess:
            self._set(phase=Phase.LOST)
        self._clues.rule_out(row)
        rank = likeness_rank(self.edition.deck, self._secret, row, self._among)
        self._note(member, prompt, Answer.NO, rank)

    def _note(self, member: str, prompt: Prompt, answer: Answer, rank: int = 0) -> None:
        clue = Clue(prompt, answer.value, member, len(self._clues.candidates), rank)
        self._set(clues=(*self.game.clues, clue))

    def _recall(self, clue: Clue) -> None:
        """A clue that the deck has since lost or reversed must not rule out the secret."""
        edition = self.edition
        if clue.prompt.is_guess:
            if clue.prompt.id in edition.rows:
                self._clues.rule_out(edition.rows[clue.prompt.id])
        elif (column := edition.questions.columns.get(clue.prompt.id)) is not None:
            holds = clue.answer * answer_about(edition.deck, self._secret, column).value >= 0
            self._clues.hear(column, Answer(clue.answer) if holds else Answer.DONT_KNOW)

    def _suggest(self) -> None:
        rng = np.random.default_rng([self.game.seed, len(self.game.clues)])
        columns = self._clues.suggestions(0 if self.game.is_last_guess else SUGGESTIONS, rng)
        questions = self.edition.deck.questions
        self._set(suggested=self._offer([Prompt(False, questions[each].id) for each in columns]))

    def _line_up(self) -> None:
        """In the order of their names, which says nothing of which ones fit."""
        items = [self.edition.deck.items[row] for row in self._clues.line_up(LINE_UP)]
        items.sort(key=lambda item: item.in_language(self.game.language))
        self._set(lined_up=self._offer([Prompt(True, item.id) for item in items]))

    def _thin_line_up(self, put: Prompt) -> None:
        """The other names stay as they are, for as long as the likeliest is among them."""
        offers, [likeliest] = self.game.offers, self._clues.line_up(1)
        self._set(lined_up=tuple(place for place in self.game.lined_up if offers[place] != put))
        if self.edition.deck.items[likeliest].id not in {offers[p].id for p in self.game.lined_up}:
            self._line_up()

    def _offer(self, prompts: list[Prompt]) -> tuple[int, ...]:
        self._set(offers=tuple(dict.fromkeys((*self.game.offers, *prompts))))
        return tuple(map(self.game.offers.index, prompts))
