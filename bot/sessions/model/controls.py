"""What a control carries: an action, and an argument of that action's type."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Self, TypeAlias, get_args


@dataclass(frozen=True)
class Ticket:
    """The seat and the decision that a control was made for. A typed command has none."""

    seat: int
    number: int


@dataclass(frozen=True)
class MenuPlace:
    """A place in one seat's menu."""

    ticket: Ticket
    words: str = ""
    page: int = 0
    """Of a long list of choices."""
    view: str = ""
    """The page of the game's sheet that is being looked at."""

    def __str__(self) -> str:
        pages = f"{self.page}/{self.view}".removesuffix("/")
        return f"{self.ticket.seat}.{self.ticket.number}.{pages}.{self.words}"

    @classmethod
    def parse(cls, text: str) -> "MenuPlace":
        seat, ticket, pages, words = text.split(".", 3)
        page, _, view = pages.partition("/")
        return cls(Ticket(number(seat), number(ticket)), words, number(page), view)


@dataclass(frozen=True)
class SeatProposal:
    """That a seat goes to a newcomer, or without one to the computer. No seat means the caller's own."""

    seat: int | None = None
    newcomer: int | None = None

    def __str__(self) -> str:
        return f"{encode(self.seat)}.{encode(self.newcomer)}".removesuffix(".")

    @classmethod
    def parse(cls, text: str) -> "SeatProposal":
        seat, _, newcomer = text.partition(".")
        return cls(number(seat) if seat else None, number(newcomer) if newcomer else None)


@dataclass(frozen=True)
class ListPlace:
    """A page of a list of sessions: the one after this position."""

    show: str
    active: float = 0
    after: int = 0
    """On a server's list, the id that goes with `active`; on a person's own, how many have been shown."""

    def __str__(self) -> str:
        return f"{self.show}/{self.active!r}/{self.after}"

    @classmethod
    def parse(cls, text: str) -> "ListPlace":
        show, active, after = text.split("/")
        return cls(show, float(active), number(after[:18]))


Argument: TypeAlias = ListPlace | MenuPlace | SeatProposal | bool | int | str | None


def number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text):
        raise ValueError("This is not a control's number.")
    return int(text)


def encode(argument: Argument) -> str:
    if isinstance(argument, bool):
        return "on" if argument else "off"
    return "" if argument is None else str(argument)


_DECODERS: dict[type, Callable[[str], Argument]] = {
    NoneType: lambda _: None,
    bool: lambda text: text == "on",
    int: number,
    str: str,
    ListPlace: ListPlace.parse,
    MenuPlace: MenuPlace.parse,
    SeatProposal: SeatProposal.parse,
}


ACTIONS: dict[str, "BaseAction"] = {}
"""The core's actions and those of every loaded feature, by their words."""


class BaseAction(Enum):
    """What a control can do. Each word stands in posted messages and stored notices, so it never changes."""

    takes: type | UnionType

    def __new__(cls, word: str, takes: type | UnionType = NoneType) -> Self:
        if word in ACTIONS:
            raise ValueError(f"{ACTIONS[word]} has the word {word!r} already.")
        member = object.__new__(cls)
        member._value_, member.takes = word, takes
        ACTIONS[word] = member
        return member

    def decode(self, text: str) -> Argument:
        """The argument that `encode` wrote. Raises `ValueError`."""
        if not text and isinstance(None, self.takes):
            return None
        kind, *_ = get_args(self.takes) or (self.takes,)
        return _DECODERS[kind](text)


def if_installed(word: str) -> list[BaseAction]:
    """A feature's action, for a button on one of the core's messages. Without that feature there is none."""
    return [ACTIONS[word]] if word in ACTIONS else []


class Action(BaseAction):
    """The core's actions."""

    NEW_GAME = "new", str
    JOIN = "join"
    LEAVE = "leave"
    ADD_COMPUTER = "computer", int | None
    REMOVE_COMPUTER = "no-computer", int | None
    SET_LEVEL = "level"
    SET_RATED = "rated", bool
    START = "start"
    CANCEL = "cancel"
    CANCEL_NOW = "cancel-now"
    SWITCH_DM = "dm", bool
    REMATCH = "rematch"

    SHOW = "show"
    MOVE_HERE = "move-here"
    LOG = "log", int | None
    LOG_FROM = "log-from", int | None
    EXPORT = "export"

    TURN = "turn"
    VIEW = "view", str
    MORE = "more", str
    MOVE = "move", MenuPlace
    UNDO = "undo", MenuPlace | None
    BROWSE = "browse", MenuPlace
    BACK = "back", MenuPlace
    PAGE = "page", MenuPlace
    LOOK = "look", MenuPlace
    PICK = "pick", MenuPlace
    SEVERAL = "several", MenuPlace
    ASK_NUMBER = "ask", MenuPlace
    NUMBER = "number", MenuPlace

    ORDERS = "orders"
    GIVE_ORDER = "o-move", MenuPlace
    BROWSE_ORDERS = "o-browse", MenuPlace
    BACK_IN_ORDERS = "o-back", MenuPlace
    PAGE_OF_ORDERS = "o-page", MenuPlace
    PICK_ORDER = "o-pick", MenuPlace
    CANCEL_ORDERS = "o-cancel"
    NOTES = "notes"
    SAVE_NOTES = "save-notes"

    PACE = "pace", str
    PAUSE = "pause"
    RESUME = "resume"
    NUDGE = "nudge"
    SNOOZE = "snooze", int

    ASK_TO_RESIGN = "resign"
    RESIGN = "give-up"
    CLAIM_WIN = "claim-win"
    PLAY_ON = "play-on"
    RECLAIM = "reclaim"
    STAND_IN = "stand-in", SeatProposal
    TAKE_SEAT = "take-seat", int
    DECLINE_SEAT = "decline-seat", int
    WITHDRAW_OFFER = "withdraw", int

    AGREE = "agree", int
    REFUSE = "refuse", int
    ASK_TO_REWIND = "rewind"
    REWIND = "rewind-to"

    RULES = "rules", str
    LOOK_UP = "look-up", MenuPlace
    TOPIC = "topic", str
