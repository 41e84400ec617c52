"""A message's pictures. They are drawn off the event loop, once, and only if they have to be uploaded."""

import asyncio
import hashlib
import io
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache, partial

import discord

from games.core.text import shorten

# One thread each, so that the picture for someone's press never queues behind those for the outbox.
_ANSWERS, _POSTS = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
PICTURES_KEPT = 48


@dataclass(frozen=True)
class Picture:
    draw: Callable[[], bytes] = field(compare=False)
    alt_text: str = field(compare=False)
    key: str = ""
    """A digest of all that it shows. One without a key is drawn every time."""
    session_id: int = 0

    async def png(self, awaited: bool) -> bytes:
        # Pillow lets go of the interpreter while it encodes, which is most of this, so a thread is enough.
        easel = _ANSWERS if awaited else _POSTS
        draw = partial(_drawn_once, self) if self.key else self.draw
        return await asyncio.get_running_loop().run_in_executor(easel, draw)

    def file(self, png: bytes, name: str) -> discord.File:
        return discord.File(io.BytesIO(png), name, description=shorten(self.alt_text, 1024))

    def among(self, attached: Sequence[discord.Attachment]) -> discord.Attachment | None:
        """The attachment that is this picture. Its name says so, even after a restart."""
        return next((each for each in attached if each.filename.startswith(f"{self.key}-")), None)

    async def attachment(
        self, attached: Sequence[discord.Attachment], awaited: bool
    ) -> discord.File | discord.Attachment:
        """The attachment that looks and reads the same, or else the file to upload."""
        if same := self.among(attached):
            return same
        png = await self.png(awaited)
        look = f"-{hashlib.sha256(png + self.alt_text.encode()).hexdigest()[:16]}.png"
        return next((each for each in attached if each.filename.endswith(look)), self.file(png, self.key + look))


@lru_cache(maxsize=PICTURES_KEPT)
def _drawn_once(picture: Picture) -> bytes:
    return picture.draw()
