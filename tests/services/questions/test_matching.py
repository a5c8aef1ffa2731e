import tracemalloc
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import data
from bot.services.questions.matching import NEAREST, QuestionMatcher
from data import Question
from data.language import phrasings

seeded = settings(derandomize=True, deadline=None, max_examples=150)

MENU = [
    Question(str(number), text)
    for number, text in enumerate(
        [
            "Is your dish spicy?",
            "Is your dish served hot?",
            "Does your dish contain meat?",
            "Is your dish a soup or a stew?",
            "Is your dish bigger than a fist?",
            "Does it have red beans in it?",
            "Cuisine: Italian?",
            "Was it invented before 1900?",
            "Does it have more than 4 layers?",
            "Острое?",
            "Does it have black or green olives?",
            "Is it made from corn (maize)?",
            "Does it have bones?",
            "Sales: more than 2,500,000?",
            "Is it a real delicacy?",
            "Is it cheap?",
        ]
    )
]


@cache
def shipped(deck):
    return QuestionMatcher.of(data.load(deck).questions, phrasings(deck))


def understood(matcher, questions, text):
    """The id of the question meant, after a `!` if it is the opposite."""
    found = matcher.match(text)
    return None if found.column is None else "!" * found.negated + questions[found.column].id


def in_deck(deck, text):
    return understood(shipped(deck), data.load(deck).questions, text)


def ids(deck, columns):
    return [data.load(deck).questions[column].id for column in columns]


@pytest.mark.parametrize(
    ("deck", "text", "meant"),
    [
        ("pokemon", "gen 1?", "region-kanto"),
        ("pokemon", "firetype", "type-fire"),
        ("pokemon", "is it legnedary", "group-legendary"),
        ("pokemon", "monotype?", "!type-dual"),
        ("pokemon", "is it a galarian form", "is-galar"),
        ("pokemon", "does it have a galarian form", "form-galar"),
        ("pokemon", "みずタイプ？", "type-water"),
        ("characters", "is he a bad guy", "villain"),
        ("characters", "have they appeared in any movies", "film"),
        ("characters", "is he younger than 18", "!adult"),
        ("characters", "fictional?", "!real"),
        ("characters", "isn't he a pirate?", "pirate"),
        ("characters", "does she have kids", "parent"),
        ("characters", "is she a kid", "kid"),
        ("characters", "from shingeki no kyojin?", "titan"),
        ("animals", "got wings", "wings"),
        ("animals", "does it feed mainly on insects", "eats-bugs"),
        ("animals", "no legs?", "!legs"),
        ("animals", "smaller than a toaster", "!over-cat"),
        ("animals", "eats fish", "eats-fish"),
        ("animals", "飛べない？", "!flies"),
        ("things", "can u eat it", "food"),
        ("things", "do you eat with it", "dining"),
    ],
)
def test_questions_are_understood_as_people_type_them(deck, text, meant):
    assert in_deck(deck, text) == meant


@pytest.mark.parametrize(
    ("deck", "text", "offered"),
    [
        ("pokemon", "is it a legendary bird", "group-legendary"),
        ("pokemon", "is it strong against water", "weak-water"),
        ("characters", "does he have a dog", "dog"),
        ("characters", "is he an american actor", "usa"),
        ("characters", "is he a marvel villain", "marvel"),
        ("animals", "bigger than a horse?", "over-car"),
        ("animals", "does it eat birds", "bird"),
        ("things", "is it metal or wood", "wood"),
    ],
)
def test_a_question_that_is_only_like_the_decks_is_offered_and_not_answered(deck, text, offered):
    found = shipped(deck).match(text)

    assert found.column is None
    assert offered in ids(deck, found.nearest)


def test_a_title_that_is_also_a_word_needs_a_from():
    assert in_deck("characters", "is she from frozen") == "frozen"
    assert in_deck("characters", "is she frozen") is None


def test_a_real_word_is_not_taken_for_a_slip():
    assert in_deck("pokemon", "is it a moues") == "rodent"
    assert in_deck("pokemon", "is it a moose") is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("is the dish spicey", "0"),
        ("hot?", "1"),
        ("meaty", "2"),
        ("no meat?", "!2"),
        ("soup?", "3"),
        ("any green olives", "10"),
        ("black olives?", "10"),
        ("is it black", None),
        ("maize?", "11"),
        ("boneless?", "!12"),
        ("over 2.5 million", "13"),
        ("a delicacy?", "14"),
        ("is it pricey", "!15"),
        ("is it warm", "1"),
        ("is it an italian meal", "6"),
        ("smaller than an apple", "!4"),
        ("is it red", None),
        ("from italy?", "6"),
        ("invented after 1900", "!7"),
        ("invented before 1950", None),
        ("over four layers", "8"),
        ("fewer than 4 layers", None),
        ("острое", "9"),
    ],
)
def test_a_deck_with_no_phrasings_is_understood_by_the_lexicon(text, meant):
    assert understood(QuestionMatcher.of(MENU), MENU, text) == meant


