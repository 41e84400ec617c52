"""Lays out a view of Bayon: the stacks, the camp, and a row for each player."""

from functools import lru_cache

from PIL import Image

from games.bayon import art
from games.bayon.view import BayonView
from games.core.drawing.canvas import Canvas
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import SEAT_COLOURS, seat_name, token
from games.core.text import Speaker, noun

WIDTH = 800
CAMP_TOP = 260
PLAYERS_TOP = 404
ROW = 148
CREW_LEFT = 278
CARD_PITCH = 128


def picture_of(view: BayonView, say: Speaker, page: str) -> bytes:
    legend = (say("camp-name"), say("skill-maps"), say("skill-digging"), say("skill-research"))
    canvas = Canvas(_background(len(view.board.players), legend))
    _draw_stacks(canvas, view, say)
    _draw_cards(canvas, view, say, view.board.camp, CREW_LEFT + CARD_PITCH, CAMP_TOP + 4)
    canvas.put(art.deck_back(view.deck_size), CREW_LEFT + 3 * CARD_PITCH, CAMP_TOP + 4)
    for seat in range(len(view.board.players)):
        _draw_player(canvas, view, say, seat)
    return canvas.png(art.PALETTE)


@lru_cache(maxsize=6)
def _background(players: int, legend: tuple[str, ...]) -> Image.Image:
    pen = Pen(WIDTH, PLAYERS_TOP + players * ROW + 4, art.JUNGLE, scale=2)
    pen.box((10, CAMP_TOP + 4, 206, CAMP_TOP + 132), art.PAPER, 10)
    for skill, name in enumerate(legend[1:]):
        art.skill_icon(pen, skill, 38, CAMP_TOP + 29 + 39 * skill, 27)
        pen.text(62, CAMP_TOP + 28 + 39 * skill, name, 26, art.INK, "lm", 138)
    art.camp_scene(pen, 294, CAMP_TOP + 56)
    pen.text(306, CAMP_TOP + 114, legend[0], 27, art.PAPER)
    for seat in range(players):
        pen.box((6, PLAYERS_TOP + seat * ROW, WIDTH - 6, PLAYERS_TOP + (seat + 1) * ROW - 6), art.SHADE, 14)
    return pen.finish().convert("RGB")


def _draw_stacks(canvas: Canvas, view: BayonView, say: Speaker) -> None:
    for index, continent in enumerate(view.pack.continents):
        left, stack = 10 + index * 158, view.stacks[continent.id]
        site = view.pack.site[stack[0]] if stack and stack[0] else None
        top = (say(noun(site=site.id)), site.needs, site.value) if site else None
        canvas.put(
            art.stack_card(index, say(noun(continent=continent.id)), continent.price, top, not stack), left, 12
        )
        canvas.put(art.stack_pips(tuple(card is not None for card in stack)), left + 55, 200)
        if view.board.dig and view.board.dig.continent == continent.id:
            canvas.put(art.highlight(158, 246), left - 5, 7)
        if view.board.sign == continent.id:
            # On a known site the sign covers its name, never its figures.
            canvas.centre(art.customs_sign(say("sign-word")), left + 74, 133 if top else 122)


def _draw_cards(canvas: Canvas, view: BayonView, say: Speaker, numbers: list[int], left: int, top: int) -> None:
    pitch = CARD_PITCH if len(numbers) < 5 else CARD_PITCH * 3 // 4
    for place, number in enumerate(numbers):
        acted = number in view.board.acted and number not in view.board.camp
        card = art.explorer_card(number, say(noun(explorer=number)), view.pack.explorer[number].skills, acted)
        canvas.put(card, left + place * pitch, top)


def _draw_player(canvas: Canvas, view: BayonView, say: Speaker, seat: int) -> None:
    top, player, total = PLAYERS_TOP + seat * ROW, view.board.players[seat], view.scores[seat]
    if seat in (view.waiting_for or view.winners):
        canvas.put(art.highlight(WIDTH - 12, ROW - 6), 6, top)
    canvas.centre(token(seat, 36), 38, top + 28)
    canvas.text(62, top + 27, seat_name(say, seat), 30, art.PAPER, "l", 206)
    canvas.centre(art.coin(player.gold), 44, top + 74)
    canvas.centre(art.temple(), 108, top + 73)
    canvas.text(136, top + 76, total - player.gold, 30, art.SAND, "l")
    canvas.fill(20, top + 104, 266, top + 132, art.LEAF)
    canvas.fill(20, top + 104, 20 + 246 * min(1, total / view.board.target), top + 132, SEAT_COLOURS[seat])
    canvas.text(143, top + 117, f"{total} / {view.board.target}", 25, art.PAPER)
    _draw_cards(canvas, view, say, player.crew, CREW_LEFT, top + 7)
