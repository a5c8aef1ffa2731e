from tests.frontends.slack.harness import Person
from tests.storage.helpers import raw_bytes

AVATAR = "https://avatars.slack-edge.com/zelda_512.png"


async def crew(world, workspace):
    profile = {"display_name": "Zeldarina", "image_512": AVATAR}
    zelda = Person(workspace, "zelda", profile=profile)
    await workspace.admin.types("/hunch")
    await workspace.admin.presses("Deck of members")
    users = [zelda.id, workspace.player.id, workspace.bystander.id]
    return zelda, await workspace.admin.submits(deck="crew", users=users)


async def test_members_are_picked_and_can_leave(world, workspace, db_path):
    zelda, _ = await crew(world, workspace)
    edition = await world.services.catalogue.edited(workspace.space, "crew")
    assert edition.picture(edition.item_named("Zeldarina")).url == AVATAR

    await zelda.types("/hunch forget-me")
    await zelda.presses("Erase my data")

    assert b"zelda" not in raw_bytes(db_path).lower()


async def test_an_id_is_never_stored_for_a_name(world, workspace):
    await workspace.admin.types("/hunch")
    await workspace.admin.presses("Deck of members")
    world.slack.failing["users.info"] = ["internal_error"]

    errors = await workspace.admin.submits(deck="crew", users=[workspace.player.id])

    assert "try again" in errors["deck"]


async def test_a_command_reads_mentions_and_links_as_names(world, workspace):
    zelda = Person(workspace, "Zeldarina")
    await workspace.import_deck("crew", "name,Tall?\nZeldarina,yes\nExample.com,yes\nCat,no\n")

    line = f"/similar <@{zelda.id}|zelda>, <http://Example.com|Example.com> deck: crew"
    await workspace.player.types(line, marked_up=True)

    assert "Zeldarina, Example.com" in workspace.player.sees.text
