"""Who has won a session. Unlike in its match, a seat that was given up ranks last, however it scored."""

from bot.models.session import Session
from games import Match


def merit(session: Session, match: Match, seat: int) -> tuple[int, ...]:
    """What seats are ranked by; more is better."""
    return not session.seats[seat].given_up, seat == session.claimed_by, seat in match.winners, match.scores[seat]


def winners(session: Session, match: Match) -> tuple[int, ...]:
    if session.claimed_by is None and not match.winners:
        return ()
    merits = [merit(session, match, seat) for seat in range(len(session.seats))]
    stayed = tuple(seat for seat in match.winners if not session.seats[seat].given_up)
    return stayed or tuple(seat for seat, each in enumerate(merits) if each == max(merits))
