"""Plays a game to its end, and checks every move on the way."""

import struct
from collections.abc import Iterator
from itertools import product

from games.conformance import event_secrecy, secrecy
from games.conformance.foresight import check_foresight
from games.conformance.menus import check_menus, check_orders
from games.core.chance import Chance
from games.core.events import StoredEvent
from games.core.text import LANGUAGES
from games.engine import dump
from games.engine.match import Events, Match
from games.engine.story import story

LONGEST_GAME = 6000
LARGEST_PICTURE, USUAL_AREA = 80 * 1024, 1_100_000
"""In bytes and pixels. A larger picture may take more in proportion."""


def random_game(match: Match, level: str = "random") -> Iterator[tuple[Match, int, str, Match]]:
    """Yields the position, the mover, the move and the position after it. Sealed answers come in any order."""
    chance = Chance(match.setup.seed)
    for _ in range(LONGEST_GAME):
        if not match.waiting_for:
            return
        seat = chance.choice(match.waiting_for)
        move = match.suggest(seat, level)
        after = match.play(seat, move)
        yield match, seat, move, after
        match = after
    raise AssertionError("the game did not end")


def check_move(before: Match, seat: int, move: str, after: Match) -> None:
    game = before.game
    assert game.components(after.table) == game.components(before.table), "a move made or lost a piece"
    assert after.position.tickets[seat] > before.position.tickets[seat]
    assert all(new >= old for new, old in zip(after.position.tickets, before.position.tickets, strict=True))
    assert bool(after.waiting_for) or after.position.events[-1].kind == "won"
    assert before.foresee(seat, move).final == (after.undo_obstacle(seat) is not None)
    if after.position.draws != before.position.draws:
        assert after.position.revealed
    for language in LANGUAGES:
        assert after.narrate(seat, language), "every move is told"
    foreseen = before.preview(seat, move)
    assert foreseen == after.narrate(seat)[: len(foreseen)]
    for each, score in enumerate(after.scores):
        assert sum(points for _, points in game.breakdown(after.table, each)) == score, (
            "a breakdown misses its score"
        )


def check_story(match: Match, events: Events, with_picture: bool) -> None:
    """However the events are cut, every reader's story, news and marks can be shown in each language."""
    for seat in event_secrecy.readers(match):
        for language in LANGUAGES:
            say = match.speaker(language)
            assert all(say(line.text) and line.events for line in story(match.game, events, seat))
            assert seat is None or all(map(say, match.game.news(match.view(seat, events))))
            assert seat is None or all(label for label, _ in match.breakdown(seat, language))
    if with_picture:
        check_pictures(match, events)


def check_pictures(match: Match, events: Events) -> None:
    """Readers whose scenes have one key get one picture, which is small and is what each would have been drawn."""
    drawn: dict[object, bytes] = {}
    for seat in (None, *match.waiting_for[:1]):
        for page in ("", *(page for page, _ in match.sheet(seat).pages)):
            scene = match.scene(seat, page=page, since=events)
            if scene.key not in drawn:
                drawn[scene.key] = scene.draw()
            assert drawn[scene.key] == match.picture(seat, page=page, since=events)
    for png in drawn.values():
        width, height = struct.unpack_from(">II", png, 16)
        assert len(png) <= LARGEST_PICTURE * max(1, width * height / USUAL_AREA), "a picture has too many bytes"


def check_dump(match: Match) -> None:
    loaded = Match(*dump.read(match.dump(), lambda _: match.game, None))
    assert loaded.position == match.position, "the state changes when it is stored"
    assert loaded.dump() == match.dump()


def check_step(before: Match, seat: int, move: str, after: Match, events: Events, every: int) -> None:
    """The dear checks are made only at every so many moves."""
    number = after.position.number
    check_move(before, seat, move, after)
    secrecy.check_preview(before, seat, move, number)
    event_secrecy.check_names(before, after, number)
    event_secrecy.check_outcomes(before, seat, move, after, number)
    if number % 3 == 0:
        secrecy.check_undo(before, seat, move, after, number)
    if number % every == 1 % every:
        check_dump(after)
        check_menus(after, number)
    if number % (3 * every) == 2 or every == 1:
        check_orders(after, number)
        check_story(after, events, with_picture=number % (15 * every) == 2)
        secrecy.check_secrets(after, number, with_picture=number % (15 * every) == 2)
        for waiting, level in product(after.waiting_for, ("normal", "easy")):
            after.play(waiting, (advice := after.advise(waiting, level)).move)
            assert not advice.reason or all(after.speaker(language)(advice.reason) for language in LANGUAGES)
    check_foresight(before, seat, number, thoroughly=number % 3 == 0)


def check_game(match: Match, level: str = "random", every: int = 9, closely: int = 0) -> Match:
    """Each of the first `closely` moves gets all checks."""
    assert match.waiting_for, "the game is over at its deal"
    event_secrecy.check_names(match, match, salt=0)
    events: list[StoredEvent] = []
    for before, seat, move, after in random_game(match, level):
        events, number = [*events[-40:], *after.position.events], after.position.number
        try:
            check_step(before, seat, move, after, events, 1 if number <= closely else every)
        except Exception as error:
            error.add_note(f"This was at move {number}, where seat {seat} played {move!r}.")
            raise
    assert after.winners, "the game has ended without a winner"
    check_story(after, events, with_picture=True)
    decider = after.game.decider(after.table)
    assert decider is None or all(after.speaker(language)(decider) for language in LANGUAGES)
    assert all(after.sheet(None, language).alt_text and after.picture(0, language) for language in LANGUAGES)
    return after
