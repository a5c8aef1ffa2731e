"""When two texts count as the same. Stored ids are made from `fold`, so it must never change."""

import re
import unicodedata

_SAME_LETTER: dict[int, int | str] = {
    **{hiragana: hiragana + 0x60 for hiragana in range(ord("ぁ"), ord("ゖ") + 1)},
    **str.maketrans("øłđıς−", "oldiσ-"),
    **str.maketrans({"æ": "ae", "œ": "oe", "♀": " f ", "♂": " m "}),
}
_DECORATION = re.compile("[™®©´\u00ad\u200b-\u200d\ufe0e\ufe0f]")
# Marks on other scripts, such as the voicing in ガ or the breve in й, make a different letter.
_ACCENT = re.compile("(?<=[a-zæøα-ωе])[\u0300-\u036f]+")
_APOSTROPHE = re.compile("['’‘`]")
# The first group is punctuation that carries meaning: 1.5, 1/2, -5, C#.
_NOT_LETTER = re.compile(r"((?<=\d)[.,/:](?=\d)|(?<!\S)-(?=\d)|(?<=\w)#(?!\w))|[^\w ]|_")


def fold(text: str) -> str:
    """The key under which two names or questions count as the same; empty only for blank text.

    Ignores case, accents, width, spacing, punctuation and hiragana against katakana.
    Keeps symbols, emoji and voicing marks, so C, C++ and C# differ, as do 1.5 and 15.
    """
    return key_of(phrase_of(text))


def phrase_of(text: str) -> str:
    """Folded text that still has one space between its words."""
    plain = text.casefold()
    if not plain.isascii():
        plain = unicodedata.normalize("NFKD", _DECORATION.sub("", plain)).casefold()
        plain = unicodedata.normalize("NFC", _ACCENT.sub("", plain)).translate(_SAME_LETTER)
    words = _NOT_LETTER.sub(_keep_meaningful, _APOSTROPHE.sub("", plain).replace("&", " and "))
    return " ".join(words.split() or plain.split() or text.split())


def _keep_meaningful(match: re.Match[str]) -> str:
    return match[0] if match[1] or unicodedata.category(match[0])[0] in "MS" else " "


def key_of(phrase: str) -> str:
    return phrase.replace(" ", "")
