"""One run: random steps, and then the games are played to their ends."""

from tests.support.monkey.invariants import check, check_history
from tests.support.monkey.steps import WEIGHTS

SHOWN_STEPS = 25
MOST_MOVES = 400


async def run(monkey, steps):
    """Stop at the first broken invariant, with the steps that led to it."""
    try:
        for step in monkey.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=steps):
            await step(monkey)
            await check(monkey)
        for loaded in await monkey.loaded_sessions():
            if loaded.dealt:
                await check_history(monkey, loaded)
                # Poseidon takes too many moves to be played out.
                if not loaded.session.solo and loaded.session.game != "poseidon":
                    await play_out(monkey, loaded)
    except Exception as error:
        error.add_note("\n".join(["The last steps:", *monkey.trail[-SHOWN_STEPS:]]))
        raise


async def play_out(monkey, loaded):
    """The game can always go on: one person takes their seat back and plays to the end, and the others resign."""
    game, channel = loaded.session.id, monkey.channel_of(loaded)
    last, *others = map(monkey.by_id.get, loaded.session.people)
    for person, action in [(last, "reclaim"), *((other, "give-up") for other in others)]:
        await monkey.use(person, channel, channel.history()[-1], {"custom_id": f"1o:{action}:{game:x}:"}, old=True)
        await check(monkey)
    for _ in range(MOST_MOVES):
        loaded = await monkey.loaded(game)
        if not loaded.session.open:
            return
        await monkey.type(last, channel, loaded.match.suggest(loaded.session.seat_of(last.id)))
        await check(monkey)
    raise AssertionError("a game did not end")
