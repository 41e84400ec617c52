"""Lays out a view of Andromeda: the ship, the dice on the table, the players, technologies and missions."""

from math import ceil

from games.andromeda.components import letter
from games.andromeda.picture import art
from games.andromeda.picture.hull import Hull, hull_of
from games.andromeda.picture.legend import legend_of
from games.andromeda.rules.card_texts import condition_text
from games.andromeda.rules.control import holders, payout
from games.andromeda.rules.missions import obstacle, price, progress
from games.andromeda.state import LAST_ROUND, TRAINED
from games.andromeda.telling.news import changed_crews, new_missions
from games.andromeda.view import AndromedaView
from games.core.drawing.canvas import Canvas
from games.core.drawing.sprite import Sprite
from games.core.drawing.tokens import frame, seat_name, token
from games.core.text import Speaker, noun

POOL_HEIGHT = 56
PLAYER = (392, 78)
CARD_PITCH = 198


def picture_of(view: AndromedaView, say: Speaker, page: str) -> bytes:
    if page == "icons":
        return legend_of(view, say)
    board, players, space = view.board, len(view.board.players), _hull(view).image
    abreast = space.width // (2 * CARD_PITCH)
    missions = {key: _mission_card(view, say, key) for key in (*view.hand.cards, *board.open_missions)}
    players_top = space.height + POOL_HEIGHT * bool(board.pool)
    cards_top = players_top + ceil(players / abreast) * (PLAYER[1] + 4)
    bottoms, places = [cards_top + 46] * abreast, {}
    for key, card in missions.items():
        column = bottoms.index(min(bottoms))
        places[key] = 6 + column * 2 * CARD_PITCH, bottoms[column]
        bottoms[column] += card.height + 4
    canvas = Canvas(space, (space.width, max(bottoms)), view.marks)
    canvas.fill(0, space.height, *canvas.image.size, art.SPACE)
    canvas.text(space.width - 8, 22, say("picture-round", round=board.round, last=LAST_ROUND), 24, art.LIGHT, "r")
    canvas.text(space.width - 8, space.height - 22, say("picture-target", target=board.target), 24, art.AMBER, "r")
    for slot in range(len(board.rooms)):
        _draw_room(canvas, view, say, slot)
    _mark_crews(canvas, view, say)
    _draw_pool(canvas, view, space.height + 4)
    for seat in range(players):
        row, column = divmod(seat, abreast)
        _draw_player(canvas, view, say, seat, 6 + column * (PLAYER[0] + 4), players_top + row * (PLAYER[1] + 4))
    for place, key in enumerate(board.technologies):
        [sign] = art.signs_of(view.pack.technology[key])
        card = art.technology_card(say(noun(technology=key)), sign, key in board.used_technologies)
        canvas.put(card, 6 + place * CARD_PITCH, cards_top + 1)
        canvas.part(f"technology {key}", 6 + place * CARD_PITCH, cards_top + 1, card.width, card.height)
    for key, (left, top) in places.items():
        canvas.put(missions[key], left, top)
        canvas.part(f"mission {key}", left, top, missions[key].width, missions[key].height)
        if key in new_missions(view):
            canvas.centre(art.spark(), left + 384, top + 6)
    return canvas.png()


def _hull(view: AndromedaView) -> Hull:
    return hull_of(view.pack.ship[len(view.board.players)])


def _draw_room(canvas: Canvas, view: AndromedaView, say: Speaker, slot: int) -> None:
    board = view.board
    left, top = _hull(view).corners[slot]
    canvas.part(f"room {board.place(slot)}", left, top, *art.ROOM)
    if board.rooms[slot] is None:
        canvas.put(art.dark_room(letter(slot)), left, top)
        return
    room, holding = view.pack.room[board.place(slot)], holders(view.pack, board, slot)
    holder = holding[0] if len(holding) == 1 else None
    canvas.put(art.room_tile(letter(slot), say(noun(room=room.id)), room, holder), left, top)
    for seat, count in enumerate(board.crew[slot]):
        x, y = _crew_centre(view, slot, seat)
        if slot in board.players[seat].teleporters:
            canvas.centre(art.teleporter(seat), x, y + 14)
        if count:
            canvas.centre(token(seat, 42, str(count)), x, y)
        if payout(view.pack, board, seat, slot):
            canvas.centre(art.crown(), x, y - 19)


