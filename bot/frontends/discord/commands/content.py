"""/question, /item and /deck."""

from functools import partial

import discord
from discord import app_commands

from bot import limits
from bot.dialogs.decks import browsing, checkup, items, ownership, questions, removal, review
from bot.dialogs.parts import CHOICES
from bot.dialogs.pictures import members
from bot.dialogs.transfer import exporting, importing
from bot.errors import Refusal, Undelivered
from bot.files import FORMATS
from bot.frontends.discord import complete
from bot.frontends.discord.chat import delivering
from bot.frontends.discord.localise import choices, command, moderators_group
from bot.frontends.discord.serving import Interaction, serve
from bot.model.decks import Kind


@command("question add", yes=complete.examples, no=complete.examples)
async def add_question(
    interaction: Interaction, text: str, yes: str = "", no: str = "", deck: str | None = None
) -> None:
    await serve(interaction, questions.add, deck, text, yes, no)


@command("question edit", yes=complete.examples, no=complete.examples, question=complete.questions)
async def edit_question(
    interaction: Interaction,
    question: str,
    text: str | None = None,
    yes: str = "",
    no: str = "",
    deck: str | None = None,
) -> None:
    await serve(interaction, questions.edit, deck, question, text, yes, no)


@command("question remove", question=complete.questions)
async def remove_question(interaction: Interaction, question: str, deck: str | None = None) -> None:
    await serve(interaction, removal.ask_remove, deck, Kind.QUESTION, question)


@command("question list")
async def list_questions(interaction: Interaction, deck: str | None = None) -> None:
    await serve(interaction, questions.list_all, deck)


@command("item add", like=complete.items_to_edit)
async def add_item(
    interaction: Interaction,
    name: str,
    aliases: str = "",
    image: str = "",
    picture: discord.Attachment | None = None,
    like: str = "",
    deck: str | None = None,
) -> None:
    await serve(interaction, items.add, deck, name, aliases, image, like, _picture(picture))


@command("item edit", item=complete.items_to_edit, question=complete.questions)
@app_commands.choices(answer=choices(**{key: choice.wording for key, choice in CHOICES.items()}))
async def edit_item(
    interaction: Interaction,
    item: str,
    name: str | None = None,
    aliases: str | None = None,
    image: str | None = None,
    picture: discord.Attachment | None = None,
    question: str | None = None,
    answer: str | None = None,
    deck: str | None = None,
) -> None:
    fetch = _picture(picture)
    await serve(interaction, items.edit, deck, item, name, aliases, image, question, answer, fetch)


@command("item remove", item=complete.items_to_edit)
async def remove_item(interaction: Interaction, item: str, deck: str | None = None) -> None:
    await serve(interaction, removal.ask_remove, deck, Kind.ITEM, item)


@command("item show", item=complete.any_items)
async def show_item(interaction: Interaction, item: str, deck: str | None = None) -> None:
    await serve(interaction, items.show, deck, item)


@command("item review")
async def review_items(interaction: Interaction) -> None:
    await serve(interaction, review.review)


@command("deck create")
async def create_deck(interaction: Interaction, name: str, items: str | None = None) -> None:
    await serve(interaction, ownership.create, name, items)


@command("deck members")
async def pick_members(interaction: Interaction, name: str | None = None) -> None:
    await serve(interaction, members.pick, name)


@command("deck list")
async def list_decks(interaction: Interaction) -> None:
    await serve(interaction, ownership.list_all)


@command("deck import")
async def import_deck(interaction: Interaction, name: str, file: discord.Attachment) -> None:
    fetch = partial(_download, file, limits.FILE_BYTES)
    await serve(interaction, importing.import_sheet, name, file.filename, fetch)


@command("deck export")
@app_commands.choices(format=[app_commands.Choice(name=name, value=name) for name in FORMATS])
async def export_deck(interaction: Interaction, deck: str, format: str | None = None) -> None:  # noqa: A002
    await serve(interaction, exporting.export, deck, format)


@command("deck check")
async def check_deck(interaction: Interaction, deck: str | None = None) -> None:
    await serve(interaction, checkup.check, deck)


@command("deck restore")
async def restore_hidden(interaction: Interaction, deck: str | None = None) -> None:
    await serve(interaction, removal.hidden, deck)


@command("deck browse", tags=complete.tags)
async def browse_deck(interaction: Interaction, deck: str, tags: str | None = None) -> None:
    await serve(interaction, browsing.browse, deck, tags)


@command("deck rename")
async def rename_deck(interaction: Interaction, deck: str, name: str) -> None:
    await serve(interaction, ownership.rename, deck, name)


@command("deck delete")
async def delete_deck(interaction: Interaction, deck: str) -> None:
    await serve(interaction, ownership.delete, deck)


async def _download(file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise Refusal("file-too-large", megabytes=limit // 2**20)
    try:
        with delivering():
            return await file.read()
    except Undelivered:
        raise Refusal("deck-download-failed") from None


def _picture(file: discord.Attachment | None) -> items.Fetch | None:
    return partial(_download, file, limits.PICTURE_BYTES) if file else None


COMMANDS = (
    moderators_group("question", add_question, edit_question, remove_question, list_questions),
    moderators_group("item", add_item, edit_item, remove_item, show_item, review_items),
    moderators_group(
        "deck",
        create_deck,
        pick_members,
        list_decks,
        browse_deck,
        import_deck,
        export_deck,
        check_deck,
        restore_hidden,
        rename_deck,
        delete_deck,
    ),
)
