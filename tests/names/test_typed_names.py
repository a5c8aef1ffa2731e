"""Names as people type them, in a small deck where many are shared."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.names import NameIndex

ITEMS = [  # name and aliases, popularity, series
    (["Satoru Gojo", "Gojo", "五条", "五条悟"], 64, ["Jujutsu Kaisen", "JJK", "呪術廻戦"]),
    (["Wakana Gojo"], 4, ["My Dress-Up Darling"]),
    (["Sakura Haruno", "Sakura"], 16, ["Naruto"]),
    (["Sakura Kinomoto"], 8, ["Cardcaptor Sakura"]),
    (["Levi Ackerman", "Levi"], 32, ["Attack on Titan"]),
    (["Toon Link"], 4, ["The Legend of Zelda"]),
    (["Doctor Strange"], 16, []),
    (["Mario"], 64, []),
    (["Isaac Newton"], 8, []),
    (["King Henry VIII"], 8, []),
    (["Harbour Lights (1981)"], 3, []),
    (["Harbour Lights Part II (1984)"], 2, []),
    (["Harbour Lights Part III (1988)"], 1, []),
    (["Gengar", "94", "ゲンガー"], 8, []),
    (["Alolan Raichu"], 1, []),
    (["Nidoran♂"], 1, []),
    (["Panda"], 8, []),
    (["Red panda"], 8, []),
    (["Dog", "犬"], 8, []),
    (["My Melody"], 1, []),
    (["Hose"], 1, []),
    (["Horse race"], 1, []),
    (["Tanjiro Kamado", "竈門炭治郎"], 32, []),
]
NAMES = [spellings[0] for spellings, _, _ in ITEMS]
INDEX = NameIndex([i[0] for i in ITEMS], [i[1] for i in ITEMS], lambda item: ITEMS[item][2])
SURE = {
    "Satoru Gojo": "gojo|gojou satoru|Gojo, Satoru|gojo from jjk|gojo-sensei|呪術廻戦の五条",
    "Wakana Gojo": "gojo from my dress up darling",
    "Sakura Haruno": "sakura naruto|naruto's sakura",
    "Sakura Kinomoto": "Sakura (Cardcaptor)",
    "Levi Ackerman": "levi aot|it was levi lol",
    "Doctor Strange": "dr strange",
    "Isaac Newton": "sir isaac newton",
    "King Henry VIII": "henry 8|king henry the eighth|henry the 8th",
    "Harbour Lights (1981)": "harbour lights",
    "Harbour Lights Part II (1984)": "harbour lights 2|harbour lights pt two",
    "Gengar": "shiny gengar|#094|No. 94|gengaa|gengar 👻|<:gengar:123>|色違いのゲンガー",
    "Alolan Raichu": "raichu alola|A-Raichu",
    "Nidoran♂": "nidoran :male_sign:",
    "Panda": "panda|🐼|:panda_face:",
    "Dog": "my pet dog|🐕|🐶|うちの犬|犬ちゃん",
    "My Melody": "my melody|it is my melody",
}


@pytest.mark.parametrize(
    ("typed", "name"), [(typed, name) for name, each in SURE.items() for typed in each.split("|")]
)
def test_sure(typed, name):
    assert INDEX.find(typed).index == NAMES.index(name)
    assert NAMES.index(name) in INDEX.complete(typed, limit=2)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("sakura", "Sakura Haruno"),  # another is half as famous
        ("gojo from bleach", "Satoru Gojo"),
        ("naruto from sakura", "Sakura Haruno"),
        ("dr mario", "Mario"),
        ("toon zelda", "Toon Link"),
        ("house", "Hose"),
        ("race horse", "Horse race"),
        ("harbour lights 4", "Harbour Lights (1981)"),
        ("kamado tanjero", "Tanjiro Kamado"),
        ("炭治郎", "Tanjiro Kamado"),
    ],
)
def test_offered_first_but_never_taken(typed, first):
    found = INDEX.find(typed)
    assert found.index is None
    assert NAMES[found.suggestions[0]] == first


@pytest.mark.parametrize(
    ("typed", "first"), [("sakura cardc", "Sakura Kinomoto"), ("kamado ta", "Tanjiro Kamado")]
)
def test_completes_a_series_or_the_other_order(typed, first):
    assert NAMES[INDEX.complete(typed)[0]] == first


def test_a_slip_in_a_numeral_or_for_an_obscure_short_name_is_not_taken():
    crowd = [[f"Extra {number}"] for number in range(2_000)]
    assert NameIndex([["Louis XIV"]]).find("louis xvi").index is None
    assert NameIndex([["Lucia"], *crowd]).find("lucina").index == 0
    assert NameIndex([*crowd, ["Lucia"]]).find("lucina").index is None


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.sampled_from(["the", "from", "in", "dr", "の", "🐼", ":", "(", ")", "my", "2"])
        | st.text()
    )
)
def test_any_text_is_safe_to_look_up(words):
    text = " ".join(words)
    found = INDEX.find(text)
    assert found.index is None or not found.suggestions
    assert len(INDEX.complete(text, limit=3)) <= 3
