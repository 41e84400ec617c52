"""A season's posts, its standings and their CSV."""

import csv
import io
from math import ceil

import discord
from babel.numbers import format_decimal

from bot.messages.custom_ids import Control
from bot.messages.message import COLOUR, Message, Row, Style, button, plain
from bot.models.controls import Action
from bot.models.season import Announcement, Entrant, Season
from bot.seasons import points
from bot.wording import speaker
from games.core.text import fold, shorten
from games.registry import find_game

PAGE = 20
MOST_WINNERS_NAMED = 10
NAMES_TEXT = 3000
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def announcement(season: Season, owed: Announcement) -> Message:
    say = speaker(season.language)
    if owed.topic == "sign-up":
        return _sign_up(season)
    if owed.topic == "tables":
        return _tables(season, owed.round)
    if owed.topic == "stuck":
        return Message(plain(say("season-stuck", round=owed.round)))
    message = standings_page(season, 0, season.language, public=True)
    if owed.topic == "standings":
        message.content = plain(say("season-after-round", round=owed.round))
        return message
    winners = points.winners(season)
    named = winners[:MOST_WINNERS_NAMED]
    names = [_name(season, each) for each in named]
    if len(winners) > len(named):
        names.append("…")
    message.pings = [each.user for each in named if each.user is not None and len(winners) == len(named)]
    verdict = plain(say("season-won", name=season.name, count=len(winners), names=names))
    message.content = " ".join([verdict, *(f"<@{user}>" for user in message.pings)])
    return message


def _sign_up(season: Season) -> Message:
    say = speaker(season.language)
    titles = [find_game(game_id).title for game_id in season.games]
    names = [season.entrants[index].name for index in season.playing]
    lines = [
        plain(say("season-format", rounds=season.length, size=season.size, games=titles)),
        plain(say("pace-line", pace=season.pace)),
        _state(season, season.language),
        f"\n**{say('season-players', count=len(names))}**",
        shorten(plain(", ".join(names)), NAMES_TEXT),
    ]
    embed = discord.Embed(title=plain(season.name), description="\n".join(lines), colour=COLOUR)
    row: Row = []
    if season.open:
        row.append(button(say("button-join"), Control(Action.SEASON_JOIN, 0, season.id, False), Style.success))
        row.append(button(say("button-leave"), Control(Action.SEASON_LEAVE, 0, season.id, False)))
    if season.rounds:
        row.append(button(say("season-standings"), _page_control(season, 0, public=True)))
    return Message(embeds=[embed], rows=[row])


def _state(season: Season, language: str) -> str:
    return plain(speaker(language)(f"season-state-{season.status}", round=len(season.rounds), rounds=season.length))


def _tables(season: Season, number: int) -> Message:
    played = season.rounds[number - 1]
    title = speaker(season.language)(
        "season-round", name=season.name, round=number, game=find_game(played.game).title
    )
    threads = "\n".join(f"<#{table.thread}>" for table in played.tables)
    return Message(embeds=[discord.Embed(title=plain(title), description=threads, colour=COLOUR)])


def _name(season: Season, entrant: Entrant) -> str:
    """Their name, with their username if someone else in the season goes by it too."""
    shared = sum(other.name.casefold() == entrant.name.casefold() for other in season.entrants) > 1
    return f"{entrant.name} ({entrant.username})" if shared and entrant.username else entrant.name


def _page_control(season: Season, page: int, public: bool) -> Control:
    return Control(Action.SEASON_PAGE, 0, f"{season.id}.{page}", replaces=not public)


def standings_page(season: Season, page: int, language: str, public: bool = False) -> Message:
    """One page of the standings. A private one has the whole list as a file."""
    say, rows = speaker(language), points.standings(season)
    pages = max(1, ceil(len(rows) / PAGE))
    page = min(page, pages - 1)
    lines = [_line(season, row, language) for row in rows[page * PAGE : (page + 1) * PAGE]]
    embed = discord.Embed(title=plain(season.name), description=_state(season, language), colour=COLOUR)
    # A field holds 1,024 characters, which four lines of the longest names fit into.
    for first in range(0, len(lines), 4):
        heading = "\u200b" if first else say("season-standings")
        embed.add_field(name=heading, value="\n".join(lines[first : first + 4]), inline=False)
    embed.set_footer(text=say("season-footer", page=page + 1, pages=pages, win=points.FOR_A_WIN))
    turns = [("season-previous", page - 1), ("season-more", page + 1)]
    row = [button(say(key), _page_control(season, to, public)) for key, to in turns if 0 <= to < pages]
    download = None if public else (f"{_file_stem(season)}.csv", standings_csv(season))
    return Message(embeds=[embed], rows=[row], download=download)


def _line(season: Season, row: points.StandingsRow, language: str) -> str:
    say = speaker(language)
    record = say(
        "season-record",
        points=format_decimal(row.points, locale=language),
        games=len(row.places),
        places=list(row.places.values()),
    )
    left = "" if row.entrant.playing else f" · {say('season-has-left')}"
    return f"**{row.rank}\\. {plain(_name(season, row.entrant))}** · {record}{left}"


def _file_stem(season: Season) -> str:
    return fold(season.name).encode("ascii", "ignore").decode() or "season"


def standings_csv(season: Season) -> bytes:
    """A header and a row for each player. The byte-order mark makes spreadsheets read it as UTF-8."""
    text, numbers = io.StringIO(), range(1, len(season.rounds) + 1)
    writer = csv.writer(text)
    writer.writerow(["rank", "name", "games", "points", *(f"place_round_{number}" for number in numbers)])
    for row in points.standings(season):
        places = [row.places.get(number, "") for number in numbers]
        writer.writerow(
            [row.rank, _as_text(_name(season, row.entrant)), len(row.places), f"{row.points:g}", *places]
        )
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name, even one that splits the row at semicolons."""
    cells = name.split(";")
    return ";".join(f"'{cell}" if cell.lstrip(' "').startswith(_STARTS_A_FORMULA) else cell for cell in cells)
