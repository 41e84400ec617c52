import asyncio

from bot.runtime.background import KeyedTasks, back_off


async def test_waking_a_busy_key_runs_it_once_more_and_starting_it_does_not():
    runs, gate = [], asyncio.Event()

    async def work(key):
        runs.append(key)
        await gate.wait()

    tasks = KeyedTasks(work, "working on {}")
    for key in (1, 2):
        tasks.start(key)
    await asyncio.sleep(0)
    for again in (tasks.wake, tasks.wake):
        again(1)
    tasks.start(2)
    gate.set()
    await tasks.close(grace=10)
    tasks.wake(3)
    assert runs == [1, 2, 1] and not tasks.running


async def test_a_failure_is_logged_with_its_key_and_the_key_can_run_again(logged_errors):
    async def work(key):
        raise ZeroDivisionError

    tasks = KeyedTasks(work, "working on {}")
    for _ in range(2):
        tasks.wake(7)
        await tasks.wait(7, 10)
        assert "working on 7" in logged_errors.pop().getMessage()


def test_the_back_off_doubles_up_to_its_limit():
    assert [back_off(failures, 100) for failures in (0, 1, 2, 3, 5000)] == [15, 30, 60, 100, 100]
