"""The slash commands. Each reads its options and hands them to a dialog."""

from bot.frontends.discord.commands import content, players, riddles, server

COMMANDS = (*players.COMMANDS, *riddles.COMMANDS, *content.COMMANDS, *server.COMMANDS)
