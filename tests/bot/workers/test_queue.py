"""Slow work is fair and bounded: who goes first, what is dropped or shared, and what happens at the time limit."""

import asyncio
import os
import signal
import threading

import pytest

from bot.features.coaching import service as coaching
from bot.features.ratings.service import Ratings
from bot.runtime.throttle import Throttle
from bot.sessions import progress, thinker
from bot.sessions.store.sessions import SessionStore
from bot.storage import health
from bot.workers import queue
from bot.workers.processes import TooSlow
from bot.workers.queue import Outdated, Urgency, Workers
from games import Match

PATIENCE = 20


@pytest.fixture
def gate():
    gate = threading.Event()
    yield gate
    gate.set()


@pytest.fixture
def workers():
    workers = Workers(0)
    yield workers
    workers.close()


async def queued(workers, *job, owner=0, **terms):
    task = asyncio.create_task(workers.run(*job, owner=owner, **terms))
    await asyncio.sleep(0)
    return task


async def order_of(workers, gate, jobs):
    """The order in which these names are served, if all have had to wait."""
    done, tasks = [], [await queued(workers, gate.wait)]
    tasks += [await queued(workers, done.append, name, **terms) for name, terms in jobs]
    gate.set()
    await asyncio.gather(*tasks, return_exceptions=True)
    return done


async def test_owners_take_turns(workers, gate):
    jobs = [(name, {"owner": ord(name[0])}) for name in ("a1", "a2", "a3", "b1", "b2", "c1")]
    assert await order_of(workers, gate, jobs) == ["a1", "b1", "c1", "a2", "b2", "a3"]


async def test_background_work_comes_last(workers, gate):
    jobs = [("rating", {"owner": 1, "urgency": Urgency.BACKGROUND}), ("export", {}), ("hint", {})]
    assert await order_of(workers, gate, jobs) == ["export", "hint", "rating"]


async def test_an_outdated_job_is_dropped_unless_someone_else_still_wants_it(workers, gate):
    async def no():
        return False

    jobs = [("old", {"wanted": no}), ("shared", {"wanted": no}), ("shared", {})]
    assert await order_of(workers, gate, jobs) == ["shared"]


async def test_equal_jobs_are_done_once_and_outlive_the_first_asker(workers, gate):
    await queued(workers, gate.wait)
    first, second, third = [await queued(workers, object) for _ in range(3)]
    first.cancel()
    gate.set()
    assert await second is await third


@pytest.mark.parametrize(
    ("running", "then"),
    [*((other, Urgency.MOVE) for other in Urgency if other != Urgency.MOVE), (Urgency.TRIAL, Urgency.ASKED)],
)
async def test_who_never_waits_for_whom(workers, gate, running, then):
    long = await queued(workers, gate.wait, urgency=running)
    assert await asyncio.wait_for(workers.run(int, "7", owner=0, urgency=then), PATIENCE) == 7
    assert not long.done()


async def test_a_long_wait_counts_as_stuck_but_not_in_the_background(workers, gate, monkeypatch):
    monkeypatch.setattr(queue, "STUCK_AFTER", -1)
    await queued(workers, gate.wait, urgency=Urgency.BACKGROUND)
    assert not workers.stuck
    await queued(workers, int)
    assert workers.stuck


async def against(club, level):
    alice = club.people[0]
    await alice.slash("game new", game="bayon")
    await alice.slash("game computer", level=level)
    await alice.slash("game start")
    return alice


async def take_gold(club):
    """Move for the seat that is up, and let no computer reply."""
    async with club.bot.sessions.edit((await club.loaded()).session.id) as change:
        seat = change.match.waiting_for[0]
        progress.record(change, change.match.play(seat, "gold"), seat, "hand")
    return change


async def test_normal_moves_when_strong_runs_out_of_time(club, gate, monkeypatch):
    alice, advise = await against(club, "strong"), Match.advise
    monkeypatch.setattr(thinker, "LONGEST_THOUGHT", 0.05)
    monkeypatch.setattr(Match, "advise", lambda *asked: gate.wait() if "strong" in asked else advise(*asked))
    await alice.type("gold")
    loaded = await club.loaded()
    assert loaded.match.waiting_for == (loaded.session.seat_of(alice.id),)


