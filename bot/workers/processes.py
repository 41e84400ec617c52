"""Where a job runs: in a process, which ends when the bot says so or is gone, and at no signal but SIGKILL.

pebble's pool also has time limits, but its workers end at SIGTERM, share a lock that a stopped one can keep, and come
from `multiprocessing`, which loads the bot's main module into each and starts one more process to track resources.
"""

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


def _within(limit: float, work: Callable[..., Any], *arguments: Any) -> Any:
    """Do the work in a thread, which is abandoned after `limit` seconds."""
    thread = ThreadPoolExecutor(1)
    answer = thread.submit(work, *arguments)
    thread.shutdown(wait=False)
    if wait([answer], limit).not_done:
        raise TooSlow
    return answer.result()


class ThreadWorker:
    """For hosts that want no processes. A thread cannot be killed, so a late job is only abandoned."""

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...], limit: float) -> Any:
        return _within(limit, work, *arguments)

    def close(self) -> None:
        pass


class ProcessWorker:
    """Starts a process whenever it has none. That shares no queue or lock, so it can be killed at any moment."""

    def __init__(self, low_priority: bool, keep: bool) -> None:
        """Without `keep`, each process ends with its job."""
        self._low_priority, self._keep = low_priority, keep
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...], limit: float) -> Any:
        """Blocks until the job has returned or raised, or has been killed after `limit` seconds."""
        job = pickle.dumps((work, arguments))
        try:
            answer = self._attempt(job, limit)
        except WorkerDied:
            answer = self._attempt(job, limit)
        if not self._keep:
            self._kill()
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        self._closed = True
        self._kill()

    def _attempt(self, job: bytes, limit: float) -> Any:
        with self._lock:
            if self._closed:
                raise WorkerDied("The worker has been closed.")
            self._process = process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-m", "bot.workers", *(["low-priority"] if self._low_priority else [])],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            )
        try:
            return _within(limit, _exchange, process, job)
        except (TooSlow, WorkerDied):
            self._kill()
            raise

    def _kill(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            # Leaving the block closes its pipes and waits for it.
            with contextlib.suppress(OSError), process:
                process.kill()


def _exchange(process: subprocess.Popen[bytes], job: bytes) -> Any:
    """Blocks until the process has answered or ended."""
    assert process.stdin and process.stdout
    try:
        pickle.dump(job, process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        raise WorkerDied(f"Worker process {process.pid} ended during a job.") from None
