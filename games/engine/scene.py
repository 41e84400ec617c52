"""All that one picture is drawn from."""

import hashlib
from dataclasses import dataclass
from typing import Any

from games.core.contract import AnyGame
from games.core.view import View


@dataclass(frozen=True)
class Scene:
    game: AnyGame
    view: View[Any]
    page: str
    language: str
    names: tuple[str, ...]

    @property
    def key(self) -> str:
        """A digest that is the same only for the same picture. It rests on the view alone, so it tells no secret."""
        parts = (self.game.id, self.view.pack.digest, self.view, self.page, self.language, self.names)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]

    def draw(self) -> bytes:
        return self.game.picture(self.view, self.game.speaker(self.language, self.names, self.view.pack), self.page)
