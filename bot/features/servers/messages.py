"""`/games`: someone's own, and a server's open seats, running games and results."""

from bot.messages.custom_ids import Control
from bot.messages.embeds import (
    action_button,
    add_section,
    add_sections,
    channel_url,
    review_button,
    title_of,
    whereabouts,
)
from bot.messages.ending import breakdowns, outcome_lines, verdict
from bot.messages.game_list import game_buttons, game_line, waits_for, with_captions
from bot.messages.message import Message, Row, Style, block, boxed, button, in_rows, moment, option, plain, select
from bot.sessions.clocks import OVERDUE
from bot.sessions.listing import Page
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action, BaseAction, ListPlace, if_installed
from bot.sessions.model.session import Session
from bot.wording import speaker
from games.core.text import shorten
from games.registry import find_game

LISTED_NAME = 24
"""Characters of a name, with which a page of full tables fits in one message."""


class ListAction(BaseAction):
    PAGE = "list", ListPlace
    JOIN = "join-listed"
    SUMMARY = "summary"


def _listing(page: Page, language: str, entries: list[tuple[Session, str]], *rows: Row) -> Message:
    """A numbered field for each session. Its text is markup, with whatever is a user's already escaped."""
    say = speaker(language)
    embed = boxed(say(f"list-{page.place.show}"), "" if entries else say(f"list-{page.place.show}-empty"))
    for number, (session, text) in enumerate(entries, 1):
        embed.add_field(
            name=shorten(f"{number} · {plain(title_of(session))}", 256), value=shorten(text, 1024), inline=False
        )
    return Message(embeds=[embed], rows=[*rows, turning(page, language)])


def _link(session: Session, language: str) -> str:
    link, name = f"[{speaker(language)('to-channel')}]({channel_url(session)})", session.place.channel_name
    return f"{plain(f'#{shorten(name, 40)}')} · {link}" if name else link


def open_lobbies(page: Page, language: str) -> Message:
    say, entries, joining = speaker(language), [], []
    for number, session in enumerate(page.sessions, 1):
        free = find_game(session.game).player_counts[-1] - len(session.people)
        facts = say("listed-lobby", pace=session.pace, free=free, who=session.names)
        entries.append((session, f"{plain(facts)}\n{_link(session, language)}"))
        label = say("button-join-listed", number=number, game=find_game(session.game).title)
        joining.append(button(label, Control(ListAction.JOIN, session.id, replaces=False), Style.primary))
    return _listing(page, language, entries, *in_rows(joining, 2))


def running_games(page: Page, language: str) -> Message:
    say, entries = speaker(language), []
    for session in page.sessions:
        up = [seat for seat in session.seats if seat.wait and not seat.wait.ahead]
        who = [seat.name for seat in up] or [say("the-computer")]
        began = min((seat.wait.began or seat.wait.counted for seat in up if seat.wait), default=session.active)
        parts = [
            f"{block([say('listed-up', who=[shorten(name, LISTED_NAME) for name in who])], 200)} {moment(began)}"
        ]
        if session.paused:
            parts.append(say("listed-paused"))
        elif any(seat.wait and seat.wait.stage > OVERDUE for seat in up):
            parts.append(say("listed-overdue"))
        players = block([", ".join(shorten(name, LISTED_NAME) for name in session.names)], 200)
        entries.append((session, f"{players}\n{' · '.join(parts)}\n{_link(session, language)}"))
    return _listing(page, language, entries)


def finished_games(page: Page, results: list[LoadedSession], language: str) -> Message:
    say = speaker(language)
    entries = []
    for loaded in results:
        result = block([verdict(loaded, language), ", ".join(loaded.session.names)], 900)
        entries.append((loaded.session, f"{moment(loaded.session.active, 'd')} · {result}"))
    options = [
        option(f"{number} · {title_of(loaded.session)}", f"{loaded.session.id}", detail=verdict(loaded, language))
        for number, loaded in enumerate(results, 1)
    ]
    return _listing(page, language, entries, select(say("pick-finished"), Control(ListAction.SUMMARY), options))


def summary_message(loaded: LoadedSession, language: str) -> Message:
    """A finished game's standings and breakdown, and the ways further into it."""
    session, say = loaded.session, speaker(language)
    embed = boxed(plain(title_of(session)), plain(verdict(loaded, language)))
    if session.status == "over":
        add_section(embed, say("final-standings"), outcome_lines(loaded, language))
        add_sections(embed, breakdowns(loaded, language))
    further = [
        *review_button(loaded, language),
        action_button(say, Control(Action.LOG, session.id, replaces=False)),
        *(action_button(say, Control(action, session.id, "", replaces=False)) for action in if_installed("replay")),
        action_button(say, Control(Action.EXPORT, session.id)),
        button(say("button-to-list"), Control(ListAction.PAGE, 0, ListPlace("finished"))),
    ]
    return Message(embeds=[embed], rows=[further])


def turning(page: Page, language: str) -> Row:
    say, row = speaker(language), []
    if page.place != (first := ListPlace(page.place.show)):
        row.append(button(say("button-log-start"), Control(ListAction.PAGE, 0, first)))
    if page.following:
        row.append(button(say("button-list-more"), Control(ListAction.PAGE, 0, page.following)))
    return row


def games_list(page: Page, not_installed: list[Session], user: int, language: str) -> Message:
    say, captioned = speaker(language), with_captions(page.sessions, user, language)
    embed = boxed(say("your-games"))
    groups: dict[str, list[str]] = {"yours": [], "running": [], "lobby": [], "archived": []}
    for session, caption in captioned:
        awaited = [
            seat.shown_name for seat in session.seats if seat.wait and seat.user != user and not seat.wait.ahead
        ]
        line = " · ".join([game_line(caption), *awaited[:1]])
        groups["yours" if waits_for(session, user) else session.status].append(line)
    groups["not-installed"] = [whereabouts(session) for session in not_installed]
    for group, lines in groups.items():
        if lines:
            add_section(embed, say(f"games-{group}"), lines)
    return Message(
        embeds=[embed], rows=[*game_buttons(captioned, user, Action.TURN, None), turning(page, language)]
    )
