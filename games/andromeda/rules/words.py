"""Which rule a move's words call for."""

from typing import cast

from games.andromeda.components import Face
from games.andromeda.events import Stopped
from games.andromeda.rules import actions, commands, contamination, missions, rounds
from games.andromeda.state import Turn


def perform(turn: Turn, words: str) -> None:
    verb, *rest = words.replace("+", " ").split()
    match verb:
        case "keep":
            rounds.decide(turn, rest[0])
        case "hold" | "swap":
            rounds.decide(turn, f"~{verb}")
        case "offer":
            commands.offer(turn, rest)
        case "accept":
            commands.accept(turn, cast(Face, rest[0]))
        case "decline":
            commands.decline(turn)
        case "lose":
            contamination.lose(turn, rest)
        case "done":
            turn.state.board.task = None
            turn.tell(Stopped(turn.seat))
        case "complete":
            missions.complete(turn, rest[0], rest[1:])
        case "end":
            rounds.end_turn(turn)
        case _:
            actions.perform(turn, [verb, *rest])
