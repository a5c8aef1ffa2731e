"""Runs `hunch` as a user would."""

import pytest
from click.testing import CliRunner

from bot.frontends.terminal.cli import hunch as command


@pytest.fixture
def hunch(db_path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed="", **environment):
        environment = {"HUNCH_DB": str(db_path), **environment}
        return CliRunner().invoke(
            command, [str(a) for a in arguments], typed, environment, catch_exceptions=False
        )

    return run
