"""The real bot in a simulated Discord, served to the browser. It needs no token and opens no outside connection."""

import asyncio
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import simcord

from bot.client import Spielleiter, create_bot
from bot.sessions.listeners import Listener
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import if_installed
from bot.sessions.model.guidance import Guidance, GuideButton
from bot.sessions.model.server import ListedPack
from bot.sessions.store.sessions import keeping_pack
from bot.settings import Settings
from bot.wording import speaker
from games.engine.lessons import lessons_of
from games.engine.position import Setup

CLOCK_STEP = 1
PACK = "demo"
ADDITIONS = {"/preview.css": Path(__file__).with_suffix(".css"), "/app.js": Path(__file__).with_suffix(".js")}


async def run_demo(
    setup: Setup, levels: list[str], dm: bool, port: int | None, show: Callable[[str], None]
) -> None:
    with tempfile.TemporaryDirectory(prefix="spielleiter-demo-") as folder:
        bot = create_bot(Settings(database=Path(folder) / "demo.sqlite3", shards=1, _env_file=None))
        try:
            async with _simulated_discord(bot) as env:
                await bot.sessions.store.commit(keeping_pack(setup.pack.digest, setup.pack.json_text))
                bot.sessions.listeners.append(_Demo(ListedPack(setup.game.id, PACK, setup.pack.digest)))
                guild = env.create_guild("Game night")
                member = guild.add_member(env.create_user("Guest"))
                channel = member.user.dm_channel if dm else guild.create_text_channel("table-1")
                player = member.user if dm else member
                preview = env.preview(channel, viewers=[player], layout="channel", port=port)
                page = _Page(preview)
                # Opened on an empty channel, the page follows the newest message instead of staying with one.
                async with preview, asyncio.TaskGroup() as tasks:
                    await _deal(env, channel, player, setup.game.id, levels)
                    show(f"Play at {preview.url}")
                    show(f"The game is kept in {bot.db.path} until you stop with Ctrl+C.")
                    clock = tasks.create_task(page.keep_time())
                    await preview.wait_closed()
                    clock.cancel()
        finally:
            await bot.close()


@dataclass
class _Demo(Listener):
    pack: ListedPack

    async def own_packs(self, owner: int) -> list[ListedPack]:
        return [self.pack]

    def guidance(self, loaded: LoadedSession, seat: int, language: str) -> Guidance | None:
        """Put *Learn* on the first panel, since a message of its own would push the board out of view."""
        if loaded.session.private or loaded.session.seats[seat].last_move or not lessons_of(loaded.game):
            return None
        label = speaker(language)("button-learn-first", game=loaded.game.title)
        return Guidance(
            buttons=[GuideButton(label, action, loaded.game.id, False) for action in if_installed("learn")]
        )


async def _deal(
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    player: simcord.MemberActor | simcord.UserHandle,
    game: str,
    levels: list[str],
) -> None:
    """Start a game, and leave only its table and the player's panel on the page."""

    async def slash(command: str, **options: Any) -> None:
        if isinstance(player, simcord.UserHandle):
            await player.slash(command, **options)
        else:
            await player.slash(channel, command, **options)

    await slash("game new", game=game, pack=PACK)
    for level in levels:
        await slash("game computer", level=level)
    await slash("game start")
    for message in channel.history(viewer=player):
        if message.flags.ephemeral:
            env.backend.delete_message(channel.id, message.id)
    if channel.guild:  # By DM, the panel comes unasked.
        await slash("turn")


# What follows uses simcord's internals, for want of a public way. That is why its version is pinned.


def _simulated_discord(bot: Spielleiter) -> simcord.run:
    run: Any = simcord.run(bot, settle_timeout=600)
    run._env.backend.bot_user.name = "Spielleiter"
    # A press would wait for each of the bot's timers that runs in real time. This leaves them all to our clock.
    run._env._schedule_timer = lambda *_: None
    return cast(simcord.run, run)


class _Page:
    """Gives simcord's page our additions, and a running clock that never costs a press."""

    def __init__(self, preview: Any) -> None:
        self._preview = preview
        # simcord fails a press that overlaps a step of the clock, so they take turns.
        self._turn = asyncio.Lock()
        self._replaced: dict[tuple[str | None, int | None], dict[str, Any]] = {}
        """The controls of each page and revision that the clock has refreshed."""
        self._act, preview._action = preview._action, self._act_in_turn
        self._serve, preview._server._static = preview._server._static, self._serve_with_additions

    async def keep_time(self) -> None:
        """The simulated clock stands still unless it is moved."""
        env = self._preview.env
        while True:
            await asyncio.sleep(CLOCK_STEP)
            async with self._turn:
                requests = len(env.http_requests)
                await env.advance_time(CLOCK_STEP)
                if len(env.http_requests) != requests:
                    for page in self._preview._pages.values():
                        self._replaced[page.id, page.revision] = _controls(page)
                    await self._preview.refresh()

    async def _act_in_turn(self, page_id: str | None, action: Mapping[str, Any]) -> Any:
        async with self._turn:
            page, pressed = self._preview._get_page(page_id), str(action.get("target_id"))
            seen = self._replaced.get((page_id, action.get("published_revision")))
            # A press names its button by position, so it holds only if that message's buttons are still the same.
            if seen is not None and seen.get(pressed) == _controls(page).get(pressed):
                action = {**action, "published_revision": page.revision}
            return await self._act(page_id, action)

    async def _serve_with_additions(self, request: Any) -> Any:
        response = await self._serve(request)
        if request.path in ADDITIONS:
            response.text += ADDITIONS[request.path].read_text(encoding="utf-8")
        return response


def _controls(page: Any) -> dict[str, Any]:
    return {key: message["components"] for key, message in page.snapshot["messages"].items()}
