"""What a player is told when their request fails."""

from bot.delivery import errors
from bot.runtime import faults
from bot.storage.database import CannotWrite
from bot.wording import Refusal, speaker
from games import IllegalMove


def explanation(error: Exception, language: str) -> str:
    """Put the error in plain words, and log it if the host should know."""
    say = speaker(language)
    if isinstance(error, Refusal):
        return say(error.text)
    if isinstance(error, IllegalMove):
        return error.text(language)
    if isinstance(error, CannotWrite):
        faults.log.error("The database cannot be written: %s", error)
        return say("cannot-save")
    if errors.code_of(error) in errors.TOO_MANY_THREADS:
        return say("too-many-threads")
    if errors.code_of(error) == errors.DMS_TOO_FAST:
        return say("dms-too-fast")
    if errors.is_passing(error):
        faults.log.warning("Discord did not answer a request: %s: %s", type(error).__name__, error)
        return say("discord-trouble")
    return say("fault", reference=faults.report(error, "answering an interaction"))
