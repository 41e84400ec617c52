"""Events as the lines that a person at the table would say."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from games.core.contract import AnyGame
from games.core.events import Decided, Forced, Line, Passed, StoredEvent, TookBack
from games.core.text import Speaker, Text, noun


def story(game: AnyGame, events: Iterable[StoredEvent], seat: int | None) -> list[Line]:
    """What the seat may read, as the game retells it, with each run of passes or sealed answers as one line."""
    lines: list[Line] = []
    steps = _with_reasons(game.retell([event for event in events if event.reaches(seat)]))
    for kind, group in groupby(steps, key=lambda step: _only_kind(step[0])):
        run = list(group)
        if len(run) > 1 and kind in (Passed.kind, Decided.kind):
            lines.append(_folded(kind, run))
        else:
            lines += [_explained(line, forced) for line, forced in run]
    # Who has decided is news only until the answers are opened.
    opened = max((index for index, line in enumerate(lines) if _moves_on(line)), default=0)
    return [line for index, line in enumerate(lines) if index >= opened or not _only_decides(line)]


def _only_decides(line: Line) -> bool:
    return line.text.key in (Decided.kind, f"several-{Decided.kind}")


def _moves_on(line: Line) -> bool:
    return any(event.audience is None and not event.is_a(Decided, TookBack, Forced) for event in line.events)


def _only_kind(line: Line) -> str:
    return line.events[0].kind if len(line.events) == 1 else ""


def _with_reasons(lines: Iterable[Line]) -> Iterator[tuple[Line, StoredEvent | None]]:
    """Pair each line with the event that says why it was no choice. A step that a reader does not see needs none."""
    forced = None
    for line in lines:
        if _only_kind(line) == Forced.kind:
            forced = line.events[0]
            continue
        same_seat = forced and line.events[0].facts.get("seat", forced.facts["seat"]) == forced.facts["seat"]
        yield line, forced if same_seat else None
        forced = None


def _explained(line: Line, forced: StoredEvent | None) -> Line:
    if forced is None:
        return line
    return Line(Text("line-and-why", line=line.text, why=forced.facts["why"]), (forced, *line.events))


def _folded(kind: str, run: Sequence[tuple[Line, StoredEvent | None]]) -> Line:
    who: dict[int, Text] = {}
    for line, forced in run:
        seat = line.events[0].facts["seat"]
        who[seat] = Text("seat-and-why", seat=seat, why=forced.facts["why"]) if forced else noun(seat=seat)
    return Line(Text(f"several-{kind}", who=list(who.values())), [line.events[0] for line, _ in run])


def chapter_title(tell: Speaker, opening: StoredEvent) -> tuple[str, str]:
    """The event's first sentence, which names the round, and the rest."""
    name, _, rest = tell(opening.text).partition(". ")
    return name.removesuffix("."), rest
