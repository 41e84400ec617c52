"""The weights behind the rules of thumb.

training/learn_poseidon.py tunes them in self-play. The whims, `duel`, `card_interest`, `card_patience` and those that the
script holds still were set by contests against the one-line strategies.
"""

from dataclasses import dataclass
from typing import NamedTuple


class Founding(NamedTuple):
    crown_per_round: float
    another_nation: float
    """What it is worth, for each round that is left, to keep the cash for founding again."""
    going_first: float
    """For each nation of lower prestige."""
    thrift: float
    """How much of the interest on their price counts against the founder's merchants."""
    treasury_worth: float
    treasury_wanted: float
    """Beyond the price of the first ship."""
    issue_cost: float
    pool_cost: float
    idle_cash_cost: float


OPENING = Founding(
    crown_per_round=23.5,
    another_nation=12.8,
    going_first=7.47,
    thrift=1.15,
    treasury_worth=0.77,
    treasury_wanted=680,
    issue_cost=2.77,
    pool_cost=1.45,
    idle_cash_cost=0.632,
)
DUEL = Founding(
    crown_per_round=23.5,
    another_nation=40,
    going_first=35,
    thrift=1.5,
    treasury_worth=1.6,
    treasury_wanted=400,
    issue_cost=100,
    pool_cost=2.69,
    idle_cash_cost=0.735,
)
LATER = Founding(
    crown_per_round=8,
    another_nation=2.38,
    going_first=15.6,
    thrift=1.15,
    treasury_worth=0.35,
    treasury_wanted=419,
    issue_cost=2.9,
    pool_cost=8.41,
    idle_cash_cost=0.591,
)


@dataclass(frozen=True, slots=True)
class Style:
    # Judging a nation
    steps_per_post: float = 1.33
    trust_in_last_voyage: float = 0.178
    posts_ahead: float = 2.63
    """How many posts that are not built yet count towards a nation's voyages."""
    ships_per_round: float = 2.74
    """How fast each nation empties the supply."""
    rivalry: float = 1
    """How much of the rivals' mean gain counts as a loss."""

    # Investing
    interest: float = 0.244
    """What cash earns in a round for someone who has next to none."""
    ample_price: float = 213
    """Cash earns nothing for someone who could fill the holding limit at this price."""
    scrapping_fear: float = 0.654
    """The voyages that a nation is expected to miss when its whole fleet is about to be scrapped."""
    own_nation_bonus: float = 2.5
    worth_swapping: float = 14.7
    card_interest: float = 3
    """What each coin of a card's price would have become by the end, for a buyer with the usual cash."""
    card_patience: float = 1.4
    """How many times its income a card's power must promise."""

    # Founding
    opening: Founding = OPENING
    duel: Founding = DUEL
    """The opening with two players, who can each afford two nations."""
    later: Founding = LATER
    potential_worth: float = 0.783
    """In a new nation's outlook, beside the values of the hexes near its home."""

    # Exploring
    next_step: float = 0.554
    """What a hex counts for each step that it lies further on."""
    temple_pull: float = 0.618
    poor_post: float = 0.398
    """A post below this share of the mean value is built only with potentials to spare."""
    plenty_of_potentials: float = 1.59
    """For each round that is left."""
    reserve: float = 0.28
    """The share of the next ship's price for which a nation without a lasting one keeps potentials."""
    kept_after_issue: float = 0.349
    """Potentials, for each round that is left."""

    # Ships
    money_worth: float = 0.652
    """A treasury's coin to its king, while another ship will be needed."""
    spare_money_worth: float = 0.0245
    cover_worth: float = 3.98
    """The voyages that are saved by having a ship that outlasts the fleet."""
    shortest_life: float = 1.37
    """In rounds, of a further ship that is worth buying."""
    stranding: float = 1.03
    """The voyages that a nation loses when a purchase scraps its whole fleet."""
    staying_cost: float = 1.89
    debt_fear: float = 1.34
    rescue_cost: float = 19.9
    """Beyond what the king pays, against the voyage that another nation would lose with its last ship."""

    # Whims, so that games differ
    card_whim: int = 30
    nation_whim: int = 5
    price_whim: int = 50
    ship_whim: int = 100


NORMAL = Style()
