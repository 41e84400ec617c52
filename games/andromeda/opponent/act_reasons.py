"""Why an act is advised: what it gains by itself, and what it gives up."""

from collections.abc import Iterator

from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.reasons import after_toll
from games.andromeda.opponent.steps import Step, board_after
from games.andromeda.rules.card_texts import joined
from games.andromeda.rules.control import controls, payout
from games.andromeda.rules.missions import progress
from games.andromeda.state import TRAINED, Board
from games.core.text import Text


def gain_of(knowledge: SeatKnowledge, step: Step) -> Text:
    after = board_after(knowledge, knowledge.board, step)
    after.rooms = [room or None for room in after.rooms]
    gains = [*_room_gains(knowledge, step, after), *_mission_gains(knowledge, after)]
    if not gains or step.act.kind in ("explore", "board"):
        gains.insert(0, _plain_gain(knowledge, step, after))
    return joined("two-sentences", [*gains[:2], *_room_losses(knowledge, step, after)])


def _room_gains(knowledge: SeatKnowledge, step: Step, board: Board) -> Iterator[Text]:
    pack, seat = knowledge.pack, knowledge.seat
    slots = [slot for slot in (step.act.target, step.act.source) if slot >= 0 and board.rooms[slot]]
    if not slots:
        return
    before, after = after_toll(knowledge, knowledge.board), after_toll(knowledge, board)
    for slot in slots:
        room, points = board.place(slot), payout(pack, after, seat, slot)
        if points > payout(pack, before, seat, slot):
            alone = controls(pack, after, seat, slot)
            yield Text("because-takes" if alone else "because-shares", room=room, points=points)
        elif pack.room[room].action and controls(pack, board, seat, slot) > controls(
            pack, knowledge.board, seat, slot
        ):
            yield Text("because-controls", room=room)
        else:
            for rival in range(len(board.players)):
                lost = payout(pack, before, rival, slot) - payout(pack, after, rival, slot)
                if rival != seat and lost > 0:
                    yield Text("because-denies", rival=rival, room=room, points=lost)


def _room_losses(knowledge: SeatKnowledge, step: Step, board: Board) -> Iterator[Text]:
    before, after = after_toll(knowledge, knowledge.board), after_toll(knowledge, board)
    for slot in (step.act.source, step.act.target):
        if slot >= 0:
            lost = payout(knowledge.pack, before, knowledge.seat, slot) - payout(
                knowledge.pack, after, knowledge.seat, slot
            )
            if lost > 0:
                yield Text("because-gives-up", room=board.place(slot), points=lost)


def _mission_gains(knowledge: SeatKnowledge, after: Board) -> Iterator[Text]:
    pack, seat = knowledge.pack, knowledge.seat
    for key in knowledge.missions:
        mission = pack.mission[key]
        have, need = progress(pack, after, seat, mission.needs)
        if have > progress(pack, knowledge.board, seat, mission.needs)[0]:
            if have == need:
                yield Text("because-meets", mission=key, points=mission.points)
            else:
                yield Text("because-nears", mission=key, have=have, need=need)


def _plain_gain(knowledge: SeatKnowledge, step: Step, after: Board) -> Text:
    act, seat, player = step.act, knowledge.seat, after.player
    match act.kind:
        case "explore" | "board":
            points = [knowledge.pack.room[room].points for room in knowledge.unseen_rooms()]
            return Text("because-explore", least=min(points), most=max(points))
        case "train":
            return Text("because-train", count=after.crew[TRAINED][seat])
        case "vaccine":
            return Text("because-vaccine", count=player.vaccines)
        case "die":
            return Text("because-die", count=act.count, face=step.task.face)
        case "teleporter":
            key = after.place(act.target)
            return Text("because-teleporter", room=key, points=knowledge.pack.room[key].points)
    slot = act.target if act.rival is None else act.source
    counts, room = after.crew[slot], knowledge.pack.room[after.place(slot)]
    most = max(counts[:seat] + counts[seat + 1 :])
    if act.rival is not None:
        return Text("because-weakens", rival=act.rival, room=room.id, count=counts[act.rival], own=counts[seat])
    if counts[seat] < room.minimum:
        return Text("because-gathers", room=room.id, own=counts[seat], need=room.minimum, points=room.points)
    key = "because-guards" if counts[seat] > most else "because-contests"
    return Text(key, room=room.id, own=counts[seat], most=most, points=room.points)
