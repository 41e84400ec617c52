"""What the weights behind the rules of thumb mean. Their values are in weights.json."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple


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


@dataclass(frozen=True, slots=True)
class Style:
    # Judging a nation
    steps_per_post: float
    trust_in_last_voyage: float
    posts_ahead: float
    """How many posts that are not built yet count towards a nation's voyages."""
    ships_per_round: float
    """How fast each nation empties the supply."""
    rivalry: float
    """How much of the rivals' mean gain counts as a loss."""

    # Investing
    interest: float
    """What cash earns in a round for someone who has next to none."""
    ample_price: float
    """Cash earns nothing for someone who could fill the holding limit at this price."""
    scrapping_fear: float
    """The voyages that a nation is expected to miss when its whole fleet is about to be scrapped."""
    own_nation_bonus: float
    worth_swapping: float
    card_interest: float
    """What each coin of a card's price would have become by the end, for a buyer with the usual cash."""
    card_patience: float
    """How many times its income a card's power must promise."""

    # Founding
    opening: Founding
    duel: Founding
    """The opening with two players, who can each afford two nations."""
    later: Founding
    potential_worth: float
    """In a new nation's outlook, beside the values of the hexes near its home."""

    # Exploring
    next_step: float
    """What a hex counts for each step that it lies further on."""
    temple_pull: float
    poor_post: float
    """A post below this share of the mean value is built only with potentials to spare."""
    plenty_of_potentials: float
    """For each round that is left."""
    reserve: float
    """The share of the next ship's price for which a nation without a lasting one keeps potentials."""
    kept_after_issue: float
    """Potentials, for each round that is left."""

    # Ships
    money_worth: float
    """A treasury's coin to its king, while another ship will be needed."""
    spare_money_worth: float
    cover_worth: float
    """The voyages that are saved by having a ship that outlasts the fleet."""
    shortest_life: float
    """In rounds, of a further ship that is worth buying."""
    stranding: float
    """The voyages that a nation loses when a purchase scraps its whole fleet."""
    staying_cost: float
    debt_fear: float
    rescue_cost: float
    """Beyond what the king pays, against the voyage that another nation would lose with its last ship."""

    # Whims, so that games differ, and the rollouts of one position too
    card_whim: float
    nation_whim: float
    price_whim: float
    ship_whim: float
    merchant_whim: float
    way_whim: float
    staying_whim: float
    issue_whim: float


def style_of(weights: Mapping[str, float]) -> Style:
    """The weights for founding are named like `opening.thrift`."""
    fields: dict[str, Any] = {name: weight for name, weight in weights.items() if "." not in name}
    for stage in ("opening", "duel", "later"):
        fields[stage] = Founding(*(weights[f"{stage}.{term}"] for term in Founding._fields))
    return Style(**fields)


NORMAL = style_of(json.loads(Path(__file__).with_name("weights.json").read_text("utf-8")))
