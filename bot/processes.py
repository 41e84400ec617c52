"""One worker process, which ends when the bot says so or is gone, and at no signal but SIGKILL."""

import atexit
import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any


class WorkerDied(Exception):
    """The process ended before it had answered."""


class WorkerProcess:
    """It shares no queue or lock with other workers, so it can be killed at any moment.

    `multiprocessing` would load the program's main module into it, and start a third process to track resources.
    """

    def __init__(self, patient: bool) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.worker_main", *(["patient"] if patient else [])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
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
        atexit.unregister(self.kill)
        # Leaving the block closes its pipes and waits for it.
        with contextlib.suppress(OSError), self._process:
            self._process.kill()
