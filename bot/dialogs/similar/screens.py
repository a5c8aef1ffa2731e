"""A page of matches."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogs.game.pieces import subtitle
from bot.dialogs.parts import deck_title, label
from bot.dialogs.similar.traits import trait
from bot.names import fold
from bot.services.decks.edition import AnyEdition
from bot.services.search.ranking import Found, Likeness, Query
from bot.ui.screen import Line, Screen, Section
from bot.wording import Words
from data import FAMILY, SERIES, Item, Question

_OTHERS = {SERIES: "similar-other-series", FAMILY: "similar-other-family"}


def matches_screen(
    likeness: Likeness, query: Query, words: Words, notes: Sequence[str] = ()
) -> Screen:
    """With no pictures or controls, which is all that a terminal shows."""
    edition = likeness.edition
    lines: list[Line | str] = []
    if likeness.share_little:
        lines.append(words("similar-share-little"))
    elif likeness.common:
        is_one = len(likeness.subjects) == 1 and isinstance(likeness.subjects[0], Item)
        lead = words("similar-stands-out" if is_one else "similar-in-common")
        lines.append(Line(lead, _traits(likeness.common, words)))
    lines += [Line(text=note, small=True) for note in notes]
    if not likeness.total:
        is_narrowed = query.only or query.other_series
        lines.append(words("similar-none-left" if is_narrowed else "similar-nothing-else"))
    only = [edition.tags.by_key[key] for key in query.only if key in edition.tags.by_key]
    scope = [deck_title(edition.listing, words), *(label(tag, words) for tag in only)]
    if query.other_series and likeness.kinship:
        scope.append(words(_OTHERS[likeness.kinship]))
    names = words.listed([label(subject, words) for subject in likeness.subjects])
    return Screen(
        kicker=" · ".join(scope),
        title=words("similar-title", names=names),
        lines=lines,
        sections=[_section(found, edition, words) for found in likeness.found],
    )


def illustrated(screen: Screen, found: Sequence[Found], edition: AnyEdition) -> Screen:
    pairs = zip(screen.sections, found, strict=True)
    sections = [replace(section, picture=edition.picture(match.item)) for section, match in pairs]
    return replace(screen, sections=sections)


def _section(found: Found, edition: AnyEdition, words: Words) -> Section:
    shared, own, fans = found.reason
    name, about = found.item.in_language(words.language), subtitle(found.item, edition, words)
    own = [each for each in own if fold(trait(each, words.language)) not in fold(name + about)]
    lines = [Line(text=about, small=True)]
    if shared:
        lines.append(Line(text=words("similar-alike", traits=_traits(shared, words))))
    elif fans:
        percent = max(round(100 * fans[0]), 1)
        lines.append(Line(text=words("similar-fans", percent=percent, name=fans[1])))
    elif edition.listing.playable:
        lines.append(Line(text=words("similar-overall")))
    if own:
        lines.append(Line(text=words("similar-unlike", traits=_traits(own, words))))
    return Section(f"{found.rank}. {name}", [line for line in lines if line.text])


def _traits(questions: Sequence[Question], words: Words) -> str:
    """Leaves out "beak" beside "hooked beak"."""
    texts = [trait(question, words.language) for question in questions]
    return " · ".join(t for t in texts if not any(other.endswith(f" {t}") for other in texts))
