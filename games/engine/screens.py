"""The move tree as a person walks it: levels with one choice are skipped, and inline levels are opened."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.core.text import Text
from games.core.tree import Leaf, Node, Number, Pick, Several, as_pick, only_child, picks_along, skip_ahead
from games.engine.errors import IllegalMove, Voice
from games.engine.parser import Reader

WIDEST_LISTED_RANGE = 25
Words = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    words: Words
    label: Text
    plays: bool
    notes: tuple[Text, ...] = ()
    """What the levels that it skips would have said."""


@dataclass(frozen=True)
class Screen:
    words: Words
    node: Node
    back: Words | None
    """Where Back leads; None on the first screen."""
    entries: list[Entry]
    """The choices to show. Empty where the node is a several-of or a wide range of numbers."""
    notes: list[Text]
    """What this level says beside its question, and the levels that were skipped on the way here."""
    page: str
    topic: str
    """The section of the manual that explains this decision."""

    @property
    def prompt(self) -> Text:
        return Text("confirm-move") if isinstance(self.node, Leaf) else self.node.prompt


def screen_at(root: Pick, words: str, voice: Voice) -> Screen:
    path, node = _land(root, words, voice)
    first, _ = _land(root, "", voice)
    back = None if path == first else _back_from(root, path, voice)
    entries = [replace(entry, notes=_skipped_notes(root, path, entry)) for entry in entries_of(node, path)]
    picks = list(picks_along(root, path))
    shown_before = 0 if back is None else len(list(picks_along(root, _land(root, " ".join(back), voice)[0])))
    notes = [pick.note for pick in picks[shown_before:] if pick.note]
    page = next((pick.page for pick in reversed(picks) if pick.page), "")
    topic = next((pick.topic for pick in reversed(picks) if pick.topic), "")
    return Screen(path, node, back, entries, notes, page, topic)


def _skipped_notes(root: Pick, here: Words, entry: Entry) -> tuple[Text, ...]:
    """The notes between this screen and a whole move. An entry that leads to a screen leaves them to that screen."""
    if not entry.plays:
        return ()
    skipped = list(picks_along(root, entry.words))[len(list(picks_along(root, here))) :]
    return tuple(pick.note for pick in skipped if pick.note)


def _land(root: Pick, words: str, voice: Voice) -> tuple[Words, Node]:
    """Read the words and skip ahead, but keep the question on screen where only one whole move is left."""
    reader = Reader(root, words, voice).read()
    path, end = skip_ahead(reader.node, reader.words)
    return (reader.words, reader.node) if isinstance(end, Leaf) else (path, end)


def entries_of(node: Node, words: Words = ()) -> Iterator[Entry]:
    match node:
        case Leaf():
            yield Entry(words, node.label, plays=True)
        case Pick():
            for option in node.open:
                path, end = skip_ahead(option.follow(), (*words, option.word))
                if isinstance(end, Leaf):
                    yield Entry(path, end.label, plays=True)
                elif option.inline and (inner := list(entries_of(end, path))):
                    yield from inner
                else:
                    yield Entry(path, option.label, plays=False)
        case Number() if node.max - node.min < WIDEST_LISTED_RANGE:
            yield from entries_of(as_pick(node, map(str, range(node.min, node.max + 1))), words)
        case Several() if child := only_child(node):
            yield from entries_of(child[1], (*words, child[0]))


def _back_from(root: Pick, words: Words, voice: Voice) -> Words:
    for length in range(len(words) - 1, 0, -1):
        parent = Reader(root, " ".join(words[: length - 1]), voice).read().node
        inline = isinstance(parent, Pick) and any(o.inline and o.word == words[length - 1] for o in parent.open)
        if not inline and only_child(Reader(root, " ".join(words[:length]), voice).read().node) is None:
            return words[:length]
    return ()


def completions(root: Pick, typed: str, voice: Voice) -> list[Entry]:
    """What to offer someone who has typed this much. An unfinished last word narrows the level before it."""
    for words in (typed, typed.rstrip().rpartition(" ")[0]):
        try:
            screen = screen_at(root, words, voice)
        except IllegalMove:
            continue
        entries = screen.entries or _open_ended(screen)
        last = typed.removeprefix(words).strip().lower()
        depth = len(screen.words)
        return [e for e in entries if " ".join(e.words[depth:]).startswith(last)] or entries
    return []


def _open_ended(screen: Screen) -> list[Entry]:
    node = screen.node
    if isinstance(node, Number):
        return [Entry((*screen.words, str(value)), node.prompt, plays=False) for value in (node.min, node.max)]
    assert isinstance(node, Several)
    items = {item.word: item for item in node.items}
    return [Entry((*screen.words, word), item.label, plays=False) for word, item in items.items()]
