import json

from tests.cogs.test_pace import pass_hours, said
from tests.cogs.test_turns import pings
from tests.support import fake_discord
from tests.support.driver import answered, controls, labels, text_of


async def test_a_majority_has_the_computer_hold_an_overdue_seat_and_one_press_takes_it_back(club):
    first, second, third = await club.start(people=3, pace="12h")
    assert "last warning" in (await second.slash("game replace", player=first.name)).content
    await pass_hours(club, 12)
    [overdue] = said(club, "is overdue")
    assert "1 of the 2" in (await second.press(overdue, "Let the computer")).content
    await third.press(club.channel.last_message, "Agree")
    assert (await club.loaded()).match.waiting_for == (1,)
    assert "holding your seat" in text_of(await first.slash("play", move="gold"))
    await first.press(said(club, "can take it back")[0], "Take my seat back")
    assert (await club.loaded()).session.computers == []


async def test_moving_ends_the_vote_on_your_seat_and_a_second_absentee_cannot_block_one(club):
    first, second, third = await club.start(people=3, pace="12h")
    await pass_hours(club, 12)
    await second.slash("game replace", player=first.name)
    vote = club.channel.last_message
    await first.slash("play", move="gold")
    late = await fake_discord.forge(third.member, club.channel, vote, controls(vote)[0]["custom_id"])
    assert "closed" in late.response.content
    await pass_hours(club, 12)
    await first.slash("game replace", player=second.name)
    await pass_hours(club, 24, step=6)
    assert (await club.loaded()).session.computers == [1]


async def test_a_newcomer_takes_a_seat_on_its_owners_word_and_the_old_controls_stop(club):
    first, second = await club.start()
    erin, panel = club.people[4], await first.slash("turn")
    await first.submit(panel, await first.press(await first.press(panel, "More"), "Notes"), "my plan")
    panel = await first.slash("turn")
    offer = await first.offer_seat(erin)
    assert len(pings(club, erin)) == 1 and "someone else" in (await second.press(offer, "Take the seat")).content
    theirs = await erin.press(offer, "Take the seat")
    assert "Take 5 gold" in labels(theirs) and "my plan" not in text_of(theirs)
    assert (await first.press(panel, "Take 5 gold")).content == "You have no seat in this game."


async def test_someone_who_has_left_the_server_is_absent_at_once(club):
    first, second = await club.start(pace="3d")
    club.guild.remove_member(first.member)
    assert "now holds the seat" in (await second.slash("game replace", player=first.name.lower())).content


async def test_resigning_asks_first_and_hands_the_seat_to_the_computer(club):
    first, _ = await club.start()
    asking = await first.slash("game resign")
    assert (await club.loaded()).session.computers == []
    await first.press(asking, "Resign")
    loaded = await club.loaded()
    assert (loaded.session.computers, loaded.match.waiting_for) == ([0], (1,))


async def test_a_rewind_needs_everyone_is_logged_and_says_that_secrets_were_seen(club):
    first, second = await club.start()
    for person, move in ((first, "gold"), (second, "hire deck"), (second, "end"), (first, "gold")):
        await person.type(move)
    stale = await second.slash("turn")
    await first.propose_rewind(turn=2)
    vote = club.channel.last_message
    assert "Hidden things have been seen" in vote.content and (await club.loaded()).match.position.number == 4
    await club.restart()
    await second.press(vote, "Agree")
    match = (await club.loaded()).match
    assert (match.position.number, match.scores, match.waiting_for) == (1, (20, 15), (1,))
    assert "rewound" in text_of(club.table) and "Hidden things" in text_of(await first.slash("game log"))
    assert "out of date" in text_of(await second.press(stale, "Take 5 gold"))
    await second.propose_rewind(turn=1)
    await first.press(club.channel.last_message, "Refuse")
    assert (await club.loaded()).match.position.number == 1


async def test_with_several_games_the_bot_asks_which_and_never_guesses(club):
    other = club.guild.create_text_channel("table-2")
    first, second = await club.start(dm=True)
    assert await club.start(dm=True, channel=other) == [first, second]
    asking = await first.dm("play", move="gold")
    assert "nothing was played" in asking.content and len(labels(asking)) == 2
    await first.slash("play", move="gold")
    listed = await first.dm("games")
    assert labels(listed) == ["Bayon · Game night · #table-2", "Bayon · Game night · #table-1"]
    assert "#table-2" in (await first.dm("turn")).content
    await first.press(await first.dm("undo"), "Bayon · Game night · #table-1")
    assert (await club.loaded()).match.position.number == 0


async def test_an_order_is_given_beside_the_question_spares_notices_and_is_cancelled_in_orders(club):
    first, second = await club.start(dm=True, pace="1d")
    await first.choose(await first.press(first.dms[-1], "Keep taking gold"), "Take gold until I have 60")
    for _ in range(3):
        await second.slash("play", move="gold")
    assert (await club.loaded()).match.scores == (35, 30) and len(first.dms) == 1
    assert "until I have" not in "".join(map(text_of, [*club.channel.history(), *second.dms]))
    orders = await first.slash("orders")
    cancel = [control for control in controls(orders) if "options" in control][-1]
    answered(await first.member.select(orders, ["gold"], custom_id=cancel["custom_id"]))
    await second.slash("play", move="gold")
    assert text_of(first.dms[-1]).count("takes 5 gold") == 8, "the catch-up starts at the last move by hand"


