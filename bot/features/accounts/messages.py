"""`/privacy`."""

import discord

from bot.messages.custom_ids import Control
from bot.messages.message import COLOUR, Message, Style, button, plain
from bot.sessions.model.controls import Action
from bot.wording import speaker


def privacy_message(language: str, contact: str) -> Message:
    say = speaker(language)
    embed = discord.Embed(title=say("privacy-title"), description=say("privacy"), colour=COLOUR)
    # The host's own setting, so a link in it may stay a link.
    embed.add_field(name=say("report-problems"), value=contact or plain(say("no-contact")))
    buttons = [
        button(say("button-download"), Control(Action.MY_DATA)),
        button(say("button-delete"), Control(Action.ASK_TO_FORGET), Style.danger),
    ]
    return Message(embeds=[embed], rows=[buttons])
