"""The post that gathers the players."""

import discord

from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, commitment
from bot.messages.message import COLOUR, Message, Row, Style, button, plain
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker
from games.core.contract import AnyGame
from games.core.packs import Pack


def lobby_message(loaded: LoadedSession) -> Message:
    session, game = loaded.session, loaded.game
    say, about = speaker(session.language), game.speaker(session.language)
    counts = game.player_counts
    embed = discord.Embed(title=say("lobby-title", game=game.title), description=about("about"), colour=COLOUR)
    seats = [
        " · ".join(
            [
                f"{'🤖' if seat.computer else '🙂'} {seat.name}",
                *[say("host")] * (seat.user == session.host),
                *[say("by-dm")] * (seat.dm and not session.solo),
            ]
        )
        for seat in session.seats
    ]
    add_section(embed, say("lobby-seats", seated=len(seats), fewest=counts[0], most=counts[-1]), seats)
    options = [say("pace-line", pace=session.pace), *(about(f"variant-{variant}") for variant in session.variants)]
    add_section(embed, say("lobby-options"), options)
    embed.set_footer(text=credit(loaded.game, loaded.pack, session.language))
    return Message(embeds=[embed], rows=_controls(loaded))


def credit(game: AnyGame, pack: Pack, language: str) -> str:
    say = speaker(language)
    components = say("house-pack") if pack == game.house_pack else say("own-pack", name=pack.name)
    return f"{game.speaker(language)('credit')} {say('unofficial')} {components}"


def _controls(loaded: LoadedSession) -> list[Row]:
    """Each button names the state that it leads to or from, so that pressing it twice changes nothing more."""
    session, say = loaded.session, speaker(loaded.session.language)
    computers = str(len(session.computers))

    def control(action: str, style: Style = Style.secondary, argument: str = "") -> Row:
        return [button(say(f"button-{action}"), Control(action, session.id, argument, replaces=False), style)]

    return [
        [] if session.solo else control("join", Style.primary) + control("leave") + control("dm", argument="on"),
        control("computer", argument=computers)
        + control("no-computer", argument=computers) * bool(session.computers)
        + control("rules"),
        control("start", Style.success) + control("cancel", Style.danger),
    ]


def closed_lobby(loaded: LoadedSession) -> Message:
    """What is left of the lobby once the game has begun, or never will."""
    session = loaded.session
    say = speaker(session.language, session.names)
    if loaded.dealt is None:
        resume = [button(say("button-resume"), Control("resume", session.id, replaces=False))] * (
            session.status == "archived"
        )
        return Message(plain(say("lobby-closed", game=loaded.game.title)), rows=[resume])
    begun = say("lobby-begun", game=loaded.game.title, seats=list(range(len(session.seats))))
    embed = discord.Embed(description=plain(begun), colour=COLOUR)
    embed.set_footer(text=f"{credit(loaded.game, loaded.pack, session.language)}\n{commitment(loaded)}")
    return Message(embeds=[embed])
