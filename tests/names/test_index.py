import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.names import Lookup, NameIndex, fold

ENTRIES = [
    ["Charizard", "リザードン", "Dracaufeu", "리자몽"],
    ["Charmeleon", "リザード"],
    ["Charmander", "Salamèche"],
    ["Mr. Mime", "M. Mime"],
    ["Nidoran♀", "ニドラン♀"],
    ["Nidoran♂", "ニドラン♂"],
    ["Flabébé"],
    ["Farfetch’d"],
    ["Giraffe"],
    ["Wolf"],
    ["Mouse"],
    ["Puma", "Panther"],
    ["Panther"],
    ["Bat (animal)", "Bat"],
    ["Bat (sport)"],
    ["Mario"],
    ["Super Mario"],
    ["Australia"],
    ["Ireland"],
    ["The Graduate (1967)"],
    ["King Kong (1933)"],
    ["King Kong (2005)"],
    ["Rocky II (1979)"],
    ["Toy Story 2 (1999)"],
    ["City of Lost Children, The (Cité des enfants perdus, La) (1995)"],
    ["🦊"],
]
NAMES = [entry[0] for entry in ENTRIES]
CITY = NAMES[-2]
INDEX = NameIndex(ENTRIES, popularity=range(len(ENTRIES)))


def named(indices):
    return [NAMES[index] for index in indices]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Flabébé", "FLABEBE"),
        ("Mr. Mime", " mrmime "),
        ("Ｐｏｒｙｇｏｎ２", "porygon 2"),
        ("りざーどん", "ﾘｻﾞｰﾄﾞﾝ"),
        ("Nidoran♀️", "nidoran-f"),
        ("Is it red?", "is it  red"),
        ("Straße", "strasse"),
        ("Tom & Jerry™", "tom and jerry"),
    ],
)
def test_fold_joins_spellings_of_one_name(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(
    "texts",
    [
        ("C", "C++", "C#"),
        ("ハン", "バン", "パン"),
        ("Nidoran♀", "Nidoran♂", "Nidoran"),
        ("Over 1.5 m?", "Over 15 m?"),
        ("Below -5?", "Below 5?"),
        ("🦊", "🐺", "???", "!!!", ""),
        ("कल", "काल"),
    ],
)
def test_fold_keeps_different_names_apart(texts):
    assert len({fold(text) for text in texts}) == len(texts)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("mr mime", "Mr. Mime"),
        ("nidoran f", "Nidoran♀"),
        ("nidoran female", "Nidoran♀"),
        ("Nidoran (male)", "Nidoran♂"),
        ("にどらんおす", "Nidoran♂"),
        ("flabebe", "Flabébé"),
        ("farfetchd", "Farfetch’d"),
        ("リザードン", "Charizard"),
        ("りざーどん", "Charizard"),
        ("リザード", "Charmeleon"),
        ("charzard", "Charizard"),
        ("chairzard", "Charizard"),
        ("a giraffe", "Giraffe"),
        ("giraffes", "Giraffe"),
        ("wolves", "Wolf"),
        ("panther", "Panther"),
        ("The Graduate", "The Graduate (1967)"),
        ("graduate", "The Graduate (1967)"),
        ("the gradute", "The Graduate (1967)"),
        ("Graduate, The (1967)", "The Graduate (1967)"),
        ("king kong 2005", "King Kong (2005)"),
        ("the city of lost children", CITY),
        ("La cité des enfants perdus", CITY),
        ("🦊", "🦊"),
    ],
)
def test_find_is_sure(text, name):
    assert INDEX.find(text) == Lookup(NAMES.index(name))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("nidoran", ["Nidoran♂", "Nidoran♀"]),
        ("bat", ["Bat (sport)", "Bat (animal)"]),
        ("King Kong", ["King Kong (2005)", "King Kong (1933)"]),
        ("king kogn", ["King Kong (2005)", "King Kong (1933)"]),
        ("Wario", ["Mario"]),
        ("Super Wario", ["Super Mario"]),
        ("moose", ["Mouse"]),
        ("Austria", ["Australia"]),
        ("Iceland", ["Ireland"]),
        ("Rocky III", ["Rocky II (1979)"]),
        ("Toy Story 3", ["Toy Story 2 (1999)"]),
        ("The Graduate (2020)", ["The Graduate (1967)"]),
        ("shiny mega charizard", ["Charizard"]),
        ("xqzvkw", []),
        ("  ", []),
    ],
)
def test_find_only_suggests_when_unsure(text, names):
    lookup = INDEX.find(text)
    assert lookup.index is None
    assert named(lookup.suggestions) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", ["🦊", CITY, "Toy Story 2 (1999)"]),
        ("cha", ["Charmander", "Charmeleon", "Charizard"]),
        ("mario", ["Mario", "Super Mario"]),
        ("grad", ["The Graduate (1967)"]),
        ("lost chi", [CITY]),
        ("りざーど", ["Charmeleon", "Charizard"]),
        ("gria", ["Giraffe"]),
        ("jiraffe", ["Giraffe"]),
        ("xqzvkw", []),
    ],
)
def test_complete(text, names):
    assert named(INDEX.complete(text, limit=3))[: len(names) or None] == names


def test_an_empty_index_finds_nothing():
    assert NameIndex([]).find("cat") == Lookup(None)
    assert NameIndex([]).complete("cat") == []


def test_popularity_must_fit_the_entries():
    with pytest.raises(ValueError, match="each of 1 entries"):
        NameIndex([["Cat"]], [1, 2])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text(min_size=1).filter(str.strip), min_size=1, max_size=5, unique_by=fold))
def test_every_name_finds_itself(names):
    index = NameIndex([[name] for name in names])
    for item, name in enumerate(names):
        assert fold(name)
        assert index.find(name) == Lookup(item)
        assert index.complete(name)[0] == item
