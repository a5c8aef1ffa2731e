"""The same games, played on Discord and on Slack."""

import csv

from bot import limits
from tests.frontends.drivers import SNACKS

TRUTH = {row["name"]: row for row in csv.DictReader(SNACKS.splitlines())}
HOSTILE = "<!channel> @everyone *bold* <@U1> & co"


def board(table):
    return table.public()[-1]


def told(table, who):
    return table.private(who)[-1]


async def start(table, who=None, deck="snacks", anyone=False):
    await table.start(who or table.player, deck, anyone)


async def press(table, label, who=None):
    await table.press(who or table.player, board(table), label)


async def play_as(table, item, admit=True):
    """Answer truthfully until the questions and guesses stop, and return those answered."""
    answered = []
    while "Yes" in (view := board(table)).buttons:
        is_it = admit and view.title == f"Is it {item}?"
        await press(table, "Yes" if is_it or TRUTH[item].get(view.title) == "yes" else "No")
        answered.append(view.title)
    return answered


async def stump(table, like="Cocoa"):
    await start(table)
    return await play_as(table, like, admit=False)


async def say_it_was(table, name):
    await table.fill_in(table.player, board(table), "Say what it was", name=name)


async def test_a_win_stays_in_one_message_with_its_answers_behind_a_button(table):
    await start(table)
    assert {"Yes", "Probably", "Don't know", "Probably not", "No"} < set(board(table).buttons)
    *questions, _ = await play_as(table, "Lemonade")
    [recap] = table.public()
    assert recap.title == "Got it: Lemonade!"
    assert not any(question in recap.text for question in questions)
    await press(table, "See the answers", table.bystander)
    answers = told(table, table.bystander).text
    assert all(question in answers for question in questions)
    assert "I had" not in answers
    assert board(table).text == recap.text
    await table.command(table.player, "stats")
    assert "I won 1 of 1 game" in told(table, table.player).text


async def test_the_choice_of_deck_turns_into_the_game(table):
    await start(table, deck=None)
    await press(table, "snacks")
    [game] = table.public()
    assert "snacks · Question 1" in game.text


async def test_the_choice_of_deck_has_every_deck_that_a_space_can_hold(table, clock):
    names = [f"deck-{number:02}" for number in range(limits.DECKS_PER_SERVER - 1)]
    for name in names:
        clock.advance(60)
        await table.import_deck(name, SNACKS)
    await start(table, deck=None)
    offered = " ".join([*board(table).buttons, *table.options(board(table))])
    assert all(name in offered for name in ("Pokémon", "Things", "snacks", *names))
    await table.pick(table.player, board(table), "deck-20")
    [game] = table.public()
    assert "deck-20 · Question 1" in game.text


async def test_a_shortcut_narrows_the_game_and_the_board_says_so(table):
    await start(table, deck=None)
    await press(table, next(label for label in board(table).buttons if label.endswith("Anime")))
    assert "Characters · Anime · Question 1" in board(table).text


async def test_the_last_answer_stays_in_view_with_who_gave_it(table):
    await start(table, anyone=True)
    asked = board(table).title
    await press(table, "Probably not", table.bystander)
    assert f"{asked} → Probably not {table.shown_as(table.bystander)}" in board(table).text


async def test_the_answers_outlast_a_restart_and_are_missed_kindly(table, clock):
    asked, *_ = await stump(table, like="Green tea")
    await say_it_was(table, "Cheesecake")
    assert table.shown_as(table.player) in board(table).text.partition("Winner")[2]
    await table.world.restart()
    await press(table, "See the answers")
    assert asked in told(table, table.player).text
    assert "→ Yes (I had: No)" in told(table, table.player).text
    clock.advance(limits.ENDED_GAME_SECONDS + 1)
    await table.world.services.retention.sweep()
    await press(table, "See the answers")
    assert "these have gone" in told(table, table.player).text


async def test_help_leads_to_the_credits(table):
    await table.command(table.player, "help")
    await table.press(table.player, told(table, table.player), "Credits")
    assert "PokéAPI" in told(table, table.player).text


async def test_back_returns_to_the_same_question(table):
    await start(table)
    first = board(table)
    assert "Back" not in first.buttons
    await press(table, "Probably")
    assert "Question 2" in board(table).text
    await press(table, "Back")
    assert board(table).text == first.text


async def test_guess_now_guesses_at_once(table):
    await start(table)
    await press(table, "Guess now")
    assert "Guess 1" in board(table).text
    assert set(board(table).buttons) == {"Yes", "No", "Back", "Quit"}


async def test_quitting_frees_the_channel(table):
    await start(table)
    await press(table, "Quit")
    assert board(table).title == "Game over."
    await start(table, table.bystander)
    assert "Question 1" in board(table).text


async def test_after_three_misses_the_player_may_keep_going(table):
    asked = await stump(table)
    assert len([title for title in asked if title not in TRUTH["Cocoa"]]) == 3
    assert board(table).title == "You have stumped me!"
    await press(table, "Keep going")
    assert "Yes" in board(table).buttons
    assert board(table).title not in asked


