"""Questions that stand between a press and something that cannot be taken back."""

from bot.messages.custom_ids import Control
from bot.messages.message import Message, Style, button, plain


def confirmation(question: str, label: str, control: Control) -> Message:
    return Message(plain(question), rows=[[button(label, control, Style.danger)]], aside=True)
