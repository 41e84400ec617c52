"""Who has earned what in a finished session. The standings, the ratings and the seasons all read it from here."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.sessions.model.history import Entry, Result, moves_in_force
from bot.sessions.model.session import Session
from games import Match


def note_who_played(session: Session, history: Sequence[Entry]) -> None:
    """Keep in the session all that the outcome needs of its history."""
    moves = moves_in_force(history)
    played = [move for move in moves if move.by != "computer"]
    session.stood_in = []
    for index in (index for index, seat in enumerate(session.seats) if seat.user):
        since = max((former.until for former in session.former if former.seat == index), default=0)
        own = sum(move.seat == index and move.id > since for move in played)
        if 2 * own < sum(move.seat == index for move in moves):
            session.stood_in.append(index)
    all_moved = len({move.seat for move in moves}) == len(session.seats)
    session.ended_early = not all_moved or len({move.seat for move in played}) < 2


@dataclass(frozen=True)
class Placing:
    """How the one who was dealt a seat has done, against the others who were. Newcomers take no place from them."""

    place: int
    tied: int = 1
    """How many share the place."""
    forfeited: bool = False


@dataclass(frozen=True)
class Outcome:
    session: Session
    match: Match

    def forfeited(self, seat: int) -> bool:
        """Whether the seat ranks last, however it scored: its holder has given up a seat, or hardly played this one."""
        held = self.session.seats[seat]
        return held.given_up or seat in self.session.stood_in or (held.user or 0) in self._leavers

    @cached_property
    def order(self) -> list[int]:
        """The seats, best first."""
        return sorted(range(len(self.session.seats)), key=self._merit, reverse=True)

    @cached_property
    def winners(self) -> tuple[int, ...]:
        if self.session.claimed_by is None and not self.match.winners:
            return ()
        earned = [seat for seat in self.order if not self.forfeited(seat)]
        by_the_rules = [seat for seat in earned if seat in self.match.winners]
        return tuple(
            sorted(by_the_rules or (seat for seat in earned if self._merit(seat) == self._merit(earned[0])))
        )

    @cached_property
    def placings(self) -> dict[int, Placing]:
        """For each seat that was dealt to a person."""
        session = self.session
        dealt = [seat for seat in range(len(session.seats)) if seat not in session.opponents]
        kept = {
            seat: self._merit(seat) for seat in dealt if not (self.forfeited(seat) or session.changed_hands(seat))
        }
        placings = dict.fromkeys(dealt, Placing(len(session.seats), forfeited=True))
        for seat, merit in kept.items():
            placings[seat] = Placing(1 + sum(each > merit for each in kept.values()), [*kept.values()].count(merit))
        return placings

    def results(self, now: float) -> list[Result]:
        """One for each person who was dealt a seat. A newcomer risks nothing: only a win counts, and for no rating."""
        session, results = self.session, {}
        about = (session.id, session.game, session.place.guild)
        for index in self.winners:
            if (seat := session.seats[index]).user:
                results[seat.user] = Result(*about, False, now, seat.user, seat.name, 1, True, seat.answer_times)
        for index, placing in self.placings.items():
            user, name = session.first_holder(index)
            won, times = index in self.winners and not placing.forfeited, session.seats[index].answer_times
            if user:
                rated, own_times = session.rated and not session.ended_early, [] if placing.forfeited else times
                results[user] = Result(*about, rated, now, user, name, placing.place, won, own_times)
        return list(results.values())

    @cached_property
    def _leavers(self) -> set[int]:
        former, seats = self.session.former, self.session.seats
        return {user for user in (*(each.user for each in former), *(seat.resigned for seat in seats)) if user}

    def _merit(self, seat: int) -> tuple[int, ...]:
        claimed, match = seat == self.session.claimed_by, self.match
        return not self.forfeited(seat), claimed, seat in match.winners, match.scores[seat]
