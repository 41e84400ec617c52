"""`/server`: a server's defaults and its organiser role."""

from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.features.servers import store as server_settings
from bot.messages.message import Message, plain
from bot.sessions.model.server import ServerSettings
from bot.sessions.model.session import Pace
from bot.wording import Refusal, speaker
from cogs.base.options import AUTOMATIC, LANGUAGE_CHOICES, PACE_CHOICES, game_choices, managed_server, pack_choices
from cogs.base.request import Answer, Interaction, Request, described
from cogs.base.serving import serve
from games.core.text import Text, fold, shorten
from games.registry import GAMES


async def _default_packs(
    request: Request, chosen: ServerSettings, game_id: str | None, typed: str
) -> dict[str, str]:
    """The defaults with this pack for each game that has one of its name. "house" takes a default away."""
    if fold(typed) in ("house", "haus"):
        return {game: name for game, name in chosen.packs.items() if game_id not in (None, game)}
    listed = await request.interaction.client.server_packs.listed(request.caller.guild, game_id)
    found = {pack.game_id: pack.name for pack in listed if fold(pack.name) == fold(typed)}
    if not found:
        raise Refusal("no-such-default-pack", typed=shorten(typed, 40), names=[pack.name for pack in listed])
    return chosen.packs | found


async def _shown(request: Request, chosen: ServerSettings) -> Message:
    listed = await request.interaction.client.server_packs.listed(request.caller.guild)
    defaults = [pack for pack in listed if fold(pack.name) == fold(chosen.packs.get(pack.game_id, ""))]
    text = request.say(
        "server-settings",
        pace=chosen.pace,
        threads=chosen.threads,
        language=speaker(chosen.language)("language-name") if chosen.language else Text("language-of-host"),
        packs=[f"{GAMES[pack.game_id].title}: {pack.name}" for pack in defaults if pack.game_id in GAMES],
    )
    return Message(f"{plain(text)} {f'<@&{chosen.organiser_role}>' if chosen.organiser_role else '–'}")


class ServerCommands(commands.Cog):
    @app_commands.command(description=described("cmd-server"))
    @app_commands.describe(
        pace=described("opt-pace"),
        threads=described("opt-threads"),
        language=described("opt-table-language"),
        pack=described("opt-default-pack"),
        game=described("opt-pack-game"),
        organiser=described("opt-organiser"),
        no_organiser=described("opt-no-organiser"),
    )
    @app_commands.choices(pace=PACE_CHOICES, language=[*LANGUAGE_CHOICES, AUTOMATIC], game=game_choices())
    @app_commands.autocomplete(pack=pack_choices)
    async def server(
        self,
        interaction: Interaction,
        pace: str | None = None,
        threads: bool | None = None,
        language: str | None = None,
        pack: str | None = None,
        game: str | None = None,
        organiser: discord.Role | None = None,
        no_organiser: bool = False,
    ) -> None:
        async def handle(request: Request) -> Answer:
            guild, chosen = managed_server(request), request.server.model_copy()
            if pace is not None:
                chosen.pace = cast(Pace, pace)
            if threads is not None:
                chosen.threads = threads
            if language is not None:
                chosen.language = None if language == AUTOMATIC.value else language
            if pack is not None:
                chosen.packs = await _default_packs(request, chosen, game, pack)
            if organiser is not None or no_organiser:
                chosen.organiser_role = organiser.id if organiser else None
            if chosen != request.server:
                await request.acknowledge()
                await server_settings.save(request.sessions, guild, chosen)
            return await _shown(request, chosen)

        await serve(interaction, handle)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(ServerCommands())
