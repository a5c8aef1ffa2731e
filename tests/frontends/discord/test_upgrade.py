import sqlite3
from contextlib import closing
from pathlib import Path

import discord

from tests.frontends.discord.harness import kicker_of, text_of

FORMAT_1 = Path(__file__).parents[2] / "storage" / "formats" / "1.sql"
RELEASED_NO = "g:83292ff0dc8dee55:2:n"


async def test_a_game_of_format_1_carries_on_from_its_old_message(world, server, tmp_path):
    buttons = discord.ui.View().add_item(discord.ui.Button(label="No", custom_id=RELEASED_NO))
    buttons.stop()
    channel = world.env.bot.get_channel(server.channel.id)
    old = await channel.send(embed=discord.Embed(title="Is it a drink?"), view=buttons)
    dump = FORMAT_1.read_text("utf-8")
    for stored, real in {
        "discord-server:1": f"discord-server:{server.guild.id}",
        "discord-user:11": f"discord-user:{server.player.id}",
        "lobby": str(channel.id),
        '"501"': f'"{old.id}"',
    }.items():
        dump = dump.replace(stored, real)
    with closing(sqlite3.connect(tmp_path / "released.db")) as released:
        released.executescript(dump)
    await world.restart(tmp_path / "released.db")

    await server.player.click(server.channel.last_message, label="No")

    [shown] = server.channel.history()
    assert shown.id == old.id and not shown.embeds
    assert kicker_of(shown) == "menu · Question 3"
    assert "→ No" in text_of(shown)
