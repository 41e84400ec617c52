"""What a seat can count on: its crew, the known top sites that it beats, and the best of them to dig up at once."""

from collections.abc import Iterator

from games.bayon.rules.stakes import may_leave
from games.bayon.view import BayonView
from games.core.assets import Asset
from games.core.text import Text


def assets(view: BayonView) -> Iterator[Asset]:
    assert view.seat is not None
    pack, board = view.pack, view.board
    player, ready = board.players[view.seat], board.ready_of(view.seat)
    # Once the game is over, no site matters any more.
    settled = [*pack.site] if board.winners else [*player.sites, *([board.dig.site] if board.dig else [])]
    yield from (Asset((kind, site)) for site in settled for kind in ("reach", "dig"))
    if not player.crew:
        return
    yield Asset("crew", Text("warn-no-crew"))

    known = [pack.site[tops[0]] for tops in map(view.tops, view.stacks) if len(tops) == 1]
    beaten = [site for site in known if site.id not in settled and pack.suffices(player.crew, site.id)]
    # Only the best dig is at stake, since making it would otherwise warn of all the others.
    best = board.step == "act"
    for site in sorted(beaten, key=lambda site: -site.value):
        out_of_reach = Text("warn-out-of-reach", site=site.id)
        yield Asset(("reach", site.id), out_of_reach if _rests_on_who_leaves(view, site.id) else None)
        affordable = view.scores[view.seat] >= pack.continent[site.continent].price
        if affordable and site.continent != board.sign and ready and pack.suffices(ready, site.id):
            yield Asset(("dig", site.id), Text("warn-no-dig", site=site.id) if best else None)
            best = False


def _rests_on_who_leaves(view: BayonView, site: str) -> bool:
    """Whether the seat is choosing who leaves, and some choice keeps a team that beats the site."""
    pack, board, crew = view.pack, view.board, view.board.player.crew
    if view.seat != board.active or board.step not in ("release", "overflow"):
        return False
    return any(pack.suffices({*crew} - {number}, site) for number in crew if may_leave(pack, board, number))
