"""No token reaches the log."""

import logging

import pytest

from bot.runtime import faults
from tests.support.loopback import mishaps
from tests.support.loopback.payloads import ANNA, BERT, CHANNEL
from tests.support.loopback.people import Person, control_for, latest_with, start_game
from tests.support.loopback.waiting import until

SECRET = "s3cr3t_S3CR3T-s3cr3t.s3cr3t"


@pytest.mark.parametrize(
    "text",
    [
        f"headers=<CIMultiDictProxy('Authorization': 'Bot {SECRET}')>",
        f"Authorization: Bot {SECRET}",
        f"url=URL('/api/v10/interactions/12/{SECRET}/callback?with_response=1')",
        f"PATCH /api/v10/webhooks/12/{SECRET}/messages/@original",
        f"POST /api/v10/webhooks/12/{SECRET}?wait=1",
        f"{{'type': 3, 'token': '{SECRET}'}}",
        f'{{"token":"{SECRET}"}}',
    ],
)
def test_a_token_is_taken_out_of_messages_and_of_chained_tracebacks(text, caplog):
    error = RuntimeError("it failed")
    error.__cause__ = OSError(text)
    faults.log.warning("%r", error.__cause__)
    faults.report(error, "sending")
    assert "s3cr3t" not in caplog.text
    assert caplog.text.count("[secret]") == 2 and "RuntimeError: it failed" in caplog.text


def test_other_loggers_are_redacted_at_the_root_handlers(caplog):
    faults.keep_out_of_logs("an-odd-token")
    logging.getLogger("asyncio").error("Task exception was never retrieved", exc_info=OSError("an-odd-token"))
    logging.getLogger("discord.http").warning("see the Bot page about %s", f"webhooks/1/{SECRET}")
    assert "OSError: [secret]" in caplog.text and "see the Bot page about webhooks/1/[secret]" in caplog.text


async def test_malformed_answers_put_no_token_in_the_log(mock, process):
    """The `process` fixture searches the log for the bot's token and for those of all interactions."""
    anna = Person(mock, ANNA)
    await process.start()
    await start_game(anna, Person(mock, BERT))
    table = await until(lambda: latest_with(mock, CHANNEL, "turn"))
    mock.fail("POST channels", mishaps.malformed)
    await anna.slash("game show")
    await until(lambda: "WARNING" in process.log)
    mock.fail("POST interactions", mishaps.malformed)
    await anna.press(table, control_for(table, "turn"))
    await until(lambda: "/[secret]/callback" in process.log)
