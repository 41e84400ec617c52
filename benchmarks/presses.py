"""What presses cost and upload, over a whole game of each kind that four people play by buttons.

A press is timed in the bot, from its arrival until its answer is handed to the HTTP client. That includes the round trip
of its acknowledgement. The floor is one commit on the same disk plus encoding the panel's picture, ready drawn.
"""

import asyncio
import io
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean, median

from PIL import Image

from benchmarks.live.host import BASELINE, Host, baseline, hosted, scripts_of
from benchmarks.live.table import Table
from bot.storage.database import Database
from games.core.drawing.canvas import encode
from tests.support.loopback.process import CHECKOUT


async def floor_of(db: Database, png: bytes) -> float:
    ready = Image.open(io.BytesIO(png)).copy()
    began = time.perf_counter()
    await db.set_meta("floor", str(began))
    encode(ready)
    return time.perf_counter() - began


async def costs(host: Host, table: Table) -> None:
    db, picture = Database(host.folder / "floor.sqlite3"), None
    floors: dict[str, dict[str, float]] = defaultdict(dict)
    await db.open()
    try:
        async for press in table.presses():
            await host.delivered()
            if picture := press.picture or picture:
                floors[press.kind][press.token] = await floor_of(db, picture)
    finally:
        await db.close()
    seconds = host.press_seconds()
    for kind, floor in sorted(floors.items()):
        took = [seconds[token] for token in floor]
        print(
            f"{table.game}: a press that {kind} is {median(took) / median(floor.values()):.2f} times the floor "
            f"({median(took) * 1e3:.1f} ms against {median(floor.values()) * 1e3:.1f}), "
            f"or {fmean(took) / fmean(floor.values()):.2f} by the means of {len(took)}"
        )


async def uploaded(checkout: Path, scripts: dict[str, dict], game: str) -> dict[str, int]:
    async with hosted(checkout, scripts) as host:
        table = Table(host, 100, game, scripts[game]["moves"])
        await table.sit_down()
        async for _ in table.presses():
            await host.delivered()
        return host.mock.counts


async def measure_costs() -> None:
    scripts = scripts_of(CHECKOUT)
    async with hosted(CHECKOUT, scripts) as host:
        for channel, game in enumerate(scripts, 100):
            table = Table(host, channel, game, scripts[game]["moves"])
            await table.sit_down()
            await costs(host, table)


async def measure_uploads() -> None:
    """Both play the baseline's games, move for move."""
    with baseline() as old:
        scripts = scripts_of(old)
        for game in scripts:
            counts = {checkout: await uploaded(checkout, scripts, game) for checkout in {old, CHECKOUT}}
            then, now = counts[old], counts[CHECKOUT]
            print(
                f"{game}: {now['bytes'] / then['bytes']:.2f} of the bytes that {BASELINE} uploads: "
                f"{now['bytes'] / 2**20:.1f} MiB in {now['uploads']} pictures against {then['bytes'] / 2**20:.1f} in "
                f"{then['uploads']}; the largest has {now['largest'] / 1024:.0f} KiB"
            )


if __name__ == "__main__":
    parts = {"costs": measure_costs, "uploads": measure_uploads}
    for part in sys.argv[1:] or parts:
        asyncio.run(parts[part]())
