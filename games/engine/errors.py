"""Why a move was refused."""

from collections.abc import Callable, Sequence

from games.core.text import Speaker, Text

Voice = Callable[[str, Sequence[str] | None], Speaker]


class IllegalMove(ValueError):
    """The rules forbid this move here."""

    def __init__(self, reason: Text, voice: Voice) -> None:
        super().__init__(voice("en", None)(reason))
        self.reason = reason
        self._voice = voice

    def text(self, language: str = "en", names: Sequence[str] | None = None) -> str:
        return self._voice(language, names)(self.reason)


class NotYourTurn(IllegalMove):
    """The game goes on, but this seat has nothing to decide."""


class MalformedMove(IllegalMove):
    """The words are not a move at all, or only the start of one."""


class AmbiguousMove(IllegalMove):
    """A shortened word fits more than one choice."""
