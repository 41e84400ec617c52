"""`spielleiter simulate`: many computer games, and a report on them."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median

from rich.console import Console
from rich.progress import track
from rich.table import Table

import games
from bot.workers.jobs import parsed_pack
from games.engine.computer.simulation import Outcome, outcome


def _play(game: str, levels: list[str], variants: list[str], pack: str, revision: int, seed: int) -> Outcome:
    return outcome(games.start(game, len(levels), seed, variants, parsed_pack(game, pack), revision), levels)


def simulate(first: games.Match, levels: list[str], count: int) -> list[Outcome]:
    """Play games like the first, with the seeds that follow its seed."""
    setup = first.setup
    play = partial(_play, setup.game.id, levels, sorted(setup.variants), setup.pack.json_text, setup.revision)
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        results = pool.map(play, range(setup.seed, setup.seed + count), chunksize=1 + count // 200)
        return list(track(results, "Simulating", total=count, console=Console(stderr=True)))


def report(outcomes: list[Outcome], levels: list[str]) -> None:
    seats = Table(
        "Seat", "Player", "Wins", "Median score", "Lowest", "Highest", title=f"{len(outcomes)} simulated games"
    )
    for seat, level in enumerate(levels):
        scores = [game.scores[seat] for game in outcomes]
        # Shared wins are split, so all shares add up to one.
        wins = fmean((seat in game.winners) / max(1, len(game.winners)) for game in outcomes)
        cells = (seat, level, f"{wins:.1%}", f"{median(scores):g}", min(scores), max(scores))
        seats.add_row(*map(str, cells))
    figures = Table("Figure", "Games", "Mean", "Median", "Lowest", "Highest")
    columns: dict[str, list[float]] = {
        "length in moves": [game.moves for game in outcomes],
        "winning score": [max(game.scores) for game in outcomes],
    }
    for name in sorted({name for game in outcomes for name in game.tally}):
        columns[name] = [game.tally[name] for game in outcomes if name in game.tally]
    for name, values in columns.items():
        spread = (f"{value:g}" for value in (median(values), min(values), max(values)))
        figures.add_row(name, str(len(values)), f"{fmean(values):.3f}", *spread)
    Console().print(seats, figures)
