from bot.cli import hunch

hunch(prog_name="hunch")
