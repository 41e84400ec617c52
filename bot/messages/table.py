"""The public posts of a game that has begun."""

from collections.abc import Sequence
from functools import partial

from bot.messages import embeds
from bot.messages.custom_ids import Control
from bot.messages.details import DETAILS
from bot.messages.ending import breakdowns, outcome_lines, ranking, verdict
from bot.messages.message import Message, Row, Style, block, boxed, button, last_lines, moment, plain
from bot.messages.pictures import Picture
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action, if_installed
from bot.sessions.model.history import Entry, moves_in_force
from bot.sessions.model.session import Session
from bot.sessions.story import story_lines
from bot.wording import speaker
from games.core.drawing.chart import chart
from games.core.events import StoredEvent

TABLE_LINES = 6
TABLE_STORY = 420
"""Characters of the story, with which a table still fits a phone's screen."""


def table_message(
    loaded: LoadedSession, entries: Sequence[Entry], marked: Sequence[StoredEvent], mention: Sequence[int]
) -> Message:
    """The table, which tells `entries` and marks in its picture what has changed. It fetches the seats in `mention`."""
    session, match, language = loaded.session, loaded.match, loaded.session.language
    say, sheet = speaker(language), match.sheet(None, language, session.names, since=marked)
    embed = boxed(plain(sheet.title))
    figures = sheet.players or [say("number", value=score) for score in match.scores]
    players = [f"{embeds.player_name(session, seat, language)} · {line}" for seat, line in enumerate(figures)]
    standings = "" if session.status == "over" else block(players, embeds.FIELD_TEXT)
    embed.description = "\n\n".join(filter(None, [_story(loaded, entries), standings])) or None
    message = Message(embeds=[embed], pictures=[embeds.board_picture(loaded, sheet, None, language, "", marked)])
    pages = [
        button(label, Control(Action.VIEW, session.id, page, replaces=False))
        for page, label in (*sheet.pages, (DETAILS, say("button-details")))
    ]
    if session.status != "running":
        return _final(loaded, message, pages)
    message.pings = [user for seat in mention if (user := session.seats[seat].user)]

    def called(seat: int) -> str:
        name = f"<@{session.seats[seat].user}>" if seat in mention else plain(session.names[seat])
        return (
            f"{name} ({moment(deadline)})"
            if not session.solo and (deadline := loaded.clocks.deadline(seat))
            else name
        )

    lines = [
        say("table-waiting", game=plain(embeds.title_of(session)), who=[called(seat) for seat in match.waiting_for])
    ]
    if loaded.thinking:
        lines.append(f"💭 {say('thinking', who=plain(session.names[loaded.thinking[0]]))}")
    if ahead := [called(index) for index, seat in enumerate(session.seats) if seat.wait and seat.wait.ahead]:
        lines.append(say("table-ahead", who=ahead))
    if held := [plain(seat.name) for seat in session.seats if seat.stand_in]:
        lines.append(say("table-held", who=held))
    if not session.attended:
        lines.append(say("table-unattended"))
    for seat in (seat for seat in session.seats if seat.wait and seat.hours.away_until > loaded.now):
        lines.append(f"{say('table-away', who=plain(seat.name))} {moment(seat.hours.away_until, 'f')}")
    if session.paused:
        lines.append(say("table-paused"))
    message.content = "\n".join(lines)
    take_turn = embeds.table_button(session, Action.TURN, style=Style.primary)
    message.rows = [
        [take_turn, *_looking(session), embeds.table_button(session, Action.RULES, "")],
        pages,
    ]
    first = not entries or entries[0].by == "deal"
    footer = [say("kind-rated" if session.rated else "kind-friendly"), embeds.commitment(loaded) if first else None]
    embed.set_footer(text=" · ".join(filter(None, footer)))
    return message


def _story(loaded: LoadedSession, entries: Sequence[Entry]) -> str:
    """The latest lines, and the last one however long it is. Stopped orders are shown to their owners alone."""
    language = loaded.session.language
    lines = story_lines(loaded.match, loaded.session, entries, None, language)
    room = max([TABLE_STORY, *(len(plain(line)) for line in lines[-1:])])
    return embeds.story_text(lines, TABLE_LINES, room, language)


def _looking(session: Session) -> Row:
    return [embeds.table_button(session, Action.VIEW, ""), embeds.table_button(session, Action.LOG)]


def _final(loaded: LoadedSession, message: Message, pages: Row) -> Message:
    session = loaded.session
    say = speaker(session.language)
    message.content = plain(f"{embeds.title_of(session)} · {verdict(loaded, session.language)}")
    if session.status == "archived":
        # It can be resumed, so its seed stays secret.
        message.rows = [[embeds.table_button(session, Action.RESUME), *_looking(session)]]
        return message
    embed = message.embeds[0]
    if session.status == "over":
        embeds.add_section(embed, say("final-standings"), outcome_lines(loaded, session.language))
        embeds.add_sections(embed, breakdowns(loaded, session.language))
    if not session.played_alone:
        embed.set_footer(text=say("seed-shown", seed=str(loaded.match.setup.seed)))
    rematch = embeds.table_button(session, Action.REMATCH, style=Style.primary)
    message.rows = [
        [
            rematch,
            *embeds.review_button(loaded, session.language),
            *(embeds.table_button(session, action, "") for action in if_installed("replay")),
        ],
        [*_looking(session), embeds.table_button(session, Action.EXPORT)],
        pages,
    ]
    return message


def add_chart(message: Message, loaded: LoadedSession, history: Sequence[Entry]) -> None:
    session = loaded.session
    scores = [entry.scores for entry in (*history[:1], *moves_in_force(history))]
    say, tell = speaker(session.language), loaded.match.speaker(session.language, session.names)
    message.embeds.append(boxed(say("chart-title")))
    message.pictures.append(
        Picture(
            partial(chart, dict(enumerate(scores)), tell),
            say("chart-alt", standings=list(ranking(loaded, session.language).values())),
        )
    )


def shrunk_table(loaded: LoadedSession, entries: Sequence[Entry]) -> Message:
    """The story that an old table told, which takes its place so that the channel reads as the log."""
    language = loaded.session.language
    text, _ = last_lines(story_lines(loaded.match, loaded.session, entries, None, language), 60, 4000)
    return Message(embeds=[boxed(text=text or speaker(language)("table-moved-down"))])
