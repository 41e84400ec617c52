"""How a feature hears of what happens in the core, which imports none."""

from collections.abc import Iterable

from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.guidance import Guidance
from bot.sessions.model.server import ListedPack, ServerSettings
from bot.storage import Statement
from games import Match
from games.core.contract import AnyGame


class Listener:
    """A feature's cog adds one to `Sessions.listeners`. It overrides only what concerns it."""

    async def tick(self) -> None:
        """The timer's round. It must wait for no slow work."""

    async def moved(self, change: Change, seat: int, before: Match) -> None:
        """A person has moved by hand, in any session. No computer has replied yet, and nothing is committed."""

    def guidance(self, loaded: LoadedSession, seat: int, language: str) -> Guidance | None:
        """For this seat's panel, in any session. The first that a listener gives is shown."""
        return None

    async def joined(self, caller: Caller, game: AnyGame) -> Guidance | None:
        """Someone has sat down in a lobby. The lines and buttons are added to their private answer."""
        return None

    def game_finished(self, loaded: LoadedSession) -> Iterable[Statement]:
        """What it returns is committed with the game's last change. An exercise leaves no result."""
        return ()

    async def afterword(self, caller: Caller) -> tuple[int, Guidance] | None:
        """Called once a request has been answered, so it may be slow. What it gives for a session follows privately."""
        return None

    async def stats_lines(self, user: int, language: str) -> list[str]:
        """This feature's part of a person's own `/stats`."""
        return []

    async def stored_about(self, user: int) -> dict[str, object]:
        """This feature's part of a person's download."""
        return {}

    async def account_deleted(self, user: int) -> Iterable[Statement]:
        """Called before the person's seats become anonymous. What it returns is committed after that."""
        return ()

    async def servers_with_data(self) -> set[int]:
        return set()

    async def server_purged(self, guild: int) -> bool:
        """Delete a server's data. If it returns False there is more, and it is called again in the next round."""
        return True

    async def server_settings(self, guild: int) -> ServerSettings | None:
        return None

    async def own_packs(self, owner: int) -> list[ListedPack]:
        return []

    async def close(self) -> None:
        """The bot is stopping."""
