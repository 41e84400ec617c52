"""Looking back on a game, and posting a position."""

import pytest

from bot.features.replay.model import ReplayAction
from bot.messages.custom_ids import Control
from bot.sessions import progress
from bot.sessions.actions import seats
from bot.sessions.model.session import Seat
from games import Match
from tests.support import fake_discord
from tests.support.driver import controls, labels, text_of


async def send(club, person, argument="", action=ReplayAction.SHOW, channel=None, values=None):
    """Press a replay's control with this argument, in the game's channel or another."""
    channel = channel or club.channel
    control = Control(action, (await club.loaded()).session.id, argument, replaces=False)
    anchor = await person.slash("help", channel)
    result = await fake_discord.forge(person.member, channel, anchor, str(control), values)
    return result.followups[-1] if result.followups else result.response


async def change(club, do):
    with club.env.time_context():
        async with club.bot.sessions.edit((await club.loaded()).session.id) as edited:
            do(edited)


async def play(club, *moves):
    def record(edited):
        for move in moves:
            seat = edited.match.waiting_for[0]
            progress.record(edited, edited.match.play(seat, move), seat, "hand")

    await change(club, record)


async def close(club, status):
    await change(club, lambda edited: progress.close(edited, status))


async def scouted(club):
    """Returns the players, and the site that the first has seen in turn 1."""
    first, second = await club.start()
    loaded = await club.loaded()
    state = loaded.match.position.state
    await play(club, f"scout asia {state.board.ready[0]}", "end", "gold")
    return first, second, loaded.pack.site[state.stacks["asia"][0]].name.en


async def shut_out(club, channel, person, **denied):
    cached = club.bot.get_channel(channel.id)
    await cached.set_permissions(await cached.guild.fetch_member(person.id), **denied)
    await club.env.settle()


def shared(channel):
    return [message for message in channel.history() if "shares this position" in (message.content or "")]


@pytest.fixture
def drawn_for(monkeypatch):
    """The seat of each picture that is drawn."""
    seen, draw = [], Match.picture
    monkeypatch.setattr(Match, "picture", lambda match, seat, *rest: seen.append(seat) or draw(match, seat, *rest))
    return seen


async def test_a_replay_pages_privately_by_turn_and_by_round(club):
    first, second = await club.start()
    await play(club, *["gold"] * 5)
    page = await send(club, first)
    assert page.ephemeral and page.attachments and f"Turn 5 of 5 · {first.name}" in text_of(page)
    assert "in all" not in text_of(page)
    page = await first.press(await first.press(page, "Details"), "Previous")
    assert f"Turn 4 of 5 · {second.name}" in text_of(page) and f"{first.name}: 25 in all" in text_of(page)
    page = await first.choose(page, "Round 2")
    assert "Bayon · round 2" in text_of(page) and f"{first.name}: 20 in all" in text_of(page)
    page = await first.press(page, "First")
    assert "The deal · 5 turns follow" in text_of(page)
    page = await first.press(await first.press(page, "Possible sites"), "Next")
    assert "Turn 1 of 5" in text_of(page) and f"{first.name} takes 5 gold" in text_of(page)
    await play(club, "gold")
    assert "Turn 6 of 6" in text_of(await first.press(page, "Last"))


@pytest.mark.parametrize("status", ["running", "archived"])
async def test_while_a_game_can_go_on_nobody_gets_another_seats_view(club, drawn_for, status):
    first, second, site = await scouted(club)
    if status == "archived":
        await close(club, status)
    own = await send(club, first, "1...")
    assert site in text_of(own) and len([control for control in controls(own) if "options" in control]) == 1
    for person, seat in ((second, 1), (club.people[4], None)):
        for page in (await send(club, person, "1.0.."), await send(club, person, "1..seat.", values=["0"])):
            assert "to scout Asia" in text_of(page) and site not in text_of(page)
        assert drawn_for[-1] == seat
    assert "only what a spectator sees" in text_of(await first.press(own, "Post this position"))
    [post] = shared(club.channel)
    assert "to scout Asia" in text_of(post) and site not in text_of(post) and drawn_for[-1] is None
    assert site not in text_of(await second.press(post, "Replay from here"))


