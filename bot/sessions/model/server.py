"""A server's defaults, and the packs that it has."""

from typing import NamedTuple

from pydantic import BaseModel

from bot.sessions.model.session import Pace


class ServerSettings(BaseModel):
    pace: Pace = "live"
    threads: bool = False
    language: str | None = None
    """None follows whoever opens the game."""
    packs: dict[str, str] = {}
    """For a game's id, the name of its default pack."""
    organiser_role: int | None = None
    puzzle_channel: int | None = None


class ListedPack(NamedTuple):
    """One of a server's own packs."""

    game_id: str
    name: str
    digest: str
