"""`hunch deck` and its verbs."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.frontends.terminal.cli.running import in_terminal
from bot.model.actor import server_space

if TYPE_CHECKING:
    from bot.frontends.terminal.chat import TerminalChat
    from bot.services import Services

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
# Spelled out, so that --help need not load NumPy.
_KINDS = (
    *("name", "answers", "category", "list", "count", "measure", "date", "aliases", "picture"),
    *("popularity", "description", "skip", "auto"),
)

Pairs = tuple[tuple[str, str], ...]


def _space(context: click.Context, option: click.Parameter, server: str | None) -> str | None:
    if server is None:
        return None
    if not re.fullmatch(r"\d{15,20}|[TE][A-Z0-9]+", server):
        raise click.BadParameter("give a Discord server's id, or a Slack workspace's (T…).")
    return server_space("discord" if server.isdigit() else "slack", server)


def _kinds(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> Pairs:
    pairs = tuple((v.rpartition("=")[0], v.rpartition("=")[2].strip().lower()) for v in values)
    if not all(heading and kind in _KINDS for heading, kind in pairs):
        raise click.BadParameter(f"give HEADING=KIND, where KIND is one of: {', '.join(_KINDS)}.")
    return pairs


def _wordings(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> Pairs:
    if not all("=" in value for value in values):
        raise click.BadParameter('give HEADING=TEXT, such as "Home=Is it from {}?".')
    return tuple((value.partition("=")[0], value.partition("=")[2]) for value in values)


_server = click.option(
    "--server",
    metavar="ID",
    callback=_space,
    help="Act on this Discord server's or Slack workspace's decks instead of your own.",
)
_yes = click.option("--yes", "-y", is_flag=True, help="Do not ask before removing anything.")


@click.group()
def deck() -> None:
    """Import, export, check and share decks."""


@deck.command("list")
@_server
def list_decks(server: str | None) -> None:
    """List the decks."""
    from bot.dialogs.decks import ownership

    in_terminal(ownership.list_all.run, server)


@deck.command()
@click.argument("name")
@click.argument("items", nargs=-1)
@_server
def create(name: str, items: tuple[str, ...], server: str | None) -> None:
    """Start a deck from the names of its ITEMS."""
    from bot.dialogs.decks import ownership

    in_terminal(lambda services, chat: ownership.create.run(services, chat, name, items), server)


@deck.command("import")
@click.argument("name")
@click.argument("file", type=_FILE)
@click.option(
    "--scale",
    type=click.Choice(["0-1", "signed", "1-5"]),
    help="What the file's numbers mean, if that cannot be judged from them.",
)
@click.option(
    "--column",
    "kinds",
    multiple=True,
    metavar="HEADING=KIND",
    callback=_kinds,
    help=f"Read a column as one of: {', '.join(_KINDS)}.",
)
@click.option(
    "--reword",
    "wordings",
    multiple=True,
    metavar="HEADING=TEXT",
    callback=_wordings,
    help='Word all of a column\'s questions, with {} for the value: "Home=Is it from {}?"',
)
@click.option("--swap/--no-swap", default=None, help="Whether the items are in columns.")
@_yes
@_server
def import_sheet(
    name: str,
    file: Path,
    scale: str | None,
    kinds: Pairs,
    wordings: Pairs,
    swap: bool | None,
    yes: bool,
    server: str | None,
) -> None:
    """Create or update a deck from any table: a CSV, TSV or xlsx FILE.

    The next import of this deck remembers --column, --reword, --swap and --scale.
    """
    from bot.files import ColumnKind, Scale
    from bot.frontends.terminal.decks import import_sheet
    from bot.services.transfer.choices import Changes

    chosen = tuple((head, None if kind == "auto" else ColumnKind(kind)) for head, kind in kinds)
    changes = Changes(chosen, wordings, swap, Scale(scale) if scale else None)
    in_terminal(lambda s, chat: import_sheet(s, chat, name, file, changes, yes), server)


@deck.command("import-ratings")
@click.argument("name")
@click.argument("ratings", type=_FILE)
@click.argument("titles", type=_FILE)
@click.option(
    "--min-rating", default=3.0, show_default=True, help="The least that counts as a like."
)
@_yes
@_server
def import_ratings(
    name: str, ratings: Path, titles: Path, min_rating: float, yes: bool, server: str | None
) -> None:
    """Make a deck for `similar` from who rated what, such as MovieLens."""
    from bot.frontends.terminal.decks import import_ratings

    paths = ratings, titles
    in_terminal(lambda s, chat: import_ratings(s, chat, name, paths, min_rating, yes), server)


@deck.command()
@click.argument("name")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_server
def export(name: str, file: Path, server: str | None) -> None:
    """Write a deck to FILE, in the format that its ending names: .csv, .tsv or .xlsx."""
    from bot.dialogs.transfer.exporting import export

    if file.exists() and sys.stdin.isatty():
        click.confirm(f"Overwrite {click.format_filename(file)}?", abort=True)
    ending = file.suffix.removeprefix(".").lower()
    in_terminal(
        lambda s, chat: export.run(s, chat, name, ending, may_zip=False), server, save_as=file
    )


@deck.command()
@click.argument("name")
@_server
def check(name: str, server: str | None) -> None:
    """Find look-alike items and thin questions, and simulate games."""
    from bot.dialogs.decks import checkup

    in_terminal(lambda services, chat: checkup.check.run(services, chat, name), server)


@deck.command()
@click.argument("name")
@click.option("--off", is_flag=True, help="Make it private again.")
def share(name: str, off: bool) -> None:
    """Offer one of your decks to every server."""
    from bot.frontends.terminal.decks import share

    in_terminal(lambda services, chat: share(services, chat, name, not off))


@deck.command()
@click.argument("name")
@_yes
@_server
def delete(name: str, yes: bool, server: str | None) -> None:
    """Delete a deck and all that it has learned."""
    from bot.dialogs.decks import ownership
    from bot.frontends.terminal.decks import confirm
    from bot.services.editing.ownership import ANY_VERSION

    async def job(services: "Services", chat: "TerminalChat") -> None:
        await ownership.delete.run(services, chat, name, ANY_VERSION if yes else None)
        await confirm(services, chat)

    in_terminal(job, server)


@deck.command()
@click.argument("name")
@click.argument("new_name")
@_server
def rename(name: str, new_name: str, server: str | None) -> None:
    """Give a deck another name."""
    from bot.dialogs.decks import ownership

    in_terminal(lambda services, chat: ownership.rename.run(services, chat, name, new_name), server)
