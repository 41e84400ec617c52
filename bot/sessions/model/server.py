"""What a server has chosen for its games."""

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
