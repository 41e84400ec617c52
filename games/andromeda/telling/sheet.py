"""A view of Andromeda in words."""

from collections.abc import Iterator

from games.andromeda.components import FACES, letter
from games.andromeda.rules.card_texts import (
    counted_dice,
    die_use,
    mission_text,
    race_text,
    room_property,
    room_text,
    technology_text,
)
from games.andromeda.rules.control import controls, payout
from games.andromeda.rules.missions import obstacle, price, progress
from games.andromeda.state import LAST_ROUND, SUPPLY, TRAINED
from games.andromeda.view import AndromedaView
from games.core.text import Speaker, Text, noun
from games.core.view import SEAT_MARKS, Section, Sheet

PAGES = {"": "page-ship", "cards": "page-cards", "icons": "page-icons"}
LOW_SUPPLY = 3
"""From here down, the supply may hold less than an action could take from it."""


def sheet_of(view: AndromedaView, say: Speaker, page: str) -> Sheet:
    board = view.board
    totals = [Text("alt-total", seat=seat, total=total) for seat, total in enumerate(view.scores)]
    alt_text = say("alt-board", round=board.round, room=[room for room in board.rooms if room], totals=totals)
    if page == "icons":
        alt_text = say("alt-icons")
    sections = {"cards": _cards, "icons": _icons}.get(page, _board)(view, say)
    others = tuple((other, say(label)) for other, label in PAGES.items() if other != page)
    players = tuple(
        say("player-figures", points=total, aboard=board.aboard(seat)) for seat, total in enumerate(view.scores)
    )
    return Sheet(say("sheet-title", round=board.round, last=LAST_ROUND), tuple(sections), alt_text, others, players)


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
        lines.append(say("offer-line", seat=board.maker, die=counted_dice(board.offer), order=board.next_card))
    yield Section(say("table-heading"), tuple(lines))
    yield Section(say("open-missions"), tuple(_mission(view, say, key) for key in board.open_missions))
    if view.seat is None or view.winners:
        return
    if secret := view.hand.cards:
        yield Section(say("secret-heading"), tuple(_mission(view, say, key) for key in secret))
    yield _own_race(view, say, view.seat, near=board.round == 1 and board.step in ("missions", "offer", "answer"))
    if alerts := tuple(_alerts(view, say, view.seat)):
        yield Section("", alerts, near=True)


def _own_race(view: AndromedaView, say: Speaker, seat: int, near: bool) -> Section:
    return Section(say("own-race"), (say(race_text(view.pack.race[view.board.players[seat].race])),), near)


def _alerts(view: AndromedaView, say: Speaker, seat: int) -> Iterator[str]:
    board = view.board
    if board.crew[SUPPLY][seat] <= LOW_SUPPLY:
        yield say("low-supply", count=board.crew[SUPPLY][seat])
    if board.round == LAST_ROUND:
        yield say("last-round")
    elif leaders := [other for other, total in enumerate(view.scores) if total >= board.target]:
        yield say("at-the-target", seats=leaders, count=len(leaders), target=board.target)


def _mission(view: AndromedaView, say: Speaker, key: str) -> str:
    pack, board, seat, mission = view.pack, view.board, view.seat, view.pack.mission[key]
    cost = None if seat is None else price(pack, board, seat, key)
    card = mission_text(pack, key, cost)
    if None not in board.rooms and (absent := [room for room in mission.rooms if room not in board.rooms]):
        return say("mission-impossible", card=card, room=absent)
    if seat is None or not mission.needs:
        return say(card)
    have, need = progress(pack, board, seat, mission)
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
            facts = {
                "crew-controls": controls(view.pack, board, seat, slot),
                "crew-scores": payout(view.pack, board, seat, slot),
                "crew-teleporter": slot in board.players[seat].teleporters,
            }
            said = [Text(key) for key, holds in facts.items() if holds]
            if count or said:
                crews.append(say("crew-with" if said else "crew", seat=seat, count=count, facts=said))
        doors = [letter(door) for door in ship.doors[slot]]
        name = say(
            "room-line", letter=letter(slot), room=room.id, points=room.points, minimum=room.minimum, doors=doors
        )
        yield " · ".join([name, *crews])
    if dark := [letter(slot) for slot, room_id in enumerate(board.rooms) if room_id is None]:
        yield say("dark-line", letters=dark)


def _cards(view: AndromedaView, say: Speaker) -> Iterator[Section]:
    pack, board = view.pack, view.board
    texts = {
        "dice-heading": [say("card", name=noun(face=face), text=die_use(face)) for face in FACES],
        "races-heading": [
            f"{SEAT_MARKS[seat]} {say(race_text(pack.race[player.race]))}"
            for seat, player in enumerate(board.players)
            if seat != view.seat
        ],
        "technologies-heading": [say(technology_text(pack, key)) for key in board.technologies],
        "rooms-heading": [
            say("card", name=noun(room=room), text=room_property(pack.room[room])) for room in board.rooms if room
        ],
    }
    if None in board.rooms:
        unseen = [room for room in pack.rooms_for(len(board.players)) if room not in board.rooms]
        heading = say("unseen-heading", count=board.rooms.count(None))
        yield Section(heading, tuple(say(room_text(pack.room[room])) for room in unseen), near=True)
    if view.seat is not None:
        yield _own_race(view, say, view.seat, near=True)
    for key, lines in texts.items():
        yield Section(say(key), tuple(lines), near=True)


def _icons(view: AndromedaView, say: Speaker) -> Iterator[Section]:
    lines = (say("icons-crown"), say("icons-key"), say("icons-missions"), say("icons-others"))
    yield Section(say("page-icons"), lines, near=True, spare=True)
