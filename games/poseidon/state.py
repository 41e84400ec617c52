"""Where a game of Poseidon stands. Nothing is hidden but the kings' sealed answers."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games.core import turn
from games.poseidon.components import PoseidonPack

STARTING_CASH = {2: 780, 3: 580, 4: 440, 5: 400}
HOLDING_LIMIT = {2: 21, 3: 18, 4: 15, 5: 13}
FIRST_NATION_ROUNDS = (1, 3, 5, 7, 9)
"""The nation round that follows each merchant round."""
LAST_ROUND = 11
KINGS_MERCHANTS = 3
FLEET_LIMIT = 3
CORRECTED = 2
"""The revision from which forced sales lower prestige last, a bankrupt plays on and closed temples take no gifts."""
IDLE_CARDS_KEPT = 3
"""The revision from which a card that could do nothing this round is kept without asking."""

Cause = Literal["prestige", "cards", "allowance", "rescues"]
"""What changes a fortune, apart from payouts."""

Step = Literal[
    "draft", "market", "crown", "cards", "allowance", "explore", "trade", "ships", "offer", "issue", "raise", "over"
]


@dataclass
class Player:
    cash: int
    cards: list[str] = field(default_factory=list)
    merchants: dict[str, int] = field(default_factory=dict)
    sold: list[str] = field(default_factory=list)
    founded: list[str] = field(default_factory=list)
    """Both in this merchant round."""
    drafted: list[str] = field(default_factory=list)
    bankrupt: bool = False

    def held(self, nation: str) -> int:
        return self.merchants.get(nation, 0)


@dataclass
class Nation:
    id: str
    king: int
    prestige: int
    potentials: int
    explorer: str
    treasury: int = 0
    pool: int = 0
    ships: list[int] = field(default_factory=list)
    posts: list[str] = field(default_factory=list)
    """Those made of potentials: neither the home port nor the new home."""
    new_home: str | None = None
    donated: list[str] = field(default_factory=list)
    wind: int = 0
    earned: int = 0
    """What its last voyage was worth."""


@dataclass(frozen=True)
class Voyage:
    nation: str
    route: tuple[str, ...]
    value: int
    proven: bool = True


@dataclass(frozen=True)
class Payout:
    """What a nation paid in one nation round. The value is 0 if it stayed in port or had no ship."""

    round: int
    nation: str
    value: int
    by_seat: list[int]
    gains: list[int] = field(default_factory=list)
    """By seat, what the voyage added to the value of the merchants."""


@dataclass
class Offer:
    seller: str
    ship: int
    price: int
    countered: bool = False


@dataclass
class Board:
    players: list[Player]
    supply: list[int]
    unsold: list[str]
    unfounded: list[str]
    """Laid out in a random order. No rule depends on it; it is what makes computer games differ."""
    asked: list[int]
    """Empty while the game moves on by itself, and when it is over."""
    bank: int
    step: Step = "draft"
    nations: dict[str, Nation] = field(default_factory=dict)
    """In nation order."""
    phase: int = 1
    merchant_round: int = 0
    nation_round: int = 0
    start: int = 0
    passes: int = 0
    bought: bool = False
    dealt: bool = False
    """Whether this merchant turn has had a purchase or a sale."""
    fallen: list[str] = field(default_factory=list)
    """Nations whose prestige a sale of this turn has lowered, or will lower once the forced sales are over."""
    queue: list[str] = field(default_factory=list)
    """The nations or cards still to be dealt with in this step, the current one first."""
    claimants: list[int] = field(default_factory=list)
    moves_left: int = 0
    route: list[str] = field(default_factory=list)
    offer: Offer | None = None
    approached: list[str] = field(default_factory=list)
    issue_limit: int = 0
    doubled: list[str] = field(default_factory=list)
    scrapped: list[int] = field(default_factory=list)
    last_voyage: Voyage | None = None
    winners: list[int] = field(default_factory=list)

    @property
    def nation(self) -> Nation:
        return self.nations[self.queue[0]]

    @property
    def rounds_left(self) -> int:
        """The nation rounds after this one. A bankruptcy makes this round the last."""
        return 0 if any(player.bankrupt for player in self.players) else LAST_ROUND - self.nation_round

    @property
    def discard_is_due(self) -> bool:
        """Whether the top ship goes before any nation can buy it."""
        return self.step in ("market", "crown") and self.merchant_round > 1 and bool(self.supply)

    @property
    def for_sale(self) -> list[int]:
        return self.supply[1:] if self.discard_is_due else self.supply

    def worth(self, seat: int) -> int:
        player = self.players[seat]
        merchants = sum(count * self.nations[nation].prestige for nation, count in player.merchants.items())
        return player.cash + merchants

    def ruled_by(self, seat: int) -> list[Nation]:
        return [nation for nation in self.nations.values() if nation.king == seat]

    def ask(self, step: Step, *seats: int) -> None:
        self.step, self.asked = step, list(seats)

    def pay(self, player: Player, amount: int) -> None:
        """Pay the player from the bank; a negative amount goes to it."""
        self.bank -= amount
        player.cash += amount

    def fund(self, nation: Nation, amount: int) -> None:
        self.bank -= amount
        nation.treasury += amount


@dataclass
class State:
    board: Board
    sealed: dict[str, int] = field(default_factory=dict)
    """By nation: whether its king takes the allowance, or how many merchants it issues."""
    best: Voyage | None = None
    """The best voyage for the nation about to trade, once it has been worked out."""
    payouts: list[Payout] = field(default_factory=list)
    ledger: dict[Cause, list[int]] = field(default_factory=dict)
    """What each cause has added to each seat's fortune."""

    def book(self, cause: Cause, seat: int, amount: int) -> None:
        self.ledger.setdefault(cause, [0] * len(self.board.players))[seat] += amount


Table: TypeAlias = turn.Table[PoseidonPack, State]
Turn: TypeAlias = turn.Turn[PoseidonPack, State]


def is_out(table: Table, seat: int) -> bool:
    """Whether the seat plays, earns and scores no more, as a bankrupt did in the first revision."""
    return table.state.board.players[seat].bankrupt and table.revision < CORRECTED


def scores(table: Table) -> tuple[int, ...]:
    board = table.state.board
    return tuple(0 if is_out(table, seat) else board.worth(seat) for seat in range(len(board.players)))
