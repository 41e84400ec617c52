"""The review of one seat's game: the chances, its clear mistakes, its best decision and its luck.

Many decisions are screened cheaply. The largest of many noisy figures is too large, so what looks worst is then
measured again in fresh deals, and only that figure counts.
"""

from collections.abc import Awaitable, Callable, Collection, Coroutine, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from math import ceil, hypot
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from games.core.chance import Chance
from games.core.tree import holds
from games.engine.imagining import Deals
from games.engine.judge.comparing import SMALLEST_COST, Comparison, rough_severity
from games.engine.judge.futures import Line, Sample, sample
from games.engine.judge.odds import Estimate, Odds
from games.engine.judge.reasons import Reasons
from games.engine.judge.weighing import standing
from games.engine.match import Match
from games.engine.position import Position
from games.engine.review.luck import luck_of

T = TypeVar("T")
Moves: TypeAlias = Sequence[tuple[int, str]]
GRAPH_POINTS = 16
MOST_MISTAKES, CONFIRMED, MOST_PRAISED = 3, 7, 12
LONGEST = 30
"""Seconds of playouts, whatever a game asks for."""
GRAPH, SCREENING, LOCATING, CONFIRMING, PRAISING = 0.15, 0.2, 0.05, 0.55, 0.1
"""Shares of that."""
FOR_COACHING = 0.6
TRIES = 12
"""The parts into which the share for confirming is cut."""


@dataclass(frozen=True)
class Finding:
    """A decision at which one line of play was clearly better than another."""

    index: int
    """Into the moves."""
    played: str
    better_line: Line
    worse_line: Line
    chances: tuple[float, float]
    """The seat's after each."""
    points: float
    """Of the final lead, between them."""
    decided: bool
    """Whether the game was as good as won or lost either way, so that only the points tell."""
    reasons: Reasons

    @property
    def better(self) -> str:
        return self.better_line[0]

    @property
    def cost(self) -> float:
        return max(0, self.chances[0] - self.chances[1])


@dataclass(frozen=True)
class Review:
    seat: int
    chances: list[tuple[float, ...]]
    """Everybody's, as the seat could judge them, from the deal to the end."""
    moves_played: list[int]
    """At each of those points."""
    rounds: list[int]
    """The moves played when each round began."""
    mistakes: list[Finding]
    """The worst first."""
    best: Finding | None
    luck: float | None
    """What cards and dice added to the seat's chances: 0 if that is not clear, and None in a game without them."""


class Run(Protocol):
    """Does `work(match, *arguments)`, which takes a second or two at most, perhaps in another process."""

    def __call__(self, work: Callable[..., T], match: Match, /, *arguments: Any) -> Awaitable[T]: ...


async def at_once(work: Callable[..., T], match: Match, /, *arguments: Any) -> T:
    return work(match, *arguments)


def finish(steps: Coroutine[Any, Any, T]) -> T:
    """The result of work whose jobs are all run `at_once`, so that it needs no event loop."""
    try:
        steps.send(None)
    except StopIteration as end:
        return cast(T, end.value)
    raise RuntimeError("this work waits for an event loop")


def review(dealt: Match, moves: Moves, seat: int, others: Collection[int] = ()) -> Review:
    """Review the seat's moves, but for those at the indexes in `others`, which someone else made for it."""
    return finish(Reviewer(dealt, moves, seat, others, at_once).review())


@dataclass
class _Suspect:
    """Moves that a seat made in a row without learning anything, and the lines that it might have played instead."""

    start: int
    played: Line
    others: dict[int, Line]
    """From each step at which the computer would have played otherwise."""
    to_praise: bool = False
    severity: float = 0

    @property
    def step(self) -> int:
        return min(self.others)

    @property
    def lines(self) -> tuple[Line, Line]:
        """The one that is thought better, and the other."""
        pair = self.others[self.step], self.played[self.step :]
        return pair[::-1] if self.to_praise else pair


