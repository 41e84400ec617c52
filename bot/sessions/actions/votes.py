"""Decisions that the people at a table take together. None of them needs the host."""

from bot.sessions import naming, notices, progress, voting
from bot.sessions.actions import lobby, seats
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.controls import Action
from bot.sessions.model.outbox import Button, Notice
from bot.sessions.model.session import Session, Vote
from bot.wording import Closed, Refusal
from games.core.text import Text


def cancels_alone(loaded: LoadedSession, caller: Caller) -> bool:
    """Whether this player's word ends a running game, since nobody else is there to be asked."""
    session = loaded.session
    seat = session.seat_of(caller.user)
    if session.status != "running" or seat is None or session.season:
        return False
    return not voting.electorate(session, seat)


def cancel(change: Change, caller: Caller) -> Text:
    change.require("lobby", "running")
    if change.session.status == "lobby":
        lobby.require_hosted_lobby(change, caller)
    elif not change.manages(caller) and not cancels_alone(change, caller):
        if change.session.season and any(map(change.session.changed_hands, range(len(change.session.seats)))):
            raise Refusal("season-table-stays")
        return propose(change, caller, Vote(kind="cancel"))
    progress.close(change, "cancelled")
    return Text("game-cancelled")


def require_can_propose(loaded: LoadedSession, caller: Caller, seat: int, newcomer: int | None) -> None:
    loaded.require("running")
    session, own = loaded.session, loaded.seat_of(caller) == seat
    if seat >= len(session.seats) or newcomer in session.people:
        raise Refusal("newcomer-seated" if newcomer in session.people else "unknown-control")
    if newcomer is not None:
        _require_no_second_seat(loaded, seat, newcomer)
    if session.seats[seat].computer and newcomer is None:
        raise Closed("computer-holds-it")
    if own and newcomer is None and not voting.electorate(session, seat):
        raise Refusal("last-person")
    if not own and not voting.is_absent(session.seats[seat], loaded.now):
        raise Closed("not-absent")


def _require_no_second_seat(loaded: LoadedSession, seat: int, newcomer: int) -> None:
    session = loaded.session
    held = {former.seat for former in session.former if former.user == newcomer}
    held |= {index for index, each in enumerate(session.seats) if each.resigned == newcomer}
    if held - {seat} and loaded.match.has_secrets:
        raise Refusal("knows-another-seat")


def propose_absent(change: Change, caller: Caller, seat: int, newcomer: int | None, name: str = "") -> Text:
    """Propose that the computer holds the seat or, with a newcomer, that they get it. Its owner needs no vote."""
    require_can_propose(change, caller, seat, newcomer)
    own = change.seat_of(caller) == seat
    vote = Vote(kind="stand-in" if newcomer is None else "replace", seat=seat, newcomer=newcomer)
    vote.newcomer_name = naming.visible(name)
    return _carry_out(change, _open(change, vote)) if own else propose(change, caller, vote)


def _open(change: Change, vote: Vote) -> Vote:
    session = change.session
    vote.id, vote.opened = change.next_id(), change.now
    session.votes = [other for other in session.votes if (other.kind, other.seat) != (vote.kind, vote.seat)]
    session.votes.append(vote)
    return vote


def propose(change: Change, caller: Caller, vote: Vote) -> Text:
    """Open a vote. Proposing what is already being voted on is agreeing to it."""
    session, vote.proposer = change.session, change.seat_of(caller)
    if same := next((other for other in session.votes if other.motion == vote.motion and not other.carried), None):
        return answer(change, caller, same.id, agree=True)
    _open(change, vote)
    result = answer(change, caller, vote.id, agree=True)
    if not vote.carried:
        _tell_the_absent(change, vote, "vote-about-you")
        voting.ask(change, vote)
    return result


def _tell_the_absent(change: Change, vote: Vote, key: str) -> None:
    """Tell those whom the vote concerns, but who have no say in it while they stay away."""
    session = change.session
    for index, seat in enumerate(session.seats):
        concerned = vote.kind in ("cancel", "rewind") or index == vote.seat
        if concerned and seat.user is not None and seat.user not in voting.voters(session, vote):
            back = Button.of("reclaim", Action.RECLAIM) if seat.stand_in else Button.of("turn", Action.TURN)
            facts = {"rival": vote.proposer, "kind": vote.kind}
            notices.send_to(change, index, Notice(key=key, facts=facts, buttons=[back], vote=vote.id))


