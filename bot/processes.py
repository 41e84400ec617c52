"""One worker process, which ends when the bot says so or is gone, and at no signal but SIGKILL."""

import atexit
import contextlib
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any


class WorkerDied(Exception):
    """The process ended before it had answered."""


class WorkerProcess:
    """It shares no queue or lock with other workers, so it can be killed at any moment."""

    def __init__(self, patient: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, patient))
        with theirs:
            self._process.start()
        # Python waits for its children before it exits.
        atexit.register(self.kill)

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """Blocks until the process has returned or raised."""
        try:
            self._connection.send((work, arguments))
            result, error = self._connection.recv()
        except (EOFError, OSError):
            raise WorkerDied(f"Worker process {self._process.pid} ended during a job.") from None
        if error is not None:
            raise error
        return result

    def kill(self) -> None:
        atexit.unregister(self.kill)
        self._process.kill()
        self._process.join(timeout=1)


def _serve(connection: Connection, patient: bool) -> None:
    if patient and hasattr(os, "nice"):
        os.nice(19)
    # Ctrl+C and a service manager signal the whole group, and the bot needs its workers to finish the presses in hand.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            connection.send(_outcome(*connection.recv()))


def _outcome(work: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    try:
        return work(*arguments), None
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return None, error


def _end_with_the_bot() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(1)
