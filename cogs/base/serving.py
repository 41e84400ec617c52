"""Answers one interaction. Whatever happens, it gets one answer."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

import discord

from bot.delivery import errors
from bot.delivery.panel import TOKEN_SECONDS, adopt_panel
from bot.delivery.sender import upload
from bot.messages.message import Message, guide_row, plain, said
from bot.runtime import faults
from bot.runtime.faults import CannotWrite
from bot.runtime.throttle import PRESSES_PER_SECOND
from bot.sessions.model.outbox import Post
from bot.sessions.model.session import Preferences
from bot.wording import Closed, Refusal, speaker
from cogs.base.request import Answer, Choices, Expect, Expired, Interaction, Request
from games import IllegalMove
from games.registry import UnknownGame

DEFER_AFTER = 1.5


async def serve(
    interaction: Interaction, handle: Callable[[Request], Awaitable[Answer]], replaces: bool = False
) -> None:
    request = Request(interaction, replaces)
    try:
        await _answer_in_time(request, handle)
        if request.closed:
            await _take_buttons_off(request)
        if request.updates:
            await _show_updates(request, request.updates)
        await _add_afterwords(request)
    except Expired:
        pass
    except errors.UNREACHABLE as error:
        # What was committed stands, and the outbox still tells the table.
        faults.log.warning("An answer did not reach Discord: %s: %s", type(error).__name__, error)
    finally:
        # An ephemeral panel's interaction is kept for its token, and the message would be most of its memory.
        interaction.message = None
        if request.attends:
            request.bot.thinker.leave(request.attends, request.caller.user)


async def _answer_in_time(request: Request, handle: Callable[[Request], Awaitable[Answer]]) -> None:
    bot = request.bot
    with bot.open_requests.answering():
        alarm = asyncio.get_running_loop().call_later(DEFER_AFTER, request.begin_acknowledging, Expect.VIEW)
        try:
            async with bot.throttle.press(request.caller.user, request.sessions.clock()) as allowed:
                answer = (
                    await _work(request, handle) if allowed else request.said("too-fast", limit=PRESSES_PER_SECOND)
                )
                alarm.cancel()
                await _answer(request, answer)
        finally:
            alarm.cancel()
            bot.dispatcher.flush()


async def _add_afterwords(request: Request) -> None:
    for listener in request.sessions.listeners:
        with faults.logged("adding a word to an answer"):
            if found := await listener.afterword(request.caller):
                session_id, words = found
                message = Message(plain("\n".join(words.lines)), rows=[guide_row(words.buttons, session_id)])
                with contextlib.suppress(*errors.UNREACHABLE):
                    await request.interaction.followup.send(ephemeral=True, **await message.payload("files"))


async def _show_updates(request: Request, updates: AsyncIterator[Message]) -> None:
    with contextlib.suppress(Refusal, TimeoutError):
        try:
            async with asyncio.timeout(TOKEN_SECONDS):
                async for update in updates:
                    with request.bot.open_requests.answering():
                        await _keep_track(request, update, await _edit(request, update), in_place=True)
        except Exception:
            if request.attends:
                await request.bot.thinker.fetch(request.attends, request.caller.user)
            raise


def suggesting(
    offer: Callable[[Request, str], Awaitable[Choices]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, Choices]]:
    """Make an autocomplete of a function of a request. It cannot show an error, so it logs one and offers nothing."""

    async def suggest(interaction: Interaction, typed: str) -> Choices:
        open_requests, request = interaction.client.open_requests, Request(interaction)
        if open_requests.closing:
            return []
        with open_requests.answering():
            try:
                await request.load_caller()
                return await offer(request, typed)
            except Exception as error:
                _in_words(error, request.caller.language)
                return []

    return suggest


async def _work(request: Request, handle: Callable[[Request], Awaitable[Answer]]) -> Answer:
    bot, guild = request.bot, request.interaction.guild_id
    settings_lost = False
    try:
        if bot.open_requests.closing:
            raise Refusal("restarting")
        if guild and bot.settings.servers and guild not in bot.settings.servers:
            raise Refusal("server-not-allowed")
        await request.load_caller()
        if request.caller.preferences == Preferences():
            settings_lost = await bot.sessions.people.take_lost_settings(request.caller.user)
        answer = await _welcomed(request, await handle(request))
    except Expired:
        raise
    except Exception as error:
        answer = said(_in_words(error, request.caller.language))
        if isinstance(error, Closed) and request.on_notice:
            answer.aside, request.closed = not request.replaces, True
    if settings_lost:
        answer = answer if isinstance(answer, Message) else said("")
        answer.content = f"{plain(request.say('settings-lost'))}\n{answer.content}"
    return answer


async def _welcomed(request: Request, answer: Answer) -> Answer:
    for listener in request.sessions.listeners:
        if request.joined and (welcome := await listener.joined(request.caller, request.joined)):
            answer = answer if isinstance(answer, Message) else said("")
            answer.content = "\n".join([answer.content, *map(plain, welcome.lines)]).strip()
            answer.rows.append(guide_row(welcome.buttons))
    return answer


async def _take_buttons_off(request: Request) -> None:
    """A private question has been replaced by the answer already."""
    if (pressed := request.interaction.message) and not (request.replaces or pressed.flags.ephemeral):
        with contextlib.suppress(*errors.UNREACHABLE):
            await pressed.edit(view=None, attachments=[])


async def _answer(request: Request, answer: Answer) -> None:
    interaction = request.interaction
    if isinstance(answer, discord.ui.Modal) and request.acknowledgement is None:
        await interaction.response.send_modal(answer)
    elif isinstance(answer, discord.ui.Modal):
        await _show(request, request.said("press-again"))
    elif answer is None:
        await request.acknowledge(Expect.NOTHING)
        if request.has_placeholder:
            await interaction.delete_original_response()
    else:
        try:
            await _show(request, answer)
        except discord.HTTPException as error:
            if error.code not in errors.UPLOAD_REFUSED or not answer.download:
                raise
            await _show(request, request.said("upload-refused"))


async def _show(request: Request, answer: Message) -> None:
    in_place = request.replaces and not answer.aside and not request.has_placeholder
    await _keep_track(request, answer, await _send(request, answer, in_place), in_place)


async def _keep_track(request: Request, answer: Message, sent: discord.Message | None, in_place: bool) -> None:
    """If the answer is a panel, make it the caller's only live one."""
    interaction, bot = request.interaction, request.bot
    if answer.panel_of and not request.in_dm:
        await bot.panels.supersede(answer.panel_of, interaction, in_place)
    elif answer.panel_of and sent and not sent.flags.ephemeral:
        shown = Post(channel=request.caller.channel, message=sent.id, asks=answer.asks)
        await adopt_panel(bot, bot.sessions, answer.panel_of, request.caller.user, shown)


