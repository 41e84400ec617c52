"""A mock of Discord's REST API and gateway on loopback, for running the bot with discord.py's real client."""

from tests.support.loopback.in_process import delivered, move_control, open_game, press, started_bot
from tests.support.loopback.server import MockDiscord

__all__ = ["MockDiscord", "delivered", "move_control", "open_game", "press", "started_bot"]
