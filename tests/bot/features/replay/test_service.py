"""The stored turns of a replay follow the history, and a step never depends on its length."""

import json
import random
import shutil
from pathlib import Path

import pytest

from bot.features.replay.messages import Replay
from bot.features.replay.service import Moment, Replays
from bot.features.replay.store import PositionStore
from bot.sessions import progress
from bot.sessions.actions import lobby
from bot.sessions.model.history import moves_in_force
from bot.sessions.service import Sessions
from bot.storage.database import Database
from bot.wording import Refusal
from bot.workers.queue import Workers
from games import Match
from games.engine import replay
from games.registry import GAMES
from tests.support import loopback

RELEASED = Path(__file__).parents[3] / "released" / "1"


@pytest.fixture
async def db(tmp_path):
    database = Database(Path(shutil.copy(RELEASED / "bot.db", tmp_path)))
    await database.open()
    yield database
    await database.close()


@pytest.fixture
def sessions(db, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: 7)
    opened = Sessions(db, Workers(0), lambda: 1.8e9)
    opened.listeners.append(Replays(opened, PositionStore(db)))
    yield opened
    opened.workers.close()


async def look(sessions, session_id, turn=None):
    [replays] = sessions.listeners
    return await replays.moment(await sessions.read(session_id), turn)


async def all_gold(sessions, turns):
    session_id = await loopback.open_game(sessions, "bayon", 900, [1, 2])
    await take_gold(sessions, session_id, turns)
    return session_id


async def take_gold(sessions, session_id, turns):
    async with sessions.edit(session_id) as change:
        for _ in range(turns):
            seat = change.match.waiting_for[0]
            progress.record(change, change.match.play(seat, "gold"), seat, "hand")


@pytest.mark.parametrize("game", GAMES)
async def test_a_released_game_is_rebuilt_under_its_own_rules(sessions, game):
    loaded = await sessions.read(json.loads((RELEASED / "expected.json").read_text())[game]["id"])
    last = await look(sessions, loaded.session.id)
    assert last.turn and not last.cut_short and last.match.setup.revision == 1
    assert last.match.sheet(None).sections[1] == loaded.match.sheet(None).sections[1]
    assert last.match.scores == loaded.match.scores


@pytest.mark.parametrize("game", GAMES)
async def test_turns_follow_undo_and_rewind_and_show_nothing_that_a_redeal_changes(sessions, game):
    session_id, chance = await loopback.open_game(sessions, game, 900, [1, 2, 3]), random.Random(1)
    async with sessions.edit(session_id) as change:
        line = [change.match]
    for step in range(1, 46):
        async with sessions.edit(session_id) as change:
            match, seat = change.match, change.match.waiting_for[0]
            undoers = [each for each in range(3) if not match.undo_obstacle(each)]
            if step % 20 == 0:
                progress.record(change, replay.rewound(match, line[-6].position, seat, False), None, "rewind")
            elif undoers and step % 7 == 0:
                progress.record(change, match.undo(undoers[0]), undoers[0], "undo")
            else:
                progress.record(change, match.play(seat, match.suggest(seat, "random")), seat, "hand")
            line[change.match.position.number :] = [change.match]
        if chance.random() < 0.5:
            await look(sessions, session_id)
    loaded, told = await sessions.read(session_id), []
    for turn in range((await look(sessions, session_id)).last_turn + 1):
        moment = await look(sessions, session_id, turn)
        told += moment.entries
        for seat in (None, 1):
            assert moment.match.view(seat) == line[moment.match.position.number].view(seat)
            twin = Moment(**{**vars(moment), "match": moment.match.redealt(seat, 5)})
            real, redealt = (Replay(loaded, each, seat, "", "de").private().embeds for each in (moment, twin))
            assert [embed.to_dict() for embed in real] == [embed.to_dict() for embed in redealt]
    assert told[1:] == moves_in_force(await sessions.whole_history(loaded.session))


async def test_stored_turns_that_a_rewind_takes_back_give_way_to_those_played_since(sessions):
    session_id = await all_gold(sessions, 20)
    earlier = (await look(sessions, session_id, 4)).match.position
    async with sessions.edit(session_id) as change:
        progress.record(change, replay.rewound(change.match, earlier, 0, False), None, "rewind")
    await take_gold(sessions, session_id, 14)
    moments = [await look(sessions, session_id, turn) for turn in (4, 5, 17, 99)]
    assert [(each.turn, each.entries[0].id) for each in moments] == [(4, 5), (5, 23), (17, 35), (18, 36)]
    assert moments[-1].match.scores == (60, 60)


async def test_a_step_plays_no_move_and_reads_as_much_late_as_early(sessions, db, monkeypatch):
    session_id = await all_gold(sessions, 60)
    await look(sessions, session_id)
    played, rows, play, read = [], [], Match.play, db.read
    monkeypatch.setattr(Match, "play", lambda *arguments: played.append(1) or play(*arguments))

    async def counting(sql, *parameters, **_):
        plan = [row[3] for row in await read(f"EXPLAIN QUERY PLAN {sql}", *parameters)]
        assert not [line for line in plan if line.startswith("SCAN") and "subquery" not in line.lower()]
        found = await read(sql, *parameters)
        rows.extend(found)
        return found

    monkeypatch.setattr(db, "read", counting)
    early, rows_early = await look(sessions, session_id, 1), len(rows)
    late = await look(sessions, session_id, 59)
    assert not played and len(rows) <= 2 * rows_early <= 70
    assert [(len(each.rounds), each.rounds[0].turn) for each in (early, late)] == [(25, 0), (25, 12)]
    await take_gold(sessions, session_id, 1)
    played.clear()
    assert (await look(sessions, session_id)).turn == 61 and len(played) == 2


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE positions SET packed = x'00'",
        "UPDATE positions SET packed = substr(packed, 1, 20)",
        "UPDATE positions SET opens = '{'",
        "UPDATE positions SET last_entry = 'x'",
        "DELETE FROM positions",
    ],
)
async def test_a_damaged_or_missing_position_is_built_again(sessions, db, harm, caplog):
    session_id = await all_gold(sessions, 4)
    await look(sessions, session_id)
    await db.write((f"{harm} WHERE turn = 0", ()))
    assert (await look(sessions, session_id, 3)).match.scores == (25, 20)
    assert caplog.text.count("replay is built again") == 1


async def test_a_replay_ends_before_a_move_that_now_gives_other_scores(sessions, db):
    session_id = await all_gold(sessions, 4)
    harm = "UPDATE history SET entry = json_set(entry, '$.scores[0]', 1) WHERE game = ? AND id = 4"
    await db.write((harm, (session_id,)))
    last = await look(sessions, session_id)
    assert (last.turn, last.cut_short) == (2, True)


async def test_a_gap_in_the_history_is_refused(sessions, db):
    session_id = await all_gold(sessions, 4)
    await db.write(("DELETE FROM history WHERE game = ? AND id = 3", (session_id,)))
    with pytest.raises(Refusal, match="history-damaged"):
        await look(sessions, session_id)
