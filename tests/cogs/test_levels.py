"""Computer levels in Discord: choosing and seeing them, and what happens while `strong` thinks."""

import pytest

from games import Match
from games.core.foresight import Advice
from games.core.text import Text
from tests.support import fake_discord
from tests.support.driver import labels, text_of


@pytest.fixture
def asked(monkeypatch):
    """The seat and level of every decision that the computer takes. It always takes gold."""
    decisions = []

    def advise(match, seat, level="normal"):
        decisions.append((seat, level))
        return Advice("gold", Text("because-chance"))

    monkeypatch.setattr(Match, "advise", advise)
    return decisions


async def start_against(club, *levels, channel=None, dm=False):
    """Alice against these levels. Returns once she is up."""
    alice = club.people[0]
    await alice.slash("settings", dm=dm)
    await alice.slash("game new", channel, game="bayon")
    for level in levels:
        await alice.slash("game computer", channel, level=level)
    await alice.slash("game start", channel)
    return alice


def sent_texts(club, since):
    return [str(request.json) for request in club.env.http_requests[since:] if request.json]


async def test_each_seat_plays_at_its_own_level_and_the_table_shows_it(club, asked):
    alice = await start_against(club, "easy", "strong", "normal")
    await alice.type("gold")
    session = (await club.loaded()).session
    assert {(session.seats[seat].name, level) for seat, level in asked} == {
        ("Computer 1", "easy"),
        ("Computer 2", "strong"),
        ("Computer 3", "normal"),
    }
    for name in ("Computer 1 🤖 (easy)", "Computer 2 🤖 (strong)", "Computer 3 🤖 (normal)"):
        assert name in text_of(club.table)


async def test_the_lobby_changes_one_computers_level(club):
    alice, bob = club.people[:2]
    await alice.slash("game new", game="bayon")
    for _ in range(2):
        await alice.press(club.table, "Add computer")
    await alice.choose(club.table, "Computer 2: strong")
    assert "Computer 1 · normal\n🤖 Computer 2 · strong" in text_of(club.table)
    await bob.choose(club.table, "Computer 1: easy")
    assert list((await club.loaded()).session.levels.values()) == ["normal", "strong"]


@pytest.mark.parametrize("value", ["1:strong", "0:random", "strong", "x:easy"])
async def test_a_level_for_no_seat_changes_nothing(club, value):
    alice = club.people[0]
    await alice.slash("game new", game="bayon")
    await alice.slash("game computer")
    session = (await club.loaded()).session
    answer = await fake_discord.forge(alice.member, club.channel, club.table, f"1o:level:{session.id:x}:", [value])
    assert answer.response.content
    assert (await club.loaded()).session.levels == {1: "normal"}


async def test_a_rematch_keeps_the_levels(club, asked):
    alice = await start_against(club, "strong", "easy")
    await alice.press(await alice.slash("game resign"), "Resign")
    await alice.press(club.table, "Rematch")
    assert sorted((await club.loaded()).session.levels.values()) == ["easy", "strong"]


async def test_a_practice_game_is_easy(club, asked):
    alice = club.people[0]
    await alice.slash("settings", coach=False)
    await alice.press(await alice.slash("help"), "Practise Bayon")
    await alice.type("gold", dm=True)
    assert {level for _, level in asked} == {"easy"}


async def test_a_stand_in_plays_normal(club, asked):
    first, second = await club.start(rated=False)
    await second.press(await second.slash("game replace"), "Let the computer")
    await first.type("gold")
    assert asked == [(1, "normal")]


@pytest.mark.parametrize("dm", [False, True])
async def test_the_panel_says_that_it_thinks_and_then_shows_its_reply(club, asked, dm):
    alice = await start_against(club, "strong", dm=dm)
    panel = alice.panel if dm else await alice.slash("turn")
    posts, since = (len(alice.dms), len(club.channel.history())), len(club.env.http_requests)
    run = club.bot.sessions.workers.run

    async def once_it_has_said_so(*job, **terms):
        while not any("Computer 1 🤖 is thinking" in text for text in sent_texts(club, since)):
            await club.bot.db.read("SELECT 1")
        return await run(*job, **terms)

    club.bot.sessions.workers.run = once_it_has_said_so
    panel = await alice.press(panel, "Take 5 gold")
    assert "thinking" not in text_of(panel) + text_of(club.table)
    assert any(label.startswith("Take 5 gold") for label in labels(panel))
    assert (len(alice.dms), len(club.channel.history())) == posts, "whoever is watching needs no ping"


async def test_a_player_whose_panel_cannot_show_the_reply_is_fetched(club, asked, monkeypatch):
    alice = await start_against(club, "strong")
    panel, posts = await alice.slash("turn"), len(club.channel.history())
    run = club.bot.sessions.workers.run

    async def unreachable(*_, **__):
        raise ConnectionResetError

    async def after_the_answer(*job, **terms):
        while club.bot.open_requests._tasks:
            await club.bot.db.read("SELECT 1")
        monkeypatch.setattr("cogs.base.serving.upload", unreachable)
        return await run(*job, **terms)

    club.bot.sessions.workers.run = after_the_answer
    await alice.press(panel, "Take 5 gold")
    assert len(club.channel.history()) == posts + 1
    assert f"<@{alice.id}>" in club.table.content


async def test_another_table_is_answered_while_it_thinks(club, asked):
    other = club.guild.create_text_channel("table-2")
    alice = await start_against(club, "strong")
    await start_against(club, "normal", channel=other)
    before = (await club.loaded(other)).match.position.number
    run = club.bot.sessions.workers.run

    async def until_the_other_table_has_played(*job, **terms):
        while "strong" in job[-1] and (await club.loaded(other)).match.position.number < before + 2:
            pass
        return await run(*job, **terms)

    club.bot.sessions.workers.run = until_the_other_table_has_played
    plays = (alice.member.slash(channel, "play", move="gold") for channel in (club.channel, other))
    await fake_discord.together(club.env, *plays)
    assert [level for _, level in asked[-2:]] == ["normal", "strong"]


async def test_thinking_that_a_restart_cut_off_is_taken_up_again(club, asked):
    alice = await start_against(club, "strong")
    club.bot.thinker.tasks.closed = True
    await alice.type("gold")
    assert "is thinking" in (await club.table_soon()).content
    await club.restart()
    await club.tick(10)
    assert f"<@{alice.id}>" in club.table.content and "thinking" not in club.table.content


async def test_a_fault_in_looking_ahead_does_not_stop_the_game(club, monkeypatch, logged_errors):
    alice = await start_against(club, "strong")
    monkeypatch.setattr("games.engine.levels.think", lambda *_: 1 / 0)
    await alice.type("gold")
    loaded = await club.loaded()
    assert loaded.match.waiting_for == (loaded.session.seat_of(alice.id),)
    assert logged_errors
    logged_errors.clear()
