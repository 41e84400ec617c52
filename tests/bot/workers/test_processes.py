"""Worker processes that are killed, signalled, orphaned or too slow."""

import asyncio
import os
import signal
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psutil
import pytest

import games
from bot.features.packs import service as server_packs
from bot.features.packs.service import OwnPacks
from bot.wording import Refusal
from bot.workers import pack_trials
from bot.workers.processes import TooSlow, WorkerDied
from bot.workers.queue import Urgency, Workers
from games.registry import GAMES
from tests.support import jobs

BAYON = GAMES["bayon"]
PATIENCE = 30


@dataclass
class Held:
    pid: int
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def has_ended(self):
        return await asyncio.wait_for(self.reader.read(), PATIENCE) == b""


class Line:
    """Where `jobs.hold` reports."""

    def __init__(self):
        self.port, self.all, self._new = None, [], asyncio.Queue()

    async def accept(self, reader, writer):
        self.all.append(Held(int(await reader.readline()), reader, writer))
        self._new.put_nowait(self.all[-1])

    async def busy_worker(self):
        return await asyncio.wait_for(self._new.get(), PATIENCE)


@pytest.fixture
async def line():
    line = Line()
    async with await asyncio.start_server(line.accept, "127.0.0.1", 0) as server:
        line.port = server.sockets[0].getsockname()[1]
        yield line
        for held in line.all:
            held.writer.close()


@pytest.fixture
def workers():
    workers = Workers(2)
    yield workers
    workers.close()


async def start_script(body):
    imports = "import asyncio; from bot.workers.queue import Workers; from tests.support import jobs"
    return await asyncio.create_subprocess_exec(
        sys.executable, "-c", f"{imports}\n{body}", cwd=Path(__file__).parents[3]
    )


async def test_a_busy_worker_ends_with_a_killed_bot(line):
    bot = await start_script(f"asyncio.run(Workers(1).run(jobs.hold, {line.port}, owner=1))")
    held = await line.busy_worker()
    bot.kill()
    await bot.wait()
    assert await held.has_ended()


async def test_a_script_that_never_closes_its_workers_still_exits():
    script = await start_script("workers = Workers(1); asyncio.run(workers.run(int, owner=1))")
    try:
        assert await asyncio.wait_for(script.wait(), PATIENCE) == 0
    finally:
        if script.returncode is None:
            script.kill()


async def test_a_worker_finishes_its_job_despite_sigint_and_sigterm(workers, line):
    job = asyncio.create_task(workers.run(jobs.hold, line.port, owner=1))
    held = await line.busy_worker()
    os.kill(held.pid, signal.SIGINT)
    os.kill(held.pid, signal.SIGTERM)
    held.writer.close()
    assert await asyncio.wait_for(job, PATIENCE) == held.pid


async def test_a_job_whose_worker_is_killed_runs_again_and_disturbs_no_other(workers, line):
    killed_job = asyncio.create_task(workers.run(jobs.hold, line.port, owner=1))
    killed = await line.busy_worker()
    other_job = asyncio.create_task(workers.run(jobs.hold, line.port, "another", owner=1))
    other = await line.busy_worker()
    os.kill(killed.pid, signal.SIGKILL)
    successor = await line.busy_worker()
    successor.writer.close()
    other.writer.close()
    assert (await killed_job, await other_job) == (successor.pid, other.pid)


async def test_a_job_that_kills_two_workers_fails_alone(workers):
    with pytest.raises(WorkerDied):
        await workers.run(jobs.die, owner=1)
    assert await workers.run(int, "7", owner=1) == 7
    with pytest.raises(ValueError, match="In the worker"):
        await workers.run(int, "seven", owner=1)


async def test_closing_ends_a_running_job_and_does_not_try_it_again(workers, line):
    job = asyncio.create_task(workers.run(jobs.hold, line.port, owner=1))
    held = await line.busy_worker()
    workers.close()
    assert await held.has_ended()
    await asyncio.wait([job], timeout=PATIENCE)
    assert job.cancelled() and len(line.all) == 1


async def test_a_resignation_is_answered_after_the_idle_worker_was_killed(club):
    await club.restart(workers=1)
    first, _ = await club.start()
    pid = await club.bot.sessions.workers.run(os.getpid, owner=1, urgency=Urgency.MOVE)
    os.kill(pid, signal.SIGKILL)
    await asyncio.to_thread(os.waitid, os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    answer = await first.press(await first.slash("game resign"), "Resign")
    loaded = await club.loaded()
    assert "went wrong" not in answer.content
    assert (loaded.session.computers, loaded.match.waiting_for) == ([0], (1,))


async def test_a_trial_is_killed_when_its_time_is_up(workers, line, monkeypatch):
    monkeypatch.setattr(pack_trials, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(pack_trials, "draw_pack", partial(jobs.hold, line.port))
    assert "stopped after 0 seconds" in str((await pack_trials.try_pack(workers, BAYON, b"", "en")).found)


async def test_a_trial_has_a_process_that_ends_with_it(workers):
    assert is_gone(await workers.run(os.getpid, owner=1, urgency=Urgency.TRIAL))


def is_gone(pid):
    return not psutil.pid_exists(pid)


async def test_a_stopped_worker_is_killed_at_the_limit_and_replaced(workers):
    pid = await workers.run(os.getpid, owner=1)
    os.kill(pid, signal.SIGSTOP)
    with pytest.raises(TooSlow):
        await workers.run(len, b"more than a pipe holds" * 10**5, owner=1, limit=0.05)
    assert await workers.run(os.getpid, owner=1) != pid and is_gone(pid)


async def test_optional_work_lets_moves_have_the_processor_first(workers):
    move, asked = [await workers.run(os.nice, 0, owner=1, urgency=each) for each in (Urgency.MOVE, Urgency.ASKED)]
    assert (move, asked) == (os.nice(0), min(19, os.nice(0) + 10))


async def test_each_server_has_one_upload_at_a_time(club, monkeypatch):
    begun, finish = asyncio.Queue(), {content: asyncio.Event() for content in (b"1", b"2", b"3")}

    async def held_trial(workers, game, content, language, owner):
        begun.put_nowait(content)
        await finish[content].wait()
        return pack_trials.Verdict(game.house_pack, [])

    def upload(guild):
        return club.bot.feature(OwnPacks).upload(guild, BAYON, str(guild).encode(), f"Box {guild}.toml", "en")

    monkeypatch.setattr(server_packs, "try_pack", held_trial)
    uploads = [asyncio.create_task(upload(guild)) for guild in (1, 2, 3)]
    assert await begun.get() == b"1"
    with pytest.raises(Refusal, match="trial-running"):
        await upload(1)
    finish[b"2"].set()
    finish[b"3"].set()
    assert [verdict.found.name.en for verdict in await asyncio.gather(*uploads[1:])] == ["Box 2", "Box 3"]
    assert not uploads[0].done()
    finish[b"1"].set()
    await uploads[0]
    assert (await upload(1)).found.name.en == "Box 1"


@pytest.mark.parametrize("game", GAMES)
async def test_a_worker_loads_only_what_playing_needs(workers, game):
    match = games.start(game, 2, seed=1)
    loaded = await workers.on_match(jobs.modules_after_playing, match, owner=1)
    assert not loaded & {"discord", "asyncio", "aiosqlite", "PIL", "fluent", "babel", "typer", "pytest"}
