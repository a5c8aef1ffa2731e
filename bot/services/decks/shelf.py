"""The decks that a space has at one moment, and how they are told by name."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.errors import Refusal
from bot.model.decks import Listing, Versions
from bot.names import fold
from bot.services.decks.edition import about
from bot.text import excerpt
from bot.wording import LANGUAGES


class NoSuchDeck(Refusal):
    pass


class Shelf(NamedTuple):
    space: str
    listings: Sequence[Listing]
    versions: Mapping[Listing, Versions]

    @property
    def playable(self) -> dict[str, Listing]:
        """The decks of questions, by name."""
        return {listing.name: listing for listing in self.listings if listing.playable}

    def find(self, typed: str) -> Listing:
        """The deck with this name, or with this title in any language."""
        for listing in self.listings:
            if listing.name == typed:
                return listing
        for listing in self.listings:
            if fold(typed) in _spellings(listing):
                return listing
        names = ", ".join(listing.name for listing in self.listings)
        raise NoSuchDeck("deck-unknown", deck=excerpt(typed), decks=names)

    def find_playable(self, typed: str) -> Listing:
        """Like `find`, but refuses a deck of ratings."""
        listing = self.find(typed)
        if not listing.playable:
            raise Refusal("deck-similar-only", deck=listing.name)
        return listing


def _spellings(listing: Listing) -> set[str]:
    shipped = about(listing)
    titles = [shipped.title(language) for language in LANGUAGES] if shipped else []
    return {fold(name) for name in (listing.name, *titles)}
