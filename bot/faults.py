"""Ties what a player is told about a bug to its place in the log."""

import logging
import secrets

log = logging.getLogger("spielleiter")


def report(error: BaseException, doing: str) -> str:
    reference = secrets.token_hex(4)
    log.error("[%s] failed while %s", reference, doing, exc_info=error)
    return reference
