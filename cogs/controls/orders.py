"""What the controls for standing orders and notes do."""

from bot.messages.custom_ids import Control, Path
from bot.messages.message import Message, Question
from bot.messages.panel.pages import orders_message
from bot.messages.panel.panel import ORDERS, Panel
from bot.sessions.actions import orders, play
from bot.sessions.loaded import LoadedSession
from bot.wording import Refusal
from cogs.base.dispatch import action
from cogs.base.request import Answer, Expect, Request
from cogs.controls.panel import commit, picked, show, with_panel
from games.engine import standing_orders
from games.engine.screens import screen_at


def _page(request: Request, loaded: LoadedSession, words: str = "", menu_page: int = 0) -> Message:
    seat = play.acting_seat(loaded, request.caller, None)
    return orders_message(Panel(loaded, seat, request.caller.language, request.in_dm), words, menu_page)


@action("orders")
async def list_orders(request: Request, session_id: int, argument: str) -> Answer:
    return _page(request, await request.read(session_id))


@action(f"{ORDERS}browse")
@action(f"{ORDERS}back")
@action(f"{ORDERS}page")
@with_panel
async def browse(request: Request, session_id: int, argument: str) -> Answer:
    path = Path.parse(argument)
    return _page(request, await request.read(session_id), path.words, path.page)


@action(f"{ORDERS}move")
@with_panel
async def give(request: Request, session_id: int, argument: str) -> Answer:
    path = Path.parse(argument)
    return await commit(
        request, session_id, lambda change: orders.give(change, request.caller, path.words, path.ticket)
    )


@action(f"{ORDERS}pick")
@with_panel
async def pick(request: Request, session_id: int, argument: str) -> Answer:
    path, loaded = Path.parse(argument), await request.read(session_id)
    root = standing_orders.menu(loaded.match, play.acting_seat(loaded, request.caller, path.ticket))
    if root is None:
        raise Refusal("stale-control")
    entry = picked(request, screen_at(root, path.words, loaded.match.speaker))
    return await (give if entry.plays else browse)(
        request, session_id, str(Path(path.ticket, " ".join(entry.words)))
    )


@action(f"{ORDERS}cancel")
async def cancel(request: Request, session_id: int, argument: str) -> Answer:
    async with request.edit(session_id, Expect.VIEW, present=True) as change:
        for slot in request.values:
            orders.cancel(change, request.caller, slot)
    return _page(request, change)


@action("notes")
async def notes(request: Request, session_id: int, argument: str) -> Answer:
    loaded = await request.read(session_id)
    text, say = loaded.session.seats[loaded.seat_of(request.caller)].notes, request.say
    control = Control("save-notes", session_id)
    return Question(
        loaded.game.title, say("your-notes"), control, say("notes-hint"), text, orders.LONGEST_NOTES, long=True
    )


@action("save-notes")
async def save_notes(request: Request, session_id: int, argument: str) -> Answer:
    async with request.edit(session_id, Expect.VIEW) as change:
        orders.write_notes(change, request.caller, request.typed)
    return await show(request, change) if change.dealt else request.said("notes-saved")
