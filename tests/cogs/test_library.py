"""Learning, packs and history, each in both languages."""

import json
import re

import discord
import pytest

from games.engine import export
from games.registry import GAMES, find_game
from tests.games.core.test_packs import edited
from tests.support import fake_discord
from tests.support.driver import controls, labels, text_of


@pytest.fixture(params=["en", "de"])
def say(request, club):
    """Everyone's app is in this language; `say(english, german)` picks the matching text."""
    club.locales.update({person.id: request.param.replace("en", "en-US") for person in club.people})
    return lambda english, german: english if request.param == "en" else german


def manager(club):
    role = club.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    return club.guild.add_member(club.env.create_user("Admin"), roles=[role])


async def test_rules_cover_topics_and_every_card_of_the_tables_pack(club, say):
    alice = club.people[0]
    assert say("Sail", "Fahren") in text_of(await alice.slash("rules", game="poseidon", topic="fahrten"))
    assert say("The goal", "Das Ziel") in text_of(await alice.press(await alice.slash("rules"), "Bayon"))
    first, _ = await club.start("andromeda")
    [choice] = await alice.member.autocomplete(club.channel, "rules", "topic", say("cryo", "kälte"))
    assert say("from 3 explorers", "ab 3 Forschern") in text_of(await alice.slash("rules", topic=choice["value"]))
    assert "xyz" in (await alice.slash("rules", topic="xyz")).content
    rules = await first.press(await first.slash("turn"), say("Rules", "Regeln"))
    assert rules.embeds[0].title == say("Andromeda · Missions", "Andromeda · Aufträge")
    assert len(list(GAMES["andromeda"].reference(GAMES["andromeda"].house_pack))) == 11 + 8 + 8 + 30


async def test_each_kind_of_decision_is_explained_until_it_has_been_taken_once(club, say):
    first, second = await club.start(dm=True)
    assert text_of(first.dms[-1]).count("💡") == 2
    for person in (first, second):
        await person.slash("play", move="gold")
    assert "💡" not in text_of(first.dms[-1])
    assert say("💡 A team adds", "💡 Ein Team") in text_of(
        await first.press(first.dms[-1], say("Hire", "Anheuern"))
    )
    other = club.guild.create_text_channel("other")
    await club.start(channel=other)
    assert "💡" not in text_of(await first.slash("turn", other))


async def test_a_hint_compares_moves_and_the_table_is_told_once(club, say, monkeypatch):
    monkeypatch.setattr("games.engine.judge.weighing.FOR_EACH_MOVE", 0.01)
    first, second = await club.start(rated=False)
    match = (await club.loaded()).match
    await first.slash("hint")
    hint = await first.slash("hint")
    assert hint.ephemeral and say("% to win", "% Siegchance") in text_of(hint)
    assert sum(say("a hint", "einen Tipp") in message.content for message in club.channel.history()) == 1
    assert "⚠" in text_of(await second.slash("hint"))
    await first.press(hint, labels(hint)[0])
    assert (await club.loaded()).match.position.last_move == match.weigh(0)[0].move


async def test_help_leads_to_a_practice_game_by_dm(club, say):
    alice, bob, *_ = club.people
    label = say("Practise Poseidon", "Poseidon üben")
    await alice.press(await alice.slash("help"), label)
    assert "💡" in text_of(alice.dms[-1]) and controls(alice.dms[-1])
    posts = len(alice.dms)
    await alice.dm("hint")
    assert len(alice.dms) == posts + 1, "nobody is told of a hint in a game without other people"
    assert "/game cancel" in (await alice.press(await alice.slash("help"), label)).content
    club.env.inject_error("POST", f"/channels/{bob.user.dm_channel.id}/messages", status=403, code=50007)
    assert say("Allow them", "Erlaube sie") in (await bob.press(await bob.slash("help"), label)).content


CHANGES = {
    "bayon": [('name = "Ada"', 'name = "@everyone **Ada** <@1> 小"'), ("price = 5,", "price = 6,")],
    "andromeda": [
        ('kind = "vaccine", count = 1', 'kind = "convert", count = 2, where = "near"'),
        ("aboard = 2", "aboard = 6"),
    ],
    "poseidon": [
        ('power = "wind"', 'survives = true, power = "wind"'),
        ('backdrop = "aegean"', 'backdrop = "none"'),
    ],
}


