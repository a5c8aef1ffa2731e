"""What workspace admins do through the menu and its modals."""

import pytest

from bot import limits
from bot.frontends.slack.members import FRESH_SECONDS
from tests.frontends.slack.harness import Person


@pytest.fixture
def admin(workspace):
    return workspace.admin


async def edit_deck(admin, *labels, deck="snacks"):
    await admin.types("/hunch")
    await admin.presses("Edit a deck", deck, *labels)


async def content(workspace, deck="snacks"):
    return await workspace.world.services.catalogue.edited(workspace.space, deck)


async def yeses(workspace, question, deck="snacks"):
    edition = await content(workspace, deck)
    cells = edition.deck.column(edition.column(edition.question_named(question).id))
    return {item.name for item, cell in zip(edition.deck.items, cells, strict=True) if cell > 0}


async def test_a_question_is_added_and_labelled_only_on_save(workspace, admin):
    await edit_deck(admin, "Add a question")
    await admin.submits(text="Is it red?", yes="tomato soup", no="salad")
    await admin.ticks()
    assert "Tick at least one" in admin.sees.text
    workspace.world.slack.messages.remove(admin.sees)
    await admin.ticks("Tomato juice", "Apple pie")
    assert await yeses(workspace, "Is it red?") == {"Tomato soup", "Tomato juice", "Apple pie"}
    assert len(admin.private) == 1 and not workspace.public


async def test_the_longest_names_and_fullest_menu_fit_block_kit(workspace, admin):
    names = [f"{number:02} ".ljust(limits.NAME_LENGTH, "n") for number in range(25)]
    deck, question = "d" * limits.DECK_NAME_LENGTH, "q" * limits.QUESTION_LENGTH
    await admin.types("/hunch")
    await admin.presses("New deck")
    await admin.submits(name=deck, names="\n".join(names))
    await admin.presses("Add a question")
    await admin.submits(text=question)
    assert question in admin.sees.text
    await admin.ticks(*(name[:74] + "…" for name in names[::2]))
    assert await yeses(workspace, question, deck) == set(names[::2])
    await admin.types(f"/akinator {deck}")
    assert question in admin.sees.text
    await admin.presses("Yes", "Yes")
    assert "Got it" in admin.sees.text


async def test_a_refused_form_stays_open_with_the_error_under_its_field(workspace, admin):
    await edit_deck(admin, "Add a question")
    errors = await admin.submits(text="Is it red?", yes="cocoa", no="salad, zzzzqq")
    assert list(errors) == ["no"] and "nothing called “zzzzqq”" in errors["no"]
    assert list(await admin.submits(text="is it hot?")) == ["text"]
    assert await admin.submits(text="Is it red?") == {}
    assert "Is it red?" in admin.sees.text


async def test_a_question_is_reworded_in_a_prefilled_form(workspace, admin):
    await edit_deck(admin, "Change a question")
    await admin.picks("question", "Is it hot?")
    await admin.presses("Edit")
    assert admin.fields["text"]["initial_value"] == "Is it hot?"
    await admin.submits(text="Is it warm?")
    await edit_deck(admin, "List the questions")
    assert "Is it warm?" in admin.sees.text and "Is it hot?" not in admin.sees.text


async def test_a_question_and_an_item_are_removed_and_restored(workspace, admin):
    await edit_deck(admin, "Change a question")
    await admin.picks("question", "Is it hot?")
    await admin.presses("Remove", "Hide")
    await edit_deck(admin, "Remove an item")
    await admin.picks("typed", "Salad")
    await admin.presses("Hide")
    table = (await content(workspace)).deck
    assert (len(table.items), len(table.questions)) == (7, 2)
    await edit_deck(admin, "Restore hidden ones")
    await admin.ticks("Is it hot?", "Salad")
    table = (await content(workspace)).deck
    assert (len(table.items), len(table.questions)) == (8, 3)


async def test_an_item_is_added_described_and_edited(workspace, admin):
    await edit_deck(admin, "Add an item")
    await admin.submits(name="Mulled wine", aliases="Glögg")
    while "Yes" in admin.sees.buttons:
        await admin.presses("Yes")
    assert "Mulled wine" in await yeses(workspace, "Is it hot?")
    await edit_deck(admin, "Change an item")
    await admin.picks("item", "Mulled wine")
    await admin.presses("Edit")
    await admin.submits(name="Punch")
    assert (await content(workspace)).item_named("glögg").name == "Punch"


async def test_a_suggestion_is_approved_from_the_review_queue(workspace, admin):
    player = workspace.player
    await player.types("/akinator snacks")
    while "No" in player.sees.buttons:
        await player.presses("No")
    await player.presses("Say what it was")
    await player.submits(name="baklava")
    await admin.types("/hunch")
    await admin.presses("Review queue (1)")
    assert "Named by player" in admin.sees.text
    await admin.presses("Add to the deck")
    await admin.submits(name="Baklava")
    assert (await content(workspace)).item_named("baklava").name == "Baklava"


async def test_a_deck_is_checked_and_deleted(workspace, admin):
    await edit_deck(admin, "Check the deck")
    assert "8 items · 3 questions" in admin.sees.text
    await edit_deck(admin, "Delete the deck", "Delete", "Menu", "Edit a deck")
    assert "snacks" not in admin.sees.buttons


async def test_settings_are_changed_and_recorded(world, workspace, admin):
    async def change(*labels):
        await admin.presses("Settings", *labels, "Menu")
        return await world.services.spaces.settings(workspace.space)

    await admin.types("/hunch")
    assert (await change("Default deck", "snacks")).default_deck == "snacks"
    assert (await change("Default deck", "None: players choose")).default_deck is None
    assert (await change("Language", "English")).language == "en"
    assert (await change("Language", "Each player's own")).language is None
    assert not (await change("Stop learning")).learning
    assert (await change("Learn from games")).learning
    await admin.presses("Settings", "Changes")
    assert "Switched learning admin" in admin.sees.text
    assert "Imported a deck snacks operator" in admin.sees.text


async def test_one_members_teaching_is_forgotten_and_then_everyones(world, workspace, admin):
    async def lessons():
        return len(await world.services.db.rows("SELECT * FROM lessons"))

    for person in (workspace.player, workspace.bystander):
        await person.types("/akinator snacks")
        while "Yes" in person.sees.buttons:
            await person.presses("Yes")
    await edit_deck(admin, "Forget a member's games")
    await admin.submits(member=workspace.player.id)
    await admin.presses("Forget it")
    assert await lessons() == 1
    await edit_deck(admin, "Forget all games", "Forget it")
    assert await lessons() == 0


async def test_rights_are_checked_again_on_search_and_submit(world, workspace, admin):
    await edit_deck(admin, "Change a question")
    found = await admin.searches("question", "hot")
    admin.details["is_admin"] = False
    world.clock.advance(FRESH_SECONDS + 1)
    assert await admin.searches("question", "hot") == {}
    errors = await admin.submits(question=[found["Is it hot?"]])
    assert errors == {"question": "Only moderators can do that."}


async def test_an_owner_is_an_admin_but_another_workspaces_admin_is_not(workspace):
    owner = Person(workspace, "owner", is_owner=True)
    guest = Person(workspace, "guest", is_admin=True, team_id="TOTHER")
    for person in (owner, guest):
        await person.types("/hunch")
    assert "Edit a deck" in owner.sees.buttons and "Edit a deck" not in guest.sees.buttons
