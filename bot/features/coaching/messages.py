"""A hint."""

import discord

from bot.messages.message import COLOUR, DESCRIPTION_TEXT, Message, block
from bot.messages.panel.pages import to_panel
from bot.messages.panel.panel import Panel
from bot.messages.pictures import Picture
from bot.sessions.model.controls import BaseAction
from games.core.contract import Advice
from games.engine import screens
from games.engine.parser import Reader


class CoachingAction(BaseAction):
    HINT = "hint"
    PRACTISE = "practise", str


def hint_message(panel: Panel, advice: Advice, board: Picture | None) -> Message:
    assert panel.root is not None
    reader = Reader(panel.root, advice.move, panel.match.speaker)
    _, play = reader.whole_move()
    offer = panel.controls(panel.root).buttons([screens.Entry(reader.words, play.label, plays=True)])
    embed = discord.Embed(title=panel.say("hint-title"), colour=COLOUR)
    embed.description = block(
        [*([panel.tell(advice.reason)] if advice.reason else []), *offer.lines], DESCRIPTION_TEXT
    )
    return Message(
        embeds=[embed],
        rows=[*offer.rows, to_panel(panel.session.id, panel.language)],
        panel_of=panel.session.id,
        asks=True,
        board=board,
    )
