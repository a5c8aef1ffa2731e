"""The yardstick of the load trial: a plain discord.py bot that does nothing but reply.

A click edits the message to a fixed embed with a game's buttons. A command posts the same, and
autocomplete gets fixed choices.
"""

import os
import sys

import discord
from discord import ui

from tests.fakes.discord_launcher import confine

ROWS = [["Yes", "Probably", "Don't know", "Probably not", "No"], ["Back", "Guess now", "Quit"]]
EMBED = discord.Embed(
    title="Does it evolve from another Pokémon?",
    description="**Confidence** ▰▰▱▱▱▱▱▱▱▱▱▱ 17%\n**Answering** <@1000000000008388608>",
    colour=0x7C5CFF,
).set_author(name="Pokémon · Question 7")
CHOICES = [discord.app_commands.Choice(name=f"Thing {n}", value=f"Thing {n}") for n in range(10)]


class Baseline(discord.Client):
    async def setup_hook(self):
        self.view = ui.View(timeout=None)
        for row, labels in enumerate(ROWS):
            for label in labels:
                self.view.add_item(ui.Button(label=label, custom_id=label, row=row))
        self.view.stop()

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.edit_message(embed=EMBED, view=self.view)
        elif interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete(CHOICES)
        else:
            await interaction.response.send_message(embed=EMBED, view=self.view)


if __name__ == "__main__":
    confine(int(sys.argv[1]))
    client = Baseline(intents=discord.Intents(guilds=True), max_messages=None)
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
