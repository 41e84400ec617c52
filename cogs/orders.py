"""Standing orders and notes."""

from functools import partial

from bot.messages.custom_ids import Control
from bot.messages.message import Message, text_modal
from bot.messages.panel.pages import orders_message
from bot.messages.panel.panel import Panel
from bot.sessions.actions import orders, play
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action, MenuPlace
from bot.wording import Refusal
from cogs.base.panels import picked, show_panel
from cogs.base.request import Answer, Expect, Request
from cogs.base.routing import handles, shortcut
from games.engine import standing_orders
from games.engine.screens import screen_at


def _page(request: Request, loaded: LoadedSession, words: str = "", menu_page: int = 0) -> Message:
    seat = play.acting_seat(loaded, request.caller, None)
    return orders_message(Panel(loaded, seat, request.caller.language, request.in_dm), words, menu_page)


@handles(Action.ORDERS)
async def list_orders(request: Request, session_id: int, _: None) -> Answer:
    return _page(request, await request.read(session_id))


@handles(Action.BROWSE_ORDERS, Action.BACK_IN_ORDERS, Action.PAGE_OF_ORDERS)
async def browse(request: Request, session_id: int, place: MenuPlace) -> Answer:
    return _page(request, await request.read(session_id), place.words, place.page)


@handles(Action.GIVE_ORDER)
async def give(request: Request, session_id: int, place: MenuPlace) -> Answer:
    giving = partial(orders.give, words=place.words, ticket=place.ticket)
    changed = await request.change(session_id, giving, Expect.PANEL)
    return await show_panel(request, changed.loaded, warning=changed.warning, ordered=changed.result)


@handles(Action.PICK_ORDER)
async def pick(request: Request, session_id: int, place: MenuPlace) -> Answer:
    loaded = await request.read(session_id)
    root = standing_orders.menu(loaded.match, play.acting_seat(loaded, request.caller, place.ticket))
    if root is None:
        raise Refusal("stale-control")
    entry = picked(request, screen_at(root, place.words, loaded.match.speaker))
    return await (give if entry.plays else browse)(
        request, session_id, MenuPlace(place.ticket, " ".join(entry.words))
    )


@handles(Action.CANCEL_ORDERS)
async def cancel(request: Request, session_id: int, _: None) -> Answer:
    changed = await request.change(session_id, partial(orders.cancel, slots=request.values), Expect.PANEL)
    return _page(request, changed.loaded)


@handles(Action.NOTES)
async def notes(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(session_id)
    text, say = loaded.session.seats[loaded.seat_of(request.caller)].notes, request.say
    control = Control(Action.SAVE_NOTES, session_id)
    return text_modal(
        loaded.game.title, say("your-notes"), control, say("notes-hint"), text, orders.LONGEST_NOTES, long=True
    )


@handles(Action.SAVE_NOTES)
async def save_notes(request: Request, session_id: int, _: None) -> Answer:
    loaded = (await request.change(session_id, partial(orders.write_notes, text=request.typed), Expect.VIEW)).loaded
    return await show_panel(request, loaded) if loaded.dealt else request.said("notes-saved")


shortcut("orders", "cmd-orders", Action.ORDERS)
shortcut("notes", "cmd-notes", Action.NOTES)
