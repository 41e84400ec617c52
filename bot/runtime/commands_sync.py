"""Registers the slash commands with Discord, when they have changed."""

import hashlib
import json
from typing import Any

import discord
from discord import app_commands

from bot.wording import speaker
from games.core.text import LANGUAGES


class Descriptions(app_commands.Translator):
    """Commands keep their names in every language; their descriptions are translated."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key = string.extras.get("key")
        language = locale.value[:2]
        return speaker(language)(key) if key and language != "en" and language in LANGUAGES else None


async def sync_commands(tree: app_commands.CommandTree[Any], last_digest: str | None) -> str:
    """Returns a digest of the commands, to be given to the next call."""
    translator = Descriptions()
    await tree.set_translator(translator)
    ours = tree.get_commands()
    payload = [await command.get_translated_payload(tree, translator) for command in ours]
    digest = hashlib.sha256(json.dumps([tree.client.application_id, payload], sort_keys=True).encode()).hexdigest()
    known = {command.name for command in await tree.fetch_commands()}
    if digest != last_digest or known != {command.name for command in ours}:
        await tree.sync()
    return digest
