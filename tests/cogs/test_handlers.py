from types import NoneType
from typing import get_type_hints

import pytest

import cogs
from bot.messages.custom_ids import Control
from bot.messages.message import button, fitted, option, select
from bot.sessions.model.controls import ACTIONS, Action, BaseAction, MenuPlace, SeatProposal, Ticket
from bot.sessions.model.outbox import Button, Notice
from cogs.base.routing import HANDLERS, command, handles

cogs.discover()

RELEASED = """
    agree ask back browse cancel computer dm export forget forget-now give-up hint join leave log more move move-here
    my-data no-computer notes nudge number o-back o-browse o-cancel o-move o-page o-pick orders pace page pause pick
    practise reclaim refuse rematch resign resume rewind rewind-to rules save-notes several show snooze stand-in start
    take-seat topic turn undo view
"""


def test_every_released_action_keeps_its_word():
    assert len(RELEASED.split()) == 54 and set(RELEASED.split()) <= set(ACTIONS)


@pytest.mark.parametrize("action", ACTIONS.values())
def test_each_action_has_a_handler_for_its_argument(action):
    argument = list(get_type_hints(HANDLERS[action]).values())[2]
    assert (argument or NoneType) == action.takes


@pytest.mark.parametrize(
    ("custom_id", "argument"),
    [
        ("1r:move:ff:2.11.0.hire deck", MenuPlace(Ticket(2, 11), "hire deck")),
        ("1r:undo:ff:", None),
        ("1o:dm:ff:on", True),
        ("1o:computer:ff:0", 0),
        ("1r:view:ff:", ""),
        ("1o:stand-in:ff:1", SeatProposal(1)),
        ("1r:stand-in:ff:", SeatProposal()),
        ("1r:stand-in:ff:.77", SeatProposal(newcomer=77)),
    ],
)
def test_released_custom_ids_are_read_and_written_as_they_were(custom_id, argument):
    control = Control.parse(custom_id)
    assert (control.session_id, control.argument, str(control)) == (255, argument, custom_id)


def test_a_released_notice_keeps_its_buttons():
    notice = Notice.model_validate_json('{"key": "reminder", "buttons": [["snooze", "snooze", "7"]]}')
    assert notice.buttons == [Button.of("snooze", Action.SNOOZE, 7)]
    assert '[["snooze","snooze","7"]]' in notice.model_dump_json()


def test_a_control_refuses_an_argument_of_another_type():
    with pytest.raises(TypeError):
        Control(Action.SNOOZE, 1, "7")


def test_rows_are_fitted_without_losing_a_button():
    def row(size):
        return [button("x", Control(Action.TURN)) for _ in range(size)]

    menu = select("x", Control(Action.REWIND), [option("x", "x")])
    assert [len(each) for each in fitted([row(2), [], row(7)])] == [2, 5, 2]
    assert [len(each) for each in fitted([menu, row(2), row(2), row(7), row(6)])] == [1, 2, 5, 5, 5]
    with pytest.raises(ValueError, match="do not fit"):
        fitted([menu, row(21)])


def test_a_word_a_handler_or_a_command_cannot_be_taken_twice():
    async def second(request):
        pass

    with pytest.raises((ValueError, RuntimeError)) as refused:

        class Rival(BaseAction):
            JOIN = "season-join"

    assert "has the word 'season-join' already" in str(refused.value.__cause__ or refused.value)
    with pytest.raises(ValueError, match="has a handler already"):
        handles(Action.JOIN)(second)
    with pytest.raises(ValueError, match="/game join already"):
        command("game join", "cmd-join")(second)
