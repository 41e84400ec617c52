"""One game in progress, as an immutable value."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, cast

from games.core.chance import Chance
from games.core.contract import Advice
from games.core.events import StoredEvent, TextNotEnforced, TookBack
from games.core.orders import Order, stopped
from games.core.text import Speaker, Text
from games.core.tree import Pick, Play, Rule, narrowed
from games.core.turn import Turn, clone
from games.core.view import Section, Sheet, View
from games.engine import dump, levels
from games.engine.errors import IllegalMove, MalformedMove, NotYourTurn, Voice
from games.engine.imagining import Deals
from games.engine.judge import weighing
from games.engine.menu import Menu, menu_of
from games.engine.parser import Reader
from games.engine.position import Checkpoint, Position, Setup
from games.engine.preview import Preview, Previewer
from games.engine.running import rule_of, run, view_of
from games.engine.scene import Scene

Names = Sequence[str] | None
Events = Sequence[StoredEvent]


class Match:
    """A setup and a position. Whatever changes the game returns a new match."""

    def __init__(self, setup: Setup, position: Position[Any]) -> None:
        self.setup = setup
        self.position = position
        self.game = setup.game
        self.table = setup.table(position.state)
        self._roots: dict[int, Pick | None] = {}
        self._previewers: dict[int, Previewer] = {}
        self._sheets: dict[object, Sheet] = {}

    @classmethod
    def deal(cls, setup: Setup) -> "Match":
        chance = Chance(setup.seed)
        state = setup.game.deal(setup.pack, setup.players, chance)
        dealt = cls(setup, Position(state, chance.draws, 0, (0,) * setup.players, ()))
        turn, draws = dealt._run(0, setup.game.begin)
        if cards := setup.pack.unenforced:
            turn.tell(TextNotEnforced(len(cards)))
        return cls(setup, replace(dealt.position, state=turn.state, draws=draws, events=tuple(turn.events)))

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that must decide; empty once the game is over."""
        return self.game.waiting_for(self.position.state)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return self.game.scores(self.table)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.winners(self.position.state)

    def menu(self, seat: int, words: str = "", language: str = "en", names: Names = None) -> Menu | None:
        """What may follow these words: None after a whole move, and for a seat with nothing to decide."""
        if not words and self.moves(seat) is None:
            return None
        reader = Reader(self.require_moves(seat), words, self.speaker)
        return menu_of(reader.read().node, self.speaker(language, names))

    def play(self, seat: int, move: str) -> "Match":
        """The match after this move. Raises `IllegalMove`; this match never changes."""
        words, play = self._whole_move(seat, move)
        turn, draws = self._run(seat, rule_of(self.game, play, words))
        position = Position(
            state=turn.state,
            draws=draws,
            number=self.position.number + 1,
            tickets=self._tickets_after(seat, turn.state),
            events=tuple(turn.events),
            last_move=words,
            revealed=turn.revealed,
            checkpoint=self._checkpoint_after(seat, words, turn),
            orders=self.position.orders,
        )
        return Match(self.setup, position)._with_orders_reviewed()

    def spelled(self, seat: int, typed: str, names: Names) -> str:
        """The words of a typed move, in which the seats may be called by these names. Raises `IllegalMove`."""
        with suppress(MalformedMove):
            return Reader(self.require_moves(seat), typed, self.voice(names)).whole_move()[0]
        return self._whole_move(seat, typed)[0]

    def voice(self, names: Names) -> Voice:
        """Like `speaker`, for reading what was typed at a table with these names."""
        return lambda language, given: self.speaker(language, given or names)

    def undo(self, seat: int) -> "Match":
        """Take back the seat's last move. Raises `IllegalMove` saying what stands in the way."""
        if obstacle := self.undo_obstacle(seat):
            raise IllegalMove(obstacle, self.speaker)
        checkpoint = self.position.checkpoint
        assert checkpoint is not None
        number = self.position.number - len(checkpoint.moves)
        earlier = Match(
            self.setup, replace(self.position, state=checkpoint.state, number=number, checkpoint=None, orders=())
        )
        for move in checkpoint.moves[:-1]:
            earlier = earlier.play(seat, move)
        undone = checkpoint.handover_undone or checkpoint.handed_over
        handed_over = bool(earlier.position.checkpoint and earlier.position.checkpoint.handed_over)
        position = replace(
            earlier.position,
            tickets=self._tickets_after(seat, earlier.position.state),
            events=(StoredEvent.of(TookBack(seat)),),
            last_move="",
            checkpoint=replace(
                checkpoint, moves=checkpoint.moves[:-1], handover_undone=undone, handed_over=handed_over
            ),
            orders=self.position.orders,
        )
        return Match(self.setup, position)._with_orders_reviewed(undone_by=seat)

    def narrate(self, seat: int | None, language: str = "en", names: Names = None) -> list[str]:
        """The lines that this seat may read about the last move."""
        say = self.speaker(language, names)
        return [say(event.text) for event in self.position.events if event.reaches(seat)]

    def preview(self, seat: int, move: str, language: str = "en", names: Names = None) -> list[str]:
        """The lines that `narrate` would give after this move, up to the first thing that the seat cannot know."""
        say = self.speaker(language, names)
        return [say(event.text) for event in self.foresee(seat, move).events]

    def warnings(self, seat: int, move: str, language: str = "en", names: Names = None) -> list[str]:
        """What is grave about this move, as sentences. They rest on nothing that the seat cannot know."""
        return list(map(self.speaker(language, names), self.foresee(seat, move).warnings))

    def breakdown(self, seat: int, language: str = "en", names: Names = None) -> list[tuple[str, int]]:
        """The causes of the seat's score, with their points, which add up to it."""
        self._require_seat(seat)
        say = self.speaker(language, names)
        causes = [(say(cause), points) for cause, points in self.game.breakdown(self.table, seat)]
        # A match that was stored by an earlier release has no record of how its first points came about.
        if rest := self.scores[seat] - sum(points for _, points in causes):
            causes.append((say("earlier-points"), rest))
        return causes

    def view(self, seat: int | None, since: Events = ()) -> View[Any]:
        """All that the seat may know; None is a spectator. `since` are the events after the seat's last move."""
        if seat is not None:
            self._require_seat(seat)
        view = view_of(self.game, self.table, seat, self.position.number)
        recent = tuple(event for event in since if event.reaches(seat))
        return view.model_copy(update={"recent": recent}) if recent else view

    def sheet(
        self, seat: int | None, language: str = "en", names: Names = None, page: str = "", since: Events = ()
    ) -> Sheet:
        # Each step through a menu shows the same sheet again.
        key = (seat, language, tuple(names or ()), page, repr(since))
        if key not in self._sheets:
            self._sheets[key] = self.game.sheet(self.view(seat, since), self.speaker(language, names), page)
        return self._sheets[key]

    def details(self, seat: int | None, language: str = "en", names: Names = None, page: str = "") -> list[Section]:
        """The whole position as text: the sections of this page and of all others. Those with one heading are joined."""
        joined: dict[str, Section] = {}
        for shown in dict.fromkeys([page, "", *dict(self.sheet(seat, language, names).pages)]):
            for section in self.sheet(seat, language, names, shown).sections:
                known = joined.get(section.heading, replace(section, lines=()))
                new = (line for line in section.lines if line not in known.lines)
                joined[section.heading] = replace(known, lines=(*known.lines, *new))
        if cards := self.setup.pack.unenforced:
            say = self.speaker(language)
            lines = tuple(say("own-text-of", name=card.name, text=card.text) for card in cards)
            joined["own-texts"] = Section(say("own-texts-heading"), lines)
        return sorted(joined.values(), key=lambda section: section.spare)

    def picture(
        self, seat: int | None, language: str = "en", names: Names = None, page: str = "", since: Events = ()
    ) -> bytes:
        """The view as a PNG."""
        return self.game.picture(self.view(seat, since), self.speaker(language, names), page)

    def scene(
        self,
        seat: int | None,
        language: str = "en",
        names: Names = None,
        page: str = "",
        since: Events = (),
        marks: Sequence[str] = (),
    ) -> Scene:
        """What `picture` would draw, not yet drawn, with a frame around each part that `marks` names."""
        view, page = self.game.depicted(self.view(seat, since), page)
        return Scene(self.game, view.model_copy(update={"marks": tuple(marks)}), page, language, tuple(names or ()))

    def suggest(self, seat: int, level: str = "normal") -> str:
        """A whole move, chosen from the seat's view alone: the same view gives the same answer."""
        return self.advise(seat, level).move

    def chances(self, seat: int | None) -> tuple[float, ...]:
        """Each seat's chance of winning, as this seat can judge it; None is a spectator."""
        return weighing.standing(self.game, self.view(seat), weighing.FOR_CHANCES).chances

    def weigh(self, seat: int, moves: Sequence[str] | None = None) -> list[weighing.Weighed]:
        """What each of these moves leads to, as the seat can judge it. Without a list: the best few, the best first."""
        root, view = self.require_moves(seat), self.view(seat)
        if moves is None:
            return weighing.best_few(self.game, view, root)
        return weighing.weigh(self.game, view, root, [self.spelled(seat, move, None) for move in moves])

    def dump(self, with_pack: bool = True) -> str:
        """The match as JSON for `games.load`. It holds every secret, the seed included."""
        return dump.write(self.setup, self.position, with_pack)

    def advise(self, seat: int, level: str = "normal") -> Advice:
        moves = self.require_moves(seat)
        return levels.advise(self.game, self.view(seat), moves, level)

    def speaker(self, language: str, names: Names = None) -> Speaker:
        return self.game.speaker(language, names, self.setup.pack)

    def moves(self, seat: int) -> Pick | None:
        if seat not in self._roots:
            playing = self.waiting_for and seat in range(self.setup.players)
            self._roots[seat] = self.game.moves(self.table, seat) if playing else None
        return self._roots[seat]

    def require_moves(self, seat: int) -> Pick:
        if root := self.moves(seat):
            return root
        if self.waiting_for:
            raise NotYourTurn(Text("not-your-turn", seats=self.waiting_for), self.speaker)
        raise IllegalMove(Text("game-over"), self.speaker)

    def foresee(self, seat: int, move: str, instant: Collection[int] = ()) -> Preview:
        """Try the move on a copy, so that no game has to declare what it does. The `instant` seats reply at once."""
        words, play = self._whole_move(seat, move)
        turn, _ = self._run(seat, rule := rule_of(self.game, play, words))
        waiting = self.game.waiting_for(turn.state)
        final = (
            turn.revealed
            or not waiting
            or any(other in instant for other in waiting)
            or (waiting != self.waiting_for and self._handover_undone(seat))
        )
        if seat not in self._previewers:
            self._previewers[seat] = Previewer(self.game, self.view(seat))
        return self._previewers[seat].preview(play, rule, turn, final)

    def undo_obstacle(self, seat: int) -> Text | None:
        """Why the seat cannot take back a move; None if it can."""
        checkpoint = self.position.checkpoint
        if not self.waiting_for:
            return Text("game-over")
        if checkpoint is None:
            return Text("undo-nothing")
        if checkpoint.seat != seat:
            return Text("undo-other-moved", rival=checkpoint.seat)
        if not checkpoint.moves:
            return Text("undo-revealed" if checkpoint.state is None else "undo-nothing")
        if checkpoint.handover_undone and checkpoint.handed_over:
            return Text("undo-once")
        return None

    def offering(self, seat: int, beginnings: Sequence[str]) -> "Match":
        """The same match, in which the seat's next move must begin in one of these ways. With none, any may follow."""
        match, root = Match(self.setup, self.position), self.moves(seat)
        if root and beginnings:
            fewer = narrowed(root, [words.split() for words in beginnings], Text("not-in-this-step"))
            match._roots[seat] = cast(Pick, fewer)
        return match

    def dealt_afresh(self, seat: int, seed: int) -> "Match":
        """A match that gives the seat the same view, with all else made up from this seed. It has no past."""
        state = Deals(self.game, self.view(seat), seed).table(0).state
        position = Position(state, 0, self.position.number, self.position.tickets, ())
        return Match(replace(self.setup, seed=seed), position)

    def with_tickets_raised(self, by: int) -> "Match":
        """The same match, in which no control that was handed out so far fits any more."""
        tickets = tuple(ticket + by for ticket in self.position.tickets)
        return Match(self.setup, replace(self.position, tickets=tickets))

    def answer_of(self, order: Order) -> str | Text | None:
        """The move that the order makes now, why it cannot be carried out, or None if it is not being asked."""
        if self.game.orders is None or order.seat not in self.waiting_for:
            return None
        return self.game.orders.follow(self.view(order.seat), order, self.require_moves(order.seat))

    def prepared(self) -> "Match":
        """The match after the slow work that its next menu needs."""
        table = self.setup.table(clone(self.position.state))
        self.game.prepare(table)
        return Match(self.setup, replace(self.position, state=table.state))

    def redealt(self, seat: int | None, salt: int) -> "Match":
        """A match that this seat cannot tell from this one."""
        table = self.setup.table(clone(self.position.state))
        self.game.redeal(table, seat, Chance(salt))
        return Match(replace(self.setup, seed=salt), replace(self.position, state=table.state))

    @property
    def has_secrets(self) -> bool:
        """Whether anything is hidden from a spectator now. A redeal may change nothing by chance, so this tries several."""
        return any(self.redealt(None, salt).position.state != self.position.state for salt in range(20))

    def _with_orders_reviewed(self, undone_by: int | None = None) -> "Match":
        """The match without the orders that its last move has ended. An owner is told why, unless it ran out."""
        book, events = self.game.orders, self.position.events
        if book is None or not self.position.orders:
            return self
        if not self.waiting_for:
            return Match(self.setup, replace(self.position, orders=()))
        kept, alerts = [], []
        for order in self.position.orders:
            view = self.view(order.seat)
            if order.round is not None and book.round(view) > order.round:
                continue
            verdict = book.review(view, order, [event for event in events if event.reaches(order.seat)])
            answer = verdict or self.answer_of(order)
            # An order that would at once repeat what its owner has just taken back must give way.
            if order.seat == undone_by and answer and not verdict:
                answer = stopped("undo")
            if isinstance(answer, Text):
                alerts.append(StoredEvent.order_stopped(answer, order.seat, order.text))
            elif verdict is None:
                kept.append(order)
        return Match(self.setup, replace(self.position, orders=tuple(kept), events=(*events, *alerts)))

    def _require_seat(self, seat: int) -> None:
        if seat not in range(self.setup.players):
            raise ValueError(f"There is no seat {seat!r}; the seats are 0 to {self.setup.players - 1}.")

    def _whole_move(self, seat: int, move: str) -> tuple[str, Play]:
        words, leaf = Reader(self.require_moves(seat), move, self.speaker).whole_move()
        assert isinstance(leaf, Play)
        return words, leaf

    def _run(self, seat: int, rule: Rule) -> tuple[Turn[Any, Any], int]:
        chance = Chance(self.setup.seed, self.position.draws)
        return run(self.game, self.table, seat, rule, chance), chance.draws

    def _tickets_after(self, mover: int, state: Any) -> tuple[int, ...]:
        asked = {mover, *(set(self.game.waiting_for(state)) - set(self.waiting_for))}
        return tuple(ticket + (seat in asked) for seat, ticket in enumerate(self.position.tickets))

    def _handover_undone(self, seat: int) -> bool:
        checkpoint = self.position.checkpoint
        return checkpoint is not None and checkpoint.seat == seat and checkpoint.handover_undone

    def _checkpoint_after(self, seat: int, words: str, turn: Turn[Any, Any]) -> Checkpoint[Any]:
        last, handed_over = self.position.checkpoint, self.game.waiting_for(turn.state) != self.waiting_for
        if turn.revealed:
            return Checkpoint(seat, None, (), self._handover_undone(seat))
        if last and last.seat == seat and last.moves:
            return replace(last, moves=(*last.moves, words), handed_over=handed_over)
        return Checkpoint(seat, self.position.state, (words,), self._handover_undone(seat), handed_over)
