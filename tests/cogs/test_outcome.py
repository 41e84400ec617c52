"""A result belongs to whoever played it: in the standings, the ratings and a season alike."""

import re
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.ratings.model import ALL_GAMES, Rating, rate
from bot.features.seasons import points
from bot.sessions.model.history import Result
from bot.storage.files import MIGRATIONS
from tests.cogs.test_leaving import resign
from tests.cogs.test_pace import DAY, said
from tests.cogs.test_seasons import organiser, season_of, sign_up  # noqa: F401
from tests.games.poseidon.aegean import at, nation
from tests.support.driver import controls, labels, rig, text_of


@pytest.fixture
async def table(club, organiser):  # noqa: F811
    """The thread of a season's only table, and its two players."""
    await sign_up(club, organiser, people=2, rounds=1)
    await organiser.slash("season start")
    [thread] = club.channel.threads
    return thread, *await club.seated(thread)


async def finish(club, thread, idler):
    """Play to the end, with the idler only ever passing."""
    while (loaded := await club.loaded(thread)).session.open:
        seat = loaded.match.waiting_for[0]
        person = (await club.seated(thread))[seat]
        await person.type("end" if person is idler else loaded.match.suggest(seat), thread)
    await club.tick()
    return loaded


async def results(club):
    return {user: rest for user, *rest in await club.bot.db.read("SELECT user, place, won, rated FROM results")}


async def season_points(club):
    return {row.entrant.user: row.points for row in points.standings(await season_of(club))}


async def have_held(club, thread, absent, by):
    await club.tick(DAY + 60)
    await by.slash("game replace", thread, player=absent.name)


async def test_a_stand_in_wins_nothing_for_someone_who_made_less_than_half_of_the_moves(club, table):
    thread, absent, other = table
    await absent.type("gold", thread)
    await other.type("end", thread)
    await have_held(club, thread, absent, by=other)
    loaded = await finish(club, thread, idler=other)
    assert loaded.match.winners == (0,)
    final = club.table_in(thread)
    assert f"{other.name} wins" in final.content and "made less than half" in text_of(final)
    assert await results(club) == {other.id: [1, 1, 1], absent.id: [2, 0, 1]}
    assert await season_points(club) == {other.id: 12, absent.id: 0}


async def test_exactly_half_of_the_moves_by_hand_or_by_order_keep_the_place(club):
    first, second = await club.start()
    for person in (first, second):
        await person.type("gold")
    await first.press(await first.slash("game replace"), "Let the computer")
    await second.type("gold")
    own = [
        entry for entry in await club.bot.sessions.whole_history((await club.loaded()).session) if entry.seat == 0
    ]
    await first.press(await first.slash("turn"), "Take my seat back")
    for _ in range(len(own) - 2):
        await second.type("gold")
        await first.type("gold")
    await resign(second)
    await first.press(await first.slash("turn"), "Claim the win")
    assert (await club.loaded()).outcome.winners == (0,)


@pytest.mark.parametrize("then", ["plays on", "gives it back", "deletes their data"])
async def test_whoever_hands_a_seat_on_ranks_last_whatever_the_newcomer_does(club, table, then):
    thread, leaver, other = table
    newcomer = club.people[4]
    for person in (leaver, other):
        await person.type("gold", thread)
    await leaver.hand_seat_to(newcomer, thread)
    if then == "gives it back":
        await newcomer.hand_seat_to(leaver, thread)
    loaded = await finish(club, thread, idler=other) if then != "deletes their data" else None
    if loaded is None:
        await newcomer.press(await newcomer.press(await newcomer.slash("privacy"), "Delete my"), "Delete every")
        await other.press(await other.slash("turn", thread), "Claim the win")
        await club.tick()
    if then == "gives it back":
        assert loaded.match.winners == (0,) and loaded.outcome.winners == (1,)
    found = await results(club)
    assert found[leaver.id] == [2, 0, 1] and found[other.id][0] == 1
    assert found.get(newcomer.id) == ([1, 1, 0] if then == "plays on" else None)
    assert await season_points(club) == {other.id: 12, leaver.id: 0}


async def test_a_newcomer_who_deletes_their_data_after_the_end_gives_the_leaver_no_points(club, table):
    thread, leaver, other = table
    newcomer = club.people[4]
    await leaver.hand_seat_to(newcomer, thread)
    while (loaded := await club.loaded(thread)).session.open:
        await [newcomer, other][seat := loaded.match.waiting_for[0]].type("end" if seat else "gold", thread)
    await newcomer.press(await newcomer.press(await newcomer.slash("privacy"), "Delete my"), "Delete every")
    await club.tick()
    assert (await season_points(club))[leaver.id] == 0


async def test_a_newcomer_who_loses_has_no_result_and_the_offer_says_so(club):
    leaver, other = await club.start()
    newcomer = club.people[4]
    offer = await leaver.offer_seat(newcomer)
    assert "You risk nothing" in offer.content
    await newcomer.press(offer, "Take the seat")
    await finish(club, club.channel, idler=newcomer)
    assert await results(club) == {other.id: [1, 1, 1], leaver.id: [2, 0, 1]}


