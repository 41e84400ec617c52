"""A hint, and the pages of a review."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

import discord

from bot.features.coaching.service import Hint
from bot.messages.captions import GRAVE
from bot.messages.custom_ids import Control
from bot.messages.message import COLOUR, DESCRIPTION_TEXT, Message, Style, block, button, plain
from bot.messages.panel.pages import to_panel
from bot.messages.panel.panel import Panel
from bot.messages.pictures import Picture
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import BaseAction, if_installed
from bot.wording import speaker
from games.core.text import Speaker, shorten
from games.engine import screens
from games.engine.judge.comparing import is_decided
from games.engine.judge.weighing import Weighed
from games.engine.parser import Reader
from games.engine.review.telling import Report, Telling


class CoachingAction(BaseAction):
    HINT = "hint"
    PRACTISE = "practise", str
    CHALLENGE = "challenge", str
    """Its argument is a game's id, a level and, if it is not the usual one, the number of rivals, with dots between."""
    REVIEW = "review", int | None


def hint_message(panel: Panel, hint: Hint, board: Picture | None) -> Message:
    assert panel.root is not None
    moves = (
        [each.move for each in hint] if isinstance(hint, list) else [hint if isinstance(hint, str) else hint.move]
    )
    readers = [Reader(panel.root, move, panel.match.speaker).read() for move in moves]
    entries = [screens.Entry(reader.words, reader.whole_move()[1].label, plays=True) for reader in readers]
    offer = panel.controls(panel.root).buttons(entries)
    if isinstance(hint, list):
        warnings = (line for line in offer.lines if line.startswith(GRAVE))
        title, lines = "hint-best", [*_comparison(panel, hint, entries), *warnings]
    elif isinstance(hint, str):
        title, lines = "hint-only", list(offer.lines)
    else:
        title, lines = "hint-title", [*([panel.tell(hint.reason)] if hint.reason else []), *offer.lines]
    return Message(
        embeds=[discord.Embed(title=panel.say(title), description=block(lines, DESCRIPTION_TEXT), colour=COLOUR)],
        rows=[*offer.rows, to_panel(panel.session.id, panel.language)],
        panel_of=panel.session.id,
        asks=True,
        board=board,
    )


def _comparison(panel: Panel, weighed: Sequence[Weighed], entries: Sequence[screens.Entry]) -> Iterator[str]:
    say, best, outcomes, equal = panel.say, weighed[0], [], []
    decided = is_decided([each.chance for each in weighed], len(panel.session.seats))
    if decided:
        yield say("hint-decided")
    for number, (each, entry) in enumerate(zip(weighed, entries, strict=True), 1):
        if decided:
            outcomes.append(say("hint-lead", points=abs(round(each.lead)), ahead=int(each.lead > 0)))
        else:
            outcomes.append(say("hint-chance", percent=round(100 * each.chance)))
        yield f"{number}. {panel.tell(entry.label)}: {outcomes[-1]}"
        close = best.lead - each.lead <= each.lead_margin if decided else best.chance - each.chance <= each.margin
        if close or outcomes[-1] == outcomes[0]:
            equal.append(number)
    if len(equal) > 1:
        yield say("hint-equal", count=len(equal), other=equal[-1])
    if why := " ".join(map(panel.tell, best.reasons.texts())):
        yield say("hint-why", changes=why)


def progress_message(session_id: int, percent: int, say: Speaker) -> Message:
    again = button(say("button-look-again"), Control(CoachingAction.REVIEW, session_id))
    return Message(say("review-working", percent=percent), rows=[[again]])


def review_message(loaded: LoadedSession, report: Report, page: int, language: str) -> Message:
    """The graph, which is page 0, or a decision."""
    session, seat, say = loaded.session, report.review.seat, speaker(language)
    telling = Telling(report, loaded.match.setup, loaded.match.speaker(language, session.names))
    marks = ["", *report.findings]
    page, further = page if page < len(marks) else 0, []
    if mark := marks[page]:
        match, title, lines = telling.position(mark), telling.title(mark), telling.decision(mark)
        scene = match.scene(seat, language, session.names)
        picture = Picture(scene.draw, match.sheet(seat, language, session.names).alt_text, scene.key, session.id)
        further = [
            button(say(label), Control(action, session.id, f"{match.position.number}.{seat}", False))
            for label, word in (("button-play-from", "play-from"), ("button-in-replay", "replay-at"))
            for action in if_installed(word)
        ]
    else:
        title, lines = telling.say("review-title", seat=seat), list(telling.summary())
        key = sha256(repr((report.review, language, session.names)).encode()).hexdigest()[:24]
        picture = Picture(telling.graph, telling.alt_text(), key, session.id)
    pages = [
        button(
            mark or say("button-graph"),
            Control(CoachingAction.REVIEW, session.id, number),
            Style.primary if number == page else Style.secondary,
        )
        for number, mark in enumerate(marks)
        if report.findings
    ]
    embed = discord.Embed(
        title=shorten(plain(title), 256), description=block(lines, DESCRIPTION_TEXT), colour=COLOUR
    )
    return Message(embeds=[embed], board=picture, rows=[pages, further])
