"""Everything Hunch says, from the Fluent catalogues in bot/locales/<language>/."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from bot.errors import Phrase, Value

DEFAULT_LANGUAGE = "en"
_LOCALES = files("bot") / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))
_ENTRY = re.compile(r"^(?P<key>[a-zA-Z][\w-]*) *=.*(?:\n(?![\w#]).*)*", re.MULTILINE)


class Words:
    """Call it with a catalogue key and its values to get plain text in one language."""

    def __init__(self, locale: str = DEFAULT_LANGUAGE) -> None:
        candidates = (locale, locale.partition("-")[0], DEFAULT_LANGUAGE)
        self.language = next(language for language in candidates if language in LANGUAGES)

    def __call__(self, key: str, /, **values: Value) -> str:
        plain = {name: self._plain(value) for name, value in values.items()}
        return _format(self.language, key, **plain)

    def has(self, key: str) -> bool:
        return key in _entries(self.language)

    def of(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.values)

    def listed(self, texts: list[str]) -> str:
        return self("list-separator").join(texts)

    def _plain(self, value: Value) -> str | float:
        if isinstance(value, str | int | float):
            return value
        if isinstance(value, Phrase):
            return self.of(value)
        records = value if isinstance(value, tuple) else (value,)
        return self.listed([record.in_language(self.language) for record in records])


@cache
def _entries(language: str) -> dict[str, str]:
    """Each entry's source by its key. English fills any gaps."""
    folders = (_LOCALES / DEFAULT_LANGUAGE, _LOCALES / language)
    catalogues = [file for each in folders for file in each.iterdir() if file.name.endswith(".ftl")]
    found = (entry for file in catalogues for entry in _ENTRY.finditer(file.read_text("utf-8")))
    return {entry["key"]: entry[0] for entry in found}


@cache
def _bundle(language: str, key: str) -> FluentBundle:
    """One entry alone, since parsing them all would slow every start. None refers to another."""
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(_entries(language)[key]))
    return bundle


@lru_cache(maxsize=4096)
def _format(language: str, key: str, /, **values: str | float) -> str:
    bundle = _bundle(language, key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"Cannot format {key!r} in {language!r}: {errors[0]}")
    return str(text)
