"""What a move will do, as far as its mover may know. It is found by trying the move."""

from collections.abc import Iterable
from dataclasses import dataclass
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


def preview_of(
    game: AnyGame, view: View[Any], play: Play, rule: Rule, tried: Turn[Any, Any], final: bool
) -> Preview:
    """Keep of a move that was tried on a copy only what does not rest on anything hidden."""
    assert view.seat is not None
    seen = [(event, audience) for event, audience in tried.foreseen if audience in (None, view.seat)]
    losses = _losses(game, view, view.seat, rule, tried)
    warnings = filter(None, [*losses, play.warning, *(event.warning(view.seat) for event, _ in seen)])
    return Preview(
        tuple(StoredEvent.of(event, audience) for event, audience in seen),
        tuple({repr(warning): warning for warning in warnings}.values()),
        None if tried.revealed else game.scores(tried),
        final,
    )


def _losses(game: AnyGame, view: View[Any], seat: int, rule: Rule, tried: Turn[Any, Any]) -> list[Text]:
    """What the seat could count on before the move, and cannot afterwards."""
    lost = {asset.key: asset.loss for asset in game.assets(view) if asset.loss}
    if not lost or (tried.revealed and game.foresight is None):
        return []
    outcomes: Iterable[Turn[Any, Any]] = [tried]
    # The real outcome of a reveal is a secret, so such a move is tried in deals made up from the view.
    if tried.revealed:
        deals = Deals(game, view, "preview")
        outcomes = (run(game, deals.table(n), seat, rule, Chance(f"dice {n}")) for n in range(IMAGINED_DEALS))
    for outcome in outcomes:
        if not game.waiting_for(outcome.state):
            return []
        kept = {asset.key for asset in game.assets(view_of(game, outcome, seat, view.move + 1))}
        if not (lost := {key: loss for key, loss in lost.items() if key not in kept}):
            break
    return list(lost.values())