async def test_a_name_with_a_typo_is_understood_and_disagreements_are_shown(table):
    await stump(table, like="Green tea")
    await say_it_was(table, "cheesecak")
    [recap] = table.public()
    assert recap.title == "You win! It was Cheesecake."
    assert "Where we disagreed" in recap.text
    assert "You: Yes · Me: No" in recap.text


async def test_an_unclear_name_asks_which_was_meant(table):
    await stump(table)
    await say_it_was(table, "tomato")
    assert {"Tomato soup", "Tomato juice", "None of these"} < set(board(table).buttons)
    await press(table, "Tomato juice")
    assert board(table).title == "You win! It was Tomato juice."


async def test_an_unknown_name_reaches_only_the_review_queue(table):
    await stump(table)
    await say_it_was(table, "Baklava")
    assert "not in my deck" in board(table).title
    await table.command(table.bystander, "stats")
    assert not any("Baklava" in view.text for view in table.public())
    assert "Baklava" not in told(table, table.bystander).text
    await table.command(table.moderator, "review")
    assert told(table, table.moderator).title == "Baklava"


async def test_a_named_item_is_learned_here_and_nowhere_else(table):
    other = await table.elsewhere()
    await other.import_deck("snacks", SNACKS)

    async def salad(where):
        edition = await where.world.services.catalogue.learned(where.space, "snacks")
        return edition.deck.popularity[edition.row(edition.item_named("Salad").id)]

    before = await salad(table)
    await stump(table, like="Salad")
    await say_it_was(table, "Salad")
    assert await salad(table) > before == await salad(other)


async def test_play_again_posts_a_new_game_for_whoever_pressed(table):
    await start(table)
    await play_as(table, "Salad")
    await press(table, "Play again", table.bystander)
    await press(table, "Yes", table.bystander)
    old, new = table.public()
    assert old.title == "Got it: Salad!"
    assert "Question 2" in new.text


async def test_a_game_carries_on_after_a_restart(table):
    await start(table)
    await press(table, "Yes")
    await table.world.restart()
    await play_as(table, "Cocoa")
    [recap] = table.public()
    assert recap.title == "Got it: Cocoa!"


async def test_repeated_and_stale_presses_count_once(table):
    await start(table)
    first = board(table)
    await table.press(table.player, first, "Yes")
    second = board(table)
    for label in ("Yes", "No", "Guess now"):
        await table.press(table.player, first, label)
        assert board(table).text == second.text
    assert "Question 2" in second.text


async def test_a_bystander_can_neither_answer_nor_quit(table):
    await start(table)
    before = board(table).text
    await press(table, "Yes", table.bystander)
    assert "someone else's game" in told(table, table.bystander).text
    await press(table, "Quit", table.bystander)
    assert "Only the player or a moderator" in told(table, table.bystander).text
    assert [view.text for view in table.public()] == [before]


async def test_in_anyone_mode_a_bystander_answers(table):
    await start(table, anyone=True)
    await press(table, "Yes", table.bystander)
    assert "Question 2" in board(table).text


async def test_a_busy_channel_points_to_its_game_and_lets_only_its_player_restart(table):
    await start(table)
    await start(table, table.bystander)
    busy = told(table, table.bystander)
    assert "already running" in busy.text
    assert "Go to the game" in busy.buttons and "End it and start mine" not in busy.buttons
    assert len(table.public()) == 1
    await start(table)
    await table.press(table.player, told(table, table.player), "End it and start mine")
    old, new = table.public()
    assert old.title == "Game over." and "Question 1" in new.text


async def test_an_idle_game_gives_way(table, clock):
    await start(table)
    clock.advance(limits.IDLE_SECONDS + 1)
    await start(table, table.bystander)
    old, new = table.public()
    assert old.title == "This game was left unfinished." and "Question 1" in new.text


async def test_a_game_whose_message_was_deleted_gives_way(table):
    await start(table)
    await table.delete(board(table))
    await start(table, table.bystander)
    await press(table, "Yes", table.bystander)
    [game] = table.public()
    assert "Question 2" in game.text


async def test_a_moderator_can_end_anyones_game(table):
    await start(table)
    await table.command(table.bystander, "stop")
    assert "Yes" in board(table).buttons
    await table.command(table.moderator, "stop")
    assert board(table).title == "Game over."


async def test_decks_statistics_and_suggestions_stay_in_their_space(table):
    other = await table.elsewhere()
    await stump(table)
    await say_it_was(table, "Baklava")
    await start(other)
    assert "There is no deck called “snacks”" in told(other, other.player).text
    await other.command(other.moderator, "review")
    assert "Nothing is waiting" in told(other, other.moderator).text
    await other.command(other.player, "stats")
    assert "I won" not in told(other, other.player).text
    assert not other.public()


async def test_hostile_text_is_shown_as_typed_and_does_nothing(table):
    await table.import_deck("odd", f"name,{HOSTILE}?\n{HOSTILE},yes\nPlain,no\n")
    await start(table, deck="odd")
    seen = [board(table)]
    while "Yes" in board(table).buttons:
        await press(table, "Yes")
        seen.append(board(table))
    assert seen[-1].title == f"Got it: {HOSTILE}!"
    assert all(HOSTILE in view.title and not table.could_ping_or_format(view) for view in seen)
