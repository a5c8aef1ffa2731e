"""Whether an encyclopedia's article is about an item. When in doubt, it is not.

A shipped item's title for its article is model-written. It can lead to a namesake, to the series
that the item is from, or to a list, and each of those has a picture of something else.
"""

import re

from bot.services.pictures.spelling import has_tag, name_key, phrase, series_names, words
from data import Item

STEM = 5  # letters: enough for "football" to meet "footballer", and "musicians" "music"

# What a short description such as "1995 film by Michael Mann" says that its subject is.
_WORKS_AND_LISTS = {
    *("album", "anime", "book", "episode", "film", "franchise", "game", "manga", "miniseries"),
    *("musical", "novel", "play", "series", "show", "single", "sitcom", "song", "strip"),
    *("characters", "index", "list", "name", "surname", "topics"),
}
_AFTER_THE_NOUN = re.compile(
    r" (?:and its|about|based|by|created|developed|directed|for|from|in|of|referred|written)\b| \("
)
_LIFE_DATES = re.compile(r"\((?:born \d{4}|\d{4}–\d{4})\)")
_EMPTY_WORDS = {
    *("about", "also", "and", "are", "famous", "for", "from", "has", "into", "its", "made"),
    *("one", "other", "people", "real", "that", "the", "thing", "used", "was", "which", "who"),
    *("with", "you"),
}


def is_called(item: Item, title: str) -> bool:
    """Whether a redirect to this title only spells the item another way."""
    return name_key(title) in map(name_key, (item.name, item.article or "", *item.aliases))


def is_about(item: Item, title: str, description: str, opening: str) -> bool:
    """`description` is the article's short description, and `opening` its first sentences."""
    if title.startswith("List of ") or _is_another_kind(item, description):
        return False
    said = f"{title} {description} {opening}"
    if series := series_names(item):
        return any(phrase(name) in phrase(said) for name in series)
    tags = (name for tag in item.tags for name in (tag.name, *tag.aliases))
    known = _stems(item.description, *tags)
    return bool((known - _stems(item.name)) & _stems(said))


def _is_another_kind(item: Item, description: str) -> bool:
    noun = "".join(words(_AFTER_THE_NOUN.split(description)[0])[-1:])
    if noun in _WORKS_AND_LISTS:  # chess is a game, but Kirby is not a "1992 video game"
        own = _stems(item.name, item.description, *(tag.name for tag in item.tags))
        return _is_someone(item) or description[0].isdigit() or not _stems(noun) <= own
    if has_tag(item, "Real people"):
        return noun == "character" or "fictional" in words(description)
    return _is_someone(item) and bool(_LIFE_DATES.search(description))


def _is_someone(item: Item) -> bool:
    return any(tag.kind in ("series", "medium") for tag in item.tags)


def _stems(*texts: str) -> set[str]:
    telling = (word for word in words(" ".join(texts)) if word not in _EMPTY_WORDS)
    return {word.removesuffix("s")[:STEM] for word in telling if len(word) > 2} - _EMPTY_WORDS
