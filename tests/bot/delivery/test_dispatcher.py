import asyncio

import discord
import pytest

from tests.cogs.test_turns import pings
from tests.support import fake_discord
from tests.support.driver import controls, labels, text_of


def channel_requests(club, since):
    return [r for r in club.env.http_requests[since:] if r.path.startswith(("/channels/", "/users/"))]


@pytest.mark.parametrize(("dm", "requests"), [(False, 2), (True, 3)])
async def test_a_handover_costs_two_requests_and_one_for_a_dm(club, dm, requests):
    first, second = await club.start(dm=dm)
    await first.press(first.panel if dm else await first.slash("turn"), "Take 5 gold")
    panel = second.panel if dm else await second.slash("turn")
    before = len(club.env.http_requests)
    await second.press(panel, "Take 5 gold")
    assert len(channel_requests(club, before)) == requests


@pytest.mark.parametrize(("status", "code"), [(429, 0), (502, 0), (400, 40003)])
async def test_an_owed_dm_survives_a_passing_fault_and_a_restart(club, status, code):
    first, second = await club.start(dm=True)
    club.env.inject_error("POST", f"/channels/{second.user.dm_channel.id}/messages", status=status, code=code)
    await first.slash("play", move="gold")
    await club.restart()
    assert second.dms == []
    await club.tick()
    assert len(second.dms) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (401, 50027), (404, 10015)])
async def test_nothing_is_done_for_a_dead_token(club, status, code):
    first, _ = await club.start()
    panel, before = await first.slash("turn"), await everything(club)
    club.env.inject_error("POST", "/interactions/*/callback", status=status, code=code, times=None)
    await first.member.click(panel, label="Take 5 gold")
    await first.member.slash(club.channel, "play", move="gold")
    await first.member.slash(club.channel, "game pause")
    await first.member.slash(club.channel, "away", days=3)
    await first.user.slash("game new", game="bayon")
    assert await everything(club) == before


async def everything(club):
    return [await club.bot.db.read(f"SELECT * FROM {table}") for table in ("games", "users", "history")]


async def test_a_move_stands_when_only_its_answer_is_lost(club):
    first, second = await club.start()
    club.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    await first.member.slash(club.channel, "play", move="gold")
    assert len(pings(club, second)) == 1


async def test_a_deleted_table_is_posted_again_without_a_second_ping(club):
    first, _ = await club.start()
    fake_discord.delete_message(club.env, club.table)
    await first.slash("play", move="hire deck")
    assert "hires" in text_of(await club.table_soon()) and len(pings(club, first)) == 1


async def test_an_archived_thread_is_reopened_by_a_new_table(club):
    await club.people[0].slash("game new", game="bayon", thread=True)
    [thread] = club.channel.threads
    await club.people[1].slash("game join", thread)
    await club.people[0].slash("game start", thread)
    fake_discord.set_thread(club.env, thread, archived=True)
    await (await club.seated(thread))[0].dm("play", move="hire deck")
    assert "hires" in text_of(await club.table_soon(thread))


@pytest.mark.parametrize(
    ("fault", "code"),
    [("deleted", 10003), ("permissions taken away", 50013), ("bot removed", 50001), ("locked thread", 160005)],
)
async def test_a_lost_channel_is_not_retried_and_the_game_goes_on_by_dm_and_moves(club, fault, code):
    channel = club.channel
    if fault == "locked thread":
        await club.people[2].slash("game new", game="bayon", thread=True)
        [channel] = club.channel.threads
        await club.people[2].slash("game cancel", channel)
    first, second = await club.start(dm=True, channel=channel)
    if fault == "deleted":
        fake_discord.delete_channel(club.env, channel)
    elif fault == "locked thread":
        fake_discord.set_thread(club.env, channel, locked=True)
    else:
        club.env.inject_error("*", f"/channels/{channel.id}/*", status=403, code=code, times=None)
    await first.dm("play", move="gold")
    assert (await club.loaded(channel)).session.place.fault == code
    before = len(club.env.http_requests)
    assert "/game move" in text_of(await second.press(second.panel, "Take 5 gold"))
    await club.tick(120)
    assert not [request for request in channel_requests(club, before) if str(channel.id) in request.path]
    other = club.guild.create_text_channel("table-2")
    await first.press(await first.slash("game move", other), "Bayon")
    assert "Take turn" in labels(club.table_in(other))


