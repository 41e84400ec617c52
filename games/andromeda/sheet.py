"""A view of Andromeda in words."""

from collections.abc import Iterator

from games.andromeda.card_texts import counted_dice, die_use, mission_text, race_text, room_text, technology_text
from games.andromeda.card_types import FACES
from games.andromeda.rules.control import controls, payout
from games.andromeda.rules.missions import obstacle, price, progress
from games.andromeda.state import LAST_ROUND, SUPPLY, TRAINED, Board, letter
from games.andromeda.view import AndromedaView
from games.core.text import Speaker, Text, noun
from games.core.view import SEAT_MARKS, Section, Sheet

PAGES = {"": "page-ship", "cards": "page-cards", "icons": "page-icons"}


def sheet_of(view: AndromedaView, say: Speaker, page: str) -> Sheet:
    board = view.board
    totals = [Text("alt-total", seat=seat, total=total) for seat, total in enumerate(view.scores)]
    alt_text = say("alt-board", round=board.round, room=[room for room in board.rooms if room], totals=totals)
    if page == "icons":
        alt_text = say("alt-icons")
    sections = {"cards": _cards, "icons": _icons}.get(page, _board)(view, say)
    others = tuple((other, say(label)) for other, label in PAGES.items() if other != page)
    return Sheet(say("sheet-title", round=board.round, last=LAST_ROUND), tuple(sections), alt_text, others)


def _board(view: AndromedaView, say: Speaker) -> Iterator[Section]:
    board = view.board
    yield Section(say("standings-to", target=board.target), tuple(_standings(view, say)))
    yield Section(say("ship-heading"), tuple(_rooms(view, say)))
    techs = [
        Text("technology-line", technology=key, used=key in board.used_technologies) for key in board.technologies
    ]
    lines = [say("technologies-line", cards=techs)]
    if board.pool:
        lines.append(say("pool-line", die=counted_dice(board.pool)))
    if board.offer:
        lines.append(_offer(board, say))
    yield Section(say("table-heading"), tuple(lines))
    yield Section(say("open-missions"), tuple(_mission(view, say, key) for key in board.open_missions))
    if view.seat is not None and not view.winners:
        yield Section(say("own-heading"), tuple(_own(view, say, view.seat)), near=True)


def _offer(board: Board, say: Speaker) -> str:
    return say("offer-line", seat=board.maker, die=counted_dice(board.offer), order=board.next_card)


def _own(view: AndromedaView, say: Speaker, seat: int) -> Iterator[str]:
    board = view.board
    yield f"{SEAT_MARKS[seat]} {say(race_text(view.pack.race[board.players[seat].race]))}"
    for key in [view.hand.mission] if view.hand.mission else view.hand.drawn:
        yield say("secret-line", line=_mission(view, say, key))
    # Whoever is being asked reads the offer in the question.
    if board.offer and seat != board.active and seat in board.without_card:
        yield _offer(board, say)
    if board.round == LAST_ROUND:
        yield say("last-round")
    elif leaders := [other for other, total in enumerate(view.scores) if total >= board.target]:
        yield say("at-the-target", seats=leaders, count=len(leaders), target=board.target)


def _mission(view: AndromedaView, say: Speaker, key: str) -> str:
    pack, board, seat, needs = view.pack, view.board, view.seat, view.pack.mission[key].needs
    cost = None if seat is None else price(pack, board, seat, key)
    card = mission_text(pack, key, cost)
    if None not in board.rooms and (absent := [room for room in needs.rooms if room not in board.rooms]):
        return say("mission-impossible", card=card, room=absent)
    if seat is None:
        return say(card)
    have, need = progress(pack, board, seat, needs)
    if have < need:
        return say("mission-progress", card=card, have=have, need=need)
    if obstacle(pack, board, seat, key):
        return say("mission-too-dear", card=card, aboard=board.aboard(seat))
    return say("mission-ready", card=card)


def _standings(view: AndromedaView, say: Speaker) -> Iterator[str]:
    board = view.board
    for seat, player in enumerate(board.players):
        trained, supply = board.crew[TRAINED][seat], board.crew[SUPPLY][seat]
        parts = [
            say(
                "player-line", seat=seat, race=player.race, points=view.scores[seat], trained=trained, supply=supply
            )
        ]
        if player.vaccines:
            parts.append(say("vaccines", count=player.vaccines))
        if player.completed:
            parts.append(say("done-line", mission=player.completed))
        yield f"{SEAT_MARKS[seat]} {' · '.join(parts)}"
        if player.order:
            yield say("hand-line", order=player.order, die=counted_dice(board.dice_of(seat)))


def _rooms(view: AndromedaView, say: Speaker) -> Iterator[str]:
    board, ship = view.board, view.pack.ship[len(view.board.players)]
    for slot in board.face_up:
        room = view.pack.room[board.place(slot)]
        crews = []
        for seat, count in enumerate(board.crew[slot]):
            teleporter = "🌀" if slot in board.players[seat].teleporters else ""
            crown = "👑" if payout(view.pack, board, seat, slot) else ""
            key = "🔑" if controls(view.pack, board, seat, slot) else ""
            if count or teleporter:
                crews.append(f"{SEAT_MARKS[seat]}{count}{teleporter}{crown}{key}")
        doors = "".join(letter(door) for door in ship.doors[slot])
        name = say(
            "room-line", letter=letter(slot), room=room.id, points=room.points, minimum=room.minimum, doors=doors
        )
        yield f"{name} {' '.join(crews)}".strip()
    if dark := [letter(slot) for slot, room_id in enumerate(board.rooms) if room_id is None]:
        yield say("dark-line", letters=dark)


def _cards(view: AndromedaView, say: Speaker) -> Iterator[Section]:
    pack, board = view.pack, view.board
    texts = {
        "dice-heading": [say("card", name=noun(face=face), text=die_use(face)) for face in FACES],
        "races-heading": [
            f"{SEAT_MARKS[seat]} {say(race_text(pack.race[player.race]))}"
            for seat, player in enumerate(board.players)
        ],
        "technologies-heading": [say(technology_text(pack, key)) for key in board.technologies],
        "rooms-heading": [say(room_text(pack.room[room])) for room in board.rooms if room],
    }
    if None in board.rooms:
        unseen = [room for room in pack.rooms_for(len(board.players)) if room not in board.rooms]
        heading = say("unseen-heading", count=board.rooms.count(None))
        yield Section(heading, tuple(say(room_text(pack.room[room])) for room in unseen), near=True)
    for key, lines in texts.items():
        yield Section(say(key), tuple(lines), near=True)


def _icons(view: AndromedaView, say: Speaker) -> Iterator[Section]:
    lines = (say("icons-crown"), say("icons-key"), say("icons-missions"), say("icons-others"))
    yield Section(say("page-icons"), lines, near=True)