async def _send(request: Request, answer: Message, in_place: bool) -> discord.Message | None:
    """Send the answer in the way that its acknowledgement has left open. Returns the message, if Discord does."""
    interaction, ephemeral = request.interaction, answer.aside or not request.in_dm
    # Drawing and uploading can take longer than Discord waits.
    if request.acknowledgement or answer.uploads(request.attached if in_place else ()):
        await request.acknowledge(Expect.ASIDE if answer.aside else Expect.VIEW)
        if in_place or request.has_placeholder:
            return await _edit(request, answer)
        await upload(partial(interaction.followup.send, ephemeral=ephemeral), answer, "files", awaited=True)
    elif in_place:
        await interaction.response.edit_message(**await answer.payload("attachments", attached=request.attached))
        return interaction.message
    else:
        await interaction.response.send_message(ephemeral=ephemeral, **await answer.payload("files"))
    return None


async def _edit(request: Request, answer: Message) -> discord.Message:
    edit = request.interaction.edit_original_response
    request.edited = await upload(edit, answer, "attachments", awaited=True, attached=request.attached)
    return request.edited


def _in_words(error: Exception, language: str) -> str:
    """Put the error in plain words, and log it if the host should know."""
    say = speaker(language)
    if isinstance(error, Refusal):
        return say(error.text)
    if isinstance(error, IllegalMove):
        return error.text(language)
    if isinstance(error, UnknownGame):
        return say("game-not-installed")
    if isinstance(error, CannotWrite):
        faults.log.error("The database cannot be written: %s", error)
        return say("cannot-save")
    if errors.code_of(error) in errors.TOO_MANY_THREADS:
        return say("too-many-threads")
    if errors.code_of(error) == errors.DMS_TOO_FAST:
        return say("dms-too-fast")
    if errors.is_passing(error):
        faults.log.warning("Discord did not answer a request: %s: %s", type(error).__name__, error)
        return say("discord-trouble")
    return say("fault", reference=faults.report(error, "answering an interaction"))
