"""The handler of each action. Buttons and slash commands lead to the same ones."""

from typing import Any

from bot.messages.game_list import which_game
from bot.sessions.model.controls import Action, Argument
from cogs.base.finding import session_here, session_meant
from cogs.base.request import Answer, Interaction, Request
from cogs.base.serving import serve
from cogs.controls import (
    help,
    lists,
    lobby,
    orders,
    organising,
    pace,
    panel,
    privacy,
    replay,
    seasons,
    seats,
    statistics,
    table,
    votes,
)

HANDLERS: dict[Action, panel.Handler[Any]] = {
    Action.JOIN: lobby.join,
    Action.LEAVE: lobby.leave,
    Action.ADD_COMPUTER: lobby.add_computer,
    Action.REMOVE_COMPUTER: lobby.remove_computer,
    Action.SET_LEVEL: lobby.set_level,
    Action.SET_RATED: lobby.set_rated,
    Action.START: lobby.start,
    Action.SWITCH_DM: lobby.switch_dm,
    Action.REMATCH: lobby.rematch,
    Action.SHOW: table.show,
    Action.MOVE_HERE: table.move_here,
    Action.LOG: table.log,
    Action.LOG_FROM: table.log_from,
    Action.EXPORT: table.send_export,
    Action.TURN: panel.turn,
    Action.VIEW: panel.view,
    Action.MORE: panel.more,
    Action.MOVE: panel.move,
    Action.UNDO: panel.undo,
    Action.BROWSE: panel.browse,
    Action.BACK: panel.browse,
    Action.PAGE: panel.browse,
    Action.LOOK: panel.browse,
    Action.PICK: panel.pick,
    Action.SEVERAL: panel.several,
    Action.ASK_NUMBER: panel.ask_number,
    Action.NUMBER: panel.number,
    Action.ORDERS: orders.list_orders,
    Action.GIVE_ORDER: orders.give,
    Action.BROWSE_ORDERS: orders.browse,
    Action.BACK_IN_ORDERS: orders.browse,
    Action.PAGE_OF_ORDERS: orders.browse,
    Action.PICK_ORDER: orders.pick,
    Action.CANCEL_ORDERS: orders.cancel,
    Action.NOTES: orders.notes,
    Action.SAVE_NOTES: orders.save_notes,
    Action.PACE: pace.set_pace,
    Action.PAUSE: pace.pause,
    Action.RESUME: pace.resume,
    Action.NUDGE: pace.nudge,
    Action.SNOOZE: pace.snooze,
    Action.ASK_TO_RESIGN: seats.ask_to_resign,
    Action.RESIGN: seats.resign,
    Action.CLAIM_WIN: seats.claim_win,
    Action.PLAY_ON: seats.play_on,
    Action.RECLAIM: seats.reclaim,
    Action.STAND_IN: seats.propose,
    Action.TAKE_SEAT: seats.take_seat,
    Action.DECLINE_SEAT: seats.end_offer,
    Action.WITHDRAW_OFFER: seats.end_offer,
    Action.CANCEL: votes.ask_to_cancel,
    Action.CANCEL_NOW: votes.cancel,
    Action.AGREE: votes.agree,
    Action.REFUSE: votes.refuse,
    Action.ASK_TO_REWIND: votes.ask_to_rewind,
    Action.REWIND: votes.propose_rewind,
    Action.RULES: help.rules,
    Action.LOOK_UP: help.look_up,
    Action.TOPIC: help.topic,
    Action.HINT: help.hint,
    Action.PRACTISE: help.practise,
    Action.LIST: lists.page,
    Action.JOIN_LISTED: lists.join,
    Action.SUMMARY: lists.summary,
    Action.REPLAY: replay.show,
    Action.SHARE_POSITION: replay.share,
    Action.SEASON_JOIN: seasons.join,
    Action.SEASON_LEAVE: seasons.leave,
    Action.SEASON_PAGE: seasons.page,
    Action.SEASON_NEXT: organising.go_on,
    Action.SEASON_CLOSE: organising.close,
    Action.STATS_PAGE: statistics.page,
    Action.MY_DATA: privacy.download,
    Action.ASK_TO_FORGET: privacy.ask_to_forget,
    Action.FORGET: privacy.forget,
}


async def command(
    interaction: Interaction, action: Action, argument: Argument = None, prefer_waiting: bool = False
) -> None:
    """Carry out a slash command's action on the session that it means, or ask which."""

    async def handle(request: Request) -> Answer:
        meant = await session_meant(request, prefer_waiting, archived=action is Action.RESUME)
        if isinstance(meant, list):
            return which_game(meant, request.caller.user, request.caller.language, action, argument)
        return await HANDLERS[action](request, meant, argument)

    await serve(interaction, handle)


async def command_here(interaction: Interaction, action: Action) -> None:
    """Carry out an action that only makes sense in the session's own channel."""

    async def handle(request: Request) -> Answer:
        return await HANDLERS[action](request, await session_here(request), None)

    await serve(interaction, handle)
