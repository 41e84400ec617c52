"""Helpers for tests of rules."""

from dataclasses import replace

import pytest

import games
from games.core.turn import clone


def arranged(match, arrange):
    """The match after `arrange` has changed a copy of its state."""
    state = clone(match.position.state)
    arrange(state)
    return games.Match(match.setup, replace(match.position, state=state, checkpoint=None))


def played(match, *moves):
    """Each move is made by the first seat that is waited for."""
    for move in moves:
        match = match.play(match.waiting_for[0], move)
    return match


def start_of(puzzle):
    return played(games.start(puzzle.game, puzzle.players, puzzle.seed, revision=puzzle.revision), *puzzle.moves)


def refusal(match, move, seat=None, language="en"):
    with pytest.raises(games.IllegalMove) as caught:
        match.play(match.waiting_for[0] if seat is None else seat, move)
    return caught.value.text(language)


def words(match, before="", seat=None):
    return [choice.word for choice in match.menu(match.waiting_for[0] if seat is None else seat, before).choices]


def board(match):
    return match.position.state.board


def changed_pack(pack, change):
    data = pack.model_dump(mode="json")
    change(data)
    return type(pack).model_validate(data)
