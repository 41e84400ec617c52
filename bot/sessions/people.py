"""Changes to a person that reach into all their games."""

from bot.sessions import playing
from bot.sessions.service import Sessions
from bot.sessions.sitting import Caller
from bot.storage import games as stored
from bot.storage import users


async def apply_preferences(sessions: Sessions, caller: Caller, dm: bool | None = None) -> None:
    """Save the caller's preferences. Naming `dm` also sets the switch of each of their open games."""
    await users.save(sessions.db, caller.user, caller.preferences)
    for session in await stored.of_user(sessions.db, caller.user):
        if not session.open:
            break
        async with sessions.edit(session.id) as change:
            if (seat := change.session.seat_of(caller.user)) is None:
                continue
            change.session.seats[seat].language = caller.language
            if dm is not None:
                playing.switch_dm(change, caller.user, dm)
