"""Loads and commits seasons: one lock for each, one transaction for each change."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from bot.features.seasons import entrants, points
from bot.features.seasons.model import Season
from bot.features.seasons.store import SeasonStore
from bot.runtime.faults import CannotWrite
from bot.sessions.listeners import Listener
from bot.sessions.loaded import Caller
from bot.storage import Conflict, Statement
from bot.wording import Gone, Refusal


class NoSeason(Gone):
    def __init__(self) -> None:
        super().__init__("season-none")


class Seasons(Listener):
    def __init__(self, store: SeasonStore) -> None:
        self.store = store
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def read(self, season_id: int) -> Season:
        if season := await self.store.load(season_id):
            return season
        raise NoSeason

    async def latest(self, guild: int) -> Season:
        """The server's open season, or else its last."""
        if season := await self.store.latest(guild):
            return season
        raise NoSeason

    async def create(self, season: Season) -> None:
        # Looking sets a damaged season aside, which makes room for this one.
        await self.store.latest(season.guild)
        season.owe("sign-up")
        try:
            await self.store.create(season)
        except Conflict:
            raise Refusal("season-exists") from None

    @asynccontextmanager
    async def edit(self, season_id: int) -> AsyncIterator[Season]:
        """Change a season. What the block does is committed at its end; an exception leaves no trace."""
        async with self._locks.setdefault(season_id, asyncio.Lock()):
            season = await self.read(season_id)
            before, users = season.model_dump_json(), season.known_users
            yield season
            if season.model_dump_json() != before:
                await self.store.save(season, users)

    async def rename(self, guild: int, caller: Caller) -> bool:
        """Store the caller's present name in the server's season. Returns False if that has to be tried again."""
        try:
            found = await self.store.latest(guild)
            if found and entrants.follow(found, caller):
                async with self.edit(found.id) as season:
                    if entrants.follow(season, caller) and season.open:
                        season.owe("sign-up")
        except (NoSeason, CannotWrite):
            return False
        return True

    async def account_deleted(self, user: int) -> Iterable[Statement]:
        """Make a person anonymous in every season. Their places stay, so that nobody else's rank changes."""
        for found in await self.store.of_user(user):
            with suppress(NoSeason):
                async with self.edit(found.id) as season:
                    if season.organiser == user:
                        season.organiser = None
                    if entrant := season.entrant(user):
                        entrant.user, entrant.name, entrant.username, entrant.language = None, "Anonym", "", "en"
                        entrants.withdraw(season, entrant)
        return ()

    async def stored_about(self, user: int) -> dict[str, object]:
        found: list[dict[str, object]] = []
        for season in await self.store.of_user(user):
            about: dict[str, object] = {
                "season": season.name,
                "guild": season.guild,
                "organiser": season.organiser == user,
            }
            for row in points.standings(season):
                if row.entrant.user == user:
                    about |= {
                        **row.entrant.model_dump(exclude={"user"}),
                        "places": row.places,
                        "points": row.points,
                    }
            found.append(about)
        return {"seasons": found}
