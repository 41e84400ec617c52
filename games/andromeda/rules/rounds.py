"""The end of a turn, scoring, and the clean-up that leads into the next round."""

from games.andromeda import events
from games.andromeda.rules import commands, contamination, effects, missions, scoring
from games.andromeda.rules.control import scores
from games.andromeda.rules.powers import spendable_dice
from games.andromeda.state import LAST_ROUND, SUPPLY, Table, Turn
from games.core.events import Decided
from games.core.text import Text, noun
from games.core.tree import Pick, branch, move


def end_turn(turn: Turn) -> None:
    board, seat = turn.state.board, turn.seat
    if dice := spendable_dice(turn):
        turn.tell(events.DiceForfeited(seat, len(dice)))
    for slot in board.face_up:
        if count := effects.toll_due(turn.pack, board, slot):
            board.shift(seat, slot, SUPPLY, count)
            turn.tell(events.PaidToll(seat, count, board.place(slot)))
    board.player.dice, board.used_rooms, board.used_ability = [], [], False
    turn.tell(events.TurnEnded(seat))
    assert board.player.order is not None
    if board.player.order < len(board.players):
        contamination.begin_turn(turn, board.player.order + 1)
    else:
        _score(turn)


def _score(turn: Turn) -> None:
    board = turn.state.board
    points = scores(turn.pack, board)
    for seat, total in enumerate(points):
        turn.tell(events.Scored(seat, board.round, total, list(scoring.causes(turn.pack, board, seat))))
    if max(points) < board.target and board.round < LAST_ROUND:
        _clean_up(turn)
        return
    turn.tell(
        events.TargetReached(board.target) if max(points) >= board.target else events.LastRoundPlayed(board.round)
    )
    if tie := scoring.tie_break(turn.pack, board):
        turn.tell(tie)
    board.winners = scoring.leaders(turn.pack, board)


def _clean_up(turn: Turn) -> None:
    board = turn.state.board
    board.used_technologies = []
    board.open_missions.append(turn.draw(turn.state.common_deck))
    turn.tell(events.MissionOpened(board.open_missions[-1]))
    board.round, board.start = board.round + 1, (board.start + 1) % len(board.players)
    for player in board.players:
        player.order = None
    missions.hand_out(turn)
    if not board.deciding:
        commands.roll(turn)


def mission_menu(table: Table, seat: int) -> Pick:
    hand = table.state.hands[seat]
    if hand.mission:
        options = [
            move(word, Text(word, mission=hand.mission), name=Text(f"verb-{word}")) for word in ("hold", "swap")
        ]
        return Pick(Text("ask-swap"), options, topic="missions")
    options = [move(key, Text("keep", mission=key), name=noun(mission=key)) for key in hand.drawn]
    prompt = Text("ask-keep")
    keep = branch("keep", Text("verb-keep"), Pick(prompt, options, otherwise=prompt, topic="missions"))
    return Pick(prompt, [keep], otherwise=prompt, topic="missions")


def decide(turn: Turn, answer: str) -> None:
    board, swap = turn.state.board, answer == "~swap"
    turn.state.hands[turn.seat].answer = answer
    board.deciding.remove(turn.seat)
    turn.tell(Decided(turn.seat))
    turn.whisper(
        turn.seat, events.ChoseToSwap(int(swap)) if answer.startswith("~") else events.MissionChosen(answer)
    )
    if not board.deciding:
        missions.unseal(turn)
        commands.roll(turn)


def tally(table: Table) -> dict[str, float]:
    pack, board, players = table.pack, table.state.board, len(table.state.hands)
    completed = {mission for player in board.players for mission in player.completed}
    rooms = [room for room in (pack.airlock, *pack.rooms_for(players)) if pack.room[room].action]
    return {
        "rounds": board.round,
        "ended by the target": max(scores(pack, board)) >= board.target,
        "ended before round 3": board.round < 3,
        **{
            f"wins of {p.race}": (seat in board.winners) / len(board.winners)
            for seat, p in enumerate(board.players)
        },
        **{f"used {card}": card in board.ever_used for card in (*rooms, *pack.technology)},
        **{f"completed {mission}": mission in completed for mission in pack.missions_for(players)},
    }
