"""Andromeda's events as a person would tell them: a turn, an offer or the choice of missions is one line."""

from collections.abc import Callable, Iterator, Sequence

from games.andromeda import events
from games.andromeda.rules.card_texts import counted_dice, losses_in
from games.core.events import Forced, Line, StoredEvent, runs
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


def retell(told: Sequence[StoredEvent]) -> Iterator[Line]:
    for run in runs(told, _continues):
        if passage := [event for event in run if not event.is_a(*ASIDES)]:
            tell = _teller(passage[0])
            yield Line(tell(passage) if tell else _alone(*passage), passage)
        yield from (Line.of(event) for event in run if event.is_a(*ASIDES))


def _teller(event: StoredEvent) -> Callable[[Sequence[StoredEvent]], Text] | None:
    """What tells a passage of such events. A forced step belongs with the event that it explains."""
    if event.is_a(Forced):
        return _turn if event.facts["why"] == "why-one-loss" else _offer
    if event.is_a(*DEEDS, *CARDS_USED, *FILLER):
        return _turn
    if event.is_a(events.Offered, events.Declined, events.Accepted):
        return _offer
    return _missions if event.is_a(events.MissionHeld, events.MissionSwapped, events.MissionPicked) else None


def _continues(run: Sequence[StoredEvent], event: StoredEvent) -> bool:
    tell = None if run[-1].is_a(events.TurnEnded, events.Accepted) else _teller(run[0])
    return event.is_a(*ASIDES) or (tell is not None and tell is _teller(event))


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
    steps = runs([event for event in told if not event.is_a(*FILLER)], _same_deed)
    deeds = [_explained(_deed(step), step[0]) for step in steps if step[-1].is_a(*DEEDS)]
    if not deeds:
        return told[-1].text
    return Text("told-turn", seat=told[0].facts["seat"], deeds=joined("two-deeds", deeds))


def _same_deed(step: Sequence[StoredEvent], event: StoredEvent) -> bool:
    """A deed goes with what explains it. Neighbours that differ only in their count are one, unless a card paid."""
    if step[-1].is_a(Forced, *CARDS_USED):
        return event.is_a(*DEEDS)
    repeats = event.is_a(*ADDING_UP) and _but_for_count(event) == _but_for_count(step[-1])
    return repeats and not step[0].is_a(*CARDS_USED)


def _but_for_count(event: StoredEvent) -> object:
    return event.kind, {**event.facts, "count": 0}


def _deed(step: Sequence[StoredEvent]) -> Text:
    event = step[-1]
    facts = {**event.facts, "count": sum(each.facts.get("count", 0) for each in step)}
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
    return joined("two-sentences", sentences) if sentences else told[-1].text


def _missions(told: Sequence[StoredEvent]) -> Text:
    seats: dict[str, list[int]] = {}
    for event in told:
        seats.setdefault(event.kind, []).append(event.facts["seat"])
    choices = [Text(f"did-{kind}", seats=who, count=len(who)) for kind, who in seats.items()]
    return Text("told-missions", choices=joined("two-deeds", choices))
