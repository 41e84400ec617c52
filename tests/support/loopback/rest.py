"""The REST routes that the bot uses, and the messages and interactions that they keep."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from time import time

from aiohttp import web
from discord.utils import time_snowflake

from tests.support.loopback import payloads
from tests.support.loopback.payloads import error, reply

NEW_MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
NONCE_SECONDS = 120


@dataclass
class Interaction:
    channel: int
    pressed: dict | None
    token: str = ""
    dead: bool = False
    """Its three seconds have passed."""
    callback: int | None = None
    original: dict | None = None
    shown: dict | None = None
    """The message that the person finally sees, whether it came with the callback or after it."""


class Rest:
    def __init__(self):
        self.messages, self.interactions, self.threads, self.commands = {}, {}, [], []
        self.skipped = 0
        """Seconds by which the clock is ahead."""
        self.thread_window = 1
        """Seconds until the rate limit for new threads resets."""
        self._nonces, self._serial = {}, count()

    def now(self):
        return time() + self.skipped

    def snowflake(self):
        return time_snowflake(datetime.fromtimestamp(self.now(), UTC)) + next(self._serial) % 2**22

    def route(self, line):
        """A function of the body that carries out `METHOD path`, or None."""
        for pattern, handler in (
            (r"GET users/@me", lambda body: reply(payloads.user(payloads.APP))),
            (r"GET oauth2/applications/@me", lambda body: reply(payloads.application())),
            (r"GET applications/\d+/commands", lambda body: reply(self.commands)),
            (r"PUT applications/\d+/commands", self._set_commands),
            (r"POST channels/(\d+)/messages", self._post),
            (r"(PATCH|DELETE) channels/\d+/messages/(\d+)", self._change),
            (r"POST channels/(\d+)/threads", self._open_thread),
            (r"POST users/@me/channels", lambda body: reply(payloads.dm_channel(int(body["recipient_id"])))),
            (r"POST interactions/(\d+)/([^/]+)/callback", self._callback),
            (r"(POST|PATCH|DELETE) webhooks/\d+/([^/]+)(?:/messages/@original)?", self._webhook),
        ):
            if found := re.fullmatch(pattern, line):
                return lambda body: handler(body, *found.groups())
        return None

    def _store(self, channel, body):
        message = payloads.message(self.snowflake(), channel, body.get("flags") or 0)
        self.messages[message["id"]] = message
        return _updated(message, body)

    def _set_commands(self, body):
        self.commands = [{**each, "id": self.snowflake(), "application_id": payloads.APP} for each in body]
        return reply(self.commands)

    def _post(self, body, channel):
        nonce = body["nonce"] if body.get("enforce_nonce") else object()
        if nonce not in self._nonces or self._nonces[nonce][0] < self.now() - NONCE_SECONDS:
            self._nonces[nonce] = self.now(), self._store(channel, body)
        return reply(self._nonces[nonce][1])

    def _change(self, body, method, ident):
        if ident not in self.messages:
            return error(404, 10008)
        if method == "DELETE":
            del self.messages[ident]
            return web.Response(status=204)
        return reply(_updated(self.messages[ident], body))

    def _open_thread(self, body, parent):
        self.threads.append(self.snowflake())
        return reply(payloads.thread(self.threads[-1], parent, body["type"]), 201, self.thread_window)

    def _callback(self, body, ident, token):
        if token not in self.interactions:  # a press that was handed straight to a bot in this process
            self.interactions[token] = Interaction(0, self._store(0, {}))
        interaction, kind, data = self.interactions[token], body["type"], body.get("data") or {}
        if interaction.dead:
            return error(404, 10062)
        if interaction.callback:
            return error(400, 40060)
        interaction.callback = kind
        if kind in (NEW_MESSAGE, THINKING):
            interaction.original = self._store(interaction.channel, data)
        elif kind in (DEFERRED_UPDATE, UPDATE):
            # As reported of Discord, this route deletes the attachments that it does not name.
            interaction.original = _updated(interaction.pressed, {"attachments": [], **data} if data else {})
        resource = {"type": kind}
        if kind in (NEW_MESSAGE, UPDATE):
            interaction.shown = resource["message"] = interaction.original
        return reply({"interaction": {"id": ident, "type": payloads.PRESS}, "resource": resource})

    def _webhook(self, body, method, token):
        interaction = self.interactions.get(token)
        if not interaction or not interaction.original:
            return error(404, 10015)
        if method == "POST":
            interaction.shown = self._store(interaction.channel, body)
            return reply(interaction.shown)
        if method == "PATCH":
            interaction.shown = interaction.original
        return self._change(body, method, interaction.original["id"])


def _updated(message, body):
    if "attachments" in body:
        # As reported of Discord, an embed's upload is not listed.
        embedded = {embed.get("image", {}).get("url") for embed in body.get("embeds") or ()}
        names = [file["filename"] for file in body["attachments"]]
        message["attachments"] = [
            payloads.attachment(name) for name in names if f"attachment://{name}" not in embedded
        ]
    for key, empty in (("content", ""), ("embeds", []), ("components", [])):
        message[key] = body.get(key, message[key]) or empty
    return message
