"""Proofreading an upload, and a pack of one's own by DM."""

import games
from bot.features.accounts.service import Accounts
from bot.sessions.clocks import DAY
from games.registry import GAMES
from tests.cogs.test_library import manager
from tests.games.core.test_packs import edited
from tests.games.test_own_boxes import PACKS
from tests.support.driver import labels, text_of
from tests.support.positions import changed_pack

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


async def test_a_pack_with_an_idle_figure_is_kept_and_its_owner_is_told(club):
    odd = edited("poseidon", ('"gift", amount = 200', '"gift"'))
    answer = text_of(await club.people[0].dm("pack upload", game="poseidon", file=("odd.toml", odd)))
    assert "“odd” passed" in answer and "cards, entry 1, amount: this is missing, or 0" in answer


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


async def test_long_texts_give_way_whole_and_all_of_details_can_be_reached(club, monkeypatch):
    def lengthen(data):
        for card in (*data["rooms"], *data["missions"], *data["races"]):
            card["text"] = f"{card['id']} " + "word " * 55
        data["missions"] += [{**data["missions"][0], "id": f"more{number}"} for number in range(36)]

    pack = changed_pack(games.start("andromeda", 2, pack=PACKS / "andromeda.toml").setup.pack, lengthen)
    monkeypatch.setattr(GAMES["andromeda"], "house_pack", pack)
    monkeypatch.setattr("bot.messages.panel.panel.EMBED_TEXT", 4000)
    first, _ = await club.start("andromeda")
    panel = await first.press(await first.slash("turn"), "Card texts")
    assert (
        "Dock: Train up to 2" in text_of(panel)
        and "under Details" in text_of(panel)
        and "…" not in panel.embeds[0].description
    )
    pages, panel = 1, await first.press(panel, "Details")
    while onward := [label for label in labels(panel) if label.endswith("▶")]:
        pages, panel = pages + 1, await first.press(panel, onward[0])
    assert pages > 10 and f"Details {pages - 1} of {pages}" in " ".join(labels(panel))
