"""Screens within Discord's limits, and the mascot on them."""

import weakref

import discord
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from simcord.components import COMPONENTS_V2_FLAG, validate_components

from bot.frontends.discord.rendering import layout, render
from bot.model.pictures import Picture
from bot.ui.screen import Button, Line, Mood, Screen, Section
from tests.fakes import discord_reading as reading
from tests.frontends.discord.harness import (
    controls_of,
    kicker_of,
    payload_of,
    text_of,
    title_of,
)

PICTURE = Picture("https://example.com/a.png", "Wikipedia", "https://example.com/Mercury_(planet)")
TEXTS = st.builds(
    str.__mul__, st.sampled_from(["a", "*", "😀", "@a ", "語"]), st.sampled_from([0, 1, 90, 2_500])
)


def rendered(screen):
    """The payload, once the simulator has held it to Discord's rules."""
    components = layout.view(screen, {}).to_components()
    return {"components": validate_components(components, flags=COMPONENTS_V2_FLAG)}


def matches(count):
    return [Section(f"Match {n}", ["Why"], PICTURE, Button("More", f"m:{n}")) for n in range(count)]


def faces_in(message):
    thumbnails = reading.parts(payload_of(message), reading.THUMBNAIL)
    return [thumbnail["media"]["url"] for thumbnail in thumbnails]


def uploads(world):
    return [r for r in world.env.http_requests if r.method == "POST" and r.path.endswith("/emojis")]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(TEXTS, st.lists(TEXTS, max_size=4), st.lists(TEXTS, max_size=5), TEXTS)
def test_any_amount_of_text_fits_and_costs_no_button(title, lines, sections, footer):
    screen = Screen(
        title=title,
        lines=lines,
        sections=[
            Section(text, [text], PICTURE, Button(f"More {n}", f"m:{n}"))
            for n, text in enumerate(sections)
        ],
        footer=footer,
        picture=PICTURE,
        rows=[[Button("Next", "next")]],
    )

    assert len(reading.buttons(rendered(screen))) == len(sections) + 1


@pytest.mark.parametrize(("count", "pictures"), [(5, 5), (9, 0)])
def test_pictures_give_way_to_buttons(count, pictures):
    message = rendered(Screen(title="Matches", sections=matches(count)))

    assert len(reading.pictures_of(message)) == pictures
    assert len(list(reading.parts(message, reading.BUTTON))) == count


def test_a_credit_links_to_its_page_even_with_brackets_in_it():
    text = reading.markdown_of(rendered(Screen(picture=PICTURE)))

    assert "[Wikipedia](<https://example.com/Mercury_%28planet%29>)" in text


def test_no_part_of_a_screen_can_start_a_heading_or_a_list():
    screen = Screen(
        kicker="# a",
        mood=Mood.SMUG,
        remark="# b",
        lines=["-# c\n# d", Line(text="- e", small=True)],
        footer="1. f",
    )

    assert reading.markdown_of(rendered(screen)).splitlines() == [
        r"-# \# a",
        r"😏 \# b",
        r"\-# c",
        r"\# d",
        r"-# \- e",
        r"-# 1\. f",
    ]


@pytest.mark.parametrize("by", ["buttons", "reactions"])
async def test_a_game_shown_as_an_embed_carries_on_in_the_same_message(world, server, by):
    await server.player.slash(server.channel, "akinator", deck="animals", input=by)
    game = server.channel.last_message
    stored = world.env.backend.get_message(server.channel.id, game.id)
    stored.flags, stored.embeds = 0, [{"title": title_of(game)}]
    stored.components = [{"type": 1, "components": [controls_of(game)[0].to_dict()]}]

    if by == "buttons":
        await server.player.click(server.channel.last_message, label="Yes")
    else:
        await server.player.react(game, "✅")

    [shown] = server.channel.history()
    assert not shown.embeds and kicker_of(shown) == "Animals · Question 2"


async def test_a_reaction_game_reads_without_embed_links_and_its_edits_ping_nobody(world, server):
    rights = {world.env.bot.user: discord.PermissionOverwrite(embed_links=False)}
    channel = server.guild.create_text_channel("plain", overwrites=rights)
    await world.env.settle()
    await server.player.slash(channel, "akinator", deck="animals", input="reactions")

    await server.player.react(channel.last_message, "✅")

    assert title_of(channel.last_message).endswith("?")
    assert "press its reaction again" in text_of(channel.last_message)
    [edit] = [request for request in world.env.http_requests if request.method == "PATCH"]
    assert edit.json["allowed_mentions"] == {"parse": []}


async def test_the_faces_are_uploaded_once_and_follow_the_game(world, server):
    await server.player.slash(server.channel, "akinator", deck="animals")
    assert faces_in(server.channel.last_message) == [world.env.bot.faces[Mood.CURIOUS].url]

    await world.restart()
    await server.player.click(server.channel.last_message, label="Guess now")

    assert faces_in(server.channel.last_message) == [world.env.bot.faces[Mood.PUZZLED].url]
    assert len(world.env.backend.application_emojis) == len(uploads(world)) == len(Mood)


async def test_if_the_faces_cannot_be_had_a_game_has_ordinary_emoji(world, server):
    world.env.inject_error("GET", "/applications/*/emojis")
    await world.restart()

    await server.player.slash(server.channel, "akinator", deck="animals")

    assert not faces_in(server.channel.last_message)
    assert f"{Mood.CURIOUS.value} Think of an animal" in text_of(server.channel.last_message)


def test_a_sent_screens_buttons_are_freed_without_the_garbage_collector():
    screen = Screen(title="Is it red?", rows=[[Button("Yes", "y"), Button("No", "n")]])
    with render.edit(screen, {}) as content:
        parts = content["view"].walk_children()
        buttons = weakref.WeakSet(part for part in parts if isinstance(part, discord.ui.Button))
        assert len(buttons) == 2
    assert not buttons
