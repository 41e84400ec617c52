"""A finished game as a file that anyone can check: seed, pack and moves, and nothing about who played."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated

from pydantic import FailFast, StringConstraints, ValidationError

from games.core.contract import AnyGame
from games.engine.errors import IllegalMove
from games.engine.match import Match
from games.engine.position import Setup
from games.engine.stored_json import Count, Label, Seed, StoredPack, Unreadable, Versioned, damage, parse

FORMAT = 1
Move = Annotated[str, StringConstraints(max_length=1000)]


class BadExport(ValueError):
    pass


class Export(Versioned):
    game: Label
    rules_revision: Count
    players: Count
    variants: Annotated[list[Label], FailFast()]
    seed: Seed
    commitment: Label
    pack: StoredPack
    moves: Annotated[list[tuple[Count, Move, Label]], FailFast()]
    """Seat, move, and a checksum over it, its outcome and all before it."""
    scores: Annotated[list[int], FailFast()]
    winners: Annotated[list[Count], FailFast()]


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
    """The deal, and then the match after each move. Raises `BadExport` at the first thing that does not hold."""
    export = _read(content)
    setup = _setup_of(export, find_game)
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
            f"The {len(export.moves)} moves do not lead to the recorded result; the end may be missing."
        )


def _read(content: bytes) -> Export:
    try:
        stored = parse(content.decode(json.detect_encoding(content)))
        if (found := Versioned.model_validate(stored).format) > FORMAT:
            raise BadExport(f"This record has format {found}, from a newer release; upgrade to read it.")
        return Export.model_validate(stored)
    except UnicodeDecodeError:
        raise BadExport("This record is not UTF-8 text. Export it again, or save it as UTF-8.") from None
    except Unreadable as error:
        raise BadExport(f"This is not a whole record in JSON: {error}.") from None
    except ValidationError as error:
        raise BadExport(f"This record is damaged at {damage(error)}.") from None


def _setup_of(export: Export, find_game: Callable[[str], AnyGame]) -> Setup:
    try:
        game = find_game(export.game)
        if export.rules_revision != game.revision:
            raise BadExport(
                f"This game was played under revision {export.rules_revision} of {game.title}'s rules, and this "
                f"release has revision {game.revision}. Replay it with the release that it was played on."
            )
        pack = game.pack_type.model_validate(export.pack)
        setup = Setup(game, pack, export.players, frozenset(export.variants), int(export.seed))
    except ValidationError as error:
        raise BadExport(f"This record is damaged at {damage(error, 'pack')}.") from None
    except ValueError as error:
        raise BadExport(str(error)) from None
    if problem := next(pack.problems(), None):
        raise BadExport(f"This record's pack is damaged: {problem}.")
    if setup.commitment != export.commitment:
        raise BadExport("The seed, pack and variants do not match the hash that was shown before the first move.")
    return setup
