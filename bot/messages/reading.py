"""Things to read: the log, the rules and the help."""

from collections.abc import Sequence

import discord

from bot.messages.board import story_lines
from bot.messages.extras import to_panel
from bot.messages.ids import Control
from bot.messages.lobby import credit
from bot.messages.message import COLOUR, Message, Row, Style, button, in_rows, last_lines, option, plain, select
from bot.records import Entry
from bot.sessions.sitting import Sitting
from bot.wording import Refusal, speaker
from games.core.contract import AnyGame
from games.core.manual import Topic
from games.core.text import LANGUAGES, fold, shorten
from games.registry import GAMES

LOG_ENTRIES = 20
LOG_TEXT = 4000


def log_message(sitting: Sitting, entries: Sequence[Entry], seat: int | None, language: str) -> Message:
    session, say = sitting.session, speaker(language)
    text, left_out = last_lines(story_lines(sitting, entries, seat, language), 200, LOG_TEXT)
    if left_out and len(entries) > 1:
        return log_message(sitting, entries[1:], seat, language)
    first, last = entries[0].id, entries[-1].id
    embed = discord.Embed(title=say("log-title", game=sitting.game.title), description=text or "–", colour=COLOUR)
    embed.set_footer(text=say("log-range", first=first, last=last, all=session.entries))
    turning: Row = []
    if first > 1:
        turning.append(button(say("button-earlier"), Control("log", session.id, str(first - 1))))
    if last < session.entries:
        turning.append(button(say("button-later"), Control("log", session.id, str(last + LOG_ENTRIES))))
    return Message(embeds=[embed], rows=[turning + to_panel(session.id, language)])


def topics_of(game: AnyGame, language: str, sitting: Sitting | None) -> list[Topic]:
    """The manual's topics, then the components of the table's pack, whose text is escaped since it is a user's."""
    pack = sitting.pack if sitting else game.house_pack
    tell = game.speaker(language, pack=pack)
    return [
        *game.manual(language),
        *(Topic(card.id, tell(card.title), plain(tell(card.text))) for card in game.reference(pack)),
    ]


def find_topic(game: AnyGame, typed: str, sitting: Sitting | None) -> str:
    """By id or title in either language, or by a part of one title."""
    topics, wanted = [topic for language in LANGUAGES for topic in topics_of(game, language, sitting)], fold(typed)
    exact = [topic.id for topic in topics if wanted in (fold(topic.id), fold(topic.title))]
    partly = {topic.id for topic in topics if wanted in fold(topic.title)}
    if not exact and len(partly) != 1:
        raise Refusal("no-such-topic", typed=shorten(typed, 40), game=game.title)
    return exact[0] if exact else partly.pop()


def rules_message(game: AnyGame, topic_id: str, language: str, sitting: Sitting | None) -> Message:
    say, topics = speaker(language), topics_of(game, language, sitting)
    topic = next((topic for topic in topics if topic.id == topic_id), topics[0])
    embed = discord.Embed(title=plain(f"{game.title} · {topic.title}"), description=topic.body, colour=COLOUR)
    embed.set_footer(text=credit(game, sitting.pack if sitting else game.house_pack, language))
    control = Control("topic", sitting.session.id if sitting else 0, game.id)
    rows = [select(say("pick-topic"), control, [option(other.title, other.id) for other in game.manual(language)])]
    if sitting and sitting.dealt:
        rows.append(to_panel(sitting.session.id, language))
    return Message(embeds=[embed], rows=rows)


def which_rules(language: str) -> Message:
    buttons = [button(game.title, Control("topic", 0, game.id)) for game in GAMES.values()]
    return Message(speaker(language)("which-game"), rows=in_rows(buttons))


def help_message(language: str) -> Message:
    say = speaker(language)
    embed = discord.Embed(title="Spielleiter", description=say("help"), colour=COLOUR)
    for game in GAMES.values():
        name = say("game-for", game=game.title, fewest=game.player_counts[0], most=game.player_counts[-1])
        embed.add_field(name=name, value=plain(game.speaker(language)("about")), inline=False)
    embed.set_footer(text=f"{say('unofficial')} {say('house-pack')}")
    practice = [
        button(
            say("button-practise", game=game.title), Control("practise", 0, game.id, replaces=False), Style.primary
        )
        for game in GAMES.values()
    ]
    return Message(embeds=[embed], rows=in_rows(practice, 3))
