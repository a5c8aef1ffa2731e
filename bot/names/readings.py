"""What typed text may stand for, once its emoji are read and its filler is gone."""

import re
import unicodedata
from collections.abc import Iterator

from bot.names.folding import phrase_of
from bot.names.titles import natural, without_article

_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")),
    *(("mice", "mouse"), ("eese", "oose"), ("eeth", "ooth"), ("feet", "foot")),
    *((" female", " f"), (" male", " m"), ("メス", " f"), ("オス", " m")),
)
# These match folded text, in which there are no apostrophes and all kana are katakana.
_LEADING_FILLER = re.compile(
    r"^(?:(?:the|an?|my|our|your|his|her|their|some|this|that|its|it|is|was|just|maybe|um+|uh+|i"
    r"|im|am|thinking of|thinking about|thought of|meant|favou?rite|pet|shiny|pokemon|character) "
    r"|(?:ウチ|私|僕|俺|ワタシ|ボク)ノ ?|色違イノ? ?)"
)
_TRAILING_FILLER = re.compile(
    r"(?: (?:lol|lmao|haha|please|pls|obviously|of course|i think|shiny|pokemon|san|kun|chan|sama"
    r"|senpai|sensei)| ?(?:サン|クン|チャン|サマ|君|様|先生|先輩|デス|デシタ|ダヨ))$"
)
_NUMBER = re.compile(r"(?:(?:no|nr|number|dex|pokedex) ?)?0*(\d+)番?")
_FORMS = {"a": "alolan", "g": "galarian", "h": "hisuian", "m": "mega", "p": "paldean"}
_FORM = re.compile("([aghmpAGHMP])-(.+)")  # as players write "A-Ninetales"
_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_EMOJI_PART = re.compile(r"[ _](?:face|head)$|\d$")  # 🐱 is "cat face" and 🐈 is "cat2"


def readings(text: str) -> Iterator[str]:
    """Folded phrases, the most literal first."""
    if (form := _FORM.fullmatch(text.strip())) is not None:
        yield f"{_FORMS[form[1].lower()]} {phrase_of(form[2])}"
    yield from _trimmed(phrase_of(natural(text)))
    if _may_have_emoji(text):
        for said in _emoji_read(text):
            yield from _trimmed(phrase_of(said))


def gist(text: str) -> str:
    """The one phrase to search for when no reading is a name."""
    said = _emoji_read(text) if _may_have_emoji(text) else [natural(text)]
    phrase = next(filter(None, map(phrase_of, said)), "")
    return without_article([*_without_filler(phrase)][-1])


def _trimmed(phrase: str) -> Iterator[str]:
    for rest in filter(None, _without_filler(phrase)):
        yield rest
        yield from (rest.removesuffix(end) + stem for end, stem in _ENDINGS if rest.endswith(end))
        if number := _NUMBER.fullmatch(rest):
            yield number[1]


def _without_filler(phrase: str) -> Iterator[str]:
    """A word at a time, so that "my My Little Pony" stops at the name."""
    yield phrase
    for filler in (_TRAILING_FILLER, _LEADING_FILLER):
        while (rest := filler.sub("", phrase)) and rest != phrase:
            yield (phrase := rest)


def _may_have_emoji(text: str) -> bool:
    return text.count(":") > 1 or any(unicodedata.category(letter) == "So" for letter in text)


def _emoji_read(text: str) -> list[str]:
    """Beside words an emoji is a symbol or a decoration. Alone, it stands for its names."""
    import emoji  # slow to import, and seldom needed

    drawn = emoji.emojize(_CUSTOM_EMOJI.sub(r" \1 ", text), language="alias")
    words = emoji.replace_emoji(drawn, lambda found, _: found if found[0] in "♀♂" else " ")
    if words.strip():
        return [words]
    entries = [emoji.EMOJI_DATA[found] for found in emoji.distinct_emoji_list(drawn)]
    if len(entries) != 1:
        return [emoji.demojize(drawn)]
    names = [name.strip(":") for name in (entries[0]["en"], *entries[0].get("alias", ()))]
    return [_EMOJI_PART.sub("", name) for name in names]
