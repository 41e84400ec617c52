"""`/help` and the rules."""

from discord import app_commands

from bot.messages.rules import find_topic, help_message, rules_message, topics_found, topics_of, which_rules
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action, MenuPlace
from bot.wording import Refusal
from cogs.base.finding import session_meant
from cogs.base.options import GAME_CHOICES, matching
from cogs.base.panels import screen_for
from cogs.base.request import Answer, Choices, Request
from cogs.base.routing import command, handles
from cogs.base.serving import suggesting
from games.core.contract import AnyGame
from games.core.text import fold
from games.registry import GAMES, find_game


@handles(Action.RULES)
async def rules(request: Request, session_id: int, topic: str) -> Answer:
    loaded = await request.read(session_id)
    return rules_message(loaded.game, topic, request.caller.language, loaded)


@handles(Action.LOOK_UP)
async def look_up(request: Request, session_id: int, place: MenuPlace) -> Answer:
    """Show the rules for a place in the menu, or the topic that was picked there, and keep the way back."""
    loaded, screen = await screen_for(request, session_id, place)
    return rules_message(
        loaded.game, "".join(request.values) or screen.topic, request.caller.language, loaded, place
    )


@handles(Action.TOPIC)
async def topic(request: Request, session_id: int, game_id: str) -> Answer:
    loaded = await request.read(session_id) if session_id else None
    game = loaded.game if loaded else find_game(game_id)
    return rules_message(game, "".join(request.values), request.caller.language, loaded)


async def _subject(request: Request, named: str | None) -> tuple[AnyGame | None, LoadedSession | None]:
    """The game that was named, or else the one being played here; and its table, whose pack is the one explained."""
    try:
        meant = await session_meant(request, prefer_waiting=True)
    except Refusal:
        meant = []
    loaded = None if isinstance(meant, list) else await request.read(meant)
    if loaded and named in (None, loaded.game.id):
        return loaded.game, loaded
    return GAMES.get(named or ""), None


@command("rules", "cmd-rules")
@app_commands.choices(game=GAME_CHOICES)
async def rules_command(request: Request, game: str | None = None, topic: str | None = None) -> Answer:
    (rules, loaded), language = await _subject(request, game), request.caller.language
    if rules is None:
        return which_rules(language)
    return rules_message(rules, find_topic(rules, topic, loaded) if topic else "", language, loaded)


@rules_command.autocomplete("topic")
@suggesting
async def topics(request: Request, typed: str) -> Choices:
    rules, loaded = await _subject(request, request.interaction.namespace.game)
    offered = topics_of(rules, request.caller.language, loaded) if rules else []
    by_keyword = topics_found(rules, typed, loaded) if rules and fold(typed) else []
    found = [topic for topic in offered if topic.id in by_keyword or fold(typed) in fold(topic.title)]
    return matching(((topic.title, topic.id) for topic in found), "")


@command("help", "cmd-help")
async def help_command(request: Request) -> Answer:
    return help_message(request.caller.language)
