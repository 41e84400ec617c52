"""Keeps one person's flood of presses from slowing everybody."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

PRESSES_PER_SECOND = 20


@dataclass
class _Burst:
    unanswered: int = 0
    times: list[float] = field(default_factory=list)


class Throttle:
    """Someone who waits for each answer can never crowd others out, so only presses that overlap are counted."""

    def __init__(self) -> None:
        self._bursts: dict[int, _Burst] = {}

    @contextmanager
    def press(self, user: int, now: float) -> Iterator[bool]:
        """Count a press until it has been answered. Yields whether it may be worked on."""
        burst = self._bursts.setdefault(user, _Burst())
        burst.times = [time for time in burst.times if time > now - 1]
        if allowed := len(burst.times) < PRESSES_PER_SECOND:
            burst.times.append(now)
        burst.unanswered += 1
        try:
            yield allowed
        finally:
            burst.unanswered -= 1
            if not burst.unanswered:
                del self._bursts[user]
