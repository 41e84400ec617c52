"""The gateway, with one shard: IDENTIFY, RESUME and events."""

import json
import zlib

from aiohttp import WSMsgType, web

from tests.support.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
RESUMABLE = 4000
"""A close code."""


class Gateway:
    def __init__(self):
        self.up, self.connected = True, False
        self.close_on_identify = None
        """A close code."""
        self.attempts = self.identifies = self.resumes = 0
        self._events = []

    async def handle(self, request):
        self.attempts += 1
        if not self.up:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self._socket, self._url, self._packer = socket, f"ws://{request.host}/gateway", None
        # From Python 3.14 on discord.py asks for zstd, and takes plain text too.
        if request.query.get("compress") == "zlib-stream":
            self._packer = zlib.compressobj()
        await self._send({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                await self._receive(**frame.json())
        if self._socket is socket:
            self.connected = False
        return socket

    async def dispatch(self, name, data):
        """While the bot is away, events are kept for its RESUME."""
        self._events.append({"op": DISPATCH, "t": name, "s": len(self._events) + 1, "d": data})
        if self.connected:
            await self._send(self._events[-1])

    async def close(self, code):
        self.connected = False
        await self._socket.close(code=code)

    async def end_session(self):
        """The bot must IDENTIFY anew."""
        self.connected = False
        await self._send({"op": INVALID_SESSION, "d": False})

    async def _send(self, frame):
        if self._packer is None:
            await self._socket.send_json(frame)
            return
        packed = self._packer.compress(json.dumps(frame).encode()) + self._packer.flush(zlib.Z_SYNC_FLUSH)
        await self._socket.send_bytes(packed)

    async def _receive(self, op, d):
        if op == HEARTBEAT:
            await self._send({"op": HEARTBEAT_ACK})
        elif op == IDENTIFY and self.close_on_identify:
            await self.close(self.close_on_identify)
        elif op == IDENTIFY:
            await self._identify(d["shard"])
        elif op == RESUME:
            await self._resume(d["seq"])

    async def _identify(self, shard):
        self.identifies += 1
        self._events, self.connected = [], True
        await self.dispatch("READY", {
            "v": 10, "user": payloads.user(payloads.APP), "session_id": str(self.identifies), "shard": shard,
            "resume_gateway_url": self._url, "guilds": [{"id": str(payloads.GUILD), "unavailable": True}],
            "application": {"id": str(payloads.APP), "flags": 0},
        })  # fmt: skip
        await self.dispatch("GUILD_CREATE", payloads.guild())

    async def _resume(self, seen):
        self.resumes += 1
        for event in self._events[seen:]:
            await self._send(event)
        self.connected = True
        await self.dispatch("RESUMED", {})
