"""A folder of Fluent catalogues, one `<language>.ftl` a language."""

from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser


class Locales:
    """The catalogues in a folder, which need not exist. Each is parsed on first use."""

    def __init__(self, folder: Traversable) -> None:
        files = folder.iterdir() if folder.is_dir() else ()
        self._files = {f.name.removesuffix(".ftl"): f for f in files if f.name.endswith(".ftl")}
        self._bundles: dict[str, FluentBundle] = {}

    def text(self, language: str, message_id: str, **arguments: str | int) -> str | None:
        """One message in one language, or None if it has not been translated."""
        if language not in self._files:
            return None
        bundle = self._bundle(language)
        pattern = bundle.get_message(message_id).value if bundle.has_message(message_id) else None
        return str(bundle.format_pattern(pattern, arguments)[0]) if pattern else None

    def translations(self, message_id: str, **arguments: str | int) -> dict[str, str]:
        """One message in every language that has it."""
        return {
            language: text
            for language in self._files
            if (text := self.text(language, message_id, **arguments))
        }

    def _bundle(self, language: str) -> FluentBundle:
        if language not in self._bundles:
            source = self._files[language].read_text(encoding="utf-8")
            bundle = FluentBundle([language], use_isolating=False)
            bundle.add_resource(FluentParser(with_spans=False).parse(source))
            self._bundles[language] = bundle
        return self._bundles[language]
