"""The events as a person at the table would tell them: a line for each turn, and none for bookkeeping."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from games.core.events import Decided, Forced, Line, StoredEvent, runs
from games.core.text import Text, listed, sentences
from games.poseidon import events as told

Run = Sequence[StoredEvent]

SILENT = (told.ExploringEnded, told.RoutePlotted, told.RouteDropped, told.NationDone, told.TurnEnded)
HANDING_ON = (told.CardKept, told.NationDone, told.TurnEnded)
NATION_DEEDS = (
    told.Explored,
    told.PostBuilt,
    told.HomeBuilt,
    told.Donated,
    told.Sailed,
    told.Stayed,
    told.NoFleet,
    told.TradedIn,
    told.ShipBought,
    told.ShipSold,
)
DEALS = (told.Founded, told.Bought, told.Sold)
SEALED = (Decided, told.ChoseAllowance, told.ChoseIssue)
CARD_EFFECTS = (told.Gifted, told.WindRose, told.Doubled, told.Explored, told.PostBuilt)


def retell(events: Run) -> list[Line]:
    """Where nothing else happened, even a kept card or the end of a turn is told."""
    lines = [line for run in runs(events, _continues) for line in _teller(run[0])(run)]
    return lines or [Line.of(event) for event in events if event.is_a(*HANDING_ON)][:1]


def _teller(event: StoredEvent) -> Callable[[Run], Iterator[Line]]:
    why = event.facts["why"] if event.is_a(Forced) else ""
    if event.is_a(*SILENT, *NATION_DEEDS, *DEALS) or why == "why-explore":
        return _turn
    if event.is_a(told.CardKept, told.IncomePaid) or why == "why-cards":
        return _card_income
    return _unsealed if event.is_a(*SEALED, told.AllowanceTaken, told.Issued) else _plainly


def _plainly(run: Run) -> Iterator[Line]:
    yield Line(sentences(*(event.text for event in run)), run)


def _continues(run: Run, event: StoredEvent) -> bool:
    tell, last = _teller(run[0]), run[-1]
    if last.is_a(told.CardUsed):
        return event.is_a(*CARD_EFFECTS)
    if event.is_a(told.ShipsScrapped, told.LeftShipless):
        return run[0].is_a(told.PhaseBegan)
    if event.is_a(told.PrestigeFell):
        return last.is_a(told.Sold, told.RescueBegan) and last.facts["nation"] == event.facts["nation"]
    if last.is_a(told.NationDone, told.TurnEnded) or tell is _plainly or tell is not _teller(event):
        return False
    return tell is not _turn or len({_actor(each) for each in (*run, event)} - {None}) <= 1


def _actor(event: StoredEvent) -> int | str | None:
    """The seat or the nation whose turn it is; None where the event does not say."""
    if event.is_a(Forced, told.PrestigeFell):
        return None
    actor: int | str = event.facts["seat" if event.is_a(*DEALS, told.TurnEnded) else "nation"]
    return actor


def _turn(run: Run) -> Iterator[Line]:
    """Tell a nation's or a merchant's turn as one sentence, if anything was done in it."""
    deeds = [event for event in run if not event.is_a(Forced, *SILENT)]
    if not deeds:
        return
    said = listed(list(_clauses(deeds)))
    if deeds[0].is_a(*DEALS):
        yield Line(Text("told-seat", seat=deeds[0].facts["seat"], deeds=said), run)
    else:
        yield Line(Text("told-nation", nation=deeds[0].facts["nation"], deeds=said), run)


def _clauses(deeds: Run) -> Iterator[Text]:
    # Where the exploration ship went matters only if it left nothing behind to show for it.
    if any(deed.is_a(told.PostBuilt, told.HomeBuilt, told.Donated) for deed in deeds):
        deeds = [deed for deed in deeds if not deed.is_a(told.Explored)]
    for kind, group in groupby(deeds, key=lambda deed: deed.kind):
        facts = [deed.facts for deed in group]
        if kind == told.Explored.kind:
            yield Text("deed-explored", hex=facts[-1]["hex"])
        elif kind == told.PostBuilt.kind:
            yield Text("deed-post-built", hex=[each["hex"] for each in facts], count=len(facts))
        elif kind == told.ShipBought.kind:
            for (ship, price), same in groupby(facts, key=lambda each: (each["ship"], each["price"])):
                yield Text("deed-ship-bought", ship=ship, price=price, count=len(list(same)))
        else:
            yield from (Text(f"deed-{kind}", **each) for each in facts)


def _card_income(run: Run) -> Iterator[Line]:
    """Tell what the kept cards paid, and which were kept because they could not be used."""
    pairs = pairwise(run)
    idle = [kept.facts["card"] for before, kept in pairs if before.is_a(Forced) and kept.is_a(told.CardKept)]
    incomes = [Text("told-share", **event.facts) for event in run if event.is_a(told.IncomePaid)]
    if incomes:
        yield Line(Text("told-incomes", incomes=incomes, card=idle, count=len(idle)), run)
    elif idle:
        yield Line(Text("told-idle-cards", card=idle), run)


def _unsealed(run: Run) -> Iterator[Line]:
    """Tell what the kings chose. Who has decided is news only until the answers are open."""
    taken = [Text("told-allowance", **event.facts) for event in run if event.is_a(told.AllowanceTaken)]
    issued = [Text("told-issue", **event.facts) for event in run if event.is_a(told.Issued)]
    if len(run) == 1 or not (taken or issued):
        # With the reader's own answer first, the engine can fold all the kings who have decided into one line.
        yield from map(Line.of, sorted(run, key=lambda event: event.is_a(Decided)))
    elif taken:
        yield Line(Text("told-allowances", taken=taken), run)
    else:
        yield Line(Text("told-issues", issued=issued), run)
