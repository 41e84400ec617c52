"""`picture()` against Pillow's default PNG save of the same image, over the last positions of a full table."""

import io
import time
from functools import partial
from statistics import median

from PIL import Image

from benchmarks.harness import timed, whole_game
from benchmarks.size import TIMED_GAMES, sized

POSITIONS = sized(25, 1)


def measure(game: str, page: str) -> None:
    ours, sizes = [], []
    as_rgb: list[float] = []
    as_palette: list[float] = []
    for index, (match, seat, _) in enumerate(whole_game(game)[-2 * POSITIONS :]):
        began = time.perf_counter()
        png = match.picture(seat, page=page)
        # Each position is drawn once, as in play; the first half only warms the sprite caches.
        if index >= POSITIONS:
            ours.append(time.perf_counter() - began)
            stored = Image.open(io.BytesIO(png)).copy()
            for times, image in ((as_palette, stored), (as_rgb, stored.convert("RGB"))):
                times.append(timed(partial(image.save, io.BytesIO(), "PNG"), 1))
            sizes.append(len(png))
    print(
        f"{game} {page}: {median(ours) / median(as_rgb):.2f} of a default save in RGB, "
        f"{median(ours) / median(as_palette):.2f} of one with our palette; "
        f"{median(ours) * 1e3:.1f} ms, at most {max(sizes) / 1024:.0f} KiB"
    )


if __name__ == "__main__":
    for name in TIMED_GAMES:
        for shown in ("map", "market") if name == "poseidon" else ("",):
            measure(name, shown)
