"""What a move will do, as far as its mover may know. It is found by trying the move."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from games.core.chance import Chance
from games.core.contract import AnyGame
from games.core.events import StoredEvent
from games.core.text import Text
from games.core.tree import Play, Rule
from games.core.turn import Turn
from games.core.view import View
from games.engine.imagining import Deals
from games.engine.running import run, view_of

IMAGINED_DEALS = 8
"""A move that reveals something is warned of only what it loses in all of these."""


@dataclass(frozen=True)
class Preview:
    events: tuple[StoredEvent, ...]
    """What the mover would read, up to the first roll, draw, peek or reveal."""
    warnings: tuple[Text, ...]
    """What is grave about it, as sentences."""
    scores: tuple[int, ...] | None
    """Everybody's afterwards; None if something hidden comes first."""
    final: bool
    """Whether it could not be undone."""

    @property
    def needs_confirming(self) -> bool:
        return self.final and bool(self.warnings)


class Previewer:
    """Previews the moves of one seat in one position."""

    def __init__(self, game: AnyGame, view: View[Any]) -> None:
        assert view.seat is not None
        self._game, self._view, self._seat = game, view, view.seat

    def preview(self, play: Play, rule: Rule, tried: Turn[Any, Any], final: bool) -> Preview:
        """Keep of a move that was tried on a copy only what does not rest on anything hidden."""
        seen = [(event, audience) for event, audience in tried.foreseen if audience in (None, self._seat)]
        warnings = filter(
            None, [*self._losses(rule, tried), play.warning, *(event.warning(self._seat) for event, _ in seen)]
        )
        return Preview(
            tuple(StoredEvent.of(event, audience) for event, audience in seen),
            tuple({repr(warning): warning for warning in warnings}.values()),
            None if tried.revealed else self._game.scores(tried),
            final,
        )

    @cached_property
    def _at_stake(self) -> dict[object, Text]:
        return {asset.key: asset.loss for asset in self._game.assets(self._view) if asset.loss}

    def _losses(self, rule: Rule, tried: Turn[Any, Any]) -> list[Text]:
        """What the seat could count on before the move, and cannot afterwards."""
        lost = self._at_stake
        if not lost or (tried.revealed and self._game.foresight is None):
            return []
        # The real outcome of a reveal is a secret, so such a move is tried in deals made up from the view.
        for outcome in self._imagined_outcomes(rule) if tried.revealed else [tried]:
            if not self._game.waiting_for(outcome.state):
                return []
            after = view_of(self._game, outcome, self._seat, self._view.move + 1)
            kept = {asset.key for asset in self._game.assets(after)}
            if not (lost := {key: loss for key, loss in lost.items() if key not in kept}):
                break
        return list(lost.values())

    @cached_property
    def _deals(self) -> Deals:
        return Deals(self._game, self._view, "preview")

    def _imagined_outcomes(self, rule: Rule) -> Iterator[Turn[Any, Any]]:
        for number in range(IMAGINED_DEALS):
            yield run(self._game, self._deals.table(number), self._seat, rule, Chance(f"dice {number}"))
