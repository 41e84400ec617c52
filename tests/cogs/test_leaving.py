"""Leaving ends as it says it will."""

import re

import pytest

from bot.sessions.actions import lobby
from tests.cogs.test_pace import DAY, said
from tests.cogs.test_turns import pings
from tests.support.driver import labels, text_of


async def resign(person, channel=None):
    return await person.press(await person.slash("game resign", channel), "Resign")


async def test_the_last_person_claims_a_rated_win_and_whoever_resigned_ranks_last(club):
    first, second = await club.start()
    for person in (first, second):
        await person.slash("play", move="gold")
    await resign(first)
    [choice] = said(club, "Everyone else has resigned")
    assert f"<@{second.id}>" in choice.content and "Claim the win" in labels(await second.slash("turn"))
    await second.press(choice, "Claim the win")
    standings = next(field.value for field in club.table.embeds[0].fields if field.name == "Final standings")
    best, worst, *_ = standings.splitlines()
    assert f"{second.name} wins" in club.table.content and "20 🏆" in best and "resigned" in worst
    results = await club.bot.db.read("SELECT user, won, rated FROM results ORDER BY place")
    assert results == [(second.id, 1, 1), (first.id, 0, 1)]


async def test_playing_on_ends_the_choice_and_a_resigned_seat_cannot_win(club):
    first, second = await club.start()
    await resign(first)
    panel = await second.press(await second.slash("turn"), "Play on")
    assert "Claim the win" not in labels(panel)
    while (loaded := await club.loaded()).session.open:
        await second.type("gold")
    assert loaded.match.winners == (0,) and f"{second.name} wins" in club.table.content
    assert "🤖 wins" not in text_of(club.table)


async def test_resigning_a_solo_game_says_that_it_ends_and_its_rematch_works(club):
    alice = club.people[0]
    await alice.press(await alice.dm("help"), "Practise Bayon")
    question = await alice.dm("game resign")
    assert "ends the game" in question.content
    await alice.press(question, "Resign")
    final = next(message for message in reversed(alice.dms) if "Export" in labels(message))
    assert "Final standings" not in text_of(final) and "is open" in (await alice.press(final, "Rematch")).content
    assert len((await club.loaded(alice.user.dm_channel)).session.seats) == 3


async def test_cancelling_a_running_solo_game_asks_first(club):
    alice = club.people[0]
    await alice.press(await alice.dm("help"), "Practise Bayon")
    question = await alice.dm("game cancel")
    assert (await club.loaded(alice.user.dm_channel)).session.status == "running"
    await alice.press(question, "Cancel the game")
    assert (await club.loaded(alice.user.dm_channel)).session.status == "cancelled"


async def test_a_table_that_the_computer_holds_whole_says_why_it_waits_and_can_be_cancelled(club):
    first, second = await club.start()
    await first.press(await first.slash("game replace"), "Let the computer")
    await resign(second)
    assert "holds every seat" in club.table.content
    await first.press(await first.slash("game cancel"), "Cancel the game")
    assert (await club.loaded()).session.status == "cancelled"


async def test_the_log_keeps_earlier_names_until_their_data_is_deleted(club):
    first, second = await club.start()
    erin = club.people[4]
    await first.slash("play", move="gold")
    await second.slash("play", move="gold")
    await first.hand_seat_to(erin)
    await erin.slash("play", move="gold")

    async def told():
        return re.findall(r"(\w+(?: \d)?) takes", text_of(await erin.slash("game log")))

    assert await told() == [first.name, second.name, "Erin", "Erin"]
    assert f"Erin takes over the seat of {first.name}" in text_of(await erin.slash("game log"))
    await first.press(await first.press(await first.slash("privacy"), "Delete my"), "Delete every")
    assert await told() == ["Anonym 1", second.name, "Erin", "Erin"]
    assert first.name not in str(await club.bot.db.read("SELECT * FROM games"))


async def test_joining_and_leaving_a_running_game_point_the_way(club):
    first, _ = await club.start()
    assert "/game resign" in (await first.slash("game leave")).content
    assert "/game replace" in (await club.people[4].slash("game join")).content


@pytest.mark.parametrize("dm", [False, True])
async def test_a_rematch_fetches_the_others_and_a_second_press_seats_them(club, dm):
    first, second = await club.start(dm=dm)
    for person in (first, second):
        await person.slash("game cancel")
    final = club.table
    await first.press(final, "Rematch")
    call = second.dms[-1] if dm else club.channel.last_message
    assert "opened a rematch" in call.content and (dm or f"<@{second.id}>" in call.content)
    await (second.press(call, "Join") if dm else second.press(final, "Rematch"))
    assert await club.seated() == [first, second]


async def test_moving_a_table_pings_whoever_is_up(club):
    first, second = await club.start()
    club.channel = club.guild.create_text_channel("other")
    await second.press(await second.slash("game move"), "Bayon")
    assert len(pings(club, first)) == 1


async def test_the_limit_counts_only_seats_that_you_hold(club, monkeypatch):
    first, second, _ = await club.start(people=3)
    erin = club.people[4]
    await resign(first)
    await second.slash("game replace", newcomer=erin.member)
    monkeypatch.setattr(lobby, "MOST_OPEN_GAMES", 1)
    opened = ["is open" in (await person.dm("game new", game="bayon")).content for person in (first, erin, second)]
    assert opened == [True, True, False]


async def test_an_archived_game_is_found_after_many_newer_ones(club):
    first, _ = await club.start("andromeda", pace="1d")
    for _ in range(2):
        await club.tick(15 * DAY)
    for _ in range(51):
        await first.dm("game new", game="bayon")
        await first.dm("game cancel")
    assert "Andromeda" in text_of(await first.dm("games")) and "goes on" in (await first.dm("game resume")).content


async def test_a_seat_that_is_given_up_twice_counts_against_its_first_player_and_keeps_no_deleted_name(club):
    first, second = await club.start()
    erin = club.people[4]
    await resign(first)
    await second.slash("game replace", player=first.name, newcomer=erin.member)
    await second.press(await second.slash("turn"), "Play on")
    await erin.press(said(club, "You are offered")[0], "Take the seat")
    await resign(erin)
    await second.press(await second.slash("turn"), "Claim the win")
    assert set(await club.bot.db.read("SELECT user FROM results WHERE NOT won")) == {(first.id,)}
    ended = (await club.loaded()).session.active
    await club.tick(DAY)
    for person in (first, second):
        await person.press(await person.press(await person.slash("privacy"), "Delete my"), "Delete every")
    assert first.name not in str(await club.bot.db.read("SELECT * FROM games"))
    assert (await club.loaded()).session.active == ended


async def test_whoever_resigned_is_asked_to_the_rematch_of_a_game_by_invitation(club):
    first, second = await club.start(players=f"<@{club.people[1].id}>")
    await resign(first)
    await second.press(await second.slash("turn"), "Claim the win")
    await second.press(club.table, "Rematch")
    assert f"<@{first.id}>" in club.channel.last_message.content
    await first.press(club.channel.last_message, "Join")
    assert await club.seated() == [second, first]
