"""How likely a player is to think of each Pokémon, from a poll of favourites."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import mean, median

from data.build.pokemon.groups import member_of
from data.build.pokemon.pokeapi import Pokemon
from data.build.pokemon.rules import YES

# Smoothing of the votes, set so that the favourite is about twelve times as likely as the last.
_FAMILY_SHARE = 0.25
_FREE_VOTES = 5

_FORM_SHARE = 0.3  # of its species' weight
_RECENT_MEGA_SHARE = 0.15
_LEAST = 0.5


def popularity(everyone: Sequence[Pokemon], votes: Mapping[str, int]) -> dict[Pokemon, float]:
    """Weights relative to the least likely species. `votes` are by Pokédex number.

    Naming a favourite is far more lopsided than picking something to be guessed, so votes are
    shared within a family and then square-rooted. A species newer than the poll gets the median
    of those with the same role.
    """
    polled, peers = {}, defaultdict(list)
    for one in everyone:
        if one.number in votes:
            family = mean(votes[kin.number] for kin in one.family if kin.number in votes)
            shared = (1 - _FAMILY_SHARE) * votes[one.number] + _FAMILY_SHARE * family
            polled[one] = sqrt(1 + shared / _FREE_VOTES)
            peers[_role(one)].append(polled[one])

    def weight(pokemon: Pokemon) -> float:
        if not pokemon.form:
            return polled.get(pokemon) or median(peers[_role(pokemon)] or [1])
        recent = pokemon.is_transformed and pokemon.generation > 6
        share = _RECENT_MEGA_SHARE if recent else _FORM_SHARE
        return max(_LEAST, share * weight(pokemon.species))

    return {one: weight(one) for one in everyone}


def _role(species: Pokemon) -> tuple[bool, bool, bool]:
    starter = member_of("starter")(species) == YES
    return starter, species.legendary or species.mythical, bool(species.children)
