"""Sending one explorer to scout a stack or to move the customs sign."""

from collections.abc import Collection
from functools import partial

from games.bayon.components import slashed
from games.bayon.events import Saw, Scouted, SignMoved
from games.bayon.rules.hiring import explorer_move
from games.bayon.state import INCOME, State, Table, Turn
from games.core.text import Text, noun
from games.core.tree import Option, Pick, branch


def nobody_ready(table: Table) -> Text | None:
    board = table.state.board
    if board.ready:
        return None
    return Text("nobody-ready" if board.player.crew else "no-explorers")


def closed(table: Table, continent: str) -> Text | None:
    if continent == table.state.board.sign:
        return Text("sign-blocks", continent=continent)
    return None if table.state.stacks[continent] else Text("stack-empty", continent=continent)


def still_ready(table: Table, sent: Collection[int]) -> Text | str:
    """What the explorers who stay behind could still bring to an expedition this turn."""
    rest = [number for number in table.state.board.ready if number not in sent]
    return Text("rest-ready", skills=slashed(table.pack.skills_of(rest))) if rest else ""


def _next_to_scout(state: State, continent: str) -> str | None:
    return next((site for site in state.stacks[continent] if site not in state.scouted_this_turn), None)


def _sight(table: Table, continent: str) -> Text | str:
    """Which site the next scout would see there, unless it is an unseen top."""
    state, site = table.state, _next_to_scout(table.state, continent)
    if site in state.known_to(state.board.active):
        return Text("sight-known")
    depth = state.stacks[continent].index(site) + 1 if site else 0
    return Text("sight-deeper", depth=depth) if depth > 1 else ""


def _forgone_gold(table: Table) -> Text | None:
    """An errand has no price, but as a turn's first move it rules out taking gold."""
    return None if table.state.board.begun else Text("forgoes-gold", amount=INCOME)


def scout_option(table: Table) -> Option:
    options = []
    for continent in table.state.stacks:
        barred = closed(table, continent)
        if barred is None and _next_to_scout(table.state, continent) is None:
            barred = Text("all-seen", continent=continent)
        sight = _sight(table, continent)
        who = partial(_who_goes, table, continent, "scout", sight)
        options.append(Option(continent, Text("continent-top", continent=continent, top=sight), who, barred))
    pick = Pick(Text("ask-scout"), options, topic="scout", note=_forgone_gold(table))
    return branch("scout", Text("scout"), pick, nobody_ready(table), 4)


def customs_option(table: Table) -> Option:
    options = [
        Option(
            continent,
            noun(continent=continent),
            partial(_who_goes, table, continent, "customs", ""),
            Text("sign-there", continent=continent) if continent == table.state.board.sign else None,
        )
        for continent in table.state.stacks
    ]
    prompt = Text("ask-customs", continent=table.state.board.sign)
    pick = Pick(prompt, options, topic="customs", note=_forgone_gold(table))
    return branch("customs", Text("customs"), pick, nobody_ready(table), 2)


def _who_goes(table: Table, continent: str, errand: str, effect: Text | str) -> Pick:
    """With one ready explorer this level is skipped, so the button tells what the continent's would have."""
    board = table.state.board
    skipped = len(board.ready) == 1
    options = [
        explorer_move(
            number,
            Text(
                f"{errand}-with",
                continent=continent,
                explorer=number,
                detail=effect if skipped else still_ready(table, [number]),
            ),
            Text("has-acted", explorer=number) if number in board.acted else None,
        )
        for number in board.player.crew
    ]
    return Pick(Text("ask-who-goes"), options, otherwise=Text("own-explorers-only"), topic=errand)


def scout(turn: Turn, continent: str, number: int) -> None:
    """Look at the highest site that has not been seen this turn."""
    state = turn.state
    stack = state.stacks[continent]
    site = turn.reveal(_next_to_scout(state, continent))
    assert site is not None
    state.scouted_this_turn.append(site)
    if site not in state.scouted[turn.seat]:
        state.scouted[turn.seat].append(site)
    _spend_action(turn, number)
    turn.tell(Scouted(turn.seat, number, continent))
    turn.whisper(turn.seat, Saw(site, stack.index(site) + 1))


def move_sign(turn: Turn, continent: str, number: int) -> None:
    turn.state.board.sign = continent
    _spend_action(turn, number)
    turn.tell(SignMoved(turn.seat, number, continent))


def _spend_action(turn: Turn, number: int) -> None:
    turn.state.board.begun = True
    turn.state.board.acted.append(number)
