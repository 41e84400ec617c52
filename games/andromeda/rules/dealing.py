"""Setting up."""

from games.andromeda.components import COMMON_MISSIONS, EXPLORERS, TECHNOLOGIES_IN_PLAY, AndromedaPack
from games.andromeda.events import MissionOpened, RaceDealt
from games.andromeda.state import SUPPLY, TRAINED, Board, Hand, Player, State, Table, Turn
from games.core.chance import Chance


def deal(pack: AndromedaPack, players: int, chance: Chance) -> State:
    ship = pack.ship[players]
    tiles = chance.shuffled(pack.rooms_for(players))
    tiles.insert(ship.airlock, pack.airlock)
    races = chance.shuffled(pack.races)[:players]
    missions = chance.shuffled(pack.missions_for(players))
    board = Board(
        players=[Player(race.id, [ship.airlock]) for race in races],
        rooms=[pack.airlock if slot == ship.airlock else None for slot in range(len(ship.cells))],
        crew=[*([0] * players for _ in ship.cells), [0] * players, [EXPLORERS] * players],
        technologies=chance.shuffled(pack.technology)[:TECHNOLOGIES_IN_PLAY],
        open_missions=missions[:1],
    )
    for seat, race in enumerate(races):
        board.shift(seat, SUPPLY, ship.airlock, race.aboard)
        board.shift(seat, SUPPLY, TRAINED, race.trained)
    return State(board, tiles, missions[1:COMMON_MISSIONS], missions[COMMON_MISSIONS:], [Hand() for _ in races])


def announce(turn: Turn) -> None:
    for seat, player in enumerate(turn.state.board.players):
        race = turn.pack.race[player.race]
        turn.tell(RaceDealt(seat, race.id, race.aboard, race.trained))
    turn.tell(MissionOpened(turn.state.board.open_missions[0]))


def redeal(table: Table, seat: int | None, chance: Chance) -> None:
    state = table.state
    others = [hand for other, hand in enumerate(state.hands) if other != seat]
    hidden = [room for room in state.tiles if room not in state.board.rooms]
    rooms = dict(zip(hidden, chance.shuffled(hidden), strict=True))
    state.tiles = [rooms.get(room, room) for room in state.tiles]
    hidden = [*state.common_deck, *state.personal_deck, *(m for hand in others for m in hand.cards)]
    missions = dict(zip(hidden, chance.shuffled(hidden), strict=True))
    for pile in (state.common_deck, state.personal_deck, *(hand.drawn for hand in others)):
        pile[:] = [missions[mission] for mission in pile]
    for hand in others:
        hand.mission = hand.mission and missions[hand.mission]
        hand.answer = hand.answer and chance.choice(hand.drawn or ["~swap", "~hold"])


def census(table: Table) -> object:
    state, board = table.state, table.state.board
    missions = [*board.open_missions, *state.common_deck, *state.personal_deck]
    for hand, player in zip(state.hands, board.players, strict=True):
        missions += hand.cards + player.completed
    explorers = [sum(abs(count) for count in column) for column in zip(*board.crew, strict=True)]
    return sorted(missions), sorted(state.tiles), explorers
