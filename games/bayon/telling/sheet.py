"""A view of Bayon in words."""

from collections.abc import Iterator

from games.bayon.components import slashed
from games.bayon.rules.prospects import Prospect
from games.bayon.view import BayonView
from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section, Sheet

TOPS_PAGE = "tops"


def sheet_of(view: BayonView, say: Speaker, page: str) -> Sheet:
    board = view.board
    camp = [say("camp-line", card=board.camp, deck=view.deck_size)]
    if board.dismissed:
        camp.append(say("deck-bottom", explorer=board.dismissed))
    if page == TOPS_PAGE:
        heading = say("tops-heading" if view.seat is None else "tops-heading-own")
        sections = [Section(heading, tuple(_tops(view, say)) or (say("tops-all-known"),), near=True)]
        other_page = ("table", say("page-table"))
    else:
        sections = [
            Section(say("standings-to", target=board.target), tuple(_standings(view, say))),
            Section(say("stacks-heading"), tuple(_stacks(view, say))),
            Section(say("camp-name"), tuple(camp)),
            Section(say("key-heading"), tuple(say("key-lines").splitlines()), spare=True),
        ]
        other_page = (TOPS_PAGE, say("page-tops"))
    if team := _team_to_add_up(view):
        sections.insert(
            1,
            Section(say("free-heading"), (say("crew-sum", skills=slashed(view.pack.skills_of(team))),), near=True),
        )
    totals = [Text("alt-total", seat=seat, total=total) for seat, total in enumerate(view.scores)]
    alt_text = say("alt-board", round=board.round, continent=board.sign, totals=totals, card=board.camp)
    pages = (other_page,) if view.waiting_for or page == TOPS_PAGE else ()
    players = tuple(
        say("player-figures", total=total, target=board.target, gold=player.gold, count=len(player.crew))
        for player, total in zip(board.players, view.scores, strict=True)
    )
    return Sheet(say("sheet-title", round=board.round), tuple(sections), alt_text, pages, players)


def _team_to_add_up(view: BayonView) -> list[int]:
    """The seat's free explorers, if it is about to send some and the picture leaves it a sum to do."""
    board = view.board
    return board.ready if view.seat in view.waiting_for and board.step == "act" and len(board.ready) > 1 else []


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
        line = say("crew-line", crew=crew, count=len(crew))
        if len(crew) > 1 and player.crew != _team_to_add_up(view):
            line += f" · {say('crew-sum', skills=slashed(view.pack.skills_of(player.crew)))}"
        yield line


def _stacks(view: BayonView, say: Speaker) -> Iterator[str]:
    for continent in view.pack.continents:
        stack = view.stacks[continent.id]
        line = say("stack-line", continent=continent.id, price=continent.price, count=len(stack))
        yield f"{line} · {say('sign-here')}" if continent.id == view.board.sign else line
        for depth, site in enumerate(stack, 1):
            if site:
                known = say("known-site", depth=depth, find=site)
                if depth == 1 and view.waiting_for and (team := _ready(view)):
                    known += f" · {say('team-beats-it' if view.pack.suffices(team, site) else 'team-too-weak')}"
                yield known


def _ready(view: BayonView) -> list[int]:
    return [] if view.seat is None else view.board.ready_of(view.seat)


def _tops(view: BayonView, say: Speaker) -> Iterator[str]:
    for continent in view.pack.continents:
        if view.stacks[continent.id][:1] != [None]:
            continue
        outlook = Prospect.of(view.pack, view.tops(continent.id), _ready(view))
        sites = [
            Text(
                "top-beaten" if site in outlook.beaten else "top-possible",
                needs=slashed(view.pack.site[site].needs),
                value=view.pack.site[site].value,
            )
            for site in outlook.tops
        ]
        yield say("tops-line", continent=continent.id, sites=sites)
