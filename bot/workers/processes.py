"""Where a job runs: in a process, which ends when the bot says so or is gone, and at no signal but SIGKILL.

pebble's pool also has time limits, but its workers end at SIGTERM, share a lock that a stopped one can keep, and come
from `multiprocessing`, which loads the bot's main module into each and starts one more process to track resources.
"""

import atexit
import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from bot.wording import Refusal


class WorkerDied(Exception):
    """The process ended before it had answered."""


class TooSlow(Refusal):
    def __init__(self) -> None:
        super().__init__("work-too-slow")


class ThreadWorker:
    """For hosts that want no processes. A thread cannot be killed, so a late job is only abandoned."""

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...], limit: float) -> Any:
        thread = ThreadPoolExecutor(1)
        answer = thread.submit(work, *arguments)
        thread.shutdown(wait=False)
        if wait([answer], limit).not_done:
            raise TooSlow
        return answer.result()

    def close(self) -> None:
        pass


class ProcessWorker:
    """Keeps one process, and starts another if that has ended."""

    def __init__(self, low_priority: bool) -> None:
        self._low_priority = low_priority
        self._process: _Process | None = None
        self._lock = threading.Lock()
        self._closed = False

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...], limit: float) -> Any:
        """Blocks until the job has returned or raised, or has been killed after `limit` seconds."""
        try:
            return self._attempt(work, arguments, limit)
        except WorkerDied:
            return self._attempt(work, arguments, limit)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()

    def _attempt(self, work: Callable[..., Any], arguments: tuple[Any, ...], limit: float) -> Any:
        with self._lock:
            if self._closed:
                raise WorkerDied("The worker has been closed.")
            if self._process is None or self._process.killed:
                self._process = _Process(self._low_priority)
            process = self._process
        alarm = threading.Timer(limit, process.kill)
        alarm.start()
        try:
            return process.call(work, arguments)
        except WorkerDied:
            if process.killed:
                raise TooSlow from None
            process.kill()
            raise
        finally:
            alarm.cancel()


class _Process:
    """It shares no queue or lock with other workers, so it can be killed at any moment."""

    def __init__(self, low_priority: bool) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.workers", *(["low-priority"] if low_priority else [])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
        self.killed = False
        atexit.register(self.kill)

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """Blocks until the process has returned or raised."""
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs and answers
        job = pickle.dumps((work, arguments))
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            answer = pickle.load(answers)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            raise WorkerDied(f"Worker process {self._process.pid} ended during a job.") from None
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    def kill(self) -> None:
        self.killed = True
        atexit.unregister(self.kill)
        # Leaving the block closes its pipes and waits for it.
        with contextlib.suppress(OSError), self._process:
            self._process.kill()
