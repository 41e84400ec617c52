"""Runs the checkout on the path against the mock, dealing the games in `scripts.json`.

Each press is timed from its arrival until its answer is handed to the HTTP client, and noted in the file `presses`.
"""

import json
import runpy
import secrets
import sys
import time
from pathlib import Path

DEFERRED = (5, 6)


def deal_as_scripted() -> None:
    from games.registry import GAMES

    for game, script in json.loads(Path("scripts.json").read_text()).items():
        GAMES[game].house_pack = GAMES[game].pack_type.model_validate(script["pack"])
        type(GAMES[game]).revision = script["revision"]
    random_bits = secrets.randbits
    secrets.randbits = lambda k: script["seed"] if k == 128 else random_bits(k)


def time_presses() -> None:
    from discord.state import ConnectionState
    from discord.webhook.async_ import AsyncWebhookAdapter

    arrive, request = ConnectionState.parse_interaction_create, AsyncWebhookAdapter.request
    arrivals, notes = {}, Path("presses").open("w", buffering=1)  # noqa: SIM115

    def arriving(state, data):
        arrivals[data["token"]] = time.perf_counter()
        arrive(state, data)

    def requesting(adapter, route, *arguments, **options):
        if route.webhook_token in arrivals and (options.get("payload") or {}).get("type") not in DEFERRED:
            print(route.webhook_token, time.perf_counter() - arrivals.pop(route.webhook_token), file=notes)
        return request(adapter, route, *arguments, **options)

    ConnectionState.parse_interaction_create = arriving  # type: ignore[method-assign]
    AsyncWebhookAdapter.request = requesting  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    # By path, since `tests` may be another checkout's.
    guarded = runpy.run_path(str(Path(__file__).parents[2] / "tests/support/loopback/launcher.py"))
    deal_as_scripted()
    time_presses()
    guarded["run_against"](sys.argv[1])
