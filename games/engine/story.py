"""Events as the lines of a log."""

from collections.abc import Iterable
from itertools import groupby

from games.core.events import Decided, Passed, StoredEvent
from games.core.text import Speaker


def story(events: Iterable[StoredEvent], seat: int | None, say: Speaker) -> list[str]:
    """What the seat may read, with each run of passes or sealed answers folded into one line."""
    lines: list[str] = []
    for kind, group in groupby((event for event in events if event.reaches(seat)), key=lambda event: event.kind):
        run = list(group)
        if len(run) > 1 and kind in (Passed.kind, Decided.kind):
            lines.append(say(f"several-{kind}", seats=list(dict.fromkeys(event.facts["seat"] for event in run))))
        else:
            lines.extend(say(event.text) for event in run)
    return lines
