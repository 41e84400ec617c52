"""Bayon, by Wolfgang Werner (Adlung Spiele, 2002)."""

from pathlib import Path

from games.bayon import assets, view
from games.bayon.components import NOUNS, BayonPack, reference
from games.bayon.events import RoundBegan
from games.bayon.opponent.foresight import BayonForesight, advise, advise_simply
from games.bayon.orders import BayonOrders
from games.bayon.rules import dealing, scoring, turns
from games.bayon.state import State, Table
from games.bayon.telling import news, sheet, story
from games.bayon.view import BayonView
from games.core.contract import Game
from games.core.drafts import Draft
from games.core.text import Speaker
from games.core.tree import Pick


class Bayon(Game[BayonPack, State, BayonView]):
    id = "bayon"
    title = "Bayon"
    player_counts = range(2, 5)
    variants = ("keep-last",)
    revision = 2
    folder = Path(__file__).parent
    nouns = NOUNS
    orders = BayonOrders()
    foresight = BayonForesight()
    chapters = (RoundBegan,)
    pack_type = BayonPack
    state_type = State

    deal = staticmethod(dealing.deal)
    begin = staticmethod(dealing.announce)
    redeal = staticmethod(dealing.redeal)
    perform = staticmethod(turns.perform)
    depicted = staticmethod(view.depicted)
    view = staticmethod(view.view_of)
    sheet = staticmethod(sheet.sheet_of)
    assets = staticmethod(assets.assets)
    reference = staticmethod(reference)
    retell = staticmethod(story.retell)
    news = staticmethod(news.news)
    breakdown = staticmethod(scoring.breakdown)
    decider = staticmethod(scoring.decider)
    advise = staticmethod(advise)
    advise_simply = staticmethod(advise_simply)

    def picture(self, view: BayonView, say: Speaker, page: str) -> bytes:
        from games.bayon.picture import picture_of  # here, so that a worker never loads Pillow

        return picture_of(view, say, page)

    def empty_board(self, draft: Draft[BayonPack], say: Speaker) -> bytes:
        from games.bayon.picture import empty_board

        return empty_board(draft, say)

    def waiting_for(self, state: State) -> tuple[int, ...]:
        return () if state.board.winners else (state.board.active,)

    def moves(self, table: Table, seat: int) -> Pick | None:
        return turns.moves(table) if seat == table.state.board.active else None

    def forced(self, table: Table, seat: int) -> str | None:
        return {"team": "why-one-team", "release": "why-one-leaver"}.get(table.state.board.step)

    def scores(self, table: Table) -> tuple[int, ...]:
        return tuple(player.total(table.pack) for player in table.state.board.players)

    def winners(self, state: State) -> tuple[int, ...]:
        return tuple(state.board.winners)

    def components(self, table: Table) -> object:
        state, board = table.state, table.state.board
        explorers = [*state.deck, *board.camp, *(number for player in board.players for number in player.crew)]
        sites = [site for pile in (*state.stacks.values(), *(p.sites for p in board.players)) for site in pile]
        return sorted(explorers), sorted(sites)

    def tally(self, table: Table) -> dict[str, float]:
        board = table.state.board
        return {"rounds": board.round, "turns": (board.round - 1) * len(board.players) + board.active + 1}
