"""Card texts, generated from what the cards do."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.andromeda.components import DIE_EFFECTS, AndromedaPack, Effect, Face, Mission, Race, Room
from games.andromeda.events import Cause, Loss
from games.andromeda.state import Task
from games.core.manual import Card
from games.core.text import Nouns, Text, joined, noun, sentences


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


def in_order(effects: Sequence[Text]) -> Text:
    return joined("two-effects", effects)


def _action(key: str, action: Sequence[Effect]) -> list[Text]:
    return [Text(key, effect=in_order([effect_text(effect) for effect in action]))] if action else []


def room_property(room: Room) -> Text:
    laws = (Text(f"law-{law.kind}", count=law.count) for law in room.laws)
    return sentences(*_action("room-action", room.action), *laws, *room.own_text)


def race_text(race: Race) -> Text:
    traits = (Text(f"trait-{trait.kind}", count=trait.count, face=trait.face) for trait in race.traits)
    return Text(
        "card", name=race.name, text=sentences(*traits, *_action("race-action", race.action), *race.own_text)
    )


def technology_text(pack: AndromedaPack, technology: str) -> Text:
    card = pack.technology[technology]
    return Text("card", name=card.name, text=sentences(*_action("room-action", card.action), *card.own_text))


def condition_text(mission: Mission) -> Text:
    parts = [Text(f"needs-{n.kind}", count=n.count, room=n.rooms, named=len(n.rooms)) for n in mission.needs]
    return joined("two-conditions", parts or [Text("needs-unknown")])


def mission_text(pack: AndromedaPack, key: str, sacrifice: int | None = None) -> Text:
    """The mission's card, with a player's own `sacrifice` beside the printed one where they differ."""
    mission = pack.mission[key]
    cost: Text | int = mission.sacrifice
    if sacrifice not in (None, mission.sacrifice):
        cost = Text("instead-of", own=sacrifice, printed=mission.sacrifice)
    needs = joined("two-details", [condition_text(mission), *mission.own_text])
    return Text("mission-card", mission=key, needs=needs, points=mission.points, sacrifice=cost)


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
        text = sentences(room_text(room), *[Text("room-left-out")] * (not room.two_players))
        yield Card(f"room-{room.id}", noun(room=room.id), text, component=room)
    for race in pack.races:
        text = sentences(race_text(race), Text("race-start", aboard=race.aboard, trained=race.trained))
        yield Card(f"race-{race.id}", noun(race=race.id), text, component=race)
    for card in pack.technologies:
        yield Card(f"tech-{card.id}", noun(technology=card.id), technology_text(pack, card.id), component=card)
    for goal in pack.missions:
        yield Card(f"mission-{goal.id}", noun(mission=goal.id), mission_text(pack, goal.id), component=goal)
