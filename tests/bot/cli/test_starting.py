"""A start that fails ends with advice, and never with a traceback."""

import asyncio
import errno
import inspect

import discord
import pytest
import yarl

from bot import Settings, create_bot
from bot.cli import serve
from bot.storage import files
from bot.storage.database import Database
from tests.support import databases
from tests.support.loopback import mishaps, payloads
from tests.support.loopback.payloads import TOKEN


@pytest.fixture
def advice(mock, tmp_path, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", mock.url)
    gateway = yarl.URL(f"ws://127.0.0.1:{mock.port}/gateway")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    monkeypatch.setattr(serve, "warm_up", lambda: None)

    async def run(token=TOKEN):
        settings = Settings(token=token, database=tmp_path / "bot.sqlite3", workers=0, _env_file=None)
        with pytest.raises(serve.CannotStart) as stopped:
            await asyncio.wait_for(serve.serve(settings, print), 20)
        assert token not in str(stopped.value)
        return str(stopped.value)

    return run


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (4004, "reset it on the Bot page"),
        (4010, "SPIELLEITER_SHARDS=0"),
        (4011, "SPIELLEITER_SHARDS=0"),
        (4012, "upgrade"),
        (4013, "upgrade"),
        (4014, "upgrade"),
    ],
)
async def test_a_fatal_close_code(mock, advice, logged_errors, code, words):
    mock.gateway.close_on_identify = code
    assert words in await advice()


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (mishaps.refused(429, retry_after=3000), "try again in 50 minutes"),
        (mishaps.proxy_page(429), "try again in an hour"),
        (mishaps.refused(503), "discordstatus.com"),
        (mishaps.proxy_page(403), "proxy or firewall"),
        (mishaps.refused(401), "reset it on the Bot page"),
        (mishaps.malformed, "check the network"),
    ],
)
@pytest.mark.parametrize("route", ["GET users/@me", "GET oauth2"])
async def test_a_refused_login(mock, advice, logged_errors, route, mishap, words):
    mock.fail(route, mishap)
    assert words in await advice()


@pytest.mark.parametrize("token", ["made-up\ntoken", "made-up…token", "Bot made-up"])
async def test_a_token_that_cannot_go_in_a_header_is_not_sent(mock, advice, token):
    assert "copy it again" in await advice(token)
    assert not mock.requests


async def test_a_full_disk(advice, monkeypatch, logged_errors):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(files, "make_file", refuse)
    assert "free some space" in await advice()


async def test_a_damaged_database_is_not_taken_for_a_full_disk(advice, tmp_path, logged_errors):
    databases.wreck_table(databases.released(tmp_path))
    told = await advice()
    assert "restore a backup" in told and "free some space" not in told


async def test_a_bug_is_logged_without_the_token(advice, monkeypatch, caplog):
    async def break_down(self):
        raise LookupError(TOKEN)

    monkeypatch.setattr(Database, "open", break_down)
    assert "the log" in await advice()
    assert "LookupError: [secret]" in caplog.text


async def test_the_advice_is_the_last_line_of_a_failed_run(mock, process):
    mock.gateway.close_on_identify = 4011
    await process.launch()
    assert await process.exit_status() == 1
    assert "SPIELLEITER_SHARDS=0" in process.log.splitlines()[-1] and not process.alarms


def installing(*scopes):
    return {"integration_types_config": {"0": {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}}}


@pytest.mark.parametrize(
    ("portal", "contact", "pages"),
    [
        ({"interactions_endpoint_url": "https://example.org"}, "me", ["information"]),
        (installing("applications.commands"), "me", ["installation"]),
        (installing("applications.commands", "bot"), "", ["bot"]),
        ({"bot_public": False}, "", []),
    ],
)
async def test_the_portals_settings_get_advice(
    mock, advice, logged_errors, monkeypatch, capsys, portal, contact, pages
):
    application = payloads.application() | portal
    monkeypatch.setattr(payloads, "application", lambda: application)
    monkeypatch.setenv("SPIELLEITER_CONTACT", contact)
    mock.gateway.close_on_identify = 4011
    await advice()
    lines = capsys.readouterr().out.splitlines()
    assert [line.rpartition("/")[2] for line in lines if line.startswith("Advice")] == pages


async def test_an_unreachable_gateway_is_tried_again_without_the_stack_growing(tmp_path, monkeypatch):
    depths, sleep = [], asyncio.sleep

    def connect(*_, **__):
        depths.append(len(inspect.stack(0)))
        raise asyncio.CancelledError if len(depths) == 5 else OSError

    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "from_client", connect)
    monkeypatch.setattr(asyncio, "sleep", lambda _: sleep(0))
    with pytest.raises(asyncio.CancelledError):
        await create_bot(Settings(database=tmp_path / "bot.sqlite3", _env_file=None)).connect()
    assert depths == depths[:1] * 5
