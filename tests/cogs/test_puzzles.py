"""`/puzzle`, its streak, and the daily post."""

import json

import discord
import pytest

from bot.features.puzzles import service
from bot.features.puzzles.model import from_stock, game_of
from bot.features.puzzles.service import Puzzles
from bot.sessions.clocks import DAY
from games.engine.puzzles.puzzle import stock_of
from games.registry import GAMES
from tests.support.driver import Person, labels, text_of
from tests.support.positions import start_of


@pytest.fixture(autouse=True)
def nothing_is_searched_for(monkeypatch):
    monkeypatch.setattr(service, "DAYS_AHEAD", 0)


def today(club):
    with club.env.time_context():
        return club.bot.feature(Puzzles).today


def moves_of(club):
    """Today's right move, and a wrong one."""
    return [line[0] for line in from_stock(today(club)).answer.lines]


async def solve(club, person):
    return (await person.walk(await person.slash("puzzle"), moves_of(club)[0]))[0]


async def go_to(club, game_id):
    while game_of(today(club)).id != game_id:
        await club.tick(DAY)


@pytest.mark.parametrize("game_id", GAMES)
async def test_a_wrong_try_gives_nothing_away_and_the_right_one_is_explained(club, game_id):
    await go_to(club, game_id)
    alice, (right, wrong) = club.people[0], moves_of(club)
    first = await alice.slash("puzzle")
    asked, offered = text_of(first), labels(first)
    assert GAMES[game_id].title in asked and "3 tries" in asked and not {"Hint", "Undo", "More"} & set(offered)
    panel, _ = await alice.walk(first, wrong)
    told = [line for line in text_of(panel).splitlines() if line not in asked.splitlines()]
    assert len(told) == 2 and "Not the best" in told[0] and "2 tries" in told[1] and labels(panel) == offered
    panel, _ = await alice.walk(panel, right)
    assert all(words in text_of(panel) for words in ("Solved at try 2", "1 day", "Best: ", "Next best: "))
    assert labels(panel)[0] == "Share" and club.channel.history() == []


async def test_three_tries_outlive_a_restart_and_the_loss_of_the_session(club):
    alice, (right, wrong) = club.people[0], moves_of(club)
    await alice.walk(await alice.slash("puzzle"), wrong)
    await club.restart()
    await alice.walk(await alice.dm("puzzle"), wrong)
    await club.bot.db.write(("DELETE FROM games", ()))
    panel = await alice.slash("puzzle")
    assert "This is your last try" in text_of(panel) and "Best" not in text_of(panel)
    assert "Best: " in text_of((await alice.walk(panel, wrong))[0])
    await club.bot.db.write(("DELETE FROM games", ()))
    assert "was your last try" in text_of(await alice.slash("puzzle"))
    assert "no move to make" in text_of(await alice.type(right))


async def test_a_try_does_not_parse_the_days_position_again(club, monkeypatch):
    alice = club.people[0]
    panel = await alice.slash("puzzle")
    monkeypatch.setattr("bot.features.puzzles.store.games", None)
    assert "Not the best" in text_of((await alice.walk(panel, moves_of(club)[1]))[0])


async def test_a_move_that_puts_the_decision_off_costs_no_try(club):
    while not from_stock(today(club)).answer.harmless:
        await club.tick(DAY)
    alice = club.people[0]
    panel, _ = await alice.walk(await alice.slash("puzzle"), from_stock(today(club)).answer.harmless[0])
    assert "costs no try" in text_of(panel) and "3 tries" in text_of(panel)


async def test_a_streak_counts_days_in_a_row_and_is_shared_without_the_answer(club):
    alice = club.people[0]
    await solve(club, alice)
    await club.tick(DAY)
    panel, _ = await alice.walk(await alice.slash("puzzle"), moves_of(club)[1])
    panel, _ = await alice.walk(panel, moves_of(club)[0])
    await alice.press(panel, "Share")
    [post] = club.channel.history()
    assert post.content.endswith(f"{game_of(today(club)).title} · Alice 🟥🟩 · streak 2")
    assert "3 tries" in text_of(await club.people[1].press(post, "Today's puzzle"))
    for streak in (2, 0):
        await club.tick(DAY)
        with club.env.time_context():
            assert await club.bot.feature(Puzzles).streak(alice.id) == streak


async def test_yesterdays_puzzle_cannot_be_solved_today(club):
    await club.tick(DAY - club.bot.sessions.uptime.last_beat % DAY - 300)
    alice, (right, _) = club.people[0], moves_of(club)
    await alice.slash("puzzle")
    await club.tick(600)
    panel = await alice.type(right)
    assert "day is over" in text_of(panel) and labels(panel)[0] == "Today's puzzle"
    assert await club.bot.db.read("SELECT tries, solved FROM puzzle_attempts") == [(0, 0)]


async def test_the_daily_post_comes_once_a_day_and_names_this_servers_solvers(club):
    (alice, bob, carol, *_), news = club.people, club.guild.create_text_channel("news")
    await club.tick()
    assert await club.bot.db.read("SELECT * FROM puzzles") == []
    manager = Person(
        club, "Mia", [club.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))]
    )
    assert f"<#{news.id}>" in (await manager.slash("server", puzzle=news)).content
    await club.tick()
    await solve(club, alice)
    await bob.walk(await bob.slash("puzzle"), moves_of(club)[1])
    await carol.walk(await carol.dm("puzzle"), moves_of(club)[0])
    await club.restart(down_for=600)
    await club.tick()
    [first] = news.history()
    assert first.attachments and "Best" not in text_of(first)
    await club.tick(DAY)
    _, second = news.history()
    assert "Best: " in text_of(second) and text_of(second).strip().endswith("Solved by 1\nAlice")
    await manager.slash("server", no_puzzle=True)
    await club.tick(DAY)
    assert len(news.history()) == 2


async def test_attempts_are_in_the_download_and_go_with_the_account(club):
    alice = club.people[0]
    await solve(club, alice)
    sent = await alice.press(await alice.slash("privacy"), "Download")
    data = json.loads(await sent.attachments[0].read())
    assert data["puzzle_streak"] == 1 and [(each["tries"], each["solved"]) for each in data["puzzles"]] == [(1, 1)]
    await alice.press(await alice.press(await alice.slash("privacy"), "Delete"), "Delete")
    assert await club.bot.db.read("SELECT * FROM puzzle_attempts") == []


async def test_puzzles_are_found_ahead_once_one_was_shown_and_a_shown_one_stays(club, monkeypatch):
    async def find(game, day, run):
        found = next(each for each in stock_of(game) if each != from_stock(day))
        assert await run(waiting_for, start_of(found))
        searched[day] = found
        return found

    searched, alice = {}, club.people[0]
    monkeypatch.setattr(service, "DAYS_AHEAD", 1)
    monkeypatch.setattr(service, "find", find)
    await club.tick()
    assert searched == {}
    await alice.slash("puzzle")
    await club.tick()
    await club.tick()
    [(day, found)], store = searched.items(), club.bot.feature(Puzzles).store
    await store.keep(day - 1, start_of(found).dump(), found.answer)
    assert (await store.of_day(day - 1)).answer == from_stock(day - 1).answer
    monkeypatch.setattr(service, "DAYS_AHEAD", 0)
    await club.tick(DAY)
    assert "Solved" in text_of((await alice.walk(await alice.slash("puzzle"), found.answer.right[0]))[0])


def waiting_for(match):
    return match.waiting_for
