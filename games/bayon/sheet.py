"""A view of Bayon in words."""

from collections.abc import Iterator

from games.bayon.components import slashed
from games.bayon.prospects import Prospect, needs_of, worth_of
from games.bayon.view import BayonView
from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section, Sheet

TOPS_PAGE = "tops"


def sheet_of(view: BayonView, say: Speaker, page: str) -> Sheet:
    board = view.board
    camp = [say("camp-line", card=board.camp, deck=view.deck_size)]
    if board.dismissed:
        camp.append(say("deck-bottom", explorer=board.dismissed))
    sections = [
        Section(say("standings-to", target=board.target), tuple(_standings(view, say))),
        Section(say("stacks-heading"), tuple(_stacks(view, say))),
        Section(say("camp-name"), tuple(camp)),
    ]
    other_page = (TOPS_PAGE, say("page-tops"))
    if page == TOPS_PAGE:
        heading = say("tops-heading" if view.seat is None else "tops-heading-own")
        sections = [sections[0], Section(heading, tuple(_tops(view, say)), near=True)]
        other_page = ("table", say("page-table"))
    elif view.seat is not None and view.waiting_for:
        sections.append(Section(say("means-heading"), (_means(view, say, view.seat),), near=True))
    totals = [Text("alt-total", seat=seat, total=total) for seat, total in enumerate(view.scores)]
    alt_text = say("alt-board", round=board.round, continent=board.sign, totals=totals, card=board.camp)
    pages = (other_page,) if view.waiting_for or page == TOPS_PAGE else ()
    return Sheet(say("sheet-title", round=board.round), tuple(sections), alt_text, pages)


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
        if stack and stack[0] is None:
            tops = view.tops(continent.id)
            unseen = say("unseen-top", needs=needs_of(view.pack, tops), worth=worth_of(view.pack, tops))
            yield _with_chances(view, say, unseen, continent.id)
        for depth, site in enumerate(stack, 1):
            if site:
                known = say("known-site", depth=depth, find=site)
                yield _with_chances(view, say, known, continent.id) if depth == 1 else known


def _prospect(view: BayonView, continent: str) -> Prospect:
    team = [] if view.seat is None else view.board.ready_of(view.seat)
    return Prospect.of(view.pack, view.tops(continent), team)


def _with_chances(view: BayonView, say: Speaker, line: str, continent: str) -> str:
    if view.seat is None or not view.waiting_for or not view.board.ready_of(view.seat):
        return line
    outlook = _prospect(view, continent)
    if len(outlook.tops) == 1:
        return f"{line} · {say('team-beats-it' if outlook.sure else 'team-too-weak')}"
    return f"{line} · {say('team-beats', beaten=len(outlook.beaten), count=len(outlook.tops))}"


def _tops(view: BayonView, say: Speaker) -> Iterator[str]:
    for continent in view.pack.continents:
        outlook = _prospect(view, continent.id)
        sites = [
            Text(
                "top-beaten" if site in outlook.beaten else "top-possible",
                needs=slashed(view.pack.site[site].needs),
                value=view.pack.site[site].value,
            )
            for site in outlook.tops
        ]
        yield say("tops-line", continent=continent.id, sites=sites)


def _means(view: BayonView, say: Speaker, seat: int) -> str:
    ready = view.board.ready_of(seat)
    skills = slashed(view.pack.skills_of(ready))
    return say("means-line", gold=view.board.players[seat].gold, count=len(ready), skills=skills)
