"""Sends notices: reminders, votes and other one-off messages."""

import discord

from bot.delivery import errors
from bot.delivery.sender import Outcome, Sender, post_once
from bot.messages.message import Message
from bot.messages.notices import notice_message
from bot.sessions import voting
from bot.sessions.change import VOTE
from bot.sessions.model.controls import Action
from bot.sessions.model.outbox import Notice
from bot.sessions.model.session import Seat, Session
from bot.sessions.service import Sessions
from bot.sessions.store import outbox
from bot.wording import speaker
from games.core.text import LANGUAGES


async def deliver_notice(sender: Sender, notice: Notice, seat: Seat | None) -> Outcome:
    """Send it to this seat's DMs, or without one to the channel."""
    session = sender.loaded.session
    if _is_outdated(session, notice):
        return Outcome()
    if notice.reader is not None and (held := sender.held_until(session.seats[notice.reader])):
        return Outcome(again=held)
    awake = [index for index in notice.mention if not sender.held_until(session.seats[index])]
    message = notice_message(sender.loaded, notice.model_copy(update={"mention": awake}), sender.row.seat)
    sent = await sender.post(await sender.dm_channel(seat) if seat else session.place.channel, message)
    told = [notice.vote] if notice.vote is not None and notice.shows_vote else []
    if notice.reader is not None and (wait := session.seats[notice.reader].wait) and wait.id == notice.wait:
        told.append(wait.id)
    if not notice.shows_vote:
        return Outcome(told=told)
    sent.seat = sender.row.seat
    kept = outbox.keeping_post(session.id, f"{VOTE}{notice.vote}:{sender.row.target}", sent)
    return Outcome(told=told, statements=[kept])


async def correct_vote(sender: Sender, notice: Notice) -> Outcome:
    """Edit a vote's posts to its tally, or to its outcome without buttons. One that is gone is left alone."""
    session, prefix = sender.loaded.session, f"{sender.row.target}:"
    is_open = any(vote.id == notice.vote for vote in session.votes)
    if is_open:
        notice.buttons = voting.buttons(notice.vote or 0)
    for post in await sender.sessions.outbox.posts_under(session.id, prefix):
        try:
            await sender.edit(post, notice_message(sender.loaded, notice, post.seat))
        except discord.HTTPException as error:
            if errors.is_passing(error):
                raise
    return Outcome(statements=[] if is_open else [outbox.forgetting_posts(session.id, prefix)])


def _is_outdated(session: Session, notice: Notice) -> bool:
    current = {None, *(seat.wait.id for seat in session.seats if seat.wait), *(vote.id for vote in session.votes)}
    return (
        not current >= {notice.wait, notice.vote}
        or (not session.open and any(button.action is not Action.REMATCH for button in notice.buttons))
        or max([notice.reader or 0, *notice.mention]) >= len(session.seats)
    )


async def tell_of_damage(client: discord.Client, sessions: Sessions) -> None:
    """Say once, wherever its table and panels were, that a game has been set aside."""
    for session_id, home, language, not_installed in await sessions.store.untold_games():
        why = "game-not-installed" if not_installed else "game-damaged"
        languages = [language] if language in LANGUAGES else LANGUAGES
        text = "\n".join(speaker(str(each))(why) for each in languages)
        channels = dict.fromkeys([home, *await sessions.store.channels_posted_in(session_id)])
        for channel in (each for each in channels if each > 0):
            try:
                await post_once(client, channel, Message(text), session_id, channel)
            except errors.UNREACHABLE as error:
                if errors.is_passing(error):
                    return
        await sessions.store.mark_game_told(session_id)
