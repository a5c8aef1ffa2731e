"""Questions on where a species comes from, its forms, its gender and the groups it belongs to."""

from collections.abc import Callable, Iterator

from data.build.pokemon_rules import SPLIT, YES, Fact, Rule, grade, listed
from data.build.pokemon_species import Species
from data.loader import GROUPING
from data.parts import Ease

_REGIONS = ("Kanto", "Johto", "Hoenn", "Sinnoh", "Unova", "Kalos", "Alola", "Galar", "Paldea")
# Each cut that is added repeats its neighbours, so that a debut would count many times over.
_ERA_ENDS = (3, 6)
_REGIONAL = {"alola": "an Alolan", "galar": "a Galarian", "hisui": "a Hisuian", "paldea": None}
_NEWER_MEGAS = 31  # the version group of Legends: Z-A, whose Megas fewer fans know
_GROUPS = listed("group")
_NEARLY = listed("nearly")

_GROUP_QUESTIONS = {
    "starter": ("Is it a starter Pokémon, or an evolution of one?", "starter", Ease.EASY),
    "fossil": ("Is it a fossil Pokémon, or an evolution of one?", "fossil", Ease.EASY),
    "pseudo": (
        "Is it in a pseudo-legendary line, like Dragonite's or Garchomp's?",
        "pseudo-legendary line",
        Ease.RECALL,
    ),
    "ultra-beast": ("Is it an Ultra Beast?", "Ultra Beast", Ease.EASY),
    "paradox": ("Is it a Paradox Pokémon?", "Paradox Pokémon", Ease.EASY),
    "future": ("Is it a Paradox Pokémon from the future?", "from the future", Ease.EASY),
    "eevee": ("Is it Eevee or one of its evolutions?", "Eevee family", Ease.EASY),
    "pikachu": (
        "Is it in Pikachu's family, or one of its look-alikes?",
        "Pikachu or look-alike",
        Ease.EASY,
    ),
    "trio": ("Is it one of a Legendary trio or quartet?", "Legendary trio or quartet", Ease.RECALL),
    "early": (
        "Is it in the line of a common bird, bug or rodent from an early route?",
        "early-route line",
        Ease.RECALL,
    ),
    "smash": ("Is it a playable fighter in Super Smash Bros.?", "Smash Bros. fighter", Ease.RECALL),
    "counterpart": (
        "Is it a look-alike of an older, unrelated Pokémon, like Wiglett?",
        "look-alike species",
        Ease.TRIVIA,
    ),
}
_WHOLE_FAMILIES = {"starter", "fossil", "pseudo", "eevee", "pikachu", "early", "counterpart"}


def group_facts() -> Iterator[Fact]:
    yield from _region_facts()
    yield from _form_facts()
    for name, (text, trait, ease) in _GROUP_QUESTIONS.items():
        yield Fact(f"group-{name}", text, trait, ease, member_of(name))
    text = "Is it a Legendary or Mythical Pokémon?"
    yield Fact("group-legendary", text, "Legendary or Mythical", Ease.EASY, _legendary)
    text = "Is it a Mythical Pokémon, like Mew or Celebi?"
    yield Fact(
        "group-mythical",
        text,
        "Mythical",
        Ease.RECALL,
        lambda s: grade(s.mythical, unlikely=s.legendary),
    )
    text = "Is it a baby Pokémon, like Pichu or Togepi?"
    yield Fact("group-baby", text, "baby Pokémon", Ease.RECALL, lambda s: grade(s.baby))
    yield from _gender_facts()


def member_of(group: str) -> Rule:
    def rule(species: Species) -> float:
        ids = {kin.id for kin in (species.family if group in _WHOLE_FAMILIES else [species])}
        return grade(ids & _GROUPS[group], unlikely=species.id in _NEARLY.get(group, ()))

    return rule


def _legendary(species: Species) -> float:
    if member_of("ultra-beast")(species) == YES:
        return SPLIT
    return grade(
        species.legendary or species.mythical,
        species.id in _GROUPS["seems-legendary"],
        member_of("paradox")(species) == YES or species.id in _NEARLY["legendary"],
    )


