"""What the engine asks of the computer. `strong` plays each candidate to the end of its turn, and appraises that.

With a pack that the appraisal has not learnt, it plays on for some rounds and compares the totals.
"""

from collections.abc import Iterator
from functools import partial

from games.bayon.components import EXPLORERS_IN_PLAY, BayonPack
from games.bayon.opponent import beginner, habit
from games.bayon.opponent.appraisal import chance_to_win, is_learnt
from games.bayon.opponent.candidates import candidates, sensible
from games.bayon.opponent.knowledge import SeatKnowledge, knowledge_of
from games.bayon.rules import turns
from games.bayon.state import State, Table, Turn
from games.bayon.view import BayonView
from games.core.chance import Chance
from games.core.foresight import Advice, Foresight, Study
from games.core.text import Text
from games.core.tree import Pick
from games.core.turn import clone

MOVES_PER_CANDIDATE = 80
MOST_DEALS = 64
MARGIN = 0.003
ROUNDS_AHEAD, BUDGET_AHEAD, MARGIN_AHEAD = 8, 3000, 5
ROUND_WORTH = 10
MOST_ALTERNATIVES = 7
TURNS_PER_SLIP = 12
"""In rollouts, one turn in so many is opened as a beginner would."""


def imagine(view: BayonView, chance: Chance) -> State:
    """The rivals know only what everybody knows, because a view does not say where they have looked."""
    board = clone(view.board)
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


class BayonForesight(Foresight[BayonPack, State, BayonView]):
    moves_per_second = 10_000
    review_seconds = 9.5
    doubt = 0.65
    imagine = staticmethod(imagine)

    def play_by_habit(self, turn: Turn) -> str:
        now = knowledge_of(turn, turn.seat)
        slips = not now.begun and turn.roll(range(TURNS_PER_SLIP)) == 0
        words = beginner.choose(now, turn.roll) if slips else habit.choose(now)
        turns.perform(turn, words)
        return words

    def study(self, view: BayonView, moves: Pick, chance: Chance) -> Study[BayonPack, State]:
        seat, advice = view.board.active, list(map(Advice, candidates(_knowledge(view, chance))))
        if not is_learnt(view.pack):
            last = view.board.round + ROUNDS_AHEAD
            return Study(
                advice,
                worth=partial(_lead, seat=seat, last_round=last),
                far_enough=lambda imagined: (
                    imagined.state.board.round >= last and imagined.state.board.active != seat
                ),
                budget=BUDGET_AHEAD,
                worlds=MOST_DEALS,
                margin=MARGIN_AHEAD,
            )
        return Study(
            advice,
            worth=partial(chance_to_win, seat=seat),
            far_enough=lambda imagined: imagined.state.board.active != seat,
            budget=MOVES_PER_CANDIDATE * len(advice),
            worlds=MOST_DEALS,
            margin=MARGIN,
        )

    def chance_to_win(self, table: Table, seat: int) -> float | None:
        return chance_to_win(table, seat) if is_learnt(table.pack) else None

    def alternatives(self, view: BayonView, moves: Pick, chance: Chance) -> list[Advice]:
        return list(map(Advice, sensible(_knowledge(view, chance))[:MOST_ALTERNATIVES]))

    def measures(self, table: Table, seat: int) -> Iterator[tuple[Text, float]]:
        now, players = knowledge_of(table, seat), table.state.board.players
        yield Text("measure-explorers"), len(now.crew)
        yield Text("measure-skills"), sum(table.pack.skills_of(now.crew))
        yield Text("measure-tops"), sum(now.tops_in(key).bit_count() == 1 for key in now.lookup.price)
        yield Text("measure-dig"), now.best_haul(now.crew)
        yield Text("measure-rival"), max(each.total(table.pack) for each in players if each is not players[seat])


def _lead(table: Table, seat: int, last_round: int) -> float:
    """In points. A win or a loss counts the more the sooner it comes, so that no sure win is put off for a larger one."""
    board = table.state.board
    if board.winners:
        return (board.target / 2 + ROUND_WORTH * (last_round - board.round)) * (1 if seat in board.winners else -1)
    totals = [player.total(table.pack) for player in board.players]
    return totals.pop(seat) - max(totals)


def advise(view: BayonView, moves: Pick, chance: Chance) -> Advice:
    return Advice(habit.choose(_knowledge(view, chance)))


def advise_simply(view: BayonView, moves: Pick, chance: Chance) -> Advice:
    return Advice(beginner.choose(_knowledge(view, chance), chance.choice))


def _knowledge(view: BayonView, chance: Chance) -> SeatKnowledge:
    table = Table(view.pack, imagine(view, chance), frozenset(view.variants), view.revision)
    return knowledge_of(table, view.board.active)
