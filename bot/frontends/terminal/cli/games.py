"""The verbs for playing."""

from functools import partial

import click

from bot.frontends.terminal.cli.running import in_terminal


@click.command()
@click.option("--deck", help="The deck to play; see `hunch deck list`.")
@click.option("--generations", help="Only these Pokémon generations, such as 1-3.")
@click.option("--tags", help="Only items with these tags, such as anime or Naruto, with commas.")
def play(deck: str | None, generations: str | None, tags: str | None) -> None:
    """Think of something, and Hunch guesses it."""
    from bot.frontends.terminal.play import play

    in_terminal(lambda services, chat: play(services, chat, deck, generations, tags))


@click.command()
@click.option("--deck", help="The deck that the secret comes from; see `hunch deck list`.")
@click.option("--tags", help="Only items with these tags, such as anime or Naruto, with commas.")
def riddle(deck: str | None, tags: str | None) -> None:
    """Hunch thinks of something, and you have 20 questions."""
    from bot.frontends.terminal.riddle import play_riddle

    in_terminal(lambda services, chat: play_riddle(services, chat, deck, tags))


@click.command()
def daily() -> None:
    """Play today's riddle."""
    from bot.frontends.terminal.riddle import play_daily

    in_terminal(play_daily)


@click.command()
@click.argument("names", nargs=-1, required=True)
@click.option("--deck", help="The deck to search; by default, the one that knows the names.")
@click.option("--tags", help="Only matches with these tags, such as games, with commas.")
@click.option("--other-series", is_flag=True, help="Leave out the series or families of NAMES.")
@click.option("--top", type=click.IntRange(min=1), default=10, help="How many matches to list.")
@click.option("--json", "as_json", is_flag=True, help="Print a list of names and scores.")
def similar(
    names: tuple[str, ...],
    deck: str | None,
    tags: str | None,
    other_series: bool,
    top: int,
    as_json: bool,
) -> None:
    """List the things most like NAMES, which are items or series."""
    from bot.frontends.terminal.similar import find_similar

    in_terminal(
        partial(
            find_similar,
            names=names,
            deck=deck,
            tags=tags,
            other_series=other_series,
            count=top,
            as_json=as_json,
        )
    )


@click.command()
@click.argument("item")
@click.argument("question", nargs=-1, required=True)
@click.option("--deck", required=True, help="The deck that has the item; see `hunch deck list`.")
@click.option("--json", "as_json", is_flag=True, help="Print the question and its answer, -1 to 1.")
def ask(item: str, question: tuple[str, ...], deck: str, as_json: bool) -> None:
    """Answer one yes-or-no QUESTION, in your own words, about an ITEM."""
    from bot.frontends.terminal.ask import ask

    in_terminal(lambda services, chat: ask(services, chat, deck, item, " ".join(question), as_json))


COMMANDS = (play, riddle, daily, ask, similar)
