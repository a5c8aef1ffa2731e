"""A space's record against Hunch, and the member's own."""

from bot.model.outcomes import Score
from bot.ui.routing import Request, dialog
from bot.ui.screen import Line, Mention, Screen, Section
from bot.wording import Words


@dialog("stats")
async def stats(request: Request) -> None:
    words, record = request.words, await request.services.stats.record(request.actor)
    stumpers = [
        Line(text=words("stats-games", count=games), mentions=[Mention("member", member)])
        for member, games in record.stumpers
    ]
    favourites = [
        Line(item.in_language(words.language), words("stats-games", count=games))
        for item, games in record.favourites
    ]
    sections = [
        Section(words("stats-here"), _tally(record.space, words)),
        Section(words("stats-you"), _tally(record.member, words)),
        Section(words("stats-stumpers"), stumpers),
        Section(words("stats-favourites"), favourites),
    ]
    await request.chat.show(Screen(title=words("stats-title"), sections=sections))


def _tally(tally: Score, words: Words) -> list[str]:
    if not tally.games:
        return [words("stats-no-games")]
    percent = round(100 * tally.won / tally.games)
    lines = [words("stats-tally", games=tally.games, won=tally.won, percent=percent)]
    if tally.won:
        lines.append(words("stats-turns", turns=round(tally.turns_to_win, 1)))
    return lines
