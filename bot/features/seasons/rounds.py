"""A season moves on: results come in, a round is seated, or the season ends."""

import secrets
from contextlib import suppress

from bot.features.seasons import points, seating
from bot.features.seasons.entrants import require_open
from bot.features.seasons.model import Finish, Pairing, Round, Season
from bot.sessions.actions import lobby
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.session import Place
from bot.sessions.service import Sessions, SetAside
from bot.wording import Closed, Refusal
from games.core.contract import AnyGame
from games.registry import GAMES


async def start(sessions: Sessions, season: Season) -> None:
    require_open(season)
    if season.rounds:
        raise Refusal("season-has-started")
    if len(season.playing) < _fewest(season):
        raise Refusal("season-too-few", fewest=_fewest(season))
    await _seat_round(sessions, season)


def stage(season: Season) -> str:
    """What an organiser's question is about: the round, and whether the season would end with it."""
    return f"{len(season.rounds)}{'+' if has_next_round(season) else ''}"


def _require_stage(season: Season, asked: str) -> None:
    require_open(season)
    if stage(season) != asked:
        raise Closed("season-moved-on")


async def go_on(sessions: Sessions, season: Season, asked: str) -> None:
    """Open the next round without waiting, or end the season."""
    _require_stage(season, asked)
    if not season.rounds or season.undealt:
        raise Closed("season-moved-on")
    await collect(sessions, season)
    await _end_round(sessions, season)


async def close(sessions: Sessions, season: Season, asked: str) -> None:
    _require_stage(season, asked)
    await collect(sessions, season)
    _end(season)


def move(season: Season, place: Place) -> None:
    season.place, season.lost, season.loss_told, season.stuck = place, False, False, False
    season.owed = [each for each in season.owed if each.topic != "stuck"]
    for index in season.undealt:
        season.rounds[-1].tables[index].thread = None
    season.owe("sign-up")


async def advance(sessions: Sessions, season: Season) -> None:
    """End the round if none of its tables is open. The season's end also waits for those of earlier rounds."""
    if season.status != "running" or season.undealt:
        return
    still_open = await collect(sessions, season)
    awaited = season.rounds[-1].tables if has_next_round(season) else season.pairings
    season.watched = next((pairing.session_id for pairing in awaited if pairing.session_id in still_open), None)
    if season.watched is None:
        await _end_round(sessions, season)


async def collect(sessions: Sessions, season: Season) -> set[int]:
    """Enter the results of the games that have ended, and return the sessions that are still open."""
    unscored = {pairing.session_id: pairing for pairing in season.unfinished if season.open}
    found = await sessions.store.among(list(unscored))
    still_open = {session_id for session_id, is_open in found.items() if is_open}
    for session_id in found.keys() - still_open:
        with suppress(SetAside):
            unscored[session_id].finishes = _finishes(await sessions.read(session_id))
    return still_open


def _finishes(loaded: LoadedSession) -> list[Finish] | None:
    session = loaded.session
    if session.status != "over":
        return [] if session.finished else None
    return [points.finish(placing, len(session.seats)) for placing in loaded.outcome.placings.values()]


def _rotation(season: Season) -> list[AnyGame]:
    return [GAMES[game_id] for game_id in season.games if game_id in GAMES]


def _fewest(season: Season) -> int:
    return max((game.player_counts[0] for game in _rotation(season)), default=0)


def has_next_round(season: Season) -> bool:
    return len(season.rounds) < season.length and len(season.playing) >= _fewest(season)


async def _end_round(sessions: Sessions, season: Season) -> None:
    if has_next_round(season):
        season.owe("standings")
        await _seat_round(sessions, season)
    else:
        _end(season)


def _end(season: Season) -> None:
    season.status, season.watched, season.stuck = "over" if season.rounds else "cancelled", None, False
    season.owe("sign-up")
    if season.rounds:
        season.owe("end")
    if season.unfinished:
        season.owe("uncounted")


async def _seat_round(sessions: Sessions, season: Season) -> None:
    if not (rotation := _rotation(season)):
        raise Refusal("game-not-installed")
    game = rotation[len(season.rounds) % len(rotation)]
    sizes = seating.table_sizes(len(season.playing), season.size, game.player_counts)
    earlier = [pairing.entrants for pairing in season.pairings]
    # If not everyone fits, those who have played most sit out.
    playing = sorted(sorted(season.playing, key=lambda each: sum(each in table for table in earlier))[: sum(sizes)])
    seated = await sessions.workers.run(
        seating.seat_round, playing, sizes, earlier, lobby.new_seed(), owner=season.id
    )
    tables = [Pairing(session_id=secrets.randbits(52), entrants=entrants) for entrants in seated]
    season.rounds.append(Round(game=game.id, tables=tables))
    season.status, season.watched = "running", None
    season.owe("sign-up")
