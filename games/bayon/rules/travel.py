"""Sending one explorer to scout a stack or to move the customs sign."""

from collections.abc import Callable
from functools import partial

from games.bayon.components import slashed
from games.bayon.events import Saw, Scouted, SignMoved
from games.bayon.rules.hiring import explorer_move
from games.bayon.state import Table, Turn
from games.core.text import Text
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


def known_top(table: Table, continent: str) -> Text:
    """What the player on turn knows about the top of a stack."""
    stack = table.state.stacks[continent]
    if stack and stack[0] in table.state.known_to(table.state.board.active):
        site = table.pack.site[stack[0]]
        return Text("top-known", needs=slashed(site.needs), value=site.value)
    return Text("top-unknown")


def scout_option(table: Table) -> Option:
    options = []
    for continent, stack in table.state.stacks.items():
        barred = closed(table, continent)
        if barred is None and all(site in table.state.scouted_this_turn for site in stack):
            barred = Text("all-seen", continent=continent)
        label = Text("continent-top", continent=continent, top=known_top(table, continent))
        options.append(Option(continent, label, partial(_who_goes, table, continent, "scout", scout), barred))
    return branch("scout", Text("scout"), Pick(Text("ask-scout"), options, topic="scout"), nobody_ready(table), 4)


def customs_option(table: Table) -> Option:
    options = [
        Option(
            continent,
            Text("continent-top", continent=continent, top=known_top(table, continent)),
            partial(_who_goes, table, continent, "customs", move_sign),
            Text("sign-there", continent=continent) if continent == table.state.board.sign else None,
        )
        for continent in table.state.stacks
    ]
    pick = Pick(Text("ask-customs"), options, topic="customs")
    return branch("customs", Text("customs"), pick, nobody_ready(table), 2)


def _who_goes(table: Table, continent: str, errand: str, rule: Callable[..., None]) -> Pick:
    board = table.state.board
    options = [
        explorer_move(
            number,
            Text(f"{errand}-with", continent=continent, card=number),
            partial(rule, continent=continent, number=number),
            Text("has-acted", explorer=number) if number in board.acted else None,
        )
        for number in board.player.crew
    ]
    return Pick(Text("ask-who-goes"), options, otherwise=Text("own-explorers-only"), topic=errand)


def scout(turn: Turn, continent: str, number: int) -> None:
    """Look at the highest site that has not been seen this turn."""
    state = turn.state
    stack = state.stacks[continent]
    site = turn.reveal(next(site for site in stack if site not in state.scouted_this_turn))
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
