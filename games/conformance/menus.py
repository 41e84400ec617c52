"""What must hold of a game's move tree, and of its standing orders."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.text import LANGUAGES, Text
from games.core.tree import Leaf, Node, Number, Pick, Several
from games.engine import standing_orders
from games.engine.errors import IllegalMove
from games.engine.match import Match
from games.engine.parser import Reader
from games.engine.screens import Words, screen_at

LONGEST_MOVE = 60
"""What a custom id has left for a move's words. The items of a `Several` travel as one number."""


def walk(node: Node, chance: Chance, path: Words = ()) -> Iterator[tuple[Words, list[Text], Node]]:
    """The tree, thinned out below its first level: each node's path, its texts, and the node."""
    if isinstance(node, Leaf):
        yield path, [node.label], node
        return
    texts = [node.prompt]
    if isinstance(node, Pick):
        texts += [text for option in node.options for text in (option.label, option.barred, option.name) if text]
        texts += filter(None, [node.otherwise, node.note])
        assert node.open, f"dead end at {path}"
        options = chance.shuffled(node.open)[: 3 if path else None]
        children = [(option.word, option.follow()) for option in options]
    elif isinstance(node, Number):
        assert node.min <= node.max
        children = [(str(value), node.then(value)) for value in {node.min, node.max}]
    else:
        assert 1 <= node.min <= node.max <= len(node.items) <= 25
        texts += [item.label for item in node.items]
        picks = [[item.word for item in items] for items in (node.items[: node.max], node.items[-node.min :])]
        children = [("+".join(pick), node.then(pick)) for pick in picks]
    yield path, texts, node
    for word, child in children:
        yield from walk(child, chance, (*path, word))


def _check_node(match: Match, root: Pick, path: Words, texts: list[Text]) -> None:
    assert all(match.speaker(language)(text) for language in LANGUAGES for text in texts)
    if path and isinstance(Reader(root, " ".join(path[:-1]), match.speaker).read().node, Several):
        path = (*path[:-1], f"~{2**25}")
    assert len(" ".join(path)) <= LONGEST_MOVE, f"{path} is too long for a button"


def check_menus(match: Match, salt: int) -> None:
    for seat in range(match.setup.players):
        root = match.moves(seat)
        assert root or seat not in match.waiting_for, "a seat that is waited for has no move"
        if not root:
            continue
        assert root.topic in [topic.id for topic in match.game.manual("en")], "the first question names no topic"
        for path, texts, node in walk(root, Chance(salt)):
            move = " ".join(path)
            _check_node(match, root, path, texts)
            assert (match.menu(seat, move) is None) == isinstance(node, Leaf)
            if isinstance(node, Pick) and node.topic:
                assert all(match.speaker(language)(f"tip-{node.topic}") for language in LANGUAGES)
            if isinstance(node, Leaf):
                assert match.game.components(match.play(seat, move).table) == match.game.components(match.table)
                continue
            screen = screen_at(root, move, match.speaker)
            assert screen.entries or isinstance(screen.node, Several | Number)
            for option in node.options if isinstance(node, Pick) else ():
                assert not (option.barred and _accepted(match, seat, f"{move} {option.word}"))


def check_orders(match: Match, salt: int) -> None:
    for seat in range(match.setup.players):
        if not (root := standing_orders.menu(match, seat)):
            continue
        for path, texts, node in walk(root, Chance(salt)):
            _check_node(match, root, path, texts)
            assert not isinstance(node, Several | Number), "an order is given by buttons alone"


def _accepted(match: Match, seat: int, move: str) -> bool:
    try:
        match.menu(seat, move)
    except IllegalMove:
        return False
    return True
