"""How good a board is for one seat, in points.

A place's explorers and teleporters are packed into one number, its *row*. Each row has a worth of its own and a
*tally*, which packs what it adds to the scores and to each mission. Tallies add up, and their sum gives the rest of
the board's worth. All of that is remembered, so trying an act costs a few look-ups.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from math import exp
from typing import TypeVar

from games.andromeda.components import Room
from games.andromeda.opponent.goals import FULL_CONTROL, Footing, Goal
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.situation import Situation
from games.andromeda.rules.effects import Act
from games.andromeda.state import LAST_ROUND, SUPPLY, TARGETS, TRAINED, Board

SEAT_BITS = 6
TELEPORTER = 32
"""The top bit of a seat's part of a row. The bits below it count explorers."""
FIELD_BITS = 13
FIELD = 2**FIELD_BITS - 1
VICTORY = 12.0
USEFUL_TELEPORTERS = 2

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results. It is far cheaper to set up than `functools.cache`, and every situation needs a dozen."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self.function = function

    def __missing__(self, key: K) -> V:
        value = self[key] = self.function(key)
        return value


class Appraiser:
    """The worth of rows and tallies in one situation, with these missions to go for."""

    def __init__(self, situation: Situation, missions: tuple[str, ...]) -> None:
        self.situation, self.seat, self.players = situation, situation.seat, len(situation.races)
        pack = situation.pack
        trait = pack.race[situation.races[self.seat]].trait
        thrift = trait.count if trait and trait.kind == "thrift" else 0
        cards = [pack.mission[key] for key in missions]
        self.goals = [Goal(card.id, card.points, max(0, card.sacrifice - thrift), card.needs) for card in cards]
        self.rooms = {key: Memo(partial(self._room, room)) for key, room in pack.room.items()}
        self.dark_room = Memo(self._dark_room)
        self.training = Memo(self._training)
        self.outlook = Memo(self._outlook)
        self.later_outlook: Memo[tuple[int, tuple[int, ...], bool], float] = Memo(lambda key: self._outlook(*key))

    def fields(self, tally: int) -> list[int]:
        """Own explorers aboard, spare ones, own teleporters, each seat's room points, and each goal's progress."""
        bits = FIELD_BITS * (3 + self.players + len(self.goals))
        return [tally >> shift & FIELD for shift in range(0, bits, FIELD_BITS)]

    def distances(self, tally: int) -> list[float]:
        progress = self.fields(tally)[3 + self.players :]
        return [goal.distance(each) for goal, each in zip(self.goals, progress, strict=True)]

    def net_worth(self, goal: Goal) -> float:
        return max(0.0, goal.points - goal.price * self.situation.weights.aboard * self.situation.future)

    def _outlook(self, tally: int, done: tuple[int, ...] = (), acting: bool = True) -> float:
        """The worth of missions and of the game's end. `done` goals are completed; while `acting`, more may be."""
        situation, weights, fields = self.situation, self.situation.weights, self.fields(tally)
        aboard, spare, teleporters = fields[:3]
        worth = -0.7 * weights.teleporter * situation.material * max(0, teleporters - USEFUL_TELEPORTERS)
        points = 0
        for index, goal in enumerate(self.goals):
            if index in done:
                worth += goal.points
                points += goal.points
                continue
            distance = goal.distance(fields[3 + self.players + index]) or max(0, goal.price - aboard)
            chance = weights.prospect * (situation.material if acting else situation.future)
            hope = self.net_worth(goal) * chance * exp(-weights.effort * distance)
            if acting and not distance:
                missed = max(0, goal.price - spare)
                hope = max(hope, self.net_worth(goal) - missed * weights.sacrifice)
                points += max(0, goal.points - missed)
                aboard, spare = aboard - goal.price, max(0, spare - goal.price)
            worth += hope
        return worth + self._race(fields[3 : 3 + self.players], points)

    def _race(self, room_points: list[int], new_points: int) -> float:
        situation = self.situation
        ranks = [(banked + rooms, rooms) for banked, rooms in zip(situation.banked, room_points, strict=True)]
        total, rooms = ranks.pop(self.seat)
        own, rival = (total + new_points, rooms), max(ranks)
        worth = -situation.weights.leader * rival[0] if self.players > 2 else 0
        if max(own, rival)[0] < TARGETS[self.players] and situation.round < LAST_ROUND:
            return worth
        stake = VICTORY if situation.last_word else situation.weights.threat
        return worth + stake * ((own > rival) - (own < rival))

    def _unpacked(self, row: int) -> tuple[list[int], list[int]]:
        parts = [row >> SEAT_BITS * seat & 2 * TELEPORTER - 1 for seat in range(self.players)]
        return [part % TELEPORTER for part in parts], [part // TELEPORTER for part in parts]

    def _room(self, room: Room, row: int) -> tuple[float, int]:
        situation, seat = self.situation, self.seat
        counts, gates = self._unpacked(row)
        lasting = situation.after_toll(room, counts)
        holders = situation.holders(room, lasting)
        points = [room.points // len(holders) if each in holders else 0 for each in range(self.players)]
        own, rival = counts[seat], max(counts[:seat] + counts[seat + 1 :])
        needed = max(room.minimum, rival + (not situation.wins_ties[seat]))
        controlled = (holders if lasting is counts else situation.holders(room, counts)) == [seat]
        footing = Footing(room.id, own, rival, 0 if controlled else max(1, needed - own), gates[seat])
        spare = max(0, lasting[seat] - needed) if points[seat] else own
        return situation.room_worth(room, lasting, gates, holders), self._tally(footing, spare, points)

    def _dark_room(self, row: int) -> tuple[float, int]:
        counts, _ = self._unpacked(row)
        footing = Footing(None, counts[self.seat], 0, FULL_CONTROL, 0)
        return self.situation.dark_room_worth(counts), self._tally(footing, 0, [0] * self.players)

    def _training(self, row: int) -> tuple[float, int]:
        counts, _ = self._unpacked(row)
        progress = [goal.progress_in_training(counts[self.seat]) for goal in self.goals]
        return self.situation.training_worth(counts), _packed([0] * (3 + self.players) + progress, FIELD_BITS)

    def _tally(self, footing: Footing, spare: int, points: list[int]) -> int:
        progress = [goal.progress_in(footing) for goal in self.goals]
        return _packed([footing.own, spare, footing.teleporter, *points, *progress], FIELD_BITS)


def _packed(numbers: list[int], bits: int) -> int:
    packed = 0
    for number in reversed(numbers):
        packed = packed << bits | number
    return packed


_appraiser = lru_cache(maxsize=48)(Appraiser)


def appraiser_for(knowledge: SeatKnowledge, missions: list[str] | None = None) -> Appraiser:
    """The appraiser for the seat's situation: by default with each of its missions that may still be possible."""
    if missions is None:
        missions, rooms = knowledge.missions, knowledge.board.rooms
        if None not in rooms:
            missions = [
                key for key in missions if all(room in rooms for room in knowledge.pack.mission[key].needs.rooms)
            ]
    return _appraiser(Situation.seen(knowledge), tuple(missions))


class Appraisal:
    """One board as an appraiser sees it. It reads the board once, and never changes it."""

    def __init__(self, appraiser: Appraiser, board: Board) -> None:
        self.appraiser, self.unit = appraiser, 1 << SEAT_BITS * appraiser.seat
        self.rows = [_packed(counts, SEAT_BITS) for counts in board.crew[:SUPPLY]] + [0]
        for seat, player in enumerate(board.players):
            for slot in player.teleporters:
                self.rows[slot] += TELEPORTER << SEAT_BITS * seat
        self.judges = [appraiser.rooms[room] if room else appraiser.dark_room for room in board.rooms]
        # The supply is worth nothing, like an empty race card.
        self.judges += [appraiser.training, appraiser.training]
        self.entries = [judge[row] for judge, row in zip(self.judges, self.rows, strict=True)]
        self.tally = sum([tally for _, tally in self.entries])
        self.vaccines = board.players[appraiser.seat].vaccines
        self.outlook = appraiser.outlook[self.tally]

    def worth(self, done: tuple[int, ...] = (), acting: bool = True) -> float:
        places = sum([worth for worth, _ in self.entries])
        return places + self._vaccine_worth(self.vaccines) + self.appraiser.later_outlook[self.tally, done, acting]

    def gain(self, act: Act) -> float:
        """How much better the board is after the act. A die is worth only what is done with it."""
        kind, source, target, rows = act.kind, act.source, act.target, self.rows
        if kind == "vaccine":
            return self._vaccine_worth(self.vaccines + act.count) - self._vaccine_worth(self.vaccines)
        leaving = arriving = act.count * self.unit if act.rival is None else act.count << SEAT_BITS * act.rival
        if kind == "teleporter":
            arriving *= TELEPORTER
        elif kind == "convert":
            leaving -= act.count * self.unit
        gain, tally = -self.outlook, self.tally
        if source != SUPPLY:
            before, after = self.entries[source], self.judges[source][rows[source] - leaving]
            gain += after[0] - before[0]
            tally += after[1] - before[1]
        if target != SUPPLY:
            before, after = self.entries[target], self.judges[target][rows[target] + arriving]
            gain += after[0] - before[0]
            tally += after[1] - before[1]
        return gain + self.appraiser.outlook[tally]

    def occupied(self) -> list[int]:
        return [slot for slot, row in enumerate(self.rows[:TRAINED]) if row // self.unit % TELEPORTER]

    def add(self, slot: int, count: int) -> None:
        """Imagine more of the seat's own explorers in the room, or fewer."""
        before = self.entries[slot]
        self.rows[slot] += count * self.unit
        self.entries[slot] = self.judges[slot][self.rows[slot]]
        self.tally += self.entries[slot][1] - before[1]

    def _vaccine_worth(self, count: int) -> float:
        situation = self.appraiser.situation
        return 2.5 * situation.weights.vaccine * situation.future * (1 - 0.6**count)


WITHIN_A_TURN = 1
"""So many missing explorers are about as good as none, since a turn comes first."""


def prospects(knowledge: SeatKnowledge, missions: list[str]) -> list[float]:
    """What each mission promises, by its points, its price, how near it is, and whether its rooms are aboard."""
    board, appraiser = knowledge.board, appraiser_for(knowledge, missions)
    unseen = knowledge.unseen_rooms()
    aboard = board.rooms.count(None) / max(1, len(unseen))
    promises = []
    for goal, distance in zip(appraiser.goals, appraiser.distances(Appraisal(appraiser, board).tally), strict=True):
        possible = aboard ** sum(room in unseen for room in goal.needs.rooms)
        nearness = exp(-0.6 * knowledge.weights.effort * max(distance, (distance + WITHIN_A_TURN) / 2))
        promises.append((appraiser.net_worth(goal) + 0.1 * goal.points) * possible * nearness)
    return promises
