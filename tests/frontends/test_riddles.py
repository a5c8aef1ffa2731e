"""The same riddles, played on Discord and on Slack."""

import csv

import pytest

from bot import limits
from tests.frontends.drivers import SNACKS
from tests.storage.helpers import query

TRUTH = {row["name"]: row for row in csv.DictReader(SNACKS.splitlines())}


@pytest.fixture
async def secret(table, db_path):
    await table.slash(table.player, "riddle", deck="snacks")
    return stored_secret(db_path)


def stored_secret(db_path):
    return query(db_path, "SELECT json_extract(state, '$.secret_name') FROM games")[-1][0]


def board(table):
    return table.public()[-1]


def told(table, who):
    return table.private(who)[-1]


async def press(table, label, who=None):
    await table.press(who or table.player, board(table), label)


async def ask(table, text, who=None):
    await table.slash(who or table.player, "ask", question=text)


async def test_a_riddle_is_solved_with_buttons_alone_in_one_message(table, secret):
    assert secret not in board(table).text
    while "Ask" in board(table).buttons:
        await press(table, "Ask", table.bystander)
        assert TRUTH[secret][board(table).title].title() in board(table).text
    assert "Only one candidate is left" in board(table).text
    await press(table, "Show a line-up")
    await press(table, next(name for name in TRUTH if name != secret))
    assert "in likeness" in board(table).text
    await press(table, secret, table.bystander)
    [end] = table.public()
    assert end.title == f"Yes! It is {secret}."
    assert all(part in end.text for part in ("Found by", "Solved in 5 turns", "Best question"))
    await press(table, "How I would solve it")
    assert f"🎯 Is it {secret}?" in told(table, table.player).text
    await press(table, "Another riddle")
    assert "20 turns left" in board(table).text


async def test_a_typed_turn_brings_the_board_down_and_leaves_a_line_behind(table, secret):
    await ask(table, "is it hot")
    await ask(table, "IS IT SWEET??", table.bystander)
    first, second, latest = table.public()
    assert not first.buttons and not second.buttons
    assert "Is it hot? · 4 left" in second.text
    assert latest.title == "Is it sweet?" and "2 candidates" in latest.text
    await ask(table, f"is it {secret.lower()}?")
    assert board(table).title == f"Yes! It is {secret}."


async def test_the_form_takes_a_turn_in_place(table, secret):
    await table.fill_in(table.bystander, board(table), "Type your own", text="Is it hot?")
    [only] = table.public()
    assert only.title == "Is it hot?"


async def test_what_is_repeated_or_not_understood_costs_nothing_and_stays_private(table, secret):
    await ask(table, "Is it hot?")
    await ask(table, "Is it hot?", table.bystander)
    assert "has been asked" in told(table, table.bystander).text
    await ask(table, "@everyone *bold* qqq")
    assert "no turn" in told(table, table.player).text
    assert not table.could_ping_or_format(told(table, table.player))
    await ask(table, "tomato")
    assert "19 turns left" in board(table).text
    await table.press(table.player, told(table, table.player), "Guess")
    assert "Tomato" in board(table).title


async def test_an_old_press_counts_once_and_survives_a_restart(table, secret):
    opening = board(table)
    await table.world.restart()
    for who in (table.player, table.bystander):
        await table.press(who, opening, "Ask")
    assert "19 turns left" in board(table).text


async def test_only_the_starter_or_a_moderator_gives_up(table, secret):
    await press(table, "Give up", table.bystander)
    assert "Only the player or a moderator" in told(table, table.bystander).text
    await press(table, "Give up", table.moderator)
    assert board(table).title == f"It was {secret}."
    await ask(table, "Is it hot?")
    assert "no riddle" in told(table, table.player).text


async def test_a_riddle_holds_its_channel_until_it_is_stopped(table, secret):
    await table.start(table.bystander, "snacks", anyone=False)
    assert "already running" in told(table, table.bystander).text
    await table.command(table.player, "stop")
    assert board(table).title == f"It was {secret}."


async def test_the_choice_of_deck_turns_into_the_riddle(table):
    await table.slash(table.player, "riddle")
    await press(table, "snacks", table.bystander)
    [only] = table.public()
    assert only.title == "I am thinking of something in this deck."


async def test_a_disputed_answer_reaches_review_and_sets_the_label(table, secret):
    was_hot = TRUTH[secret]["Is it hot?"] == "yes"
    await ask(table, "Is it hot?")
    await press(table, "Give up")
    await press(table, "That answer was wrong", table.bystander)
    label = f"{'✅' if was_hot else '❌'} Is it hot?"
    await table.tick(table.bystander, told(table, table.bystander), label)
    other = await table.elsewhere()
    await other.command(other.moderator, "review")
    assert "Nothing is waiting" in told(other, other.moderator).text
    await table.command(table.moderator, "review")
    assert told(table, table.moderator).title == secret
    await table.press(table.moderator, told(table, table.moderator), "No" if was_hot else "Yes")
    assert "No disputed answers" in told(table, table.moderator).text
    edition = await table.world.services.catalogue.edited(table.space, "snacks")
    assert edition.deck.column(0)[edition.row(edition.item_named(secret).id)] == 1 - 2 * was_hot


async def test_the_longest_names_and_questions_still_fit_a_message(table, db_path):
    texts = [f"Is it {'very ' * 36}number {number}?" for number in range(limits.RIDDLE_TURNS + 3)]
    rows = [
        [f"{'Long ' * 18}{n}", *("yes" if n == q else "no" for q in range(23))] for n in range(30)
    ]
    await table.import_deck("wordy", "\n".join(map(",".join, [["name", *texts], *rows])))
    await table.slash(table.player, "riddle", deck="wordy")
    for text in texts[:19]:
        await ask(table, text)
        table.world.clock.advance(1)
    lines = board(table).text.splitlines()
    assert sum("…" in line and line.endswith(" left") for line in lines) == 19
    assert "…" not in lines  # which is what a suggestion becomes when the message is full
    await ask(table, stored_secret(db_path))
    assert "Solved in 20 turns" in board(table).text
