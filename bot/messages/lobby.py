"""The post that gathers the players."""

from functools import partial

from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, commitment, table_button, title_of
from bot.messages.message import Message, Row, Style, boxed, button, option, plain, select
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action
from bot.sessions.model.session import Seat, Session
from bot.wording import speaker
from games.core.contract import AnyGame
from games.core.packs import Pack
from games.engine.levels import SEAT_LEVELS
from games.registry import OURS


def lobby_message(loaded: LoadedSession) -> Message:
    session, game = loaded.session, loaded.game
    say, about = speaker(session.language), game.speaker(session.language)
    counts = game.player_counts
    embed = boxed(plain(say("lobby-title", game=title_of(session))), about("about"))
    seats = [_seat_line(session, seat) for seat in session.seats]
    add_section(
        embed, say("lobby-seats", seated=len(seats), fewest=counts[0], most=counts[-1], choices=len(counts)), seats
    )
    if session.host is not None and session.host not in session.people:
        embed.add_field(name=say("hosted-by"), value=f"<@{session.host}>", inline=False)
    if session.invited:
        # A mention in an embed shows the name, and pings nobody.
        awaited = " ".join(f"<@{user}>" for user in session.awaited_guests)
        embed.add_field(name=say("by-invitation"), value=awaited or say("all-invited-seated"), inline=False)
    options = [say("pace-line", pace=session.pace), *(about(f"variant-{variant}") for variant in session.variants)]
    if not session.solo:
        options.append(say("about-friendly" if session.friendly or session.computers else "about-rated"))
    add_section(embed, say("lobby-options"), options)
    embed.set_footer(text=credit(loaded.game, loaded.pack, session.language))
    return Message(embeds=[embed], rows=_controls(loaded))


def credit(game: AnyGame, pack: Pack, language: str) -> str:
    say = speaker(language)
    components = say("house-pack") if pack == game.house_pack else say("own-pack", name=pack.name)
    own_credit = game.speaker(language)("credit")
    return f"{own_credit} {say('unofficial')} {components}" if isinstance(game, OURS) else own_credit


def _seat_line(session: Session, seat: Seat) -> str:
    say, parts = speaker(session.language), [f"{'🤖' if seat.computer else '🙂'} {seat.name}"]
    if seat.user is None:
        parts.append(say(f"level-{seat.level}"))
    if seat.user is not None and seat.user == session.host:
        parts.append(say("host"))
    if seat.dm and not session.solo:
        parts.append(say("by-dm"))
    return " · ".join(parts)


def _controls(loaded: LoadedSession) -> list[Row]:
    """The lobby's buttons. Each names the state that it leads to or from, so that a second press changes nothing."""
    session, computers = loaded.session, len(loaded.session.computers)
    press = partial(table_button, session)
    people = [press(Action.JOIN, style=Style.primary), press(Action.LEAVE), press(Action.SWITCH_DM, True)]
    options = [press(Action.ADD_COMPUTER, computers)]
    if computers:
        options.append(press(Action.REMOVE_COMPUTER, computers))
    elif not session.solo:
        label = speaker(session.language)("button-make-rated" if session.friendly else "button-make-friendly")
        options.append(button(label, Control(Action.SET_RATED, session.id, session.friendly, replaces=False)))
    options.append(press(Action.RULES, ""))
    decisions = [press(Action.START, style=Style.success), press(Action.CANCEL, style=Style.danger)]
    return [[] if session.solo else people, options, _level_select(session), decisions]


def _level_select(session: Session) -> Row:
    say = speaker(session.language)
    choices = [
        option(
            f"{session.seats[seat].name}: {say(f'level-{level}')}",
            f"{number}:{level}",
            detail=say(f"about-{level}"),
        )
        for number, (seat, current) in enumerate(session.opponents.items())
        for level in SEAT_LEVELS
        if level != current
    ]
    return select(say("change-level"), Control(Action.SET_LEVEL, session.id, replaces=False), choices)


def closed_lobby(loaded: LoadedSession) -> Message:
    """What is left of the lobby once the game has begun, or never will."""
    session = loaded.session
    say = speaker(session.language, session.names)
    if loaded.dealt is None:
        rows = [[table_button(session, Action.RESUME)]] if session.status == "archived" else []
        return Message(plain(say("lobby-closed", game=title_of(session))), rows=rows)
    begun = say("lobby-begun", game=title_of(session), seats=list(range(len(session.seats))))
    footer = filter(None, [credit(loaded.game, loaded.pack, session.language), commitment(loaded)])
    return Message(embeds=[boxed(text=plain(begun), footer="\n".join(footer))])
