"""Games by vote, on Discord and on Slack."""

from bot import limits
from tests.storage.helpers import query


async def begin(table, deck="snacks"):
    await table.slash(table.player, "akinator", deck=deck, who_answers="vote")
    return board(table)


def board(table):
    return table.public()[-1]


async def wait(table, seconds=limits.VOTE_SECONDS):
    table.world.clock.advance(seconds)
    await table.run_jobs()
    return board(table)


async def reach_a_guess(table):
    await table.press(table.player, await begin(table), "Guess now")
    return board(table)


async def test_the_tally_is_shown_and_a_split_vote_is_a_softer_answer(table):
    first = await begin(table)
    assert (await wait(table, 3_600)).text == first.text and "Everyone, vote!" in first.text

    await table.press(table.bystander, first, "No")
    assert "1 vote" in board(table).text and "No · 1" in board(table).text
    for who, label in ((table.player, "Yes"), (table.moderator, "No"), (table.bystander, "Yes")):
        await table.press(who, first, label)
    tally = await wait(table, limits.TALLY_SECONDS)
    assert tally.title == first.title and "3 votes" in tally.text and "Yes · 2" in tally.text

    second = await wait(table, limits.VOTE_SECONDS - limits.TALLY_SECONDS)
    assert f"{first.title} → Probably (✅ 2 ❌ 1)" in second.text
    assert second.title != first.title and len(table.public()) == 1
    assert table.private(table.bystander) == []


async def test_a_late_vote_does_not_count_for_the_next_question(table, db_path):
    first = await begin(table)
    await table.press(table.player, first, "Yes")
    second = await wait(table)
    await table.press(table.bystander, first, "No")
    assert (await wait(table)).text == second.text
    assert query(db_path, "SELECT * FROM votes") == query(db_path, "SELECT * FROM jobs") == []


async def test_a_restart_loses_no_vote_and_the_poll_still_closes(table):
    first = await begin(table)
    await table.press(table.player, first, "No")
    await table.press(table.bystander, first, "No")
    await table.world.restart()
    await table.press(table.moderator, first, "Probably")
    await table.world.restart()
    assert "→ Probably not (👍 1 ❌ 2)" in (await wait(table, 600)).text


async def test_one_stranger_cannot_end_it_but_two_can(table):
    guess = await reach_a_guess(table)
    for label in ("Quit", "Back"):
        await table.press(table.bystander, guess, label)
    assert "only the member who started" in table.private(table.bystander)[-1].text
    for _ in range(2):
        await table.press(table.bystander, guess, "Yes")
        assert "Who seconds that?" in (await wait(table)).text

    await table.press(table.moderator, guess, "Yes")
    assert (await wait(table)).title.startswith("Got it")
    await table.press(table.bystander, board(table), "Play again")
    assert "Everyone, vote!" in board(table).text


async def test_a_tie_on_a_guess_waits_for_another_vote(table):
    guess = await reach_a_guess(table)
    await table.press(table.bystander, guess, "Yes")
    await table.press(table.moderator, guess, "No")
    assert "A tie!" in (await wait(table)).text
    await table.press(table.player, guess, "No")
    assert f"{guess.title} → No (✅ 1 ❌ 2)" in (await wait(table)).text


async def test_a_game_that_is_stopped_in_mid_vote_stays_stopped(table):
    await table.press(table.bystander, await begin(table), "Yes")
    await table.command(table.moderator, "stop")
    assert (await wait(table)).title == "Game over."
