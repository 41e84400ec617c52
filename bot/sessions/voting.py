"""The life of a vote: who is asked, what its post says, and when it lapses."""

from bot.sessions import notices
from bot.sessions.change import Change
from bot.sessions.clocks import OVERDUE, overstays_at
from bot.sessions.model.controls import Action
from bot.sessions.model.outbox import Button, Notice
from bot.sessions.model.session import Seat, Session, Vote
from games.core.text import Text

Tallies = dict[int, dict[str, int] | None]
"""The tally on each open vote's posts, by its id. The offer of a seat shows none."""


def is_absent(seat: Seat, now: float) -> bool:
    overdue = seat.wait is not None and seat.wait.stage > OVERDUE
    overstay = overstays_at(seat)
    gone_too_long = overstay is not None and overstay <= now < seat.hours.away_until
    return seat.computer or seat.left_server or overdue or gone_too_long


def electorate(session: Session, subject: int | None) -> list[int]:
    """The seats of the people who are at the table, without the one whom the vote is about."""
    present = (index for index, seat in enumerate(session.seats) if not seat.computer and not seat.left_server)
    return [index for index in present if index != subject]


def voters(session: Session, vote: Vote) -> set[int]:
    if _cancels_a_seasons_table(session, vote):
        return set(session.people)
    seats = [*electorate(session, None), *vote.losers] if vote.kind == "rewind" else electorate(session, vote.seat)
    return {user for index in seats if (user := session.seats[index].user) is not None}


def needed(session: Session, vote: Vote) -> int:
    count = len(voters(session, vote))
    return count if vote.kind == "rewind" or _cancels_a_seasons_table(session, vote) else count // 2 + 1


def _cancels_a_seasons_table(session: Session, vote: Vote) -> bool:
    """That would take everyone's points away, so even the absent must agree."""
    return vote.kind == "cancel" and session.season is not None


def tally(session: Session, vote: Vote) -> dict[str, int]:
    """The answers of those who still have a say, and how many must agree."""
    asked = voters(session, vote)
    agreed, refused = asked.intersection(vote.agreed), asked.intersection(vote.refused)
    return {"agreed": len(agreed), "refused": len(refused), "needed": needed(session, vote)}


def awaits(session: Session, vote: Vote, user: int | None) -> bool:
    return not vote.carried and user in voters(session, vote) and user not in (*vote.agreed, *vote.refused)


def question(session: Session, vote: Vote, language: str) -> Text:
    """What the vote's post says now, with its tally."""
    if vote.carried:
        return Text("seat-offered", seat=vote.seat or 0)
    proposer = vote.proposer
    if proposer is None and vote.agreed:
        # A stored vote may know its proposer only as the first who agreed.
        proposer = session.seat_of(vote.agreed[0])
    motion = Text(
        f"vote-{vote.kind}",
        rival=proposer or 0,
        seat=vote.seat or 0,
        newcomer=vote.newcomer_name or Text("a-newcomer"),
        turn=vote.turn.get(language, "–"),
        secrets=vote.secrets,
    )
    return Text("vote-tally", motion=motion, **tally(session, vote))


def buttons(vote_id: int) -> list[Button]:
    return [Button.of("agree", Action.AGREE, vote_id), Button.of("refuse", Action.REFUSE, vote_id)]


def ask(change: Change, vote: Vote) -> None:
    """Put the vote to those who have not answered. Its time starts when that has reached them."""
    session = change.session
    asked = [index for index, seat in enumerate(session.seats) if awaits(session, vote, seat.user)]
    vote.told = False
    notices.announce(change, "vote-open", asked, buttons(vote.id), vote=vote.id)


def end(change: Change, vote: Vote, outcome: str) -> None:
    """Close the vote. `outcome` is the message that its post shows from now on."""
    change.session.votes = [other for other in change.session.votes if other.id != vote.id]
    change.vote_outcomes[vote.id] = outcome


def posted(session: Session) -> Tallies:
    return {vote.id: None if vote.carried else tally(session, vote) for vote in session.votes}


def review(change: Change, before: Tallies) -> None:
    """At the end of a change, let votes follow what it did, and bring the posts of those that it found up to date.

    A vote that has left the session without `end` has lapsed.
    """
    session = change.session
    session.votes = [vote for vote in session.votes if not _has_lost_its_reason(change, vote)]
    for vote in list(session.votes):
        if vote.kind == "rewind" and not vote.secrets and any(entry.revealed for entry in change.entries):
            _ask_again_with_warning(change, vote)
    now = posted(session)
    for vote_id, shown in before.items():
        if vote_id not in now:
            outcome = change.vote_outcomes.get(vote_id, "offer-lapsed" if shown is None else "vote-lapsed")
            change.refresh_vote(vote_id, Notice(key=outcome, vote=vote_id))
        elif shown != now[vote_id]:
            change.refresh_vote(vote_id, Notice(key="vote-open", vote=vote_id))


def _has_lost_its_reason(change: Change, vote: Vote) -> bool:
    if vote.kind == "rewind":
        # The turn has been undone.
        return change.match.position.number < vote.number
    if vote.kind == "cancel" or vote.seat is None:
        return False
    seat, by_its_owner = change.session.seats[vote.seat], vote.carried and not vote.agreed
    if vote.kind == "stand-in" and seat.computer:
        return True
    if by_its_owner:
        return any(entry.seat == vote.seat and entry.by == "hand" for entry in change.entries)
    return not is_absent(seat, change.now)


def _ask_again_with_warning(change: Change, vote: Vote) -> None:
    """Only whoever has just seen the secret knew of it when they agreed."""
    session = change.session
    movers = {
        session.seats[entry.seat or 0].user for entry in change.entries if entry.by == "hand" and entry.revealed
    }
    end(change, vote, "vote-asked-again")
    again = vote.model_copy(
        update={"id": change.next_id(), "secrets": True, "agreed": [user for user in vote.agreed if user in movers]}
    )
    session.votes.append(again)
    ask(change, again)
