"""Nothing that a seat receives may change when all that it cannot know is dealt anew."""

from games.conformance.event_secrecy import readers
from games.conformance.menus import walk
from games.core.chance import Chance
from games.core.text import LANGUAGES
from games.engine.match import Match


def foreseen(match: Match, seat: int, move: str) -> object:
    preview = match.foresee(seat, move)
    warnings = [match.speaker(language)(text) for language in LANGUAGES for text in preview.warnings]
    return match.preview(seat, move), warnings, preview.scores, preview.final


def check_preview(match: Match, seat: int, move: str, salt: int) -> None:
    """A preview runs on the real seed and the real secrets, and must give neither away."""
    assert foreseen(match.redealt(seat, salt), seat, move) == foreseen(match, seat, move), (
        "a preview rests on a secret"
    )


def check_undo(before: Match, seat: int, move: str, after: Match, salt: int) -> None:
    """Whatever can be taken back taught the mover nothing: it turns out the same under another deal."""
    if after.undo_obstacle(seat):
        return
    assert after.undo(seat).position.state == before.position.state
    assert after.undo(seat).view(seat) == before.view(seat)
    other = before.redealt(seat, salt).play(seat, move)
    assert (other.view(seat), other.narrate(seat)) == (after.view(seat), after.narrate(seat)), (
        "an undo teaches a secret"
    )


def received(match: Match, seat: int | None, with_picture: bool) -> list[object]:
    """All that reaches this seat. The view has fields that its JSON may omit, and the JSON shows the order of keys."""
    got: list[object] = [
        match.view(seat),
        match.view(seat).model_dump_json(),
        match.sheet(seat),
        match.waiting_for,
        match.scores,
    ]
    got += [match.sheet(seat, page=page) for page, _ in match.sheet(seat).pages]
    got += [match.breakdown(other) for other in range(match.setup.players)]
    got += [match.scene(seat).key, *[match.picture(seat)] * with_picture]
    if seat is not None and (root := match.moves(seat)):
        say = match.speaker("en")
        got += [(path, [say(text) for text in texts]) for path, texts, _ in walk(root, Chance(0))]
        got += [match.suggest(seat), match.suggest(seat, "random"), foreseen(match, seat, match.suggest(seat))]
    return got


def check_secrets(match: Match, salt: int, with_picture: bool = False) -> None:
    for seat in readers(match):
        other = match.redealt(seat, salt)
        reader = "a spectator" if seat is None else f"seat {seat}"
        leaked = [
            name
            for (name, real), (_, redealt) in zip(match.view(seat), other.view(seat), strict=True)
            if real != redealt
        ]
        assert not leaked, f"a secret reaches {reader} in the view's {leaked}"
        assert received(other, seat, with_picture) == received(match, seat, with_picture), (
            f"a secret reaches {reader}"
        )
