"""The panel's side pages: what a player needs less often."""

from collections.abc import Sequence

import discord
from discord import ui

from bot.messages.captions import Choice
from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section, channel_url, whereabouts
from bot.messages.message import (
    COLOUR,
    Message,
    Row,
    Style,
    block,
    button,
    in_rows,
    link,
    option,
    plain,
    select,
)
from bot.messages.panel.menus import ORDERS, Offer
from bot.messages.panel.panel import Panel
from bot.sessions import voting
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action, Argument, BaseAction, MenuPlace, if_installed
from bot.sessions.model.history import Entry
from bot.sessions.story import turn_summary
from bot.wording import speaker
from games.core.text import Text
from games.core.tree import Pick
from games.engine import standing_orders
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

    def press(action: BaseAction, argument: Argument = None) -> ui.Item[ui.View]:
        return button(say(f"button-{action.value}"), Control(action, session.id, argument))

    buttons = [
        *map(press, (*if_installed("hint"), Action.LOG, Action.ORDERS, Action.NOTES)),
        press(Action.RULES, topic),
    ]
    if not session.solo:
        buttons += dm_switch(session.id, session.by_dm(session.seats[seat]), language)
        buttons.append(link(say("to-channel"), channel_url(session)))
    if session.private and session.open:
        buttons.append(button(say("button-end-game"), Control(Action.CANCEL, session.id)))
    lines, rows = [whereabouts(session)], in_rows(buttons, 4)
    vote = next((vote for vote in session.votes if voting.awaits(session, vote, session.seats[seat].user)), None)
    if vote:
        lines.append(say(voting.question(session, vote, language)))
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
    offer, last_row, question = Offer([]), to_panel(session_id, panel.language), []
    controls = panel.controls(root or Pick(Text("no-orders-now"), []), ORDERS)
    if root:
        screen = screen_at(root, words, match.speaker)
        offer, question = controls.offer(screen, menu_page), [*screen.notes, screen.prompt]
        last_row = controls.back(screen) + last_row
    if given:
        choices = {order.slot: Choice(*panel.tell.parts(order.text)) for order in given}
        offer += controls.select(say("pick-cancel"), Control(Action.CANCEL_ORDERS, session_id), choices)
    if lines := [*map(panel.tell, question), *offer.lines]:
        add_section(embed, "", lines)
    return Message(embeds=[embed], rows=[*offer.rows, last_row], keeps_board=True)


def rewind_message(
    loaded: LoadedSession, history: Sequence[Entry], starts: Sequence[Entry], language: str
) -> Message:
    say, choices = speaker(language, loaded.session.names), []
    for entry in starts[:25]:
        chapter, told = turn_summary(loaded.match, loaded.session, history, entry, language)
        name = " · ".join(filter(None, [chapter, loaded.session.names[entry.seat or 0]]))
        choices.append(option(name, str(entry.id), detail=told))
    return Message(
        say("ask-rewind"), rows=[select(say("pick-one"), Control(Action.REWIND, loaded.session.id), choices)]
    )