def _region_facts() -> Iterator[Fact]:
    for generation, region in enumerate(_REGIONS, start=1):
        yield _from_region(generation, region)
    text = "Did it first appear in Legends: Arceus, in Hisui?"
    yield Fact("region-hisui", text, "from Hisui", Ease.RECALL, member_of("hisui"))
    for generation in _ERA_ENDS:
        yield _up_to(generation)


def _from_region(generation: int, region: str) -> Fact:
    text = f"Was it introduced in Generation {generation} ({region})?"
    ease = Ease.EASY if generation == 1 else Ease.RECALL
    rule = _dated(lambda debut: debut == generation)
    return Fact(f"region-{region.lower()}", text, f"from {region}", ease, rule)


def _up_to(generation: int) -> Fact:
    text = f"Is it from the first {generation} generations (Kanto to {_REGIONS[generation - 1]})?"
    rule = _dated(lambda debut: debut <= generation)
    return Fact(f"region-first-{generation}", text, GROUPING, Ease.RECALL, rule)


def _dated(holds: Callable[[int], bool]) -> Rule:
    """Less sure for a late addition to an old family, which some date by its oldest member."""

    def rule(species: Species) -> float:
        own = holds(species.generation)
        oldest = holds(min(kin.generation for kin in species.family))
        elsewhere = species.id in _GROUPS["hisui"] | _GROUPS["no-region"]
        if elsewhere and own and not holds(species.generation - 1):
            return grade(False, probably=True)
        return grade(own, unlikely=oldest)

    return rule


def _form_facts() -> Iterator[Fact]:
    yield Fact("form-mega", "Can it Mega Evolve?", "can Mega Evolve", Ease.RECALL, _mega)
    text = "Does it have a Gigantamax form?"
    yield Fact("form-gigantamax", text, "can Gigantamax", Ease.TRIVIA, _has_form("gmax"))
    text = "Does it have a regional form, such as an Alolan or Galarian one?"
    yield Fact("form-regional", text, GROUPING, Ease.RECALL, _has_form(*_REGIONAL))
    for region, words in _REGIONAL.items():
        if words:
            text, trait = f"Does it have {words} form?", f"has {words} form"
            yield Fact(f"form-{region}", text, trait, Ease.RECALL, _has_form(region))
    text = "Does it have several forms, not counting Mega, Gigantamax or regional ones?"
    yield Fact("form-several", text, "several forms", Ease.RECALL, _several_forms)


def _mega(species: Species) -> float:
    megas = [form for form in species.forms if form["is_mega"] == "1"]
    debuts = [int(form["introduced_in_version_group_id"]) for form in megas]
    if debuts and min(debuts) >= _NEWER_MEGAS:
        return SPLIT
    return grade(megas)


def _has_form(*kinds: str) -> Rule:
    def rule(species: Species) -> float:
        names = [form["form_identifier"].split("-") for form in species.forms]
        return grade(any(set(kinds) & set(words) and "cap" not in words for words in names))

    return rule


def _several_forms(species: Species) -> float:
    others = {"mega", "gmax", "totem", *_REGIONAL}
    forms = [f for f in species.forms if others.isdisjoint(f["form_identifier"].split("-"))]
    return grade(len(forms) > 1 and species.id not in _NEARLY["forms"], unlikely=len(forms) > 1)


def _gender_facts() -> Iterator[Fact]:
    yield Fact(
        "gender-none",
        "Is it genderless?",
        "genderless",
        Ease.TRIVIA,
        lambda s: grade(s.female_eighths < 0),
    )
    yield Fact(
        "gender-female",
        "Is it always female?",
        "always female",
        Ease.RECALL,
        lambda s: grade(s.female_eighths == 8, unlikely=s.female_eighths in {6, 7}),
    )
    yield Fact(
        "gender-male",
        "Is it always male?",
        "always male",
        Ease.RECALL,
        lambda s: grade(s.female_eighths == 0),
    )
    text = "Do its males and females look clearly different?"
    yield Fact(
        "gender-looks", text, "males and females differ", Ease.RECALL, member_of("dimorphic")
    )
