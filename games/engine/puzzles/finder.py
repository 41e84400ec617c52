"""Searches simulated games for a position in which one move is far ahead of every other, in small jobs."""

import tomllib
from itertools import islice
from typing import Any

from games.core.chance import Chance
from games.core.tree import holds, listed_moves, picks_along
from games.engine.computer.simulation import play_out
from games.engine.judge.comparing import Comparison
from games.engine.judge.futures import Line, Sample, sample
from games.engine.judge.odds import odds
from games.engine.judge.reasons import reasons
from games.engine.match import Match
from games.engine.position import Position, Setup
from games.engine.puzzles.puzzle import Puzzle
from games.engine.review.reviewer import Finding, Job, Steps
from games.registry import GAMES

MOST_GAMES = 200
FEWEST_MOVES, MOST_MOVES = 4, 50
GAP, SURE_GAP = 0.15, 0.08
"""In the chance of winning: over every other move, and what is left of that beyond its margin of error."""
FINDING, PROVING = 2, 20
"""Batches of four deals."""


def find(game_id: str, day: int) -> Steps[Puzzle | None]:
    """The same day gives the same puzzle on any machine."""
    game, chance = GAMES[game_id], Chance(f"puzzle {day}")
    taste = tomllib.loads((game.folder / "puzzles" / "taste.toml").read_text(encoding="utf-8"))
    for _ in range(MOST_GAMES):
        players, seed = chance.choice(taste["players"]), chance.below(10**9)
        setup = Setup(game, game.house_pack, players, frozenset(), seed, game.revision)
        positions = yield Job(_played, Match.deal(setup), (taste["close"],))
        for index in reversed(range(round(taste["after"] * len(positions)), len(positions) - 1)):
            match = Match(setup, positions[index])
            if finding := (yield from examine(match, taste["dull"])):
                moves, seat = [each.last_move for each in positions[1 : index + 1]], match.waiting_for[0]
                return Puzzle(game=game_id, players=players, seed=seed, revision=game.revision, moves=moves, seat=seat, finding=finding)
    return None


def examine(match: Match, dull: list[str]) -> Steps[Finding | None]:
    """The best of many noisy figures is too good, so the proof counts none of the deals in which it was found."""
    lines = yield Job(_lines, match, (dull,))
    if not lines or (yield Job(_can_wait, match, (lines,))):
        return None
    for stage, batches in (("find", FINDING), ("prove", PROVING)):
        samples = [Sample() for _ in lines]
        for batch in range(batches):
            finding, sure, samples = yield Job(_measured, match, (lines, f"{stage} {batch}", samples))
            if finding.cost < GAP * (batch + 1) / batches:
                return None
    return finding if sure >= SURE_GAP else None


def _played(dealt: Match, close: float) -> list[Position[Any]]:
    """A game's positions, or none if the runner-up ends with less than this share of the winner's score."""
    matches = [dealt, *(match for _, match in play_out(dealt, ["normal"] * dealt.setup.players))]
    *_, second, first = sorted(matches[-1].scores)
    return [match.position for match in matches] if second >= close * first else []


def _lines(match: Match, dull: list[str]) -> list[Line]:
    """Every legal move, with `strong`'s first and its plan. There are none if the position does not promise a puzzle."""
    seat = match.waiting_for[0]
    root = match.require_moves(seat)
    moves = [play.recorded_as or words for words, play in islice(listed_moves(root, sets=True), MOST_MOVES + 1)]
    if not FEWEST_MOVES <= len(moves) <= MOST_MOVES or any(pick.typed for move in moves for pick in picks_along(root, move.split())):
        return []
    best, easy = match.advise(seat, "strong"), match.suggest(seat, "easy")
    if best.move == easy or best.move not in moves or best.move.split()[0] in dull:
        return []
    lines = [(best.move, *best.plan), (easy,)]
    if Comparison.of(*sample(match.game, match.view(seat), lines, 0, "screen"), seat).chance.value < GAP:
        return []
    return [lines[0], *((move,) for move in moves if move != best.move)]


def _measured(match: Match, lines: list[Line], salt: str, earlier: list[Sample]) -> tuple[Finding, float, list[Sample]]:
    """After one more batch: the answer against the next best move, the least gap that is sure, and all samples."""
    seat = match.waiting_for[0]
    samples = [old + new for old, new in zip(earlier, sample(match.game, match.view(seat), lines, 0, salt), strict=True)]
    gaps = {index: Comparison.of(samples[0], samples[index], seat) for index in range(1, len(lines))}
    index, gap = min(gaps.items(), key=lambda each: each[1].chance.value)
    why = reasons(samples[0], samples[index], seat)
    finding = Finding(match.position.number, lines[index][0], lines[0], lines[index], gap.chances, gap.lead.value, False, why)
    return finding, min(each.chance.value - each.chance.margin for each in gaps.values()), samples


def _can_wait(match: Match, lines: list[Line]) -> bool:
    """Whether some other move leaves the seat up, and as well off if the answer or `strong`'s plan follows it."""
    seat, (answer, *_) = match.waiting_for[0], lines[0]

    def worth(position: Match, plans: list[Line], seconds: float) -> float:
        found = sample(match.game, position.view(seat), plans, seconds, "wait")
        return max(odds(each.futures).chances[seat] for each in found)

    best = worth(match, lines[:1], 0.1)
    for (move,) in lines[1:]:
        if (after := match.play(seat, move)).waiting_for == (seat,):
            advice, later = after.advise(seat, "strong"), [(answer,)] if holds(after.require_moves(seat), answer) else []
            if worth(after, [(advice.move, *advice.plan), *later], 0.03) > best - SURE_GAP:
                return True
    return False
