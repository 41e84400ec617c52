"""What has happened since a seat's last move: to that seat, and on the ship."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.andromeda import events
from games.andromeda.rules.card_texts import counted_dice, losses_in
from games.andromeda.rules.scoring import causes
from games.andromeda.view import AndromedaView
from games.core.events import StoredEvent
from games.core.text import Text, joined

ATTACKS = (events.Removed, events.Converted, events.Pushed)


def news(view: AndromedaView) -> Iterator[Text]:
    if view.seat is None:
        return
    board, seat, player = view.board, view.seat, view.board.players[view.seat]
    own = [event for event in view.recent if event.facts.get("seat") == seat]
    if blows := list(_blows(view.recent, seat)):
        yield Text("news-blows", blows=joined("two-deeds", blows))
    if got_dice := player.dice and any(event.is_a(events.Accepted, events.TookTheRest) for event in own):
        yield Text("news-dice", order=player.order, die=counted_dice(player.dice))
    contested = any(board.crew[slot][seat] for slot, _ in changed_crews(view))
    if blows or got_dice or contested or any(event.is_a(events.Scored) for event in own):
        held = list(causes(view.pack, board, seat))
        yield Text("news-holdings", total=view.scores[seat], cause=held, count=board.aboard(seat))


def _blows(recent: Sequence[StoredEvent], seat: int) -> Iterator[Text]:
    """What befell the seat's explorers, with blows that differ only in their count added up."""
    counts: Counter[tuple[str, tuple[tuple[str, object], ...]]] = Counter()
    infected: list[str] = []
    for event in recent:
        facts = event.facts
        if facts.get("rival" if event.is_a(*ATTACKS) else "seat") != seat:
            continue
        if event.is_a(*ATTACKS, events.PaidToll):
            circumstances = tuple(fact for fact in sorted(facts.items()) if fact[0] != "count")
            counts[event.kind, circumstances] += facts["count"]
        elif event.is_a(events.LostExplorers, events.Contaminated):
            infected += _rooms_of(event)
    for (kind, circumstances), count in counts.items():
        yield Text(f"blow-{kind}", count=count, **dict(circumstances))
    if infected:
        yield Text("blow-lost-explorers", loss=losses_in(infected))


def changed_crews(view: AndromedaView) -> set[tuple[int, int]]:
    """Each room, with a seat whose explorers or teleporter there have changed in `view.recent`."""
    rooms, changed = view.board.rooms, set()
    for event in view.recent:
        # Using a room changes nothing there, and an attack changes only its victim's crew, unless it converts.
        own = () if event.is_a(events.UsedRoom, events.Removed, events.Pushed) else ("seat",)
        seats = [event.facts[role] for role in ("rival", *own) if role in event.facts]
        changed |= {(rooms.index(room), seat) for room in _rooms_of(event) if room in rooms for seat in seats}
    return changed


def _rooms_of(event: StoredEvent) -> Sequence[str]:
    facts = event.facts
    if event.is_a(events.LostExplorers):
        return [loss["room"] for loss in facts["loss"] for _ in range(loss["count"])]
    if event.is_a(events.Contaminated, events.Completed):
        return list(facts["room"])
    return [facts[end] for end in ("room", "source") if end in facts]


def new_missions(view: AndromedaView) -> set[str]:
    return {event.facts["goal"] for event in view.recent if event.is_a(events.MissionOpened)}
