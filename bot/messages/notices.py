"""Short one-off messages to a channel or a player."""

from bot.messages.custom_ids import Control
from bot.messages.embeds import whereabouts
from bot.messages.message import Message, Style, button, moment, plain
from bot.models.outbox import Note
from bot.sessions.loaded import Sitting
from bot.wording import speaker


def note_message(sitting: Sitting, note: Note, seat: int | None) -> Message:
    """For the channel, or for a seat's DMs."""
    session = sitting.session
    say = speaker(session.language if seat is None else session.seats[seat].language, session.names)
    pings = [user for index in note.mention if (user := session.seats[index].user)]
    pings += [note.invite] if note.invite else []
    text = plain(say(note.key, **note.facts)) + (f" {moment(note.until, 'f')}" if note.until else "")
    if seat is not None:
        text = f"{plain(whereabouts(session, sitting.game.title))} · {text}"
    buttons = [
        button(
            say(f"button-{label}"),
            Control(action, session.id, argument, replaces=False),
            Style.secondary if index else Style.primary,
        )
        for index, (label, action, argument) in enumerate(note.buttons)
    ]
    return Message(" ".join([*(f"<@{user}>" for user in pings), text]), rows=[buttons], pings=pings)
