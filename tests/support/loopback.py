"""A mock of Discord's HTTP API on loopback, for running the bot with discord.py's real client.

There is no gateway: presses are handed to the client as the gateway would hand them over.
"""

import asyncio
import json
import re
from itertools import count

import discord
from aiohttp import web

from bot import Settings, create_bot
from bot.messages.ids import Control, Path
from bot.records import Place, Preferences
from bot.sessions import lobby
from bot.sessions.playing import Ticket
from bot.sessions.sitting import Caller
from games.registry import GAMES

BOT = {"id": "1", "username": "Spielleiter", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": "1",
    "name": "",
    "description": "",
    "icon": None,
    "bot_public": False,
    "verify_key": "",
    "owner": BOT,
}
DM_CHANNELS = 10**9
"""A user's DM channel has their id plus this."""


class MockDiscord:
    def __init__(self, remember=True):
        self.messages, self.requests, self.answers = [], [], {}
        self.faults = []
        """Taken in turn by new posts: a status, "drop" before the post is stored, or "drop after"."""
        self.stuck, self.release = set(), asyncio.Event()
        self._remember, self._nonces, self._ids = remember, {}, count(1000)

    async def __aenter__(self):
        application = web.Application(client_max_size=2**24)
        application.router.add_route("*", "/api/{path:.*}", self._handle)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/api"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def posts_in(self, channel):
        return [message for message in self.messages if message["channel_id"] == str(channel)]

    async def _handle(self, request):
        path = request.match_info["path"]
        try:
            form = await request.post() if request.content_type.startswith("multipart") else None
            body = (
                json.loads(form["payload_json"]) if form else await request.json() if request.can_read_body else {}
            )
        except (ConnectionError, ValueError, AssertionError):
            return web.Response(status=400)  # the sender was killed in mid-request
        if self._remember:
            self.requests.append((request.method, path, body))
        if found := re.fullmatch(r"channels/(\d+)/messages(?:/(\d+))?", path):
            return await self._message(request, found[1], found[2], body)
        if found := re.fullmatch(r"interactions/(\d+)/(.+)/callback", path):
            self.answers[found[2]] = body if self._remember else None
            return _json({"interaction": {"id": found[1], "type": 3}})
        if path.startswith("webhooks/"):
            return _json(_stored(1, 1, body))
        if path == "users/@me/channels":
            user = int(body["recipient_id"])
            return _json({"id": str(user + DM_CHANNELS), "type": 1, "recipients": [{**BOT, "id": str(user)}]})
        fixed = {"users/@me": BOT, "oauth2/applications/@me": {**APPLICATION, "bot_require_code_grant": False}}
        return _json(fixed.get(path, []))

    async def _message(self, request, channel, message, body):
        if int(channel) in self.stuck:
            await self.release.wait()
        if message:
            return _json(_stored(message, channel, body))
        fault = self.faults.pop(0) if self.faults else None
        if isinstance(fault, int):
            return _json({"message": "fault", "code": 0, "retry_after": 0.05}, fault, Via="mock")
        if fault != "drop" and body["nonce"] not in self._nonces:
            self._nonces[body["nonce"]] = next(self._ids)
            self.messages += [_stored(self._nonces[body["nonce"]], channel, body)] * self._remember
        if fault:
            request.transport.abort()
            return web.Response()
        return _json(_stored(self._nonces[body["nonce"]], channel, body))


def _json(data, status=200, **headers):
    # discord.py wants exactly this content type, and lets requests run side by side only once it has seen a limit.
    limits = {"X-Ratelimit-Limit": "9999", "X-Ratelimit-Remaining": "9999", "X-Ratelimit-Reset-After": "1"}
    return web.Response(
        body=json.dumps(data).encode(),
        status=status,
        headers={"Content-Type": "application/json", **limits, **headers},
    )


def _stored(message, channel, body):
    empty = {
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "edited_timestamp": None,
        "author": BOT,
    }
    flags = {"pinned": False, "mention_everyone": False, "tts": False, "type": 0, "flags": 0}
    return {
        **empty,
        **flags,
        "id": str(message),
        "channel_id": str(channel),
        "content": body.get("content") or "",
        "sent": body,
    }


async def started_bot(url, database, workers=0):
    """The caller must put `Route.BASE` back."""
    assert url.startswith("http://127.0.0.1:")
    discord.http.Route.BASE = url
    bot = create_bot(Settings(database=database, workers=workers, _env_file=None))
    try:
        await bot.login("not-a-token")
    except BaseException:
        await bot.close()
        raise
    bot._timer.cancel()  # callers decide when the timer runs
    return bot


async def open_game(sessions, game, channel, users, by_dm=()):
    callers = [Caller(user, f"Player {user}", "en", Preferences(dm=user in by_dm), channel) for user in users]
    plan = lobby.Plan(game, GAMES[game].house_pack, "en", pace="3d")
    opened = await lobby.open_lobby(sessions, callers[0], Place(channel=channel, guild=1), plan)
    async with sessions.edit(opened.session.id) as change:
        for caller in callers[1:]:
            lobby.join(change, caller)
        lobby.start(change, callers[0])
    return opened.session.id


def move_control(sitting, seat, move):
    return str(
        Control("move", sitting.session.id, str(Path(Ticket(seat, sitting.match.position.tickets[seat]), move)))
    )


def interaction(bot, user, custom_id, token="token"):
    """A press on a panel in this user's DMs."""
    channel = user + DM_CHANNELS
    data = {
        "id": "5", "application_id": "1", "type": 3, "token": token, "version": 1, "attachment_size_limit": 2**23,
        "locale": "en-US", "channel": {"id": str(channel), "type": 1}, "user": {**BOT, "id": str(user)},
        "message": _stored(1, channel, {}), "data": {"custom_id": custom_id, "component_type": 2},
    }  # fmt: skip
    return discord.Interaction(data=data, state=bot._connection)


async def press(bot, user, custom_id, token="token"):
    """Returns once the press is answered."""
    await bot.get_cog("Router").on_interaction(interaction(bot, user, custom_id, token))


async def delivered(bot):
    await bot.courier.recover()
    while bot.courier._workers:
        await asyncio.gather(*bot.courier._workers.values())
