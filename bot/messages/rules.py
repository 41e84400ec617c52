"""A game's rules, by topic."""

import discord

from bot.messages.custom_ids import Control
from bot.messages.lobby import credit
from bot.messages.message import COLOUR, Message, button, in_rows, option, plain, select
from bot.messages.panel.pages import to_panel
from bot.models.controls import Action
from bot.sessions.loaded import LoadedSession
from bot.wording import Refusal, speaker
from games.core.contract import AnyGame
from games.core.manual import Topic
from games.core.text import LANGUAGES, fold, shorten
from games.registry import GAMES


def topics_of(game: AnyGame, language: str, loaded: LoadedSession | None) -> list[Topic]:
    """The manual's topics, then the components of the table's pack, whose text is escaped since it is a user's."""
    pack = loaded.pack if loaded else game.house_pack
    tell = game.speaker(language, pack=pack)
    return [
        *game.manual(language),
        *(Topic(card.id, tell(card.title), plain(tell(card.text))) for card in game.reference(pack)),
    ]


def find_topic(game: AnyGame, typed: str, loaded: LoadedSession | None) -> str:
    """Find a topic by id or title in any language, or by a part of one title."""
    topics, wanted = [topic for language in LANGUAGES for topic in topics_of(game, language, loaded)], fold(typed)
    exact = [topic.id for topic in topics if wanted in (fold(topic.id), fold(topic.title))]
    partly = {topic.id for topic in topics if wanted in fold(topic.title)}
    if not exact and len(partly) != 1:
        raise Refusal("no-such-topic", typed=shorten(typed, 40), game=game.title)
    return exact[0] if exact else partly.pop()


def rules_message(game: AnyGame, topic_id: str, language: str, loaded: LoadedSession | None) -> Message:
    say, topics = speaker(language), topics_of(game, language, loaded)
    topic = next((topic for topic in topics if topic.id == topic_id), topics[0])
    embed = discord.Embed(title=plain(f"{game.title} · {topic.title}"), description=topic.body, colour=COLOUR)
    embed.set_footer(text=credit(game, loaded.pack if loaded else game.house_pack, language))
    control = Control(Action.TOPIC, loaded.session.id if loaded else 0, game.id)
    rows = [select(say("pick-topic"), control, [option(other.title, other.id) for other in game.manual(language)])]
    if loaded and loaded.dealt:
        rows.append(to_panel(loaded.session.id, language))
    return Message(embeds=[embed], rows=rows)


def which_rules(language: str) -> Message:
    buttons = [button(game.title, Control(Action.TOPIC, 0, game.id)) for game in GAMES.values()]
    return Message(speaker(language)("which-game"), rows=in_rows(buttons))
