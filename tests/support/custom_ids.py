"""The longest custom id that a move can need."""

from bot.messages.custom_ids import Control, packed
from bot.sessions.model.controls import Action, MenuPlace, Ticket
from games.core.tree import Several
from games.engine.parser import Reader


def longest_id(match, root, path):
    if path and isinstance(parent := Reader(root, " ".join(path[:-1]), match.speaker).read().node, Several):
        path = (*path[:-1], packed(parent, path[-1]))
    return str(Control(Action.LOOK, 2**52 - 1, MenuPlace(Ticket(4, 99999), " ".join(path), 10, "voyage")))
