"""The commands for your own seat, in the channel or by DM."""

from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.game_list import which_game
from bot.messages.message import label_of
from bot.messages.panel.menus import choice_of
from bot.sessions.model.controls import Action
from cogs.base.finding import session_meant
from cogs.base.options import MOST_CHOICES
from cogs.base.request import Answer, Interaction, Request, described
from cogs.base.serving import serve, suggest
from cogs.controls import panel
from cogs.controls.handlers import command
from games.engine.parser import LABEL_SEPARATOR, spoken
from games.engine.screens import completions


async def _completions(request: Request, typed: str) -> list[app_commands.Choice[str]]:
    meant = await session_meant(request, prefer_waiting=True)
    if isinstance(meant, list):
        return []
    loaded = await request.read(meant)
    loaded.require("running")
    match, seat = loaded.match, loaded.seat_of(request.caller)
    tell, choices = match.speaker(request.caller.language, loaded.session.names), []
    voice = match.voice(loaded.session.names)
    for entry in completions(match.require_moves(seat), typed, voice)[:MOST_CHOICES]:
        words = " ".join(entry.words)
        preview = match.foresee(seat, words, loaded.session.computers) if entry.plays else None
        choice = choice_of(tell, entry, preview)
        words_on_it = " · ".join(filter(None, [choice.name, *choice.warnings, choice.detail]))
        label = f"{choice.emoji} {words_on_it}" if choice.emoji else words_on_it
        typed_as = spoken(match.require_moves(seat), entry.words, voice, tell.language)
        if len(words) <= 100:
            name = label_of(f"{typed_as}{LABEL_SEPARATOR}{label}{choice.suffix}", 100)
            choices.append(app_commands.Choice(name=name, value=words))
    return choices


class SeatCommands(commands.Cog):
    @app_commands.command(description=described("cmd-turn"))
    async def turn(self, interaction: Interaction) -> None:
        await command(interaction, Action.TURN, prefer_waiting=True)

    @app_commands.command(description=described("cmd-play"))
    @app_commands.describe(move=described("opt-move"))
    async def play(self, interaction: Interaction, move: str) -> None:
        async def handle(request: Request) -> Answer:
            meant = await session_meant(request, prefer_waiting=True)
            if isinstance(meant, list):
                asking = which_game(meant, request.caller.user, request.caller.language, Action.TURN)
                asking.content = request.say("which-game-to-play")
                return asking
            return await panel.typed_move(request, meant, move)

        await serve(interaction, handle)

    @play.autocomplete("move")
    async def moves(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest(interaction, lambda request: _completions(request, typed))

    @app_commands.command(description=described("cmd-undo"))
    async def undo(self, interaction: Interaction) -> None:
        await command(interaction, Action.UNDO)

    @app_commands.command(description=described("cmd-orders"))
    async def orders(self, interaction: Interaction) -> None:
        await command(interaction, Action.ORDERS)

    @app_commands.command(description=described("cmd-notes"))
    async def notes(self, interaction: Interaction) -> None:
        await command(interaction, Action.NOTES)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(SeatCommands())
