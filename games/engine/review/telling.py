"""A review in words and pictures, for the bot and the command line alike."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import mode

from games.core.drawing.chart import STAR, chart
from games.core.events import StoredEvent
from games.core.text import Speaker, Text
from games.engine import dump
from games.engine.errors import IllegalMove
from games.engine.judge.futures import Line, figures_of
from games.engine.judge.reasons import named
from games.engine.match import Match
from games.engine.parser import Reader
from games.engine.position import Setup
from games.engine.review.reviewer import Finding, Moves, Review, positions_of
from games.engine.story import chapter_title

MOST_STEPS, MOST_GAPS = 4, 2
NEIGHBOUR = 0.2
"""Each point of the graph is noisy, so each of its neighbours counts for this much of it."""


@dataclass(frozen=True)
class Report:
    """A review, with all that it takes to tell it without playing the game again."""

    review: Review
    positions: dict[int, str]
    """The dump before each finding, by its index."""
    openings: list[StoredEvent]
    """Of each of the review's rounds."""
    winner: int | None = None
    gaps: tuple[tuple[str, float], ...] = ()
    """If someone else has won: the causes that brought them most points beyond the seat's own."""

    @property
    def findings(self) -> dict[str, Finding]:
        """By their marks in the graph."""
        numbered = {str(number): finding for number, finding in enumerate(self.review.mistakes, 1)}
        return numbered | ({STAR: self.review.best} if self.review.best else {})


def report_of(match: Match, moves: Moves, review: Review) -> Report:
    game, setup, positions = match.game, match.setup, positions_of(Match.deal(match.setup), moves)
    openings = [[e for e in positions[index].events if e.is_a(*game.chapters)][-1] for index in review.rounds]
    report, last = Report(review, {}, openings), Match(setup, positions[-1])
    for finding in report.findings.values():
        before = Match(setup, positions[finding.index])
        ready = before.prepared() if game.needs_preparing(before.position.state) else before
        report.positions[finding.index] = ready.dump(with_pack=False)
    if not last.winners or review.seat in last.winners:
        return report
    theirs, own = (figures_of(game.breakdown(last.table, seat)) for seat in (last.winners[0], review.seat))
    gaps = Counter(theirs) - Counter(own)
    return replace(report, winner=last.winners[0], gaps=tuple(gaps.most_common(MOST_GAPS)))


@dataclass
class Telling:
    report: Report
    setup: Setup
    say: Speaker
    """The game's."""

    def position(self, mark: str) -> Match:
        stored = self.report.positions[self.report.findings[mark].index]
        return Match(*dump.read(stored, lambda _: self.setup.game, self.setup.pack))

    def graph(self) -> bytes:
        review, rows = self.report.review, list(self.report.review.chances)
        # The last point is a result, which must not show before its time.
        for point in range(1, len(rows) - 2):
            around = zip(*review.chances[point - 1 : point + 2], strict=True)
            rows[point] = tuple(own + NEIGHBOUR * (before + after - 2 * own) for before, own, after in around)
        percents = {
            moves: [100 * each for each in row] for moves, row in zip(review.moves_played, rows, strict=True)
        }
        for mark, finding in self.report.findings.items():
            # These figures rest on many more playouts than the points around them, so the line goes through them.
            high, low = finding.chances
            step = {finding.index: high, finding.index + 1: high if mark == STAR else low}
            for moves, own in step.items():
                near = percents[min(percents, key=lambda point: abs(point - moves))]
                if moves < review.moves_played[-1] and (others := 100 - near[review.seat]) > 0:
                    percents[moves] = [each * (100 - 100 * own) / others for each in near]
                    percents[moves][review.seat] = 100 * own
        marks = [(finding.index, mark) for mark, finding in self.report.findings.items()]
        return chart(
            dict(sorted(percents.items())), self.say, True, list(self._round_numbers()), review.seat, marks
        )

    def alt_text(self) -> str:
        review = self.report.review
        own = [round(100 * row[review.seat]) for row in review.chances]
        return self.say(
            "review-alt", first=own[0], half=own[len(own) // 2], last=own[-1], low=min(own), high=max(own)
        )

    def summary(self) -> Iterator[str]:
        review, say = self.report.review, self.say
        if self.report.gaps:
            yield say(Text("review-gaps", seat=self.report.winner, figures=named(self.report.gaps)))
        if not review.mistakes:
            yield say("review-no-mistakes")
        for mark, finding in self.report.findings.items():
            [(name, _)] = _labels(self.position(mark), review.seat, (finding.played,), say)
            if mark == STAR:
                yield f"{STAR} {self._in_round(finding, name)}"
            else:
                yield f"{mark}. {self._in_round(finding, name)} ({self._cost('review-brief', finding)})"
        if review.luck is not None:
            luck = round(100 * review.luck)
            yield say("review-luck", amount=abs(luck), good=int(luck > 0)) if luck else say("review-luck-even")

    def title(self, mark: str) -> str:
        name = self.say("review-best") if mark == STAR else self.say("review-mistake", number=mark)
        return self._in_round(self.report.findings[mark], name)

    def decision(self, mark: str) -> list[str]:
        finding, match, say = self.report.findings[mark], self.position(mark), self.say
        seat = self.report.review.seat
        better, worse = (
            line_in_words(match, seat, line, say) for line in (finding.better_line, finding.worse_line)
        )
        if mark == STAR:
            lines = [say("review-played", line=better), say("review-worse", line=worse)]
            cost, changes = "review-gain", "review-why-yours"
        else:
            warnings = [f"❗ {say(warning)}" for warning in match.foresee(seat, finding.played).warnings]
            lines = [say("review-played", line=worse), *warnings, say("review-better", line=better)]
            cost, changes = "review-cost", "review-why"
        why = " ".join(map(say, finding.reasons.texts()))
        return [*lines, self._cost(cost, finding), *([say(changes, changes=why)] if why else [])]

    def _cost(self, key: str, finding: Finding) -> str:
        high, low = (round(100 * chance) for chance in finding.chances)
        return self.say(key, decided=int(finding.decided), high=high, low=low, points=max(1, round(finding.points)))

    def _rounds(self) -> list[tuple[int, str]]:
        names = (chapter_title(self.say, opening)[0] for opening in self.report.openings)
        return list(zip(self.report.review.rounds, names, strict=True))

    def _round_numbers(self) -> Iterator[tuple[int, str]]:
        """Where a game counts several kinds of round, only the commonest gets its numbers."""
        kinds = [opening.text.key for opening in self.report.openings]
        for (moves, name), kind in zip(self._rounds(), kinds, strict=True):
            yield moves, re.sub(r"\D", "", name) if kind == mode(kinds) else ""

    def _in_round(self, finding: Finding, text: str) -> str:
        begun = [name for moves, name in self._rounds() if moves <= finding.index]
        return " · ".join([*begun[-1:], text])


def line_in_words(match: Match, seat: int, line: Line, say: Speaker) -> str:
    """The first step in full, and the names of those that follow."""
    (name, detail), *rest = _labels(match, seat, line[:MOST_STEPS], say)
    steps = [f"{name} ({detail})" if detail else name, *(name for name, _ in rest)]
    return f", {say('review-then')} ".join([*steps, "…"] if len(line) > len(steps) else steps)


def _labels(match: Match, seat: int, line: Sequence[str], say: Speaker) -> Iterator[tuple[str, str]]:
    # A plan was made in imagined deals, and its later steps may not fit the real one.
    with suppress(IllegalMove):
        for move in line:
            yield say.parts(Reader(match.require_moves(seat), move, match.speaker).whole_move()[1].label)
            match = match.play(seat, move)
