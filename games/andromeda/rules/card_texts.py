"""Card texts, generated from what the cards do."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.andromeda.components import DIE_EFFECTS, AndromedaPack, Effect, Face, Mission, Race, Room
from games.andromeda.events import Cause, Loss
from games.andromeda.state import Task
from games.core.manual import Card
from games.core.text import Nouns, Text, joined, noun


def counted_dice(faces: Sequence[str]) -> list[Text]:
    return [Text("dice-count", face=face, count=count) for face, count in Counter(faces).items()]


def die_use(face: Face, boost: int = 0) -> Text:
    """What a die does, in a few words."""
    count = DIE_EFFECTS[face][0].count if face in DIE_EFFECTS else 1
    return Text(f"use-{face}", count=count + boost)


def losses_in(rooms: Sequence[str]) -> list[Loss]:
    return [Loss(room=room, count=count) for room, count in Counter(rooms).items()]


def effect_text(effect: Effect | Task, room: str | None = None) -> Text:
    """What the effect does. Away from its room's card, pass that room, to be named in place of "this room"."""
    place = Text(f"where-{effect.where}")
    if room and effect.where in ("here", "near"):
        place = Text(f"where-{effect.where}-named", room=room)
    return Text(f"effect-{effect.kind}", count=effect.count, place=place, face=effect.face)


def cause_name(cause: Cause) -> Text:
    if cause["kind"] == "mission":
        return Text("cause-mission", mission=cause["card"])
    return Text(f"cause-{cause['kind']}", room=cause["card"])


def room_text(room: Room) -> Text:
    return Text("room-card", room=room.id, points=room.points, minimum=room.minimum, property=room_property(room))


def room_property(room: Room) -> Text | str:
    parts = []
    if room.action:
        parts.append(Text("room-action", effect=effect_text(room.action)))
    if room.law:
        parts.append(Text(f"law-{room.law.kind}", count=room.law.count))
    return _sentences(parts)


def race_text(race: Race) -> Text:
    parts = []
    if race.trait:
        parts.append(Text(f"trait-{race.trait.kind}", count=race.trait.count, face=race.trait.face))
    if race.action:
        parts.append(Text("race-action", effect=effect_text(race.action)))
    return Text("card", name=race.name, text=_sentences(parts))


def technology_text(pack: AndromedaPack, technology: str) -> Text:
    return Text("card", name=pack.technology[technology].name, text=effect_text(pack.technology[technology].action))


def condition_text(mission: Mission) -> Text:
    needs = mission.needs
    return Text(f"needs-{needs.kind}", count=needs.count, room=needs.rooms, named=len(needs.rooms))


def mission_text(pack: AndromedaPack, key: str, sacrifice: int | None = None) -> Text:
    """The mission's card, with a player's own `sacrifice` beside the printed one where they differ."""
    mission = pack.mission[key]
    cost: Text | int = mission.sacrifice
    if sacrifice not in (None, mission.sacrifice):
        cost = Text("instead-of", own=sacrifice, printed=mission.sacrifice)
    return Text(
        "mission-card",
        mission=key,
        needs=condition_text(mission),
        points=mission.points,
        sacrifice=cost,
    )


def _sentences(parts: list[Text]) -> Text | str:
    return joined("two-sentences", parts) if parts else "–"


def _room_name(pack: AndromedaPack, word: str) -> object:
    return pack.room[word].name if word in pack.room else Text("dark-room", letter=word.upper())


NOUNS: Nouns = {
    "room": _room_name,
    "source": _room_name,
    "race": lambda pack, key: pack.race[key].name,
    "technology": lambda pack, key: pack.technology[key].name,
    "mission": lambda pack, key: pack.mission[key].name,
    "goal": mission_text,
    "reward": lambda pack, key: Text("mission-reward", mission=key, points=pack.mission[key].points),
    "tile": lambda pack, key: room_text(pack.room[key]),
    "cause": lambda _, cause: Text("cause-points", name=cause_name(cause), points=cause["points"]),
    "loss": lambda _, loss: Text("loss-in", **loss),
    "face": lambda _, face: Text(f"face-{face}"),
    "die": lambda _, face: Text(f"face-{face}"),
}


def reference(pack: AndromedaPack) -> Iterator[Card]:
    for room in pack.rooms:
        yield Card(f"room-{room.id}", noun(room=room.id), room_text(room))
    for race in pack.races:
        start = Text("race-start", aboard=race.aboard, trained=race.trained)
        yield Card(
            f"race-{race.id}", noun(race=race.id), Text("two-sentences", first=race_text(race), second=start)
        )
    for key in pack.technology:
        yield Card(f"tech-{key}", noun(technology=key), technology_text(pack, key))
    for key in pack.mission:
        yield Card(f"mission-{key}", noun(mission=key), mission_text(pack, key))
