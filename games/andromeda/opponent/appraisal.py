"""How good a board is for one seat, in points. This is the `normal` player's judgement."""

from functools import cache

from games.andromeda.rules import effects
from games.andromeda.rules.control import holders, trait
from games.andromeda.rules.effects import Act
from games.andromeda.rules.missions import price, progress
from games.andromeda.state import LAST_ROUND, TRAINED
from games.andromeda.view import AndromedaView

ABOARD = 0.42
IN_TRAINING = 0.2
TELEPORTER = 0.55
VACCINE = 0.3
SPARE_DIE = 0.45
UNKNOWN_ROOM = 1.25
ROOM_ACTION = 0.35


class Appraisal:
    """Tries acts out on the view's own copy of the board, and puts everything back."""

    def __init__(self, view: AndromedaView, seat: int, ignoring: str = "") -> None:
        self.pack, self.board, self.seat = view.pack, view.board, seat
        self.future = min(1.0, (LAST_ROUND - view.board.round + 0.3) / 2)
        rivals = len(view.scores) - 1
        self.grudge = [(0.9 if score >= max(view.scores) else 0.6) / rivals**0.7 for score in view.scores]
        self.missions = [key for key in (view.hand.mission, *view.board.open_missions) if key and key != ignoring]
        self._rooms: dict[tuple[int, ...], float] = {}
        self.gain = cache(self._try)
        self._missions_now = self._missions()

    def mission_worth(self, key: str) -> float:
        mission = self.pack.mission[key]
        return mission.points * 1.25 - price(self.pack, self.board, self.seat, key) * ABOARD * 0.6 * self.future

    def mission_prospect(self, key: str) -> float:
        needs = self.pack.mission[key].needs
        have, need = progress(self.pack, self.board, self.seat, needs)
        unseen = sum(room not in self.board.rooms for room in needs.rooms)
        hope = (0.6 if None in self.board.rooms else 0) ** unseen
        return self.mission_worth(key) * hope * (1 if have == need else 0.6 / (1 + need - have))

    def _try(self, act: Act) -> float:
        board, player = self.board, self.board.players[self.seat]
        if act.kind in ("vaccine", "die"):
            return act.count * (SPARE_DIE if act.kind == "die" else VACCINE * self.future / (1 + player.vaccines))
        if act.kind == "teleporter":
            player.teleporters.append(act.target)
            towards_missions = self._missions() - self._missions_now
            player.teleporters.pop()
            worth = 1 + self.pack.room[board.place(act.target)].points / 4
            return towards_missions + TELEPORTER * self.future * worth / len(player.teleporters)
        before = self._place(act.source) + self._place(act.target)
        effects.shift(board, self.seat, act)
        after = self._place(act.source) + self._place(act.target) + self._missions() - self._missions_now
        effects.shift(board, self.seat, act, -1)
        return after - before

    def _missions(self) -> float:
        return sum(map(self.mission_prospect, self.missions))

    def _place(self, slot: int) -> float:
        counts = self.board.crew[slot]
        if slot < 0:
            trained = counts[self.seat] if slot == TRAINED else 0
            return (IN_TRAINING * min(trained, 4) + 0.05 * trained) * self.future
        key = (slot, *counts)
        if key not in self._rooms:
            self._rooms[key] = self._room(slot, counts)
        return self._rooms[key]

    def _room(self, slot: int, counts: list[int]) -> float:
        pack, board, seat, mine = self.pack, self.board, self.seat, counts[self.seat]
        value = ABOARD * self.future * (mine - sum(n * self.grudge[s] for s, n in enumerate(counts) if s != seat))
        if board.rooms[slot] is None:
            return value + mine * (UNKNOWN_ROOM + 0.4 * trait(pack, board, seat, "pioneer"))
        room = pack.room[board.place(slot)]
        toll = min(mine, room.law.count) if room.law and room.law.kind == "toll" else 0
        counts[seat] -= toll
        sharing = holders(pack, board, slot)
        lead = counts[seat] - max(room.minimum - 1, *(count for other, count in enumerate(counts) if other != seat))
        counts[seat] += toll
        for holder in sharing:
            share: float = room.points // len(sharing)
            if room.action is not None and len(sharing) == 1:
                share += ROOM_ACTION
            value += share if holder == seat else -share * self.grudge[holder]
        # A lead is safer for being larger, and a foothold is nearer to a lead.
        if lead > 0:
            value += room.points * (0.07 * min(lead, 3))
        elif mine:
            value += room.points * (0.18 / (1 - lead))
        return value - toll * ABOARD * self.future
