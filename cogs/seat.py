"""The commands for your own seat, in the channel or by DM."""

from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.game_list import which_game
from cogs.base.dispatch import command, game_meant
from cogs.base.options import MOST_CHOICES
from cogs.base.request import Answer, Interaction, Visit, described, serve, suggest
from cogs.controls import panel
from games.core.text import shorten
from games.engine.parser import LABEL_SEPARATOR
from games.engine.screens import completions


async def _completions(visit: Visit, typed: str) -> list[app_commands.Choice[str]]:
    game = await game_meant(visit, prefer_waiting=True)
    if isinstance(game, list):
        return []
    sitting = await visit.read(game)
    sitting.require("running")
    match, seat = sitting.match, sitting.seat_of(visit.caller)
    tell, choices = match.speaker(visit.caller.language, sitting.session.names), []
    for entry in completions(match.require_moves(seat), typed, match.speaker)[:MOST_CHOICES]:
        words, label = " ".join(entry.words), tell(entry.label)
        if not entry.plays:
            label = f"{label} …"
        elif match.is_final(seat, words, sitting.session.computers):
            label = f"🔒 {label}"
        if len(words) <= 100:
            choices.append(app_commands.Choice(name=shorten(f"{words}{LABEL_SEPARATOR}{label}", 100), value=words))
    return choices


class SeatCommands(commands.Cog):
    @app_commands.command(description=described("cmd-turn"))
    async def turn(self, interaction: Interaction) -> None:
        await command(interaction, "turn", prefer_waiting=True)

    @app_commands.command(description=described("cmd-play"))
    @app_commands.describe(move=described("opt-move"))
    async def play(self, interaction: Interaction, move: str) -> None:
        async def handle(visit: Visit) -> Answer:
            game = await game_meant(visit, prefer_waiting=True)
            if isinstance(game, list):
                asking = which_game(game, visit.caller.user, visit.caller.language, "turn")
                asking.content = visit.say("which-game-to-play")
                return asking
            return await panel.typed_move(visit, game, move)

        await serve(interaction, handle)

    @play.autocomplete("move")
    async def moves(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest(interaction, lambda visit: _completions(visit, typed))

    @app_commands.command(description=described("cmd-undo"))
    async def undo(self, interaction: Interaction) -> None:
        await command(interaction, "undo")

    @app_commands.command(description=described("cmd-orders"))
    async def orders(self, interaction: Interaction) -> None:
        await command(interaction, "orders")

    @app_commands.command(description=described("cmd-notes"))
    async def notes(self, interaction: Interaction) -> None:
        await command(interaction, "notes")


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(SeatCommands())
