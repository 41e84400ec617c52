"""The acts that are open to the player on turn, each with its gain, found without building the menu."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from games.andromeda.components import Face
from games.andromeda.opponent.appraisal import Appraisal
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.rules import actions
from games.andromeda.rules.effects import Act, acts, followers
from games.andromeda.rules.powers import Power, open_powers
from games.andromeda.state import Board, State, Table, Task
from games.core.chance import Chance
from games.core.turn import Rehearsal

UNSEEN = ""
"""What a plan finds in a room that it turns up: nothing that it could use, or explore again."""


class Step(NamedTuple):
    power: Power
    task: Task
    act: Act
    die: Face | None

    def words(self, board: Board) -> str:
        power, payment = self.power, self.die if self.power.takes_any_die else None
        return " ".join(filter(None, [*power.path, *power.words(board, self.act), payment]))


def ranked_uses(
    knowledge: SeatKnowledge, board: Board, appraisal: Appraisal
) -> Iterator[tuple[Power, list[tuple[float, Task, Act]]]]:
    """Each power that can do something, with its uses and their gains, the best first."""
    pack, seat, gain = knowledge.pack, knowledge.seat, appraisal.gain
    for power in open_powers(pack, board, seat, knowledge.variants):
        turns_up = power.verb == "explore" or power.tasks[0].kind == "board"
        extra = followers(pack, board, seat) * knowledge.weights["aboard"] if turns_up else 0
        if power.tasks[0].then:
            extra += sum(_best_gain(knowledge, board, appraisal, task) for task in power.tasks[0].then.and_later())
        if uses := [(gain(act) + extra, task, act) for task, act in power.uses(pack, board, seat)]:
            yield power, sorted(uses, key=itemgetter(0), reverse=True)


def _best_gain(knowledge: SeatKnowledge, board: Board, appraisal: Appraisal, task: Task) -> float:
    """What a card's later effect should add. Counting it keeps the earlier ones from being skipped for it."""
    if task.kind == "die":
        return task.count * knowledge.weights[f"{task.face}_die"] * (task.face != "contamination")
    return max([0, *map(appraisal.gain, acts(knowledge.pack, board, knowledge.seat, task))])


def with_dice(board: Board, seat: int, dice: list[Face]) -> Board:
    """A board on which the seat can act with these dice, without touching this one."""
    after, player = copy(board), board.players[seat]
    after.players, after.rooms, after.crew = list(board.players), list(board.rooms), list(map(list, board.crew))
    after.players[seat] = replace(player, dice=list(dice), teleporters=list(player.teleporters))
    after.used_rooms, after.used_technologies = list(board.used_rooms), list(board.used_technologies)
    return after


def board_after(knowledge: SeatKnowledge, board: Board, step: Step) -> Board:
    state = State(with_dice(board, board.active, board.player.dice), [UNSEEN] * len(board.rooms), [], [], [])
    table = Table(knowledge.pack, state, frozenset(), knowledge.revision)
    actions.use(Rehearsal(table, state, knowledge.seat, Chance(0)), *step)
    return state.board
