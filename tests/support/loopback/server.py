"""The mock's socket: it reads each request, checks and records it, and lets it fail if a test says so."""

import asyncio
import json
import re
from dataclasses import dataclass

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.limits import broken_limits
from tests.support.loopback.rest import Rest


@dataclass
class Request:
    line: str
    """`METHOD path`"""
    body: dict | list
    files: dict[str, bytes]


class MockDiscord:
    def __init__(self):
        self.rest, self.gateway = Rest(), Gateway()
        self.requests, self.violations = [], []
        self.uplink = None
        """The host's bytes per second, which all uploads share."""
        self._uploading, self._mishaps = asyncio.Lock(), {}

    async def __aenter__(self):
        application = web.Application(client_max_size=25 * 2**20)
        application.router.add_get("/gateway", self.gateway.handle)
        application.router.add_route("*", "/api/{path:.*}", self._handle)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}/api"
        return self

    async def __aexit__(self, failure, *_):
        await self._runner.cleanup()
        assert failure or not self.violations, self.violations

    def fail(self, pattern, mishap, times=1):
        """The next requests whose `METHOD path` starts with this pattern meet one of `mishaps`."""
        self._mishaps[pattern] = [mishap] * times

    def asked(self, pattern):
        return [request for request in self.requests if re.match(pattern, request.line)]

    def posts_in(self, channel):
        """What everyone there can see."""
        here = (message for message in self.rest.messages.values() if message["channel_id"] == str(channel))
        return [message for message in here if not message["flags"] & payloads.EPHEMERAL]

    async def _handle(self, raw):
        try:
            request = await self._read(raw)
        except (ConnectionError, ValueError, AssertionError):
            return web.Response(status=400)  # the sender was killed in mid-request
        self.requests.append(request)
        has_own_token = re.match(r"\w+ (interactions|webhooks)/", request.line)
        if not has_own_token and raw.headers["Authorization"] != f"Bot {payloads.TOKEN}":
            return payloads.error(401)
        for pattern, mishaps in self._mishaps.items():
            if mishaps and re.match(pattern, request.line):
                return await mishaps.pop()(raw, lambda: self._carry_out(request))
        return self._carry_out(request)

    async def _read(self, raw):
        line = f"{raw.method} {raw.match_info['path']}"
        if not raw.content_type.startswith("multipart"):
            return Request(line, await raw.json() if raw.can_read_body else {}, {})
        form = await raw.post()
        files = {part.filename: part.file.read() for part in form.values() if isinstance(part, web.FileField)}
        if self.uplink:
            async with self._uploading:
                await asyncio.sleep(raw.content_length / self.uplink)
        return Request(line, json.loads(form["payload_json"]), files)

    def _carry_out(self, request):
        route, body = self.rest.route(request.line), request.body
        broken = broken_limits(body.get("data", body), request.files) if isinstance(body, dict) else []
        if broken or not route:
            self.violations.append((request.line, broken or "unknown route"))
            return payloads.error(400, 50035)
        return route(body)
