"""Joining and leaving a season."""

from bot.features.seasons.model import MOST_ENTRANTS, Entrant, Season
from bot.sessions.loaded import Caller
from bot.sessions.naming import visible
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


def leave(season: Season, caller: Caller) -> None:
    entrant = season.entrant(caller.user)
    if entrant is None or not entrant.playing:
        raise Refusal("season-not-in")
    withdraw(season, entrant)


def withdraw(season: Season, entrant: Entrant) -> None:
    entrant.playing = False
    if not season.rounds:
        season.entrants.remove(entrant)
    if season.open:
        season.owe("sign-up")
