"""Everything that the player on turn could act with: dice, technologies, rooms and their race."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from games.andromeda.components import DIE_EFFECTS, AndromedaPack, Face
from games.andromeda.rules import effects
from games.andromeda.rules.control import controls
from games.andromeda.rules.effects import Act
from games.andromeda.state import Board, Table, Task
from games.core.text import Text

ONE_STEP = Task("move", 1)


@dataclass(frozen=True)
class Power:
    verb: str
    card: str | None
    """The room or technology, which is also the move's second word."""
    tasks: tuple[Task, ...]
    die: Face | None = None
    barred: Text | None = None

    @property
    def takes_any_die(self) -> bool:
        return self.verb in ("step", "explore")

    def uses(self, pack: AndromedaPack, board: Board, seat: int) -> Iterator[tuple[Task, Act]]:
        if self.verb == "explore":
            return ((ONE_STEP, act) for act in effects.explorations(pack, board, seat))
        return ((task, act) for task in self.tasks for act in effects.acts(pack, board, seat, task))

    def words(self, board: Board, act: Act) -> list[str]:
        """The words that tell this act from the power's others."""
        if self.verb == "improvise":
            return ["train" if act.kind == "train" else board.place(act.target)]
        words = []
        if act.source >= 0:
            words.append(board.place(act.source))
        if act.rival is not None:
            words.append(f"p{act.rival + 1}")
        if act.target >= 0:
            words.append(board.place(act.target))
        if self.tasks[0].count > 1 and act.kind not in ("vaccine", "die", "teleporter", "board"):
            words.append(str(act.count))
        return words


def usable_dice(board: Board, seat: int) -> list[Face]:
    return [face for face in dict.fromkeys(board.players[seat].dice) if face != "contamination"]


def boost_of(pack: AndromedaPack, board: Board, seat: int, face: Face) -> int:
    """How much more such a die does for the seat's race."""
    trait = pack.race[board.players[seat].race].trait
    return trait.count if trait and (trait.kind, trait.face) == ("boost", face) else 0


def powers(pack: AndromedaPack, board: Board, seat: int, variants: Collection[str]) -> Iterator[Power]:
    if board.task:
        yield Power("next", None, (board.task,))
        return
    dice, race = usable_dice(board, seat), pack.race[board.players[seat].race]
    for face, die_effects in DIE_EFFECTS.items():
        boost = boost_of(pack, board, seat, face)
        tasks = tuple(effects.task_of(effect, boost=boost) for effect in die_effects)
        yield Power(face, None, tasks, face, None if face in dice else Text("no-such-die", face=face))
    for key in board.technologies:
        barred = Text("technology-used", technology=key) if key in board.used_technologies else None
        barred = barred if "tech" in dice else Text("no-such-die", face="tech")
        yield Power("tech", key, (effects.task_of(pack.technology[key].action),), "tech", barred)
    for verb in ("explore", "step"):
        yield Power(verb, None, (ONE_STEP,), None, None if dice else Text("no-dice"))
    for slot, room in enumerate(board.rooms):
        if room and (action := pack.room[room].action):
            yield Power(
                "room", room, (effects.task_of(action, slot),), None, _room_bar(pack, board, seat, slot, variants)
            )
    if race.action:
        yield Power(
            "ability",
            None,
            (effects.task_of(race.action),),
            None,
            Text("ability-used") if board.used_ability else None,
        )


def spendable_dice(table: Table) -> list[Face]:
    """The active player's dice that could still do something."""
    pack, board = table.pack, table.state.board
    dice, faces = board.dice_of(board.active), set()
    if not dice:
        return []
    for power in powers(pack, board, board.active, table.variants):
        if power.barred is None and next(power.uses(pack, board, board.active), None):
            if power.takes_any_die:
                return dice
            faces.add(power.die)
    return [face for face in dice if face in faces]


def _room_bar(pack: AndromedaPack, board: Board, seat: int, slot: int, variants: Collection[str]) -> Text | None:
    room = pack.room[board.place(slot)]
    if room.id in board.used_rooms:
        return Text("room-used", room=room.id)
    if board.used_rooms and "one-room-action" in variants:
        return Text("one-room-only")
    if not controls(pack, board, seat, slot):
        return Text("not-in-control", room=room.id, minimum=room.minimum, count=board.crew[slot][seat])
    return None
