"""A position to test on. The large ship:

A B C
  D E F      D is the airlock
G H I
"""

import games
from games.andromeda.state import SUPPLY, TRAINED
from games.registry import GAMES
from tests.support.positions import arranged, board, changed_pack

LAYOUT = ("hangar", "bridge", "zone", "airlock", "armoury", "cryo", "quarters", "lab", "reactor")
SACRIFICES = {"helm": 2, "garrison": 2, "reserve": 2, "invasion": 4}
"""Tests spell these out, so they must not follow the house pack's tuning."""


def _fix_sacrifices(data):
    for mission in data["missions"]:
        mission["sacrifice"] = SACRIFICES.get(mission["id"], mission["sacrifice"])


PACK = changed_pack(GAMES["andromeda"].house_pack, _fix_sacrifices)


def ship(
    crew,
    dice=(),
    races=("myco", "myco", "myco"),
    trained=4,
    layout=LAYOUT,
    dark=(),
    variants=(),
    pack=PACK,
    **changes,
):
    """Seat 0 is about to act. `crew` gives each room's explorers by seat."""

    def arrange(state):
        table = state.board
        state.tiles = list(layout)
        table.rooms = [None if room in dark else room for room in layout]
        table.crew = [list(crew.get(room, (0, 0, 0))) for room in layout] + [[trained] * 3, [0] * 3]
        for seat, (player, hand) in enumerate(zip(table.players, state.hands, strict=True)):
            table.crew[SUPPLY][seat] = 16 - trained - table.aboard(seat)
            player.race, player.order, player.has_mission = races[seat], seat + 1, True
            hand.mission, hand.drawn = ("invasion", "network", "hive")[seat], []
        table.players[0].dice = list(dice)
        table.step, table.deciding, table.open_missions = "actions", [], []
        for name, value in changes.items():
            value(state) if callable(value) else setattr(table, name, value)

    return arranged(games.start("andromeda", 3, seed=1, variants=variants, pack=pack), arrange)


def asked(crew, offer, pool, mission="invasion", maker=2, **changes):
    """Order card 1 is on offer, and seat 0 must answer."""

    def unseat(state):
        state.hands[0].mission = mission
        for player in state.board.players:
            player.order = None

    return ship(crew, step="answer", offer=offer, pool=pool, maker=maker, unseat=unseat, **changes)


def turn_of(match, level):
    """The match once this level has played seat 0's turn."""
    while match.waiting_for == (0,):
        match = match.play(0, match.suggest(0, level))
    return match


def crew(match, room):
    return tuple(board(match).crew[TRAINED if room == "trained" else board(match).rooms.index(room)])
