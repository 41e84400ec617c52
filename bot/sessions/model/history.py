"""A session's past: its history entries and its results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from games.core.events import StoredEvent

Mover = Literal["hand", "undo", "computer", "order", "deal", "rewind", "handover"]


@dataclass(frozen=True)
class Entry:
    """One line of a game's history."""

    id: int
    number: int
    """The match's move number afterwards. It falls when moves are taken back."""
    seat: int | None
    by: Mover
    move: str
    events: tuple[StoredEvent, ...]
    scores: tuple[int, ...]
    revealed: bool


@dataclass(frozen=True)
class Result:
    session_id: int
    game_id: str
    guild: int | None
    rated: bool
    ended: float
    user: int
    name: str
    place: int
    won: bool
    answer_times: list[int]


def moves_in_force(entries: Iterable[Entry]) -> list[Entry]:
    """The moves among these entries that none of them takes back, in order."""
    line: list[Entry] = []
    for entry in entries:
        while line and line[-1].number > entry.number:
            line.pop()
        if entry.move:
            line.append(entry)
    return line


def last_turns(entries: Sequence[Entry]) -> list[Entry]:
    """The last seat's run of moves, which may not be over, and the whole run before it."""
    runs = [list(run) for _, run in groupby(entries, key=lambda entry: entry.seat)]
    return [entry for run in runs[-2:] for entry in run]


def events_of(entries: Iterable[Entry]) -> list[StoredEvent]:
    return [event for entry in entries for event in entry.events]
