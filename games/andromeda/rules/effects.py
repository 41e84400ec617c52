"""What each effect can do on a board, and doing it. Dice, rooms, races and technologies all come through here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from games.andromeda import events
from games.andromeda.components import AndromedaPack, Effect
from games.andromeda.rules.control import trait
from games.andromeda.state import SUPPLY, TRAINED, Board, Task, Turn


@dataclass(slots=True, unsafe_hash=True)
class Act:
    """One use of an effect. Several explorers going the same way are one act."""

    kind: str
    count: int = 1
    source: int = SUPPLY
    target: int = SUPPLY
    rival: int | None = None


def task_of(effect: Effect, origin: int = 0, boost: int = 0) -> Task:
    return Task(effect.kind, effect.count + boost, effect.where, effect.face, origin)


def chained(action: Sequence[Effect], origin: int = 0) -> Task:
    """The first effect of a card, which leads to the others."""
    kinds, task = [effect.kind for effect in action], None
    for index, effect in reversed(list(enumerate(action))):
        word = f"{effect.kind}{index + 1}" if kinds.count(effect.kind) > 1 else effect.kind
        task = replace(task_of(effect, origin), word=word if len(action) > 1 else "", then=task)
    assert task
    return task


def acts(pack: AndromedaPack, board: Board, seat: int, task: Task) -> Iterator[Act]:
    """Every way to go on with the task, the larger counts first."""
    if task.kind in ("vaccine", "die"):
        yield Act(task.kind, task.count)
    elif task.kind == "teleporter":
        built = board.players[seat].teleporters
        yield from (Act(task.kind, target=slot) for slot in _scope(pack, board, seat, task) if slot not in built)
    else:
        for source, target, rival in _ways(pack, board, seat, task):
            there = board.crew[source][seat if rival is None else rival]
            there -= task.pushed.count((source, rival))
            most = min(task.count, there, {"convert": board.crew[SUPPLY][seat], "board": 1}.get(task.kind, there))
            yield from (Act(task.kind, count, source, target, rival) for count in range(most, 0, -1))


def explorations(pack: AndromedaPack, board: Board, seat: int) -> Iterator[Act]:
    doors = pack.ship[len(board.players)].doors
    for slot in board.face_up:
        if board.crew[slot][seat]:
            yield from (Act("explore", 1, slot, door) for door in doors[slot] if board.rooms[door] is None)


def _scope(pack: AndromedaPack, board: Board, seat: int, task: Task) -> list[int]:
    match task.where:
        case "here":
            return [task.origin]
        case "near":
            return [
                slot
                for slot in (task.origin, *pack.ship[len(board.players)].doors[task.origin])
                if board.rooms[slot]
            ]
        case "occupied":
            return [slot for slot in board.face_up if board.crew[slot][seat]]
        case "teleporter":
            return board.players[seat].teleporters
    return board.face_up


def _ways(pack: AndromedaPack, board: Board, seat: int, task: Task) -> list[tuple[int, int, int | None]]:
    """List each way to do the task: from where, to where, and whose explorers if not the player's own."""
    scope, doors = _scope(pack, board, seat, task), pack.ship[len(board.players)].doors
    match task.kind:
        case "train":
            return [(SUPPLY, TRAINED, None)]
        case "deploy" | "clone":
            return [(TRAINED if task.kind == "deploy" else SUPPLY, slot, None) for slot in scope]
        case "board":
            return [(TRAINED, slot, None) for slot, room in enumerate(board.rooms) if room is None]
        case "move":
            return [
                (slot, door, None)
                for slot in scope
                if board.crew[slot][seat]
                for door in doors[slot]
                if board.rooms[door]
            ]
        case "jump":
            return [(slot, other, None) for slot in scope for other in board.face_up if other != slot]
    exposed = [
        (slot, rival)
        for slot in scope
        for rival, count in enumerate(board.crew[slot])
        if count and rival != seat and not _sheltered(pack, board, slot, rival)
    ]
    if task.kind == "push":
        return [(slot, door, rival) for slot, rival in exposed for door in doors[slot] if board.rooms[door]]
    return [(slot, SUPPLY, rival) for slot, rival in exposed]


def toll(pack: AndromedaPack, board: Board, slot: int) -> int:
    room = board.rooms[slot]
    return pack.room[room].toll if room else 0


def toll_due(pack: AndromedaPack, board: Board, slot: int) -> int:
    return min(toll(pack, board, slot), board.crew[slot][board.active])


def _sheltered(pack: AndromedaPack, board: Board, slot: int, seat: int) -> bool:
    return pack.room[str(board.rooms[slot])].is_sanctuary or bool(trait(pack, board, seat, "steadfast"))


def shift(board: Board, seat: int, act: Act) -> None:
    """Move the explorers that the act moves."""
    if act.kind == "teleporter":
        return
    board.shift(seat if act.rival is None else act.rival, act.source, act.target, act.count)
    if act.kind == "convert":
        board.shift(seat, SUPPLY, act.source, act.count)


def carry_out(turn: Turn, task: Task, act: Act) -> None:
    """Apply the act. What is left of the task, or else the card's next effect, stays pending if it can be used."""
    board, seat = turn.state.board, turn.seat
    shift(board, seat, act)
    match act.kind:
        case "explore" | "board":
            _turn_up(turn, act)
        case "teleporter":
            board.player.teleporters.append(act.target)
            turn.tell(events.TeleporterBuilt(seat, board.place(act.target)))
        case "vaccine":
            board.player.vaccines += act.count
            turn.tell(events.GainedVaccines(seat, act.count))
        case "die":
            board.player.dice += [task.face] * act.count
            turn.tell(events.GainedDie(seat, task.face, act.count))
        case _:
            _report(turn, act)
    rest = replace(task, count=task.count - act.count)
    if act.kind == "push" and act.rival is not None and turn.revision >= 2:
        rest = replace(rest, pushed=task.pushed + ((act.target, act.rival),) * act.count)
    usable = (each for each in rest.and_later() if each.count and next(acts(turn.pack, board, seat, each), None))
    board.task = next(usable, None)


def _turn_up(turn: Turn, act: Act) -> None:
    board, seat, slot = turn.state.board, turn.seat, act.target
    room = board.rooms[slot] = turn.reveal(turn.state.tiles[slot])
    turn.tell(events.Explored(seat, room, board.place(act.source) if act.source >= 0 else ""))
    turn.tell(events.RoomShown(room))
    if count := followers(turn.pack, board, seat):
        board.shift(seat, TRAINED, slot, count)
        turn.tell(events.Pioneered(seat, count, room))


def followers(pack: AndromedaPack, board: Board, seat: int) -> int:
    """How many trained explorers would follow into a room that the seat turns up."""
    return min(trait(pack, board, seat, "pioneer"), board.crew[TRAINED][seat])


def _report(turn: Turn, act: Act) -> None:
    seat, count, rival = turn.seat, act.count, act.rival or 0
    source, target = (turn.state.board.place(slot) if slot >= 0 else "" for slot in (act.source, act.target))
    told = {
        "train": events.Trained(seat, count),
        "deploy": events.Deployed(seat, count, target),
        "clone": events.Cloned(seat, count, target),
        "remove": events.Removed(seat, rival, count, source),
        "convert": events.Converted(seat, rival, count, source),
        "push": events.Pushed(seat, rival, count, source, target),
    }
    turn.tell(told.get(act.kind) or events.Moved(seat, count, source, target))
