"""Gives every seat a name that is visible, is unique at its table, and can be tied to the picture."""

import re
import unicodedata

from bot.sessions.model.session import Session
from games.core.drawing.lettering import drawable
from games.core.text import fold, shorten
from games.core.view import COMPUTER_MARK

LONGEST_NAME = 32
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\u034f\u17b4\u17b5"
"""Letters and signs that draw nothing."""
_JOINERS = "\u200c\u200d"
_TAKEN_BY_THE_BOT = re.compile(r"(computer|anonym|player|spieler)\d*")


def visible(name: str, limit: int = LONGEST_NAME) -> str:
    """The name without what cannot be seen, and without the computer's mark. It may be empty."""
    kept = (
        letter
        for letter in " ".join(name.replace(COMPUTER_MARK, "").split())
        if letter not in _BLANKS and (letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf"))
    )
    text = " ".join("".join(kept).split())
    return shorten(text, limit) if any(unicodedata.category(letter)[0] in "LNPS" for letter in text) else ""


def name_at(session: Session, user: int, name: str, username: str) -> str:
    """What this person is called at this table: their own name, with their username where that is not enough."""
    name, username = visible(name), visible(username) or "?"
    others = [seat.name for seat in session.seats if (seat.user or seat.resigned) != user]
    others += [former.name for former in session.former if former.user != user]
    taken = {_likeness(other) for other in others}
    candidates = [f"{name} ({username})"] if name else [username]
    if fold(drawable(name)) and not _TAKEN_BY_THE_BOT.fullmatch(fold(name)):
        candidates.insert(0, name)
    candidates += [f"{candidates[-1]} {number}" for number in range(2, len(taken) + 3)]
    return next(candidate for candidate in candidates if _likeness(candidate) not in taken)


def _likeness(name: str) -> str:
    return fold(name) or name
