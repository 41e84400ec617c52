"""When a person's clock runs: not in their quiet hours, not while they are away, and not while the bot was down."""

import heapq
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from itertools import count
from math import inf
from zoneinfo import ZoneInfo

from bot.wording import Refusal
from games.core.text import fold, shorten

Span = tuple[float, float]
DAY_MINUTES = 24 * 60
LONGEST_QUIET_HOURS = 16
_TIME = r"(\d{1,2})(?:[:.h]?(\d\d))?\s*(?:([ap])\.?m\.?|uhr|h)?"


def is_offset(zone: str) -> bool:
    """Whether a stored time zone is a bare offset, "UTC" or "UTC+05:30", and not a place, "Asia/Kolkata"."""
    return zone.startswith("UTC")


def zone_named(zone: str) -> tzinfo:
    if is_offset(zone):
        return datetime.strptime(zone.removeprefix("UTC") or "Z", "%z").tzinfo or UTC
    return ZoneInfo(zone)


@dataclass(frozen=True)
class Calendar:
    timezone: str = "UTC"
    quiet: tuple[int, int] | None = None
    """Minutes after local midnight, from and until."""
    away_until: float = 0
    outages: Sequence[Span] = ()

    def next_awake(self, moment: float) -> float:
        return next(self._running(moment))[0]

    def elapsed(self, start: float, end: float) -> float:
        total = 0.0
        for begins, ends in self._running(start):
            if begins >= end:
                break
            total += min(ends, end) - begins
        return total

    def after(self, start: float, seconds: float) -> float:
        """The moment when the clock has run this long. It never falls on the start of a pause."""
        for begins, ends in self._running(start):
            if seconds < ends - begins:
                return begins + max(0, seconds)
            seconds -= ends - begins
        raise AssertionError("the last stretch has no end")

    def _running(self, moment: float) -> Iterator[Span]:
        for begins, ends in heapq.merge([(-inf, self.away_until)], self.outages, self._nights(moment)):
            if begins > moment:
                yield moment, begins
            moment = max(moment, ends)
        yield moment, inf

    def _nights(self, moment: float) -> Iterator[Span]:
        """The quiet hours of each day, built from its wall-clock times so that daylight saving comes out right."""
        if self.quiet is None:
            return
        zone, (first, last) = zone_named(self.timezone), self.quiet
        if last < first:
            last += DAY_MINUTES
        today = datetime.combine(datetime.fromtimestamp(moment, zone).date(), time(), zone)
        for day in count(-1):
            begins, ends = (today + timedelta(days=day, minutes=minutes) for minutes in (first, last))
            yield begins.timestamp(), ends.timestamp()


def read_quiet(typed: str) -> tuple[int, int] | None:
    """Reads "22-7", "22:00-07:00" and "10pm-7am" alike; "off" is none."""
    if fold(typed) in ("off", "aus", "none", "keine"):
        return None
    found = re.fullmatch(rf"\s*(?:from|von)?\s*{_TIME}\s*(?:[-–—]+|to|until|bis)\s*{_TIME}\s*", typed.lower())
    # With am or pm on one side only, "10-7am" could mean two things.
    if not found or (bool(found[3]) != bool(found[6]) and 0 < int(found[4] if found[3] else found[1]) <= 12):
        raise Refusal("bad-quiet", typed=shorten(typed, 40))
    first, last = (_minutes(typed, *found.groups()[start : start + 3]) for start in (0, 3))
    if not 0 < (last - first) % DAY_MINUTES <= LONGEST_QUIET_HOURS * 60:
        raise Refusal("quiet-too-long", hours=LONGEST_QUIET_HOURS, quiet=quiet_text((first, last)))
    return first, last


def _minutes(typed: str, hours: str, minutes: str | None, half: str | None) -> int:
    hour, minute = int(hours), int(minutes or 0)
    if minute > 59 or hour > (12 if half else 24):
        raise Refusal("bad-quiet", typed=shorten(typed, 40))
    if half:
        hour = hour % 12 + {"a": 0, "p": 12}[half]
    return (hour * 60 + minute) % DAY_MINUTES


def quiet_text(quiet: tuple[int, int]) -> str:
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet)