@pytest.mark.parametrize("game", GAMES)
async def test_a_changed_pack_is_uploaded_and_played_to_the_end(club, game):
    admin, alice = manager(club), club.people[0]
    exported = await (await alice.slash("pack export", game=game)).attachments[0].read()
    assert exported == GAMES[game].house_file
    upload = await admin.slash(
        club.channel, "pack upload", game=game, file=("Our Box.toml", edited(game, *CHANGES[game]))
    )
    assert "“Our Box” passed" in text_of(upload.response) and upload.response.attachments
    assert [
        c["value"] for c in await alice.member.autocomplete(club.channel, "game new", "pack", "", game=game)
    ] == ["Our Box"]
    await club.start(game, people=1, computers=2, pack="our box")
    await admin.slash(club.channel, "pack remove", game=game, pack="Our Box")
    assert "no packs" in (await alice.slash("pack list")).content
    await club.restart()
    loaded = await club.play_out()
    assert loaded.session.status == "over" and loaded.pack.name.en == "Our Box"
    assert not any("@everyone" in text_of(message) for message in club.channel.history())


async def test_an_upload_needs_manage_server_and_reports_mistakes(club, say):
    alice, admin = club.people[0], manager(club)
    club.locales[admin.id] = club.locales[alice.id]
    bad = ("bad.toml", edited("bayon", ('continent = "asia"', 'continent = "Asien"')))
    assert (
        say("Manage Server", "Server verwalten")
        in (await alice.slash("pack upload", game="bayon", file=bad)).content
    )
    refused = text_of((await admin.slash(club.channel, "pack upload", game="bayon", file=bad)).response)
    assert say("1 mistake", "1 Fehler") in refused and say("did you mean 'asia'?", "meinst du „asia“?") in refused
    large = await admin.slash(club.channel, "pack upload", game="bayon", file=("large.toml", b"#" * 300_000))
    assert "256 KiB" in text_of(large.response)
    assert (
        say("no pack “bad”", "kein Paket „bad“")
        in (await alice.slash("game new", game="bayon", pack="bad")).content
    )


async def test_export_chart_and_stats(club, say):
    first, second, third = await club.start(people=3, pace="1d")
    state = (await club.loaded()).match.position.state
    await club.tick(600)
    await first.slash("play", move=f"scout asia {state.board.ready[0]}")
    logs = [await (await person.slash("game export")).attachments[0].read() for person in (first, second)]
    assert [say("Only you", "Nur du") in log.decode() for log in logs] == [True, False]
    await first.slash("play", move="end")
    await first.slash("undo")
    await third.press(await third.slash("game resign"), say("Resign", "Aufgeben"))
    loaded = await club.play_out()
    assert [embed.image.url for embed in club.table.embeds] == ["attachment://board.png", "attachment://board1.png"]
    content = await (await second.press(club.table, "Export")).attachments[0].read()
    *_, replayed = export.replay(content, find_game)
    assert replayed.scores == loaded.match.scores and json.loads(content)["rules_revision"] == 2
    assert not any(trace.encode() in content for person in club.people for trace in (str(person.id), person.name))
    stats = text_of(await second.slash("stats", player=first.member, game="bayon"))
    assert (
        re.search(say(r"1 played, [01] won", r"1 gespielt, [01] gewonnen"), stats)
        and f"3 · {third.name} ·" in stats
    )
    await fake_discord.forge(third.member, club.channel, club.table, "1r:forget-now:0:")
    assert third.name not in text_of(await second.slash("stats"))


async def test_a_game_that_began_with_a_computer_is_counted_but_unrated(club):
    await club.start(people=2, computers=1, pace="1d")
    for _ in range(200):
        await club.tick(3 * 3600)
        if (await club.play_out(most=6)).session.status == "over":
            break
    stats = text_of(await club.people[0].slash("stats"))
    assert "Bayon: 1 played" in stats and "leaderboard\nNone yet." in stats
