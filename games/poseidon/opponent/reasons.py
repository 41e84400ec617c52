"""Why a move is worth making, in the figures that the table shows. A hint prints this under the move."""

from collections.abc import Callable

from games.core.foresight import Advice
from games.core.text import Text
from games.poseidon.opponent import investor_reasons as investor
from games.poseidon.opponent import king_reasons as king
from games.poseidon.opponent import ship_reasons as ships
from games.poseidon.opponent.knowledge import SeatKnowledge


def _end(knowledge: SeatKnowledge) -> Text:
    return investor.no_deal(knowledge) if knowledge.board.step == "market" else ships.no_purchase(knowledge)


_REASONS: dict[str, Callable[..., Text]] = {
    "card": investor.card,
    "found": investor.founding,
    "buy": investor.purchase,
    "sell": investor.sale,
    "pass": investor.no_deal,
    "end": _end,
    "take": investor.taking_the_crown,
    "leave": investor.leaving_the_crown,
    "keep": king.keeping,
    "use": king.using,
    "allowance": king.allowance,
    "go": king.heading,
    "settle": king.post,
    "post": king.post,
    "home": king.new_home,
    "donate": king.donation,
    "done": king.explored,
    "sail": king.sailing,
    "stay": king.staying,
    "drop": king.dropping,
    "issue": king.issuing,
    "ship": ships.purchase,
    "tradein": ships.purchase,
    "rescue": ships.forced_purchase,
    "offer": ships.offer,
    "accept": ships.accepting,
    "refuse": ships.declining,
    "counter": ships.declining,
    "withdraw": ships.declining,
}


def advice(knowledge: SeatKnowledge, words: str) -> Advice:
    verb, *rest = words.split()
    return Advice(words, _REASONS[verb](knowledge, *rest))
