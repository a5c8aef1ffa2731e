"""The rules of a guessing game by vote, where they differ from those of one player's."""

from bot.model.games.base import Action, Phase
from bot.model.games.voting import Decide
from bot.model.outcomes import Outcome
from bot.services.games.guessing import GuessingRules


class VotingRules(GuessingRules):
    def outcome(self, member: str) -> Outcome:
        """The game teaches in the starter's name, and so only what they voted for themselves."""
        game = self.game
        result, lesson, suggestion = super().outcome(member)
        answers = game.own_answers
        is_vouched_for = game.phase is Phase.LOST or game.steps[-1].member == game.player
        return Outcome(
            result,
            lesson._replace(answers=answers) if lesson and answers and is_vouched_for else None,
            suggestion._replace(answers=answers) if suggestion else None,
        )

    def _apply(self, member: str, action: Action) -> None:
        if not isinstance(action, Decide):
            super()._apply(member, action)
            self._set(counts=())
            return
        own = action.poll.starter
        agrees = own is not None and (own is action.answer or own.value * action.answer.value > 0)
        self._reply(member if agrees else "", action.answer)
        self._set(counts=action.poll.counts)
