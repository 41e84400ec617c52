"""Short one-off messages to a channel or a player."""

from bot.messages.custom_ids import Control
from bot.messages.embeds import whereabouts
from bot.messages.message import Message, Style, button, moment, plain
from bot.sessions import voting
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.outbox import Notice
from bot.wording import speaker
from games.core.text import Text


def notice_message(loaded: LoadedSession, notice: Notice, seat: int | None) -> Message:
    """For the channel, or for a seat's DMs."""
    session = loaded.session
    say = speaker(session.language if seat is None else session.seats[seat].language, session.names)
    pings = [user for index in notice.mention if (user := session.seats[index].user)]
    if notice.invite:
        pings.append(notice.invite)
    if notice.guests:
        pings += session.awaited_guests
    vote = next((vote for vote in session.votes if vote.id == notice.vote), None)
    words = (
        voting.question(session, vote, say.language)
        if vote and notice.shows_vote
        else Text(notice.key, **notice.facts)
    )
    text = plain(say(words)) + (f" {moment(notice.until, 'f')}" if notice.until else "")
    if seat is not None:
        text = f"{plain(whereabouts(session))} · {text}"
    buttons = [
        button(
            say(f"button-{label}"),
            Control(action, session.id, action.decode(argument), replaces=False),
            Style.secondary if index else Style.primary,
        )
        for index, (label, action, argument) in enumerate(notice.buttons)
    ]
    return Message(" ".join([*(f"<@{user}>" for user in pings), text]), rows=[buttons], pings=pings)
