"""What must hold in every position of every game."""

import games
from games.core.chance import Chance
from games.core.text import LANGUAGES
from games.core.tree import Leaf, Number, Pick, Several
from games.engine import standing_orders
from games.engine.screens import screen_at
from games.engine.story import story
from tests.support import event_secrecy
from tests.support.custom_ids import longest_id
from tests.support.foresight import check_foresight

LONGEST_GAME = 6000
LARGEST_PICTURE = 80 * 1024


def random_game(match, level="random"):
    """Yields the position, the mover, the move and the position after it. Sealed answers come in any order."""
    chance = Chance(match.setup.seed)
    for _ in range(LONGEST_GAME):
        if not match.waiting_for:
            return
        seat = chance.choice(match.waiting_for)
        move = match.suggest(seat, level)
        after = match.play(seat, move)
        yield match, seat, move, after
        match = after
    raise AssertionError("the game did not end")


def check_move(before, seat, move, after):
    game = before.game
    assert game.components(after.table) == game.components(before.table)
    assert after.position.tickets[seat] > before.position.tickets[seat]
    assert all(new >= old for new, old in zip(after.position.tickets, before.position.tickets, strict=True))
    assert bool(after.waiting_for) or after.position.events[-1].kind == "won"
    assert before.foresee(seat, move).final == (after.undo_obstacle(seat) is not None)
    if after.position.draws != before.position.draws:
        assert after.position.revealed
    for language in LANGUAGES:
        assert after.narrate(seat, language), "every move is told"
    foreseen = before.preview(seat, move)
    assert foreseen == after.narrate(seat)[: len(foreseen)]
    check_breakdown(after)


def check_breakdown(match):
    for seat, score in enumerate(match.scores):
        assert sum(points for _, points in match.game.breakdown(match.table, seat)) == score


def foreseen(match, seat, move):
    preview = match.foresee(seat, move)
    warnings = [match.speaker(language)(text) for language in LANGUAGES for text in preview.warnings]
    return match.preview(seat, move), warnings, preview.scores, preview.final


def check_preview(match, seat, move, salt):
    """A preview runs on the real seed and the real secrets, and must give neither away."""
    assert foreseen(match.redealt(seat, salt), seat, move) == foreseen(match, seat, move), move


def check_story(match, events, with_picture):
    """However the events are cut, every reader's story, news and marks can be shown in each language."""
    for seat in (None, *range(match.setup.players)):
        for language in LANGUAGES:
            say = match.speaker(language)
            assert all(say(line.text) and line.events for line in story(match.game, events, seat))
            assert seat is None or all(map(say, match.game.news(match.view(seat, events))))
            assert seat is None or all(label for label, _ in match.breakdown(seat, language))
    if with_picture:
        check_pictures(match, events)


def check_pictures(match, events):
    """Readers whose scenes have one key get one picture, which is small and is what each would have been drawn."""
    drawn = {}
    for seat in (None, *match.waiting_for[:1]):
        for page in ("", *(page for page, _ in match.sheet(seat).pages)):
            scene = match.scene(seat, page=page, since=events)
            if scene.key not in drawn:
                drawn[scene.key] = scene.draw()
            assert drawn[scene.key] == match.picture(seat, page=page, since=events)
    assert max(map(len, drawn.values())) <= LARGEST_PICTURE


def check_undo(before, seat, move, after, salt):
    """Whatever can be taken back taught the mover nothing: it turns out the same under another deal."""
    if after.undo_obstacle(seat):
        return
    assert after.undo(seat).position.state == before.position.state
    assert after.undo(seat).view(seat) == before.view(seat)
    other = before.redealt(seat, salt).play(seat, move)
    assert (other.view(seat), other.narrate(seat)) == (after.view(seat), after.narrate(seat))


def check_dump(match):
    loaded = games.load(match.dump())
    assert loaded.position == match.position
    assert loaded.dump() == match.dump()


