"""The matches of the sessions that were used last, so that a position is parsed and worked out once."""

from functools import lru_cache

import games
from games.core.packs import Pack

SESSIONS_KEPT = 64


class RecentMatches:
    """A match is only ever found by the very text that the database holds, so it cannot be out of date."""

    def __init__(self) -> None:
        self._slot = lru_cache(SESSIONS_KEPT)(lambda _session_id: dict[str, games.Match]())

    def loaded(self, session_id: int, snapshot: str, pack: Pack) -> games.Match:
        match = self._slot(session_id).get(snapshot)
        if match is None or match.setup.pack is not pack:
            match = games.load(snapshot, pack)
            self._keep(session_id, snapshot, match)
        return match

    def dumped(self, session_id: int, match: games.Match) -> str:
        snapshot = match.dump(with_pack=False)
        self._keep(session_id, snapshot, match)
        return snapshot

    def _keep(self, session_id: int, snapshot: str, match: games.Match) -> None:
        slot = self._slot(session_id)
        slot.clear()
        slot[snapshot] = match
