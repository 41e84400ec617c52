from tests.support import fake_discord
from tests.support.driver import controls, labels, text_of


async def test_two_mission_choices_in_the_same_instant_both_count_and_stay_secret(club):
    people = await club.start("andromeda", people=3)
    assert all(f"<@{person.id}>" in club.table.content for person in people)
    posts, loaded = len(club.channel.history()), await club.loaded()
    panels = [await person.press(club.table, "Take turn") for person in people]
    shown = list(map(text_of, panels))
    presses = [
        p.member.click(panel, custom_id=controls(panel)[0]["custom_id"])
        for p, panel in zip(people[:2], panels, strict=False)
    ]
    await fake_discord.together(club.env, *presses)
    assert (await club.loaded()).match.waiting_for == (2,) and len(club.channel.history()) == posts
    assert (await club.table_soon()).content.count("<@") == 1
    for hand, text in zip(loaded.match.position.state.hands, shown, strict=True):
        for name in (loaded.pack.mission[key].name.en for key in hand.drawn):
            assert f"{name} (" in text
            assert all(f"{name} (" not in text_of(message) for message in club.channel.history())


async def test_an_offer_is_one_select_shown_before_it_is_sent_and_accepting_is_one_press(club):
    first, second = await club.start("andromeda")
    await club.play_out(most=2)
    panel = await first.slash("turn")
    dice = [option["label"] for option in controls(panel)[0]["options"]][:2]
    panel = await first.choose(panel, *dice)
    assert labels(panel)[:2] == [f"Offer 2 dice · {', '.join(dice)}", "Back"]
    assert (await club.loaded()).match.waiting_for == (0,)
    await first.press(panel, "Offer")
    match = (await club.loaded()).match
    _, presses = await second.walk(await second.slash("turn"), f"accept {match.position.state.board.pool[0]}")
    assert presses == 1


async def test_card_texts_are_one_press_away(club):
    first, _ = await club.start("andromeda")
    for message in (await first.slash("turn"), club.table):
        assert "Airlock: Land 1 trained explorer in this room." in text_of(await first.press(message, "Card texts"))
