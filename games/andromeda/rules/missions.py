"""Missions: how near they are, completing them, and drawing new ones."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from games.andromeda.components import AndromedaPack, Condition, Mission
from games.andromeda.events import (
    Completed,
    DiceForfeited,
    MissionChosen,
    MissionHeld,
    MissionPicked,
    MissionsDrawn,
    MissionSwapped,
)
from games.andromeda.rules.card_texts import condition_text, losses_in
from games.andromeda.rules.contamination import explorers, points_given_up, withdraw
from games.andromeda.rules.control import holders
from games.andromeda.rules.powers import spendable_dice
from games.andromeda.state import TRAINED, Board, Table, Turn
from games.core.text import Text, noun
from games.core.tree import Node, Option, Pick, Play, Several


class Footing(NamedTuple):
    """How a seat stands in one room, or on its race card."""

    room: str | None = None
    own: int = 0
    most_of_a_rival: int = 0
    in_control: bool = False
    teleporter: bool = False
    trained: int = 0

    @classmethod
    def among(cls, room: str | None, counts: list[int], seat: int, sharing: list[int], gate: bool) -> "Footing":
        return cls(room, counts[seat], max(counts[:seat] + counts[seat + 1 :]), sharing == [seat], gate)


def contribution(needs: Condition, footing: Footing) -> int:
    """What one place adds to the condition. For a mass, only the best place counts."""
    match needs.kind:
        case "control":
            return needs.rooms.count(footing.room) * footing.in_control
        case "presence":
            return needs.rooms.count(footing.room) * min(footing.own, needs.count)
        case "outnumbered":
            return 0 < footing.own < footing.most_of_a_rival
        case "spread":
            return footing.own > 0
        case "majority":
            return footing.in_control
        case "alone":
            return footing.own > 0 and not footing.most_of_a_rival
        case "mass" | "aboard":
            return footing.own
        case "trained":
            return footing.trained
        case "teleporters":
            return footing.teleporter
        case "minority":
            return 0


def shortfall(aboard: Sequence[int], seat: int) -> int:
    """By how many the seat is outnumbered on the whole ship. No single place tells."""
    return max(aboard) - aboard[seat]


def required(needs: Condition) -> int:
    return len(needs.rooms) if needs.kind == "control" else needs.count * max(1, len(needs.rooms))


def progress(pack: AndromedaPack, board: Board, seat: int, mission: Mission) -> tuple[int, int]:
    """How much of its conditions the seat has, and how much they take."""
    gates = board.players[seat].teleporters
    footings = [
        Footing.among(room, board.crew[slot], seat, holders(pack, board, slot), slot in gates)
        for slot, room in enumerate(board.rooms)
        if board.crew[slot][seat] or slot in gates
    ]
    have = 0
    for needs in mission.needs:
        parts = [contribution(needs, each) for each in (*footings, Footing(trained=board.crew[TRAINED][seat]))]
        if needs.kind == "minority":
            parts = [shortfall([board.aboard(each) for each in range(len(board.players))], seat)]
        have += min(max(parts) if needs.kind == "mass" else sum(parts), required(needs))
    return have, max(1, sum(map(required, mission.needs)))


def price(pack: AndromedaPack, board: Board, seat: int, mission: str) -> int:
    return pack.mission[mission].price(pack.race[board.players[seat].race])


def obstacle(pack: AndromedaPack, board: Board, seat: int, key: str) -> Text | None:
    """Why the seat could not complete the mission as things stand; None if it could."""
    mission, cost = pack.mission[key], price(pack, board, seat, key)
    if not mission.needs:
        return Text("mission-without-condition", mission=key)
    have, need = progress(pack, board, seat, mission)
    if have < need:
        return Text("mission-unmet", mission=key, needs=condition_text(mission), have=have, need=need)
    if board.aboard(seat) < cost:
        return Text("too-few-aboard", count=cost, aboard=board.aboard(seat))
    return None


def menu(table: Table) -> Pick:
    """The missions that the active player may try to complete."""
    pack, board = table.pack, table.state.board
    seat, own = board.active, table.state.hands[board.active].mission
    options = []
    for key in [*([own] if own else []), *board.open_missions]:
        cost, barred = price(pack, board, seat, key), obstacle(pack, board, seat, key)
        label = Text("mission-choice", mission=key, points=pack.mission[key].points, count=cost)
        options.append(Option(key, label, partial(_sacrifice, table, key, cost), barred, noun(mission=key)))
    prompt = Text("ask-complete")
    return Pick(prompt, options, otherwise=Text("which-missions"), topic="missions")


def _sacrifice(table: Table, mission: str, cost: int) -> Node:
    pack, board, points = table.pack, table.state.board, table.pack.mission[mission].points

    def completing(rooms: list[str]) -> Play:
        label = Text("complete-with", mission=mission, points=points, loss=losses_in(rooms), count=cost)
        lost = points_given_up(pack, board, rooms)
        warning = Text("warn-room-points", points=lost) if lost else None
        return Play(label, warning=warning)

    prompt = Text("ask-sacrifice", count=cost, reward=mission)
    return Several(prompt, explorers(pack, board, cost), cost, cost, completing) if cost else completing([])


def complete(turn: Turn, mission: str, rooms: Sequence[str]) -> None:
    board, forfeited = turn.state.board, len(spendable_dice(turn))
    withdraw(board, rooms)
    board.player.completed.append(mission)
    turn.tell(Completed(turn.seat, mission, list(rooms), len(rooms)))
    if forfeited:
        turn.tell(DiceForfeited(turn.seat, forfeited))
    board.step = "completing"
    if mission in board.open_missions:
        board.open_missions.remove(mission)
    else:
        # The mover knows their own mission, so a preview may show all that comes before this.
        turn.reveal(mission)
        turn.state.hands[turn.seat].mission, board.player.has_mission = None, False


def hand_out(turn: Turn) -> None:
    """Deal two missions to whoever has no personal one, then ask everyone with a choice at once."""
    state = turn.state
    for seat, hand in enumerate(state.hands):
        if hand.mission is None and state.personal_deck:
            hand.drawn = [turn.draw(state.personal_deck) for _ in state.personal_deck[:2]]
            turn.whisper(seat, MissionsDrawn(list(hand.drawn)))
    state.board.step = "missions"
    state.board.deciding = [seat for seat, hand in enumerate(state.hands) if hand.mission or hand.drawn]


def unseal(turn: Turn) -> None:
    deck = turn.state.personal_deck
    for seat, hand in enumerate(turn.state.hands):
        answer, hand.answer = turn.reveal(hand.answer), None
        if answer == "~hold":
            turn.tell(MissionHeld(seat))
        elif answer == "~swap":
            deck.append(str(hand.mission))
            hand.mission = turn.draw(deck)
            turn.tell(MissionSwapped(seat))
            turn.whisper(seat, MissionChosen(hand.mission))
        elif answer:
            deck.extend(mission for mission in hand.drawn if mission != answer)
            hand.mission, hand.drawn, turn.state.board.players[seat].has_mission = answer, [], True
            turn.tell(MissionPicked(seat))
