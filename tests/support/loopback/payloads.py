"""The objects that Discord sends, for one application on one server."""

import json

from aiohttp import web

TOKEN = "made-up.token-for-the-mock.0123456789"
APP, GUILD, CHANNEL, ANNA, BERT = (1_300_000_000_000_000_000 + n * 10**12 for n in range(5))
EPHEMERAL = 64
COMMAND, PRESS = 2, 3
TEXT, DM = 0, 1
INVITED = "309237763072"
"""The permissions that the invite link asks for."""
LONG_AGO = "2025-01-01T00:00:00+00:00"


def reply(data, status=200, window=1):
    # discord.py wants exactly this content type, and lets requests run side by side only once it has seen a limit.
    headers = {
        "Content-Type": "application/json", "Via": "1.1 mock", "X-RateLimit-Limit": "9999",
        "X-RateLimit-Remaining": "9998", "X-RateLimit-Reset-After": str(window),
    }  # fmt: skip
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def error(status, code=0, **details):
    return reply({"code": code, "message": "refused by the mock", **details}, status)


def user(ident):
    name = {APP: "Spielleiter", ANNA: "Anna", BERT: "Bert"}.get(ident, f"Player {ident}")
    return {"id": str(ident), "username": name, "discriminator": "0", "avatar": None, "bot": ident == APP}


def member(ident):
    return {"user": user(ident), "roles": [], "joined_at": LONG_AGO, "flags": 0, "permissions": INVITED}


def application():
    return {
        "id": str(APP), "name": "Spielleiter", "description": "", "icon": None, "bot_public": True,
        "bot_require_code_grant": False, "verify_key": "", "owner": user(ANNA),
    }  # fmt: skip


def guild():
    everyone = {"id": str(GUILD), "name": "@everyone", "permissions": INVITED, "position": 0}
    return {
        "id": str(GUILD), "name": "Club", "owner_id": str(ANNA), "unavailable": False, "member_count": 3,
        "roles": [everyone], "members": [member(APP)], "channels": [text_channel(CHANNEL)], "threads": [],
    }  # fmt: skip


def text_channel(ident):
    return {"id": str(ident), "type": TEXT, "guild_id": str(GUILD), "name": "games", "position": 0}


def thread(ident, parent, kind):
    state = {"archived": False, "locked": False, "auto_archive_duration": 10080, "archive_timestamp": LONG_AGO}
    return {
        **text_channel(ident), "type": kind, "parent_id": str(parent), "owner_id": str(APP), "message_count": 0,
        "member_count": 1, "thread_metadata": state,
    }  # fmt: skip


def dm_of(person):
    return person + 10**9


def dm_channel(person):
    return {"id": str(dm_of(person)), "type": DM, "recipients": [user(person)]}


def message(ident, channel, flags=0):
    return {
        "id": str(ident), "channel_id": str(channel), "author": user(APP), "type": 0, "content": "", "embeds": [],
        "components": [], "attachments": [], "mentions": [], "mention_roles": [], "mention_everyone": False,
        "pinned": False, "tts": False, "edited_timestamp": None, "flags": flags,
    }  # fmt: skip


def attachment(name):
    return {"id": "1", "filename": name, "size": 1, "url": f"http://127.0.0.1/{name}", "proxy_url": ""}


def interaction(ident, token, person, kind, data, channel, pressed=None):
    payload = {
        "id": str(ident), "application_id": str(APP), "type": kind, "token": token, "version": 1, "data": data,
        "channel_id": channel["id"], "channel": channel, "locale": "en-US", "app_permissions": INVITED,
        "attachment_size_limit": 10 * 2**20,
    }  # fmt: skip
    if channel["type"] == DM:
        payload |= {"user": user(person), "context": 1}
    else:
        payload |= {"guild_id": str(GUILD), "member": member(person), "context": 0}
    if pressed:
        payload["message"] = dict(pressed)
    return payload


def controls(shown):
    return [control for row in shown.get("components") or () for control in row["components"]]


def text_of(shown):
    return "\n".join([shown["content"], *(embed.get("description", "") for embed in shown["embeds"])])
