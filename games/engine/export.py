"""A finished game as a file that anyone can check: seed, pack and moves, and nothing about who played."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated

from pydantic import FailFast, StringConstraints

from games.core.contract import AnyGame
from games.engine.errors import IllegalMove
from games.engine.match import Match
from games.engine.position import Setup
from games.engine.stored_json import Count, Damaged, Label, StoredPack, StoredSetup, Unreadable, fields_of, parse

FORMAT = 1
Move = Annotated[str, StringConstraints(max_length=1000)]


class BadExport(ValueError):
    """An export cannot be read, or does not prove its result."""


class Export(StoredSetup):
    kind = "export"
    commitment: Label
    pack: StoredPack
    moves: Annotated[list[tuple[Count, Move, Label]], FailFast()]
    """Seat, move, and a checksum over it, its outcome and all before it."""
    scores: Annotated[list[int], FailFast()]
    winners: Annotated[list[Count], FailFast()]


def _checksum(before: str, seat: int, match: Match) -> str:
    return hashlib.sha256(f"{before}:{seat}:{match.position.last_move}:{match.scores}".encode()).hexdigest()[:8]


def write(final: Match, moves: Iterable[tuple[int, str]]) -> str:
    """The export of a match that these moves, each with its seat, have led to."""
    setup = final.setup
    match, check, checked_moves = Match.deal(setup), setup.commitment, []
    for seat, move in moves:
        match = match.play(seat, move)
        check = _checksum(check, seat, match)
        checked_moves.append((seat, match.position.last_move, check))
    stored = {
        "format": FORMAT,
        **fields_of(setup),
        "commitment": setup.commitment,
        "scores": final.scores,
        "winners": final.winners,
        "pack": parse(setup.pack.json_text),
        "moves": checked_moves,
    }
    return json.dumps(stored, ensure_ascii=False, indent=1) + "\n"


def replay(content: bytes, find_game: Callable[[str], AnyGame]) -> Iterator[Match]:
    """Yields the deal, and then the match after each move. Raises `BadExport` at the first thing that is wrong."""
    export, setup = _read(content, find_game)
    match, check = Match.deal(setup), setup.commitment
    yield match
    for number, (seat, move, expected) in enumerate(export.moves, 1):
        place = f"Move {number} (seat {seat}: {move[:60]!r})"
        if seat >= setup.players:
            raise BadExport(f"{place} is not legal. The seats are 0 to {setup.players - 1}.")
        try:
            match = match.play(seat, move)
        except IllegalMove as error:
            raise BadExport(f"{place} is not legal. {error}") from None
        check = _checksum(check, seat, match)
        if check != expected:
            raise BadExport(f"{place} does not match its checksum: it was changed, or a move before it is missing.")
        yield match
    if (list(match.scores), list(match.winners)) != (export.scores, export.winners):
        raise BadExport(
            f"The {len(export.moves)} moves do not lead to the export's result; the end may be missing."
        )


def _read(content: bytes, find_game: Callable[[str], AnyGame]) -> tuple[Export, Setup]:
    try:
        export = Export.read(content.decode(json.detect_encoding(content)), FORMAT)
        setup = export.setup(find_game(export.game))
    except UnicodeDecodeError:
        raise BadExport("This export is not UTF-8 text. Export it again, or save it as UTF-8.") from None
    except Damaged as error:
        raise BadExport(f"This export is damaged {error}.") from None
    except Unreadable as error:
        raise BadExport(f"This is not a whole export in JSON: {error}.") from None
    except ValueError as error:
        raise BadExport(str(error)) from None
    if setup.commitment != export.commitment:
        raise BadExport(
            "The seed, pack, variants and revision do not match the hash that was shown before the first move."
        )
    return export, setup
