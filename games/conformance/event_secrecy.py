"""Checks that no event tells a seat or a spectator more than they may know.

What is hidden from a seat is whatever the game's `redeal` changes. Each check returns how often it applied.
"""

from collections.abc import Iterator

from pydantic_core import to_jsonable_python

from games.core.events import Decided, StoredEvent
from games.engine.errors import IllegalMove
from games.engine.match import Match


def check_names(before: Match, after: Match, salt: int) -> int:
    """No event names a hidden card or tile, unless its reader could see it before the move or can see it now."""
    applied = 0
    for reader in readers(after):
        redealt = after.redealt(reader, salt).position.state
        if redealt == after.position.state:
            continue
        hidden = {word for _, word in _words(after.position.state) - _words(redealt)}
        named = hidden & {word for event in heard(after, reader) for _, word in _words(event.facts)}
        if named:
            shown = [match.view(reader).model_dump(exclude={"pack"}) for match in (before, after)]
            leaked = named - {word for _, word in _words(shown)}
            assert not leaked, f"secret told to seat {reader}: {leaked} in {heard(after, reader)}"
        applied += 1
    return applied


def check_outcomes(before: Match, seat: int, move: str, after: Match, salt: int) -> int:
    """Outcomes that a reader's view cannot tell apart are told to that reader alike."""
    applied = 0
    for reader in readers(after):
        for other in _other_outcomes(before, seat, move, after, reader, salt):
            if other.view(reader) != after.view(reader):
                continue
            real, imagined = heard(after, reader), heard(other, reader)
            if (
                _is_sealed(before, after)
                and after.position.revealed
                and [event.kind for event in real] != [event.kind for event in imagined]
            ):
                # Opened answers are public, even those that leave no trace in a view.
                continue
            assert real == imagined, f"secret told to seat {reader}: {real} could have been {imagined}"
            applied += 1
    return applied


def readers(match: Match) -> tuple[int | None, ...]:
    return (None, *range(match.setup.players))


def heard(match: Match, reader: int | None) -> list[StoredEvent]:
    return [event for event in match.position.events if event.reaches(reader)]


def _other_outcomes(
    before: Match, seat: int, move: str, after: Match, reader: int | None, salt: int
) -> Iterator[Match]:
    """What else may have happened, for all that the reader knows: another deal, other luck or another answer."""
    redealt = before.redealt(reader, salt)
    if redealt.position.state != before.position.state:
        # With the real seed, a roll in the same move does not make every view differ.
        yield _played(Match(before.setup, redealt.position), seat, move)
    if after.position.draws != before.position.draws:
        yield _played(redealt, seat, move)
    if _is_sealed(before, after) and not after.position.revealed and reader != seat:
        yield before.play(seat, before.suggest(seat, "random"))
        yield before.play(seat, before.suggest(seat))


def _played(match: Match, seat: int, move: str) -> Match:
    """A move that names one of the mover's secrets may be illegal under another deal; another takes its place."""
    try:
        return match.play(seat, move)
    except IllegalMove:
        return match.play(seat, match.suggest(seat, "random"))


def _is_sealed(before: Match, after: Match) -> bool:
    return len(before.waiting_for) > 1 or any(event.is_a(Decided) for event in after.position.events)


def _words(value: object) -> set[tuple[object, str]]:
    """Each string in the value, with the path to it."""
    return set(_strings(to_jsonable_python(value), ()))


def _strings(value: object, path: tuple[object, ...]) -> Iterator[tuple[object, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _strings(item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _strings(item, (*path, index))
