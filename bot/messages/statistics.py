"""`/stats`."""

from collections.abc import Sequence

import discord

from bot.community.ratings import LeaderboardRow, record_of
from bot.messages.embeds import add_section
from bot.messages.message import COLOUR, Message, plain
from bot.models.history import Result
from bot.wording import speaker
from games.core.text import Text
from games.registry import GAMES

PLACES_SHOWN = 10


def answering(seconds: float | None) -> Text | str:
    if seconds is None:
        return ""
    unit, length = next(
        (u, n) for u, n in (("hours", 3600), ("minutes", 60), ("seconds", 1)) if seconds >= 2 * n or n == 1
    )
    return Text("answers-in", time=Text(f"duration-{unit}", count=round(seconds / length)))


def stats_message(
    name: str, results: Sequence[Result], board: Sequence[LeaderboardRow] | None, language: str
) -> Message:
    say, lines = speaker(language), []
    embed = discord.Embed(title=plain(name), colour=COLOUR)
    for game in GAMES.values():
        record = record_of([result for result in results if result.game_id == game.id])
        if record.games:
            lines.append(
                say(
                    "stats-line",
                    game=game.title,
                    games=record.games,
                    wins=record.wins,
                    time=answering(record.typical_seconds),
                )
            )
    add_section(embed, say("stats-heading"), lines or [say("no-results")])
    if board is not None:
        places = [
            say("leaderboard-line", place=place, name=each.name, rating=f"{each.rating:.1f}", games=each.games)
            for place, each in enumerate(board[:PLACES_SHOWN], 1)
        ]
        add_section(embed, say("leaderboard"), places or [say("no-results")])
        embed.set_footer(text=say("rating-note"))
    return Message(embeds=[embed])
