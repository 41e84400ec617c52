"""The panel's side pages: what a player needs less often."""

from collections.abc import Sequence

import discord
from discord import ui

from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, channel_url, whereabouts
from bot.messages.message import (
    COLOUR,
    Message,
    Row,
    Style,
    block,
    button,
    game_option,
    in_rows,
    link,
    option,
    plain,
    select,
)
from bot.messages.panel.menus import ORDERS
from bot.messages.panel.panel import Panel
from bot.messages.pictures import Picture
from bot.models.controls import Action, Argument, MenuPlace
from bot.models.history import Entry
from bot.sessions import voting
from bot.sessions.loaded import LoadedSession
from bot.story import story_lines
from bot.wording import speaker
from games.core.contract import Advice
from games.engine import screens, standing_orders
from games.engine.parser import Reader
from games.engine.screens import screen_at


def to_panel(session_id: int, language: str, place: MenuPlace | None = None) -> Row:
    """The button that leads back to the panel: to this place in its menu, or to the top."""
    control = Control(Action.BACK, session_id, place) if place else Control(Action.TURN, session_id)
    return [button(speaker(language)("button-to-panel"), control, Style.primary)]


def dm_switch(session_id: int, on: bool, language: str) -> Row:
    """The button that turns DMs to the opposite of what they are."""
    label = speaker(language)("button-dm-off" if on else "button-dm")
    return [button(label, Control(Action.SWITCH_DM, session_id, not on))]


def more_message(loaded: LoadedSession, seat: int, language: str, topic: str) -> Message:
    session, say = loaded.session, speaker(language, loaded.session.names)

    def press(action: Action, argument: Argument = None) -> ui.Item[ui.View]:
        return button(say(f"button-{action.value}"), Control(action, session.id, argument))

    buttons = [*map(press, (Action.HINT, Action.LOG, Action.ORDERS, Action.NOTES)), press(Action.RULES, topic)]
    if not session.solo:
        buttons += dm_switch(session.id, session.by_dm(session.seats[seat]), language)
        buttons.append(link(say("to-channel"), channel_url(session)))
    lines, rows = [whereabouts(session)], in_rows(buttons, 4)
    vote = next((vote for vote in session.votes if voting.awaits(session, vote, session.seats[seat].user)), None)
    if vote:
        lines.append(say(voting.question(session, vote)))
        rows.append([press(Action.AGREE, vote.id), press(Action.REFUSE, vote.id)])
    return Message(block(lines, 1000), rows=[*rows, to_panel(session.id, language)], keeps_board=True)


def orders_message(panel: Panel, words: str, menu_page: int) -> Message:
    """The seat's standing orders, each with a button that cancels it, and the menu for giving one."""
    assert panel.seat is not None
    match, session_id, say = panel.match, panel.session.id, panel.say
    embed = discord.Embed(title=plain(whereabouts(panel.session)), colour=COLOUR)
    given, root = standing_orders.orders_of(match, panel.seat), standing_orders.menu(match, panel.seat)
    add_section(
        embed,
        say("your-orders"),
        [panel.tell(order.text) for order in given] or [say("no-orders" if root else "no-orders-now")],
    )
    message, last_row = Message(embeds=[embed], keeps_board=True), to_panel(session_id, panel.language)
    if root:
        screen, controls = screen_at(root, words, match.speaker), panel.controls(root, ORDERS)
        add_section(embed, "\u200b", [*map(panel.tell, screen.notes), panel.tell(screen.prompt)])
        message.rows = controls.rows(screen, menu_page)
        last_row = controls.back(screen) + last_row
    if given:
        choices = [game_option(panel.tell, order.text, order.slot) for order in given]
        message.rows.append(select(say("pick-cancel"), Control(Action.CANCEL_ORDERS, session_id), choices))
    message.rows.append(last_row)
    return message


def rewind_message(loaded: LoadedSession, starts: Sequence[Entry], language: str) -> Message:
    say, choices = speaker(language, loaded.session.names), []
    for entry in starts[:25]:
        told = next(iter(story_lines(loaded.match, loaded.session, [entry], None, language)), "")
        choices.append(
            option(say("rewind-choice", number=entry.number, seat=entry.seat or 0), str(entry.id), detail=told)
        )
    return Message(
        say("ask-rewind"), rows=[select(say("pick-one"), Control(Action.REWIND, loaded.session.id), choices)]
    )


def hint_message(panel: Panel, advice: Advice, board: Picture | None) -> Message:
    assert panel.root is not None
    reader = Reader(panel.root, advice.move, panel.match.speaker)
    _, play = reader.whole_move()
    embed = discord.Embed(title=panel.say("hint-title"), colour=COLOUR)
    embed.description = f"**{plain(panel.tell(play.label))}**\n{plain(panel.tell(advice.reason))}"
    buttons = panel.controls(panel.root).buttons([screens.Entry(reader.words, play.label, plays=True)])
    return Message(
        embeds=[embed],
        rows=[buttons, to_panel(panel.session.id, panel.language)],
        panel_of=panel.session.id,
        asks=True,
        board=board,
    )
