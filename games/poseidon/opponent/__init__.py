"""The `normal` player: rules of thumb for each kind of decision."""

from games.core.chance import Chance
from games.core.contract import Advice
from games.core.tree import Pick, holds, listed_moves
from games.poseidon.opponent import investing, navigating, ruling
from games.poseidon.view import PoseidonView


def advise(view: PoseidonView, moves: Pick, chance: Chance) -> Advice:
    """Take the first idea that the menu holds; each adviser names its ideas best first."""
    ideas = {
        "draft": investing.draft,
        "market": investing.market,
        "crown": investing.crown,
        "raise": investing.raise_cash,
        "explore": navigating.explore,
        "cards": ruling.cards,
        "allowance": ruling.allowance,
        "trade": ruling.trade,
        "ships": ruling.ships,
        "offer": ruling.answer_offer,
        "issue": ruling.issue,
    }[view.board.step]
    legal = (advice for advice in ideas(view, chance) if holds(moves, advice.move))
    return next(legal, None) or Advice(next(listed_moves(moves))[0], ruling.NOTHING_BETTER)
