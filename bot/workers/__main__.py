"""What a worker process runs. Jobs come pickled on standard input, and it loads only what they name."""

import contextlib
import logging
import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue


def serve(low_priority: bool) -> None:
    if low_priority and hasattr(os, "nice"):
        os.nice(10)
    # Ctrl+C and a service manager signal the whole group, but the bot needs its workers for the last presses.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    # The bot has already reported the games that cannot be loaded.
    logging.getLogger("games.registry").disabled = True
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    with contextlib.suppress(BrokenPipeError):
        while True:
            pickle.dump(_answer(jobs.get()), answers)
            answers.flush()


def _listen(jobs: SimpleQueue[bytes]) -> None:
    """The input ends when the bot does, and so does this process, even in the middle of a job."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(1)


def _answer(job: bytes) -> bytes:
    try:
        work, arguments = pickle.loads(job)
        return pickle.dumps((work(*arguments), None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


if __name__ == "__main__":
    serve(low_priority="low-priority" in sys.argv)
