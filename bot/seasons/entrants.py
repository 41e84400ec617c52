"""Joining and leaving a season, and what it keeps about a person."""

from contextlib import suppress

from bot.models.season import MOST_ENTRANTS, Entrant, Season
from bot.seasons import points, service
from bot.sessions.loaded import Caller
from bot.sessions.naming import visible
from bot.sessions.service import Sessions
from bot.storage import seasons as stored
from bot.wording import Refusal


def require_open(season: Season) -> None:
    if not season.open:
        raise Refusal("season-is-over")


def join(season: Season, caller: Caller) -> None:
    """Enter the caller for the rounds to come. Someone who returns has kept their points."""
    require_open(season)
    entrant = season.entrant(caller.user)
    if entrant and entrant.playing:
        raise Refusal("season-already-in")
    if len(season.rounds) == season.length:
        raise Refusal("season-last-round")
    if entrant is None and len(season.entrants) >= MOST_ENTRANTS:
        raise Refusal("season-full", most=MOST_ENTRANTS)
    if entrant is None:
        name = visible(caller.name) or caller.username
        entrant = Entrant(user=caller.user, name=name, username=caller.username, language=caller.language)
        season.entrants.append(entrant)
    entrant.playing = True
    season.owe("sign-up")


def leave(season: Season, caller: Caller) -> None:
    require_open(season)
    entrant = season.entrant(caller.user)
    if entrant is None or not entrant.playing:
        raise Refusal("season-not-in")
    _withdraw(season, entrant)


def _withdraw(season: Season, entrant: Entrant) -> None:
    entrant.playing = False
    if not season.rounds:
        season.entrants.remove(entrant)
    if season.open:
        season.owe("sign-up")


async def forget(sessions: Sessions, user: int) -> None:
    """Make a person anonymous in every season. Their places stay, so that nobody else's rank changes."""
    for found in await stored.of_user(sessions.db, user):
        with suppress(service.NoSeason):
            async with service.edit(sessions, found.id) as season:
                if entrant := season.entrant(user):
                    entrant.user, entrant.name, entrant.username, entrant.language = None, "Anonym", "", "en"
                    _withdraw(season, entrant)


async def stored_about(sessions: Sessions, user: int) -> list[dict[str, object]]:
    return [
        {
            "season": season.name,
            "guild": season.guild,
            **row.entrant.model_dump(exclude={"user"}),
            "places": row.places,
            "points": row.points,
        }
        for season in await stored.of_user(sessions.db, user)
        for row in points.standings(season)
        if row.entrant.user == user
    ]
