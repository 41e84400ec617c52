"""With `TINY=1` in the environment, each script here and in `training` does the least that still runs its code.

The figures mean nothing then. A test runs every script that way.
"""

import os
from typing import TypeVar

from games.registry import GAMES

T = TypeVar("T")
TINY = os.environ.get("TINY") == "1"


def sized(full: T, tiny: T) -> T:
    return tiny if TINY else full


TIMED_GAMES = sized(list(GAMES), ["bayon"])
"""For a script that treats all games alike."""
