"""A match as versioned JSON."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, TypeAdapter

from games.core.contract import AnyGame
from games.core.packs import Pack
from games.engine.position import Position, Setup
from games.engine.stored_json import Count, StoredSetup, Unreadable, fields_of, parse, validated

T = TypeVar("T")
FORMAT = 2
"""The format that is written. Format 1, which is still read, may lack `rules_revision` and `state_version`."""
LARGEST_NUMBER = 2**63


class _Dump(StoredSetup, Generic[T]):
    """Its position is written typed, which is several times faster than going through a dict.

    It is read as plain JSON, since the game must be known and the state upgraded first.
    """

    kind = "dump"
    rules_revision: Count = 1
    state_version: Annotated[Count, Field(ge=1)] = 1
    position: T = Field(repr=False)


_Read = _Dump[dict[str, Any]]
_Written = _Dump[Position[T]]


@cache
def _adapter(generic: Any, game: AnyGame) -> TypeAdapter[Any]:
    return TypeAdapter(generic[game.state_type])


def write(setup: Setup, position: Position[Any], with_pack: bool) -> str:
    game = setup.game
    written: _Dump[Any] = _Dump.model_construct(
        format=FORMAT,
        **fields_of(setup),
        state_version=game.state_version,
        pack=parse(setup.pack.json_text) if with_pack else None,
        position=position,
    )
    return _adapter(_Written, game).dump_json(written, exclude=None if with_pack else {"pack"}).decode()


def read(text: str, find_game: Callable[[str], AnyGame], pack: Pack | None) -> tuple[Setup, Position[Any]]:
    """Read a dump. Raises `ValueError`, whose message quotes neither the seed nor anything of the state."""
    try:
        dump = _Read.read(text, FORMAT)
        _upgrade_states(dump, game := find_game(dump.game))
        setup = dump.setup(game, pack)
        position = validated(_adapter(Position, game).validate_python, dump.position, "position")
        _require_fit(setup, position)
    except Unreadable as error:
        raise ValueError(f"This is not a whole dump of a match: {error}.") from None
    return setup, position


def _upgrade_states(dump: _Read, game: AnyGame) -> None:
    """Bring the position's state, and the one that undo goes back to, up to the game's `state_version`."""
    if dump.state_version > game.state_version:
        raise ValueError(
            f"This dump has version {dump.state_version} of {game.title}'s state, from a newer release; "
            "upgrade to open it."
        )
    for version in range(dump.state_version, game.state_version):
        for holder in (dump.position, dump.position.get("checkpoint")):
            if isinstance(holder, dict) and holder.get("state") is not None:
                try:
                    holder["state"] = game.upgrade_state(holder["state"], version)
                except (LookupError, TypeError, ValueError, AttributeError):
                    raise Unreadable(f"its state cannot be upgraded from version {version}") from None


def _require_fit(setup: Setup, position: Position[Any]) -> None:
    """Checks what every game has: scores, counters and seats. It runs at each press, so it plays nothing."""
    game, state = setup.game, position.state
    try:
        scores = game.scores(setup.table(state))
        seats = [*game.waiting_for(state), *game.winners(state)]
    except (LookupError, ValueError):
        raise Unreadable("its position names something that its pack or its table lacks") from None
    if not len(scores) == len(position.tickets) == setup.players:
        raise Unreadable(f"its position is not one for {setup.players} players")
    seats += [order.seat for order in position.orders]
    seats += [event.audience for event in position.events if event.audience is not None]
    if position.checkpoint:
        seats.append(position.checkpoint.seat)
    if not all(seat in range(setup.players) for seat in seats):
        raise Unreadable(f"its position names a seat other than 0 to {setup.players - 1}")
    counters = (position.number, position.draws, *position.tickets, *map(abs, scores))
    if not all(0 <= counter < LARGEST_NUMBER for counter in counters):
        raise Unreadable("a counter or score in its position is out of range")
