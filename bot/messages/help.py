"""`/help`."""

import discord

from bot.messages.custom_ids import Control
from bot.messages.message import COLOUR, Message, Style, button, in_rows, plain
from bot.sessions.model.controls import Action
from bot.wording import speaker
from games.registry import GAMES


def help_message(language: str) -> Message:
    say = speaker(language)
    embed = discord.Embed(title="Spielleiter", description=say("help"), colour=COLOUR)
    for game in GAMES.values():
        name = say("game-for", game=game.title, fewest=game.player_counts[0], most=game.player_counts[-1])
        embed.add_field(name=name, value=plain(game.speaker(language)("about")), inline=False)
    embed.set_footer(text=f"{say('unofficial')} {say('house-pack')}")
    practice = [
        button(
            say("button-practise", game=game.title),
            Control(Action.PRACTISE, 0, game.id, replaces=False),
            Style.primary,
        )
        for game in GAMES.values()
    ]
    return Message(embeds=[embed], rows=in_rows(practice, 3))
