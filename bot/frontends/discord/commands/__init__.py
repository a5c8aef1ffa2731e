"""The slash commands. Each reads its options and hands them to a dialog."""

from bot.frontends.discord.commands import content, players, server

COMMANDS = (*players.COMMANDS, *content.COMMANDS, *server.COMMANDS)
