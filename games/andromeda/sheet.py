"""A view of Andromeda in words."""

from collections.abc import Iterator

from games.andromeda.card_texts import race_text, room_text, technology_text
from games.andromeda.rules.control import holders
from games.andromeda.rules.missions import progress
from games.andromeda.state import LAST_ROUND, SUPPLY, TRAINED, letter
from games.andromeda.view import AndromedaView
from games.core.text import Speaker, Text
from games.core.view import SEAT_MARKS, Section, Sheet


def sheet_of(view: AndromedaView, say: Speaker, page: str) -> Sheet:
    board = view.board
    totals = [Text("alt-total", seat=seat, total=total) for seat, total in enumerate(view.scores)]
    alt_text = say("alt-board", round=board.round, room=[room for room in board.rooms if room], totals=totals)
    sections = _cards(view, say) if page == "cards" else _board(view, say)
    other = ("", say("page-ship")) if page == "cards" else ("cards", say("page-cards"))
    return Sheet(say("sheet-title", round=board.round, last=LAST_ROUND), tuple(sections), alt_text, (other,))


def _board(view: AndromedaView, say: Speaker) -> Iterator[Section]:
    board = view.board
    yield Section(say("standings-to", target=board.target), tuple(_standings(view, say)))
    yield Section(say("ship-heading"), tuple(_rooms(view, say)))
    techs = [
        Text("technology-line", technology=key, used=key in board.used_technologies) for key in board.technologies
    ]
    lines = [say("technologies-line", cards=techs)]
    if board.pool:
        lines.append(say("pool-line", die=board.pool))
    if board.offer:
        lines.append(say("offer-line", seat=board.maker, die=board.offer, order=board.next_card))
    yield Section(say("table-heading"), tuple(lines))
    yield Section(say("open-missions"), tuple(_mission(view, say, key) for key in board.open_missions))
    if secret := [view.hand.mission] if view.hand.mission else view.hand.drawn:
        yield Section(say("secret-mission"), tuple(_mission(view, say, key) for key in secret))


def _mission(view: AndromedaView, say: Speaker, key: str) -> str:
    if view.seat is None:
        return say("mission-line", goal=key)
    have, need = progress(view.pack, view.board, view.seat, view.pack.mission[key].needs)
    line = say("mission-progress", goal=key, have=have, need=need)
    return f"{line} ✅" if have == need else line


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
            yield say("hand-line", order=player.order, die=player.dice)


def _rooms(view: AndromedaView, say: Speaker) -> Iterator[str]:
    board, ship = view.board, view.pack.ship[len(view.board.players)]
    for slot in board.face_up:
        room, holding = view.pack.room[board.place(slot)], holders(view.pack, board, slot)
        crews = []
        for seat, count in enumerate(board.crew[slot]):
            teleporter = "🌀" if slot in board.players[seat].teleporters else ""
            crown = "👑" if seat in holding else ""
            if count or teleporter:
                crews.append(f"{SEAT_MARKS[seat]}{count}{teleporter}{crown}")
        doors = "".join(letter(door) for door in ship.doors[slot])
        name = say(
            "room-line", letter=letter(slot), room=room.id, points=room.points, minimum=room.minimum, doors=doors
        )
        yield f"{name} {' '.join(crews)}".strip()
    if dark := [letter(slot) for slot, room_id in enumerate(board.rooms) if room_id is None]:
        yield say("dark-line", letters=dark)


def _cards(view: AndromedaView, say: Speaker) -> Iterator[Section]:
    pack, board = view.pack, view.board
    yield Section(say("rooms-heading"), tuple(say(room_text(pack.room[room])) for room in board.rooms if room))
    yield Section(say("technologies-heading"), tuple(say(technology_text(pack, key)) for key in board.technologies))
    races = (f"{SEAT_MARKS[seat]} {say(race_text(pack.race[p.race]))}" for seat, p in enumerate(board.players))
    yield Section(say("races-heading"), tuple(races))
