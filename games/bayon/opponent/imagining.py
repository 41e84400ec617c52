"""Makes up a whole state from one seat's view."""

from games.bayon.components import EXPLORERS_IN_PLAY
from games.bayon.state import State, Table
from games.bayon.view import BayonView
from games.core import turn
from games.core.chance import Chance


def imagine(view: BayonView, chance: Chance) -> State:
    """The rivals know only what everybody knows, because a view does not say where they have looked."""
    board = turn.clone(view.board)
    placed = {*board.camp, *board.dismissed, *(number for player in board.players for number in player.crew)}
    in_play = range(1, EXPLORERS_IN_PLAY[len(board.players)] + 1)
    deck = chance.shuffled(number for number in in_play if number not in placed) + board.dismissed

    seen = [site for stack in view.stacks.values() for site in stack if site]
    known = {*seen, *(site for player in board.players for site in player.sites)}
    stacks = {}
    for continent, stack in view.stacks.items():
        unseen = chance.shuffled(s.id for s in view.pack.sites if s.continent == continent and s.id not in known)
        stacks[continent] = [site or unseen.pop() for site in stack]
    scouted = [seen if seat == view.seat else [] for seat in range(len(board.players))]
    return State(board, deck, stacks, scouted, list(view.scouted_this_turn))


def table_from(view: BayonView, chance: Chance) -> Table:
    return turn.Table(view.pack, imagine(view, chance), frozenset(view.variants), view.revision)
