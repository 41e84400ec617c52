"""Routes every button, select and modal by its custom id."""

from typing import Any

import discord
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.custom_ids import Control
from bot.wording import Refusal
from cogs.base.dispatch import ACTIONS
from cogs.base.request import Answer, Interaction, Request, serve
from cogs.controls import (
    lobby,  # noqa: F401
    managing,  # noqa: F401
    orders,  # noqa: F401
    panel,  # noqa: F401
    privacy,  # noqa: F401
    table,  # noqa: F401
)


class Router(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Any = interaction.data
        control = Control.parse(data.get("custom_id", ""))

        async def handle(request: Request) -> Answer:
            if control is None or control.action not in ACTIONS:
                raise Refusal("unknown-control")
            return await ACTIONS[control.action](request, control.session_id, control.argument)

        await serve(interaction, handle, replaces=bool(control and control.replaces))


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(Router())
