"""What a seat can count on. The engine warns of a move after which one of these is gone."""

from collections.abc import Hashable
from dataclasses import dataclass

from games.core.text import Text


@dataclass(frozen=True)
class Asset:
    """Something like a mission that is ready. Once it has been collected, list it under the same key without a `loss`."""

    key: Hashable
    loss: Text | None = None
    """The sentence that warns of losing it."""
