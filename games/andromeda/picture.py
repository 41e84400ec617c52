"""Lays out a view of Andromeda: the ship, the dice on the table, the players, technologies and missions."""

from functools import lru_cache

from PIL import Image

from games.andromeda import art
from games.andromeda.components import Ship
from games.andromeda.rules.control import holders
from games.andromeda.rules.missions import progress
from games.andromeda.state import LAST_ROUND, TRAINED, letter
from games.andromeda.view import AndromedaView
from games.core.drawing.canvas import Canvas, indexed
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import seat_name, token
from games.core.text import Speaker, noun

WIDTH = 800
SHIP_HEIGHT = 412
POOL_HEIGHT = 56
PLAYER = (392, 78)
CARD_PITCH = 198


def picture_of(view: AndromedaView, say: Speaker, page: str) -> bytes:
    board, players = view.board, len(view.board.players)
    secret = [view.hand.mission] if view.hand.mission else view.hand.drawn
    missions = [*secret, *board.open_missions]
    players_top = SHIP_HEIGHT + POOL_HEIGHT if board.pool else SHIP_HEIGHT
    cards_top = players_top + (players + 1) // 2 * (PLAYER[1] + 4)
    height = cards_top + 46 + (len(missions) + 3) // 4 * 70
    canvas = Canvas(_background(view.pack.ship[players]), (WIDTH, height))
    canvas.text(792, 22, say("picture-round", round=board.round, last=LAST_ROUND), 24, art.LIGHT, "r")
    canvas.text(792, 390, say("picture-target", target=board.target), 24, art.AMBER, "r")
    for slot in range(len(board.rooms)):
        _draw_room(canvas, view, say, slot)
    _draw_pool(canvas, view)
    for seat in range(players):
        _draw_player(
            canvas, view, say, seat, 6 + seat % 2 * (PLAYER[0] + 4), players_top + seat // 2 * (PLAYER[1] + 4)
        )
    for place, key in enumerate(board.technologies):
        card = art.technology_card(
            say(noun(technology=key)), view.pack.technology[key].action.kind, key in board.used_technologies
        )
        canvas.put(card, 6 + place * CARD_PITCH, cards_top + 1)
    for place, mission in enumerate(view.pack.mission[key] for key in missions):
        near = None if view.seat is None else progress(view.pack, board, view.seat, mission.needs)
        card = art.mission_card(
            say(noun(mission=mission.id)), mission.points, mission.sacrifice, near, mission.id in secret
        )
        canvas.put(card, 6 + place % 4 * CARD_PITCH, cards_top + 46 + place // 4 * 70)
    return canvas.png()


@lru_cache(maxsize=4)
def _background(ship: Ship) -> Image.Image:
    pen = Pen(WIDTH, 900, art.SPACE, scale=2)
    art.draw_space(pen, WIDTH, SHIP_HEIGHT)
    art.draw_hull(pen, ship)
    return indexed(pen.finish(), art.PALETTE)


def _draw_room(canvas: Canvas, view: AndromedaView, say: Speaker, slot: int) -> None:
    board = view.board
    left, top = art.room_corner(view.pack.ship[len(board.players)], slot)
    if board.rooms[slot] is None:
        canvas.put(art.dark_room(letter(slot)), left, top)
        return
    room, holding = view.pack.room[board.place(slot)], holders(view.pack, board, slot)
    feature = room.action or room.law
    sign = feature.kind if feature else ""
    holder = holding[0] if len(holding) == 1 else None
    canvas.put(
        art.room_tile(letter(slot), say(noun(room=room.id)), room.points, room.minimum, sign, holder), left, top
    )
    for seat, count in enumerate(board.crew[slot]):
        x = left + art.ROOM[0] / 2 + (seat - (len(board.players) - 1) / 2) * 40
        if slot in board.players[seat].teleporters:
            canvas.centre(art.teleporter(seat), x, top + 105)
        if count:
            canvas.centre(token(seat, 42, str(count)), x, top + 87)


def _draw_pool(canvas: Canvas, view: AndromedaView) -> None:
    board, top = view.board, SHIP_HEIGHT + 4
    for place, face in enumerate(board.pool):
        canvas.put(art.die(face, 44), 8 + place * 49, top)
    if board.offer:
        left = WIDTH - 54 - 49 * len(board.offer)
        canvas.put(art.frame(WIDTH - 6 - left, 54, art.AMBER), left, top - 5)
        canvas.put(art.order_card(board.next_card), left + 9, top + 4)
        for place, face in enumerate(board.offer):
            canvas.put(art.die(face, 44), left + 45 + place * 49, top)


def _draw_player(canvas: Canvas, view: AndromedaView, say: Speaker, seat: int, left: int, top: int) -> None:
    player = view.board.players[seat]
    canvas.put(art.frame(*PLAYER, art.AMBER if seat in (view.waiting_for or view.winners) else art.HULL), left, top)
    canvas.centre(token(seat, 32), left + 23, top + 21)
    canvas.text(left + 43, top + 20, seat_name(say, seat), 25, art.LIGHT, "l", 180)
    canvas.put(art.stock("trained", view.board.crew[TRAINED][seat]), left + 288, top + 6)
    if player.vaccines:
        canvas.put(art.stock("vaccine", player.vaccines), left + 232, top + 6)
    canvas.centre(art.points_badge(view.scores[seat]), left + 365, top + 23)
    if player.order:
        canvas.put(art.order_card(player.order), left + 9, top + 38)
    pitch = min(37, 340 // max(1, len(player.dice)))
    for place, face in enumerate(player.dice):
        canvas.put(art.die(face, 34), left + 44 + place * pitch, top + 39)
    if len(player.dice) < 7:
        canvas.text(left + 382, top + 58, say(noun(race=player.race)), 22, art.DIM, "r", 110)
