"""What a member sees whose Discord app, or whose server, is set to Japanese."""

import re

import pytest
from simcord import interactions

from tests.frontends.discord.harness import kicker_of, labels_of, text_of, title_of
from tests.frontends.discord.moves import current, import_deck, submit

ANSWERS = ["はい", "たぶんそう", "わからない", "たぶん違う", "いいえ"]


@pytest.fixture
def locales(monkeypatch):
    """Members' locales by id. Left alone, simcord sends en-US with every interaction."""
    chosen, base_payload = {}, interactions.base_payload

    def localised(backend, **parts):
        record, payload = base_payload(backend, **parts)
        return record, payload | {"locale": chosen.get(parts["user_id"], "en-US")}

    monkeypatch.setattr(interactions, "base_payload", localised)
    return chosen


@pytest.fixture
def server(server, locales):
    """The player and the moderator use Discord in Japanese, and the bystander in English."""
    locales.update({server.player.id: "ja", server.moderator.id: "ja"})
    return server


def english_in(message):
    """Words in Latin letters, other than commands and credits. Initials such as HP are fine."""
    shown = " ".join((re.sub("📷.*", "", text_of(message)), *labels_of(message)))
    return re.findall(r"(?<![/A-Za-z])[A-Za-z][a-z]{2,}", shown)


async def start(server, member):
    await member.slash(server.channel, "akinator", deck="pokemon")
    return server.channel.last_message


async def press(server, member, label):
    await member.click(server.channel.last_message, label=label)
    return server.channel.last_message


async def test_each_member_is_answered_in_their_own_language(server):
    japanese = await server.player.slash(server.channel, "stats")
    english = await server.bystander.slash(server.channel, "stats")

    assert title_of(japanese.response) == "戦績"
    assert title_of(english.response) == "Statistics"


@pytest.mark.parametrize(("language", "title"), [("ja", "戦績"), ("en", "Statistics")])
async def test_the_servers_setting_wins_until_it_is_cleared(server, language, title):
    async def titles():
        members = (server.player, server.bystander)
        return [title_of((await m.slash(server.channel, "stats")).response) for m in members]

    await server.moderator.slash(server.channel, "settings language", language=language)
    assert await titles() == [title, title]

    shown = await server.moderator.slash(server.channel, "settings language")
    [clear] = labels_of(shown.response)
    await server.moderator.click(shown.response, label=clear)
    assert await titles() == ["戦績", "Statistics"]


async def test_a_game_keeps_its_language_whoever_answers_and_whatever_changes(world, server):
    await server.player.slash(server.channel, "akinator", deck="pokemon", who_answers="anyone")
    game = server.channel.last_message
    await server.moderator.slash(server.channel, "settings language", language="en")
    await world.restart()

    await server.bystander.click(game, label="いいえ")

    [game] = server.channel.history(viewer=server.bystander)
    assert kicker_of(game) == "ポケモン · 質問 2"
    assert labels_of(game)[:5] == ANSWERS


async def test_a_pokemon_game_is_japanese_from_the_choice_of_deck_to_the_win(server):
    await server.player.slash(server.channel, "akinator")
    assert labels_of(server.channel.last_message)[:4] == [
        "ポケモン",
        "動物",
        "キャラクター",
        "もの",
    ]

    game = await press(server, server.player, "ポケモン")
    assert "ポケモンを思い浮かべてください" in text_of(game)
    for label in (*ANSWERS, "戻る", "もう当ててみて"):
        assert english_in(game) == []
        game = await press(server, server.player, label)
    assert english_in(game) == []

    [name] = re.findall("「(.+)」", title_of(game))
    won = await press(server, server.player, "はい")
    assert title_of(won) == f"当たりました！正解は「{name}」！"


@pytest.mark.parametrize("typed", ["リザードン", "りざーどん", "ﾘｻﾞｰﾄﾞﾝ", "Charizard"])
async def test_similar_reads_any_spelling_and_answers_in_japanese(server, typed):
    asked = await server.player.slash(server.channel, "similar", item1=typed, item2="ヒトカゲ")

    result = current(asked)
    assert title_of(result) == "リザードン、ヒトカゲに似たもの"
    assert "共通点" in text_of(result)
    assert "リザード" in text_of(result).split("\n1. ", 1)[1]
    assert english_in(result) == []


async def test_autocomplete_offers_japanese_that_the_command_then_takes(server):
    async def offered(member, command, option, typed, **filled):
        choices = await member.autocomplete(server.channel, command, option, typed, **filled)
        return {choice["name"]: choice["value"] for choice in choices}

    decks = await offered(server.player, "akinator", "deck", "ポケ")
    items = await offered(server.player, "similar", "item1", "ぴかち")
    questions = await offered(
        server.moderator, "question edit", "question", "ほのお", deck="pokemon"
    )
    result = await server.player.slash(
        server.channel, "similar", item1=items["ピカチュウ"], deck=decks["ポケモン"]
    )

    assert title_of(current(result)) == "ピカチュウに似たもの"
    assert "ほのおタイプですか？" in questions


async def test_refusals_are_in_the_language_of_whoever_is_refused(server):
    game = await start(server, server.bystander)

    not_yours = await server.player.click(game, label="Yes")
    not_moderator = await server.player.slash(server.channel, "question add", text="赤いですか？")
    unknown = await server.player.slash(server.channel, "similar", item1="ぬぬぬぬぬぬぬぬ")

    assert "ほかの人のゲームです" in text_of(not_yours.response)
    assert "モデレーターだけです" in text_of(not_moderator.response)
    assert "「ぬぬぬぬぬぬぬぬ」はどのデッキにも見つかりませんでした" in text_of(unknown.response)


async def test_a_moderator_makes_and_mends_a_deck_in_japanese(server):
    sheet = "名前,甘いですか？\nケーキ,はい\nスープ,{}\n"
    faulty = await import_deck(server, "献立", sheet.format("ふつう").encode())
    assert "スープの「ふつう」など）は不明としました" in text_of(current(faulty))

    imported = current(await import_deck(server, "献立", sheet.format("たぶん違う").encode()))
    checked = current(await server.moderator.click(imported, label="デッキを診断"))
    form = await server.moderator.click(checked, label="質問を追加")
    saved = await submit(server.moderator, form, text="温かいですか？", yes="スープ", no="ケーキ")

    assert "「温かいですか？」をデッキ「献立」に保存しました" in text_of(saved)
    assert english_in(saved) == []


async def test_help_names_the_commands_as_the_members_app_does(world, server):
    shown = text_of((await server.player.slash(server.channel, "help")).response)

    tree = world.env.bot.tree
    commands = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
    names = {c["name"]: c["name_localizations"].get("ja", c["name"]) for c in commands}
    assert names.pop("help") == "ヘルプ"
    assert names["akinator"] == "akinator"
    assert [name for name in (*names, *names.values()) if f"/{name}" not in shown] == []
