"""Points by place, and the standings that they add up to."""

from dataclasses import dataclass, field

from bot.features.seasons.model import Entrant, Finish, Season
from bot.sessions.outcome import Placing

FOR_A_WIN = 12
"""It divides evenly at tables of two to five."""


def finish(placing: Placing, seats: int) -> Finish:
    """Points fall in even steps from first to last, so a table of any size averages the same. Ties share."""
    beaten = seats - placing.place - (placing.tied - 1) / 2
    return Finish(place=placing.place, points=FOR_A_WIN * beaten / (seats - 1))


@dataclass
class StandingsRow:
    entrant: Entrant
    rank: int = 1
    points: float = 0
    places: dict[int, int] = field(default_factory=dict)
    """By the round's number, for each game that counts."""


def standings(season: Season) -> list[StandingsRow]:
    """Everyone, best first. Equal points share a rank."""
    rows = [StandingsRow(entrant) for entrant in season.entrants]
    for number, played in enumerate(season.rounds, 1):
        for pairing in played.tables:
            for index, finish in zip(pairing.entrants, pairing.finishes or (), strict=False):
                rows[index].points = round(rows[index].points + finish.points, 2)
                rows[index].places[number] = finish.place
    rows.sort(key=lambda row: (-row.points, row.entrant.name.casefold()))
    for row in rows:
        row.rank = 1 + sum(other.points > row.points for other in rows)
    return rows


def winners(season: Season) -> list[Entrant]:
    return [row.entrant for row in standings(season) if row.rank == 1 and row.points]
