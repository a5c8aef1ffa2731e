"""Kills the verbs that write files, or fills the disk: python -m tests.bench.crash_files

After each, the database and every file must be as they were before or as the verb would leave them.
"""

import argparse
import asyncio
import hashlib
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from bot.services import open_services
from tests.bench.members import Knowledge

VERBS = {
    "import": ("deck", "import", "large", "new.csv", "--yes"),
    "export": ("deck", "export", "large", "out/deck.csv"),
    "backup": ("backup", "out/backup.db"),
    "restore": ("restore", "other.db"),
}


def hunch(folder, *arguments, room=resource.RLIM_INFINITY):
    return subprocess.Popen(
        [sys.executable, "-m", "bot", *arguments],
        cwd=folder,
        env=os.environ | {"HUNCH_DB": str(folder / "hunch.db"), "PYTHONPATH": str(Path.cwd())},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,  # so that a kill reaches its worker too
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )


def prepare(folder, items, questions):
    (folder / "out").mkdir(parents=True)
    for seed, name in enumerate(("other.csv", "old.csv", "new.csv")):
        (folder / name).write_bytes(Knowledge.invented("large", items, questions, seed).as_csv())
    for step in (
        ("deck", "import", "large", "other.csv"),
        ("backup", "other.db"),
        ("deck", "export", "large", "out/deck.csv"),
        ("deck", "import", "large", "old.csv", "--yes"),
    ):
        assert hunch(folder, *step).wait() == 0, step


def stored_deck(path):
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        [(content,)] = file.execute("SELECT content FROM decks")
    return hashlib.sha256(content).hexdigest()


def state(folder):
    """The database, the export and the backup, once a sweep has tidied up."""

    async def sweep():
        async with open_services(folder / "hunch.db") as services:
            await services.retention.sweep()

    asyncio.run(sweep())
    assert not list(folder.rglob(".hunch-partial-*")), "a hidden copy of the database remains"
    backup, export = folder / "out/backup.db", folder / "out/deck.csv"
    exported = hashlib.sha256(export.read_bytes()).hexdigest()
    return stored_deck(folder / "hunch.db"), exported, backup.exists() and stored_deck(backup)


def trial(root, verb, rounds, chance):
    def fresh():
        shutil.rmtree(root / "work", ignore_errors=True)
        return shutil.copytree(root / "start", root / "work")

    before, began = state(folder := fresh()), time.monotonic()
    assert hunch(folder, *VERBS[verb]).wait() == 0
    seconds, outcomes = time.monotonic() - began, Counter()
    names = {before: "as before", state(folder): "done"}
    for _ in range(rounds):
        process = hunch(folder := fresh(), *VERBS[verb])
        time.sleep(seconds * (1 - chance.random() ** 2))  # the writing comes last
        os.killpg(process.pid, signal.SIGKILL)
        process.communicate()
        outcomes[f"killed, {names.get(state(folder), 'DAMAGED')}"] += 1
    for share in (0.05, 0.3, 0.6):
        room = int(share * (root / "start/other.db").stat().st_size)
        _, said = hunch(folder := fresh(), *VERBS[verb], room=room).communicate()
        is_clean = b"Error: " in said and b"Traceback" not in said and state(folder) == before
        outcomes[f"disk full, {'refused' if is_clean else 'DAMAGED'}"] += 1
    print(f"{verb:8} {dict(outcomes)}", flush=True)
    return any("DAMAGED" in outcome for outcome in outcomes)


def main(rounds, items, questions):
    with tempfile.TemporaryDirectory() as name:
        prepare(Path(name, "start"), items, questions)
        return sum(trial(Path(name), verb, rounds, random.Random(0)) for verb in VERBS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--items", type=int, default=10_000)
    parser.add_argument("--questions", type=int, default=300)
    sys.exit(main(**vars(parser.parse_args())))
