"""How good a board is for one seat, in points.

Each place has a worth of its own and a *tally*, which packs what it adds to the scores and to each mission. Tallies
add up, and their sum gives the rest of the board's worth. All of that is remembered, so trying an act costs a few look-ups.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from math import exp, inf
from typing import NamedTuple

from games.andromeda.opponent import places
from games.andromeda.opponent.goals import lacking
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.places import FIELD_BITS, SEAT_BITS, TELEPORTER, Memo, Place, Surveyor, packed
from games.andromeda.rules.control import mission_points
from games.andromeda.rules.effects import Act
from games.andromeda.rules.missions import shortfall
from games.andromeda.state import LAST_ROUND, SUPPLY, TARGETS, TRAINED, Board

FIELD = 2**FIELD_BITS - 1
CONDITION_BITS = 4 * SEAT_BITS
"""A condition on the whole ship needs every seat's explorers."""
USEFUL_TELEPORTERS = 2
USUAL_ROOM_POINTS = 3


class Goal(NamedTuple):
    key: str
    points: int
    price: int
    net_worth: float
    """Its points, less what the sacrificed explorers would still have brought."""


class Appraiser:
    """The worth of rows and tallies throughout one turn. `to_move` says who has yet to end a turn in this round."""

    def __init__(
        self,
        surveyor: Surveyor,
        race: str,
        missions: tuple[str, ...],
        banked: tuple[int, ...],
        round: int,
        to_move: tuple[bool, ...],
    ) -> None:
        pack, weights = surveyor.pack, surveyor.weights
        self.surveyor, self.weights, self.seat = surveyor, weights, surveyor.seat
        self.banked, self.round, self.to_move = banked, round, to_move
        self.target, self.last_word = TARGETS[len(banked)], sum(to_move) == 1
        rounds_left = min(LAST_ROUND - round, max(1, self.target - USUAL_ROOM_POINTS - max(banked)))
        future = self.future = 1 - exp(-weights["horizon"] * rounds_left)
        self.material = max(0.1, future)
        """What explorers and teleporters still count. Even in the last round they feed the next action."""
        firmness = max(0, 1 - future * weights["drift"]) * (1 if self.last_word else max(0, 1 - weights["answer"]))
        self.paid, self.gripped = (part * (1 - future * (1 - weights["room"])) for part in (firmness, 1 - firmness))
        self.goals = [
            Goal(card.id, card.points, price, max(0.0, card.points - price * weights["aboard"] * future))
            for card in map(pack.mission.__getitem__, missions)
            for price in [card.price(pack.race[race])]
        ]
        self.goal_shift = FIELD_BITS * (3 + len(banked))
        self.conditions = [
            ((key, at), needs) for key in missions for at, needs in enumerate(pack.mission[key].needs)
        ]
        self.rooms = Memo(self._judge)
        self.training = Memo(partial(self._entry, partial(places.survey_training, surveyor)))
        self.outlook, self.race, self.distances = Memo(self._outlook), Memo(self._race), Memo(self._distances)
        self.later_outlook = Memo[tuple[int, tuple[int, ...], bool], float](lambda key: self._outlook(*key))

    def _judge(self, room: str | None) -> Memo[int, tuple[float, int]]:
        if not room:
            return Memo(partial(self._entry, self.surveyor.dark_room))
        tolls = tuple([self.surveyor.pack.room[room].toll * due for due in self.to_move])
        return Memo(partial(self._entry, partial(places.survey_room, self.surveyor, room, tolls)))

    def _entry(self, survey: Callable[[int], Place], row: int) -> tuple[float, int]:
        paid, gripped, material, tally, progress, crew = survey(row)
        parts = [crew if needs.kind == "minority" else progress[key] for key, needs in self.conditions]
        tally |= packed(parts, CONDITION_BITS) << self.goal_shift
        return paid * self.paid + gripped * self.gripped + material * self.material, tally

    def _distances(self, progress: int) -> list[float]:
        """About how many explorers each goal lacks. One without a condition is out of reach."""
        lacks: dict[str, float] = {}
        for (mission, _), needs in self.conditions:
            progress, part = divmod(progress, 2**CONDITION_BITS)
            if needs.kind == "minority":
                part = shortfall(
                    [part >> SEAT_BITS * seat & TELEPORTER - 1 for seat in self.surveyor.seats], self.seat
                )
            lacks[mission] = lacks.get(mission, 0) + lacking(needs, part) * self.weights.get(
                f"lack_{needs.kind}", 1
            )
        return [lacks.get(goal.key, inf) for goal in self.goals]

    def _outlook(self, tally: int, done: tuple[int, ...] = (), acting: bool = True) -> float:
        """The worth of missions and of the game's end. `done` goals are completed; while `acting`, more may be."""
        weights, points = self.weights, 0
        aboard, spare, teleporters = tally & FIELD, tally >> FIELD_BITS & FIELD, tally >> 2 * FIELD_BITS & FIELD
        worth = -0.7 * weights["teleporter"] * self.material * max(0, teleporters - USEFUL_TELEPORTERS)
        chance = weights["prospect"] * (self.material if acting else self.future)
        for index, distance in enumerate(self.distances[tally >> self.goal_shift]):
            goal = self.goals[index]
            if index in done:
                worth += goal.points
                points += goal.points
                continue
            distance = distance or max(0, goal.price - aboard)
            hope = goal.net_worth * chance * exp(-weights["effort"] * distance)
            if acting and not distance:
                missed = max(0, goal.price - spare)
                hope = max(hope, goal.net_worth - missed * weights["sacrifice"])
                points += max(0, goal.points - missed)
                aboard, spare = aboard - goal.price, max(0, spare - goal.price)
            worth += hope
        return worth + self.race[tally % (1 << self.goal_shift) >> 3 * FIELD_BITS, points]

    def _race(self, points: tuple[int, int]) -> float:
        """The worth of how the scores stand, given the packed room points and what the seat is about to bank."""
        weights = self.weights
        paid = [points[0] >> FIELD_BITS * seat & FIELD for seat in range(len(self.banked))]
        ranks = [(banked + rooms, rooms) for banked, rooms in zip(self.banked, paid, strict=True)]
        total, rooms = ranks.pop(self.seat)
        own, rival = (total + points[1], rooms), max(ranks)
        worth = -weights["leader"] * rival[0] if len(self.banked) > 2 else 0
        if max(own, rival)[0] < self.target and self.round < LAST_ROUND:
            return worth
        return worth + weights["victory" if self.last_word else "threat"] * ((own > rival) - (own < rival))


