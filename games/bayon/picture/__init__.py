"""Lays out a view of Bayon: the stacks, the camp, and a row for each player."""

from functools import lru_cache

from PIL import Image

from games.bayon.components import BayonPack
from games.bayon.picture import art
from games.bayon.rules.hiring import stays_spent
from games.bayon.rules.prospects import worth_of
from games.bayon.state import CREW_LIMIT
from games.bayon.telling.news import Changes, changes
from games.bayon.view import BayonView
from games.core.drafts import Draft
from games.core.drawing.canvas import Canvas, indexed
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import SEAT_COLOURS, frame, seat_name, token
from games.core.text import Speaker, noun

WIDTH = 800
CAMP_TOP = 268
PLAYERS_TOP = 376
CELL = (392, 184)
CARD_PITCH = 95
LEGEND = ("maps", "digging", "research", "gold", "worth", "acted", "unseen", "seen", "changed")


def picture_of(view: BayonView, say: Speaker, page: str) -> bytes:
    legend, changed = tuple(say(f"legend-{icon}") for icon in LEGEND), changes(view)
    canvas = Canvas(_background(len(view.board.players), legend, say("camp-name")), marks=view.marks)
    canvas.part("skills", 10, CAMP_TOP, 408, 38)
    canvas.part("camp", 416, CAMP_TOP - 6, 90 + 2 * CARD_PITCH, 114)
    _draw_stacks(canvas, view, say, changed)
    canvas.put(art.deck_back(view.deck_size, say("deck-name")), 504 + 2 * CARD_PITCH, CAMP_TOP)
    _draw_cards(canvas, view, say, changed, view.board.camp, (504, CAMP_TOP))
    for seat in range(len(view.board.players)):
        _draw_player(canvas, view, say, changed, seat)
    return canvas.png()


def empty_board(draft: Draft[BayonPack], say: Speaker) -> bytes:
    """The stacks as they are dealt, with their prices and the range of their sites' worth."""
    pack = draft.pack
    faulty = [continent.id for continent in pack.continents if draft.mistakes_in(continent)]
    canvas = Canvas(indexed(Pen(WIDTH, 256, art.JUNGLE, scale=1).finish(), art.PALETTE), marks=faulty)
    for index, continent in enumerate(pack.continents):
        left, sites = 10 + index * 158, [site for site in pack.sites if site.continent == continent.id]
        read = [site.id for site in sites if site not in draft.guessed]
        worth = worth_of(pack, read) if read else ""
        price = "?" if continent in draft.guessed else continent.price
        canvas.put(art.stack_card(index, say(noun(continent=continent.id)), price, None, worth), left, 16)
        canvas.put(art.stack_pips((False,) * len(sites)), left + 55, 194)
        canvas.part(continent.id, left, 16, *art.STACK_SIZE)
        if continent.id == pack.sign_starts_on:
            canvas.centre(art.customs_sign(say("sign-word")), left + 74, 112)
    return canvas.png()


def _corner(seat: int) -> tuple[int, int]:
    return 6 + seat % 2 * (CELL[0] + 4), PLAYERS_TOP + seat // 2 * (CELL[1] + 4)


@lru_cache(maxsize=6)
def _background(players: int, legend: tuple[str, ...], camp: str) -> Image.Image:
    """Draw what never changes. Discord caps a picture's height too, so the players sit two abreast."""
    pen = Pen(WIDTH, _corner(players - 1)[1] + CELL[1] + 6, art.JUNGLE, scale=1)
    art.legend(pen, 10, CAMP_TOP, legend)
    art.tent(pen, 462, CAMP_TOP + 42)
    pen.text(462, CAMP_TOP + 85, camp, 22, art.PAPER, within=78)
    for left, top in map(_corner, range(players)):
        pen.box((left, top, left + CELL[0], top + CELL[1]), art.SHADE, 14)
    return indexed(pen.finish(), art.PALETTE)


