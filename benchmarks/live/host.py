"""The bot's process, and the mock that it talks to."""

import asyncio
import contextlib
import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.size import TIMED_GAMES, sized
from tests.support.loopback import MockDiscord
from tests.support.loopback.process import CHECKOUT, BotProcess

ITSELF = "checkout"
BASELINE = os.environ.get("BASELINE", sized("8952dd9", ITSELF))
"""The commit that is measured beside this checkout. `BASELINE=checkout` compares it with itself, and needs no history."""


@contextlib.contextmanager
def baseline() -> Iterator[Path]:
    if BASELINE == ITSELF:
        yield CHECKOUT
        return
    with TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", BASELINE], cwd=CHECKOUT, check=True, capture_output=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)


@cache
def scripts_of(checkout: Path) -> dict[str, dict]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("script.py")), *TIMED_GAMES]
    scripts = json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(checkout)}))
    return {game: script | {"moves": script["moves"][: sized(None, 16)]} for game, script in scripts.items()}


class CountingDiscord(MockDiscord):
    """It keeps counts in place of requests, and wakes whoever waits for a message."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[str] = Counter()
        self.pictures: dict[str, bytes] = {}
        """The last upload for each channel or interaction that is being waited on."""
        self.posts: dict[int, list[dict]] = defaultdict(list)
        self._news: dict[str, asyncio.Event] = {}

    async def until(self, about: object, condition):
        """Wait for the condition's first true value, looking after each request for this channel or token."""
        async with asyncio.timeout(120):
            while not (result := condition()):
                await self._news.setdefault(str(about), asyncio.Event()).wait()
        return result

    def _carry_out(self, request):
        self.requests.clear()
        response = super()._carry_out(request)
        self.counts["bytes"] += sum(map(len, request.files.values()))
        self.counts["uploads"] += len(request.files)
        self.counts["largest"] = max([self.counts["largest"], *map(len, request.files.values())])
        if found := re.match(r"(\w+) channels/(\d+)/messages", request.line):
            self.counts["limited requests"] += 1
            if found[1] == "POST":
                self.posts[int(found[2])].append(next(reversed(self.rest.messages.values())))
        elif found := re.match(r"(\w+) (?:interactions|webhooks)/\d+/([^/]+)", request.line):
            self.pictures.update((found[2], png) for png in request.files.values())
        if found and (news := self._news.pop(found[2], None)):
            news.set()
        return response


class Host(BotProcess):
    launcher = Path(__file__).with_name("launcher.py")

    def check_log(self) -> None:
        assert not self.alarms and "BLOCKED" not in self.log, self.log

    @property
    def processes(self) -> list[psutil.Process]:
        assert self._process
        bot = psutil.Process(self._process.pid)
        return [bot, *bot.children(recursive=True)]

    def processor_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def megabytes(self) -> list[float]:
        return [process.memory_info().rss / 1e6 for process in self.processes]

    def proportional_megabytes(self) -> float:
        """Like their sum, but a library that several processes have loaded is shared out among them."""
        return sum(process.memory_full_info().pss for process in self.processes) / 1e6

    def press_seconds(self) -> dict[str, float]:
        lines = (self.folder / "presses").read_text().splitlines()
        return {token: float(seconds) for token, seconds in map(str.split, lines)}


@contextlib.asynccontextmanager
async def hosted(checkout: Path, scripts: dict[str, dict]) -> AsyncIterator[Host]:
    with TemporaryDirectory() as folder:
        (Path(folder) / "scripts.json").write_text(json.dumps(scripts))
        async with CountingDiscord() as mock, Host(mock, Path(folder)) as host:
            host.checkout = checkout
            await host.start()
            yield host
