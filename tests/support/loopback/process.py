"""`spielleiter run` in a process of its own, seen as its host sees it: the log, the database and signals."""

import asyncio
import contextlib
import os
import signal
import sqlite3
import sys
from pathlib import Path

import games
from bot.sessions.model.session import Session
from bot.storage.health import trouble
from games.registry import GAMES
from tests.support.loopback.payloads import TOKEN
from tests.support.loopback.waiting import until

LAUNCHER = Path(__file__).with_name("launcher.py")
CHECKOUT = Path(__file__).parents[3]


class BotProcess:
    launcher, checkout = LAUNCHER, CHECKOUT

    def __init__(self, mock, folder):
        self.mock, self.folder, self._process = mock, folder, None
        self.database, self._log = folder / "bot.sqlite3", folder / "bot.log"
        self._log.touch()
        self.skip(0)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self._process and self._process.returncode is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            await self._process.wait()
        self.check_log()

    def check_log(self):
        print(self.log)
        assert "BLOCKED" not in self.log
        assert TOKEN not in self.log
        assert not [token for token in self.mock.rest.interactions if token in self.log]

    @property
    def log(self):
        return self._log.read_text()

    @property
    def alarms(self):
        return [line for line in self.log.splitlines() if "ERROR" in line or "Traceback" in line]

    def skip(self, seconds):
        """Push the clock forward, in the mock and in the bot."""
        self.mock.rest.skipped += seconds
        draft = self.folder / "skipped.new"
        draft.write_text(str(self.mock.rest.skipped))
        draft.replace(self.folder / "skipped")

    async def launch(self):
        environment = {
            "PATH": os.defpath, "HOME": str(self.folder), "PYTHONPATH": str(self.checkout), "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": TOKEN, "SPIELLEITER_DATABASE": str(self.database),
        }  # fmt: skip
        with self._log.open("a") as output:
            self._process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", self.launcher, str(self.mock.port),
                cwd=self.folder, env=environment, stdout=output, stderr=output, start_new_session=True,
            )  # fmt: skip

    async def start(self):
        identifies = self.mock.gateway.identifies
        await self.launch()
        await until(lambda: self.mock.gateway.identifies > identifies or self._process.returncode is not None)
        assert self._process.returncode is None

    def terminate(self):
        self._process.terminate()

    async def exit_status(self):
        await until(lambda: self._process.returncode is not None)
        return self._process.returncode

    async def stop(self):
        self.terminate()
        assert await self.exit_status() == 0

    async def delivered(self):
        """Wait until all that is due has been sent. A table that is being held back is not due."""
        await until(lambda: not self.sql("SELECT 1 FROM outbox WHERE attempts OR due <= ?", self.mock.rest.now()))

    def heartbeat(self):
        return self.sql("SELECT value FROM meta WHERE key = 'heartbeat'")

    def complaint(self):
        """What the health check says."""
        return trouble(self.database, self.mock.rest.now())

    def sql(self, query, *parameters):
        with contextlib.closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as db:
            return db.execute(query, parameters).fetchall()

    def game_in(self, channel):
        """The session and the match, as they are stored."""
        [(stored, snapshot)] = self.sql("SELECT session, snapshot FROM games WHERE channel = ?", channel)
        session = Session.model_validate_json(stored)
        return session, games.load(snapshot, GAMES[session.game].house_pack)