def _draw_stacks(canvas: Canvas, view: BayonView, say: Speaker, changed: Changes) -> None:
    for index, continent in enumerate(view.pack.continents):
        left, stack = 10 + index * 158, view.stacks[continent.id]
        site = view.pack.site[stack[0]] if stack and stack[0] else None
        top = (say(noun(site=site.id)), site.needs) if site else None
        worth = worth_of(view.pack, view.tops(continent.id)) if stack else ""
        canvas.put(art.stack_card(index, say(noun(continent=continent.id)), continent.price, top, worth), left, 6)
        canvas.part(continent.id, left, 6, *art.STACK_SIZE)
        canvas.put(art.stack_pips(tuple(card is not None for card in stack)), left + 55, 184)
        if below := next((card for card in stack[1:] if card), None):
            seen = view.pack.site[below]
            canvas.put(art.site_below(stack.index(below) + 1, seen.needs, seen.value), left, 233)
        if view.board.dig and view.board.dig.continent == continent.id:
            canvas.put(frame(158, 232, art.GOLD, 14, 4), left - 5, 1)
        if view.board.sign == continent.id:
            # On a known site the sign covers its name, never its figures.
            canvas.centre(art.customs_sign(say("sign-word")), left + 74, 112)
            if changed.sign:
                canvas.centre(art.change_mark(), left + 126, 92)
        if continent.id in changed.stacks:
            canvas.centre(art.change_mark(), left + 138, 180)


def _draw_cards(
    canvas: Canvas, view: BayonView, say: Speaker, changed: Changes, numbers: list[int], corner: tuple[int, int]
) -> None:
    left, top = corner
    pitch = CARD_PITCH if len(numbers) < 5 else CARD_PITCH * 3 // 4
    for place, number in enumerate(numbers):
        acted = number in view.board.acted and (stays_spent(view.revision) or number not in view.board.camp)
        card = art.explorer_card(number, say(noun(explorer=number)), view.pack.explorer[number].skills, acted)
        canvas.put(card, left + place * pitch, top)
        canvas.part(f"explorer-{number}", left + place * pitch - 6, top - 6, CARD_PITCH + 9, 114)
        if number in changed.explorers:
            canvas.centre(art.change_mark(), left + (place + 1) * pitch - 18, top + 14)


def _draw_player(canvas: Canvas, view: BayonView, say: Speaker, changed: Changes, seat: int) -> None:
    (left, top), player, total = _corner(seat), view.board.players[seat], view.scores[seat]
    canvas.part(f"player-{seat}", left, top, *CELL)
    canvas.part(f"total-{seat}", left + 194, top + 1, 196, 50)
    canvas.part(f"sites-{seat}", left, top + 144, CELL[0], 42)
    if seat in (view.waiting_for or view.winners):
        canvas.put(frame(*CELL, art.GOLD, 14, 4), left, top)
    canvas.centre(token(seat, 32), left + 26, top + 26)
    canvas.text(left + 46, top + 25, seat_name(say, seat), 26, art.PAPER, "l", 152)
    canvas.centre(art.coin(player.gold), left + 222, top + 26)
    canvas.fill(left + 248, top + 11, left + 382, top + 41, art.LEAF)
    canvas.fill(
        left + 248, top + 11, left + 248 + 134 * min(1, total / view.board.target), top + 41, SEAT_COLOURS[seat]
    )
    canvas.text(left + 315, top + 25, f"{total} / {view.board.target}", 25, art.PAPER)
    _draw_cards(canvas, view, say, changed, player.crew, (left + 8, top + 48))
    if player.sites:
        canvas.put(art.sites_held(tuple(view.pack.site[site].value for site in player.sites)), left + 10, top + 151)
    if seat in changed.totals:
        canvas.centre(art.change_mark(), left + 246, top + 14)
    if seat in changed.crews and len(player.crew) < CREW_LIMIT:
        gap = left + 8 + len(player.crew) * CARD_PITCH
        canvas.put(art.empty_place(), gap, top + 48)
        canvas.centre(art.change_mark(), gap + CARD_PITCH - 18, top + 62)
