"""Sends notices: reminders, votes and other one-off messages."""

import discord

from bot.delivery import errors
from bot.delivery.sender import Outcome, Sender, nonce_of
from bot.messages.notices import note_message
from bot.models.outbox import Note
from bot.models.session import Seat, Session
from bot.storage import damage
from bot.storage.database import Database
from bot.wording import speaker
from games.core.text import LANGUAGES


async def deliver_notice(sender: Sender, note: Note, seat: Seat | None) -> Outcome:
    """Send it to this seat's DMs, or without one to the channel."""
    session = sender.sitting.session
    if _is_outdated(session, note):
        return Outcome()
    if note.reader is not None and (held := sender.held_until(session.seats[note.reader])):
        return Outcome(again=held)
    awake = [index for index in note.mention if not sender.held_until(session.seats[index])]
    message = note_message(sender.sitting, note.model_copy(update={"mention": awake}), sender.row.seat)
    await sender.post(await sender.dm_channel(seat) if seat else session.place.channel, message)
    told = [] if note.vote is None else [note.vote]
    if note.reader is not None and (wait := session.seats[note.reader].wait) and wait.id == note.wait:
        told.append(wait.id)
    return Outcome(told=told)


def _is_outdated(session: Session, note: Note) -> bool:
    current = {None, *(seat.wait.id for seat in session.seats if seat.wait), *(vote.id for vote in session.votes)}
    return (
        not current >= {note.wait, note.vote}
        or bool(note.buttons and not session.open)
        or max([note.reader or 0, *note.mention]) >= len(session.seats)
    )


async def tell_of_damage(client: discord.Client, db: Database) -> None:
    """Say once, wherever its table and panels were, that a game has been set aside."""
    for audience in await damage.untold_games(db):
        languages = [audience.language] if audience.language in LANGUAGES else LANGUAGES
        text = "\n".join(speaker(str(language))("game-damaged") for language in languages)
        for channel in audience.channels:
            try:
                await client.get_partial_messageable(channel).send(
                    text, nonce=nonce_of(audience.session_id, channel)
                )
            except errors.UNREACHABLE as error:
                if errors.is_passing(error):
                    return
        await damage.mark_game_told(db, audience.session_id)
