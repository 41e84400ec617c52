"""`spielleiter run` as a host runs it, through a gateway."""

from tests.support.loopback.gateway import RESUMABLE
from tests.support.loopback.payloads import ANNA, APP, BERT, CHANNEL, INVITED, controls, text_of
from tests.support.loopback.people import Person, answer_to, control_for, latest_with, start_game
from tests.support.loopback.waiting import until


async def fetch_panel(process, person, match, seat):
    """Anna presses the table's button; Bert uses the DM that asks him for this very decision."""
    mock = process.mock
    if person.id == ANNA:
        table = await until(lambda: latest_with(mock, CHANNEL, "turn"))
        return await answer_to(await person.press(table, control_for(table, "turn")))
    ticket = f":{seat}.{match.position.tickets[seat]}."
    await process.delivered()
    return [post for post in mock.posts_in(person.dm) if ticket in str(controls(post))][-1]


async def test_a_whole_game_is_played_across_a_resume_a_new_session_and_a_restart(mock, process):
    gateway, people = mock.gateway, {ident: Person(mock, ident) for ident in (ANNA, BERT)}

    async def restart():
        await process.stop()
        await process.start()

    breaks = {10: lambda: gateway.close(RESUMABLE), 20: gateway.end_session, 30: restart}
    await process.start()
    assert f"client_id={APP}&scope=bot&permissions={INVITED}" in process.log
    await people[BERT].slash("settings", dm=True)
    await start_game(*people.values())
    session, match = process.game_in(CHANNEL)
    panels = {}
    while match.waiting_for:
        seat, number = match.waiting_for[0], match.position.number
        person = people[session.seats[seat].user]
        panel = panels.get(seat) or await fetch_panel(process, person, match, seat)
        if number in breaks:
            await breaks.pop(number)()
            await until(lambda: gateway.connected)
        panels = {seat: await person.play(panel, match.suggest(seat))}
        session, match = process.game_in(CHANNEL)
        assert match.position.number == number + 1

    await process.delivered()
    winner = session.seats[match.winners[0]].name
    for channel in (CHANNEL, people[BERT].dm):
        assert f"{winner} wins" in text_of(mock.posts_in(channel)[-1]).replace("*", "")
    assert not mock.posts_in(people[ANNA].dm)
    assert (breaks, gateway.resumes, gateway.identifies) == ({}, 1, 3)
    assert len(mock.asked("PUT applications")) == 1, "a restart does not register the commands again"
    assert process.complaint() is None
    await process.stop()
    assert not process.alarms
