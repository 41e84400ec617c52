"""Andromeda's events as a person would tell them: a turn, an offer or the choice of missions is one line."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from games.andromeda import events
from games.andromeda.rules.card_texts import counted_dice, losses_in
from games.core.events import Event, Forced, Line, StoredEvent
from games.core.text import Text, joined

CARDS_USED = (events.UsedRoom, events.UsedTechnology, events.UsedAbility)
FILLER = (events.SpentDie, events.Stopped, events.TurnEnded)
ADDING_UP = (
    events.Trained,
    events.Deployed,
    events.Cloned,
    events.Moved,
    events.Removed,
    events.Pushed,
    events.Converted,
)
DEEDS = (
    *ADDING_UP,
    events.Vaccinated,
    events.Resisted,
    events.Contaminated,
    events.LostExplorers,
    events.Explored,
    events.Pioneered,
    events.TeleporterBuilt,
    events.GainedVaccines,
    events.GainedDie,
    events.Completed,
    events.DiceForfeited,
    events.PaidToll,
)
ASIDES = (events.RoomShown, events.MissionChosen)
"""These get a line of their own after the passage that they interrupt."""


@dataclass(frozen=True)
class Topic:
    """Events that are told together, until one of `last` or another topic."""

    kinds: tuple[type[Event], ...]
    last: tuple[type[Event], ...]
    tell: Callable[[Sequence[StoredEvent]], Text]


@dataclass
class Passage:
    topic: Topic | None
    events: list[StoredEvent]
    asides: list[StoredEvent] = field(default_factory=list)


def retell(told: Sequence[StoredEvent]) -> Iterator[Line]:
    passages: list[Passage] = []
    for index, event in enumerate(told):
        # A forced step belongs with the event that it explains.
        subject = told[index + 1] if event.is_a(Forced) and index + 1 < len(told) else event
        topic = next((topic for topic in TOPICS if subject.is_a(*topic.kinds)), None)
        if passages and event.is_a(*ASIDES):
            passages[-1].asides.append(event)
        elif passages and topic and topic is passages[-1].topic and not passages[-1].events[-1].is_a(*topic.last):
            passages[-1].events.append(event)
        else:
            passages.append(Passage(topic, [event]))
    for passage in passages:
        yield Line(passage.topic.tell(passage.events) if passage.topic else _alone(*passage.events), passage.events)
        yield from map(Line.of, passage.asides)


def _alone(event: StoredEvent) -> Text:
    if event.is_a(events.RoundScored):
        totals = [Text("seat-total", seat=seat, total=total) for seat, total in enumerate(event.facts["points"])]
        return Text("told-totals", round=event.facts["round"], totals=totals)
    if event.is_a(events.Rolled, events.TookTheRest):
        return _with_dice_counted(event.kind, event)
    return event.text


def _with_dice_counted(key: str, event: StoredEvent) -> Text:
    return Text(key, **{**event.facts, "die": counted_dice(event.facts["die"])})


def _explained(text: Text, before: StoredEvent | None) -> Text:
    """Add the card that did it, or the reason why there was no choice, if the event before gives one."""
    if before and before.is_a(Forced):
        return Text("line-and-why", line=text, why=before.facts["why"])
    if before and before.is_a(*CARDS_USED):
        return Text(f"by-{before.kind}", deed=text, **before.facts)
    return text


def _turn(told: Sequence[StoredEvent]) -> Text:
    steps = _added_up([event for event in told if not event.is_a(*FILLER)])
    deeds = [
        _explained(_deed(event), before)
        for before, event in zip([None, *steps], steps, strict=False)
        if event.is_a(*DEEDS)
    ]
    if not deeds:
        return told[-1].text
    return Text("told-turn", seat=told[0].facts["seat"], deeds=joined("two-deeds", deeds))


def _added_up(steps: Sequence[StoredEvent]) -> list[StoredEvent]:
    """Make one step of neighbours that differ only in their count, unless a card paid for the first."""
    merged: list[StoredEvent] = []
    for event in steps:
        by_card = len(merged) > 1 and merged[-2].is_a(*CARDS_USED)
        if (
            merged
            and not by_card
            and event.is_a(*ADDING_UP)
            and _but_for_count(event) == _but_for_count(merged[-1])
        ):
            event = replace(
                event, facts={**event.facts, "count": event.facts["count"] + merged.pop().facts["count"]}
            )
        merged.append(event)
    return merged


def _but_for_count(event: StoredEvent) -> object:
    return event.kind, {**event.facts, "count": 0}


def _deed(event: StoredEvent) -> Text:
    facts = event.facts
    if event.is_a(events.Contaminated):
        return Text("did-lost-explorers", count=len(facts["room"]), loss=losses_in(facts["room"]))
    if event.is_a(events.Completed):
        return Text("did-completed", reward=facts["goal"], count=facts["count"], loss=losses_in(facts["room"]))
    return Text(f"did-{event.kind}", **facts)


def _offer(told: Sequence[StoredEvent]) -> Text:
    sentences = []
    declining = [event.facts["seat"] for event in told if event.is_a(events.Declined)]
    offer_known = any(event.is_a(events.Offered) for event in told)
    for before, event in zip([None, *told], told, strict=False):
        if event.is_a(events.Declined) and event.facts["seat"] == declining[0]:
            sentences.append(Text("told-declines", seats=declining, count=len(declining)))
        elif event.is_a(events.Accepted) and offer_known:
            sentences.append(_explained(Text("told-takes-it", **event.facts), before))
        elif event.is_a(events.Offered, events.Accepted):
            sentences.append(_explained(_with_dice_counted(event.kind, event), before))
    return joined("two-sentences", sentences)


def _missions(told: Sequence[StoredEvent]) -> Text:
    seats: dict[str, list[int]] = {}
    for event in told:
        seats.setdefault(event.kind, []).append(event.facts["seat"])
    choices = [Text(f"did-{kind}", seats=who, count=len(who)) for kind, who in seats.items()]
    return Text("told-missions", choices=joined("two-deeds", choices))


TOPICS = (
    Topic((*DEEDS, *CARDS_USED, *FILLER), (events.TurnEnded,), _turn),
    Topic((events.Offered, events.Declined, events.Accepted), (events.Accepted,), _offer),
    Topic((events.MissionHeld, events.MissionSwapped, events.MissionPicked), (), _missions),
)
