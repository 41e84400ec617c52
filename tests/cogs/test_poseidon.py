import io

from PIL import Image

from tests.games.poseidon.aegean import at, nation
from tests.support.driver import labels, rig, text_of


async def size(message):
    return Image.open(io.BytesIO(await message.attachments[0].read())).size


async def test_a_routine_nation_turn_takes_at_most_phase_plus_four_presses(club):
    king, *_ = await club.start("poseidon", people=3)
    await rig(
        club, at("explore", nation("athens", ships=[4], treasury=400), nation("sparta", 1), phase=2, supply=[5])
    )
    panel, presses = await king.press(club.table, "Take turn"), 1
    for move in ("settle f6", "go f7", "sail best", "ship", "end"):
        panel, count = await king.walk(panel, move)
        presses += count
    assert presses <= 2 + 4
    assert (await club.loaded()).match.waiting_for == (1,)


async def test_panel_and_table_crop_to_the_ship_and_map_and_market_are_one_press_away(club):
    king, *_ = await club.start("poseidon", people=3)
    await rig(club, at("explore", nation("athens")))
    panel = await king.slash("turn")
    assert await size(panel) == await size(club.table) == (600, 450)
    assert await size(await king.press(panel, "Map")) == (1104, 986)
    assert "Ships for sale" in text_of(await king.press(club.table, "Details"))
    assert await size(await king.press(club.table, "Market")) != await size(panel)


async def test_a_price_is_typed_in_a_modal_that_survives_a_restart_and_the_buyer_may_withdraw(club):
    buyer, seller, _ = await club.start("poseidon", people=3)
    await rig(
        club,
        at("ships", nation("athens", treasury=1250, ships=[4]), nation("sparta", 1, ships=[3]), phase=2, supply=[]),
    )
    panel = await buyer.press(await buyer.slash("turn"), "Offer for a ship")
    shown = await buyer.press(panel, "Enter a number")
    await club.restart()
    assert "from 1 to 1,250" in text_of(await buyer.submit(panel, shown, "lots"))
    panel = await buyer.submit(panel, await buyer.press(panel, "Enter a number"), " 1.000 ")
    panel = await buyer.press(panel, "Offer 1,000 for the 3-ship")
    asked = await seller.slash("turn")
    assert "Sparta is left without a ship" in text_of(asked) and "Withdraw the offer" in labels(panel)
    await buyer.press(panel, "Withdraw")
    assert "nothing to decide" in text_of(await seller.press(asked, "Accept"))
