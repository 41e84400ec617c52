"""The one queue for slow work, which runs in other processes: a busy Python thread would delay every answer."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import count
from typing import Any, Required, TypeAlias, TypedDict, TypeVar, Unpack

import games
from bot.wording import Refusal
from bot.workers.jobs import with_match
from bot.workers.processes import ProcessWorker, ThreadWorker, TooSlow

USUAL_LIMIT = 30
TRIALS_AT_ONCE = 2
STUCK_AFTER = 180

T = TypeVar("T")
Wanted: TypeAlias = Callable[[], Awaitable[bool]]
Worker: TypeAlias = ProcessWorker | ThreadWorker


class Urgency(IntEnum):
    MOVE = auto()
    """Has a lane of its own, so that it never waits for anything optional."""
    ASKED = auto()
    """Optional, but someone is waiting for it."""
    TRIAL = auto()
    """May take a minute, so it gets a process that ends with it."""
    BACKGROUND = auto()
    """Runs when nothing is asked for. What is asked for meanwhile waits for it, so it must be short."""


class Terms(TypedDict, total=False):
    owner: Required[int]
    """The person, server or season whose turn the job uses."""
    urgency: Urgency
    """`ASKED` unless given."""
    limit: float
    """Seconds of running, after which it raises `TooSlow`."""
    wanted: Wanted
    """Asked when a job that had to wait is up. If it says no, the job raises `Outdated`."""


class Outdated(Refusal):
    def __init__(self) -> None:
        super().__init__("work-outdated")


@dataclass(eq=False)
class _Job:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    owner: int
    urgency: Urgency
    limit: float
    queued: float = field(default_factory=time.time)
    askers: dict[asyncio.Future[Any], Wanted | None] = field(default_factory=dict)

    @property
    def unanswered(self) -> list[asyncio.Future[Any]]:
        return [answer for answer in self.askers if not answer.done()]

    async def drop_outdated(self) -> None:
        for answer in self.unanswered:
            try:
                if (wanted := self.askers[answer]) and not await wanted():
                    raise Outdated
            except Exception as error:
                if not answer.done():
                    answer.set_exception(error)


class Workers:
    """Has this many processes for moves and as many for the rest, each started when first needed; 0 uses threads."""

    def __init__(self, processes: int) -> None:
        def lane(size: int, low_priority: bool = False, keep: bool = True) -> _Lane:
            return _Lane(
                [ProcessWorker(low_priority, keep) if processes else ThreadWorker() for _ in range(size or 1)]
            )

        optional = lane(processes, low_priority=True)
        self._lanes = {
            Urgency.MOVE: lane(processes),
            Urgency.ASKED: optional,
            Urgency.TRIAL: lane(TRIALS_AT_ONCE, keep=False),
            Urgency.BACKGROUND: optional,
        }

    async def run(self, work: Callable[..., T], *arguments: Any, **terms: Unpack[Terms]) -> T:
        """A job may run twice, and equal jobs share one answer, so it must change nothing."""
        urgency, limit = terms.get("urgency", Urgency.ASKED), terms.get("limit", USUAL_LIMIT)
        job = self._lanes[urgency].enter(_Job(work, arguments, terms["owner"], urgency, limit))
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job.askers[answer] = terms.get("wanted")
        return await answer

    async def on_match(
        self, work: Callable[..., T], match: games.Match, *arguments: Any, **terms: Unpack[Terms]
    ) -> T:
        pack, snapshot = match.setup.pack.json_text, match.dump(with_pack=False)
        return await self.run(with_match, work, match.game.id, pack, snapshot, arguments, **terms)

    @property
    def stuck(self) -> bool:
        """Whether moves keep running out of time, or someone has been waiting for minutes."""
        moves, long_ago = self._lanes[Urgency.MOVE], time.time() - STUCK_AFTER
        jobs = [*moves.jobs, *self._lanes[Urgency.ASKED].jobs]
        return moves.overruns > 1 or any(job.queued < long_ago and job.urgency <= Urgency.ASKED for job in jobs)

    def close(self) -> None:
        """Kill the processes and cancel their jobs, without waiting for any."""
        for lane in set(self._lanes.values()):
            lane.close()


class _Lane:
    """Jobs that share workers. The most urgent goes first, and among those the one whose owner was served longest ago."""

    def __init__(self, workers: list[Worker]) -> None:
        self._workers = workers
        self._threads = ThreadPoolExecutor(len(workers))
        self._busy: dict[Worker, tuple[_Job, asyncio.Task[None]]] = {}
        self._waiting: list[_Job] = []
        self._turns = count(1)
        self._last_turn: dict[int, int] = {}
        self.overruns = 0
        """How many jobs in a row have run out of time."""

    @property
    def jobs(self) -> list[_Job]:
        return [*(job for job, _ in self._busy.values()), *self._waiting]

    def enter(self, job: _Job) -> _Job:
        """Returns the job that will give the answer: this one, or an equal one."""
        for other in self.jobs:
            if (other.work, other.urgency, other.arguments) == (job.work, job.urgency, job.arguments):
                return other
        if len(self._busy) < len(self._workers):
            self._begin(job, waited=False)
        else:
            self._waiting.append(job)
        return job

    def close(self) -> None:
        for job in self.jobs:
            for answer in job.unanswered:
                answer.cancel()
        for _, task in self._busy.values():
            task.cancel()
        for worker in self._workers:
            worker.close()
        self._busy, self._waiting = {}, []

    def _begin(self, job: _Job, waited: bool) -> None:
        worker = next(worker for worker in self._workers if worker not in self._busy)
        self._last_turn[job.owner] = next(self._turns)
        self._busy[worker] = job, asyncio.create_task(self._serve(worker, job, waited))

    async def _serve(self, worker: Worker, job: _Job, waited: bool) -> None:
        if waited:
            await job.drop_outdated()
        if job.unanswered:
            await self._answer(worker, job)
        del self._busy[worker]
        if self._waiting:
            up = min(self._waiting, key=lambda other: (other.urgency, self._last_turn.get(other.owner, 0)))
            self._waiting.remove(up)
            self._begin(up, waited=True)
        elif not self._busy:
            self._last_turn.clear()

    async def _answer(self, worker: Worker, job: _Job) -> None:
        try:
            result = await asyncio.wrap_future(
                self._threads.submit(worker.call, job.work, job.arguments, job.limit)
            )
        except Exception as error:
            self.overruns = self.overruns + 1 if isinstance(error, TooSlow) else 0
            for answer in job.unanswered:
                answer.set_exception(error)
        else:
            self.overruns = 0
            for answer in job.unanswered:
                answer.set_result(result)
