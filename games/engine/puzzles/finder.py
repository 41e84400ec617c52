"""Searches simulated games for a position in which one decision is far ahead of every other, in small jobs."""

import tomllib
from itertools import islice
from typing import Any

from games.core.chance import Chance
from games.core.contract import AnyGame
from games.core.tree import holds, listed_moves, picks_along
from games.engine.computer.simulation import play_out
from games.engine.judge.comparing import Comparison
from games.engine.judge.futures import Line, Sample
from games.engine.judge.odds import Estimate
from games.engine.match import Match
from games.engine.position import Position, Setup
from games.engine.puzzles.puzzle import Answer, Puzzle
from games.engine.review.reviewer import Run, at_once, compare

MOST_GAMES, FEWEST_WRONG = 200, 5
CHANCE_GAP, LEAD_GAP = 0.3, 0.35
"""As a share of a fair chance, which is 15 points with two players; and of how far the final lead may stray."""
STAGES = {"find": 2, "prove": 20}
"""In batches of four deals. The best of many noisy figures is too good, so the proof has fresh ones."""
Taste = dict[str, Any]


async def find(game: AnyGame, day: int, run: Run = at_once) -> Puzzle | None:
    chance = Chance(f"puzzle {day}")
    taste = tomllib.loads((game.folder / "puzzles" / "taste.toml").read_text(encoding="utf-8"))
    for _ in range(MOST_GAMES):
        players, seed = chance.choice(taste["players"]), chance.below(10**9)
        setup = Setup(game, game.house_pack, players, frozenset(), seed, game.revision)
        positions = await run(_played, Match.deal(setup))
        for index in reversed(range(*(round(share * (len(positions) - 1)) for share in taste["stretch"]))):
            if answer := await examine(Match(setup, positions[index]), taste, run):
                moves = [each.last_move for each in positions[1 : index + 1]]
                return Puzzle(game.id, players, seed, game.revision, moves, answer)
    return None


async def examine(match: Match, taste: Taste, run: Run = at_once) -> Answer | None:
    if (promising := await run(_sorted_out, match, taste)) is None:
        return None
    right, harmless, lines = promising
    for stage, batches in STAGES.items():
        samples: list[Sample] = []
        for batch in range(batches):
            gaps, samples = await run(compare, match, match.waiting_for[0], lines, 0, f"{stage} {batch}", samples)
            sizes = [_size(gap, taste) for gap in gaps]
            if min(size.value for size in sizes) < (batch + 1) / batches:
                return None
        if stage == "find" and await run(_can_be_made_good, match, lines, taste):
            return None
    if any(size.value - size.margin < 1 / 3 for size in sizes):
        return None
    second, gap = min(zip(lines[1:], gaps, strict=True), key=lambda each: _size(each[1], taste).value)
    return Answer(
        right, harmless, (lines[0], second), gap.chances, gap.reasons, gap.lead.value * taste["in_points"]
    )


def _size(gap: Comparison, taste: Taste) -> Estimate:
    """The gap as a multiple of the least that makes a puzzle."""
    found = gap.lead if taste["in_points"] else gap.chance
    least = LEAD_GAP * max(1, gap.spread) if taste["in_points"] else CHANCE_GAP / gap.players
    return Estimate(found.value / least, found.margin / least)


def _played(dealt: Match) -> list[Position[Any]]:
    return [dealt.position, *(match.position for _, match in play_out(dealt, ["normal"] * dealt.setup.players))]


def _sorted_out(match: Match, taste: Taste) -> tuple[list[str], list[str], list[Line]] | None:
    """If the position is promising: the right moves, the harmless ones, and the best plan before all wrong moves."""
    root = match.require_moves(seat := match.waiting_for[0])
    moves = [play.recorded_as or words for words, play in islice(listed_moves(root, sets=True), taste["most"] + 1)]
    unlisted = any(pick.typed for move in moves for pick in picks_along(root, move.split()))
    dull = [move for move in moves if move.split()[0] in taste["dull"]]
    if unlisted or dull == moves or not FEWEST_WRONG < len(moves) <= taste["most"]:
        return None
    best, easy = match.advise(seat, "strong"), match.suggest(seat, "easy")
    right = [move for move in moves if move.split()[: taste["words"]] == best.move.split()[: taste["words"]]]
    if not right or easy in right or best.move in dull:
        return None
    plan = (best.move, *best.plan)
    [gap], _ = compare(match, seat, [plan, (easy,)], 0.04, "screen")
    if _size(gap, taste).value < 1:
        return None
    after = {move: match.play(seat, move).moves(seat) for move in moves if move not in right}
    harmless = [move for move, menu in after.items() if menu and any(holds(menu, each) for each in right)]
    wrong = [(move,) for move in after if move not in harmless]
    fits = (easy,) in wrong and len(wrong) >= FEWEST_WRONG and len(harmless) <= taste["harmless"]
    return (right, harmless, [plan, *wrong]) if fits else None


def _can_be_made_good(match: Match, lines: list[Line], taste: Taste) -> bool:
    """Playouts go on by habit, which may miss the plan with which a wrong move would do as well as the answer."""
    seat, plans = match.waiting_for[0], lines[:1]
    for (move,) in lines[1:]:
        if (after := match.play(seat, move)).waiting_for == (seat,) and not after.position.revealed:
            advice = after.advise(seat, "strong")
            plans.append((move, advice.move, *advice.plan))
    gaps, _ = compare(match, seat, plans, 0, "made good")
    return any(_size(gap, taste).value < 1 / 2 for gap in gaps)