class Reviewer:
    """Gives `run` one job at a time, so that its caller decides where and when they run."""

    def __init__(self, dealt: Match, moves: Moves, seat: int, others: Collection[int], run: Run) -> None:
        Deals(dealt.game, dealt.view(seat), 0)  # refuses a seat that is not there, and a game without foresight
        self._dealt, self._moves, self._seat = dealt, [(mover, words) for mover, words in moves], seat
        self._others, self._run = others, run
        self._positions: list[Position[Any]] = []
        self.progress = 0.0
        self._seconds = seconds_for(dealt)

    async def review(self) -> Review:
        self._positions = await self._run(positions_of, self._dealt, self._moves)
        last = len(self._moves)
        points = sorted({round(last * point / GRAPH_POINTS) for point in range(GRAPH_POINTS + 1)})
        graph, seconds = {}, GRAPH * self._seconds / len(points)
        for point in points:
            graph[point] = await self._run(_standing, self._at(point), self._seat, seconds)
            self.progress += 0.8 * GRAPH / len(points)
        doubtful, sound = await self._suspects()
        doubtful = await self._screened(doubtful, SCREENING, CONFIRMED)
        mistakes = await self._confirmed(doubtful, TRIES)
        best = await self._confirmed(await self._screened(sound, PRAISING / 2, 2), 2)
        luck = await self._luck(graph)
        chapters = self._dealt.game.chapters
        rounds = [n for n, each in enumerate(self._positions) if any(e.is_a(*chapters) for e in each.events)]
        shares = [each.chances for each in graph.values()]
        return Review(self._seat, shares, points, rounds, mistakes, next(iter(best), None), luck)

    def _at(self, index: int) -> Match:
        return Match(self._dealt.setup, self._positions[index])

    def _runs(self) -> list[list[int]]:
        """The seat's own moves, cut wherever it has learnt something or someone else has moved."""
        runs: list[list[int]] = []
        for index, (mover, _) in enumerate(self._moves):
            if mover != self._seat or index in self._others:
                continue
            if runs and runs[-1][-1] == index - 1 and not self._positions[index].revealed:
                runs[-1].append(index)
            else:
                runs.append([index])
        return runs

    async def _suspects(self) -> tuple[list[_Suspect], list[_Suspect]]:
        """The runs that `strong` would not have played, and some that it would although there was a choice."""
        doubtful, sound, runs = [], [], self._runs()
        for run in runs:
            played = tuple(self._positions[index + 1].last_move for index in run)
            stronger, weaker = await self._run(other_lines, self._at(run[0]), self._seat, played)
            if stronger:
                doubtful.append(_Suspect(run[0], played, stronger))
            elif weaker:
                sound.append(_Suspect(run[0], played, weaker, to_praise=True))
            self.progress += 0.15 / len(runs)
        return doubtful, sound[:: ceil(len(sound) / MOST_PRAISED) or 1]

    async def _screened(self, suspects: list[_Suspect], share: float, most: int) -> list[_Suspect]:
        """The few that are worth confirming. All get a look, and a third of them a longer one."""
        for stage, left in enumerate((max(most, len(suspects) // 3), most)):
            for suspect in suspects:
                seconds, match = share / 2 * self._seconds / len(suspects), self._at(suspect.start + suspect.step)
                [severity] = await self._run(_falls, match, self._seat, suspect.lines, seconds, f"screen {stage}")
                suspect.severity = (suspect.severity + 2 * severity) / 3
                self.progress += 0.8 * share / 2 / len(suspects)
            suspects = sorted(suspects, key=lambda suspect: -suspect.severity)
            worst, rest = suspects[: ceil(left / 2)], suspects[ceil(left / 2) :]
            # The less of the game is left, the smaller a cost can be proven.
            rest.sort(key=lambda suspect: -suspect.severity / (len(self._moves) - suspect.start))
            suspects = worst + rest[: left // 2]
        return suspects

    async def _confirmed(self, suspects: list[_Suspect], tries: int) -> list[Finding]:
        """The worst that are clear in fresh deals. One that looks large but is not yet clear gets further tries."""
        seconds, clear = CONFIRMING * self._seconds / TRIES, dict[int, tuple[float, Finding]]()
        for place, suspect in enumerate(suspects):
            await self._locate(suspect)
            match, samples = self._at(suspect.start + suspect.step), list[Sample]()
            for _ in range(max(1, min(3, tries - len(suspects) + place + 1))):
                [found], samples = await self._run(
                    compare, match, self._seat, suspect.lines, seconds, tries, samples
                )
                tries, self.progress = tries - 1, min(0.95, self.progress + 0.8 * CONFIRMING / TRIES)
                if found.is_clear or not found.is_large:
                    break
            if found.is_clear:
                index, played = suspect.start + suspect.step, suspect.played[suspect.step]
                finding = Finding(
                    index, played, *suspect.lines, found.chances, found.lead.value, found.decided, found.reasons
                )
                # The steps of one turn are one mistake.
                clear.setdefault(self._turn_of(index), (found.severity, finding))
        worst = sorted(clear.values(), key=lambda each: -each[0])[:MOST_MISTAKES]
        return sorted((finding for _, finding in worst), key=lambda each: (-each.cost, -each.points))

    async def _locate(self, suspect: _Suspect) -> None:
        """Of several steps that differ from the computer's, begin at the one that loses most."""
        if len(suspect.others) > 1 and not suspect.to_praise:
            lines = [*(suspect.played[:step] + line for step, line in suspect.others.items()), suspect.played]
            seconds = LOCATING * self._seconds / 2
            falls = await self._run(_falls, self._at(suspect.start), self._seat, lines, seconds, "locate")
            suspect.others = dict(list(suspect.others.items())[falls.index(max(falls)) :])

    def _turn_of(self, index: int) -> int:
        return next((n for n in range(index, 0, -1) if self._moves[n - 1][0] != self._seat), 0)

    async def _luck(self, graph: dict[int, Odds]) -> float | None:
        if not self._dealt.has_secrets and self._positions[-1].draws == self._dealt.position.draws:
            return None
        total = Estimate(0, 0)
        for index, (mover, move) in enumerate(self._moves):
            if self._positions[index + 1].revealed:
                spread = graph[max(point for point in graph if point <= index)].spread
                found = await self._run(luck_of, self._at(index), mover, move, self._seat, spread)
                total = Estimate(total.value + found.value, hypot(total.margin, found.margin))
        return max(-1, min(1, total.value)) if total.is_clear else 0


def seconds_for(match: Match) -> float:
    assert match.game.foresight is not None
    return min(LONGEST, match.game.foresight.review_seconds)


def compare(
    match: Match, seat: int, lines: Sequence[Line], seconds: float, salt: object, earlier: Sequence[Sample] = ()
) -> tuple[list[Comparison], list[Sample]]:
    """The first line against each other. The deals of this salt are added to the earlier samples of the same lines."""
    samples = sample(match.game, match.view(seat), lines, seconds, salt)
    samples = [old + new for old, new in zip(earlier, samples, strict=True)] if earlier else samples
    return [Comparison.of(samples[0], other, seat) for other in samples[1:]], samples


def clear_mistake(match: Match, seat: int, move: str) -> tuple[Line, Reasons] | None:
    """For one move just made: a clearly better line, and why. A routine move costs next to nothing."""
    advice, after = match.advise(seat, "strong"), match.play(seat, move)
    plan, samples = (advice.move, *advice.plan), list[Sample]()
    # The order of a plan's steps rarely matters, and habit might not find the rest.
    if move in plan or _is_same(match, seat, advice.move, after):
        return None
    still_open = (menu := after.moves(seat)) and holds(menu, advice.move)
    lines = plan, (move, *plan) if still_open else (move,)
    if _falls(match, seat, lines, FOR_COACHING / 4, "screen")[0] < SMALLEST_COST / len(match.scores) / 2:
        return None
    for salt in range(3):
        [found], samples = compare(match, seat, lines, FOR_COACHING, salt, samples)
        if found.decided or not found.is_large:
            break
        if found.is_clear:
            return plan, found.reasons
    return None


def other_lines(match: Match, seat: int, played: Line) -> tuple[dict[int, Line], dict[int, Line]]:
    """By step, what `strong` would have played instead of these moves; and where it agrees, another sensible move."""
    stronger: dict[int, Line] = {}
    weaker: dict[int, Line] = {}
    for step, move in enumerate(played):
        advice, after = match.advise(seat, "strong"), match.play(seat, move)
        if not _is_same(match, seat, advice.move, after):
            stronger[step] = (advice.move, *advice.plan)
        elif not weaker:
            different = (each for each in _other_moves(match, seat) if not _is_same(match, seat, each, after))
            weaker = {step: (other,)} if (other := next(different, None)) else {}
        match = after
    return stronger, weaker


def _other_moves(match: Match, seat: int) -> Iterator[str]:
    assert match.game.foresight is not None
    yield from (match.suggest(seat, level) for level in ("normal", "easy"))
    alternatives = match.game.foresight.alternatives(match.view(seat), match.require_moves(seat), Chance(0))
    yield from (advice.move for advice in alternatives)


def _is_same(match: Match, seat: int, move: str, after: Match) -> bool:
    return after.position.last_move in (move, match.spelled(seat, move, None))


def positions_of(dealt: Match, moves: Moves) -> list[Position[Any]]:
    matches = accumulate(moves, lambda match, move: match.play(*move), initial=dealt)
    return [replace(match.position, checkpoint=None) for match in matches]


def _standing(match: Match, seat: int, seconds: float) -> Odds:
    return standing(match.game, match.view(seat), seconds)


def _falls(match: Match, seat: int, lines: Sequence[Line], seconds: float, salt: str) -> list[float]:
    """Roughly, how much worse each line is than the one before it."""
    samples = sample(match.game, match.view(seat), lines, seconds, salt, hasty=True)
    return [rough_severity(better, worse, seat) for better, worse in pairwise(samples)]