async def test_a_seats_past_goes_to_its_new_player_and_keeps_the_old_name(club):
    first, _, site = await scouted(club)
    heir = club.people[4]
    await change(club, lambda edited: seats.hand_over(edited, 0, Seat(user=heir.id, name=heir.name)))
    await play(club, "gold")
    before = text_of(await send(club, heir, "1..."))
    assert site in before and first.name in before and heir.name not in before
    assert site not in text_of(await send(club, first, "1.0.."))
    after = text_of(await send(club, heir))
    assert f"Turn 3 of 3 · {heir.name}" in after and first.name in after


async def test_afterwards_there_is_every_secret_and_every_seats_view(club, drawn_for):
    first, _, site = await scouted(club)
    await close(club, "cancelled")
    guest = club.people[4]
    page = await guest.press(await send(club, guest, "0..seat.", values=["all"]), "Next")
    assert f"To {first.name} alone" in text_of(page) and site in page.embeds[1].description
    assert site not in str((await guest.press(page, "Details")).embeds[0].to_dict())
    page = await send(club, guest, "1..seat.=", values=["0"])
    assert site in str(page.embeds[0].to_dict()) and drawn_for[-1] == 0
    assert text_of(await guest.press(page, "Post this position")) == "Posted."
    assert site in text_of(shared(club.channel)[0])


async def test_only_its_players_carry_a_hidden_channels_game_elsewhere(club):
    first, _, _ = await scouted(club)
    await close(club, "cancelled")
    guest, lounge = club.people[4], club.guild.create_text_channel("lounge")
    page = await send(club, guest, channel=lounge)
    await guest.press(page, "Post this position")
    assert len(shared(lounge)) == 1
    await shut_out(club, club.channel, club.people[3], view_channel=False)
    page = await guest.press(page, "Next")
    assert "only its players" in text_of(await guest.press(page, "Post this position"))
    assert len(shared(lounge)) == 1
    await first.press(await send(club, first, channel=lounge), "Post this position")
    assert len(shared(lounge)) == 2


async def test_nothing_is_posted_for_someone_who_may_not_write_there(club):
    first, _, _ = await scouted(club)
    page = await send(club, first)
    await shut_out(club, club.channel, first, send_messages=False)
    assert "cannot write" in text_of(await first.press(page, "Post this position")) and not shared(club.channel)


async def test_from_a_dm_a_position_goes_to_the_games_channel(club):
    first, _, site = await scouted(club)
    control = Control(ReplayAction.SHOW, (await club.loaded()).session.id, "1...", replaces=False)
    anchor = await first.dm("help")
    page = (await fake_discord.forge(first.user, first.user.dm_channel, anchor, str(control))).response
    assert "in the game's channel" in text_of(await first.press(page, "Post this position"))
    assert site in text_of(page) and site not in text_of(shared(club.channel)[0])


async def test_a_running_game_is_closed_to_those_who_cannot_see_its_channel(club):
    await scouted(club)
    await shut_out(club, club.channel, club.people[4], view_channel=False)
    lounge = club.guild.create_text_channel("lounge")
    for action in (ReplayAction.SHOW, ReplayAction.SHARE):
        answer = await send(club, club.people[4], "0..1.", action, lounge)
        assert answer.content and not answer.embeds and not shared(lounge)


async def test_a_turn_that_was_played_anew_is_not_posted_in_the_place_of_the_one_shown(club):
    first, _ = await club.start()
    await play(club, "gold")
    page = await send(club, first)
    await change(club, lambda edited: progress.record(edited, edited.match.undo(0), 0, "undo"))
    await play(club, "gold")
    assert "has changed" in text_of(await first.press(page, "Post this position")) and not shared(club.channel)


async def test_bad_controls_are_refused_and_german_is_spoken(club):
    first, _, _ = await scouted(club)
    await close(club, "cancelled")
    refusals = {text_of(await send(club, first, argument)) for argument in ("x", "-1...", "1.7..", "1..round.")}
    assert len(refusals) == 1 and "Turn" not in refusals.pop()
    club.locales[first.id] = "de"
    page = await send(club, first, f"{'9' * 19}...nowhere")
    assert "Zug 2 von 2" in text_of(page) and "Diese Stellung posten" in labels(page)
