"""Poseidon's router against single-worker CP-SAT: the same optimum, and how much sooner."""

import random
import time
from statistics import median

from ortools.sat.python import cp_model

import games
from benchmarks.size import sized
from games.engine.computer.simulation import play_out
from games.poseidon.rules.voyages import Waters, solve, waters_of
from games.registry import GAMES


def cp_sat(waters: Waters) -> tuple[int, float]:
    """The optimum as a circuit through a depot, and the seconds spent solving; building the model is not counted."""
    assert waters.reach is not None
    chart, prizes = waters.chart, dict(waters.prizes)
    spots = [
        spot
        for spot in dict.fromkeys((*waters.starts, *prizes))
        if spot not in chart.far and min(chart.distances(start)[spot] for start in waters.starts) <= waters.reach
    ]
    model, arcs, length, value, depot = cp_model.CpModel(), [], [], [], len(spots)
    for index, spot in enumerate(spots):
        skipped = model.new_bool_var("")
        arcs += [(index, index, skipped), (index, depot, model.new_bool_var(""))]
        arcs += [(depot, index, model.new_bool_var(""))] if spot in waters.starts else []
        value.append(prizes.get(spot, 0) * (1 - skipped))
        for other, goal in enumerate(spots):
            if 0 < chart.distances(spot)[goal] <= waters.reach:
                arcs.append((index, other, model.new_bool_var("")))
                length.append(chart.distances(spot)[goal] * arcs[-1][2])
    model.add_circuit(arcs)
    model.add(sum(length) <= waters.reach)
    model.maximize(sum(value))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    began = time.perf_counter()
    assert solver.solve(model) == cp_model.OPTIMAL
    return round(solver.objective_value), time.perf_counter() - began


def from_games(count: int) -> list[Waters]:
    found: dict[Waters, None] = {}
    for seed in range(count):
        players = 3 + seed % 2
        for _, match in play_out(games.start("poseidon", players, seed), ["normal"] * players):
            board = match.position.state.board
            if board.step == "trade":
                found[waters_of(match.table.pack, board, board.nation)] = None
    return [waters for waters in found if waters.reach is not None]


def worst_cases(count: int) -> list[Waters]:
    """17 posts and all 7 temples, with range 20 and a new home. The posts lie around the home port, as in play."""
    pack, chance, cases = GAMES["poseidon"].house_pack, random.Random(1), []
    chart = pack.chart(4)
    for _ in range(count):
        home = chance.choice(pack.nations).home
        ports = [entry.at for entry in pack.hexes if entry.circles and not entry.far]
        *posts, new_home = sorted(ports, key=lambda spot: chart.distances(home)[spot] * chance.uniform(0.3, 1))[:18]
        prizes = [(spot, pack.hex[spot].value) for spot in posts] + [(t.at, t.temple[2]) for t in pack.temples]
        cases.append(Waters(chart, (home, new_home), tuple(prizes), sized(20, 4)))
    return cases


def compare(name: str, positions: list[Waters], target: int) -> None:
    ours, theirs = [], []
    for waters in positions:
        optimum, seconds = cp_sat(waters)
        began = time.perf_counter()
        _, value, proven = solve.__wrapped__(waters)
        ours.append(time.perf_counter() - began)
        theirs.append(seconds)
        assert (value, proven) == (optimum, True), waters
    print(
        f"{name}: {len(positions)} positions, all equal; {sum(theirs) / sum(ours):.1f} times faster (target {target}); "
        f"median {median(ours) * 1e3:.2f} ms against {median(theirs) * 1e3:.1f} ms, slowest {max(ours) * 1e3:.0f} ms"
    )


if __name__ == "__main__":
    compare("simulated games", from_games(sized(12, 1))[: sized(None, 3)], 20)
    compare("worst case", worst_cases(sized(40, 1)), 5)
