"""Gives the bot every cog's commands, and routes each button, select and modal by its custom id."""

from typing import Any

import discord
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.custom_ids import Control
from bot.messages.panel.menus import ORDERS
from bot.sessions.model.controls import MenuPlace
from bot.wording import Refusal
from cogs.base.panels import with_panel
from cogs.base.request import Answer, Interaction, Request
from cogs.base.routing import COMMANDS, HANDLERS
from cogs.base.serving import serve


class Router(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Any = interaction.data
        control = Control.parse(data.get("custom_id", ""))

        async def handle(request: Request) -> Answer:
            if control is None:
                raise Refusal("unknown-control")
            handler = HANDLERS[control.action]
            if isinstance(control.argument, MenuPlace):
                handler = with_panel(handler, of_orders=control.action in ORDERS)
            return await handler(request, control.session_id, control.argument)

        await serve(interaction, handle, replaces=bool(control and control.replaces))


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(Router())
    for command in COMMANDS.values():
        if command.parent is None:
            bot.tree.add_command(command)
