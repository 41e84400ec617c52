"""What `/privacy` shows, and its two buttons."""

import json

import discord

from bot.community import accounts
from bot.messages.custom_ids import Control
from bot.messages.message import COLOUR, Message, Style, button, plain
from bot.messages.panel.confirmations import confirmation
from cogs.base.dispatch import action
from cogs.base.request import Answer, Expect, Request


def privacy_message(request: Request) -> Message:
    say, contact = request.say, request.interaction.client.settings.contact
    embed = discord.Embed(title=say("privacy-title"), description=say("privacy"), colour=COLOUR)
    # The host's own setting, so a link in it may stay a link.
    embed.add_field(name=say("report-problems"), value=contact or plain(say("no-contact")))
    buttons = [
        button(say("button-download"), Control("my-data")),
        button(say("button-delete"), Control("forget"), Style.danger),
    ]
    return Message(embeds=[embed], rows=[buttons])


@action("my-data")
async def download(request: Request, session_id: int, argument: str) -> Answer:
    stored = json.dumps(
        await accounts.stored_about(request.sessions, request.caller.user), indent=1, ensure_ascii=False
    )
    return Message(request.say("your-data"), download=("spielleiter-data.json", stored.encode()), aside=True)


@action("forget")
async def ask_to_forget(request: Request, session_id: int, argument: str) -> Answer:
    return confirmation(request.say("ask-delete"), request.say("button-delete-now"), Control("forget-now"))


@action("forget-now")
async def forget(request: Request, session_id: int, argument: str) -> Answer:
    await request.acknowledge(Expect.VIEW)
    await accounts.forget(request.sessions, request.caller.user)
    return Message(request.say("deleted"))