async def test_a_routine_move_is_made_in_a_new_process_when_its_worker_is_stopped(club, monkeypatch):
    await against(club, "normal")
    sessions = club.bot.sessions
    with monkeypatch.context() as patch:
        workers = Workers(1)
        patch.setattr(sessions, "workers", workers)
        os.kill(await workers.run(os.getpid, owner=0, urgency=Urgency.MOVE), signal.SIGSTOP)
        limits, run = iter([0.05, PATIENCE]), workers.run
        patch.setattr(workers, "run", lambda *job, **terms: run(*job, **terms, limit=next(limits)))
        moved = await take_gold(club)
        assert (await sessions.advance(moved)).session.entries > moved.session.entries
        workers.close()


async def test_a_hint_for_a_decision_that_has_been_made_is_dropped(club, gate):
    alice = await against(club, "normal")
    loaded = await club.loaded()
    await queued(club.bot.sessions.workers, gate.wait)
    hint = asyncio.create_task(
        coaching.hint(club.bot.sessions, club.bot.thinker, loaded, loaded.match.waiting_for[0], alice.id)
    )
    await take_gold(club)
    gate.set()
    with pytest.raises(Outdated):
        await hint


async def test_a_move_for_a_position_that_has_changed_is_never_worked_out(club, gate, monkeypatch):
    await against(club, "normal")
    sessions, moved = club.bot.sessions, await take_gold(club)
    monkeypatch.setattr(Match, "advise", lambda *_: 1 / 0)
    await queued(sessions.workers, gate.wait, urgency=Urgency.MOVE)
    reply = asyncio.create_task(sessions.advance(moved))
    later = await take_gold(club)
    gate.set()
    assert (await reply).session.entries == later.session.entries


async def test_the_timer_waits_for_no_job(club, gate, monkeypatch):
    await against(club, "normal")
    bot, moved = club.bot, await take_gold(club)
    await bot.sessions.store.postpone(moved.session.id, 0)
    held = await queued(bot.sessions.workers, gate.wait, urgency=Urgency.MOVE)
    monkeypatch.setattr(Ratings, "catch_up", lambda _: bot.sessions.workers.run(gate.wait, owner=0))
    await asyncio.wait_for(bot.tick(), PATIENCE)
    assert not held.done()
    monkeypatch.undo()
    gate.set()
    await bot.thinker.finished(moved.session.id)
    assert (await club.loaded()).session.entries > moved.session.entries


async def test_the_health_check_fails_until_a_move_is_in_time_again(club, gate):
    async def trouble():
        await club.tick()
        return health.trouble(club.settings["database"], club.env.now().timestamp())

    workers = club.bot.sessions.workers
    for _ in range(2):
        assert await trouble() is None
        with pytest.raises(TooSlow):
            await workers.run(gate.wait, owner=0, urgency=Urgency.MOVE, limit=0)
    assert "work is stuck" in await trouble()
    await workers.run(int, owner=0, urgency=Urgency.MOVE)
    assert await trouble() is None


async def test_exports_at_the_same_time_read_the_history_once(club, monkeypatch):
    await club.start()
    session, readings, history = (await club.loaded()).session, [], SessionStore.history

    async def counted(*span):
        readings.append(span)
        return await history(*span)

    monkeypatch.setattr(SessionStore, "history", counted)
    found = await asyncio.gather(*(club.bot.sessions.whole_history(session) for _ in range(10)))
    assert len(readings) == 1 and all(len(entries) == session.entries for entries in found)


async def test_one_persons_presses_take_turns_unless_one_of_them_waits_for_long(monkeypatch):
    monkeypatch.setattr("bot.runtime.throttle.HEAD_START", 0.05)
    throttle, log, never = Throttle(), [], asyncio.Event()

    async def press(user, name, slow=False):
        async with throttle.press(user, 0):
            log.append(f"{name} begins")
            await (never.wait() if slow else asyncio.sleep(0))
            log.append(f"{name} ends")

    await asyncio.gather(press(1, "a"), press(1, "b"), press(2, "other"))
    assert log.index("other begins") < log.index("a ends") < log.index("b begins")
    stuck = asyncio.create_task(press(1, "hint", slow=True))
    await asyncio.sleep(0)
    await asyncio.wait_for(press(1, "move"), 5)
    assert not stuck.done()
    stuck.cancel()