_appraiser = lru_cache(maxsize=16)(Appraiser)


def appraise(knowledge: SeatKnowledge, missions: list[str] | None = None) -> "Appraisal":
    """The seat's board: by default with each of its missions that may still be possible."""
    pack, board = knowledge.pack, knowledge.board
    if missions is None:
        missions, rooms = knowledge.missions, set(board.rooms)
        missions = [key for key in missions if None in rooms or rooms.issuperset(pack.mission[key].rooms)]
    banked = tuple([mission_points(pack, player) for player in board.players])
    to_move = tuple([each.order is None or each.order >= (board.player.order or 0) for each in board.players])
    wins_ties = tuple([pack.race[player.race].has("ties") for player in board.players])
    surveyor = places.surveyor_for(pack, knowledge.weights, knowledge.seat, wins_ties)
    race = board.players[knowledge.seat].race
    return Appraisal(_appraiser(surveyor, race, tuple(missions), banked, board.round, to_move), board)


class Appraisal:
    """One board as an appraiser sees it. It reads the board once, and never changes it."""

    def __init__(self, appraiser: Appraiser, board: Board) -> None:
        self.appraiser, self.unit = appraiser, 1 << SEAT_BITS * appraiser.seat
        self.rows = [packed(counts, SEAT_BITS) for counts in board.crew[:SUPPLY]] + [0]
        for seat, player in enumerate(board.players):
            for slot in player.teleporters:
                self.rows[slot] += TELEPORTER << SEAT_BITS * seat
        self.judges = [appraiser.rooms[room] for room in board.rooms]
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

    def distances(self) -> list[float]:
        return self.appraiser.distances[self.tally >> self.appraiser.goal_shift]

    def occupied(self) -> list[int]:
        return [slot for slot, row in enumerate(self.rows[:TRAINED]) if row // self.unit % TELEPORTER]

    def add(self, slots: list[int], count: int) -> None:
        """Imagine more of the seat's own explorers in each of these rooms, or fewer."""
        for slot in slots:
            before = self.entries[slot]
            self.rows[slot] += count * self.unit
            self.entries[slot] = self.judges[slot][self.rows[slot]]
            self.tally += self.entries[slot][1] - before[1]

    def _vaccine_worth(self, count: int) -> float:
        return 2.5 * self.appraiser.weights["vaccine"] * self.appraiser.future * (1 - 0.6**count)


def prospects(knowledge: SeatKnowledge, missions: list[str]) -> list[float]:
    """What each mission promises, by its points, its price, how near it is, and whether its rooms are aboard."""
    appraisal, unseen, promises = appraise(knowledge, missions), knowledge.unseen_rooms(), []
    aboard = knowledge.board.rooms.count(None) / max(1, len(unseen))
    for goal, distance in zip(appraisal.appraiser.goals, appraisal.distances(), strict=True):
        possible = aboard ** sum(room in unseen for room in knowledge.pack.mission[goal.key].rooms)
        # A turn comes first, so one missing explorer is nearly as good as none.
        nearness = exp(-0.6 * knowledge.weights["effort"] * max(0.5, distance))
        promises.append((goal.net_worth + 0.1 * goal.points) * possible * nearness)
    return promises
