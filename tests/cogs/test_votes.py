"""A vote or an offer lapses when its reason does, and its post says how it stands."""

from tests.cogs.test_pace import DAY, said
from tests.support.driver import labels, text_of


async def overdue_first(club, people=3):
    seated = await club.start(people=people, pace="1d")
    await club.tick(DAY + 60)
    return seated


async def test_an_offer_lapses_when_its_owner_takes_the_seat_back_and_she_is_told_of_the_vote(club):
    absent, second, third = await overdue_first(club)
    erin = club.people[4]
    for voter in (second, third):
        await voter.slash("game replace", player=absent.name)
    for voter in (second, third):
        await voter.slash("game replace", player=absent.name, newcomer=erin.member)
    [warning], [offer] = said(club, "give your seat to a newcomer"), said(club, "offered the seat")
    assert f"<@{absent.id}>" in warning.content
    await absent.press(warning, "Take my seat back")
    assert (await club.loaded()).session.votes == [] and not said(club, "You are offered")
    assert labels(next(message for message in club.channel.history() if message.id == offer.id)) == []


async def test_a_vote_on_a_seat_lapses_when_its_player_moves(club):
    absent, second, _ = await overdue_first(club)
    await second.slash("game replace", player=absent.name)
    assert said(club, "hold your seat")
    await absent.slash("play", move="gold")
    assert (await club.loaded()).session.votes == [] and said(club, "has lapsed")


async def test_a_votes_post_shows_the_newcomer_and_the_tally_and_loses_its_buttons(club):
    absent, second, third, fourth = await overdue_first(club, people=4)
    await third.slash("settings", dm=True)
    await second.slash("game replace", player=absent.name, newcomer=club.people[4].member)
    [post] = said(club, "to Erin. For: 1 of the 2 needed. Against: 0.")
    await fourth.press(post, "Refuse")
    assert said(club, "Against: 1.") and "Against: 1." in third.dms[-1].content
    assert "was refused" in (await third.press(third.dms[-1], "Refuse")).content
    closed = [next(message for message in club.channel.history() if message.id == post.id), third.dms[-1]]
    assert [("was refused" in message.content, labels(message)) for message in closed] == [(True, [])] * 2
    assert await club.bot.db.read("SELECT * FROM posts WHERE target LIKE 'vote%'") == []


async def propose_rewind(person):
    return await person.propose_rewind(turn=1)


async def test_a_rewind_is_asked_again_once_secrets_have_been_seen(club):
    first, second, third = await club.start(people=3)
    await first.slash("play", move="gold")
    await propose_rewind(second)
    await first.press(said(club, "wants to rewind")[0], "Agree")
    await second.slash("play", move=f"scout asia {(await club.loaded()).match.position.state.board.ready[0]}")
    [post] = said(club, "wants to rewind")
    assert "Hidden things have been seen" in post.content and "For: 1 of the 3" in post.content
    await third.press(post, "Agree")
    assert (await club.loaded()).match.position.number == 2
    await first.press(post, "Agree")
    assert (await club.loaded()).match.position.number == 0


async def test_a_players_own_moves_are_not_rewound_without_her_while_the_computer_holds_her_seat(club):
    first, second = await club.start()
    await first.slash("play", move="gold")
    await first.press(await first.slash("game replace"), "Let the computer")
    await propose_rewind(second)
    [post] = said(club, "wants to rewind")
    assert f"<@{first.id}>" in post.content and (await club.loaded()).match.position.number == 1
    assert "rewound" in text_of(await first.press(post, "Agree"))


async def test_renewing_an_absence_protects_a_seat_for_21_days_only(club):
    first, second = await club.start(pace="1d")
    await first.dm("away", days=14)
    await club.tick(13 * DAY)
    await first.dm("away", days=0)
    await first.dm("away", days=21)
    await club.tick(7 * DAY)
    assert "own word" in (await second.slash("game replace", player=first.name)).content
    await club.tick(DAY + 60)
    await second.press(said(club, "21 days in a row")[0], "Let the computer")
    assert (await club.loaded()).session.seats[0].stand_in


async def test_a_vote_lapses_with_its_proposer_and_an_offer_outlasts_its_voters(club):
    absent, second, third, _ = await overdue_first(club, people=4)
    for voter in (second, third):
        await voter.slash("game replace", player=absent.name, newcomer=club.people[4].member)
    await third.slash("game replace", player=absent.name)
    await third.press(await third.slash("game resign"), "Resign")
    assert said(club, "has lapsed") and not said(club, "hold the seat of")
    assert labels(said(club, "You are offered")[0]) == ["Take the seat", "Decline", "Withdraw the offer"]


async def test_a_rewind_lapses_when_its_turn_is_undone(club):
    first, second = await club.start()
    await first.slash("play", move="gold")
    await propose_rewind(second)
    await first.slash("undo")
    assert said(club, "has lapsed") and not said(club, "wants to rewind")


async def test_nobody_wakes_to_the_warning_of_a_vote_that_has_lapsed(club):
    absent, second, _ = await overdue_first(club)
    await absent.dm("settings", quiet="0-8")
    await second.slash("game replace", player=absent.name)
    await absent.slash("play", move="gold")
    await club.tick(DAY / 3)
    assert said(club, "has lapsed") and not said(club, "hold your seat. Make")


async def test_taking_your_seat_back_withdraws_your_own_offer_of_it(club):
    first, _ = await club.start()
    await first.press(await first.slash("game replace"), "Let the computer")
    await first.slash("game replace", newcomer=club.people[4].member)
    await first.press(said(club, "can take it back")[0], "Take my seat back")
    assert (await club.loaded()).session.votes == [] and not said(club, "You are offered")


async def test_a_rewind_vote_names_the_round_and_tells_the_turn_and_its_end_is_not_posted_again(club):
    first, second = await club.start()
    for person in (first, second, first):
        await person.type("gold")
    await second.propose_rewind(turn=3)
    vote, posts = club.channel.history()[-1], len(club.channel.history())
    assert f"Round 2 · {first.name} takes 5 gold." in vote.content
    await first.slash("undo")
    lapsed = [message for message in club.channel.history() if "lapsed" in message.content]
    assert [message.id for message in lapsed] == [vote.id] and len(club.channel.history()) == posts
