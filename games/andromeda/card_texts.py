"""Card texts, generated from what the cards do."""

from collections.abc import Iterator

from games.andromeda.card_types import Effect
from games.andromeda.components import AndromedaPack, Mission, Race, Room
from games.andromeda.state import Task
from games.core.manual import Card
from games.core.text import Nouns, Text, noun


def effect_text(effect: Effect | Task) -> Text:
    return Text(f"effect-{effect.kind}", count=effect.count, place=Text(f"where-{effect.where}"), face=effect.face)


def room_text(room: Room) -> Text:
    parts = []
    if room.action:
        parts.append(Text("room-action", effect=effect_text(room.action)))
    if room.law:
        parts.append(Text(f"law-{room.law.kind}", count=room.law.count))
    return Text("room-card", room=room.id, points=room.points, minimum=room.minimum, property=_sentences(parts))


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
    return Text(f"needs-{mission.needs.kind}", count=mission.needs.count, room=mission.needs.rooms)


def mission_text(pack: AndromedaPack, key: str) -> Text:
    mission = pack.mission[key]
    return Text(
        "mission-card",
        mission=key,
        needs=condition_text(mission),
        points=mission.points,
        sacrifice=mission.sacrifice,
    )


def _sentences(parts: list[Text]) -> Text | str:
    if len(parts) == 2:
        return Text("two-sentences", first=parts[0], second=parts[1])
    return parts[0] if parts else "–"


def _room_name(pack: AndromedaPack, word: str) -> object:
    return pack.room[word].name if word in pack.room else Text("dark-room", letter=word.upper())


NOUNS: Nouns = {
    "room": _room_name,
    "source": _room_name,
    "race": lambda pack, key: pack.race[key].name,
    "technology": lambda pack, key: pack.technology[key].name,
    "mission": lambda pack, key: pack.mission[key].name,
    "goal": mission_text,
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
