"""What the buttons and questions of an action say. Any level may be skipped, so each repeats what led to it."""

from collections.abc import Sequence
from itertools import product

from games.andromeda.card_texts import effect_text, joined
from games.andromeda.card_types import Face
from games.andromeda.rules import effects
from games.andromeda.rules.effects import Act
from games.andromeda.rules.powers import Power, usable_dice
from games.andromeda.rules.scoring import points_change, trial_board
from games.andromeda.state import Board, Table, Task
from games.core.text import Text, noun

MOST_ROOM_TEXTS = 2
"""More would push the buttons off a phone's screen."""


def rule_text(board: Board, task: Task) -> Text:
    return effect_text(task, board.place(task.origin))


def card_name(power: Power) -> Text:
    return noun(room=power.card) if power.verb == "room" else noun(technology=power.card)


def power_name(board: Board, power: Power) -> Text:
    if power.verb == "room":
        return Text("action-of", room=power.card)
    if power.card:
        return card_name(power)
    if power.verb == "ability":
        return Text("ability-of", race=board.player.race)
    return Text("die-of", face=power.die) if power.die else Text("any-die")


def act_text(board: Board, task: Task, act: Act) -> Text:
    source, target = _ends(board, act)
    return Text(
        f"act-{act.kind}", count=act.count, source=source, room=target, rival=act.rival or 0, face=task.face
    )


def move_label(table: Table, power: Power, task: Task, act: Act, die: Face | None) -> Text:
    """The whole move: what is done, what it spends, and what it does to the mover's points."""
    board = table.state.board
    label, details = act_text(board, task, act), []
    if power.takes_any_die and len(usable_dice(board, board.active)) > 1:
        # The die comes first where it is all that tells the buttons apart, since a phone cuts off their ends.
        label = Text("card", name=Text("die-of", face=die), text=label)
    elif die and not power.card:
        details.append(Text("die-of", face=die))
    elif power.verb != "next":
        details.append(power_name(board, power))
    change = _points_change(table, act)
    if change and act.kind == "explore":
        # What the new room will pay is not known yet.
        details.append(Text("points-left-behind", points=-change, source=board.place(act.source)))
    elif change:
        details.append(Text("points-gained" if change > 0 else "points-lost", points=abs(change)))
    enters = act.target >= 0 and act.rival is None and act.kind != "teleporter"
    if enters and (toll := effects.toll(table.pack, board, act.target)):
        details.append(Text("toll-there", count=toll))
    return Text("with-detail", act=label, detail=joined("two-details", details)) if details else label


def _points_change(table: Table, act: Act) -> int:
    """What the act adds to the mover's points, once the rooms have taken their toll at the end of the turn."""
    board = table.state.board
    slots = [slot for slot in (act.source, act.target) if slot >= 0]
    if not slots:
        return 0
    before, after = trial_board(board), trial_board(board)
    effects.shift(after, board.active, act)
    for trial, slot in product((before, after), slots):
        trial.crew[slot][board.active] -= effects.toll_due(table.pack, trial, slot)
    return points_change(table.pack, before, after, slots)


def question(board: Board, power: Power, role: str, task: Task, acts: Sequence[Act]) -> Text:
    """Ask for the part of the move that `role` names, among these acts."""
    act = acts[0]
    if role == "improvise":
        return Text("ask-improvise" if act.kind == "train" else "ask-improvise-landing")
    if power.verb == "explore":
        return Text("ask-explore")
    rule = rule_text(board, task)
    if power.verb != "next":
        rule = Text("card", name=power_name(board, power), text=rule)
    if role == "target" and act.source >= 0:
        role = "destination"
    return Text(f"ask-{role}", rule=rule, source=_ends(board, act)[0])


def choice_label(table: Table, power: Power, role: str, task: Task, act: Act) -> Text:
    """The label of a choice that leads to a further one."""
    board = table.state.board
    source, target = _ends(board, act)
    if role == "rival":
        return Text("rival-choice", rival=act.rival, source=source, count=board.crew[act.source][act.rival or 0])
    if role == "source":
        return _room_choice(table, Text("from-room", source=source), act.source)
    if act.kind == "explore":
        return act_text(board, task, act)
    way = Text("to-room", room=target)
    # The rest of an action is shown inline, under a question that names no source.
    if power.verb == "next" and act.source >= 0:
        way = Text("room-to-room", source=source, room=target)
    return _room_choice(table, way, act.target)


def _room_choice(table: Table, way: Text, slot: int) -> Text:
    board = table.state.board
    room, counts = table.pack.room[board.place(slot)], board.crew[slot]
    rivals = max(count for seat, count in enumerate(counts) if seat != board.active)
    return Text("room-choice", way=way, points=room.points, yours=counts[board.active], theirs=rivals)


def rooms_entered(table: Table, acts: Sequence[Act]) -> Text | None:
    """The texts of the face-up rooms that these acts would take the mover into for the first time."""
    board = table.state.board
    slots = dict.fromkeys(act.target for act in acts if act.target >= 0 and act.rival is None)
    rooms = [room for slot in slots if (room := board.rooms[slot]) and not board.crew[slot][board.active]]
    if not 0 < len(rooms) <= MOST_ROOM_TEXTS:
        return None
    return joined("two-lines", [Text("room-ahead", tile=room) for room in rooms])


def _ends(board: Board, act: Act) -> tuple[str, str]:
    return board.place(max(0, act.source)), board.place(max(0, act.target))
