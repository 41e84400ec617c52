"""Both ships and every room, for proofreading."""

from math import ceil

from games.andromeda.components import AndromedaPack, Room, letter
from games.andromeda.picture import art
from games.andromeda.picture.hull import PITCH, hull_of
from games.core.drafts import Draft
from games.core.drawing.canvas import Canvas
from games.core.drawing.sprite import Sprite
from games.core.text import Speaker, noun

CAPTION = 50


def draw_empty_ships(draft: Draft[AndromedaPack], say: Speaker) -> bytes:
    pack = draft.pack
    ships = {"small_ship": pack.ship[2], "large_ship": pack.ship[4]}
    spaces = [hull_of(ship).image for ship in ships.values()]
    width, top = max(space.width for space in spaces), 0
    abreast = width // PITCH[0]
    height = sum(space.height + CAPTION for space in spaces) + ceil(len(pack.rooms) / abreast) * PITCH[1] + 24
    faulty = [
        *filter(draft.mistakes_in, ships),
        *(f"room {room.id}" for room in pack.rooms if draft.mistakes_in(room)),
    ]
    canvas = Canvas(spaces[0], (width, height), faulty)
    canvas.fill(0, 0, width, height, art.SPACE)
    for (key, ship), caption in zip(ships.items(), ("proof-small-ship", "proof-large-ship"), strict=True):
        (space, corners), left = hull_of(ship), (width - hull_of(ship).image.width) // 2
        canvas.text(20, top + 32, say(caption), 28, art.AMBER, "l")
        canvas.image.paste(space, (left, top + CAPTION))
        canvas.part(key, 6, top + 8, width - 12, space.height + CAPTION - 14)
        for slot, (x, y) in enumerate(corners):
            airlock = pack.room.get(pack.airlock) if slot == ship.airlock else None
            tile = _tile(draft, say, airlock, letter(slot)) if airlock else art.dark_room(letter(slot))
            canvas.put(tile, left + x, top + CAPTION + y)
        top += CAPTION + space.height
    for index, room in enumerate(pack.rooms):
        x, y = (
            (width - abreast * PITCH[0]) // 2 + index % abreast * PITCH[0],
            top + 16 + index // abreast * PITCH[1],
        )
        canvas.put(_tile(draft, say, room, ""), x, y)
        canvas.part(f"room {room.id}", x, y, *art.ROOM)
    return canvas.png()


def _tile(draft: Draft[AndromedaPack], say: Speaker, room: Room, label: str) -> Sprite:
    return (
        art.dark_room("?") if room in draft.guessed else art.room_tile(label, say(noun(name=room.name)), room, None)
    )
