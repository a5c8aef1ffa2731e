"""The shorter ways to say a title: without its article, its year or its bracket."""

import re

from bot.names.folding import phrase_of

_BRACKET = re.compile(r"\s*\(([^()]*)\)")
_YEAR = re.compile(r"\(\d{4}\)\s*$")
_TRAILING_ARTICLE = re.compile(
    r"^([^()]+), (the|an?|l[aeo]s?|l'|il|el|d(?:er|ie|as))\s*(?=\(|$)", re.IGNORECASE
)
_ARTICLE = re.compile("^(?:the|an?) ")


def natural(title: str) -> str:
    """Turn a catalogue's "Graduate, The (1967)" into "The Graduate (1967)"."""
    return _TRAILING_ARTICLE.sub(r"\2 \1 ", title) if ", " in title else title


def without_article(phrase: str) -> str:
    return _ARTICLE.sub("", phrase)


def short_forms(name: str) -> tuple[list[str], list[str]]:
    """What people say for a name: its own shorter phrases, and a film's other titles."""
    title = natural(name)
    if "(" not in title:
        return ([] if title == name else [phrase_of(title)]), []
    main = phrase_of(_BRACKET.sub("", title))
    if not _YEAR.search(title):
        return [main], []
    *others, year = _BRACKET.findall(title)
    return [main, f"{main} {year}"], [phrase_of(natural(o.removeprefix("a.k.a. "))) for o in others]


def is_proper(name: str) -> bool:
    """Whether it is written like "Sakura Haruno" or "Sakura (Naruto)", and unlike "Red panda"."""
    return " " in name and name.rpartition(" ")[2].lstrip("(")[:1].isupper()
