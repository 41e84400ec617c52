"""Why a move other than an act is advised, in figures that a player can check on the board."""

from collections.abc import Sequence
from dataclasses import replace

from games.andromeda.components import Face
from games.andromeda.opponent.dice import without
from games.andromeda.opponent.sight import Sight
from games.andromeda.opponent.steps import copied
from games.andromeda.rules import effects, missions, scoring
from games.andromeda.rules.card_texts import condition_text, die_use
from games.andromeda.rules.contamination import losses_from, withdraw
from games.andromeda.rules.control import scores
from games.andromeda.rules.powers import boost_of
from games.andromeda.state import LAST_ROUND, SUPPLY, Board
from games.core.text import Text


def after_toll(sight: Sight, board: Board) -> Board:
    """The board once the turn has ended. A room that only a plan has turned up lies face down again."""
    after = copied(replace(board, active=sight.seat))
    after.rooms = [room or None for room in board.rooms]
    for slot in after.face_up:
        after.shift(sight.seat, slot, SUPPLY, effects.toll_due(sight.pack, after, slot))
    return after


def score_after(sight: Sight, board: Board) -> int:
    return scores(sight.pack, after_toll(sight, board))[sight.seat]


def _mission_facts(sight: Sight, key: str) -> dict[str, object]:
    mission = sight.pack.mission[key]
    have, need = missions.progress(sight.pack, sight.board, sight.seat, mission.needs)
    price = missions.price(sight.pack, sight.board, sight.seat, key)
    return {
        "mission": key,
        "points": mission.points,
        "count": price,
        "needs": condition_text(mission),
        "have": have,
        "need": need,
    }


def keep(sight: Sight, mission: str) -> Text:
    return Text("because-keep", **_mission_facts(sight, mission))


def swap(sight: Sight) -> Text:
    key, rooms = str(sight.hand.mission), sight.board.rooms
    absent = [room for room in sight.pack.mission[key].needs.rooms if room not in rooms]
    if absent:
        return Text("because-room-unseen" if None in rooms else "because-room-absent", mission=key, room=absent[0])
    return Text("because-swap", **_mission_facts(sight, key))


def _actions(dice: Sequence[Face]) -> int:
    return len(dice) - dice.count("contamination")


def _dice(dice: Sequence[Face]) -> Text:
    return Text("hint-dice", count=_actions(dice), hits=dice.count("contamination"))


def offer(sight: Sight, faces: Sequence[Face]) -> Text:
    board = sight.board
    rest = _dice(without(board.pool, faces))
    return Text("because-offer", order=board.next_card, dice=_dice(faces), rest=rest)


def accept(sight: Sight, extra: Face) -> Text:
    pack, board, seat = sight.pack, sight.board, sight.seat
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


def decline(sight: Sight) -> Text:
    board = sight.board
    return Text(
        "because-decline", dice=_dice(board.offer), rest=_dice(board.pool), count=len(board.without_card) - 1
    )


def lose(sight: Sight, rooms: Sequence[str]) -> Text:
    after = copied(sight.board)
    withdraw(after, rooms)
    before, left = (scores(sight.pack, board)[sight.seat] for board in (sight.board, after))
    return Text("because-lose", lost=before - left, points=left, count=after.aboard(sight.seat))


def stop(sight: Sight) -> Text:
    assert sight.board.task is not None
    return Text("because-stop", count=sight.board.task.count, points=scores(sight.pack, sight.board)[sight.seat])


def complete(sight: Sight, mission: str, rooms: Sequence[str]) -> Text:
    after = copied(sight.board)
    withdraw(after, rooms)
    points = sight.pack.mission[mission].points
    return Text("because-complete", points=points, count=len(rooms), total=score_after(sight, after) + points)


def end(sight: Sight) -> Text:
    board = after_toll(sight, sight.board)
    points = scores(sight.pack, board)
    over = board.player.order == len(points) and (max(points) >= board.target or board.round == LAST_ROUND)
    own = points.pop(sight.seat)
    wins = over and scoring.leaders(sight.pack, board) == [sight.seat]
    reason = Text("because-win" if wins else "because-end", points=own, best=max(points))
    ready = [key for key in sight.missions if not missions.obstacle(sight.pack, sight.board, sight.seat, key)]
    if over or not ready:
        return reason
    return Text("two-sentences", first=reason, second=Text("because-too-dear", **_mission_facts(sight, ready[0])))
