"""Why a move other than an act is advised, in figures that a player can check on the board."""

from collections.abc import Sequence
from dataclasses import replace

from games.andromeda.components import Face
from games.andromeda.opponent.dice import without
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.steps import copied
from games.andromeda.rules import effects, missions, scoring
from games.andromeda.rules.card_texts import condition_text, die_use
from games.andromeda.rules.contamination import losses_from, withdraw
from games.andromeda.rules.control import scores
from games.andromeda.rules.powers import boost_of
from games.andromeda.state import LAST_ROUND, SUPPLY, Board
from games.core.text import Text


def after_toll(knowledge: SeatKnowledge, board: Board) -> Board:
    """The board once the turn has ended. A room that only a plan has turned up lies face down again."""
    after = copied(replace(board, active=knowledge.seat))
    after.rooms = [room or None for room in board.rooms]
    for slot in after.face_up:
        after.shift(knowledge.seat, slot, SUPPLY, effects.toll_due(knowledge.pack, after, slot))
    return after


def score_after(knowledge: SeatKnowledge, board: Board) -> int:
    return scores(knowledge.pack, after_toll(knowledge, board))[knowledge.seat]


def _mission_facts(knowledge: SeatKnowledge, key: str) -> dict[str, object]:
    mission = knowledge.pack.mission[key]
    have, need = missions.progress(knowledge.pack, knowledge.board, knowledge.seat, mission.needs)
    price = missions.price(knowledge.pack, knowledge.board, knowledge.seat, key)
    return {
        "mission": key,
        "points": mission.points,
        "count": price,
        "needs": condition_text(mission),
        "have": have,
        "need": need,
    }


def keep(knowledge: SeatKnowledge, mission: str) -> Text:
    return Text("because-keep", **_mission_facts(knowledge, mission))


def swap(knowledge: SeatKnowledge) -> Text:
    key, rooms = str(knowledge.hand.mission), knowledge.board.rooms
    absent = [room for room in knowledge.pack.mission[key].needs.rooms if room not in rooms]
    if absent:
        return Text("because-room-unseen" if None in rooms else "because-room-absent", mission=key, room=absent[0])
    return Text("because-swap", **_mission_facts(knowledge, key))


def _actions(dice: Sequence[Face]) -> int:
    return len(dice) - dice.count("contamination")


def _dice(dice: Sequence[Face]) -> Text:
    return Text("hint-dice", count=_actions(dice), hits=dice.count("contamination"))


def offer(knowledge: SeatKnowledge, faces: Sequence[Face]) -> Text:
    board = knowledge.board
    rest = _dice(without(board.pool, faces))
    return Text("because-offer", order=board.next_card, dice=_dice(faces), rest=rest)


def accept(knowledge: SeatKnowledge, extra: Face) -> Text:
    pack, board, seat = knowledge.pack, knowledge.board, knowledge.seat
    dice = [*board.offer, extra]
    return Text(
        "because-accept",
        count=_actions(dice),
        order=board.next_card,
        losses=losses_from(pack, board, seat, dice),
        face=extra,
        use=die_use(extra, boost_of(pack, board, seat, extra)),
        rest=_dice(without(board.pool, [extra])),
    )


def decline(knowledge: SeatKnowledge) -> Text:
    board = knowledge.board
    return Text(
        "because-decline", dice=_dice(board.offer), rest=_dice(board.pool), count=len(board.without_card) - 1
    )


def lose(knowledge: SeatKnowledge, rooms: Sequence[str]) -> Text:
    after = copied(knowledge.board)
    withdraw(after, rooms)
    before, left = (scores(knowledge.pack, board)[knowledge.seat] for board in (knowledge.board, after))
    return Text("because-lose", lost=before - left, points=left, count=after.aboard(knowledge.seat))


def stop(knowledge: SeatKnowledge) -> Text:
    assert knowledge.board.task is not None
    return Text(
        "because-stop",
        count=knowledge.board.task.count,
        points=scores(knowledge.pack, knowledge.board)[knowledge.seat],
    )


def complete(knowledge: SeatKnowledge, mission: str, rooms: Sequence[str]) -> Text:
    after = copied(knowledge.board)
    withdraw(after, rooms)
    points = knowledge.pack.mission[mission].points
    return Text("because-complete", points=points, count=len(rooms), total=score_after(knowledge, after) + points)


def end(knowledge: SeatKnowledge) -> Text:
    board = after_toll(knowledge, knowledge.board)
    points = scores(knowledge.pack, board)
    over = board.player.order == len(points) and (max(points) >= board.target or board.round == LAST_ROUND)
    own = points.pop(knowledge.seat)
    wins = over and scoring.leaders(knowledge.pack, board) == [knowledge.seat]
    reason = Text("because-win" if wins else "because-end", points=own, best=max(points))
    ready = [
        key
        for key in knowledge.missions
        if not missions.obstacle(knowledge.pack, knowledge.board, knowledge.seat, key)
    ]
    if over or not ready:
        return reason
    return Text(
        "two-sentences", first=reason, second=Text("because-too-dear", **_mission_facts(knowledge, ready[0]))
    )
