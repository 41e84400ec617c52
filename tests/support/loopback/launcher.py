"""`python -P launcher.py PORT` is `spielleiter run` against the mock, in a process that can reach only 127.0.0.1.

It changes Discord's two addresses, speeds up the timer, fixes the seed, and adds the file `skipped` to the clock.
"""

import sys
from datetime import UTC, datetime, timedelta
from importlib.metadata import entry_points
from pathlib import Path


def loopback_only(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto"):
        host = arguments[1][0]
    else:
        return
    if host != "127.0.0.1":
        print(f"BLOCKED: {event} {host}", flush=True)
        raise SystemExit(1)


def run_against(port):
    import discord
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.argv[:] = ["spielleiter", "run"]
    entry_points(group="console_scripts")["spielleiter"].load()()


def run(port):
    import discord

    import bot.client
    from bot.sessions.actions import lobby

    discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=float(Path("skipped").read_text()))
    bot.client.TICK_SECONDS = 0.2
    lobby.new_seed = lambda: 7
    run_against(port)


sys.addaudithook(loopback_only)
if __name__ == "__main__":
    run(sys.argv[1])