def test_a_whole_question_comes_before_a_choice_in_another_or_a_related_word():
    texts = ["Is it a soup or a stew?", "Is it a soup?", "Is it hot?", "Is it warm?"]
    questions = [Question(str(number), text) for number, text in enumerate(texts)]
    matcher = QuestionMatcher.of(questions)

    assert [understood(matcher, questions, t) for t in ("soup", "stew", "warm")] == ["1", "0", "3"]


def test_a_kind_that_the_deck_asks_about_is_not_taken_to_name_the_item():
    questions = [Question("cold", "Is it cold?"), Question("drink", "Is it a drink?")]

    assert understood(QuestionMatcher.of(questions[:1]), questions, "a cold drink?") == "cold"
    assert understood(QuestionMatcher.of(questions), questions, "a cold drink?") is None


def test_two_questions_that_fit_equally_are_both_offered():
    questions = [Question("a", "Born: Paris?"), Question("b", "Died: Paris?")]

    found = QuestionMatcher.of(questions).match("paris?")

    assert (found.column, found.nearest) == (None, (0, 1))


@pytest.mark.parametrize("deck", data.names())
def test_every_question_is_understood_in_its_own_words(deck):
    questions = data.load(deck).questions
    texts = [(q.id, text) for q in questions for text in (q.text, *q.translations.values())]

    assert [(i, text) for i, text in texts if in_deck(deck, text) != i] == []


@pytest.mark.parametrize("deck", data.names())
def test_every_phrasing_leads_to_its_own_question(deck):
    written = phrasings(deck).questions.items()

    assert [(i, text) for i, texts in written for text in texts if in_deck(deck, text) != i] == []


def after_edits(deck):
    """With the first question hidden, wings reworded, and one added."""
    _, *kept = data.load(deck).questions
    questions = [Question(q.id, "Can it yodel?") if q.id == "wings" else q for q in kept]
    questions.append(Question("added", "Does it wear spectacles?"))
    return questions, {question.id: column for column, question in enumerate(questions)}


def test_edits_are_followed_and_leave_the_shared_matcher_alone():
    questions, columns = after_edits("animals")
    edited = shipped("animals").edited(questions, columns)
    texts = ["mammal?", "got wings", "yodels?", "has glasses", "got fur"]

    assert [understood(edited, questions, t) for t in texts] == [
        None,
        None,
        "wings",
        "added",
        "fur",
    ]
    assert [in_deck("animals", t) for t in texts] == ["mammal", "wings", None, None, "fur"]


def test_an_edit_does_not_copy_the_index():
    shared, edits = shipped("characters"), after_edits("characters")

    tracemalloc.start()
    edited = shared.edited(*edits)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert edited.match("can it yodel").column is not None
    assert size < 50_000


@pytest.mark.parametrize(
    ("deck", "text", "first"),
    [
        ("characters", "", "real"),
        ("characters", "is he a vill", "villain"),
        ("characters", "red ha", "red-hair"),
        ("animals", "does it hib", "hibernates"),
        ("animals", "got wings", "wings"),
        ("pokemon", "ほの", "type-fire"),
    ],
)
def test_half_typed_text_is_completed(deck, text, first):
    assert ids(deck, shipped(deck).complete(text, 5))[0] == first


PHRASINGS = [
    (question, text)
    for question, texts in phrasings("animals").questions.items()
    for text in texts
    if not question.startswith("spelling")
]
_any_text = st.text(max_size=300) | st.lists(
    st.sampled_from([text for _, text in PHRASINGS] + ["not", "²", "٣", "ない", "1.5", " "])
).map(" ".join)


@seeded
@given(_any_text, st.integers(0, 30))
def test_any_text_gives_distinct_columns_of_the_deck(text, limit):
    matcher, columns = shipped("animals"), range(len(data.load("animals").questions))

    found, completed = matcher.match(text), matcher.complete(text, limit)

    given_columns = [c for c in (found.column, *found.nearest) if c is not None]
    for listed in (given_columns, completed):
        assert len(set(listed).intersection(columns)) == len(listed)
    assert len(found.nearest) <= NEAREST
    assert len(completed) <= limit


@seeded
@given(st.sampled_from(PHRASINGS), st.sampled_from(["{}???", "ok so {} lol", "  {}！", "hmm, {}"]))
def test_case_punctuation_and_chatter_change_nothing(phrasing, frame):
    question, text = phrasing

    assert in_deck("animals", frame.format(text).upper()) == question


@seeded
@given(st.sampled_from(PHRASINGS), st.sampled_from(["on tuesdays", "in norway", "and a piano"]))
def test_words_that_a_question_does_not_account_for_stop_an_answer(phrasing, extra):
    assert in_deck("animals", f"{phrasing[1]} {extra}") is None


@seeded
@given(st.sampled_from(["wings", "fur", "claws", "horns", "scales"]), st.integers(0, 4))
def test_each_not_turns_a_question_round(part, nots):
    assert in_deck("animals", f"does it {'not ' * nots}have {part}") == "!" * (nots % 2) + part
