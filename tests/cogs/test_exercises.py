"""The mechanism behind lessons, puzzles and Play from here."""

import pytest

import games
from bot.sessions.actions import exercises, lobby
from bot.sessions.clocks import DAY
from bot.sessions.listeners import Listener
from bot.sessions.loaded import Caller
from bot.sessions.model.controls import Action
from bot.sessions.model.guidance import Guidance, GuideButton
from bot.sessions.model.session import Exercise, Preferences
from tests.support.driver import labels, text_of


class Tutor(Listener):
    async def moved(self, change, seat, before):
        if change.session.exercise:
            change.session.exercise.halted = True

    def guidance(self, loaded, seat, language):
        buttons = [GuideButton("Onwards", Action.TURN)] if loaded.session.halted else []
        return loaded.session.exercise and Guidance("A task", ["Take *gold*."], offered=["gold"], buttons=buttons)


async def begin(club, person, free=False):
    caller, match = Caller(person.id, person.name, "en", Preferences(), 1), games.start("bayon", 2, 7)
    with club.env.time_context():
        exercise = Exercise(kind="test", free=free)
        return await exercises.start(club.bot.sessions, caller, exercise, match, match.waiting_for[0])


async def test_a_guided_panel_offers_only_its_moves_and_halts_after_one(club):
    alice = club.people[0]
    club.bot.sessions.listeners.append(Tutor())
    await begin(club, alice)
    panel = await alice.slash("turn")
    assert "A task" in panel.content and "Take \\*gold\\*." in text_of(panel) and "💡" not in text_of(panel)
    assert [label for label in labels(panel) if label.startswith(("Hire", "More", "Undo"))] == []
    assert "not part of this step" in text_of(await alice.type("hire deck"))
    panel = await alice.type("gold")
    assert labels(panel)[0] == "Onwards" and "5 gold" in text_of(panel)
    assert "no move to make" in text_of(await alice.type("gold"))
    assert (await exercises.find(club.bot.sessions, alice.id, "test", "bayon")).match.position.number == 1


@pytest.mark.parametrize("free", [False, True])
async def test_it_is_silent_outlives_a_restart_and_goes_with_the_account(club, free):
    alice = club.people[0]
    await begin(club, alice, free)
    await club.restart()
    assert ("More" in labels(await alice.dm("turn"))) == free
    assert ("Bayon" in text_of(await alice.slash("games"))) == free
    shown = len(alice.dms)
    for _ in range(3):
        await club.tick(20 * DAY)
    assert (len(alice.dms), club.channel.history(), await club.bot.db.read("SELECT * FROM outbox")) == (
        shown,
        [],
        [],
    )
    assert await club.bot.db.column("SELECT status FROM games") == ["running"]
    await alice.press(await alice.press(await alice.slash("privacy"), "Delete"), "Delete")
    assert await club.bot.db.column("SELECT id FROM games") == []


async def test_it_replaces_the_last_of_its_kind_and_leaves_real_games_alone(club, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_OPEN_GAMES", 1)
    for person in club.people[:2]:
        await begin(club, person)
        await begin(club, person)
    assert len(await club.bot.db.column("SELECT id FROM games")) == 2
    first, _ = await club.start()
    await first.type("gold", dm=True)
    assert (await club.loaded()).match.position.number == 1