def find(session: Session, vote_id: int) -> Vote:
    vote = next((vote for vote in session.votes if vote.id == vote_id), None)
    if vote is None:
        raise Closed("vote-closed")
    return vote


def answer(change: Change, caller: Caller, vote_id: int, agree: bool) -> Text:
    session, seat = change.session, change.session.seats[change.seat_of(caller)]
    vote = find(session, vote_id)
    voters, needed = voting.voters(session, vote), voting.needed(session, vote)
    if vote.carried:
        raise Closed("vote-closed")
    if caller.user not in voters:
        raise Refusal("seat-held" if seat.stand_in else "no-vote-for-you")
    others = voters - {caller.user}
    vote.agreed = [user for user in vote.agreed if user in others]
    vote.refused = [user for user in vote.refused if user in others]
    (vote.agreed if agree else vote.refused).append(caller.user)
    if len(vote.agreed) >= needed:
        return _carry_out(change, vote)
    if len(voters) - len(vote.refused) < needed:
        voting.end(change, vote, "vote-failed")
        return Text("vote-failed")
    return Text("vote-counted", agreed=len(vote.agreed), needed=needed)


def close_expired(change: Change) -> None:
    """End the votes whose time is up. On a seat, those who answered decide, so that absentees cannot block it."""
    session = change.session
    for vote in [vote for vote in session.votes if change.clocks.vote_end(vote) <= change.now]:
        if vote not in session.votes:
            continue
        if vote.kind in ("stand-in", "replace") and not vote.carried and len(vote.agreed) > len(vote.refused):
            _carry_out(change, vote)
        else:
            session.votes.remove(vote)


def _carry_out(change: Change, vote: Vote) -> Text:
    """Do what was voted for. A rewind only ends here; `rewind` finishes it in the same transaction."""
    vote.carried, outcome = True, f"carried-{vote.kind}"
    voting.end(change, vote, outcome)
    if vote.kind == "cancel":
        progress.close(change, "cancelled")
    elif vote.kind == "stand-in" and vote.seat is not None:
        seats.hold(change, vote.seat)
    elif vote.kind == "replace":
        offer = _open(change, vote.model_copy(update={"told": False}))
        if offer.agreed:
            _tell_the_absent(change, offer, "your-seat-offered")
        answers = (Action.TAKE_SEAT, Action.DECLINE_SEAT, Action.WITHDRAW_OFFER)
        buttons = [Button.of(action.value, action, offer.id) for action in answers]
        change.send(Notice(key="vote-open", buttons=buttons, invite=offer.newcomer, vote=offer.id), None)
    return Text(outcome)


def _offer(change: Change, vote_id: int) -> Vote:
    change.require("running")
    offer = next((vote for vote in change.session.votes if vote.id == vote_id and vote.carried), None)
    if offer is None:
        raise Closed("offer-lapsed")
    return offer


def end_offer(change: Change, caller: Caller, vote_id: int) -> Text:
    """The newcomer declines it. Whoever made it, or has the seat, withdraws it."""
    offer, seat = _offer(change, vote_id), change.session.seat_of(caller.user)
    if caller.user != offer.newcomer and (seat is None or seat not in (offer.seat, offer.proposer)):
        raise Refusal("not-your-offer-to-end")
    outcome = "offer-declined" if caller.user == offer.newcomer else "offer-withdrawn"
    voting.end(change, offer, outcome)
    return Text(outcome)


def take_seat(change: Change, caller: Caller, vote_id: int) -> None:
    session, vote = change.session, _offer(change, vote_id)
    if vote.newcomer != caller.user or vote.seat is None:
        raise Refusal("not-your-offer")
    if caller.user in session.people:
        raise Refusal("already-seated")
    _require_no_second_seat(change, vote.seat, caller.user)
    notices.announce(change, "replaced", name=session.names[vote.seat], seat=vote.seat)
    voting.end(change, vote, "offer-taken")
    session.votes = [other for other in session.votes if other.newcomer != caller.user]
    if session.seats[vote.seat].user is not None:
        change.owe_panel(vote.seat)
    seats.hand_over(change, vote.seat, caller.new_seat(session))
