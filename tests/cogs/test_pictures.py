"""A press draws and uploads only a picture that has changed, and nobody gets another reader's."""

import pytest

from bot.messages import pictures
from games.engine.scene import Scene
from tests.games.poseidon.aegean import at, nation
from tests.support.driver import labels, rig


@pytest.fixture
def drawn(monkeypatch):
    scenes, draw = [], Scene.draw
    monkeypatch.setattr(Scene, "draw", lambda scene: scenes.append(scene) or draw(scene))
    return scenes


def attachment(message):
    [only] = message.attachments
    return only.id


async def png(message):
    return await message.attachments[0].read()


@pytest.mark.parametrize("dm", [False, True])
@pytest.mark.parametrize("game", ["bayon", "poseidon"])
async def test_looking_around_keeps_the_picture_even_after_a_restart(club, drawn, game, dm):
    await club.start(game, people=3, dm=dm)
    if game == "poseidon":
        await rig(club, at("market", nation("athens", pool=2), nation("sparta", 1, pool=2)))
    person = (await club.seated())[(await club.loaded()).match.waiting_for[0]]
    panel = person.panel if dm else await person.slash("turn")
    before, onward = attachment(panel), {"bayon": "Hire", "poseidon": "Buy"}[game]
    await club.restart()
    pictures._drawn_once.cache_clear()
    drawn.clear()
    back = "Back to the game"
    for label in (onward, "Back", "Rules", back, "More", "Log", back, "More", "Standing orders", back):
        panel = await person.press(panel, label)
        assert attachment(panel) == before, label
    assert drawn == []


async def test_browsing_takes_one_request(club):
    first, _ = await club.start()
    panel = await first.slash("turn")
    sent = len(club.env.http_requests)
    await first.press(panel, next(label for label in labels(panel) if label.endswith("…")))
    assert len(club.env.http_requests) == sent + 1


async def test_a_move_or_another_page_replaces_the_picture(club):
    king, *_ = await club.start("poseidon", people=3)
    await rig(club, at("explore", nation("athens")))
    panel = await king.slash("turn")
    close_up = await png(panel)
    panel = await king.press(panel, "Market")
    assert await png(panel) != close_up
    panel = await king.slash("turn")
    assert await png(panel) == close_up
    panel, _ = await king.walk(panel, "settle f6")
    assert attachment(panel) and await png(panel) != close_up


@pytest.mark.parametrize("label", ["Back to the game", "Hint"])
async def test_an_old_panel_gets_the_new_positions_picture(club, label):
    first, second = await club.start(rated=False)
    waiting = await second.slash("turn")
    before = await png(waiting)
    await first.slash("play", move="gold")
    assert await png(await second.press(await second.press(waiting, "More"), label)) != before


async def test_a_new_position_that_looks_the_same_is_not_uploaded(club):
    first, _ = await club.start(dm=True)
    before = attachment(first.panel)
    more = await first.press(first.panel, "More")
    await first.slash("play", move="gold")
    await first.slash("undo")
    assert attachment(await first.press(more, "Back to the game")) == before


async def test_poseidons_table_and_panel_share_one_drawing(club, drawn):
    king, *_ = await club.start("poseidon", people=3, dm=True)
    await rig(club, at("explore", nation("athens"), nation("sparta", 1), phase=2))
    drawn.clear()
    panel, _ = await king.walk(king.panel, "settle f6")
    assert await png(panel) == await png(await club.table_soon()) and len(drawn) == 1


async def test_the_drawing_of_a_scouted_site_reaches_nobody_else(club):
    first, second = await club.start()
    ready = (await club.loaded()).match.position.state.board.ready[0]
    secret = await png(await first.slash("play", move=f"scout asia {ready}"))
    loaded = await club.loaded()
    match, names = loaded.match, loaded.session.names
    assert secret == match.picture(0, names=names, since=match.position.events)
    assert (
        await png(await club.table_soon())
        == match.picture(None, names=names, since=match.position.events)
        != secret
    )
    for other in (second, club.people[4]):
        assert await png(await other.press(club.table, "My view")) != secret


async def test_each_seat_gets_the_drawing_of_its_own_hand(club):
    people = await club.start("andromeda", people=3)
    loaded = await club.loaded()
    shown = [await png(await person.slash("turn")) for person in people]
    assert shown == [loaded.match.picture(seat, names=loaded.session.names) for seat in range(3)]
    assert len({*shown, await png(club.table)}) == 4


async def test_two_spectators_each_get_the_picture_in_their_own_language(club):
    await club.start()
    english, german = club.people[3:]
    await german.slash("settings", language="de")
    shown = [await png(await person.press(club.table, "My view")) for person in (english, german)]
    assert shown[0] != shown[1]


async def test_the_same_position_is_drawn_anew_when_a_name_changes(club):
    await club.start()
    spectator = club.people[4]
    before = await png(await spectator.press(club.table, "My view"))
    with club.env.time_context():
        async with club.bot.sessions.edit((await club.loaded()).session.id) as change:
            change.session.seats[1].name = "Zoe"
    assert await png(await spectator.press(club.table, "My view")) != before
