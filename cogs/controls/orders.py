"""What the controls for standing orders and notes do."""

from bot.messages.custom_ids import Control, Path
from bot.messages.message import Message, Question
from bot.messages.panel.pages import orders_message
from bot.messages.panel.panel import ORDERS, Panel
from bot.sessions.actions import orders, play
from bot.sessions.loaded import Sitting
from bot.wording import Refusal
from cogs.base.dispatch import action
from cogs.base.request import Answer, Expect, Visit
from cogs.controls.panel import commit, picked, show, with_panel
from games.engine import standing_orders
from games.engine.screens import screen_at


def _page(visit: Visit, sitting: Sitting, words: str = "", menu_page: int = 0) -> Message:
    seat = play.acting_seat(sitting, visit.caller, None)
    return orders_message(Panel(sitting, seat, visit.caller.language, visit.in_dm), words, menu_page)


@action("orders")
async def list_orders(visit: Visit, game: int, argument: str) -> Answer:
    return _page(visit, await visit.read(game))


@action(f"{ORDERS}browse")
@action(f"{ORDERS}back")
@action(f"{ORDERS}page")
@with_panel
async def browse(visit: Visit, game: int, argument: str) -> Answer:
    path = Path.parse(argument)
    return _page(visit, await visit.read(game), path.words, path.page)


@action(f"{ORDERS}move")
@with_panel
async def give(visit: Visit, game: int, argument: str) -> Answer:
    path = Path.parse(argument)
    return await commit(visit, game, lambda change: orders.give(change, visit.caller, path.words, path.ticket))


@action(f"{ORDERS}pick")
@with_panel
async def pick(visit: Visit, game: int, argument: str) -> Answer:
    path, sitting = Path.parse(argument), await visit.read(game)
    root = standing_orders.menu(sitting.match, play.acting_seat(sitting, visit.caller, path.ticket))
    if root is None:
        raise Refusal("stale-control")
    entry = picked(visit, screen_at(root, path.words, sitting.match.speaker))
    return await (give if entry.plays else browse)(visit, game, str(Path(path.ticket, " ".join(entry.words))))


@action(f"{ORDERS}cancel")
async def cancel(visit: Visit, game: int, argument: str) -> Answer:
    async with visit.edit(game, Expect.VIEW, present=True) as change:
        for slot in visit.values:
            orders.cancel(change, visit.caller, slot)
    return _page(visit, change)


@action("notes")
async def notes(visit: Visit, game: int, argument: str) -> Answer:
    sitting = await visit.read(game)
    text, say = sitting.session.seats[sitting.seat_of(visit.caller)].notes, visit.say
    control = Control("save-notes", game)
    return Question(
        sitting.game.title, say("your-notes"), control, say("notes-hint"), text, orders.LONGEST_NOTES, long=True
    )


@action("save-notes")
async def save_notes(visit: Visit, game: int, argument: str) -> Answer:
    async with visit.edit(game, Expect.VIEW) as change:
        orders.write_notes(change, visit.caller, visit.typed)
    return await show(visit, change) if change.dealt else visit.said("notes-saved")
