"""The `/pack` commands: a server's own components."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.message import ALERT, COLOUR, Message, Picture, block, plain
from bot.storage import packs
from bot.wording import Refusal
from cogs.base.options import game_choices, pack_choices
from cogs.base.request import Answer, Interaction, Request, described, serve
from games import PackError
from games.core.pack_files import require_size
from games.registry import GAMES

MISTAKES_SHOWN = 15


def _managed_server(request: Request) -> int:
    interaction = request.interaction
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        raise Refusal("manage-server-only")
    return interaction.guild_id


def _mistakes(request: Request, error: PackError) -> Message:
    problems = error.problems
    embed = discord.Embed(title=request.say("pack-refused", count=error.count), colour=ALERT)
    embed.description = block((f"• {problem}" for problem in problems[:MISTAKES_SHOWN]), 4000)
    everything = ("mistakes.txt", "\n".join(problems).encode()) if len(problems) > MISTAKES_SHOWN else None
    return Message(embeds=[embed], download=everything)


class PackCommands(commands.GroupCog, group_name="pack", group_description=described("cmd-pack")):
    @app_commands.command(description=described("cmd-pack-export"))
    @app_commands.describe(game=described("opt-game"))
    @app_commands.choices(game=game_choices())
    async def export(self, interaction: Interaction, game: str) -> None:
        async def handle(request: Request) -> Answer:
            return Message(request.say("pack-exported"), download=(f"{game}.toml", GAMES[game].house_file))

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-pack-upload"))
    @app_commands.describe(game=described("opt-game"), file=described("opt-file"))
    @app_commands.choices(game=game_choices())
    async def upload(self, interaction: Interaction, game: str, file: discord.Attachment) -> None:
        async def handle(request: Request) -> Answer:
            guild = _managed_server(request)
            await request.acknowledge()
            try:
                require_size(file.size)
                pack, pictures = await interaction.client.server_packs.upload(
                    guild, GAMES[game], await file.read(), file.filename
                )
            except PackError as error:
                return _mistakes(request, error)
            text = plain(request.say("pack-accepted", name=pack.name.en, game=GAMES[game].title))
            message = Message(embeds=[discord.Embed(description=text, colour=COLOUR)])
            for index, png in enumerate(dict.fromkeys(pictures)):
                if index:
                    message.embeds.append(discord.Embed(colour=COLOUR))
                message.pictures.append(Picture(partial(bytes, png), request.say("pack-picture")))
            return message

        await serve(interaction, handle)

    @app_commands.command(name="list", description=described("cmd-pack-list"))
    async def list_packs(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            shelf = await packs.of_server(request.sessions.db, interaction.guild_id or 0)
            lines = [f"{GAMES[game].title} · {name}" for game, name, _ in shelf if game in GAMES]
            return Message(block(lines or [request.say("no-packs")], 2000))

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-pack-remove"))
    @app_commands.describe(game=described("opt-game"), pack=described("opt-pack"))
    @app_commands.choices(game=game_choices())
    @app_commands.autocomplete(pack=pack_choices)
    async def remove(self, interaction: Interaction, game: str, pack: str) -> None:
        async def handle(request: Request) -> Answer:
            guild = _managed_server(request)
            await request.acknowledge()
            found = await interaction.client.server_packs.find(guild, GAMES[game], pack)
            if found == GAMES[game].house_pack:
                raise Refusal("house-pack-stays")
            await packs.remove(request.sessions.db, guild, game, found.name.en)
            return request.said("pack-removed", name=found.name.en)

        await serve(interaction, handle)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(PackCommands())
