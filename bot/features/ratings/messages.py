"""`/stats`."""

import re

from babel.dates import format_timedelta

from bot.features.ratings.model import ALL_GAMES, LeaderboardPage, Query, Rating, Record, Statistics
from bot.features.ratings.service import page_of
from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section
from bot.messages.message import Message, Row, boxed, button, plain
from bot.sessions.model.controls import BaseAction
from bot.sessions.naming import LONGEST_NAME
from bot.wording import Refusal, speaker
from games.core.text import Speaker, shorten
from games.registry import GAMES

_QUERY = re.compile(r"([0-9]{1,7})\.([0-9]{1,19})\.([^.]*)\.(.*)")


class RatingAction(BaseAction):
    PAGE = "stats-page", str


def _answering(say: Speaker, seconds: float | None) -> str:
    if seconds is None:
        return ""
    time = format_timedelta(round(seconds), threshold=2, add_direction=True, locale=say.language)
    return say("answers-in", time=time)


def statistics_message(query: Query, found: Statistics, alone: list[str], language: str) -> Message:
    say, board = speaker(language), found.leaderboard
    embed = boxed(plain(query.name))
    add_section(embed, say("stats-heading"), _record_lines(say, found.records))
    if alone:
        add_section(embed, say("stats-alone"), alone)
    if board is None:
        if found.on_server:
            add_section(embed, say("leaderboard"), [say("stats-behind")])
        return Message(embeds=[embed])
    places = [_place_line(say, place, rating) for place, rating in board.places.items()]
    add_section(embed, say("leaderboard"), places or [say("no-results")])
    if board.own:
        add_section(embed, say("stats-own-place"), [_place_line(say, *board.own)])
    embed.set_footer(text=say("rating-note"))
    return Message(embeds=[embed], rows=_page_buttons(say, query, board))


def read_query(argument: str) -> Query:
    """The query that a page's button carries."""
    found = _QUERY.fullmatch(argument)
    if found is None or int(found[2]) >= 2**63 or found[3] not in (ALL_GAMES, *GAMES):
        raise Refusal("unknown-control")
    return Query(user=int(found[2]), name=found[4], game_id=found[3], page=int(found[1]))


def _record_lines(say: Speaker, records: dict[str, Record] | None) -> list[str]:
    if records is None:
        return [say("stats-behind")]
    lines = []
    for game in GAMES.values():
        if record := records.get(game.id):
            time = _answering(say, record.typical_seconds)
            lines.append(say("stats-line", game=game.title, games=record.games, wins=record.wins, time=time))
    return lines or [say("no-results")]


def _place_line(say: Speaker, place: int, rating: Rating) -> str:
    return say(
        "leaderboard-line", place=place, name=rating.name, rating=f"{rating.ordinal:.1f}", games=rating.games
    )


def _page_buttons(say: Speaker, query: Query, board: LeaderboardPage) -> list[Row]:
    """A row of steps and a row of jumps. No two buttons may share an id, so each page gets at most one."""
    back, on = board.number - 1, board.number + 1
    steps = [
        (back, say("button-page-back", page=back, pages=board.pages)),
        (on, say("button-page-on", page=on, pages=board.pages)),
    ]
    jumps = [(1, say("button-stats-first")), (board.pages, say("button-stats-last"))]
    if board.own:
        jumps.insert(0, (page_of(board.own[0]), say("button-stats-own")))
    rows: list[Row] = []
    offered = {board.number}
    for targets in (steps, jumps):
        rows.append([])
        for page, label in targets:
            if 1 <= page <= board.pages and page not in offered:
                offered.add(page)
                argument = f"{page}.{query.user}.{query.game_id}.{shorten(query.name, LONGEST_NAME)}"
                rows[-1].append(button(label, Control(RatingAction.PAGE, 0, argument)))
    return rows
