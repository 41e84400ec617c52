"""Two-player Pig, solved by value iteration."""

from functools import cache
from itertools import product


@cache
def solved(target, policy=None):
    """By (own, other, pot), the mover's chance to win after a roll and after banking.

    Both go on by `policy(own, pot)`, which says whether to bank; without one, both play perfectly.
    """
    states = [(own, other, pot) for own, other in product(range(target), repeat=2) for pot in range(target - own)]
    states.sort(key=lambda state: (-state[0] - state[1], -state[2]))
    wins, options = dict.fromkeys(states, 0.5), {}
    for _ in range(25):
        for own, other, pot in states:
            onward = sum(wins.get((own, other, pot + pips), 1) for pips in range(2, 7))
            roll, bank = (onward + 1 - wins[other, own, 0]) / 6, 1 - wins[other, own + pot, 0] if pot else 0
            options[own, other, pot] = {"roll": roll, "bank": bank}
            wins[own, other, pot] = max(roll, bank) if policy is None else bank if policy(own, pot) else roll
    return options
