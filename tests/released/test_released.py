"""What each released format stored must open and play on. A folder is added for each, and never changed."""

import json
import shutil
from pathlib import Path

import discord
import pytest

import games
from bot.features.accounts.service import Accounts
from bot.features.coaching.store import ReviewStore
from games.engine import export
from games.engine.computer.simulation import outcome
from games.engine.review.telling import Telling
from games.registry import find_game
from tests.support import loopback

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/expected.json"))
STORED = [
    (folder, game, facts)
    for folder in RELEASES
    for game, facts in json.loads((folder / "expected.json").read_text()).items()
]
each_game = pytest.mark.parametrize(
    ("folder", "game", "facts"), STORED, ids=[f"{row[0].name}-{row[1]}" for row in STORED]
)


@each_game
def test_a_dump_opens_and_plays_to_the_end(folder, game, facts):
    match = games.load((folder / f"{game}.json").read_text(encoding="utf-8"))
    assert list(match.scores) == facts["scores"] and match.narrate(0, "de")
    assert outcome(match, ["normal"] * 3).winners


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*/*.box.json")), ids=lambda f: f.name)
def test_a_dump_keeps_its_owners_pack_and_the_decision_that_was_open(file):
    match = games.load(file.read_text(encoding="utf-8"))
    seat = match.waiting_for[0]
    assert json.loads(file.with_name("boxes.json").read_text())[match.game.id] == {
        "scores": list(match.scores),
        "digest": match.setup.pack.digest,
        "choices": [choice.word for choice in match.menu(seat).choices],
    }
    assert match.play(seat, match.suggest(seat)).narrate(seat, "de")


@each_game
def test_an_export_replays_to_its_result_and_is_written_again_as_it_was(folder, game, facts):
    content = (folder / f"{game}.export.json").read_bytes()
    *_, last = export.replay(content, find_game)
    stored = json.loads(content)
    assert last.winners and list(last.scores) == stored["scores"]
    assert json.loads(export.write(last, [(seat, move) for seat, move, _ in stored["moves"]])) == stored


@each_game
async def test_the_database_opens_and_an_old_button_plays_on(
    folder, game, facts, tmp_path, monkeypatch, logged_errors
):
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    async with loopback.MockDiscord() as mock:
        bot = await loopback.started_bot(mock.url, shutil.copy(folder / "bot.db", tmp_path))
        try:
            before = await bot.sessions.read(facts["id"])
            assert list(before.match.scores) == facts["scores"]
            assert "Keep Asia in mind" in [seat.notes for seat in before.session.seats]
            assert len(await bot.sessions.whole_history(before.session)) == before.session.entries
            await loopback.press(bot, facts["user"], facts["control"])
            await loopback.delivered(bot)
            assert (await bot.sessions.read(facts["id"])).match.position.number > before.match.position.number
        finally:
            await bot.close()


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*/learning.json")), ids=lambda f: f.parent.name)
async def test_lessons_puzzles_and_a_review_are_kept(file, tmp_path, monkeypatch, logged_errors):
    facts = json.loads(file.read_text())
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    async with loopback.MockDiscord() as mock:
        bot = await loopback.started_bot(mock.url, shutil.copy(file.with_name("bot.db"), tmp_path))
        try:
            download = await bot.feature(Accounts).download(facts["user"])
            assert {key: download[key] for key in facts["download"]} == facts["download"]
            reviewed = await bot.sessions.read(facts["reviewed"])
            report = (await ReviewStore(bot.db).done(facts["user"]))[facts["reviewed"]]
            telling = Telling(report, reviewed.match.setup, reviewed.match.speaker("de"))
            assert report.review.mistakes and telling.graph() and all(map(telling.decision, report.findings))
            exercises = [
                each for each in await bot.sessions.seated_in(facts["user"], exercises=True) if each.exercise
            ]
            titles = [(await bot.sessions.read(each.id)).guidance(0, "en").title for each in exercises]
            assert {title.split()[0] for title in titles} == {"Lesson", "Puzzle"}
        finally:
            await bot.close()
