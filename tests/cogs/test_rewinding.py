from tests.support import fake_discord
from tests.support.driver import controls, text_of


async def test_no_control_from_before_a_rewind_works_after_it(club):
    first, second = await club.start()
    for person in (first, second):
        await person.slash("play", move="gold")
    [old] = [control for control in controls(await first.slash("turn")) if control.get("label") == "Take 5 gold"]
    for person in (first, second):
        await person.slash("play", move="gold")
    tickets = (await club.loaded()).match.position.tickets
    await first.propose_rewind(turn=3)
    await second.press(club.channel.last_message, "Agree")
    pressed = await fake_discord.forge(first.member, club.channel, await first.slash("turn"), old["custom_id"])
    assert "out of date" in text_of(pressed.response)
    match = (await club.loaded()).match
    assert match.scores == (20, 20)
    assert all(new > old for new, old in zip(match.position.tickets, tickets, strict=True))


async def test_a_rewind_is_refused_if_the_moves_no_longer_lead_to_the_recorded_scores(club):
    first, second = await club.start()
    for person in (first, second, first):
        await person.slash("play", move="gold")
    await club.bot.db.write(("UPDATE history SET entry = json_set(entry, '$.scores[0]', 21) WHERE id = 2", ()))
    await first.propose_rewind(turn=3)
    assert "cannot rebuild it" in club.channel.history(viewer=first.member)[-1].content
    loaded = await club.loaded()
    assert (loaded.session.votes, loaded.match.scores) == ([], (25, 20))
