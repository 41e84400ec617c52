"""The `/pack` commands: a server's own components."""

import discord
from discord import app_commands

from bot.client import Spielleiter
from bot.features.packs.messages import pack_accepted, pack_refused
from bot.features.packs.service import ServerPacks
from bot.features.packs.store import PackStore
from bot.messages.message import Message, block
from bot.sessions import servers
from cogs.base.options import GAME_CHOICES, managed_server, pack_choices
from cogs.base.request import Answer, Request
from cogs.base.routing import command, group
from games import PackError
from games.core.pack_files import require_size
from games.registry import GAMES

group("pack", "cmd-pack")


@command("pack export", "cmd-pack-export")
@app_commands.choices(game=GAME_CHOICES)
async def export(request: Request, game: str) -> Answer:
    return Message(request.say("pack-exported"), download=(f"{game}.toml", GAMES[game].house_file))


@command("pack upload", "cmd-pack-upload")
@app_commands.choices(game=GAME_CHOICES)
async def upload(request: Request, game: str, file: discord.Attachment) -> Answer:
    guild = managed_server(request)
    await request.acknowledge()
    try:
        require_size(file.size)
        pack, pictures = await request.bot.feature(ServerPacks).upload(
            guild, GAMES[game], await file.read(), file.filename
        )
    except PackError as error:
        return pack_refused(error, request.caller.language)
    return pack_accepted(GAMES[game], pack, pictures, request.caller.language)


@command("pack list", "cmd-pack-list")
async def list_packs(request: Request) -> Answer:
    listed = await servers.packs_of(request.sessions, request.caller.guild)
    lines = [f"{GAMES[pack.game_id].title} · {pack.name}" for pack in listed if pack.game_id in GAMES]
    return Message(block(lines or [request.say("no-packs")], 2000))


@command("pack remove", "cmd-pack-remove")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(pack=pack_choices)
async def remove(request: Request, game: str, pack: str) -> Answer:
    guild = managed_server(request)
    await request.acknowledge()
    name = await request.bot.feature(ServerPacks).remove(guild, GAMES[game], pack)
    return request.said("pack-removed", name=name)


async def setup(bot: Spielleiter) -> None:
    store = PackStore(bot.db)
    bot.sessions.listeners += [store, ServerPacks(bot.sessions, store)]
