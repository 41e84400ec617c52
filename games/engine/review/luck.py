"""What one roll or draw did to a seat's chances: how things stood after it, against how they might have."""

from typing import Any

from games.core.tree import holds
from games.core.turn import Rehearsal
from games.engine.imagining import Deals, roll_out
from games.engine.judge.futures import estimate
from games.engine.judge.odds import LOGISTIC, Estimate, mean_of, softmax
from games.engine.match import Match

DEALS = 8


def luck_of(before: Match, mover: int, move: str, seat: int, spread: float) -> Estimate:
    """`spread` is how far a final lead may stray from here, in points."""
    game, after = before.game, before.play(mover, move)
    # What the mover knew beforehand was no luck. What the seat is dealt in secret is, whoever has moved.
    witness = seat if any(event.audience == seat for event in after.position.events) else mover
    might, did = (Deals(game, match.view(witness), f"luck {before.position.number}") for match in (before, after))

    def chance(turn: Rehearsal[Any, Any]) -> float:
        roll_out(game, turn, lambda table: mover not in game.waiting_for(table.state))
        if (own := estimate(might, turn, seat)) is not None:
            return own
        # Once the game is over, the lead is certain.
        return softmax(game.scores(turn), LOGISTIC * spread * bool(game.waiting_for(turn.state)))[seat]

    if witness != mover and not ((moves := game.moves(might.table(0), mover)) and holds(moves, move)):
        return Estimate(0, 0)
    return mean_of([chance(did.after((), n)) - chance(might.after((move,), n, mover)) for n in range(DEALS)])
