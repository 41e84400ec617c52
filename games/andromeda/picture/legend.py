"""The picture that explains the other one: each die, sign and token beside its meaning."""

from collections.abc import Iterator

from PIL import Image

from games.andromeda.components import FACES
from games.andromeda.picture import art
from games.andromeda.view import AndromedaView
from games.core.drawing.canvas import Canvas, indexed
from games.core.drawing.sprite import Sprite
from games.core.drawing.tokens import token
from games.core.text import Speaker

WIDTH = 800
ROW_HEIGHT = 44


def legend_of(view: AndromedaView, say: Speaker) -> bytes:
    entries = list(_entries(view, say))
    rows = (len(entries) + 1) // 2
    space = indexed(Image.new("RGB", (1, 1), art.SPACE), art.PALETTE)
    canvas = Canvas(space.resize((WIDTH, rows * ROW_HEIGHT + 12)))
    for place, (sprite, meaning) in enumerate(entries):
        left, middle = place // rows * WIDTH // 2, 28 + place % rows * ROW_HEIGHT
        canvas.centre(sprite, left + 36, middle)
        canvas.text(left + 72, middle, meaning, 26, art.LIGHT, "l", WIDTH // 2 - 78)
    return canvas.png()


def _entries(view: AndromedaView, say: Speaker) -> Iterator[tuple[Sprite, str]]:
    pack, board, seat = view.pack, view.board, view.seat or 0
    for face in FACES:
        yield art.die(face, 38), say("die-of", face=face)
    yield token(seat, 40, "2"), say("legend-crew")
    yield art.teleporter(seat), say("legend-teleporter")
    yield art.crown(), say("legend-crown")
    yield art.control_bar(seat), say("legend-control")
    yield art.points_badge(2), say("legend-points")
    yield art.figure_with("2+"), say("legend-minimum")
    yield art.figure_with("-2"), say("legend-sacrifice")
    yield art.stock("trained", 3), say("legend-trained")
    yield art.stock("vaccine", 1), say("legend-vaccines")
    yield art.order_card(1), say("legend-order")
    yield art.spark(), say("legend-changed")
    rooms = [sign for room in board.rooms if room for sign in art.signs_of(pack.room[room])]
    technologies = [sign for key in board.technologies for sign in art.signs_of(pack.technology[key])]
    for kind in dict.fromkeys(rooms + technologies):
        yield art.sign(kind), say(f"sign-{kind}")
