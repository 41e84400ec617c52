"""A replay's turns as they are stored, and the place in a replay that a control carries."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.sessions.model.controls import BaseAction, encode, number
from games.core.events import StoredEvent

EVENT = TypeAdapter(StoredEvent)
EVERYTHING = "all"
KEY_EVERY = 16
"""Every so many turns, a dump is packed whole. The others are packed as their difference from that key."""


class ReplayAction(BaseAction):
    SHOW = "replay", str
    SHOW_MOVE = "replay-at", str
    """Its argument is a number of moves, a dot and a seat."""
    PLAY_FROM = "play-from", str
    """Its argument is that of `SHOW_MOVE`. With another dot and a level, the game begins."""
    SHARE = "share", str


class StoredTurn(NamedTuple):
    """One seat's run of moves within a round, and where it led. Turn 0 is the deal."""

    turn: int
    moves: int
    """The match's move number afterwards."""
    first_entry: int
    last_entry: int
    opens: str | None
    """The event with which it opens a round, as JSON."""
    packed: bytes


@dataclass(frozen=True, repr=False)
class UnpackedTurn:
    turn: int
    first_entry: int
    last_entry: int
    dump: bytes
    key: bytes
    """The dump that this turn and its neighbours are packed against."""


class Round(NamedTuple):
    turn: int
    event: StoredEvent


def key_turn(turn: int) -> int:
    return turn - turn % KEY_EVERY


def pack(dump: bytes, key: bytes) -> bytes:
    packer = zlib.compressobj(zdict=key)
    return packer.compress(dump) + packer.flush()


def unpack(packed: bytes, key: bytes) -> bytes:
    """The dump that `pack` was given. Raises `ValueError`."""
    unpacker = zlib.decompressobj(zdict=key)
    try:
        dump = unpacker.decompress(packed)
    except zlib.error:
        raise ValueError("This position is damaged.") from None
    if not unpacker.eof:
        raise ValueError("This position is cut short.")
    return dump


@dataclass(frozen=True)
class ReplayPlace:
    turn: int | None = 0
    """None is the latest, whenever the control is pressed."""
    seat: int | None = None
    """Whose view is asked for. It counts only once the game is finished."""
    page: str = ""
    """Of the game's sheet."""
    tag: str = ""
    """Which control this is, since no two may share an id. For posting: the last entry of the turn that was shown."""
    everything: bool = False
    """In place of a seat: a spectator's view, with what each seat was told in secret."""

    def __str__(self) -> str:
        return f"{encode(self.turn)}.{EVERYTHING if self.everything else encode(self.seat)}.{self.tag}.{self.page}"

    @classmethod
    def parse(cls, text: str) -> "ReplayPlace":
        """Raises `ValueError`."""
        turn, view, tag, page = text.split(".", 3)
        seat = None if view in ("", EVERYTHING) else number(view)
        return cls(number(turn) if turn else None, seat, page, tag, view == EVERYTHING)