def _crew_centre(view: AndromedaView, slot: int, seat: int) -> tuple[float, float]:
    players = len(view.board.players)
    left, top = _hull(view).corners[slot]
    return left + art.ROOM[0] / 2 + (seat - (players - 1) / 2) * 40, top + 92


def _mark_crews(canvas: Canvas, view: AndromedaView, say: Speaker) -> None:
    changed = changed_crews(view)
    for slot, seat in sorted(changed):
        x, y = _crew_centre(view, slot, seat)
        if not view.board.crew[slot][seat]:
            canvas.centre(token(seat, 26, "0"), x, y)
        canvas.centre(art.spark(), x + 15, y + 14)
    if changed or new_missions(view):
        canvas.text(canvas.image.width - 38, 54, say("picture-changed"), 22, art.LIGHT, "r", halo=art.SPACE)
        canvas.centre(art.spark(), canvas.image.width - 20, 55)


def _mission_card(view: AndromedaView, say: Speaker, key: str) -> Sprite:
    pack, board, seat, mission = view.pack, view.board, view.seat, view.pack.mission[key]
    cost, near, ready = mission.sacrifice, None, False
    if seat is not None and mission.needs:
        cost, near = price(pack, board, seat, key), progress(pack, board, seat, mission)
        ready = obstacle(pack, board, seat, key) is None
    secret = key not in board.open_missions
    name, needs = say(noun(mission=key)), say(condition_text(mission))
    return art.mission_card(name, needs, mission.points, cost, near, ready, secret)


def _draw_pool(canvas: Canvas, view: AndromedaView, top: int) -> None:
    board, width = view.board, canvas.image.width
    canvas.part("pool", 4, top - 4, 49 * len(board.pool) + 3, 52)
    for place, face in enumerate(board.pool):
        canvas.put(art.die(face, 44), 8 + place * 49, top)
    if board.offer:
        left = width - 54 - 49 * len(board.offer)
        canvas.put(frame(width - 6 - left, 54, art.AMBER), left, top - 5)
        canvas.part("offer", left, top - 5, width - 6 - left, 54)
        canvas.put(art.order_card(board.next_card), left + 9, top + 4)
        for place, face in enumerate(board.offer):
            canvas.put(art.die(face, 44), left + 45 + place * 49, top)


def _draw_player(canvas: Canvas, view: AndromedaView, say: Speaker, seat: int, left: int, top: int) -> None:
    player, dice = view.board.players[seat], view.board.dice_of(seat)
    canvas.put(frame(*PLAYER, art.AMBER if seat in (view.waiting_for or view.winners) else art.HULL), left, top)
    canvas.centre(token(seat, 32), left + 23, top + 21)
    canvas.text(left + 43, top + 20, seat_name(say, seat), 25, art.LIGHT, "l", 180)
    canvas.put(art.stock("trained", view.board.crew[TRAINED][seat]), left + 288, top + 6)
    canvas.part(f"trained p{seat + 1}", left + 282, top + 2, 58, 40)
    if player.vaccines:
        canvas.put(art.stock("vaccine", player.vaccines), left + 232, top + 6)
    canvas.centre(art.points_badge(view.scores[seat]), left + 365, top + 23)
    canvas.part(f"points p{seat + 1}", left + 340, top - 2, 50, 50)
    if player.order:
        canvas.put(art.order_card(player.order), left + 9, top + 38)
    pitch = min(37, 340 // max(1, len(dice)))
    canvas.part(f"dice p{seat + 1}", left + 39, top + 34, pitch * len(dice) + 7, 44)
    for place, face in enumerate(dice):
        canvas.put(art.die(face, 34), left + 44 + place * pitch, top + 39)
    if len(dice) < 7:
        canvas.text(left + 382, top + 58, say(noun(race=player.race)), 22, art.DIM, "r", 110)
