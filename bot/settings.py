"""What a host can configure, through the environment or a `.env` file."""

import re
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _listed(value: object) -> object:
    return re.findall(r"[^\s,;\[\]\"]+", value) if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SPIELLEITER_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    token: Annotated[SecretStr | None, Field(validation_alias="DISCORD_TOKEN")] = None
    database: Path = user_data_path("spielleiter") / "spielleiter.sqlite3"
    contact: Annotated[str, Field(max_length=500)] = ""
    """Where players can report problems; `/privacy` shows it."""
    servers: Annotated[frozenset[int], NoDecode, BeforeValidator(_listed)] = frozenset()
    """If any are given, the bot works only on these servers, and by DM only for their members."""
    shards: Annotated[int, Field(ge=0)] = 1
    """0 takes the number that Discord recommends."""
    workers: Annotated[int, Field(ge=0)] = 1
    """Processes for slow work, and as many again for `strong` and hints. 0 uses threads, which slows every answer."""
