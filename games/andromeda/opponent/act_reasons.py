"""Why an act is advised: what it gains by itself, and what it gives up."""

from collections.abc import Iterator

from games.andromeda.opponent.reasons import after_toll
from games.andromeda.opponent.sight import Sight
from games.andromeda.opponent.steps import Step, board_after
from games.andromeda.rules.card_texts import joined
from games.andromeda.rules.control import controls, payout
from games.andromeda.rules.missions import progress
from games.andromeda.state import TRAINED, Board
from games.core.text import Text


def gain_of(sight: Sight, step: Step) -> Text:
    after = board_after(sight, sight.board, step)
    after.rooms = [room or None for room in after.rooms]
    gains = [*_room_gains(sight, step, after), *_mission_gains(sight, after)]
    if not gains or step.act.kind in ("explore", "board"):
        gains.insert(0, _plain_gain(sight, step, after))
    return joined("two-sentences", [*gains[:2], *_room_losses(sight, step, after)])


def _room_gains(sight: Sight, step: Step, board: Board) -> Iterator[Text]:
    pack, seat = sight.pack, sight.seat
    slots = [slot for slot in (step.act.target, step.act.source) if slot >= 0 and board.rooms[slot]]
    if not slots:
        return
    before, after = after_toll(sight, sight.board), after_toll(sight, board)
    for slot in slots:
        room, points = board.place(slot), payout(pack, after, seat, slot)
        if points > payout(pack, before, seat, slot):
            alone = controls(pack, after, seat, slot)
            yield Text("because-takes" if alone else "because-shares", room=room, points=points)
        elif pack.room[room].action and controls(pack, board, seat, slot) > controls(pack, sight.board, seat, slot):
            yield Text("because-controls", room=room)
        else:
            for rival in range(len(board.players)):
                lost = payout(pack, before, rival, slot) - payout(pack, after, rival, slot)
                if rival != seat and lost > 0:
                    yield Text("because-denies", rival=rival, room=room, points=lost)


def _room_losses(sight: Sight, step: Step, board: Board) -> Iterator[Text]:
    before, after = after_toll(sight, sight.board), after_toll(sight, board)
    for slot in (step.act.source, step.act.target):
        if slot >= 0:
            lost = payout(sight.pack, before, sight.seat, slot) - payout(sight.pack, after, sight.seat, slot)
            if lost > 0:
                yield Text("because-gives-up", room=board.place(slot), points=lost)


def _mission_gains(sight: Sight, after: Board) -> Iterator[Text]:
    pack, seat = sight.pack, sight.seat
    for key in sight.missions:
        mission = pack.mission[key]
        have, need = progress(pack, after, seat, mission.needs)
        if have > progress(pack, sight.board, seat, mission.needs)[0]:
            if have == need:
                yield Text("because-meets", mission=key, points=mission.points)
            else:
                yield Text("because-nears", mission=key, have=have, need=need)


def _plain_gain(sight: Sight, step: Step, after: Board) -> Text:
    act, seat, player = step.act, sight.seat, after.player
    match act.kind:
        case "explore" | "board":
            points = [sight.pack.room[room].points for room in sight.unseen_rooms()]
            return Text("because-explore", least=min(points), most=max(points))
        case "train":
            return Text("because-train", count=after.crew[TRAINED][seat])
        case "vaccine":
            return Text("because-vaccine", count=player.vaccines)
        case "die":
            return Text("because-die", count=act.count, face=step.task.face)
        case "teleporter":
            key = after.place(act.target)
            return Text("because-teleporter", room=key, points=sight.pack.room[key].points)
    slot = act.target if act.rival is None else act.source
    counts, room = after.crew[slot], sight.pack.room[after.place(slot)]
    most = max(counts[:seat] + counts[seat + 1 :])
    if act.rival is not None:
        return Text("because-weakens", rival=act.rival, room=room.id, count=counts[act.rival], own=counts[seat])
    if counts[seat] < room.minimum:
        return Text("because-gathers", room=room.id, own=counts[seat], need=room.minimum, points=room.points)
    key = "because-guards" if counts[seat] > most else "because-contests"
    return Text(key, room=room.id, own=counts[seat], most=most, points=room.points)
