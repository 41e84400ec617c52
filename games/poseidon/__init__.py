"""Poseidon, by Helmut Ohley and Leonhard Orgler (Lookout Games, 2010)."""

from pathlib import Path

from games.core.chance import Chance
from games.core.contract import Game
from games.core.drafts import Draft
from games.core.text import Speaker
from games.poseidon import assets, events, opponent, view
from games.poseidon.components import NOUNS, PoseidonPack
from games.poseidon.opponent.foresight import PoseidonForesight
from games.poseidon.orders import PoseidonOrders
from games.poseidon.rules import card_texts, dealing, flow, scoring, voyages, words
from games.poseidon.state import State, Table, scores
from games.poseidon.telling import news, outlook, sheet, story
from games.poseidon.view import PoseidonView


class Poseidon(Game[PoseidonPack, State, PoseidonView]):
    id = "poseidon"
    title = "Poseidon"
    player_counts = range(2, 6)
    variants = ("as-printed",)
    revision = 3
    folder = Path(__file__).parent
    nouns = NOUNS
    orders = PoseidonOrders()
    foresight = PoseidonForesight()
    chapters = (events.DraftBegan, events.MerchantRoundBegan, events.NationRoundBegan)
    pack_type = PoseidonPack
    state_type = State

    deal = staticmethod(dealing.deal)
    begin = staticmethod(dealing.announce)
    carry_on = staticmethod(flow.carry_on)
    components = staticmethod(dealing.census)
    tally = staticmethod(dealing.tally)
    depicted = staticmethod(outlook.depicted)
    view = staticmethod(view.view_of)
    sheet = staticmethod(sheet.sheet_of)
    reference = staticmethod(card_texts.reference)
    advise = staticmethod(opponent.advise)
    advise_simply = staticmethod(opponent.advise_simply)
    stand_in_move = staticmethod(opponent.stand_in_move)
    moves = staticmethod(flow.moves)
    perform = staticmethod(words.perform)
    scores = staticmethod(scores)
    decider = staticmethod(scoring.decider)
    breakdown = staticmethod(scoring.causes)
    retell = staticmethod(story.retell)
    assets = staticmethod(assets.assets)
    news = staticmethod(news.news)

    def picture(self, view: PoseidonView, say: Speaker, page: str) -> bytes:
        from games.poseidon.picture import picture_of  # here, so that a worker never loads Pillow

        return picture_of(view, say, page)

    def empty_board(self, draft: Draft[PoseidonPack], say: Speaker) -> bytes | None:
        from games.poseidon.picture.empty_map import draw_empty_map

        return draw_empty_map(draft, say) if draft.pack.hexes else None

    def waiting_for(self, state: State) -> tuple[int, ...]:
        return tuple(state.board.asked)

    def forced(self, table: Table, seat: int) -> str | None:
        step = table.state.board.step
        return f"why-{step}" if step in ("draft", "market", "cards", "explore", "raise") else None

    def whim_seed(self, view: PoseidonView) -> str:
        return " ".join(view.board.unfounded)

    def needs_preparing(self, state: State) -> bool:
        return state.board.step == "trade" and state.best is None

    def prepare(self, table: Table) -> None:
        table.state.best = voyages.best(table)

    def winners(self, state: State) -> tuple[int, ...]:
        return tuple(state.board.winners)

    def redeal(self, table: Table, seat: int | None, chance: Chance) -> None:
        state = table.state
        for nation in state.sealed:
            if state.board.nations[nation].king != seat:
                state.sealed[nation] = chance.below(2)
