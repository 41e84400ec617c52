"""The acts that are open to the player on turn, each with its gain, found without building the menu."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from games.andromeda.components import DIE_EFFECTS, Effect, Face
from games.andromeda.opponent.appraisal import Appraisal
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.weights import Weights
from games.andromeda.rules import actions
from games.andromeda.rules.control import controls, trait
from games.andromeda.rules.effects import Act, task_of
from games.andromeda.rules.powers import ONE_STEP, Power, boost_of
from games.andromeda.state import TRAINED, Board, State, Table, Task, Turn
from games.core.chance import Chance
from games.core.turn import Rehearsal

ANY_DIE = (Power("explore", None, (ONE_STEP,)), Power("step", None, (ONE_STEP,)))
UNSEEN = ""
"""What a plan finds in a room that it turns up: nothing that it could use, or explore again."""


class Step(NamedTuple):
    power: Power
    task: Task
    act: Act
    die: Face | None

    def words(self, board: Board) -> str:
        power = self.power
        card = [power.card] if power.card else []
        spare = [self.die] if self.die and power.takes_any_die else []
        return " ".join([power.verb, *card, *power.words(board, self.act), *spare])

    def play(self, turn: Turn) -> None:
        actions.use(turn, *self)


@cache
def usual_worth(weights: Weights) -> dict[Face, float]:
    return {
        "train": weights.train_die,
        "support": weights.support_die,
        "improvise": weights.improvise_die,
        "move": weights.move_die,
        "tech": weights.tech_die,
    }


@cache
def _die_power(face: Face, boost: int) -> Power:
    return Power(face, None, tuple(task_of(effect, boost=boost) for effect in DIE_EFFECTS[face]), face)


@cache
def _card_power(verb: str, card: str | None, effect: Effect, origin: int = 0) -> Power:
    return Power(verb, card, (task_of(effect, origin),), "tech" if verb == "tech" else None)


def dice_powers(knowledge: SeatKnowledge, board: Board, faces: Collection[Face]) -> list[Power]:
    pack = knowledge.pack
    found = [_die_power(face, boost_of(pack, board, knowledge.seat, face)) for face in DIE_EFFECTS if face in faces]
    if "tech" in faces:
        ready = [key for key in board.technologies if key not in board.used_technologies]
        found += [_card_power("tech", key, pack.technology[key].action) for key in ready]
    return [*found, *ANY_DIE] if faces else []


def free_powers(knowledge: SeatKnowledge, board: Board) -> list[Power]:
    pack, seat, found = knowledge.pack, knowledge.seat, []
    if not (board.used_rooms and "one-room-action" in knowledge.variants):
        for slot, room in enumerate(board.rooms):
            if room and board.crew[slot][seat] and room not in board.used_rooms:
                action = pack.room[room].action
                if action and controls(pack, board, seat, slot):
                    found.append(_card_power("room", room, action, slot))
    ability = pack.race[board.players[seat].race].action
    if ability and not board.used_ability:
        found.append(_card_power("ability", None, ability))
    return found


def open_powers(knowledge: SeatKnowledge, board: Board) -> list[Power]:
    if board.task:
        return [Power("next", None, (board.task,))]
    return dice_powers(knowledge, board, board.player.dice) + free_powers(knowledge, board)


def ranked_uses(
    knowledge: SeatKnowledge, board: Board, appraisal: Appraisal, power: Power
) -> list[tuple[float, Task, Act]]:
    """The power's uses with their gains, the best first."""
    gain, extra = appraisal.gain, 0.0
    if power.verb == "explore" or power.tasks[0].kind == "board":
        followers = min(
            trait(knowledge.pack, board, knowledge.seat, "pioneer"), board.crew[TRAINED][knowledge.seat]
        )
        extra = followers * knowledge.weights.aboard
    uses = [(gain(act) + extra, task, act) for task, act in power.uses(knowledge.pack, board, knowledge.seat)]
    uses.sort(key=lambda use: -use[0])
    return uses


def copied(board: Board) -> Board:
    """A board on which the active player can act without touching this one."""
    players, player = list(board.players), board.player
    players[board.active] = replace(player, dice=list(player.dice), teleporters=list(player.teleporters))
    return replace(
        board,
        players=players,
        rooms=list(board.rooms),
        crew=[list(row) for row in board.crew],
        used_rooms=list(board.used_rooms),
        used_technologies=list(board.used_technologies),
    )


def board_after(knowledge: SeatKnowledge, board: Board, step: Step) -> Board:
    state = State(copied(board), [UNSEEN] * len(board.rooms), [], [], [])
    table = Table(knowledge.pack, state, frozenset(), knowledge.revision)
    step.play(Rehearsal(table, state, knowledge.seat, Chance(0)))
    return state.board
