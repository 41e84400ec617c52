"""Keeps one ephemeral panel per player and game on screen."""

import contextlib
from typing import Any

import discord

from bot.delivery.errors import UNREACHABLE

TOKEN_SECONDS = 14 * 60


class OpenPanels:
    def __init__(self) -> None:
        self._tokens: dict[tuple[int, int], tuple[float, discord.Interaction[Any]]] = {}

    async def supersede(self, session_id: int, interaction: discord.Interaction[Any], in_place: bool) -> None:
        """An ephemeral message can only be deleted through a live token, so the latest one is kept."""
        now, key = discord.utils.utcnow().timestamp(), (session_id, interaction.user.id)
        while self._tokens and next(iter(self._tokens.values()))[0] < now:
            del self._tokens[next(iter(self._tokens))]
        earlier = self._tokens.pop(key, None)
        self._tokens[key] = (now + TOKEN_SECONDS, interaction)
        if earlier and not in_place:
            with contextlib.suppress(*UNREACHABLE):
                await earlier[1].delete_original_response()
