"""Commands for everyone."""

from discord import app_commands

from bot.dialogs.game import channel, start
from bot.dialogs.help import show_help
from bot.dialogs.privacy import ask_forget_me
from bot.dialogs.similar import matches
from bot.dialogs.standing.collection import collection
from bot.dialogs.standing.leaderboard import leaderboard
from bot.dialogs.standing.stats import stats
from bot.frontends.discord import complete
from bot.frontends.discord.localise import choices, command
from bot.frontends.discord.serving import Interaction, serve


@command("akinator", tags=complete.tags)
@app_commands.choices(
    who_answers=choices(me="choice-me", anyone="choice-anyone", vote="choice-vote"),
    input=choices(buttons="choice-buttons", reactions="choice-reactions"),
)
async def akinator(
    interaction: Interaction,
    deck: str | None = None,
    who_answers: str = "me",
    input: str = "buttons",  # noqa: A002 - the option's name in Discord
    generations: str | None = None,
    tags: str | None = None,
) -> None:
    anyone, vote, reactions = who_answers == "anyone", who_answers == "vote", input == "reactions"
    await serve(interaction, start.akinator, deck, anyone, reactions, generations, tags, vote)


@command(
    "similar", tags=complete.tags, **{f"item{number}": complete.any_items for number in range(1, 6)}
)
async def find_similar(
    interaction: Interaction,
    item1: str,
    item2: str = "",
    item3: str = "",
    item4: str = "",
    item5: str = "",
    deck: str | None = None,
    tags: str | None = None,
    other_series: bool = False,
) -> None:
    names = [name for name in (item1, item2, item3, item4, item5) if name.strip()]
    await serve(interaction, matches.similar, names, deck, tags, other_series)


@command("stop")
async def stop(interaction: Interaction) -> None:
    await serve(interaction, channel.stop)


@command("stats")
async def show_stats(interaction: Interaction) -> None:
    await serve(interaction, stats)


@command("leaderboard")
async def show_leaderboard(interaction: Interaction) -> None:
    await serve(interaction, leaderboard)


@command("collection")
async def show_collection(interaction: Interaction) -> None:
    await serve(interaction, collection)


@command("forget-me")
async def forget_me(interaction: Interaction) -> None:
    await serve(interaction, ask_forget_me)


@command("help")
async def get_help(interaction: Interaction) -> None:
    await serve(interaction, show_help, "discord")


COMMANDS = (
    akinator,
    find_similar,
    stop,
    show_stats,
    show_leaderboard,
    show_collection,
    forget_me,
    get_help,
)