@pytest.mark.parametrize("choice", ["Claim the win", "Play on"])
async def test_a_game_that_was_resigned_before_everyone_had_moved_changes_no_rating(club, choice):
    first, second = await club.start()
    await first.type("gold")
    await resign(second)
    await first.press(await first.slash("turn"), choice)
    await finish(club, club.channel, idler=None)
    assert await club.bot.db.read("SELECT * FROM ratings") == [] and "changes no rating" in text_of(club.table)
    assert ("claimed the win" in text_of(club.table)) == (choice == "Claim the win")


async def test_a_claimed_win_over_a_higher_score_gives_the_claim_as_its_only_reason(club):
    people = [person for person in await club.start(people=2, computers=1) if person]
    await resign(people[0])
    await people[1].press(await people[1].slash("turn"), "Claim the win")
    assert f"{people[1].name} claimed the win" in text_of(club.table) and "Whoever has" not in text_of(club.table)


@given(st.lists(st.integers(0, 4), min_size=2, max_size=5), st.floats(5, 45), st.floats(1, 8.4))
def test_among_equally_rated_players_a_better_place_never_gains_less(merits, mu, sigma):
    places = [1 + sum(other > merit for other in merits) for merit in merits]
    before = [Rating(ALL_GAMES, user, "", 1, mu, sigma, mu - 3 * sigma) for user in range(len(places))]
    table = [Result(1, "game", 1, True, 0, user, "", place, place == 1, []) for user, place in enumerate(places)]
    after = {rating.user: rating.ordinal for rating in rate(before, table) if rating.game_id == ALL_GAMES}
    for one, place in enumerate(places):
        for other, other_place in enumerate(places):
            assert place >= other_place or after[one] > after[other]
            assert place != other_place or after[one] == pytest.approx(after[other])


async def test_a_seasons_table_is_cancelled_only_by_all_its_entrants_even_those_whose_seat_is_held(club, table):
    thread, absent, other = table
    await have_held(club, thread, absent, by=other)
    assert "1 of the 2" in (await other.slash("game cancel", thread)).content
    assert (await club.loaded(thread)).session.status == "running"
    await absent.slash("game cancel", thread)
    assert (await club.loaded(thread)).session.status == "cancelled"


async def test_once_an_entrant_has_left_only_an_organiser_cancels_and_is_asked_first(club, table, organiser):  # noqa: F811
    thread, leaver, other = table
    await resign(leaver, thread)
    assert "only by an organiser" in (await other.slash("game cancel", thread)).content
    question = await organiser.slash("game cancel", thread)
    assert (await club.loaded(thread)).session.status == "running"
    await organiser.press(question, "Cancel the game")
    assert (await club.loaded(thread)).session.status == "cancelled"


async def test_a_seasons_table_has_no_hints(club, table):
    thread, first, _ = table
    assert "rated:False" in text_of(await first.slash("hint", thread))


@pytest.mark.parametrize(
    ("options", "rated"), [({}, True), ({"rated": False}, False), ({"people": 1, "computers": 1}, False)]
)
async def test_only_a_friendly_game_has_hints_and_the_table_says_which_kind_it_is(club, options, rated):
    seated = await club.start(**options)
    answer = await seated[(await club.loaded()).match.waiting_for[0]].slash("hint")
    assert ("A rated game has no hints" in text_of(answer)) == rated == (await club.loaded()).session.rated
    assert ("Rated game" if rated else "Friendly game") in text_of(club.table)


async def test_the_host_switches_the_lobby_to_friendly_and_a_rematch_stays_so(club):
    host, guest = club.people[:2]
    await host.slash("game new", game="bayon")
    await guest.slash("game join")
    assert "Only the host" in (await guest.press(club.table, "Make it friendly")).content
    await host.press(club.table, "Make it friendly")
    await host.slash("game start")
    assert not (await club.loaded()).session.rated
    for person in (host, guest):
        await person.slash("game cancel")
    await host.press(club.table, "Rematch")
    assert "Make it rated" in labels(club.table)


@pytest.mark.parametrize(("game", "refused"), [("andromeda", True), ("bayon", True), ("poseidon", False)])
async def test_nobody_takes_a_second_seat_in_a_game_with_secrets(club, game, refused):
    first, second = await club.start(game)
    await first.hand_seat_to(club.people[4])
    answer = await second.slash("game replace", newcomer=first.member)
    assert ("secrets of both" in answer.content) == refused


@pytest.mark.parametrize("named", [False, True])
async def test_your_own_seat_is_offered_only_after_a_question(club, named):
    first, _ = await club.start()
    question = await first.slash(
        "game replace", newcomer=club.people[4].member, **{"player": first.name} if named else {}
    )
    assert "you rank last" in question.content and not (await club.loaded()).session.votes


