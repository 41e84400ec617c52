"""Decisions that the people at a table take together."""

from bot.records import Vote
from bot.sessions import lobby
from bot.sessions.sitting import Caller, Change
from bot.wording import Refusal
from games.core.text import Text


def cancel(change: Change, caller: Caller) -> Text:
    change.require("lobby", "running")
    if change.session.status == "lobby":
        lobby.require_host(change, caller)
    elif not change.manages(caller):
        return propose(change, caller, Vote(id=change.next_id(), kind="cancel"))
    change.close("cancelled")
    return Text("game-cancelled")


def propose(change: Change, caller: Caller, vote: Vote) -> Text:
    """Proposing what is already being voted on is agreeing to it."""
    seat, session = change.seat_of(caller), change.session
    same = next((other for other in session.votes if other.kind == vote.kind), None)
    if same:
        return answer(change, caller, same.id, agree=True)
    session.votes.append(vote)
    result = answer(change, caller, vote.id, agree=True)
    if vote in session.votes:
        others = [
            index for index, other in enumerate(session.seats) if other.user in session.people and index != seat
        ]
        buttons = [("agree", "agree", str(vote.id)), ("refuse", "refuse", str(vote.id))]
        change.announce(f"vote-{vote.kind}", others, buttons, seat=seat, needed=_needed(change))
    return result


def answer(change: Change, caller: Caller, vote_id: int, agree: bool) -> Text:
    change.seat_of(caller)
    session = change.session
    vote = next((vote for vote in session.votes if vote.id == vote_id), None)
    if vote is None:
        raise Refusal("vote-closed")
    vote.agreed = [user for user in vote.agreed if user != caller.user] + [caller.user] * agree
    vote.refused = [user for user in vote.refused if user != caller.user] + [caller.user] * (not agree)
    if len(vote.agreed) >= _needed(change):
        change.close("cancelled")
        return Text("game-cancelled")
    if len(session.people) - len(vote.refused) < _needed(change):
        session.votes.remove(vote)
        change.announce("vote-failed")
    return Text("vote-counted", agreed=len(vote.agreed), needed=_needed(change))


def _needed(change: Change) -> int:
    return len(change.session.people) // 2 + 1
