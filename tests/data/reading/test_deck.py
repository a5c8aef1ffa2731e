import pytest

from data import SourceError, Tag

LION = "Lion | 4 | Leo; Big cat | ライオン; Lionne | maned hunter | = | roars\n"


def series(heading, size, labels=""):
    members = (f"{heading[1:3]} {n} | 1 | | | | |\n" for n in range(size))
    return f"{heading} | | {labels}\n{''.join(members)}"


def test_a_line_makes_an_item(read):
    lion, owl = read(LION + "Élf owl's @owl | 1 | | | | Elf owl | | https://a.test/o.png").items
    assert (lion.id, lion.description, lion.article) == ("lion", "maned hunter", "Lion")
    assert lion.aliases == ("Leo", "Big cat", "ライオン", "Lionne")
    assert (lion.in_language("fr"), owl.in_language("ja")) == ("Lionne", "Élf owl's")
    assert (owl.id, owl.article, owl.image) == ("owl", "Elf owl", "https://a.test/o.png")


def test_a_question_is_translated_by_a_column(read):
    mammal, feline, *_ = read(LION).questions
    assert mammal.in_language("fr") == "Est-ce un mammifère ?"
    assert feline.in_language("fr") == "Is it a cat?"
    assert (mammal.traits, feline.is_grouping) == ({"en": "mammal"}, True)


def test_only_a_large_series_makes_a_question(read):
    roster = series("[oz] Oz | オズ", 5) + series("[up] Up |", 4) + series("{pets} Pets |", 5)
    deck = read(roster)
    *_, (column, oz) = ((n, q) for n, q in enumerate(deck.questions) if not deck.last_resort[n])
    assert (oz.id, oz.text, oz.traits) == ("oz", "Is it from Oz?", {"en": "from Oz"})
    assert oz.in_language("ja") == "『オズ』に登場しますか？"
    assert deck.truth[:, column].tolist() == [1] * 5 + [-1] * 9


def test_a_series_with_a_questions_id_answers_that_question(read):
    deck = read(LION + series("[feline] Cats |", 5))
    assert deck.questions[1].text == "Is it a cat?"
    assert (deck.truth[:, :2] == 1).all()
    assert all(item.tags[0] == Tag("series", "Cats") for item in deck.items)


def test_tags_go_from_narrow_to_broad(read):
    herd = "Gnu | 1 | | | | | herd:gnus\n{herd:gnus} Gnus | | |\n"
    deck = read(LION + series("{pets} Pets |", 2, "mammal") + herd)
    gnus, pets, mammals = deck.items[-1].tags
    assert [gnus.id, pets.id, mammals.id] == ["herd:Gnus", "field:Pets", "medium:Mammals"]
    assert (mammals.aliases, mammals.in_language("ja")) == (("beasts",), "哺乳類")
    assert deck.items[0].tags == (mammals,)


def test_harder_questions_expect_more_shrugs(read):
    easy, recall, trivia = read(LION).dont_know[:3]
    assert easy < recall < trivia


def test_facts_are_firmer_than_labels(read):
    deck = read(LION, {"questions/facts.csv": "id,text,ease\nflies,Can it fly?,easy\n"})
    support = dict(zip((q.id for q in deck.questions), deck.support, strict=True))
    assert support["flies"] > support["mammal"]


def test_only_spelling_is_a_last_resort(read):
    deck = read(LION)
    assert deck.last_resort.tolist() == ["English name" in q.text for q in deck.questions]


def test_every_fault_is_reported_with_its_place(read):
    questions = "id,text,ease,implies,rule\nred,Red?,easy\nbig,Big?,hard,huge,y=1\nx,A, b?,easy,,\n"
    roster = [
        "[oz] Oz | | | rors",
        "Lion | nan | | | | | ~herd:gnus",
        "Lion! | 1 | | | | |",
        "LION @leo | 1 | | | | |",
        "ライオン | 1 | | | | |",
        "[oz] Ozma | | |",
        "Owl | 1",
        "@yak | red",
    ]
    with pytest.raises(SourceError) as raised:
        read("\n".join(roster), {"questions/more.csv": questions, "questions/z.csv": "id\n"})
    assert [fault.removeprefix("zoo/") for fault in raised.value.faults] == [
        "questions/more.csv:2: the id 'red' is already used at zoo/questions/common.csv:5",
        "questions/more.csv:3: ease 'hard' is not one of easy, recall, opinion, trivia",
        "questions/more.csv:3: the rule 'y=1' is not like y<2000 or y>=2000",
        "questions/more.csv:4: too many cells; quote text that holds a comma",
        "questions/z.csv: the header lacks text, ease",
        "rosters/all.txt:2: popularity 'nan' is not a positive number",
        "rosters/all.txt:3: the id 'lion' is already used at zoo/rosters/all.txt:2",
        "rosters/all.txt:4: the name 'LION' is already used at zoo/rosters/all.txt:2",
        "rosters/all.txt:5: 'ライオン' needs a lower-case id, written as Name @id",
        "rosters/all.txt:6: 'oz' is the series Oz at zoo/rosters/all.txt:1",
        "rosters/all.txt:7: expected an item (7 or 8 fields), a heading (4) or an @id line (2)",
        "rosters/all.txt:8: no item has the id 'yak'",
        "rosters/all.txt:1: the label 'rors' names no question",
        "rosters/all.txt:2: the label '~herd:gnus' names no question",
        "questions/more.csv:3: implies 'huge', which is no question",
    ]


@pytest.mark.parametrize(
    ("others", "fault"),
    [
        ({"rosters/all.txt": "# Empty."}, "zoo/rosters: there are no items"),
        ({"questions/common.csv": "id,text,ease"}, "zoo/questions: there are no questions"),
        ({"questions/common.csv": "id,text,ease"}, "Mammals needs the question 'mammal'"),
    ],
)
def test_a_missing_piece_is_named(read, others, fault):
    with pytest.raises(SourceError, match=fault):
        read(LION, others)
