"""A season's posts, its questions and its standings."""

from math import ceil

from babel.numbers import format_decimal

from bot.features.seasons import points, rounds
from bot.features.seasons.model import Announcement, Season, SeasonAction
from bot.features.seasons.spreadsheet import standings_csv
from bot.messages.custom_ids import Control
from bot.messages.message import DESCRIPTION_TEXT, Message, Row, Style, boxed, button, confirmation, plain
from bot.sessions.model.controls import BaseAction
from bot.wording import speaker
from games.core.text import fold, shorten
from games.registry import title_of_game

PAGE = 20
MOST_WINNERS_NAMED = 10
NAMES_TEXT = 3000


def announcement(season: Season, owed: Announcement) -> Message:
    say = speaker(season.language)
    if owed.topic == "sign-up":
        return _sign_up(season)
    if owed.topic == "tables":
        game = title_of_game(season.rounds[owed.round - 1].game)
        title = say("season-round", name=plain(season.name), round=owed.round, game=game)
        return Message(embeds=[boxed(title, "\n".join(_seating(season, owed)))])
    if owed.topic == "stuck":
        return Message(plain(say("season-stuck", round=owed.round)))
    message = standings_page(season, 0, season.language, public=True)
    if owed.topic == "standings":
        message.content = plain(say("season-after-round", round=owed.round))
        return message
    winners = points.winners(season)
    named = winners[:MOST_WINNERS_NAMED]
    names = [plain(season.name_of(each)) for each in named]
    if len(winners) > len(named):
        names.append("…")
    message.pings = [each.user for each in named if each.user is not None and len(winners) == len(named)]
    verdict = say("season-won", name=plain(season.name), count=len(winners), names=names)
    message.content = " ".join([verdict, *(f"<@{user}>" for user in message.pings)])
    return message


def _sign_up(season: Season) -> Message:
    say = speaker(season.language)
    titles = list(map(title_of_game, season.games))
    names = [plain(season.entrants[index].name) for index in season.playing]
    lines = [
        plain(say("season-format", rounds=season.length, size=season.size, games=titles)),
        plain(say("pace-line", pace=season.pace)),
        _state(season, season.language),
        f"\n**{say('season-players', count=len(names))}**",
        shorten(", ".join(names), NAMES_TEXT),
    ]
    embed = boxed(plain(season.name), "\n".join(lines))
    row: Row = []
    if season.open:
        row.append(button(say("button-join"), Control(SeasonAction.JOIN, 0, season.id, False), Style.success))
        row.append(button(say("button-leave"), Control(SeasonAction.LEAVE, 0, season.id, False)))
    if season.rounds:
        row.append(button(say("season-standings"), _page_control(season, 0, public=True)))
    return Message(embeds=[embed], rows=[row])


def _state(season: Season, language: str) -> str:
    return plain(speaker(language)(f"season-state-{season.status}", round=len(season.rounds), rounds=season.length))


def _seating(season: Season, owed: Announcement) -> list[str]:
    """The thread and the players of as many tables as one post holds."""
    entries: list[str] = []
    for pairing in season.rounds[owed.round - 1].tables[owed.first_table :]:
        names = ", ".join(plain(season.name_of(season.entrants[index])) for index in pairing.entrants)
        entries.append(f"<#{pairing.thread}>\n{names}")
        if len("\n".join(entries)) > DESCRIPTION_TEXT:
            return entries[:-1]
    return entries


def tables_left(season: Season, owed: Announcement) -> list[Announcement]:
    """What is still owed after this post: the rest of a large round's seating, or nothing."""
    if owed.topic != "tables":
        return []
    first = owed.first_table + len(_seating(season, owed))
    return [owed.model_copy(update={"first_table": first})] if season.rounds[owed.round - 1].tables[first:] else []


def loss(season: Season, language: str) -> Message:
    names = {"name": plain(season.name), "server": plain(season.place.guild_name)}
    return Message(speaker(language)("season-lost", **names), aside=True)


def question(season: Season, action: BaseAction, language: str) -> Message:
    """Ask before a round or the season is ended, and say what will not count."""
    say, played = speaker(language), len(season.rounds)
    if not played:
        key = "call-off"
    elif action is SeasonAction.NEXT and rounds.has_next_round(season):
        key = "next"
    else:
        key = "end"
    facts = {"round": played, "next": played + 1, "unplayed": season.length - played}
    text = say(f"season-ask-{key}", tables=len(season.unfinished), **facts)
    control = Control(action, 0, f"{season.id}.{rounds.stage(season)}")
    return confirmation(text, say(f"season-do-{key}", next=played + 1), control)


def _page_control(season: Season, page: int, public: bool) -> Control:
    return Control(SeasonAction.PAGE, 0, f"{season.id}.{page}", replaces=not public)


def standings_page(season: Season, page: int, language: str, public: bool = False) -> Message:
    """One page of the standings. A private one has the whole list as a file."""
    say, rows = speaker(language), points.standings(season)
    pages = max(1, ceil(len(rows) / PAGE))
    page = min(page, pages - 1)
    lines = [_line(season, row, language) for row in rows[page * PAGE : (page + 1) * PAGE]]
    embed = boxed(plain(season.name), _state(season, language))
    # A field holds 1,024 characters, which four lines of the longest names fit into.
    for first in range(0, len(lines), 4):
        heading = "\u200b" if first else say("season-standings")
        embed.add_field(name=heading, value="\n".join(lines[first : first + 4]), inline=False)
    embed.set_footer(text=say("season-footer", page=page + 1, pages=pages, win=points.FOR_A_WIN))
    turns = [("season-previous", page - 1), ("season-more", page + 1)]
    row = [button(say(key), _page_control(season, to, public)) for key, to in turns if 0 <= to < pages]
    file_stem = fold(season.name).encode("ascii", "ignore").decode() or "season"
    download = None if public else (f"{file_stem}.csv", standings_csv(season))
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
    return f"**{row.rank}\\. {plain(season.name_of(row.entrant))}** · {record}{left}"
