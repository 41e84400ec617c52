"""What a move will do, as far as its mover may know."""

from dataclasses import dataclass
from typing import Any

from games.core.events import StoredEvent
from games.core.text import Text
from games.core.tree import Play
from games.core.turn import Turn


@dataclass(frozen=True)
class Preview:
    events: tuple[StoredEvent, ...]
    """What the mover would read, up to the first roll, draw, peek or reveal."""
    warnings: tuple[Text, ...]
    """What is grave about it."""
    scores: tuple[int, ...] | None
    """Everybody's afterwards; None if something hidden comes first."""
    final: bool
    """Whether it could not be undone."""

    @property
    def needs_confirming(self) -> bool:
        return self.final and bool(self.warnings)


def preview_of(play: Play, tried: Turn[Any, Any], seat: int, scores: tuple[int, ...], final: bool) -> Preview:
    """Keep of a move that was tried on a copy only what does not rest on anything hidden."""
    seen = [(event, audience) for event, audience in tried.foreseen if audience in (None, seat)]
    warnings = filter(None, [play.warning, *(event.warning(seat) for event, _ in seen)])
    return Preview(
        tuple(StoredEvent.of(event, audience) for event, audience in seen),
        tuple({repr(warning): warning for warning in warnings}.values()),
        None if tried.revealed else scores,
        final,
    )
