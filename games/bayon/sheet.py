"""A view of Bayon in words."""

from collections.abc import Iterator

from games.bayon.components import slashed
from games.bayon.view import BayonView
from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section, Sheet


def sheet_of(view: BayonView, say: Speaker, page: str) -> Sheet:
    board = view.board
    camp = [say("camp-line", card=board.camp, deck=view.deck_size)]
    if board.dismissed:
        camp.append(say("deck-bottom", explorer=board.dismissed))
    sections = (
        Section(say("standings-to", target=board.target), tuple(_standings(view, say))),
        Section(say("stacks-heading"), tuple(_stacks(view, say))),
        Section(say("camp-name"), tuple(camp)),
    )
    totals = [Text("alt-total", seat=seat, total=total) for seat, total in enumerate(view.scores)]
    alt_text = say("alt-board", round=board.round, continent=board.sign, totals=totals, card=board.camp)
    return Sheet(say("sheet-title", round=board.round), sections, alt_text)


def _standings(view: BayonView, say: Speaker) -> Iterator[str]:
    board = view.board
    for seat, player in enumerate(board.players):
        sites = [Text("site-worth", site=site, value=view.pack.site[site].value) for site in player.sites]
        yield f"{SEAT_MARKS[seat]} " + say(
            "player-line", seat=seat, total=view.scores[seat], gold=player.gold, held=sites, count=len(sites)
        )
        crew = [
            Text("crew-acted" if number in board.acted else "crew-ready", card=number) for number in player.crew
        ]
        yield say("crew-line", crew=crew, count=len(crew), skills=slashed(view.pack.skills_of(player.crew)))


def _stacks(view: BayonView, say: Speaker) -> Iterator[str]:
    for continent in view.pack.continents:
        stack = view.stacks[continent.id]
        line = say("stack-line", continent=continent.id, price=continent.price, count=len(stack))
        yield f"{line} · {say('sign-here')}" if continent.id == view.board.sign else line
        yield from (say("known-site", depth=depth, find=site) for depth, site in enumerate(stack, 1) if site)
