"""Bayon's events as a person would tell them: each turn in one sentence."""

from collections.abc import Iterator, Sequence

from games.bayon import events as told
from games.core.events import Forced, Line, StoredEvent, runs
from games.core.text import Text, listed, noun

_DEEDS = (told.TookGold, told.Hired, told.Poached, told.Dismissed, told.SignMoved, told.Succeeded, told.Failed)
"""The events that the message `deed-<kind>` tells as one clause."""
_BY_THE_MOVER = (*_DEEDS, told.Scouted, told.SetOut, told.TurnEnded, Forced)
_CONSEQUENCES = (told.Saw, told.Uncovered, told.SignFollowed, told.CampRefilled)


def retell(events: Sequence[StoredEvent]) -> Iterator[Line]:
    """A round's number opens its first sentence, and takes no line of its own."""
    new_round = None
    for run in runs(events, _continues):
        if run[0].is_a(told.RoundBegan):
            new_round = run[0].facts["round"]
            continue
        if run[0].is_a(*_BY_THE_MOVER) and (deeds := list(_deeds(run))):
            text = Text("turn-told", seat=run[0].facts["seat"], deeds=listed(deeds))
            if seen := [noun(find=event.facts["find"]) for event in run if event.is_a(told.Saw)]:
                text = Text("turn-and-seen", line=text, seen=listed(seen))
            yield Line(Text("round-opens", round=new_round, line=text) if new_round else text, run)
        else:
            yield from map(Line.of, run)
        new_round = None


def _continues(run: Sequence[StoredEvent], event: StoredEvent) -> bool:
    """The events of a turn belong together. Any other event stands alone."""
    if not run[0].is_a(*_BY_THE_MOVER) or run[-1].is_a(told.TookGold, told.TurnEnded):
        return False
    return event.is_a(*_CONSEQUENCES) or (
        event.is_a(*_BY_THE_MOVER) and event.facts["seat"] == run[0].facts["seat"]
    )


def _deeds(turn: Sequence[StoredEvent]) -> Iterator[Text]:
    won = {event.facts["site"] for event in turn if event.is_a(told.Succeeded)}
    signs = [event for event in turn if event.is_a(told.SignMoved, told.SignFollowed)]
    steps = [event for event in turn if not event.is_a(told.SignFollowed) or event is signs[-1]]
    why = ""
    for run in runs(steps, lambda run, event: run[0].is_a(told.Scouted) and event.is_a(told.Scouted, told.Saw)):
        if run[0].is_a(told.Scouted):
            yield _scouting(run)
            continue
        if deed := _deed(run[0], won):
            yield Text("line-and-why", line=deed, why=why) if why else deed
        why = run[0].facts["why"] if run[0].is_a(Forced) else ""


def _deed(event: StoredEvent, won: set[str]) -> Text | None:
    facts = event.facts
    if event.is_a(told.SetOut):
        payment = [noun(site=site) for site in facts["site"]]
        if facts["gold"]:
            payment.append(Text("gold-amount", amount=facts["gold"]))
        key = "deed-set-out-sites" if facts["site"] else "deed-set-out"
        return Text(key, continent=facts["continent"], payment=listed(payment))
    if event.is_a(told.Succeeded):
        team = listed([noun(explorer=number) for number in facts["explorer"]])
        return Text("deed-succeeded", site=facts["site"], value=facts["value"], team=team)
    if event.is_a(*_DEEDS, told.SignFollowed) or (event.is_a(told.Uncovered) and facts["find"] not in won):
        return Text(f"deed-{event.kind}", **facts)
    return None


def _scouting(events: Sequence[StoredEvent]) -> Text:
    trips = [event.facts for event in events if event.is_a(told.Scouted)]
    explorers = listed([noun(explorer=trip["explorer"]) for trip in trips])
    continents = listed([noun(continent=key) for key in dict.fromkeys(trip["continent"] for trip in trips)])
    return Text("deed-scouted", explorers=explorers, continents=continents)
