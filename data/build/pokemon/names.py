"""What a Pokémon is called: its name, its names in the deck's languages, and its aliases."""

from data.build.pokemon.pokeapi import Pokemon
from data.build.pokemon.rules import NICKNAMES

# PokeAPI's identifiers for the `languages` of the deck's deck.toml.
_LANGUAGES = ("ja", "ko", "fr", "de", "es", "it", "zh-hans", "zh-hant")
_SIGNS = {"♀": ("F", "female"), "♂": ("M", "male")}

# The words of a form's id that show in its name, in English and Japanese.
_BEFORE = {
    "alola": ("Alolan ", "アローラ"),
    "galar": ("Galarian ", "ガラル"),
    "hisui": ("Hisuian ", "ヒスイ"),
    "paldea": ("Paldean ", "パルデア"),
    "mega": ("Mega ", "メガ"),
    "primal": ("Primal ", "ゲンシ"),
}
_AFTER = {
    "x": (" X", "X"),
    "y": (" Y", "Y"),
    "z": (" Z", "Z"),
    "combat": (" (Combat Breed)", "（コンバット種）"),
    "blaze": (" (Blaze Breed)", "（ブレイズ種）"),
    "aqua": (" (Aqua Breed)", "（ウォーター種）"),
}


def names(pokemon: Pokemon) -> list[str]:
    """The English name, then its translations. A form has only a Japanese one."""
    if not pokemon.form:
        return [pokemon.names[language] for language in ("en", *_LANGUAGES)]
    words = pokemon.id.removeprefix(pokemon.species.id).split("-")
    after = next((_AFTER[word] for word in words if word in _AFTER), ("", ""))
    parts = zip(_BEFORE[pokemon.form], names(pokemon.species), after, strict=False)
    return ["".join(part) for part in parts]


def aliases(pokemon: Pokemon) -> list[str]:
    name, *translations = names(pokemon)
    nicknames = NICKNAMES.get(pokemon.id, [])
    if pokemon.form:
        # "Charizard X" is how most people put it.
        short = [name.removeprefix("Mega ")] if name[-2] == " " else []
        return [*nicknames, *short, pokemon.id.replace("-", " ").title()]
    spelt_out = [f"{name[:-1]} {word}" for word in _SIGNS.get(name[-1], ())]
    others = {*pokemon.names.values(), *spelt_out} - {name, *translations}
    return [*nicknames, *sorted(others), pokemon.number]
