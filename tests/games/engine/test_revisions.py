"""A match keeps the rules that it was dealt under, and its stored state follows the game's."""

import json

import pytest

import games
from games.bayon import Bayon
from games.bayon.rules import turns
from games.engine import export, replay
from games.engine.computer.simulation import play_out
from games.registry import find_game
from tests.support.positions import played

GOLD_AFTER_A_TURN = {1: 20, 2: 22}


@pytest.fixture(autouse=True)
def first_release(monkeypatch):
    monkeypatch.setattr(Bayon, "revision", 1)


@pytest.fixture
def correct_the_rules(monkeypatch):
    """Calling it installs a release whose Bayon has a revision 2, with an income of 7."""
    take_gold = turns.take_gold

    def corrected(turn):
        if turn.revision >= 2:
            turn.state.board.player.gold += 2
        take_gold(turn)

    def install():
        monkeypatch.setattr(Bayon, "revision", 2)
        monkeypatch.setattr(turns, "take_gold", corrected)

    return install


def test_a_new_match_gets_the_current_rules_and_an_old_dump_keeps_the_first(correct_the_rules):
    stored = json.loads(games.start("bayon", 2, seed=7).dump())
    del stored["rules_revision"], stored["state_version"]
    correct_the_rules()
    assert games.load(json.dumps(stored)).play(0, "gold").scores == (20, 15)
    assert games.start("bayon", 2, seed=7).play(0, "gold").scores == (22, 15)


@pytest.mark.parametrize("revision", [1, 2])
def test_every_revision_loads_plays_on_rewinds_exports_and_replays(correct_the_rules, revision):
    correct_the_rules()
    match = games.load(games.start("bayon", 2, seed=7, revision=revision).dump()).play(0, "gold")
    assert match.scores[0] == GOLD_AFTER_A_TURN[revision]
    assert match.view(0).revision == match.redealt(0, 1).prepared().table.revision == revision
    assert match.undo(0).play(0, "gold").scores == match.scores
    steps = [(0, match), *play_out(match, ["normal"] * 2)]
    final = steps[-1][1]
    assert replay.position_after(final, [replay.PlayedMove(0, "gold", match.scores)]) == match.position
    content = export.write(final, [(seat, after.position.last_move) for seat, after in steps])
    *_, replayed = export.replay(content.encode(), find_game)
    assert (replayed.setup.revision, replayed.position) == (revision, final.position)


def test_a_dump_of_any_revision_has_the_newest_format(correct_the_rules):
    correct_the_rules()
    assert [json.loads(games.start("bayon", 2, revision=revision).dump())["format"] for revision in (1, 2)] == [
        2,
        2,
    ]


def test_the_hash_binds_the_revision(correct_the_rules):
    correct_the_rules()
    first, second = (games.start("bayon", 2, seed=7, revision=revision) for revision in (1, 2))
    assert first.setup.commitment != second.setup.commitment


@pytest.mark.parametrize(("revision", "cause"), [(2, "from a newer release"), (0, "no revision 0")])
def test_a_revision_that_the_game_lacks_is_not_dealt(revision, cause):
    with pytest.raises(ValueError, match=cause):
        games.start("bayon", 2, revision=revision)


async def test_the_bot_plays_on_rewinds_and_exports_a_game_from_before_a_correction(club, correct_the_rules):
    first, second = await club.start()
    for person in (first, second):
        await person.slash("play", move="gold")
    correct_the_rules()
    await club.restart()
    await first.slash("play", move="gold")
    assert (await club.loaded()).match.scores == (25, 20)
    await first.propose_rewind(turn=2)
    await second.press(club.channel.last_message, "Agree")
    assert (await club.loaded()).match.scores == (20, 15)
    await second.press(await second.slash("game resign"), "Resign")
    final = (await club.play_out()).match
    content = await (await first.press(club.table, "Export")).attachments[0].read()
    *_, replayed = export.replay(content, find_game)
    assert (replayed.setup.revision, replayed.scores) == (1, final.scores)
    await club.start()
    assert (await club.loaded()).match.setup.revision == 2


@pytest.fixture
def reshape_the_state(monkeypatch):
    """Calling it installs a release that has renamed the deck twice: `cards`, then `pile`, then `deck`."""

    def upgrade_state(self, stored, version):
        old, new = {1: ("cards", "pile"), 2: ("pile", "deck")}[version]
        stored[new] = stored.pop(old)
        return stored

    def install():
        monkeypatch.setattr(Bayon, "state_version", 3)
        monkeypatch.setattr(Bayon, "upgrade_state", upgrade_state)

    return install


def test_stored_state_is_upgraded_once_and_undo_goes_back_to_an_upgraded_state(reshape_the_state):
    match = played(games.start("bayon", 2, seed=7), "gold")
    old_dump = match.dump().replace('"deck":', '"cards":')
    assert old_dump.count('"cards":') == 2
    reshape_the_state()
    upgraded = games.load(old_dump)
    assert upgraded.position == games.load(upgraded.dump()).position == match.position
    assert upgraded.undo(0).scores == (15, 15)


def test_a_checkpoint_without_a_state_needs_no_upgrade(reshape_the_state):
    match = played(games.start("bayon", 2, seed=7), "hire deck")
    assert match.position.checkpoint.state is None
    old_dump = match.dump().replace('"deck":', '"cards":')
    reshape_the_state()
    assert games.load(old_dump).position == match.position


def test_state_that_cannot_be_upgraded_is_named_as_damage(reshape_the_state):
    without_cards = games.start("bayon", 2, seed=7).dump()
    reshape_the_state()
    with pytest.raises(ValueError, match="its state cannot be upgraded from version 1"):
        games.load(without_cards)
