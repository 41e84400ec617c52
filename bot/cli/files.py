"""The commands that work on files: `spielleiter pack check`, `replay` and `review`."""

import asyncio
import glob
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option, echo

from bot.wording import speaker
from bot.workers.pack_trials import oddities_of, try_pack
from bot.workers.queue import Workers
from games import Match
from games.core.contract import AnyGame
from games.core.pack_files import LARGEST_FILE
from games.core.packs import PackError
from games.core.text import fold
from games.engine import export
from games.engine.review import reviewer as judge
from games.engine.review.telling import Telling, report_of
from games.registry import GAMES, find_game

LARGEST_EXPORT = 4 * 1024 * 1024


def _start_of(file: Path, limit: int) -> bytes:
    """Read up to one byte more than the limit, which is enough to know that a file is over it."""
    with file.open("rb") as stream:
        return stream.read(limit + 1)


def check_pack(
    file: Path,
    game: Annotated[str | None, Option(help="By default the one that the file looks like.")] = None,
    picture: Annotated[Path | None, Option(help="By default beside the file.")] = None,
    language: Annotated[str, Option(help="The language of the report.")] = "en",
) -> None:
    """Validate a pack, try it in simulated games, and draw its board and cards for proofreading."""
    say, content = speaker(language), _start_of(file, LARGEST_FILE)
    rules = find_game(game) if game else game_of_pack(file)
    with closing(Workers(1)) as workers:
        verdict = asyncio.run(try_pack(workers, rules, content, say.language))
    first = picture or file.with_name(f"{file.name}.png")
    # An earlier check's last sheets would look current.
    for stale in () if picture else file.parent.glob(f"{glob.escape(file.name)}-[2-9].png"):
        stale.unlink()
    for index, png in enumerate(verdict.proofs):
        target = first.with_stem(f"{first.stem}-{index + 1}") if index else first
        target.write_bytes(png)
        echo(say("pack-picture-saved", file=str(target)))
    if isinstance(found := verdict.found, PackError):
        raise ValueError("\n".join(found.in_language(say.language)))
    echo(say("pack-sound", name=found.name, game=rules.title, digest=found.digest[:12]))
    for line in oddities_of(found, say):
        echo(line)


def game_of_pack(file: Path) -> AnyGame:
    """The game with the most keys that begin a line, and the fewest others. It must work on a file that does not parse."""
    beginnings = {line.partition(b"=")[0].strip()[:100] for line in _start_of(file, LARGEST_FILE).splitlines()}
    starts = {fold(beginning.decode(errors="ignore")) for beginning in beginnings}
    keys = {game: set(map(fold, game.pack_type.model_fields)) for game in GAMES.values()}
    return max(keys, key=lambda game: (len(keys[game] & starts), -len(keys[game])))


def _replayed(file: Path) -> Iterator[Match]:
    content = _start_of(file, LARGEST_EXPORT)
    if len(content) > LARGEST_EXPORT:
        raise export.BadExport(f"An export has at most {LARGEST_EXPORT // 2**20} MiB.")
    return export.replay(content, find_game)


def replay(
    file: Path,
    language: str = "en",
    board: Annotated[int | None, Option(help="Draw the board after this move; 0 is the deal.")] = None,
    picture: Annotated[Path, Option(help="Where that drawing goes.")] = Path("board.png"),
) -> None:
    """Verify an exported game against its seed's hash, and print its story."""
    wanted = None
    for match in _replayed(file):
        for line in match.narrate(None, language):
            echo(f"{match.position.number:>4}  {line}")
        if match.position.number == board:
            wanted = match
    echo(f"Verified: {match.position.number} moves, hash {match.setup.commitment}, scores {list(match.scores)}.")
    if board is not None:
        if wanted is None:
            raise ValueError(f"There is no move {board}; the export has {match.position.number}.")
        picture.write_bytes(wanted.picture(None, language))
        echo(f"Picture: {picture}")


def review(
    file: Path,
    seat: Annotated[int, Option(help="Whose moves are judged; the first seat is 0.")] = 0,
    language: str = "en",
    picture: Annotated[Path | None, Option(help="Draw the graph of everyone's chances here.")] = None,
) -> None:
    """Review one seat's play in an exported game: its mistakes, its best decision and its luck."""
    dealt, *later = _replayed(file)
    say = dealt.speaker(language)
    moves = [
        (match.position.checkpoint.seat, match.position.last_move) for match in later if match.position.checkpoint
    ]
    if seat in range(dealt.setup.players) and seat not in dict(moves):
        raise ValueError(f"Seat {seat} has made no move, so there is nothing to review.")
    telling = Telling(report_of(dealt, moves, judge.review(dealt, moves, seat)), dealt.setup, say)
    echo("\n".join([say("review-title", seat=seat), telling.alt_text(), *telling.summary()]))
    for mark in telling.report.findings:
        echo("\n".join(["", telling.title(mark), *telling.decision(mark)]))
    if picture:
        picture.write_bytes(telling.graph())
        echo(f"Picture: {picture}")
