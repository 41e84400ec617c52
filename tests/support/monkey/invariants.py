"""What must hold after every step."""

from bot.sessions.model.history import moves_in_force
from games import Match
from games.engine import export
from games.engine.computer import autopilot
from games.registry import find_game
from tests.support.driver import controls


async def check(monkey):
    assert not monkey.logged_errors, "an error was logged"
    assert not await monkey.club.bot.db.read("SELECT * FROM set_aside"), "a sound row was set aside"
    for loaded in await monkey.loaded_sessions(f"id NOT IN ({','.join(map(str, monkey.closed_games))})"):
        await (check_open if loaded.session.open else check_closed)(monkey, loaded)


async def check_open(monkey, loaded):
    session, db = loaded.session, monkey.club.bot.db
    [(due, entries)] = await db.read(
        "SELECT due, (SELECT count(*) FROM history WHERE game = ?1) FROM games WHERE id = ?1", session.id
    )
    assert due is not None or not session.timed, "an open game has no timer"
    assert entries == session.entries, "the history has a gap"
    assert len(set(session.people)) == len(session.people) > 0, "nobody seated, or somebody twice"
    if session.status == "lobby" or session.private:
        return
    if session.attended and autopilot.has_work(loaded.match, session.computers):
        assert due <= loaded.now + 6, "the computer is up, but nothing will wake it"
    by_itself = autopilot.unattended(loaded.match, session.computers)
    for index, seat in enumerate(session.seats):
        if index in loaded.match.waiting_for and index not in by_itself:
            assert seat.wait and not seat.wait.ahead, ("someone is awaited without a clock", seat)
        if (
            seat.wait
            and (key := (session.id, seat.wait.id)) not in monkey.seen_waits
            and await notified(monkey, loaded, seat)
        ):
            monkey.seen_waits.add(key)
            monkey.counts["waits"] += 1


async def notified(monkey, loaded, seat):
    """Whoever is waited for has their panel in front of them, has been told, or will be once they are awake."""
    session, person = loaded.session, monkey.by_id[seat.user]
    if not seat.wait.notify:
        assert person in monkey.present, ("a wait began without notice for someone who was not there", seat)
        return True
    owed = await monkey.club.bot.db.read("SELECT due FROM outbox WHERE game = ? AND note IS NULL", session.id)
    posts = person.dms if loaded.session.by_dm(seat) else monkey.channel_of(loaded).history()
    mine = [
        m for m in posts if any(f":{session.id:x}:" in c.get("custom_id", "") for c in controls(m)) and m.embeds
    ]
    told = mine and (loaded.session.by_dm(seat) or f"<@{person.id}>" in mine[-1].content)
    if told and (notice := (mine[-1].id, person.id)) not in monkey.notices:
        monkey.notices.add(notice)
        return True
    assert owed, ("someone is waited for and was not told", seat)
    return False


async def check_closed(monkey, loaded):
    session = loaded.session
    if session.status == "archived":
        return
    monkey.closed_games.add(session.id)
    monkey.counts[f"games {session.status}"] += 1
    if not loaded.dealt or not session.people or session.exercise:
        return
    await check_history(monkey, loaded)
    person = monkey.by_id[session.people[0]]
    await monkey.slash(person, None, "help")
    answer = await monkey.use(person, None, person.dms[-1], {"custom_id": f"1o:export:{session.id:x}:"}, old=True)
    content = monkey.club.env.backend.cdn.get(answer.attachments[0].url)
    *_, final = export.replay(content, find_game)
    assert final.position.state == loaded.match.position.state, "the export leads to another position"
    monkey.counts["exports replayed"] += 1


async def check_history(monkey, loaded):
    match = Match.deal(loaded.match.setup)
    for entry in moves_in_force(await monkey.club.bot.sessions.whole_history(loaded.session)):
        match = match.play(entry.seat, entry.move)
    assert match.scores == loaded.match.scores, "the history leads to other scores"
