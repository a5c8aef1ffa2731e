"""The shapes of Discord's objects, with the fields that discord.py needs."""

from itertools import count

APPLICATION = "900000000000000001"
MEMBER_RIGHTS = 274878024768  # what the invite link asks for, without threads
MANAGE_GUILD = 1 << 5
EPHEMERAL, LOADING = 1 << 6, 1 << 7
_LONG_AGO = "2026-01-01T00:00:00+00:00"
_ids = count(10**18, 2**22)  # consecutive servers fall on different shards


def snowflake():
    return str(next(_ids))


def user(user_id):
    return {"id": user_id, "username": "someone", "discriminator": "0", "avatar": None}


BOT = {**user(APPLICATION), "bot": True}
APPLICATION_INFO = {
    "id": APPLICATION,
    "name": "Hunch",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user("1"),
    "verify_key": "",
    "flags": 0,
}


def member(user_id, rights=MEMBER_RIGHTS):
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": _LONG_AGO,
        "flags": 0,
        "permissions": str(rights),
    }


def channel(channel_id):
    return {"id": channel_id, "type": 0, "name": "games", "position": 0}


def guild(guild_id, channels):
    return {
        "id": guild_id,
        "name": "server",
        "unavailable": False,
        "owner_id": "1",
        "roles": [{"id": guild_id, "name": "@everyone", "permissions": str(MEMBER_RIGHTS)}],
        "members": [member(APPLICATION)],
        "channels": [channel(each) for each in channels],
    }


def message(channel_id, flags=0):
    return {
        "id": snowflake(),
        "channel_id": channel_id,
        "type": 0,
        "author": BOT,
        "content": "",
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [],
        "reactions": [],
        "flags": flags,
    }


def interaction(seat, interaction_id, token, kind, data, pressed):
    return {
        "id": interaction_id,
        "application_id": APPLICATION,
        "type": kind,
        "data": data,
        "token": token,
        "version": 1,
        "guild_id": seat.guild,
        "channel": channel(seat.channel),
        "member": member(seat.user, seat.rights),
        "locale": "en-US",
        "context": 0,
        "authorizing_integration_owners": (
            {"1": seat.installed_by} if seat.installed_by else {"0": seat.guild}
        ),
        "app_permissions": str(MEMBER_RIGHTS),
        "attachment_size_limit": 10 * 2**20,
        **({"message": pressed} if pressed else {}),
    }


def command(path, options, focused=None):
    """An option's value is text, or an attachment."""
    name, *subcommand = path.split()
    files = {value["id"]: value for value in options.values() if isinstance(value, dict)}
    given = [
        {"name": key, "type": 11, "value": value["id"]}
        if isinstance(value, dict)
        else {"name": key, "type": 3, "value": value, "focused": key == focused}
        for key, value in options.items()
    ]
    if subcommand:
        given = [{"name": subcommand[0], "type": 1, "options": given}]
    return {
        "id": "1",
        "name": name,
        "type": 1,
        "options": given,
        "resolved": {"attachments": files},
    }


def reaction(seat, message_id, emoji, added):
    return {
        "user_id": seat.user,
        "guild_id": seat.guild,
        "channel_id": seat.channel,
        "message_id": message_id,
        "emoji": {"id": None, "name": emoji},
        "type": 0,
        **({"message_author_id": APPLICATION} if added else {}),
    }