def received(match, seat, with_picture):
    """All that reaches this seat. The view has fields that its JSON may omit, and the JSON shows the order of keys."""
    got = [match.view(seat), match.view(seat).model_dump_json(), match.sheet(seat), match.waiting_for, match.scores]
    got += [match.sheet(seat, page=page) for page, _ in match.sheet(seat).pages]
    got += [match.breakdown(other) for other in range(match.setup.players)]
    got += [match.scene(seat).key, *[match.picture(seat)] * with_picture]
    if seat is not None and (root := match.moves(seat)):
        say = match.speaker("en")
        got += [(path, [say(text) for text in texts]) for path, texts, _ in walk(root, Chance(0))]
        got += [match.suggest(seat), match.suggest(seat, "random"), foreseen(match, seat, match.suggest(seat))]
    return got


def check_secrets(match, salt, with_picture=False):
    for seat in (None, *range(match.setup.players)):
        assert received(match.redealt(seat, salt), seat, with_picture) == received(match, seat, with_picture)


def walk(node, chance, path=()):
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


def check_menus(match, salt):
    for seat in range(match.setup.players):
        root = match.moves(seat)
        assert root or seat not in match.waiting_for
        if not root:
            continue
        assert root.topic in [topic.id for topic in match.game.manual("en")]
        for path, texts, node in walk(root, Chance(salt)):
            move = " ".join(path)
            assert all(match.speaker(language)(text) for language in LANGUAGES for text in texts)
            assert (match.menu(seat, move) is None) == isinstance(node, Leaf)
            assert len(longest_id(match, root, path)) <= 100
            if isinstance(node, Pick) and node.topic:
                assert all(match.speaker(language)(f"tip-{node.topic}") for language in LANGUAGES)
            if isinstance(node, Leaf):
                assert match.game.components(match.play(seat, move).table) == match.game.components(match.table)
                continue
            screen = screen_at(root, move, match.speaker)
            assert screen.entries or isinstance(screen.node, Several | Number)
            for option in node.options if isinstance(node, Pick) else ():
                assert not (option.barred and _accepted(match, seat, f"{move} {option.word}"))


def check_orders(match, salt):
    for seat in range(match.setup.players):
        root = standing_orders.menu(match, seat)
        for path, texts, node in walk(root, Chance(salt)) if root else ():
            assert all(match.speaker(language)(text) for language in LANGUAGES for text in texts)
            assert len(longest_id(match, root, path)) <= 100 and not isinstance(node, Several | Number)


def _accepted(match, seat, move):
    try:
        match.menu(seat, move)
    except games.IllegalMove:
        return False
    return True


def check_game(match, level="random", every=9):
    event_secrecy.check_names(match, match, salt=0)
    events = []
    for before, seat, move, after in random_game(match, level):
        events = [*events[-40:], *after.position.events]
        number = after.position.number
        check_move(before, seat, move, after)
        check_preview(before, seat, move, number)
        check_foresight(before, seat, number, thoroughly=number % 3 == 0)
        event_secrecy.check_names(before, after, number)
        event_secrecy.check_outcomes(before, seat, move, after, number)
        if number % 3 == 0:
            check_undo(before, seat, move, after, number)
        if number % every == 1:
            check_dump(after)
            check_menus(after, number)
        if number % (3 * every) == 2:
            check_orders(after, number)
            check_story(after, events, with_picture=number % (15 * every) == 2)
            check_secrets(after, number, with_picture=number % (15 * every) == 2)
            for waiting in after.waiting_for:
                after.play(waiting, after.suggest(waiting))
                after.play(waiting, after.suggest(waiting, "easy"))
    assert after.winners
    check_story(after, events, with_picture=True)
    decider = after.game.decider(after.table)
    assert decider is None or all(after.speaker(language)(decider) for language in LANGUAGES)
    assert all(after.sheet(None, language).alt_text and after.picture(0, language) for language in LANGUAGES)
    return after
