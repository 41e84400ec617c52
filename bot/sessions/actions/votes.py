"""Decisions that the people at a table take together. None of them needs the host."""

from bot.models.controls import Action
from bot.models.outbox import Button, Notice
from bot.models.session import Session, Vote
from bot.sessions import notices, progress
from bot.sessions.actions import lobby, seats
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.wording import Refusal
from games.core.text import Text


def electorate(session: Session, subject: int | None) -> list[int]:
    """The seats of the people who are at the table, without the one whom the vote is about."""
    return [
        i for i, seat in enumerate(session.seats) if not seat.computer and not seat.left_server and i != subject
    ]


def _voters(session: Session, vote: Vote) -> set[int | None]:
    subject = None if vote.kind == "rewind" else vote.seat
    return {session.seats[index].user for index in electorate(session, subject)}


def needed(session: Session, vote: Vote) -> int:
    voters = len(_voters(session, vote))
    return voters if vote.kind == "rewind" else voters // 2 + 1


def cancel(change: Change, caller: Caller) -> Text:
    change.require("lobby", "running")
    if change.session.status == "lobby":
        lobby.require_host(change, caller)
    elif not change.manages(caller):
        return propose(change, caller, Vote(kind="cancel"))
    progress.close(change, "cancelled")
    return Text("game-cancelled")


def propose_absent(change: Change, caller: Caller, seat: int, newcomer: int | None) -> Text:
    """Propose that the computer holds the seat or, with a newcomer, that they get it. Its owner needs no vote."""
    change.require("running")
    session, own = change.session, change.seat_of(caller) == seat
    if seat >= len(session.seats) or newcomer in session.people:
        raise Refusal("newcomer-seated" if newcomer in session.people else "unknown-control")
    if session.seats[seat].computer and newcomer is None:
        raise Refusal("computer-holds-it")
    if own and newcomer is None and not electorate(session, seat):
        raise Refusal("last-person")
    if not own and not seats.is_absent(session.seats[seat]):
        raise Refusal("not-absent")
    vote = Vote(kind="stand-in" if newcomer is None else "replace", seat=seat, newcomer=newcomer)
    return _carry_out(change, _open(change, vote)) if own else propose(change, caller, vote)


def _open(change: Change, vote: Vote) -> Vote:
    session = change.session
    vote.id, vote.opened = change.next_id(), change.now
    session.votes = [other for other in session.votes if (other.kind, other.seat) != (vote.kind, vote.seat)] + [
        vote
    ]
    return vote


def propose(change: Change, caller: Caller, vote: Vote) -> Text:
    """Open a vote. Proposing what is already being voted on is agreeing to it."""
    seat, session = change.seat_of(caller), change.session
    if same := next((other for other in session.votes if other.motion == vote.motion and not other.carried), None):
        return answer(change, caller, same.id, agree=True)
    result = answer(change, caller, _open(change, vote).id, agree=True)
    if vote in session.votes and not vote.carried:
        others = [
            index
            for index, other in enumerate(session.seats)
            if other.user in _voters(session, vote) - {caller.user}
        ]
        vote.told = False
        buttons = [Button.of("agree", Action.AGREE, vote.id), Button.of("refuse", Action.REFUSE, vote.id)]
        notices.announce(
            change,
            f"vote-{vote.kind}",
            others,
            buttons,
            until=None,
            wait=None,
            vote=vote.id,
            rival=seat,
            **facts(session, vote),
        )
    return result


def facts(session: Session, vote: Vote) -> dict[str, int]:
    return {"seat": vote.seat or 0, "needed": needed(session, vote), "number": vote.number, "secrets": vote.secrets}


def awaits(session: Session, vote: Vote, user: int | None) -> bool:
    return not vote.carried and user in _voters(session, vote) and user not in (*vote.agreed, *vote.refused)


def find(session: Session, vote_id: int) -> Vote:
    vote = next((vote for vote in session.votes if vote.id == vote_id), None)
    if vote is None:
        raise Refusal("vote-closed")
    return vote


def answer(change: Change, caller: Caller, vote_id: int, agree: bool) -> Text:
    if change.session.seats[change.seat_of(caller)].stand_in:
        raise Refusal("seat-held")
    session, vote = change.session, find(change.session, vote_id)
    voters = _voters(session, vote)
    if vote.carried or caller.user not in voters:
        raise Refusal("vote-closed" if vote.carried else "no-vote-for-you")
    others = voters - {caller.user}
    vote.agreed = [user for user in vote.agreed if user in others]
    vote.refused = [user for user in vote.refused if user in others]
    (vote.agreed if agree else vote.refused).append(caller.user)
    if len(vote.agreed) >= needed(session, vote):
        return _carry_out(change, vote)
    if len(voters) - len(vote.refused) < needed(session, vote):
        session.votes.remove(vote)
        notices.announce(change, "vote-failed")
    return Text("vote-counted", agreed=len(vote.agreed), needed=needed(session, vote))


def close_expired(change: Change) -> None:
    """End the votes whose time is up. On a seat, those who answered decide, so that absentees cannot block it."""
    session = change.session
    for vote in [vote for vote in session.votes if change.clocks.vote_end(vote) <= change.now]:
        if vote.kind in ("stand-in", "replace") and not vote.carried and len(vote.agreed) > len(vote.refused):
            _carry_out(change, vote)
        elif vote in session.votes:
            session.votes.remove(vote)
            notices.announce(change, "offer-lapsed" if vote.carried else "vote-lapsed")


def _carry_out(change: Change, vote: Vote) -> Text:
    """Do what was voted for. A rewind is only marked as carried; `rewind` finishes it in the same transaction."""
    vote.carried = True
    if vote.kind == "cancel":
        progress.close(change, "cancelled")
        return Text("game-cancelled")
    if vote.kind == "stand-in" and vote.seat is not None:
        change.session.votes.remove(vote)
        seats.hold(change, vote.seat)
    elif vote.kind == "replace":
        vote.told = False
        accept = [Button.of("take-seat", Action.TAKE_SEAT, vote.id)]
        offer = Notice(
            key="seat-offered", facts={"seat": vote.seat}, buttons=accept, invite=vote.newcomer, vote=vote.id
        )
        change.send(offer, None)
    return Text(f"carried-{vote.kind}")


def take_seat(change: Change, caller: Caller, vote_id: int) -> None:
    change.require("running")
    vote = next((vote for vote in change.session.votes if vote.id == vote_id), None)
    if vote is None:
        raise Refusal("offer-lapsed")
    if not vote.carried or vote.newcomer != caller.user or vote.seat is None:
        raise Refusal("not-your-offer")
    if caller.user in change.session.people:
        raise Refusal("already-seated")
    notices.announce(change, "replaced", name=change.session.seats[vote.seat].name, seat=vote.seat)
    change.session.votes = [other for other in change.session.votes if other.newcomer != caller.user]
    seats.hand_over(change, vote.seat, caller.new_seat())
