"""What an import did, or would do."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from bot.dialogs.decks.checkup import record_lines
from bot.dialogs.decks.labelling import CHECK
from bot.dialogs.game.pieces import AGAIN
from bot.dialogs.parts import deck_size, some
from bot.dialogs.transfer.uploads import COLUMNS, SWAP
from bot.files import ColumnReading
from bot.model.decks import QuestionDeck
from bot.services.transfer.losses import Loss
from bot.services.transfer.transfers import ImportedRatings, ImportedSheet
from bot.text import excerpt
from bot.ui.routing import action
from bot.ui.screen import Button, Line, Screen, Section, Tone
from bot.wording import Words

_ALL_HEADINGS = 40
_HEADINGS_SHOWN = 10  # of each kind, in a wider file
_YESES_SHOWN = 4


def sheet_result(imported: ImportedSheet, words: Words, draft: str) -> Screen:
    """With the draft that holds the file, it offers to read that another way."""
    deck, name, checkup = imported.deck, imported.name, imported.checkup
    lines = [" · ".join(deck_size(deck, words)), *_samples(deck, words)]
    if checkup:
        lines += record_lines(checkup, words)
        if alike := sum(map(len, checkup.look_alikes)):
            first, second = (deck.items[row] for row in checkup.look_alikes[0][:2])
            lines.append(words("import-look-alikes", count=alike, first=first, second=second))
    buttons = [
        Button(words("button-play"), action(AGAIN, name, ""), Tone.MAIN),
        Button(words("button-check-deck"), action(CHECK, name)),
    ]
    if draft:
        buttons += [
            Button(words("button-change-columns"), action(COLUMNS, draft, 0)),
            Button(words("button-swap"), action(SWAP, draft, int(not imported.is_swapped))),
        ]
    is_shadow = imported.replaced is not None and imported.replaced.owner is None
    notes = [
        *map(words.of, imported.notes),
        *[words("deck-shadows-shipped", deck=name)] * is_shadow,
    ]
    is_update = imported.replaced is not None and not is_shadow
    return Screen(
        title=words("deck-updated" if is_update else "deck-imported", deck=name),
        lines=lines,
        sections=[  # a message that is too long loses its end
            Section(words("import-lost"), loss_lines(imported.losses, words)),
            Section(words("import-notes"), notes),
            Section(words("import-columns"), _column_lines(imported.columns, words)),
        ],
        tone=Tone.GOOD,
        rows=[buttons],
    )


def ratings_result(imported: ImportedRatings, words: Words) -> Screen:
    return Screen(
        title=words("deck-updated" if imported.replaced else "deck-imported", deck=imported.name),
        lines=[*deck_size(imported.deck, words), *map(words.of, imported.notes)],
        sections=[Section(words("import-lost"), loss_lines(imported.losses, words))],
        tone=Tone.GOOD,
    )


def loss_lines(losses: Sequence[Loss], words: Words) -> list[str]:
    return [
        words(f"import-loss-{loss.kind}", count=loss.size, examples=words.listed(loss.examples))
        for loss in losses
    ]


def _samples(deck: QuestionDeck, words: Words) -> list[str]:
    """The first item with some of its yeses, and a question: enough to notice a misreading."""
    item = deck.items[0]
    lines = [words("import-sample-item", name=item)]
    if deck.questions:
        yeses = np.flatnonzero((deck.rows([0])[0] > 0) & ~deck.last_resort).tolist()
        spread = yeses[:: max(len(yeses) // _YESES_SHOWN, 1)][:_YESES_SHOWN]
        if spread:
            texts = [deck.questions[column].in_language(words.language) for column in spread]
            lines = [words("import-sample-yeses", name=item, yeses=" · ".join(map(excerpt, texts)))]
        lines.append(words("import-sample-question", question=deck.questions[0]))
    return lines


def _column_lines(columns: Sequence[ColumnReading], words: Words) -> list[Line]:
    """A line for each way of reading, so that a thousand columns still fit."""
    headings = defaultdict(list)
    most = _ALL_HEADINGS if len(columns) <= _ALL_HEADINGS else _HEADINGS_SHOWN
    for column in sorted(columns, key=lambda column: column.reason is not None):
        heading, count = excerpt(column.heading, 30), len(column.questions)
        shown = words("import-column", heading=heading, count=count) if count > 1 else heading
        headings[words.of(column.phrase)].append(shown)
    return [
        Line(words("import-read-as", kind=kind), words.listed(some(texts, words, most)))
        for kind, texts in headings.items()
    ]
