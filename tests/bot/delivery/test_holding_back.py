"""The table is sent once a turn in a slow game, and every few seconds in a live one."""

from tests.support.driver import text_of


def channel_requests(club, since):
    return [each.method for each in club.env.http_requests[since:] if f"/channels/{club.channel.id}/" in each.path]


async def moves_of_one_turn(club):
    ready = (await club.loaded()).match.position.state.board.ready[0]
    return "hire deck", f"scout asia {ready}", "end"


async def test_a_slow_games_turn_costs_two_requests_however_many_moves_it_has(club):
    first, _ = await club.start(pace="1d")
    since = len(club.env.http_requests)
    for move in await moves_of_one_turn(club):
        await club.env.advance_time(45)
        await first.type(move)
    await club.env.advance_time(90)
    assert channel_requests(club, since) == ["POST", "PATCH"]


async def test_a_slow_games_table_shows_a_turn_that_has_stopped_for_a_minute_even_after_a_restart(club):
    first, _ = await club.start(pace="1d")
    hire, scout, _ = await moves_of_one_turn(club)
    await first.type(hire)
    await club.env.advance_time(58)
    assert "hires" not in text_of(club.table)
    await club.env.advance_time(4)
    assert "hires" in text_of(club.table)
    await first.type(scout)
    await club.restart()
    await club.env.advance_time(90)
    assert "Asia" in text_of(club.table)


async def test_a_live_games_quick_moves_become_one_edit_and_its_next_turn_is_posted_at_once(club):
    first, second = await club.start()
    since = len(club.env.http_requests)
    hire, scout, end = await moves_of_one_turn(club)
    await first.type(hire)
    await first.type(scout)
    assert "Asia" in text_of(await club.table_soon()) and channel_requests(club, since) == ["PATCH"]
    await first.type(end)
    assert f"<@{second.id}>" in club.table.content


async def test_a_table_that_is_due_is_not_put_off_by_the_next_move(club, monkeypatch):
    first, _ = await club.start(pace="1d")
    hire, scout, _ = await moves_of_one_turn(club)
    await first.type(hire)
    with monkeypatch.context() as stalled:
        stalled.setattr(club.bot.dispatcher, "flush", lambda: None)
        await club.env.advance_time(70)
    await first.type(scout)
    assert "hires" in text_of(club.table)
