"""Playing on privately from a position of another game."""

import pytest

from bot.features.replay.model import ReplayAction
from bot.features.replay.service import FROM_HERE
from bot.sessions.actions import exercises, lobby
from games.registry import GAMES
from tests.cogs.test_replay import close, play, scouted, send
from tests.support.driver import labels, text_of


async def begun(club, person, game="bayon"):
    return await exercises.find(club.bot.sessions, person.id, FROM_HERE, game)


@pytest.mark.parametrize("game", GAMES)
async def test_a_finished_game_is_played_on_with_the_same_view_and_other_secrets(club, monkeypatch, game):
    first, _ = await club.start(game)
    dealt = (await club.loaded()).match
    seat = dealt.waiting_for[0]
    await play(club, dealt.suggest(seat))
    await close(club, "cancelled")
    monkeypatch.setattr(lobby, "new_seed", lambda: 5)
    asked = await first.press(await first.slash("game replay"), "Play from here")
    asked = await first.choose(asked, (await club.loaded()).session.names[seat])
    panel = await first.press(asked, "easy")
    loaded = await begun(club, first, game)
    assert loaded.session.opponents == {1 - seat: "easy"} and loaded.match.setup.seed == 5
    assert loaded.match.sheet(seat) == dealt.sheet(seat) and "More" in labels(panel)
    found = await first.press(await first.slash("games"), "Play from here")
    await first.walk(found, loaded.match.suggest(seat))
    assert (await begun(club, first, game)).match.position.number > 0


async def test_a_running_game_with_another_person_is_refused(club):
    first, _, _ = await scouted(club)
    assert "Play from here" not in labels(await first.slash("game replay"))
    assert "a game that has ended" in (await send(club, first, "0.1.easy", ReplayAction.PLAY_FROM)).content
    assert await begun(club, first) is None


async def test_the_computers_seat_in_a_running_game_does_not_show_its_secrets(club, monkeypatch):
    alice, bob, *_ = club.people
    rival = (await club.start("andromeda", people=1, computers=1)).index(None)
    real = (await club.loaded()).match
    monkeypatch.setattr(lobby, "new_seed", lambda: 5)
    monkeypatch.setattr("bot.sessions.service.has_quick_work", lambda _: False)
    argument = f"{real.position.number}.{rival}.easy"
    assert "a game that has ended" in (await send(club, bob, argument, ReplayAction.PLAY_FROM)).content
    await send(club, alice, argument, ReplayAction.PLAY_FROM)
    made_up = (await begun(club, alice, "andromeda")).match
    assert made_up.details(None) == real.details(None) and made_up.details(rival) != real.details(rival)


async def test_an_unfinished_one_is_replaced_only_after_a_warning(club):
    first, _, _ = await scouted(club)
    await close(club, "cancelled")
    asked = await send(club, first, "2.1", ReplayAction.PLAY_FROM)
    assert "deletes" not in asked.content
    await first.press(asked, "normal")
    asked = await send(club, first, "0.0", ReplayAction.PLAY_FROM)
    assert "deletes it" in asked.content and "More" in labels(await first.press(asked, "Go to the unfinished"))


@pytest.mark.parametrize("argument", ["", "x.0", "0.7.easy", "99.0.easy"])
async def test_a_position_that_is_not_there_starts_nothing(club, argument):
    first, _, _ = await scouted(club)
    await close(club, "cancelled")
    answer = await send(club, first, argument, ReplayAction.PLAY_FROM)
    assert text_of(answer) and not labels(answer) and await begun(club, first) is None
