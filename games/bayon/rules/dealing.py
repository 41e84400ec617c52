"""Setting up."""

from games.bayon.components import EXPLORERS_IN_PLAY, STARTING_EXPLORERS, BayonPack
from games.bayon.events import Dealt, RoundBegan
from games.bayon.state import CAMP_SIZE, STARTING_GOLD, Board, Player, State, Table, Turn
from games.core.chance import Chance


def deal(pack: BayonPack, players: int, chance: Chance) -> State:
    starters = chance.shuffled(range(1, STARTING_EXPLORERS + 1))[:players]
    deck = chance.shuffled(number for number in range(1, EXPLORERS_IN_PLAY[players] + 1) if number not in starters)
    stacks = {
        continent.id: chance.shuffled(site.id for site in pack.sites if site.continent == continent.id)
        for continent in pack.continents
    }
    board = Board([Player(STARTING_GOLD, [number]) for number in starters], deck[:CAMP_SIZE], pack.sign_starts_on)
    return State(board, deck[CAMP_SIZE:], stacks, [[] for _ in starters])


def announce(turn: Turn) -> None:
    for seat, player in enumerate(turn.state.board.players):
        turn.tell(Dealt(seat, player.crew[0], player.gold))
    turn.tell(RoundBegan(1))


def redeal(table: Table, seat: int | None, chance: Chance) -> None:
    state = table.state
    unseen = len(state.deck) - len(state.board.dismissed)
    state.deck[:unseen] = chance.shuffled(state.deck[:unseen])
    known = state.known_to(seat)
    swaps: dict[str, str] = {}
    for stack in state.stacks.values():
        hidden = [site for site in stack if site not in known]
        swaps.update(zip(hidden, chance.shuffled(hidden), strict=True))
    for pile in (*state.stacks.values(), *state.scouted, state.scouted_this_turn):
        pile[:] = [swaps.get(site, site) for site in pile]
