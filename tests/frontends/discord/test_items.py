import pytest

from tests.frontends.discord.harness import labels_of, pictures_of, text_of, title_of
from tests.frontends.discord.moves import current, import_deck, play, submit, thinking_of

PUDDING = thinking_of("Pudding", "Is it hot?", "Is it sweet?")


@pytest.fixture(autouse=True)
async def menu(server):
    await import_deck(server)


async def item(server, verb, **options):
    return current(await server.moderator.slash(server.channel, f"item {verb}", **options))


async def suggest(server, name):
    stumped = await play(server, server.player, "menu", PUDDING)
    form = await server.player.click(stumped, label="Say what it was")
    await server.player.submit_modal(form, {"name": name})


async def test_an_item_described_by_answers_is_found(server):
    screen = await item(server, "add", name="Pudding", image="https://example.com/p.png")
    while "Yes" in labels_of(screen):
        label = PUDDING(title_of(screen))
        screen = current(await server.moderator.click(screen, label=label))

    recap = await play(server, server.player, "menu", PUDDING)

    assert "Got it: Pudding!" in text_of(recap)
    assert pictures_of(recap)[0] == "https://example.com/p.png"


async def test_an_item_started_from_a_look_alike_offers_to_tell_them_apart(server):
    screen = await item(server, "add", name="Coffee", like="tea")
    form = await server.moderator.click(screen, label="Add a question to tell apart")

    assert [field["component"].get("value") for field in form.modal["components"]] == [
        None,
        "Coffee",
        "Tea",
    ]
    assert "✅ Is it hot?" in text_of(await item(server, "show", item="coffee"))


async def test_editing_renames_adds_aliases_and_corrects_a_cell(server):
    await item(server, "edit", item="tea", name="Green tea", aliases="Sencha, Matcha")
    card = await item(server, "edit", item="sencha", question="Is it hot?", answer="n")

    assert title_of(card) == "Green tea"
    assert "Sencha, Matcha" in text_of(card)
    assert "Corrected\n❌ Is it hot?" in text_of(card)
    assert "Sencha" not in text_of(await item(server, "edit", item="green tea", aliases="-"))


async def test_the_card_has_an_edit_form_for_moderators_only(server):
    card = await item(server, "show", item="tea")
    form = await server.moderator.click(card, label="Edit")
    card = await submit(server.moderator, form, name="Chai", aliases="Tea, milky")
    plain = await server.player.slash(server.channel, "item show", item="chai")

    assert "Also called\nTea, milky" in text_of(card)
    assert labels_of(plain.response) == []


@pytest.mark.parametrize(
    ("verb", "options", "reason"),
    [
        ("add", {"name": "TEA"}, "already has Tea"),
        ("add", {"name": "Pie", "image": "javascript:alert(1)"}, "web address"),
        ("edit", {"item": "tea", "name": "cake"}, "already has Cake"),
        ("edit", {"item": "tea", "answer": "y"}, "both the question and the answer"),
        ("remove", {"item": "qqqqzzzz"}, "nothing called"),
    ],
)
async def test_a_bad_edit_is_refused_with_the_reason(server, verb, options, reason):
    assert reason in text_of(await item(server, verb, **options))


async def test_a_hidden_shipped_item_is_hidden_in_that_server_only(world, server):
    other = await world.new_server()
    ask = await item(server, "remove", item="Gengar", deck="pokemon")
    await server.moderator.click(ask, label="Hide")

    for place, expected in [(server, False), (other, True)]:
        choices = await place.player.autocomplete(
            place.channel, "similar", "item1", "geng", deck="pokemon"
        )
        assert ("Gengar" in [choice["name"] for choice in choices]) is expected


async def test_a_suggestion_is_seen_only_by_moderators_until_approved(server):
    await suggest(server, "pudding!!")
    await suggest(server, "PUDDING")
    assert "pudding" not in text_of(server.channel.last_message).lower()
    assert "Only moderators" in text_of(
        (await server.player.slash(server.channel, "item review")).response
    )

    queue = await item(server, "review")
    assert queue.ephemeral
    assert "pudding!!" in text_of(queue)
    form = await server.moderator.click(queue, label="Add to the deck")
    await submit(server.moderator, form, name="Pudding")

    assert "Nothing is waiting" in text_of(await item(server, "review"))
    assert "Got it: Pudding!" in text_of(await play(server, server.player, "menu", PUDDING))


async def test_a_suggestion_can_become_an_alias_or_be_rejected(server):
    await suggest(server, "Hot chocolate")
    await suggest(server, "Rubbish")

    form = await server.moderator.click(await item(server, "review"), label="Another name for…")
    card = await submit(server.moderator, form, item="cocoa")
    after = await server.moderator.click(await item(server, "review"), label="Reject")

    assert "Cocoa\nAlso called\nHot chocolate" in text_of(card)
    assert "Nothing is waiting" in text_of(current(after))
