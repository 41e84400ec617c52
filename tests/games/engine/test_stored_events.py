import pytest
from pydantic import TypeAdapter

from games.core.events import StoredEvent
from games.core.text import Text

EVENTS = TypeAdapter(StoredEvent)


@pytest.mark.parametrize(("kind", "stops"), [("order-stopped-undo", True), ("stopped", False)])
def test_an_event_of_the_first_release_says_whether_it_stops_an_order(kind, stops):
    assert EVENTS.validate_json(f'{{"kind":"{kind}","facts":{{}},"audience":1}}').stops_order is stops


def test_any_reason_may_stop_an_order():
    stored = EVENTS.dump_json(StoredEvent.order_stopped(Text("too-dear"), 1))
    assert EVENTS.validate_json(stored).stops_order
