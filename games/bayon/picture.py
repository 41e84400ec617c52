"""Lays out a view of Bayon: the stacks, the camp, and a row for each player."""

from functools import lru_cache

from PIL import Image

from games.bayon import art
from games.bayon.view import BayonView
from games.core.drawing.canvas import Canvas, indexed
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import SEAT_COLOURS, seat_name, token
from games.core.text import Speaker, noun

WIDTH = 800
CAMP_TOP = 236
PLAYERS_TOP = 344
CELL = (392, 156)
CARD_PITCH = 95


def picture_of(view: BayonView, say: Speaker, page: str) -> bytes:
    legend = (say("camp-name"), say("skill-maps"), say("skill-digging"), say("skill-research"))
    canvas = Canvas(_background(len(view.board.players), legend))
    _draw_stacks(canvas, view, say)
    _draw_cards(canvas, view, say, view.board.camp, 504, CAMP_TOP)
    canvas.put(art.deck_back(view.deck_size), 504 + 2 * CARD_PITCH, CAMP_TOP)
    for seat in range(len(view.board.players)):
        _draw_player(canvas, view, say, seat)
    return canvas.png()


def _corner(seat: int) -> tuple[int, int]:
    return 6 + seat % 2 * (CELL[0] + 4), PLAYERS_TOP + seat // 2 * (CELL[1] + 4)


@lru_cache(maxsize=6)
def _background(players: int, legend: tuple[str, ...]) -> Image.Image:
    """Draw what never changes. Discord caps a picture's height too, so the players sit two abreast."""
    pen = Pen(WIDTH, _corner(players - 1)[1] + CELL[1] + 6, art.JUNGLE, scale=2)
    pen.box((10, CAMP_TOP, 316, CAMP_TOP + 100), art.PAPER, 10)
    for skill, name in enumerate(legend[1:]):
        art.skill_badge(pen, skill, 62 + 100 * skill, CAMP_TOP + 36, 32)
        pen.text(62 + 100 * skill, CAMP_TOP + 78, name, 22, art.INK, within=98)
    art.camp_scene(pen, 396, CAMP_TOP + 44)
    pen.text(408, CAMP_TOP + 92, legend[0], 22, art.PAPER)
    for left, top in map(_corner, range(players)):
        pen.box((left, top, left + CELL[0], top + CELL[1]), art.SHADE, 14)
    return indexed(pen.finish(), art.PALETTE)


def _draw_stacks(canvas: Canvas, view: BayonView, say: Speaker) -> None:
    for index, continent in enumerate(view.pack.continents):
        left, stack = 10 + index * 158, view.stacks[continent.id]
        site = view.pack.site[stack[0]] if stack and stack[0] else None
        top = (say(noun(site=site.id)), site.needs, site.value) if site else None
        canvas.put(
            art.stack_card(index, say(noun(continent=continent.id)), continent.price, top, not stack), left, 6
        )
        canvas.put(art.stack_pips(tuple(card is not None for card in stack)), left + 55, 184)
        if view.board.dig and view.board.dig.continent == continent.id:
            canvas.put(art.highlight(158, 232), left - 5, 1)
        if view.board.sign == continent.id:
            # On a known site the sign covers its name, never its figures.
            canvas.centre(art.customs_sign(say("sign-word")), left + 74, 116)


def _draw_cards(canvas: Canvas, view: BayonView, say: Speaker, numbers: list[int], left: int, top: int) -> None:
    pitch = CARD_PITCH if len(numbers) < 5 else CARD_PITCH * 3 // 4
    for place, number in enumerate(numbers):
        acted = number in view.board.acted and number not in view.board.camp
        card = art.explorer_card(number, say(noun(explorer=number)), view.pack.explorer[number].skills, acted)
        canvas.put(card, left + place * pitch, top)


def _draw_player(canvas: Canvas, view: BayonView, say: Speaker, seat: int) -> None:
    (left, top), player, total = _corner(seat), view.board.players[seat], view.scores[seat]
    if seat in (view.waiting_for or view.winners):
        canvas.put(art.highlight(*CELL), left, top)
    canvas.centre(token(seat, 32), left + 26, top + 26)
    canvas.text(left + 46, top + 25, seat_name(say, seat), 26, art.PAPER, "l", 152)
    canvas.centre(art.coin(player.gold), left + 222, top + 26)
    canvas.fill(left + 248, top + 11, left + 382, top + 41, art.LEAF)
    canvas.fill(
        left + 248, top + 11, left + 248 + 134 * min(1, total / view.board.target), top + 41, SEAT_COLOURS[seat]
    )
    canvas.text(left + 315, top + 25, f"{total} / {view.board.target}", 25, art.PAPER)
    _draw_cards(canvas, view, say, player.crew, left + 8, top + 48)
