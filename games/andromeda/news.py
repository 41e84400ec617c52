"""What has happened since a seat's last move: to that seat, and on the ship."""

from collections.abc import Iterator, Sequence

from games.andromeda import events
from games.andromeda.card_texts import counted_dice, joined, losses_in
from games.andromeda.rules.scoring import causes
from games.andromeda.view import AndromedaView
from games.core.events import StoredEvent, TookBack
from games.core.text import Text

ATTACKS = (events.Removed, events.Converted, events.Pushed)
CHANGES_TO_OWN_CREW = (
    events.Deployed,
    events.Cloned,
    events.Moved,
    events.Explored,
    events.Pioneered,
    events.TeleporterBuilt,
    events.Converted,
    events.Contaminated,
    events.LostExplorers,
    events.Completed,
    events.PaidToll,
)


def news(view: AndromedaView) -> Iterator[Text]:
    if view.seat is None:
        return
    board, seat, player = view.board, view.seat, view.board.players[view.seat]
    own = [event for event in view.recent if event.facts.get("seat") == seat]
    if blows := [blow for event in view.recent if (blow := _blow(event, seat))]:
        # Undo does not say which move it took back, so the blows may not all stand.
        doubtful = any(event.is_a(TookBack) for event in view.recent)
        yield Text("news-blows", blows=joined("two-deeds", blows), doubtful=doubtful)
    if got_dice := player.dice and any(event.is_a(events.Accepted, events.TookTheRest) for event in own):
        yield Text("news-dice", order=player.order, die=counted_dice(player.dice))
    contested = any(board.crew[slot][seat] for slot, _ in changed_crews(view))
    if blows or got_dice or contested or any(event.is_a(events.Scored) for event in own):
        held = list(causes(view.pack, board, seat))
        yield Text("news-holdings", total=view.scores[seat], cause=held, count=board.aboard(seat))


def _blow(event: StoredEvent, seat: int) -> Text | None:
    facts = event.facts
    if event.is_a(*ATTACKS) and facts["rival"] == seat:
        return Text(f"blow-{event.kind}", **facts)
    if event.is_a(events.PaidToll, events.LostExplorers) and facts["seat"] == seat:
        return Text(f"blow-{event.kind}", **facts)
    if event.is_a(events.Contaminated) and facts["seat"] == seat:
        return Text("blow-lost-explorers", loss=losses_in(facts["room"]))
    return None


def changed_crews(view: AndromedaView) -> set[tuple[int, int]]:
    """Each room, with a seat whose explorers or teleporter there have changed in `view.recent`."""
    board, changed = view.board, set()
    for event in view.recent:
        seats = [event.facts["rival"]] if event.is_a(*ATTACKS) else []
        if event.is_a(*CHANGES_TO_OWN_CREW):
            seats.append(event.facts["seat"])
        if seats:
            slots = [board.rooms.index(room) for room in _rooms_of(event) if room in board.rooms]
            changed |= {(slot, seat) for slot in slots for seat in seats}
    return changed


def _rooms_of(event: StoredEvent) -> Sequence[str]:
    facts = event.facts
    if event.is_a(events.LostExplorers):
        return [loss["room"] for loss in facts["loss"]]
    if event.is_a(events.Contaminated, events.Completed):
        return list(facts["room"])
    return [facts["room"], facts.get("source", "")]


def new_missions(view: AndromedaView) -> set[str]:
    return {event.facts["goal"] for event in view.recent if event.is_a(events.MissionOpened)}
