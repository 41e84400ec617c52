"""Secrets stay out of what the bot posts and hands out."""

import json

from tests.support.driver import text_of


async def download(message):
    return (await message.attachments[0].read()).decode()


async def scout_asia(club, person):
    """Returns the name of the site that the first seat sees."""
    loaded = await club.loaded()
    state = loaded.match.position.state
    await person.slash("play", move=f"scout asia {state.board.ready[0]}")
    return loaded.pack.site[state.stacks["asia"][0]].name.en


async def test_the_seed_is_exported_only_once_the_game_can_never_resume(club):
    first, second = await club.start(pace="1d")
    seed = str((await club.loaded()).match.setup.seed)
    assert seed not in await download(await first.slash("game export"))
    for _ in range(18):
        await club.tick(86400)
    assert (await club.loaded()).session.status == "archived"
    assert seed not in await download(await first.slash("game export"))
    await first.slash("game resume")
    for person in (first, second):
        await person.slash("game cancel")
    assert seed in await download(await first.slash("game export"))


async def test_a_scouted_site_reaches_neither_a_spectator_nor_the_story_in_the_channel(club):
    first, second = await club.start()
    spectator, site = club.people[4], await scout_asia(club, first)
    await first.slash("play", move="end")
    await second.slash("play", move="gold")
    assert site in await download(await first.slash("game export"))
    channel = "\n".join(map(text_of, club.channel.history()))
    exported = await download(await spectator.slash("game export"))
    for text in (channel, exported, text_of(await spectator.slash("game log"))):
        assert "to scout Asia" in text and site not in text


async def test_a_persons_data_holds_no_sealed_answer_of_anyone_else(club):
    first, second, _ = await club.start("andromeda", people=3)
    match = (await club.loaded()).match
    own, other = match.suggest(0), match.suggest(1)
    await first.slash("play", move=own)
    await second.slash("play", move=other)
    data = await download(await first.press(await first.dm("privacy"), "Download"))
    assert [game["moves"] for game in json.loads(data)["games"]] == [[own]]
