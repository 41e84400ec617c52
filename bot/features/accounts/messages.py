"""`/privacy`."""

from bot.messages.custom_ids import Control
from bot.messages.message import Message, Style, boxed, button, plain
from bot.sessions.model.controls import BaseAction
from bot.wording import speaker


class AccountAction(BaseAction):
    MY_DATA = "my-data"
    ASK_TO_FORGET = "forget"
    FORGET = "forget-now"


def privacy_message(language: str, contact: str) -> Message:
    say = speaker(language)
    embed = boxed(say("privacy-title"), say("privacy"))
    # The host's own setting, so a link in it may stay a link.
    embed.add_field(name=say("report-problems"), value=contact or plain(say("no-contact")))
    buttons = [
        button(say("button-download"), Control(AccountAction.MY_DATA)),
        button(say("button-delete"), Control(AccountAction.ASK_TO_FORGET), Style.danger),
    ]
    return Message(embeds=[embed], rows=[buttons])
