"""A server's defaults and its organiser role."""

from bot.sessions.model.server import ServerSettings
from bot.sessions.service import Sessions
from bot.sessions.store import departures as servers


async def settings_of(sessions: Sessions, guild: int | None) -> ServerSettings:
    return ServerSettings() if guild is None else await servers.settings(sessions.db, guild)


async def save(sessions: Sessions, guild: int, chosen: ServerSettings) -> None:
    await servers.save_settings(sessions.db, guild, chosen)