async def test_in_a_slow_game_everyone_is_asked_about_an_offer_at_once_and_only_once(club):
    maker, near, far = await club.start("andromeda", people=3, dm=True, pace="1d")
    await club.play_out(most=4)
    assert "May answer ahead" in club.table.content and "If the offer reaches you" in far.dms[-1].content
    notices = len(far.dms)
    await near.press(near.dms[-1], "Decline")
    assert len(far.dms) == notices and "Decline" in labels(far.dms[-1])
    panel = await maker.slash("turn")
    await maker.press(panel, labels(panel)[0])
    await far.press(far.dms[-1], "Decline")
    assert (await club.loaded()).match.position.state.board.players[0].order == 1


async def test_a_long_absence_gets_the_latest_lines_and_the_change_in_scores(club):
    first, second = await club.start(dm=True, pace="1d")
    await first.slash("play", move="gold")
    for person in (first, second):
        await person.choose(await person.slash("orders"), "Take gold until I have 100")
    assert f"Scores since your last move: {first.name} +80" in text_of(first.dms[-1])


async def test_notes_are_private_text_in_the_panel(club):
    first, second = await club.start()
    shown = await first.member.slash(club.channel, "notes")
    panel = answered(await first.member.submit_modal(shown, {"text": "**Asia** next'; --"})).response
    assert r"\*\*Asia\*\* next'; --" in text_of(panel) and "next'" not in text_of(await second.slash("turn"))
    game = (await club.loaded()).session.id
    long = await fake_discord.forge(first.member, club.channel, panel, f"1r:save-notes:{game:x}:", text="x" * 1001)
    assert "1,000 characters" in long.response.content and "Asia" in (await club.loaded()).session.seats[0].notes


async def test_privacy_shows_downloads_and_deletes_and_the_game_goes_on(club):
    await club.restart(contact="https://example.org/report")
    alice, bob, *_ = club.people
    await alice.dm("game new", game="bayon")
    await club.start(dm=True)
    await club.play_out(most=6)
    page = await alice.dm("privacy")
    assert "https://example.org/report" in text_of(page)
    data = await (await alice.press(page, "Download")).attachments[0].read()
    assert len(json.loads(data)["games"]) == 2 and b"Bob" not in data and str(bob.id).encode() not in data
    await alice.press(await alice.press(page, "Delete my data"), "Delete everything")
    stored = b"".join(file.read_bytes() for file in club.settings["database"].parent.glob("bot.sqlite3*"))
    assert str(bob.id).encode() in stored
    assert not any(trace in stored for trace in (b"Alice", str(alice.id).encode(), alice.id.to_bytes(8)))
    await club.tick()
    assert (await club.play_out()).session.status == "over"


async def test_a_game_waits_while_the_computer_holds_every_seat(club):
    first, second = await club.start()
    await first.press(await first.slash("game replace"), "Let the computer")
    assert "only person" in (await second.slash("game replace")).content
    await second.press(await second.slash("game resign"), "Resign")
    assert (await club.loaded()).match.position.number < 10
    assert "Take 5 gold" in labels(await first.press(await first.slash("turn"), "Take my seat back"))


async def test_a_notice_held_for_the_night_survives_switching_dms_off(club):
    first, second = await club.start(dm=True, pace="1d")
    await second.slash("settings", quiet="22-7")
    await first.slash("play", move="gold")
    await second.slash("settings", dm=False)
    await pass_hours(club, 8)
    assert len(pings(club, second)) == 1


async def test_a_sleeper_is_pinged_about_a_vote_on_waking_and_its_lapse_is_told(club):
    first, second = await club.start(pace="12h")
    await second.slash("settings", quiet="22-7")
    await first.slash("game cancel")
    assert pings(club, second) == []
    await pass_hours(club, 24)
    assert "wants to cancel" in pings(club, second)[0]["content"] and said(club, "has lapsed")


async def test_held_notes_are_dropped_once_untrue_and_never_reach_a_newcomer(club):
    first, second, third = await club.start(people=3, dm=True, pace="12h")
    erin = club.people[4]
    await erin.slash("settings", dm=True)
    for person in (second, third):
        await person.slash("away", days=2)
    await pass_hours(club, 13)
    await first.slash("play", move="gold")
    await third.press(await third.slash("game replace", player=third.name), "Let the computer")
    await third.hand_seat_to(erin)
    await pass_hours(club, 36, step=6)
    assert [message.content.splitlines()[0].rpartition(" · ")[2] for message in second.dms] == [
        "Take gold, or hire and send your explorers?"
    ]
    assert erin.dms == []


async def test_a_solo_game_keeps_quiet_hours_even_when_it_is_archived(club):
    alice = club.people[0]
    await alice.dm("game new", game="bayon", pace="3d")
    await alice.dm("game computer")
    await alice.dm("game start")
    await alice.dm("settings", quiet="22-7")
    before = len(alice.dms)
    await pass_hours(club, 18 * 24, step=24)
    assert len(alice.dms) == before, [m.content for m in alice.dms[before:]]
    await pass_hours(club, 7)
    assert "archived" in alice.dms[-1].content


async def test_a_rewind_tells_a_player_that_their_orders_are_gone(club):
    first, second = await club.start()
    await first.choose(await first.slash("orders"), "Take gold until I have 100")
    await first.propose_rewind(turn=1)
    await second.press(club.channel.last_message, "Agree")
    assert "The rewind has cancelled" in text_of(await first.slash("turn"))
