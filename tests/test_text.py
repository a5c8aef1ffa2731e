import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import limits
from bot.text import aliases, clean, image_link, item_name, question_text
from tests.files.helpers import refused


def test_clean_gives_one_composed_line_without_hidden_characters():
    assert clean(" Cafe\u0301\n\tau\u00a0 \u202elait\x00\u200b ") == "Café au lait"


@pytest.mark.parametrize(
    "text", ["👩\u200d🔧", "❤\ufe0f", "🏴\U000e0067\U000e0062\U000e007f", "می\u200cرود"]
)
def test_emoji_sequences_and_joiners_survive(text):
    assert item_name(text) == text


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("e\u0301\u200b \u2000\ud800")))
def test_cleaning_twice_changes_nothing(text):
    assert clean(clean(text)).encode() == clean(text).encode()


@pytest.mark.parametrize("text", ["", " \n", "\u200d", "\u3164", "\u2800 \ufe0f"])
def test_invisible_text_is_empty(text):
    assert refused(item_name, text) == "The name is empty."
    assert refused(question_text, text) == "The question is empty."


def test_lengths_are_limited_after_cleaning():
    assert item_name(" " * 500 + "x" * limits.NAME_LENGTH) == "x" * limits.NAME_LENGTH
    assert str(limits.NAME_LENGTH) in refused(item_name, "x" * (limits.NAME_LENGTH + 1))
    assert "has 999" in refused(question_text, "x" * 999)


def test_aliases_lose_blanks_and_repeats():
    assert aliases([" Bob ", "", "BOB", "Rob"]) == ("Bob", "Rob")
    assert "at most" in refused(aliases, map(str, range(limits.ALIASES_PER_ITEM + 1)))


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" ", None),
        ("<HTTPS://Example.com/A.png?s=1&t=2>", "https://example.com/A.png?s=1&t=2"),
        ("http://example.com:8080/é|100%", "http://example.com:8080/%C3%A9%7C100%25"),
    ],
)
def test_links_are_put_in_a_settled_form(typed, kept):
    assert image_link(typed) == kept
    assert image_link(kept or "") == kept


@pytest.mark.parametrize(
    "text",
    [
        "cat.png",
        "ftp://example.com/a",
        "https://",
        "https://example",
        "https://example.com/a b",
        "https://me:secret@example.com/a",
        "https://example.com/" + "é" * 200,
    ],
)
def test_doubtful_links_are_refused(text):
    assert "picture link" in refused(image_link, text)
