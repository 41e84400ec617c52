"""Everything that the player on turn could act with: dice, technologies, rooms and their race."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.andromeda.components import DIE_EFFECTS, AndromedaPack, Effect, Face
from games.andromeda.rules import effects
from games.andromeda.rules.control import controls
from games.andromeda.rules.effects import Act, chained, task_of
from games.andromeda.state import Board, Table, Task

ONE_STEP = Task("move", 1)


@dataclass(frozen=True)
class Power:
    verb: str
    card: str | None
    """The room or technology, which is also the move's second word."""
    tasks: tuple[Task, ...]
    die: Face | None = None

    @property
    def path(self) -> list[str]:
        """The words that name it."""
        return [word for word in (self.verb, self.card, self.tasks[0].word) if word]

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


def powers(pack: AndromedaPack, board: Board, seat: int) -> tuple[Power, ...]:
    """The seat's powers, barred or not. Each effect of a card is one: using it skips those before it."""
    if board.task:
        return tuple(Power("next", None, (task,)) for task in board.task.and_later())
    return _powers(pack, board.players[seat].race, tuple(board.technologies), tuple(board.rooms))


@lru_cache(maxsize=256)
def _powers(
    pack: AndromedaPack, race: str, technologies: tuple[str, ...], rooms: tuple[str | None, ...]
) -> tuple[Power, ...]:
    found = [
        Power(face, None, tuple(task_of(effect, boost=pack.race[race].boost(face)) for effect in uses), face)
        for face, uses in DIE_EFFECTS.items()
    ]
    found += [power for key in technologies for power in _of_card("tech", key, pack.technology[key].action)]
    found += [Power(verb, None, (ONE_STEP,)) for verb in ("explore", "step")]
    for slot, room in enumerate(rooms):
        found += _of_card("room", room, pack.room[room].action, slot) if room else ()
    return (*found, *_of_card("ability", None, pack.race[race].action))


def _of_card(verb: str, card: str | None, action: Sequence[Effect], origin: int = 0) -> list[Power]:
    tasks = chained(action, origin).and_later() if action else ()
    return [Power(verb, card, (task,), "tech" if verb == "tech" else None) for task in tasks]


def bar(pack: AndromedaPack, board: Board, seat: int, variants: Collection[str], power: Power) -> str | None:
    """The id of the message that says why the seat cannot use the power now; None if it can."""
    if power.die and power.die not in board.players[seat].dice:
        return "no-such-die"
    match power.verb:
        case "room" if power.card in board.used_rooms:
            return "room-used"
        case "room" if board.used_rooms and "one-room-action" in variants:
            return "one-room-only"
        case "room" if not controls(pack, board, seat, power.tasks[0].origin):
            return "not-in-control"
        case "tech" if power.card in board.used_technologies:
            return "technology-used"
        case "explore" | "step" if not usable_dice(board, seat):
            return "no-dice"
        case "ability" if board.used_ability:
            return "ability-used"
    return None


def open_powers(pack: AndromedaPack, board: Board, seat: int, variants: Collection[str]) -> list[Power]:
    return [power for power in powers(pack, board, seat) if not bar(pack, board, seat, variants, power)]


def spendable_dice(table: Table) -> list[Face]:
    """The active player's dice that could still do something."""
    pack, board = table.pack, table.state.board
    dice, faces = board.dice_of(board.active), set()
    if not dice:
        return []
    for power in open_powers(pack, board, board.active, table.variants):
        if next(power.uses(pack, board, board.active), None):
            if power.takes_any_die:
                return dice
            faces.add(power.die)
    return [face for face in dice if face in faces]
