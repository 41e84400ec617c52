"""Proofreading an upload, and a pack of one's own by DM."""

from bot.features.accounts.service import Accounts
from bot.sessions.clocks import DAY
from tests.cogs.test_library import manager
from tests.games.core.test_packs import edited
from tests.games.test_own_boxes import PACKS
from tests.support.driver import text_of

MOONS = ("moons.toml", (PACKS / "bayon.toml").read_bytes())


async def stored(club):
    return "".join(await club.bot.db.column("SELECT content FROM packs"))


async def test_a_refused_upload_comes_with_its_pictures_and_all_its_mistakes(club):
    half = edited(
        "poseidon",
        *((f'at = "{spot}"', f'at = "t{n + 1}"') for n, spot in enumerate(["f5", "g4", "e4", "f3", "f4"])),
    )
    answer = (
        await manager(club).slash(club.channel, "pack upload", game="poseidon", file=("a.toml", half))
    ).response
    assert "was not saved" in text_of(answer)
    assert [each.filename for each in answer.attachments] == [
        "board.png",
        "board1.png",
        "board2.png",
        "mistakes.txt",
    ]


async def test_anyone_can_play_their_own_pack_by_dm_and_nobody_else_can(club):
    alice, bob, *_ = club.people
    assert "“Moons” passed" in text_of(await alice.dm("pack upload", game="bayon", file=MOONS))
    assert "Moons" in (await alice.dm("pack list")).content
    for ask in (bob.dm, alice.slash):
        assert "Moons" not in (await ask("pack list")).content
        assert "no pack “Moons”" in (await ask("game new", game="bayon", pack="Moons")).content
    await alice.dm("game new", game="bayon", pack="moons")
    await alice.dm("game computer")
    await alice.dm("game start")
    await alice.dm("pack remove", game="bayon", pack="Moons")
    await club.tick(DAY + 1)
    await club.restart()
    assert "4 cards of this pack have text that is not enforced" in text_of(alice.panel)
    assert "May dig twice" in text_of(await alice.press(alice.panel, "Details"))
    assert (await club.play_out(channel=alice.user.dm_channel, how="dm")).session.status == "over"


async def test_a_persons_packs_are_in_their_download_and_go_with_their_data(club):
    alice, accounts = club.people[0], club.bot.feature(Accounts)
    await alice.dm("pack upload", game="bayon", file=MOONS)
    await alice.dm("game new", game="bayon", pack="Moons")
    assert ["Moons" in pack["content"] for pack in (await accounts.download(alice.id))["packs"]] == [True]
    await accounts.forget(alice.id)
    assert "Moons" not in await stored(club) and not await club.bot.db.read("SELECT * FROM shelves")


async def test_a_removed_pack_that_no_game_has_is_deleted_within_a_day(club):
    alice = club.people[0]
    await alice.dm("pack upload", game="bayon", file=MOONS)
    await club.tick(DAY + 1)
    assert "Moons" in await stored(club)
    await alice.dm("pack remove", game="bayon", pack="Moons")
    await club.tick(DAY + 1)
    assert "Moons" not in await stored(club)
