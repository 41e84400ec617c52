"""What the buttons and questions of an action say. Any level may be skipped, so each names the whole act."""

from collections.abc import Sequence
from itertools import product

from games.andromeda.components import Face, letter
from games.andromeda.rules import effects
from games.andromeda.rules.card_texts import effect_text, in_order
from games.andromeda.rules.effects import Act
from games.andromeda.rules.powers import Power, bar
from games.andromeda.rules.scoring import points_change, trial_board
from games.andromeda.state import Board, Table, Task
from games.core.text import Text, joined, noun
from games.core.view import SEAT_MARKS

MOST_ROOM_TEXTS = 2
"""More would push the buttons off a phone's screen."""


def rule_text(board: Board, task: Task) -> Text:
    return effect_text(task, board.place(task.origin))


def rules_text(board: Board, task: Task) -> Text:
    """The task, and what its card does after it."""
    return in_order([rule_text(board, each) for each in task.and_later()])


def card_name(power: Power) -> Text:
    return noun(room=power.card) if power.verb == "room" else noun(technology=power.card)


def power_name(board: Board, power: Power) -> Text:
    if power.verb == "room":
        return Text("action-of", room=power.card)
    if power.card:
        return card_name(power)
    if power.verb == "ability":
        return Text("ability-of", race=board.player.race)
    if power.verb == "next":
        return Text("verb-next")
    return Text("die-of", face=power.die) if power.die else Text(f"power-{power.verb}")


def refusal(table: Table, power: Power) -> Text | None:
    pack, board, slot = table.pack, table.state.board, power.tasks[0].origin
    match key := bar(pack, board, board.active, table.variants, power):
        case None:
            return None
        case "no-such-die":
            return Text(key, face=power.die)
        case "technology-used":
            return Text(key, technology=power.card)
        case "room-used" | "not-in-control":
            room = pack.room[board.place(slot)]
            return Text(key, room=room.id, minimum=room.minimum, count=board.crew[slot][board.active])
    return Text(key)


def act_text(board: Board, task: Task, act: Act) -> Text:
    """A button has space for one room's name, so others go by their letters and a rival by their mark."""
    source, target = _ends(board, act)
    return Text(
        f"act-{act.kind}",
        count=act.count,
        source=source,
        room=target,
        start=letter(max(0, act.source)),
        end=letter(max(0, act.target)),
        mark=SEAT_MARKS[act.rival or 0],
        face=task.face,
    )


def move_label(table: Table, task: Task, act: Act, die: Face | None = None) -> Text:
    """What is done, and what it does to the mover's points."""
    board = table.state.board
    label, details = act_text(board, task, act), []
    if die:
        label = Text("act-with-die", act=label, face=die)
    change = _points_change(table, act)
    if change and act.kind == "explore":
        # What the new room will pay is not known yet.
        details.append(Text("points-left-behind", points=-change, start=letter(act.source)))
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


def choice_label(board: Board, power: Power, role: str, task: Task, act: Act) -> Text:
    """The label of a choice that leads to a further one."""
    source, target = _ends(board, act)
    if role == "rival":
        return Text("rival-choice", rival=act.rival, source=source)
    if role == "source":
        return Text("from-room", source=source)
    if act.kind == "explore":
        return act_text(board, task, act)
    # The rest of an action is shown inline, under a question that names no source.
    if power.verb == "next" and act.source >= 0:
        return Text("room-to-room", source=source, room=target)
    return Text("to-room", room=target)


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
