"""What must hold of a game's `Foresight`: the quick path agrees with the tree, and nothing rests on a secret."""

from dataclasses import replace

import games
from games.core.chance import Chance
from games.core.text import LANGUAGES
from games.core.tree import find_play
from games.core.turn import Rehearsal, Turn, clone


def by_habit(match, seat):
    turn = Rehearsal(match.table, clone(match.position.state), seat, Chance(0))
    return match.game.foresight.play_by_habit(turn), turn


def check_habit(match, seat, salt):
    words, quick = by_habit(match, seat)
    play = find_play(match.moves(seat), words)
    assert play, f"the menu does not hold {words!r}"
    slow = Turn(match.table, seat, Chance(0))
    play.rule(slow)
    match.game.carry_on(slow)
    match.game.carry_on(quick)
    assert quick.state == slow.state, words
    assert by_habit(match.redealt(seat, salt), seat)[0] == words


def check_imagining(match, seat, salt):
    view = match.view(seat)
    before = view.model_dump_json()
    state = match.game.foresight.imagine(view, Chance(salt))
    imagined = games.Match(match.setup, replace(match.position, state=state))
    assert (imagined.view(seat), imagined.view(seat).model_dump_json()) == (view, before)
    assert match.game.components(imagined.table) == match.game.components(match.table)
    match.game.foresight.play_by_habit(Rehearsal(imagined.table, state, seat, Chance(salt)))
    assert view.model_dump_json() == before, "the imagined state shares something with the view"


def check_candidates(match, seat, salt):
    candidates = match.game.foresight.study(match.view(seat), match.moves(seat), Chance(salt)).candidates
    assert len({candidate.move for candidate in candidates}) == len(candidates) > 0
    for candidate in candidates:
        assert find_play(match.moves(seat), candidate.move), candidate.move
        assert all(match.speaker(language)(candidate.reason) for language in LANGUAGES)


def check_foresight(match, seat, salt, thoroughly):
    if match.game.foresight is None:
        return
    check_habit(match, seat, salt)
    if thoroughly:
        check_imagining(match, seat, salt)
        check_candidates(match, seat, salt)
