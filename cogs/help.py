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
from bot.sessions.loaded import Sitting
from bot.wording import Refusal
from cogs.base.dispatch import action, command, game_meant
from cogs.base.options import game_choices, matching
from cogs.base.request import Answer, Expect, Interaction, Visit, described, serve, suggest
from cogs.controls.lobby import require_welcome
from cogs.controls.panel import with_panel
from games import Match
from games.core.contract import AnyGame
from games.registry import GAMES

PRACTICE_OPPONENTS = 2


async def _subject(visit: Visit, named: str | None) -> tuple[AnyGame | None, Sitting | None]:
    """The game that was named, or else the one being played here; and its table, whose pack is the one explained."""
    try:
        meant = await game_meant(visit, prefer_waiting=True)
    except Refusal:
        meant = []
    sitting = None if isinstance(meant, list) else await visit.read(meant)
    if sitting and named in (None, sitting.game.id):
        return sitting.game, sitting
    return GAMES.get(named or ""), None


@action("rules")
async def rules(visit: Visit, game: int, topic: str) -> Answer:
    sitting = await visit.read(game)
    return rules_message(sitting.game, topic, visit.caller.language, sitting)


@action("topic")
async def topic(visit: Visit, game: int, name: str) -> Answer:
    if name not in GAMES:
        raise Refusal("unknown-control")
    sitting = await visit.read(game) if game else None
    return rules_message(
        sitting.game if sitting else GAMES[name], "".join(visit.values), visit.caller.language, sitting
    )


@action("hint")
@with_panel
async def hint(visit: Visit, game: int, argument: str) -> Answer:
    sitting = await visit.read(game)
    seat = play.acting_seat(sitting, visit.caller, None)
    sitting.match.require_moves(seat)
    await visit.acknowledge(Expect.VIEW)
    advice = await visit.sessions.workers.on_match(Match.advise, sitting.match, seat)
    async with visit.edit(game) as change:
        play.note_hint(change, visit.caller, Ticket(seat, sitting.match.position.tickets[seat]))
    return hint_message(Panel(change, seat, visit.caller.language, visit.in_dm), advice)


@action("practise")
async def practise(visit: Visit, game: int, name: str) -> Answer:
    if name not in GAMES:
        raise Refusal("unknown-control")
    rules, caller, sessions = GAMES[name], visit.caller, visit.sessions
    await require_welcome(visit)
    await lobby.require_room(sessions, caller)
    await visit.acknowledge(Expect.NOTHING if visit.in_dm else Expect.ASIDE)
    dm = await visit.interaction.client.create_dm(discord.Object(caller.user))
    await lobby.require_free_dm(sessions, dm.id)
    try:
        # Sent at once and not through the outbox, because it is how we learn whether their DMs are open.
        await dm.send(visit.say("practice-intro", game=rules.title))
    except discord.HTTPException as error:
        if error.code in DMS_CLOSED:
            raise Refusal("open-your-dms") from None
        raise
    computers = min(PRACTICE_OPPONENTS, rules.player_counts[-1] - 1)
    plan = lobby.Plan(rules.id, rules.house_pack, caller.language, pace="3d", computers=computers)
    opened = await lobby.open_lobby(sessions, caller, Place(channel=dm.id), plan, and_start=True)
    await visit.play_on(opened)
    way_there = [[link(visit.say("to-channel"), channel_url(opened.session))]]
    return None if visit.in_dm else Message(visit.say("practice-begun"), rows=way_there)


class LearningCommands(commands.Cog):
    @app_commands.command(name="rules", description=described("cmd-rules"))
    @app_commands.describe(game=described("opt-game"), topic=described("opt-topic"))
    @app_commands.choices(game=game_choices())
    async def look_up(self, interaction: Interaction, game: str | None = None, topic: str | None = None) -> None:
        async def handle(visit: Visit) -> Answer:
            (rules, sitting), language = await _subject(visit, game), visit.caller.language
            if rules is None:
                return which_rules(language)
            return rules_message(rules, find_topic(rules, topic, sitting) if topic else "", language, sitting)

        await serve(interaction, handle)

    @look_up.autocomplete("topic")
    async def topics(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def offer(visit: Visit) -> list[app_commands.Choice[str]]:
            rules, sitting = await _subject(visit, interaction.namespace.game)
            offered = topics_of(rules, visit.caller.language, sitting) if rules else []
            return matching(((topic.title, topic.id) for topic in offered), typed)

        return await suggest(interaction, offer)

    @app_commands.command(description=described("cmd-hint"))
    async def hint(self, interaction: Interaction) -> None:
        await command(interaction, "hint")


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(LearningCommands())
