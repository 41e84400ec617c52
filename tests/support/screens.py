"""The tables and panels of a simulated game, built without Discord."""

import re
from dataclasses import dataclass

from discord import ui

import cogs
from bot.messages.panel.panel import Panel
from bot.messages.table import table_message
from bot.sessions import progress
from bot.sessions.change import Change
from bot.sessions.model.session import Place, Seat, Session
from games.core.packs import LONGEST_NAME, Name
from games.core.tree import Leaf, topics_along
from games.engine.screens import screen_at

NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin")
LONGEST_NAMES = tuple(name.ljust(32, "w") for name in NAMES)
cogs.discover()  # for the features' buttons


@dataclass(frozen=True)
class Shown:
    kind: str
    """`table`, `panel` for a decision's first screen, or `step` for a later one."""
    message: object
    panel: Panel | None = None
    words: str = ""


def screens_of(match, language="en", level="normal", names=NAMES, as_text=False):
    """Each table that is posted, and each panel that is passed on the way to a move. Every seat is a person's."""
    seats = [Seat(user=1 + seat, name=names[seat], language=language) for seat in range(match.setup.players)]
    place = Place(channel=1, guild=1)
    session = Session(
        id=2**52 - 1, game=match.game.id, place=place, host=1, language=language, pack="", created=0, active=0
    )
    session.seats, session.status = seats, "running"
    change, told, up = Change(session, match.setup.pack, None, 0, ()), 0, ()
    progress.record(change, match, None, "deal")
    while match.waiting_for:
        if not set(match.waiting_for) <= set(up):
            yield Shown("table", table_message(change, change.entries[told:], (), match.waiting_for))
            told = session.entries
        up, seat = match.waiting_for, match.waiting_for[0]
        move, entries = match.suggest(seat, level), change.entries[max(0, seats[seat].last_move - 1) :]
        panel, just_moved = Panel(change, seat, language, False, as_text), seats[seat].last_move == session.entries
        for step, words in enumerate(way_to(match, seat, move)):
            message = panel.message(entries, words, just_moved=just_moved and not step)
            yield Shown("step" if step else "panel", message, panel, words)
        topics = ("goal", *topics_along(match.moves(seat), move))
        seats[seat].explained += [f"{match.game.id}:{topic}" for topic in topics]
        match = match.play(seat, move)
        progress.record(change, match, seat, "hand")


def way_to(match, seat, move):
    """The words of each screen on which something must be pressed to play this move."""
    target, words = tuple(move.split()), ()
    while True:
        screen = screen_at(match.moves(seat), " ".join(words), match.speaker)
        yield " ".join(screen.words)
        entry = next((entry for entry in screen.entries if entry.words == target[: len(entry.words)]), None)
        words = entry.words if entry else target[: len(screen.words) + 1]
        if isinstance(screen.node, Leaf) or (
            entry and entry.plays and not match.foresee(seat, move).needs_confirming
        ):
            return


def buttons_of(message):
    return [item for row in message.rows for item in row if isinstance(item, ui.Button)]


def options_of(message):
    return [
        option for row in message.rows for item in row if isinstance(item, ui.Select) for option in item.options
    ]


def texts_of(message):
    """All that is on screen while no select is open."""
    texts = [message.content]
    for embed in message.embeds:
        texts += [embed.title, embed.description, *(f"{field.name}\n{field.value}" for field in embed.fields)]
        texts.append(embed.footer.text)
    texts += [getattr(item, "label", None) or item.placeholder for row in message.rows for item in row]
    return [text for text in texts if text]


def word_count(message):
    """Runs of letters or digits, buttons included. A mention or a time counts as one."""
    return len(re.findall(r"<[@t][^>]*>|[^\W_]+", " ".join(texts_of(message))))


def with_longest_names(pack):
    """The pack with every name as long as a pack may have it."""

    def stretched(value):
        if isinstance(value, Name):
            return {language: value.in_language(language).ljust(LONGEST_NAME, "w") for language in ("en", "de")}
        if hasattr(value, "model_fields_set"):
            fields = type(value).model_fields
            return {fields[key].alias or key: stretched(getattr(value, key)) for key in value.model_fields_set}
        if isinstance(value, dict):
            return {key: stretched(each) for key, each in value.items()}
        return [stretched(each) for each in value] if isinstance(value, list | tuple) else value

    return type(pack).model_validate(stretched(pack))
