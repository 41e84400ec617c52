"""Learning a game at the table: the rules, hints and a practice game."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.delivery.errors import DMS_CLOSED
from bot.messages.embeds import channel_url
from bot.messages.message import Message, link
from bot.messages.panel.pages import hint_message
from bot.messages.panel.panel import Panel
from bot.messages.rules import find_topic, rules_message, topics_of, which_rules
from bot.models.controls import Ticket
from bot.models.session import Place
from bot.sessions.actions import lobby, play
from bot.sessions.loaded import LoadedSession
from bot.wording import Refusal
from cogs.base.dispatch import action, command, game_meant
from cogs.base.options import game_choices, matching
from cogs.base.request import Answer, Expect, Interaction, Request, described, serve, suggest
from cogs.controls.lobby import require_welcome
from cogs.controls.panel import with_panel
from games import Match
from games.core.contract import AnyGame
from games.registry import GAMES

PRACTICE_OPPONENTS = 2


async def _subject(request: Request, named: str | None) -> tuple[AnyGame | None, LoadedSession | None]:
    """The game that was named, or else the one being played here; and its table, whose pack is the one explained."""
    try:
        meant = await game_meant(request, prefer_waiting=True)
    except Refusal:
        meant = []
    loaded = None if isinstance(meant, list) else await request.read(meant)
    if loaded and named in (None, loaded.game.id):
        return loaded.game, loaded
    return GAMES.get(named or ""), None


@action("rules")
async def rules(request: Request, session_id: int, topic: str) -> Answer:
    loaded = await request.read(session_id)
    return rules_message(loaded.game, topic, request.caller.language, loaded)


@action("topic")
async def topic(request: Request, session_id: int, name: str) -> Answer:
    if name not in GAMES:
        raise Refusal("unknown-control")
    loaded = await request.read(session_id) if session_id else None
    return rules_message(
        loaded.game if loaded else GAMES[name], "".join(request.values), request.caller.language, loaded
    )


@action("hint")
@with_panel
async def hint(request: Request, session_id: int, argument: str) -> Answer:
    loaded = await request.read(session_id)
    seat = play.acting_seat(loaded, request.caller, None)
    loaded.match.require_moves(seat)
    await request.acknowledge(Expect.VIEW)
    advice = await request.sessions.workers.on_match(Match.advise, loaded.match, seat)
    async with request.edit(session_id) as change:
        play.note_hint(change, request.caller, Ticket(seat, loaded.match.position.tickets[seat]))
    return hint_message(Panel(change, seat, request.caller.language, request.in_dm), advice)


@action("practise")
async def practise(request: Request, session_id: int, name: str) -> Answer:
    if name not in GAMES:
        raise Refusal("unknown-control")
    rules, caller, sessions = GAMES[name], request.caller, request.sessions
    await require_welcome(request)
    await lobby.require_room(sessions, caller)
    await request.acknowledge(Expect.NOTHING if request.in_dm else Expect.ASIDE)
    dm = await request.interaction.client.create_dm(discord.Object(caller.user))
    await lobby.require_free_dm(sessions, dm.id)
    try:
        # Sent at once and not through the outbox, because it is how we learn whether their DMs are open.
        await dm.send(request.say("practice-intro", game=rules.title))
    except discord.HTTPException as error:
        if error.code in DMS_CLOSED:
            raise Refusal("open-your-dms") from None
        raise
    computers = min(PRACTICE_OPPONENTS, rules.player_counts[-1] - 1)
    plan = lobby.Plan(rules.id, rules.house_pack, caller.language, pace="3d", computers=computers)
    opened = await lobby.open_lobby(sessions, caller, Place(channel=dm.id), plan, and_start=True)
    await request.play_on(opened)
    way_there = [[link(request.say("to-channel"), channel_url(opened.session))]]
    return None if request.in_dm else Message(request.say("practice-begun"), rows=way_there)


class LearningCommands(commands.Cog):
    @app_commands.command(name="rules", description=described("cmd-rules"))
    @app_commands.describe(game=described("opt-game"), topic=described("opt-topic"))
    @app_commands.choices(game=game_choices())
    async def look_up(self, interaction: Interaction, game: str | None = None, topic: str | None = None) -> None:
        async def handle(request: Request) -> Answer:
            (rules, loaded), language = await _subject(request, game), request.caller.language
            if rules is None:
                return which_rules(language)
            return rules_message(rules, find_topic(rules, topic, loaded) if topic else "", language, loaded)

        await serve(interaction, handle)

    @look_up.autocomplete("topic")
    async def topics(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def offer(request: Request) -> list[app_commands.Choice[str]]:
            rules, loaded = await _subject(request, interaction.namespace.game)
            offered = topics_of(rules, request.caller.language, loaded) if rules else []
            return matching(((topic.title, topic.id) for topic in offered), typed)

        return await suggest(interaction, offer)

    @app_commands.command(description=described("cmd-hint"))
    async def hint(self, interaction: Interaction) -> None:
        await command(interaction, "hint")


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(LearningCommands())
