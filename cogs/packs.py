"""The `/pack` commands: a server's own components, or by DM a person's."""

import discord
from discord import app_commands

from bot.client import Spielleiter
from bot.features.packs.messages import verdict_message
from bot.features.packs.service import OwnPacks
from bot.features.packs.store import PackStore
from bot.messages.message import Message, block
from bot.sessions import servers
from bot.workers.pack_trials import Verdict
from cogs.base.options import GAME_CHOICES, managed_server, pack_choices
from cogs.base.request import Answer, Request
from cogs.base.routing import command, group
from games import PackError
from games.core.pack_files import require_size
from games.registry import GAMES, title_of_game

group("pack", "cmd-pack")


def _own_or_managed(request: Request) -> int:
    return request.caller.pack_owner if request.in_dm else managed_server(request)


@command("pack export", "cmd-pack-export")
@app_commands.choices(game=GAME_CHOICES)
async def export(request: Request, game: str) -> Answer:
    return Message(request.say("pack-exported"), download=(f"{game}.toml", GAMES[game].house_file))


@command("pack upload", "cmd-pack-upload")
@app_commands.choices(game=GAME_CHOICES)
async def upload(request: Request, game: str, file: discord.Attachment) -> Answer:
    owner, language = _own_or_managed(request), request.caller.language
    await request.acknowledge()
    try:
        require_size(file.size)
    except PackError as error:
        return verdict_message(GAMES[game], Verdict(error, []), language)
    verdict = await request.bot.feature(OwnPacks).upload(
        owner, GAMES[game], await file.read(), file.filename, language
    )
    return verdict_message(GAMES[game], verdict, language)


@command("pack list", "cmd-pack-list")
async def list_packs(request: Request) -> Answer:
    listed = await servers.packs_of(request.sessions, request.caller.pack_owner)
    lines = [f"{title_of_game(pack.game_id)} · {pack.name}" for pack in listed]
    return Message(block(lines or [request.say("no-packs")], 2000))


@command("pack remove", "cmd-pack-remove")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(pack=pack_choices)
async def remove(request: Request, game: str, pack: str) -> Answer:
    owner = _own_or_managed(request)
    await request.acknowledge()
    name = await request.bot.feature(OwnPacks).remove(owner, GAMES[game], pack)
    return request.said("pack-removed", name=name)


async def setup(bot: Spielleiter) -> None:
    store = PackStore(bot.db)
    bot.sessions.listeners += [store, OwnPacks(bot.sessions, store)]
