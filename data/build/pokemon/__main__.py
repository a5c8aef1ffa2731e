"""The command that rebuilds the Pokémon deck's roster."""

from pathlib import Path

import click

from data.build.pokemon.bodies import body_rules
from data.build.pokemon.evolution import evolution_rules
from data.build.pokemon.forms import form_rules
from data.build.pokemon.groups import group_rules
from data.build.pokemon.pokeapi import PokeApi, read_csv
from data.build.pokemon.popularity import popularity
from data.build.pokemon.roster import roster_lines
from data.build.pokemon.rules import SKIPPED_FORMS, all_listed
from data.build.pokemon.typings import type_rules

_DECK = Path(__file__).parents[2] / "decks" / "pokemon"
_NOTICE = "# Written by `python -m data.build.pokemon`: change its rules, not this file."


@click.command()
@click.argument("pokeapi_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("votes_csv", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--deck",
    type=click.Path(file_okay=False, path_type=Path),
    default=_DECK,
    help="The deck folder to write to, if not the shipped one.",
)
def build(pokeapi_dir: Path, votes_csv: Path, deck: Path) -> None:
    """Rebuild the Pokémon deck's items and facts.

    POKEAPI_DIR is PokeAPI's data/v2/csv folder. VOTES_CSV has columns species_id and votes.
    """
    try:
        api = PokeApi(pokeapi_dir)
        species, chart = api.species(), api.type_chart()
        forms = api.forms(species, SKIPPED_FORMS)
        votes = {row["species_id"]: int(row["votes"] or 0) for row in read_csv(votes_csv)}
    except FileNotFoundError as error:
        raise click.FileError(error.filename, "it does not exist") from error
    except KeyError as error:
        raise click.ClickException(f"The tables lack the column or id {error}.") from error
    everyone = [*species, *forms]
    if unknown := set(all_listed()) - {one.id for one in everyone}:
        raise click.ClickException(f"Unknown in lists.toml: {', '.join(sorted(unknown))}")

    rules = type_rules(chart) | body_rules() | evolution_rules() | group_rules() | form_rules()
    lines = [_NOTICE, *roster_lines(popularity(everyone, votes), rules)]
    (deck / "rosters").mkdir(parents=True, exist_ok=True)
    (deck / "rosters" / "pokeapi.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    click.echo(f"Wrote {len(rules)} facts on {len(species)} species and {len(forms)} forms.")


if __name__ == "__main__":
    build()
