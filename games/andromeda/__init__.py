"""Andromeda, by Jan Zalewski (Galakta, 2015)."""

from collections.abc import Iterator
from pathlib import Path

from games.andromeda import view
from games.andromeda.assets import assets
from games.andromeda.components import AndromedaPack
from games.andromeda.events import Rolled
from games.andromeda.opponent import beginner, habit
from games.andromeda.opponent.foresight import AndromedaForesight
from games.andromeda.orders import AndromedaOrders
from games.andromeda.rules import (
    actions,
    commands,
    contamination,
    control,
    dealing,
    missions,
    rounds,
    scoring,
    words,
)
from games.andromeda.rules.card_texts import NOUNS, cause_name, reference
from games.andromeda.state import State, Table, Turn
from games.andromeda.telling import news, sheet, story
from games.andromeda.view import AndromedaView
from games.core.contract import Game
from games.core.drafts import Draft
from games.core.text import Speaker, Text
from games.core.tree import Pick


class Andromeda(Game[AndromedaPack, State, AndromedaView]):
    id = "andromeda"
    title = "Andromeda"
    player_counts = range(2, 5)
    variants = ("one-room-action",)
    revision = 2
    chapters = (Rolled,)
    folder = Path(__file__).parent
    nouns = NOUNS
    orders = AndromedaOrders()
    foresight = AndromedaForesight()
    pack_type = AndromedaPack
    state_type = State

    deal = staticmethod(dealing.deal)
    redeal = staticmethod(dealing.redeal)
    components = staticmethod(dealing.census)
    tally = staticmethod(rounds.tally)
    retell = staticmethod(story.retell)
    assets = staticmethod(assets)
    depicted = staticmethod(view.depicted)
    view = staticmethod(view.view_of)
    sheet = staticmethod(sheet.sheet_of)
    reference = staticmethod(reference)
    news = staticmethod(news.news)
    perform = staticmethod(words.perform)
    advise = staticmethod(habit.advise)
    advise_simply = staticmethod(beginner.advise)

    def begin(self, turn: Turn) -> None:
        dealing.announce(turn)
        missions.hand_out(turn)

    def picture(self, view: AndromedaView, say: Speaker, page: str) -> bytes:
        from games.andromeda.picture import picture_of  # here, so that a worker never loads Pillow

        return picture_of(view, say, page)

    def empty_board(self, draft: Draft[AndromedaPack], say: Speaker) -> bytes:
        from games.andromeda.picture.empty_ships import draw_empty_ships

        return draw_empty_ships(draft, say)

    def waiting_for(self, state: State) -> tuple[int, ...]:
        board = state.board
        if board.winners:
            return ()
        return tuple(board.deciding) if board.step == "missions" else (board.active,)

    def moves(self, table: Table, seat: int) -> Pick | None:
        if seat not in self.waiting_for(table.state):
            return None
        match table.state.board.step:
            case "missions":
                return rounds.mission_menu(table, seat)
            case "offer":
                return commands.offer_menu(table)
            case "answer":
                return commands.answer_menu(table)
            case "contamination":
                return contamination.menu(table)
        return actions.menu(table)

    def forced(self, table: Table, seat: int) -> str | None:
        reasons = {"offer": "why-one-offer", "answer": "why-one-answer", "contamination": "why-one-loss"}
        return reasons.get(table.state.board.step)

    def scores(self, table: Table) -> tuple[int, ...]:
        return tuple(control.scores(table.pack, table.state.board))

    def breakdown(self, table: Table, seat: int) -> Iterator[tuple[Text, int]]:
        return (
            (cause_name(cause), cause["points"]) for cause in scoring.causes(table.pack, table.state.board, seat)
        )

    def decider(self, table: Table) -> Text | None:
        tie = scoring.tie_break(table.pack, table.state.board)
        return Text(tie.kind, **vars(tie)) if tie and table.state.board.winners else None

    def winners(self, state: State) -> tuple[int, ...]:
        return tuple(state.board.winners)
