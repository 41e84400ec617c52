"""Joining and leaving a season, and what it keeps about a person."""

from contextlib import suppress

from bot.features.seasons import points, service
from bot.features.seasons import store as stored
from bot.features.seasons.model import MOST_ENTRANTS, Entrant, Season
from bot.sessions.loaded import Caller
from bot.sessions.naming import visible
from bot.sessions.service import Sessions
from bot.storage.database import CannotWrite
from bot.wording import Closed, Refusal


def require_open(season: Season) -> None:
    if not season.open:
        raise Closed("season-is-over")


def join(season: Season, caller: Caller) -> None:
    """Enter the caller for the rounds to come. Someone who returns has kept their points."""
    entrant = season.entrant(caller.user)
    if entrant and entrant.playing:
        raise Refusal("season-already-in")
    if len(season.rounds) == season.length:
        raise Refusal("season-last-round")
    if entrant is None and len(season.entrants) >= MOST_ENTRANTS:
        raise Refusal("season-full", most=MOST_ENTRANTS)
    if entrant is None:
        entrant = Entrant(user=caller.user, name="", language=caller.language)
        season.entrants.append(entrant)
    entrant.playing = True
    follow(season, caller)
    season.owe("sign-up")


def follow(season: Season, caller: Caller) -> bool:
    """Take over the name that the caller has on the season's server. Returns whether it is new."""
    entrant, names = season.entrant(caller.user), (visible(caller.name) or caller.username, caller.username)
    if entrant is None or (entrant.name, entrant.username) == names:
        return False
    entrant.name, entrant.username = names
    return True


async def rename(sessions: Sessions, guild: int, caller: Caller) -> bool:
    """Store the caller's present name in the server's season. Returns False if that has to be tried again."""
    try:
        found = await stored.latest(sessions.db, guild)
        if found and follow(found, caller):
            async with service.edit(sessions, found.id) as season:
                if follow(season, caller) and season.open:
                    season.owe("sign-up")
    except (service.NoSeason, CannotWrite):
        return False
    return True


def leave(season: Season, caller: Caller) -> None:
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
                if season.organiser == user:
                    season.organiser = None
                if entrant := season.entrant(user):
                    entrant.user, entrant.name, entrant.username, entrant.language = None, "Anonym", "", "en"
                    _withdraw(season, entrant)


async def stored_about(sessions: Sessions, user: int) -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    for season in await stored.of_user(sessions.db, user):
        about: dict[str, object] = {
            "season": season.name,
            "guild": season.guild,
            "organiser": season.organiser == user,
        }
        for row in points.standings(season):
            if row.entrant.user == user:
                about |= {**row.entrant.model_dump(exclude={"user"}), "places": row.places, "points": row.points}
        found.append(about)
    return found
