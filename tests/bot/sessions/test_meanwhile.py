"""What a worker has worked out is dropped if the game has changed meanwhile."""

import pytest

from bot.sessions import progress
from games.engine import standing_orders


async def while_the_next_job_runs(club, monkeypatch, interfere):
    """Commit `interfere(change)` after the next job has its result, and before the bot receives it."""
    sessions, session_id = club.bot.sessions, (await club.loaded()).session.id
    run = sessions.workers.run

    async def overtaken(*job, **terms):
        monkeypatch.setattr(sessions.workers, "run", run)
        result = await run(*job, **terms)
        async with sessions.edit(session_id) as change:
            interfere(change)
        return result

    monkeypatch.setattr(sessions.workers, "run", overtaken)


def undo(change):
    progress.record(change, change.match.undo(0), 0, "undo")


def cancel_the_order(change):
    change.amend(standing_orders.cancel(change.match, 1))


def cancel_the_game(change):
    progress.close(change, "cancelled")


def do_nothing(change):
    pass


@pytest.mark.parametrize(
    ("interfere", "scores"),
    [(undo, (15, 15)), (cancel_the_order, (20, 15)), (cancel_the_game, (20, 15)), (do_nothing, (20, 20))],
)
async def test_an_ordered_move_is_played_only_if_nothing_has_changed(club, monkeypatch, interfere, scores):
    first, second = await club.start()
    await second.choose(await second.slash("orders"), "Take gold until I have 100")
    await while_the_next_job_runs(club, monkeypatch, interfere)
    await first.slash("play", move="gold")
    assert (await club.loaded()).match.scores == scores


async def test_the_computer_does_not_move_for_a_seat_that_has_been_taken_back(club, monkeypatch):
    def take_back(change):
        change.session.seats[1].stand_in = False

    first, second = await club.start()
    await second.press(await second.slash("game replace"), "Let the computer")
    await while_the_next_job_runs(club, monkeypatch, take_back)
    await first.slash("play", move="gold")
    assert (await club.loaded()).match.waiting_for == (1,)


async def test_a_rewind_does_not_swallow_a_move_made_while_it_was_worked_out(club, monkeypatch):
    def take_gold(change):
        progress.record(change, change.match.play(1, "gold"), 1, "hand")

    first, second = await club.start()
    await first.slash("play", move="gold")
    await first.propose_rewind(turn=1)
    await while_the_next_job_runs(club, monkeypatch, take_gold)
    assert "press it again" in (await second.press(club.channel.last_message, "Agree")).content
    assert (await club.loaded()).match.scores == (20, 20)
