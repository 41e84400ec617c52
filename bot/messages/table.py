"""The public posts of a game that has begun."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, board_message, commitment, ranking, story_lines, story_text
from bot.messages.message import COLOUR, Message, Picture, Row, Style, button, last_lines, moment, plain
from bot.models.history import Entry
from bot.sessions.actions.rewind import standing_moves
from bot.sessions.loaded import Sitting
from bot.wording import speaker
from games.core.drawing.chart import score_chart

TABLE_LINES = 8


def table_message(sitting: Sitting, entries: Sequence[Entry], mention: Sequence[int]) -> Message:
    """`mention` holds the seats that this post fetches."""
    session, match, language = sitting.session, sitting.match, sitting.session.language
    sheet = match.sheet(None, language, session.names)
    message = board_message(
        sitting, sheet, None, language, "", story_text(sitting, entries, None, language, TABLE_LINES)[0]
    )
    if session.status != "running":
        return _final(sitting, message)
    say = speaker(language)
    message.pings = [user for seat in mention if (user := session.seats[seat].user)]

    def called(seat: int) -> str:
        name = f"<@{session.seats[seat].user}>" if seat in mention else plain(session.names[seat])
        return (
            f"{name} ({moment(deadline)})"
            if not session.solo and (deadline := sitting.clocks.deadline(seat))
            else name
        )

    lines = [say("table-waiting", game=sitting.game.title, who=[called(seat) for seat in match.waiting_for])]
    if ahead := [called(index) for index, seat in enumerate(session.seats) if seat.wait and seat.wait.ahead]:
        lines.append(say("table-ahead", who=ahead))
    if held := [plain(seat.name) for seat in session.seats if seat.stand_in]:
        lines.append(say("table-held", who=held))
    for seat in (seat for seat in session.seats if seat.wait and seat.hours.away_until > sitting.now):
        lines.append(f"{say('table-away', who=plain(seat.name))} {moment(seat.hours.away_until, 'f')}")
    message.content = "\n".join(lines + [say("table-paused")] * session.paused)
    message.rows = [
        [
            button(say("button-turn"), Control("turn", session.id, replaces=False), Style.primary),
            *_reading(sitting, "view", "log", "rules"),
        ],
        [button(label, Control("view", session.id, page, replaces=False)) for page, label in sheet.pages],
    ]
    if not entries or entries[0].by == "deal":
        message.embeds[0].set_footer(text=commitment(sitting))
    return message


def _reading(sitting: Sitting, *actions: str) -> Row:
    say = speaker(sitting.session.language)
    return [
        button(say(f"button-{action}"), Control(action, sitting.session.id, replaces=False)) for action in actions
    ]


def verdict(sitting: Sitting, language: str) -> str:
    session = sitting.session
    say = speaker(language, session.names)
    if session.status != "over":
        return say(f"status-{session.status}")
    return say("won", seats=sitting.match.winners, count=len(sitting.match.winners))


def _final(sitting: Sitting, message: Message) -> Message:
    session = sitting.session
    say = speaker(session.language)
    message.content = plain(f"{sitting.game.title} · {verdict(sitting, session.language)}")
    if session.status == "archived":
        # It can be resumed, so its seed stays secret.
        message.rows = [_reading(sitting, "resume", "view", "log")]
        return message
    embed = message.embeds[0]
    embed.clear_fields()
    add_section(embed, say("final-standings"), ranking(sitting))
    embed.set_footer(text=say("seed-shown", seed=str(sitting.match.setup.seed)))
    rematch = button(say("button-rematch"), Control("rematch", session.id, replaces=False), Style.primary)
    message.rows = [[rematch, *_reading(sitting, "view", "log", "export")]]
    return message


def add_chart(message: Message, sitting: Sitting, history: Sequence[Entry]) -> None:
    session = sitting.session
    scores = [entry.scores for entry in (*history[:1], *standing_moves(history))]
    say, tell = speaker(session.language), sitting.match.speaker(session.language, session.names)
    message.embeds.append(discord.Embed(title=say("chart-title"), colour=COLOUR))
    message.pictures.append(
        Picture(partial(score_chart, scores, tell), say("chart-alt", standings=ranking(sitting)))
    )


def shrunk_table(sitting: Sitting, entries: Sequence[Entry]) -> Message:
    """An old table becomes the story of its turn, so that the channel reads as the log."""
    language = sitting.session.language
    text, _ = last_lines(story_lines(sitting, entries, None, language), 60, 4000)
    return Message(embeds=[discord.Embed(description=text or speaker(language)("table-moved-down"), colour=COLOUR)])
