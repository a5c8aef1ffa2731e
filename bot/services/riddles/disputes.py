"""Members' word that a riddle gave a wrong answer, and moderators' decisions on it."""

from collections.abc import Collection

from bot import limits
from bot.errors import Refusal
from bot.model.actor import Actor, Clock
from bot.model.decks import Label
from bot.model.games.riddle import DailyRiddle, Dispute, Riddle
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import PlayableEdition
from bot.services.decks.shelf import NoSuchDeck
from bot.services.editing.editor import Editor
from bot.services.riddles.daily import Daily
from bot.storage.database import Conflict, Database
from bot.storage.decks import disputes


class Disputes:
    def __init__(
        self, db: Database, clock: Clock, catalogue: Catalogue, editor: Editor, daily: Daily
    ) -> None:
        self._db = db
        self._clock = clock
        self._catalogue = catalogue
        self._editor = editor
        self._daily = daily

    async def report(self, actor: Actor, game: Riddle, turns: Collection[int]) -> None:
        """Dispute the answers at these turns. Those of a daily wait for its day to end."""
        due = self._clock()
        if isinstance(game, DailyRiddle):
            due = await self._daily.closing(game.space, game.day)
        about = game.setup.deck, game.puzzle.item
        statements = [
            disputes.add(actor.space, Dispute(*about, prompt.id, answer, (actor.member,)), due)
            for turn, (prompt, answer, *_) in enumerate(game.clues)
            if turn in turns and not prompt.is_guess
        ]
        most = {"own": limits.DISPUTES_PER_MEMBER, "total": limits.DISPUTES_PER_SERVER}
        try:
            await self._db.write(*statements, disputes.require_room(actor, **most))
        except Conflict:
            raise Refusal("dispute-too-many", **most) from None

    async def waiting(self, space: str) -> int:
        return await disputes.count(self._db, space, self._clock())

    async def next_after(self, space: str, number: int) -> tuple[Dispute, PlayableEdition] | None:
        """The next that needs a decision, going round to the start of the queue."""
        now = self._clock()
        while dispute := (
            await disputes.first(self._db, space, now, number + 1)
            or await disputes.first(self._db, space, now)
        ):
            try:
                edition = await self._catalogue.edited(space, dispute.deck)
            except NoSuchDeck:  # the operator took it back
                edition = None
            if edition and edition.item(dispute.item) and edition.question(dispute.question):
                return dispute, edition
            await self._db.write(disputes.delete(space, dispute))
        return None

    async def settle(self, actor: Actor, number: int, value: float | None) -> None:
        """Set the cell to this value, or with None leave it as it is."""
        dispute = await disputes.first(self._db, actor.space, self._clock(), number)
        if dispute is None or dispute.id != number:
            raise Refusal("review-gone")
        settled = disputes.delete(actor.space, dispute)
        if value is None:
            return await self._editor.commit(actor, dispute.deck, "dispute-dismiss", [settled])
        async with self._editor.revising(actor, dispute.deck, "dispute-accept") as revision:
            edition = revision.edition
            edition.column(dispute.question)  # refuses one that has gone
            revision.subject = edition.deck.items[edition.row(dispute.item)].name
            revision.label([Label(dispute.question, dispute.item, value)])
            revision.statements.append(settled)
        return None
