"""Offers the next level to someone who has beaten the computer."""

from bot.features.coaching.messages import CoachingAction
from bot.sessions.listeners import Listener
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.guidance import Guidance, GuideButton
from bot.wording import speaker
from games.core.text import Text
from games.engine.levels import SEAT_LEVELS


class NextLevel(Listener):
    def guidance(self, loaded: LoadedSession, seat: int, language: str) -> Guidance | None:
        session = loaded.session
        if session.status != "over" or session.exercise or not session.played_alone or not session.opponents:
            return None
        harder = SEAT_LEVELS[max(map(SEAT_LEVELS.index, session.opponents.values())) + 1 :]
        if not harder or seat not in loaded.outcome.winners:
            return None
        label = speaker(language)("button-play-level", level=Text(f"level-{harder[0]}"))
        argument = f"{session.game}.{harder[0]}.{len(session.opponents)}"
        return Guidance(buttons=[GuideButton(label, CoachingAction.CHALLENGE, argument, replaces=False)])
