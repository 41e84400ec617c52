"""What a finished game leaves in the statistics."""

from bot import standings
from bot.models.history import Result
from bot.models.session import Session
from games import Match


def results_of(session: Session, match: Match, now: float) -> list[Result]:
    """Each person's result: winners first, then by score, and last whoever resigned."""
    merits = [standings.merit(session, match, seat) for seat in range(len(session.seats))]
    winners = standings.winners(session, match)
    seated = [merits[index] for index, seat in enumerate(session.seats) if seat.user]
    common = (session.id, session.game, session.place.guild, session.rated, now)
    results = []
    for index, seat in enumerate(session.seats):
        if seat.user:
            place = 1 + sum(other > merits[index] for other in seated)
            results.append(Result(*common, seat.user, seat.name, place, index in winners, seat.answer_times))
    for user, name in session.resigners.items():
        results.append(Result(*common, user, name, len(session.seats) + 1, False, []))
    return results
