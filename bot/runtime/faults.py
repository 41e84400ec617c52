"""The log: it ties what a player is told about a bug to its traceback, and never holds a token."""

import logging
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

HIDDEN = "[secret]"
_TOKEN_IN_ITS_PLACE = re.compile(
    r"""(
        \bBot[ ](?=[\w.-]{20})              # a header: aiohttp's errors print those of their request
        | \b(?:interactions|webhooks)/\d+/  # a URL
        | \btoken\\?['"]:[ ]?\\?['"]        # a gateway payload, at debug level
    )[\w.=%-]+""",
    re.VERBOSE,
)
_known_tokens: set[str] = set()


class CannotOpen(Exception):
    """Its message tells the host what to do."""


class CannotWrite(CannotOpen):
    """The disk is full, read-only or failing, or the file is damaged or locked by another program. Nothing was changed.

    Its message tells the host what to do, so one that stops the start is printed like any other `CannotOpen`.
    """


def redacted(text: str) -> str:
    for token in _known_tokens:
        text = text.replace(token, HIDDEN)
    return _TOKEN_IN_ITS_PLACE.sub(rf"\1{HIDDEN}", text)


def _redact(record: logging.LogRecord) -> bool:
    """Turn the message and the traceback into text without tokens, so that no handler sees the originals."""
    record.msg, record.args = redacted(record.getMessage()), None
    if record.exc_info:
        record.exc_text, record.exc_info = redacted(logging.Formatter().formatException(record.exc_info)), None
    return True


log = logging.getLogger("spielleiter")
log.addFilter(_redact)


def keep_out_of_logs(token: str) -> None:
    """Hide this token wherever it stands, and redact the lines of discord.py, aiohttp and asyncio as well as ours."""
    _known_tokens.add(token)
    for handler in logging.getLogger().handlers:
        handler.addFilter(_redact)


def report(error: BaseException, doing: str) -> str:
    reference = secrets.token_hex(4)
    log.error("[%s] failed while %s", reference, doing, exc_info=error)
    return reference


@contextmanager
def logged(doing: str) -> Iterator[None]:
    """Around work that nobody waits for: its failure goes to the log, and no further."""
    try:
        yield
    except CannotWrite as error:
        log.error("The database cannot be written: %s", error)
    except CannotOpen as error:
        log.error("Failed while %s: %s", doing, error)
    except Exception as error:
        report(error, doing)
