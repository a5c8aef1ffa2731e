"""/riddle, /ask and /daily."""

from discord import app_commands

from bot import limits
from bot.dialogs.daily.play import daily
from bot.dialogs.riddle import play, start
from bot.frontends.discord import complete
from bot.frontends.discord.localise import command
from bot.frontends.discord.serving import Interaction, serve

Typed = app_commands.Range[str, 1, limits.QUESTION_LENGTH]


@command("riddle", tags=complete.tags)
async def riddle(
    interaction: Interaction, deck: str | None = None, tags: str | None = None
) -> None:
    await serve(interaction, start.riddle, deck, tags)


@command("ask", question=complete.riddle_turns)
async def ask(interaction: Interaction, question: Typed) -> None:
    await serve(interaction, play.ask, question)


@command("daily", question=complete.daily_turns)
async def play_daily(interaction: Interaction, question: Typed | None = None) -> None:
    await serve(interaction, daily, question)


COMMANDS = (riddle, ask, play_daily)
