"""What the buttons of `/privacy` do."""

import json

from bot.delivery.panel import closing_panels
from bot.features.accounts import service as accounts
from bot.messages.custom_ids import Control
from bot.messages.message import Message
from bot.messages.panel.confirmations import confirmation
from bot.sessions.model.controls import Action
from cogs.base.request import Answer, Expect, Request


async def download(request: Request, session_id: int, _: None) -> Answer:
    stored = await accounts.stored_about(request.sessions, request.caller.user)
    content = json.dumps(stored, indent=1, ensure_ascii=False).encode()
    return Message(request.say("your-data"), download=("spielleiter-data.json", content), aside=True)


async def ask_to_forget(request: Request, session_id: int, _: None) -> Answer:
    return confirmation(request.say("ask-delete"), request.say("button-delete-now"), Control(Action.FORGET))


async def forget(request: Request, session_id: int, _: None) -> Answer:
    await request.acknowledge(Expect.VIEW)
    async with closing_panels(request.interaction.client, request.sessions, request.caller.user):
        await accounts.forget(request.sessions, request.caller.user)
    return Message(request.say("deleted"))
