"""A finished game as a file that anyone can check: seed, pack and moves, and nothing about who played."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator

from pydantic import BaseModel, JsonValue, ValidationError

from games.core.contract import AnyGame
from games.core.errors import IllegalMove
from games.core.match import Match
from games.core.position import Setup

FORMAT = 1


class BadRecord(ValueError):
    pass


class Record(BaseModel):
    format: int
    game: str
    rules_revision: int
    players: int
    variants: list[str]
    seed: str
    commitment: str
    pack: JsonValue
    moves: list[tuple[int, str, str]]
    """Seat, move, and a checksum over it, its outcome and all before it."""
    scores: list[int]
    winners: list[int]


def _checksum(before: str, seat: int, match: Match) -> str:
    return hashlib.sha256(f"{before}:{seat}:{match.position.last_move}:{match.scores}".encode()).hexdigest()[:8]


def write(final: Match, moves: Iterable[tuple[int, str]]) -> str:
    setup = final.setup
    match, check, lines = Match.deal(setup), setup.commitment, []
    for seat, move in moves:
        match = match.play(seat, move)
        check = _checksum(check, seat, match)
        lines.append(json.dumps([seat, match.position.last_move, check]))
    head = {
        "format": FORMAT,
        "game": setup.game.id,
        "rules_revision": setup.game.revision,
        "players": setup.players,
        "variants": sorted(setup.variants),
        "seed": str(setup.seed),
        "commitment": setup.commitment,
        "scores": final.scores,
        "winners": final.winners,
    }
    listed = ",\n".join(lines)
    return f'{json.dumps(head)[:-1]},\n"pack": {setup.pack.json_text},\n"moves": [\n{listed}\n]}}\n'


def replay(content: bytes, find_game: Callable[[str], AnyGame]) -> Iterator[Match]:
    """The deal, and then the match after each move. Raises `BadRecord` at the first thing that does not hold."""
    record, setup = _read(content, find_game)
    match, check = Match.deal(setup), setup.commitment
    yield match
    for number, (seat, move, expected) in enumerate(record.moves, 1):
        place = f"Move {number} (seat {seat}: {move[:60]!r})"
        try:
            match = match.play(seat, move)
        except IllegalMove as error:
            raise BadRecord(f"{place} is not legal. {error}") from None
        check = _checksum(check, seat, match)
        if check != expected:
            raise BadRecord(f"{place} does not match its checksum: it was changed, or a move before it is missing.")
        yield match
    if (list(match.scores), list(match.winners)) != (record.scores, record.winners):
        raise BadRecord(
            f"The {len(record.moves)} moves do not lead to the recorded result; the end may be missing."
        )


def _read(content: bytes, find_game: Callable[[str], AnyGame]) -> tuple[Record, Setup]:
    try:
        stored = json.loads(content)
        if isinstance(stored, dict) and isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
            raise BadRecord(f"This record has format {stored['format']}, from a newer release; upgrade to read it.")
        record = Record.model_validate(stored)
        game = find_game(record.game)
        if record.rules_revision != game.revision:
            raise BadRecord(
                f"This game was played under revision {record.rules_revision} of {game.title}'s rules, and this "
                f"release has revision {game.revision}. Replay it with the release that it was played on."
            )
        pack = game.pack_type.model_validate(record.pack)
    except ValidationError as error:
        first = error.errors()[0]
        place = first["loc"]
        where = f"move {int(place[1]) + 1}" if place[:1] == ("moves",) and place[1:] else ".".join(map(str, place))
        raise BadRecord(f"This record is damaged at {where or 'its start'}: {first['msg']}.") from None
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise BadRecord(f"This is not a whole record in JSON: {error}.") from None
    if problem := next(pack.problems(), None):
        raise BadRecord(f"This record's pack is damaged: {problem}.")
    setup = Setup(game, pack, record.players, frozenset(record.variants), int(record.seed))
    if setup.commitment != record.commitment:
        raise BadRecord("The seed, pack and variants do not match the hash that was shown before the first move.")
    return record, setup