async def test_twenty_simultaneous_presses_change_the_game_once(club):
    alice, bob, *_ = club.people

    async def hammer(person, message, label):
        [custom_id] = [c["custom_id"] for c in controls(message) if c.get("label") == label]
        results = await fake_discord.together(
            club.env, *(person.member.click(message, custom_id=custom_id) for _ in range(20))
        )
        assert all(result.acknowledged for result in results)
        return (await club.loaded()).session

    await alice.slash("game new", game="bayon")
    assert len((await hammer(bob, club.table, "Join")).seats) == 2
    assert len((await hammer(bob, club.table, "Add computer")).seats) == 3
    assert len((await hammer(bob, club.table, "Add computer")).seats) == 4
    assert len((await hammer(bob, club.table, "Remove computer")).seats) == 3
    await bob.press(club.table, "Remove computer")
    assert all(seat.dm == (seat.user == bob.id) for seat in (await hammer(bob, club.table, "Turns by DM")).seats)
    assert (await hammer(alice, club.table, "Start")).entries == 1
    first, _ = await club.seated()
    panel = await first.slash(
        "play", move=f"customs asia {(await club.loaded()).match.position.state.board.ready[0]}"
    )
    assert (await hammer(first, panel, "End turn")).entries == 3
    assert (await hammer(first, panel, "Undo")).entries == 4


async def test_forged_and_foreign_controls_do_nothing_and_show_nothing(club):
    first, second = await club.start()
    await first.slash("play", move=f"scout asia {(await club.loaded()).match.position.state.board.ready[0]}")
    loaded, stranger = await club.loaded(), club.people[4]
    game, secret = (
        f"{loaded.session.id:x}",
        loaded.pack.site[loaded.match.position.state.stacks["asia"][0]].name.en,
    )
    table = text_of(club.table)
    for custom_id, extra in [
        ("nonsense", {}), (f"9r:move:{game}:0.1.0.end", {}), (f"1r:move:{game}:0.1.0.end", {}), (f"1r:move:{game}:x", {}),
        ("1r:move:fffffffffffff:0.1.0.end", {}), (f"1r:browse:{game}:0.1.0.expedition", {}), (f"1r:undo:{game}:0.1.0.", {}),
        (f"1r:pick:{game}:0.1.0.", {"values": ["1:end"]}), (f"1r:number:{game}:0.1.0.", {"text": "end"}),
        (f"1r:agree:{game}:1", {}), (f"1r:take-seat:{game}:1", {}), (f"1r:stand-in:{game}:0", {}), (f"1r:view:{game}:", {}),
    ]:  # fmt: skip
        for person in (second, stranger):
            result = await fake_discord.forge(person.member, club.channel, club.table, custom_id, **extra)
            assert result.response.ephemeral and secret not in text_of(result.response), custom_id
    for custom_id, extra in [
        (f"1r:pick:{game}:0.1.0.", {"values": ["99:end"]}),
        (f"1r:several:{game}:0.1.0.", {"values": ["0:end"]}),
        (f"1r:move:{game}:0.1.0.~3", {}),
    ]:
        result = await fake_discord.forge(first.member, club.channel, club.table, custom_id, **extra)
        assert result.response.ephemeral and "do not know that control" in text_of(result.response)
    elsewhere = club.guild.create_text_channel("other")
    message = await stranger.slash("help", elsewhere)
    for action in ("view", "log", "turn", "rules", "cancel"):
        result = await fake_discord.forge(stranger.member, elsewhere, message, f"1o:{action}:{game}:")
        assert result.response.content.startswith("That game is not here") and not result.response.embeds
    assert (await club.loaded()).match.dump() == loaded.match.dump() and text_of(club.table) == table


async def test_slow_work_is_deferred_inside_three_seconds(club, monkeypatch):
    [alice] = filter(None, await club.start(people=1, computers=1))
    advance = club.bot.sessions.advance

    async def slowly(*arguments, **options):
        await asyncio.sleep(0.2)
        return await advance(*arguments, **options)

    monkeypatch.setattr("cogs.base.serving.DEFER_AFTER", 0.1)
    monkeypatch.setattr(club.bot.sessions, "advance", slowly)
    panel = await alice.slash("turn")
    panel = await alice.press(panel, "Take 5 gold")
    kinds = [r.json["type"] for r in club.env.http_requests if r.path.endswith("/callback")][-2:]
    assert kinds == [discord.InteractionResponseType.deferred_channel_message.value, 6]
    assert panel.ephemeral and "Alice takes 5 gold" in text_of(panel)
