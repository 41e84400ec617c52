"""A label whose figures cost a route search."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from games.core.text import Text


class Deferred(Text):
    """A text that is made only when it is read. Every move builds its menu, and a replay reads none of them."""

    def __init__(self, make: Callable[[], Text]) -> None:
        self._make = make

    @cached_property
    def _text(self) -> Text:
        return self._make()

    def __getattr__(self, name: str) -> Any:
        """Supplies `key` and `arguments`, whose slots stay empty."""
        return getattr(self._text, name)
