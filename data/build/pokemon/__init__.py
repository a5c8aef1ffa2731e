"""Writes the Pokémon deck's items and facts from PokeAPI's tables."""
