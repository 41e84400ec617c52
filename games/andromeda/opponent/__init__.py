"""The `normal` player: it prices dice by what they could do for it now, and acts greedily by its appraisal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.andromeda.card_types import FACES, Face
from games.andromeda.opponent.appraisal import ABOARD, Appraisal
from games.andromeda.rules.commands import largest_offer
from games.andromeda.rules.control import trait
from games.andromeda.rules.effects import Act
from games.andromeda.rules.missions import price
from games.andromeda.rules.powers import Power, powers, usable_dice
from games.andromeda.state import SUPPLY
from games.andromeda.view import AndromedaView
from games.core.chance import Chance
from games.core.contract import Advice
from games.core.text import Text
from games.core.tree import Pick

USUAL_WORTH: dict[Face, float] = {"train": 0.5, "support": 0.8, "improvise": 0.5, "move": 0.7, "tech": 0.9}
LATER_CARD = 0.2
WORTH_HOLDING = 0.4


def advise(view: AndromedaView, moves: Pick, chance: Chance) -> Advice:
    assert view.seat is not None
    judge, board = Appraisal(view, view.seat), view.board
    match board.step:
        case "missions":
            return _choose_mission(view, judge)
        case "offer":
            return _offer(view, DicePrices(view, judge))
        case "answer":
            return _answer(view, DicePrices(view, judge))
        case "contamination":
            return Advice(f"lose {_cheapest(view, board.losses)[0]}", Text("because-least-missed"))
    return _act(view, judge, moves)


def _choose_mission(view: AndromedaView, judge: Appraisal) -> Advice:
    if view.hand.mission is None:
        return Advice(f"keep {max(view.hand.drawn, key=judge.mission_prospect)}", Text("because-likelier"))
    if judge.mission_prospect(view.hand.mission) >= WORTH_HOLDING:
        return Advice("hold", Text("because-within-reach"))
    return Advice("swap", Text("because-out-of-reach"))


class DicePrices:
    """What each face is worth to this seat, given its explorers, its rooms and its missions."""

    def __init__(self, view: AndromedaView, judge: Appraisal) -> None:
        pack, board, seat = view.pack, view.board, judge.seat
        holding_all = replace(board, players=[replace(player, dice=list(FACES)) for player in board.players])
        best = dict.fromkeys(("explore", *FACES), 0.0)
        for power in powers(pack, holding_all, seat, view.variants):
            if power.verb in best and not power.barred:
                gains = (judge.gain(act) for _, act in power.uses(pack, board, seat))
                best[power.verb] = max(best[power.verb], max(gains, default=0))
        self.faces = {
            face: max(0.4 * best["explore"], (usual + best[face]) / 2) for face, usual in USUAL_WORTH.items()
        }
        self.shielded = board.players[seat].vaccines + trait(pack, board, seat, "immune")

    def worth(self, dice: Sequence[Face]) -> float:
        useful = sum(worth * 0.8**copy for face, worth in self.faces.items() for copy in range(dice.count(face)))
        return useful - 1.5 * ABOARD * max(0, dice.count("contamination") - self.shielded)

    def taking(self, offer: Sequence[Face], pool: Sequence[Face], others: int) -> tuple[float, Face]:
        """How much better it is to accept than to share the rest with the others, and the best extra die."""
        extra = max(dict.fromkeys(pool), key=lambda face: self.worth([*offer, face]))
        rest = list(pool)
        rest.remove(extra)
        share = sum(self.worth(rest[start::others]) for start in range(others)) / others
        return self.worth([*offer, extra]) - share - LATER_CARD * (others + 1) / 2, extra


def _offer(view: AndromedaView, prices: DicePrices) -> Advice:
    """Choose the offer that it would be as glad to take as to leave, as in cutting a cake."""
    board = view.board
    others = len(board.without_card) - 1

    def imbalance(offer: list[Face]) -> float:
        pool = list(board.pool)
        for face in offer:
            pool.remove(face)
        return abs(prices.taking(offer, pool, others)[0])

    offer = min(_candidate_offers(board.pool, largest_offer(board)), key=imbalance)
    return Advice(f"offer {'+'.join(offer)}", Text("because-even-split"))


def _candidate_offers(pool: list[Face], most: int) -> Iterator[list[Face]]:
    for stride in (1, 2, 3):
        for start in range(len(pool)):
            picks = dict.fromkeys((start + stride * step) % len(pool) for step in range(most))
            yield from (
                [pool[index] for index in sorted(list(picks)[:size])] for size in range(1, min(4, len(picks)) + 1)
            )


def _answer(view: AndromedaView, prices: DicePrices) -> Advice:
    board = view.board
    advantage, extra = prices.taking(board.offer, board.pool, len(board.without_card) - 1)
    if advantage >= 0 or view.seat == board.maker:
        return Advice(f"accept {extra}", Text("because-good-dice", face=extra))
    return Advice("decline", Text("because-better-left"))


def _act(view: AndromedaView, judge: Appraisal, moves: Pick) -> Advice:
    board, seat = view.board, judge.seat
    if board.step == "actions":
        best = max(_actions(view, judge), key=lambda candidate: candidate[0], default=None)
        if best:
            _, power, act = best
            spare = [min(usable_dice(board, seat), key=USUAL_WORTH.__getitem__)] if power.takes_any_die else []
            card = [power.card] if power.card else []
            words = [power.verb, *card, *power.words(board, act), *spare]
            return Advice(
                " ".join(words), Text("because-explore" if act.kind == "explore" else "because-gains-most")
            )
    if board.task:
        return Advice("done", Text("because-done"))
    completable = next((option.follow() for option in moves.open if option.word == "complete"), None)
    keys = [option.word for option in completable.open] if isinstance(completable, Pick) else []
    for key in sorted(keys, key=judge.mission_worth, reverse=True):
        rooms, loss = _cheapest(view, price(view.pack, board, seat, key), ignoring=key)
        if view.pack.mission[key].points * 1.5 > loss:
            return Advice(f"complete {key} {rooms}".strip(), Text("because-points-stay"))
    return Advice("end", Text("because-done"))


def _actions(view: AndromedaView, judge: Appraisal) -> Iterator[tuple[float, Power, Act]]:
    """Each act that helps, ranked by its gain beyond what its die usually brings."""
    board, seat = view.board, judge.seat
    spare = min((USUAL_WORTH[face] for face in usable_dice(board, seat)), default=0)
    for power in powers(view.pack, board, seat, view.variants):
        if power.barred:
            continue
        if power.takes_any_die:
            cost = spare + 0.1
        elif power.die:
            cost = USUAL_WORTH[power.die]
        else:
            cost = -1
        for _, act in power.uses(view.pack, board, seat):
            if (gain := judge.gain(act)) > 0.02:
                # Training comes early, since it feeds support.
                yield gain - cost + (0.4 if act.kind == "train" else 0), power, act


def _cheapest(view: AndromedaView, count: int, ignoring: str = "") -> tuple[str, float]:
    """The explorers that would be missed least, and by how much."""
    board, seat = view.board, view.board.active
    slots, loss = [], 0.0
    for _ in range(count):
        judge = Appraisal(view, seat, ignoring)
        gain, slot = max((judge.gain(Act("lose", 1, s, SUPPLY)), s) for s in board.face_up if board.crew[s][seat])
        board.shift(seat, slot, SUPPLY, 1)
        slots.append(slot)
        loss -= gain
    for slot in slots:
        board.shift(seat, SUPPLY, slot, 1)
    return "+".join(board.place(slot) for slot in sorted(slots)), loss
