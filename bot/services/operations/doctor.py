"""`hunch doctor`: what would keep the bot from running well. It contacts and changes nothing."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import data
from bot.config import Config
from bot.errors import Phrase, Refusal
from bot.storage import schema
from bot.storage.maintenance import backup, inspection
from bot.wording import LANGUAGES, Words

MEGABYTE = 2**20
LEAST_FREE_BYTES = 100 * MEGABYTE


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"


class Diagnosis(NamedTuple):
    verdict: Verdict
    phrase: Phrase


def diagnoses(config: Config) -> Iterator[Diagnosis]:
    for check in (_discord, _slack, _language, _privacy, _disk, _database, _shipped_decks):
        yield from check(config)


def _discord(config: Config) -> Iterator[Diagnosis]:
    if config.discord_token is None:
        if not (config.slack_bot_token or config.slack_app_token):
            yield Diagnosis(Verdict.WARNING, Phrase("doctor-no-tokens"))
    elif re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", config.discord_token.get_secret_value()):
        yield Diagnosis(Verdict.OK, Phrase("doctor-token-set", name="DISCORD_TOKEN"))
    else:  # only a warning, since Discord does not promise the shape
        yield Diagnosis(Verdict.WARNING, Phrase("doctor-discord-token-odd"))


def _slack(config: Config) -> Iterator[Diagnosis]:
    if not (config.slack_bot_token or config.slack_app_token):
        return
    for name, token, prefix in (
        ("SLACK_BOT_TOKEN", config.slack_bot_token, "xoxb-"),
        ("SLACK_APP_TOKEN", config.slack_app_token, "xapp-"),
    ):
        if token and token.get_secret_value().startswith(prefix):
            yield Diagnosis(Verdict.OK, Phrase("doctor-token-set", name=name))
        else:
            yield Diagnosis(Verdict.FAULT, Phrase("doctor-slack-token", name=name, prefix=prefix))
    if find_spec("slack_bolt") is None:
        yield Diagnosis(Verdict.FAULT, Phrase("extra-slack-missing"))


def _language(config: Config) -> Iterator[Diagnosis]:
    if not config.hunch_language.startswith(Words(config.hunch_language).language):
        known = ", ".join(LANGUAGES)
        yield Diagnosis(Verdict.WARNING, Phrase("doctor-language-unknown", known=known))


def _privacy(config: Config) -> Iterator[Diagnosis]:
    for path in (Path(".env"), config.database):
        if os.name == "posix" and os.access(path, os.R_OK) and path.stat().st_mode & 0o007:
            yield Diagnosis(Verdict.WARNING, Phrase("doctor-not-private", path=str(path)))


def _disk(config: Config) -> Iterator[Diagnosis]:
    path = config.database.resolve()
    folder = next(parent for parent in path.parents if os.access(parent, os.F_OK))
    for place in (folder, path):
        if os.access(place, os.F_OK) and not os.access(place, os.R_OK | os.W_OK):
            yield Diagnosis(Verdict.FAULT, Phrase("doctor-unwritable", path=str(place)))
    if not folder.is_dir():
        yield Diagnosis(Verdict.FAULT, Phrase("doctor-not-a-folder", path=str(folder)))
    free = shutil.disk_usage(folder).free
    # The daily rewrite needs room for the database twice over.
    needed = LEAST_FREE_BYTES + 2 * (path.stat().st_size if os.access(path, os.F_OK) else 0)
    sizes = {"free": free // MEGABYTE, "needed": needed // MEGABYTE}
    if free < needed:
        yield Diagnosis(Verdict.FAULT, Phrase("doctor-disk-low", **sizes))
    else:
        yield Diagnosis(Verdict.OK, Phrase("doctor-disk", **sizes))


def _database(config: Config) -> Iterator[Diagnosis]:
    path = config.database
    for copy in backup.replaced_copies(path):
        yield Diagnosis(Verdict.WARNING, Phrase("doctor-replaced-copy", path=str(copy)))
    try:
        schema.require_sqlite()
        backup.require_not_set_aside(path)
        if not os.access(path, os.F_OK):
            yield Diagnosis(Verdict.OK, Phrase("doctor-database-new", path=str(path)))
            return
        with inspection.reading(path) as file:
            version = inspection.verified_format(file)
            yield Diagnosis(Verdict.OK, Phrase("doctor-database", path=str(path), format=version))
            if version < len(schema.migrations()):
                yield Diagnosis(Verdict.WARNING, Phrase("doctor-database-older"))
            else:
                yield from _stored(Counter(inspection.records(file)))
    except Refusal as refusal:
        phrase = Phrase("doctor-database-unfit", path=str(path), why=refusal.phrase)
        yield Diagnosis(Verdict.FAULT, phrase)


def _stored(records: Counter[inspection.Record]) -> Iterator[Diagnosis]:
    for (table, space, deck, readable), count in records.items():
        if not readable:
            place = f"{space} {deck}".strip()
            phrase = Phrase("doctor-unreadable", table=table, place=place, count=count)
            yield Diagnosis(Verdict.FAULT, phrase)
    decks = sum(record.readable and record.table == "decks" for record in records)
    yield Diagnosis(Verdict.OK, Phrase("doctor-stored-decks", count=decks))


def _shipped_decks(config: Config) -> Iterator[Diagnosis]:
    for name in data.names():
        try:
            deck = data.load(name)
        except (data.SourceError, OSError, ValueError) as error:
            yield Diagnosis(Verdict.FAULT, Phrase("doctor-deck-broken", deck=name, why=str(error)))
        else:
            sizes = {"items": len(deck.items), "questions": len(deck.questions)}
            yield Diagnosis(Verdict.OK, Phrase("doctor-deck", deck=name, **sizes))
