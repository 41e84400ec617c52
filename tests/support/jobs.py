"""Jobs for worker processes, which import this module to run them."""

import os
import signal
import socket
import sys


def hold(port, *_):
    """Report this process's id to the test, and stay busy until the test hangs up."""
    with socket.create_connection(("127.0.0.1", port)) as line:
        line.sendall(f"{os.getpid()}\n".encode())
        line.recv(1)
    return os.getpid()


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def modules_after_playing(match):
    seat = match.waiting_for[0]
    match.play(seat, match.suggest(seat, "strong"))
    return set(sys.modules)