@pytest.mark.parametrize(("end", "word"), [("Decline", "declined"), ("Withdraw", "withdrawn"), ("gold", "lapsed")])
async def test_an_offer_can_be_declined_or_withdrawn_and_lapses_when_its_maker_plays_on(club, end, word):
    first, second = await club.start()
    newcomer = club.people[4]
    offer = await first.offer_seat(newcomer)
    assert "Only the newcomer" in (await second.press(offer, "Withdraw")).content
    await (first.type(end) if end == "gold" else (newcomer if end == "Decline" else first).press(offer, end))
    [closed] = said(club, word)
    assert closed.id == offer.id and not closed.components and not (await club.loaded()).session.votes


async def test_join_on_a_cancelled_rematch_says_that_it_is_closed_and_goes_away(club):
    first, second = await club.start()
    for person in (first, second):
        await person.slash("game cancel")
    await first.press(club.table, "Rematch")
    await first.slash("game cancel")
    [notice], posts = said(club, "opened a rematch"), len(club.channel.history())
    assert "closed" in (await second.press(notice, "Join")).content
    assert len(club.channel.history()) == posts and not said(club, "opened a rematch")[0].components


async def test_the_buttons_of_an_invitation_and_of_a_claim_go_away_once_they_are_closed(club):
    host, guest, late = club.people[:3]
    await host.slash("game new", game="bayon", players=f"<@{guest.id}> <@{late.id}>")
    await guest.slash("game join")
    await host.slash("game start")
    invitation = next(post for post in club.channel.history() if labels(post) == ["Join"])
    assert "already started" in (await late.press(invitation, "Join")).content
    await resign(guest)
    [claim] = said(club, "Everyone else has resigned")
    await host.press(await host.slash("turn"), "Claim the win")
    assert "is over" in (await host.press(claim, "Claim the win")).content
    assert [post for post in club.channel.history() if post.components and not post.embeds] == []


async def test_a_stored_rated_game_keeps_its_hints(club):
    first, _ = await club.start()
    await club.bot.db.write(("UPDATE games SET session = json_remove(session, '$.hints')", ()))
    assert (await club.loaded()).session.rated and "Your best moves" in text_of(await first.slash("hint"))


async def test_an_upgrade_rates_again_without_the_games_that_nobody_played(club):
    for both_move in (True, False):
        first, second = await club.start()
        for person in (first, second) if both_move else ():
            await person.type("gold")
        await resign(second)
        await first.press(await first.slash("turn"), "Claim the win")
    await club.tick()
    fair = await club.bot.db.read("SELECT user, games, mu FROM ratings ORDER BY kind, user")
    as_released = (
        "UPDATE results SET rated = 1",
        "UPDATE ratings SET mu = 99",
        "UPDATE leaderboards SET behind = 0",
    )
    await club.bot.db.write(*((sql, ()) for sql in as_released))
    upgrade = next(MIGRATIONS.glob("003_*.sql")).read_text()
    created = re.findall(r"CREATE (TABLE|INDEX) (\w+)", upgrade)
    with closing(sqlite3.connect(club.bot.db.path)) as file:
        file.executescript("".join(f"DROP {kind} IF EXISTS {name};" for kind, name in created) + upgrade)
    await club.tick()
    assert fair and await club.bot.db.read("SELECT user, games, mu FROM ratings ORDER BY kind, user") == fair


async def test_a_newcomer_is_not_credited_with_the_moves_before_theirs(club):
    leaver, other = await club.start()
    for person in (leaver, other, leaver, other):
        await person.type("gold")
    await leaver.hand_seat_to(club.people[4])
    await club.people[4].type("gold")
    await resign(other)
    await club.people[4].press(await club.people[4].slash("turn"), "Claim the win")
    assert club.people[4].id not in await results(club) and "made less than half" in text_of(club.table)


async def test_moves_by_standing_order_are_a_players_own(club):
    first, second = await club.start()
    orders = await first.slash("orders")
    await first.choose(orders, controls(orders)[0]["options"][-1]["label"])
    for _ in range(2):
        await second.type("gold")
    await resign(second)
    await first.press(await first.slash("turn"), "Claim the win")
    assert (await results(club))[first.id] == [1, 1, 1]


async def test_a_game_in_which_the_third_player_never_had_a_turn_changes_no_rating(club):
    first, second, third = await club.start(people=3)
    for person in (first, second):
        await person.type("gold")
    for person in (first, second):
        await resign(person)
    await third.press(await third.slash("turn"), "Claim the win")
    assert [rated for _, _, rated in (await results(club)).values()] == [0, 0, 0]


async def test_a_second_seat_is_refused_also_if_it_was_offered_while_nothing_was_secret(club):
    first, second, _ = await club.start("poseidon", people=3)
    await first.hand_seat_to(club.people[4])
    offer = await second.offer_seat(first)
    await rig(club, at("allowance", nation("athens"), nation("sparta", 1), asked=[0, 1]).play(0, "allowance all"))
    assert "secrets of both" in (await first.press(offer, "Take the seat")).content
