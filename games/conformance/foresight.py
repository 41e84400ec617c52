"""What must hold of a game's `Foresight`: the quick path agrees with the tree, and nothing rests on a secret."""

from dataclasses import replace
from itertools import count, islice
from typing import Any

from games.conformance.event_secrecy import readers
from games.core.chance import Chance
from games.core.foresight import Foresight
from games.core.text import LANGUAGES, Text
from games.core.tree import find_play, listed_moves
from games.core.turn import Rehearsal, Turn, clone
from games.engine.imagining import roll_out
from games.engine.match import Match
from games.engine.running import rule_of
from games.engine.search import study_of


def _foresight(match: Match) -> Foresight[Any, Any, Any]:
    assert match.game.foresight
    return match.game.foresight


def by_habit(match: Match, seat: int) -> tuple[str | None, Turn[Any, Any]]:
    turn = Rehearsal(match.table, clone(match.position.state), seat, Chance(0))
    return _foresight(match).play_by_habit(turn), turn


def check_habit(match: Match, seat: int, salt: int) -> None:
    words, quick = by_habit(match, seat)
    if words is None:
        return
    play = find_play(match.require_moves(seat), words)
    assert play, f"the menu does not hold {words!r}"
    slow = Turn(match.table, seat, Chance(0))
    rule_of(match.game, play, words)(slow)
    match.game.carry_on(slow)
    match.game.carry_on(quick)
    assert quick.state == slow.state, words
    assert by_habit(match.redealt(seat, salt), seat)[0] == words, "the habit rests on a secret"


def menu_of(match: Match, seat: int) -> list[tuple[str, str]]:
    say = match.speaker("en")
    return [(words, say(play.label)) for words, play in islice(listed_moves(match.require_moves(seat)), 60)]


def check_imagining(match: Match, seat: int | None, salt: int) -> None:
    view = match.view(seat)
    before = view.model_dump_json()
    state = _foresight(match).imagine(view, Chance(salt))
    imagined = Match(match.setup, replace(match.position, state=state))
    assert (imagined.view(seat), imagined.view(seat).model_dump_json()) == (view, before), (
        "`imagine` gives another view"
    )
    assert match.game.components(imagined.table) == match.game.components(match.table)
    if seat is not None and seat in match.waiting_for:
        assert menu_of(imagined, seat) == menu_of(match, seat), "the imagined state has other moves"
    steps = count()
    roll_out(match.game, Rehearsal(imagined.table, state, 0, Chance(salt)), lambda _: next(steps) > 1)
    assert view.model_dump_json() == before, "the imagined state shares something with the view"


def check_candidates(match: Match, seat: int, salt: int) -> None:
    game, view, moves = match.game, match.view(seat), match.require_moves(seat)
    studied = study_of(game, view, moves, Chance(salt)).candidates
    assert len({(candidate.move, candidate.plan) for candidate in studied}) == len(studied) > 0
    for candidate in (*studied, *_foresight(match).alternatives(view, moves, Chance(salt))):
        assert find_play(moves, candidate.move), candidate.move
        after = match
        for move in (candidate.move, *candidate.plan) if candidate.plan else ():
            assert after is match or not after.position.revealed, f"{candidate} goes on after a reveal"
            after = after.play(seat, move)
    say = [match.speaker(language) for language in LANGUAGES]
    figures = [*_foresight(match).measures(match.table, seat), *game.breakdown(match.table, seat)]
    assert all(each(Text.of(name.stored)) == each(name) for name, _ in figures for each in say)


def check_foresight(match: Match, seat: int, salt: int, thoroughly: bool) -> None:
    if match.game.foresight is None:
        return
    check_habit(match, seat, salt)
    if thoroughly:
        for viewer in {seat, readers(match)[salt // 3 % (match.setup.players + 1)]}:
            check_imagining(match, viewer, salt)
        check_candidates(match, seat, salt)
