"""The steps that the monkey chooses from."""

from bot.sessions.model.session import PACES
from games.registry import GAMES
from tests.support import fake_discord
from tests.support.driver import controls, text_of
from tests.support.monkey.invariants import check

HOUR, DAY = 3600, 86400
JUMPS = (40, 600, HOUR, 7 * HOUR, 13 * HOUR, DAY, 3 * DAY, 15 * DAY)


async def new_game(monkey):
    host, *guests = monkey.rng.sample(monkey.club.people, monkey.rng.randint(1, 4))
    channel = monkey.rng.choice([*monkey.channels[:2], *monkey.channels[:2], None])
    await monkey.slash(
        host, channel, "game new", game=monkey.rng.choice(list(GAMES)), pace=monkey.rng.choice(list(PACES))
    )
    guests = guests if channel else []
    for guest in guests:
        await monkey.slash(guest, channel, "game join")
    if not guests or monkey.rng.random() < 0.5:
        await monkey.slash(host, channel, "game computer")
    await monkey.slash(host, channel, "game start")


async def lobby(monkey):
    loaded, _ = await monkey.some_table("lobby")
    if not loaded:
        return
    for command in monkey.rng.choices(["join", "join", "leave", "computer"], k=3):
        await monkey.slash(monkey.rng.choice(monkey.club.people), monkey.channel_of(loaded), f"game {command}")
    if loaded.session.host:
        await monkey.slash(monkey.by_id[loaded.session.host], monkey.channel_of(loaded), "game start")


async def typed_move(monkey):
    loaded, seat, person = await monkey.awaited()
    if not person:
        await (reclaim(monkey, loaded) if loaded else new_game(monkey))
        return
    move = loaded.match.suggest(seat, monkey.rng.choice(["normal", "normal", "random"]))
    answer = await monkey.type(person, monkey.channel_of(loaded), move)
    if not loaded.session.solo:
        made = await monkey.moves_by_hand_since(loaded.session)
        monkey.counts["typed moves"] += 1
        assert len(made) == 1, ("a legal move was lost or doubled", f"{move}: {made} {text_of(answer)[:99]}")


async def reclaim(monkey, loaded):
    person = monkey.by_id[monkey.rng.choice(loaded.session.people)]
    await monkey.follow(
        person, channel := monkey.channel_of(loaded), await monkey.slash(person, channel, "turn"), 1
    )


async def panel(monkey):
    loaded, _, person = await monkey.awaited()
    if person:
        channel = monkey.channel_of(loaded)
        await monkey.follow(
            person, channel, await monkey.slash(person, channel, "turn"), 5, ("rules", "log", "view")
        )


async def command(monkey):
    loaded, person = await monkey.some_table("running", "archived", "lobby")
    if not loaded:
        return
    name, options = monkey.rng.choice(
        [
            *[("undo", {}), ("orders", {}), ("game rewind", {})] * 3,
            *[(f"game {word}", {}) for word in ("pause", "resume", "resume", "nudge", "show", "log", "export")],
            ("game pace", {"pace": monkey.rng.choice(list(PACES))}),
            ("hint", {}),
            ("games", {}),
            ("stats", {}),
        ]
    )
    channel = monkey.channel_of(loaded) if monkey.rng.random() < 0.8 else None
    await monkey.follow(person, channel, await monkey.slash(person, channel, name, **options), 2)


async def seats(monkey):
    loaded, person = await monkey.some_table("running")
    if loaded:
        options = (
            {"player": f"#{monkey.rng.randint(1, len(loaded.session.seats))}"} if monkey.rng.random() < 0.6 else {}
        )
        options |= {"newcomer": monkey.rng.choice(monkey.club.people).member} if monkey.rng.random() < 0.6 else {}
        channel = monkey.channel_of(loaded)
        await monkey.follow(person, channel, await monkey.slash(person, channel, "game replace", **options), 1)


async def leave(monkey):
    loaded, person = await monkey.some_table("running")
    if loaded:
        channel, name = monkey.channel_of(loaded), monkey.rng.choice(["game resign", "game cancel"])
        await monkey.follow(person, channel, await monkey.slash(person, channel, name), 1)


async def move_table(monkey):
    person, channel = monkey.rng.choice(monkey.club.people), monkey.rng.choice(monkey.channels)
    await monkey.follow(person, channel, await monkey.slash(person, channel, "game move"), 1)


