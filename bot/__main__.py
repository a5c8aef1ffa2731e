from bot.frontends.terminal.cli import hunch

hunch(prog_name="hunch")
