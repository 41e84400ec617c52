"""A position to test on. The large ship:

A B C
  D E F      D is the airlock
G H I
"""

import games
from games.andromeda.state import SUPPLY, TRAINED
from tests.support.positions import arranged, board

LAYOUT = ("hangar", "bridge", "zone", "airlock", "armoury", "cryo", "quarters", "lab", "reactor")


def ship(crew, dice=(), races=("myco", "myco", "myco"), trained=4, layout=LAYOUT, dark=(), variants=(), **changes):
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

    return arranged(games.start("andromeda", 3, seed=1, variants=variants), arrange)


def crew(match, room):
    return tuple(board(match).crew[TRAINED if room == "trained" else board(match).rooms.index(room)])