async def posted_control(monkey):
    """Votes, offered seats, reminders, Resume and Rematch, in a channel or a DM."""
    loaded, person = await monkey.some_table("running", "archived", "over", "cancelled")
    if not loaded:
        return
    channel = monkey.channel_of(loaded) if monkey.rng.random() < 0.7 else None
    messages = [m for m in (channel.history() if channel else person.dms)[-8:] if m.components]
    if messages:
        message = monkey.rng.choice(messages)
        pinged = [p for p in monkey.club.people if f"<@{p.id}>" in message.content]
        for each in pinged if channel and pinged else [person]:
            usable = [c for c in controls(message) if "custom_id" in c and not c.get("disabled")]
            if usable:
                control = usable[0] if monkey.rng.random() < 0.8 else monkey.rng.choice(usable)
                await monkey.use(each, channel, message, control, old=True)
                await check(monkey)


async def old_control(monkey):
    if monkey.old_controls:
        person, channel, control = monkey.rng.choice(monkey.old_controls[-monkey.rng.choice([6, 40, 4000]) :])
        if ":forget-now:" not in control["custom_id"] and (posts := channel.history() if channel else person.dms):
            await monkey.use(person, channel, posts[-1], control, old=True)


async def race(monkey):
    """Several presses reach the bot before it has run any: a move (twice), and whatever the others fancy."""
    loaded, seat, mover = await monkey.awaited()
    if not mover or loaded.session.solo:
        return
    session, channel = loaded.session, monkey.channel_of(loaded)
    ticket, move = loaded.match.position.tickets[seat], loaded.match.suggest(seat)
    actions = [
        ("undo", ""),
        ("pause", ""),
        ("resume", ""),
        ("reclaim", ""),
        ("turn", ""),
        ("stand-in", str(seat)),
    ]
    actions += [(name, str(vote.id)) for vote in session.votes for name in ("agree", "take-seat")] * 3
    if monkey.rng.random() < 0.3:
        actions.append(("give-up", ""))
    presses = [(mover, "move", f"{seat}.{ticket}.0.{move}")] * 2
    presses += [
        (monkey.by_id[monkey.rng.choice(sorted(session.known_users))], *monkey.rng.choice(actions)) for _ in "ab"
    ]
    monkey.rng.shuffle(presses)
    monkey.present, post = [person for person, *_ in presses], channel.history()[-1]
    monkey.trail.append(f"at once: {[(person.name, *rest) for person, *rest in presses]}")
    results = await fake_discord.together(
        monkey.club.env,
        *(
            fake_discord.forge(p.member, channel, post, f"1o:{name}:{session.id:x}:{how}")
            for p, name, how in presses
        ),
    )
    monkey.counts.update(races=1, interactions=len(presses))
    assert all(result.acknowledged for result in results), "a press in a race went unanswered"
    assert len(await monkey.moves_by_hand_since(session)) <= 1, "a double press moved twice"


async def settings(monkey):
    name, options = monkey.rng.choice(
        [
            ("settings", {"dm": monkey.rng.random() < 0.5}),
            ("settings", {"quiet": monkey.rng.choice(["22-7", "off", "8-0", "0-16"])}),
            ("settings", {"timezone": monkey.rng.choice(["Berlin", "Lord_Howe", "Kiritimati"])}),
            ("away", {"days": monkey.rng.choice([0, 0, 1, 21])}),
        ]
    )
    await monkey.slash(monkey.rng.choice(monkey.club.people), None, name, **options)


async def forget(monkey):
    person = monkey.rng.choice(monkey.club.people)
    message = await monkey.slash(person, monkey.club.channel, "privacy")
    for wanted in (":my-data:", ":forget:", ":forget-now:"):
        control = next(c for c in controls(message) if wanted in c.get("custom_id", ""))
        answer = await monkey.use(person, monkey.club.channel, message, control)
        message = message if wanted == ":my-data:" else answer
    monkey.counts["deletions"] += 1
    for (table,) in await monkey.club.bot.db.read("SELECT name FROM sqlite_master WHERE type = 'table'"):
        for row in map(str, await monkey.club.bot.db.read(f"SELECT * FROM {table}")):
            for trace in (str(person.id), person.name):
                at = row.find(trace)
                assert at < 0, (f"deleted data stays in {table}", row[max(0, at - 150) : at + 60])


async def wait(monkey):
    monkey.present, seconds = [], monkey.rng.choice(JUMPS)
    monkey.trail.append(f"{seconds} s pass")
    await monkey.club.tick(seconds)


async def restart(monkey):
    monkey.present, seconds = [], monkey.rng.choice([0, 0, *JUMPS])
    monkey.trail.append(f"restart after {seconds} s")
    monkey.counts["restarts"] += 1
    await monkey.club.restart(seconds)


WEIGHTS = {
    typed_move: 26,
    posted_control: 16,
    command: 14,
    panel: 10,
    wait: 8,
    old_control: 7,
    seats: 6,
    race: 6,
    settings: 5,
    new_game: 2,
    lobby: 2,
    restart: 2,
    move_table: 1.5,
    leave: 1.5,
    forget: 0.8,
}
