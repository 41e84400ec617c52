"""The demo, through the HTTP interface that its page uses."""

import asyncio
import contextlib
import re
import signal
import sys
import threading

import aiohttp
import pytest
from simcord.preview._server import PreviewServer

import games
from bot import client
from bot.cli import demo


class Browser:
    def __init__(self, http):
        self.http, self.state, self.sequence = http, None, 0

    async def open(self):
        self.state = await (await self.http.post("/api/pages", json={})).json()
        self.http.headers["X-Simcord-Context"] = self.state["context"]["id"]

    @property
    def messages(self):
        return [self.state["messages"][key] for key in self.state["timeline"]]

    @property
    def buttons(self):
        return {item.get("label"): item for row in self.messages[-1]["components"] for item in row["components"]}

    async def press(self, label):
        """Press a button of the newest message as it was when the page opened, and return how that ended."""
        self.sequence += 1
        action = {
            "protocol_version": 3,
            "kind": "click",
            "sequence": self.sequence,
            "request_id": str(self.sequence),
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
            "target_id": self.messages[-1]["id"],
            "control_key": self.buttons[label]["control_key"],
        }
        response = await self.http.post("/api/action", json=action)
        assert response.status == 200
        receipt = await response.json()
        return receipt["diagnostics"][0]["code"] if receipt["rejected"] else receipt["acknowledgement"]


@pytest.fixture
def bots(monkeypatch, logged_errors):
    """The demo's bot, once it runs. Its clock is fast, and it ticks at each step."""
    made = []
    monkeypatch.setenv("SPIELLEITER_WORKERS", "0")
    monkeypatch.setattr(demo, "CLOCK_STEP", 0.05)
    monkeypatch.setattr(client, "TICK_SECONDS", 0.05)
    monkeypatch.setattr(demo, "create_bot", lambda settings: made.append(client.create_bot(settings)) or made[0])
    return made


@contextlib.asynccontextmanager
async def playing(dm=False, pack=None):
    lines = asyncio.Queue()
    async with asyncio.timeout(50), asyncio.TaskGroup() as tasks:
        running = tasks.create_task(
            demo.run_demo(games.start("bayon", 2, pack=pack).setup, ["easy"], dm, None, lines.put_nowait)
        )
        address, capability = (await lines.get()).split()[-1].split("/#")
        async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": capability}) as http:
            browser = Browser(http)
            await browser.open()
            yield browser
        running.cancel()


@pytest.mark.parametrize("dm", [False, True])
async def test_the_page_opens_on_the_table_and_the_panel(bots, dm):
    async with playing(dm) as browser:
        assert {message["author"]["name"] for message in browser.messages} == {"Spielleiter"}
        assert not any(message["ephemeral"] for message in browser.messages[:-1])
        assert sum(bool(message["components"]) for message in browser.messages) == 2
        assert browser.messages[-1]["attachments"]
        assert any(":move:" in button["custom_id"] for button in browser.buttons.values())
        assert browser.state["targetId"] is None, "a page with a target does not scroll to the buttons"
        for path, addition in demo.ADDITIONS.items():
            assert (await (await browser.http.get(path)).text()).endswith(addition.read_text())


@pytest.mark.parametrize(
    ("edit", "outcome"),
    [({"content": "Corrected"}, "acknowledged"), ({"view": None}, "stale-revision")],
    ids=["same buttons", "other buttons"],
)
async def test_a_press_in_the_middle_of_a_tick_that_edits_its_panel(bots, monkeypatch, edit, outcome):
    ticking, arrived, edits = asyncio.Event(), threading.Event(), []
    receive = PreviewServer._action

    async def tick(bot):
        if edits:
            panel = edits.pop()
            ticking.set()
            await asyncio.to_thread(arrived.wait, 30)
            await (
                bot.get_partial_messageable(int(panel["channel_id"]))
                .get_partial_message(int(panel["id"]))
                .edit(**edit)
            )

    async def receive_and_tell(server, request):
        await request.content.wait_eof()
        arrived.set()
        return await receive(server, request)

    monkeypatch.setattr(client.Spielleiter, "tick", tick)
    monkeypatch.setattr(PreviewServer, "_action", receive_and_tell)
    async with playing(dm=True) as browser:
        edits.append(browser.messages[-1])
        await ticking.wait()
        assert await browser.press("Details") == outcome


async def test_a_press_does_not_wait_for_a_timer_which_the_clock_fires_later(bots):
    order, fired = [], asyncio.Event()

    async def on_interaction(interaction):
        asyncio.get_running_loop().call_later(1, lambda: (order.append("timer"), fired.set()))

    async with playing() as browser:
        bots[0].add_listener(on_interaction)
        order.append(await browser.press("Details"))
        await fired.wait()
    assert order == ["acknowledged", "timer"]


@pytest.mark.parametrize("flags", [["--level", "easy"], ["--dm"]])
async def test_the_demo_serves_a_page_on_loopback(flags):
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "demo", *flags, stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode().split()[-1]
        assert re.match(r"http://(127\.0\.0\.1|localhost):", url)
        async with aiohttp.ClientSession() as http, http.get(url) as page:
            assert page.status == 200
    finally:
        demo.send_signal(signal.SIGINT)
        assert await asyncio.wait_for(demo.wait(), 30) == 0


@pytest.mark.parametrize("dm", [False, True])
async def test_the_first_panel_offers_the_lessons(bots, monkeypatch, dm):
    monkeypatch.setattr(demo, "lessons_of", lambda game: ["any"])
    async with playing(dm) as browser:
        assert browser.buttons["🎓 New to Bayon? Learn it"]["custom_id"].startswith("1o:learn:")


async def test_it_deals_a_pack_of_ones_own(bots):
    async with playing(pack="tests/packs/bayon.toml"):
        [session_id] = await bots[0].sessions.store.all_open()
        loaded = await bots[0].sessions.read(session_id)
        assert (loaded.pack.name.en, loaded.session.status) == ("Moons", "running")
