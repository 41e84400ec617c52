"""Tries a pack in seeded games before anybody has to play with it."""

from games.core.contract import AnyGame
from games.core.pack_files import read_pack
from games.core.packs import Pack, PackError
from games.core.phrases import phrase
from games.core.text import LANGUAGES
from games.engine.computer.simulation import play_out
from games.engine.match import Match
from games.engine.position import Setup
from games.engine.screens import screen_at

MOST_MOVES = 4000
LOOK_EVERY = 40


def check(game: AnyGame, content: bytes) -> Pack:
    """Read the pack, and play one game at each player count: at random, with one `normal` seat."""
    pack: Pack = read_pack(game.pack_type, content, game.house_pack)
    for players in game.player_counts:
        try:
            _play(Match.deal(Setup(game, pack, players, frozenset(), seed=players, revision=game.revision)))
        except PackError:
            raise
        except Exception as error:
            raise PackError([phrase("trial-broke-down", players=players, error=repr(error))]) from error
    return pack


def _play(match: Match) -> None:
    """Play to the end, reading texts on the way, and draw how it ended."""
    players, after = match.setup.players, match
    for _, after in play_out(match, ["normal", *["random"] * (players - 1)]):
        if after.position.number > MOST_MOVES:
            raise PackError([phrase("trial-endless", players=players, moves=str(MOST_MOVES))])
        if after.waiting_for and after.position.number % LOOK_EVERY == 1:
            seat = after.waiting_for[0]
            for language in LANGUAGES:
                after.sheet(seat, language)
                for entry in screen_at(after.require_moves(seat), "", after.speaker).entries:
                    after.speaker(language)(entry.label)
    after.picture(0)
