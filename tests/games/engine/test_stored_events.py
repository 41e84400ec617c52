import pytest
from pydantic import TypeAdapter

from games.core.events import StoredEvent
from games.core.text import Text
from games.registry import GAMES

EVENTS = TypeAdapter(StoredEvent)


@pytest.mark.parametrize(("kind", "stops"), [("order-stopped-undo", True), ("stopped", False)])
def test_an_event_of_the_first_release_says_whether_it_stops_an_order(kind, stops):
    assert EVENTS.validate_json(f'{{"kind":"{kind}","facts":{{}},"audience":1}}').stops_order is stops


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_stored_forced_step_is_told_with_its_reason(game):
    event = EVENTS.validate_json('{"kind":"forced","facts":{"seat":0,"why":"all-points"},"audience":null}')
    say = game.speaker("en", ["Ann"])
    assert say(event.text) == "No choice for Ann: Points."


def test_any_reason_may_stop_an_order():
    stored = EVENTS.dump_json(StoredEvent.order_stopped(Text("too-dear"), 1))
    assert EVENTS.validate_json(stored).stops_order
