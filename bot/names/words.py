"""One form for each way to write a word: II and 2, Dr and Doctor, Gojou and Gojo."""

import re
from functools import lru_cache

import jaconv
import roman

_ABBREVIATIONS = {
    "doctor": "dr doc",
    "mister": "mr",
    "missus": "mrs",
    "miss": "ms",
    "captain": "cap capt cpt capn",
    "professor": "prof",
    "saint": "st",
    "president": "pres",
    "general": "gen",
    "lieutenant": "lt",
    "sergeant": "sgt",
    "colonel": "col",
    "junior": "jr",
    "senior": "sr",
    "mount": "mt",
    "little": "lil",
    "brothers": "bros",
    "versus": "vs",
    "part": "pt",
    "volume": "vol",
    "gigantamax": "gmax",
    "alolan": "alola",
    "galarian": "galar",
    "hisuian": "hisui",
    "paldean": "paldea",
}
_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SAME_WORD = {
    **{short: word for word, shorts in _ABBREVIATIONS.items() for short in shorts.split()},
    **{word: str(n) for words in (_COUNTS, _PLACES) for n, word in enumerate(words.split(), 1)},
    **{roman.toRoman(n).lower(): str(n) for n in range(1, 40)},
}
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)$")
_MINOR = frozenset(
    {"the", "a", "an", "of", "and", "part", "episode", "chapter", "volume", "form", "forme"}
)
TITLES = frozenset(
    {"doctor", "mister", "missus", "miss", "captain", "professor", "saint", "president", "general"}
    | {"lieutenant", "sergeant", "colonel", "king", "queen", "prince", "princess", "emperor"}
    | {"empress", "pope", "sir", "dame", "lord", "lady", "count", "master", "agent", "uncle"}
)

# The look-ahead spares English words such as house and moose, which are not hose and mose.
_ROMAJI = re.compile(r"(?!.o[ou].e$)(?:(?:[kstp]?(?:[kgsztdnhbpmrfjwy]y?|sh|ch|ts))?[aiueo]|n|h)++")
_LONG_VOWEL = re.compile(r"(?<=o)(?:[ou]|h(?![aiueoy]))|(?<=u)u|(?<=a)a|(?<=i)i")
_LONG_KANA = re.compile(
    "[ーッ ]|(?<=[ウクグスズツヌフブプムユュルオコゴソゾトドノホボポモヨョロ])ウ|(?<=オ)オ"
)
_KATAKANA = re.compile("[ァ-ヶー ]+")


def words_of(phrase: str) -> list[str]:
    """The words of a folded phrase that tell names apart."""
    words = [_standard(word) for word in phrase.split()]
    return [word for word in words if word not in _MINOR] or words


def sound_of(phrase: str) -> str:
    """Katakana without its long sounds, which ミュウツー and myuutsuu share; or else empty."""
    if all(map(_ROMAJI.fullmatch, phrase.split())):
        phrase = jaconv.alphabet2kata(_LONG_VOWEL.sub("", phrase))
    return kana_sound(phrase)


def kana_sound(phrase: str) -> str:
    return _LONG_KANA.sub("", phrase) if _KATAKANA.fullmatch(phrase) else ""


@lru_cache(maxsize=2**12)
def _standard(word: str) -> str:
    if word in _SAME_WORD:
        return _SAME_WORD[word]
    if word[0].isdigit():
        return _ORDINAL.sub("", word)
    is_long = len(word) > 3 and _LONG_VOWEL.search(word) and _ROMAJI.fullmatch(word)
    return _LONG_VOWEL.sub("", word) if is_long else word
