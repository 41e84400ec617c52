"""The `/pack` commands: a server's own components."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.features.packs.messages import pack_accepted, pack_refused
from bot.messages.message import Message, block
from cogs.base.options import game_choices, managed_server, pack_choices
from cogs.base.request import Answer, Interaction, Request, described
from cogs.base.serving import serve
from games import PackError
from games.core.pack_files import require_size
from games.registry import GAMES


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
            guild = managed_server(request)
            await request.acknowledge()
            try:
                require_size(file.size)
                pack, pictures = await interaction.client.server_packs.upload(
                    guild, GAMES[game], await file.read(), file.filename
                )
            except PackError as error:
                return pack_refused(error, request.caller.language)
            return pack_accepted(GAMES[game], pack, pictures, request.caller.language)

        await serve(interaction, handle)

    @app_commands.command(name="list", description=described("cmd-pack-list"))
    async def list_packs(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            listed = await interaction.client.server_packs.listed(interaction.guild_id)
            lines = [f"{GAMES[pack.game_id].title} · {pack.name}" for pack in listed if pack.game_id in GAMES]
            return Message(block(lines or [request.say("no-packs")], 2000))

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-pack-remove"))
    @app_commands.describe(game=described("opt-game"), pack=described("opt-pack"))
    @app_commands.choices(game=game_choices())
    @app_commands.autocomplete(pack=pack_choices)
    async def remove(self, interaction: Interaction, game: str, pack: str) -> None:
        async def handle(request: Request) -> Answer:
            guild = managed_server(request)
            await request.acknowledge()
            name = await interaction.client.server_packs.remove(guild, GAMES[game], pack)
            return request.said("pack-removed", name=name)

        await serve(interaction, handle)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(PackCommands())
