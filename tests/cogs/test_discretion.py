"""Nothing is shown, sent or counted by mistake."""

import re

import pytest

from bot.messages.custom_ids import Control
from bot.messages.message import plain
from bot.sessions.model.controls import Action
from tests.bot.delivery.test_reaching import thread_game
from tests.cogs.test_pace import DAY
from tests.cogs.test_replay import close, scouted, send, shared
from tests.support import fake_discord
from tests.support.driver import Person, controls, text_of

MARK = "\u200e"


async def time_used(club, seat, channel=None):
    loaded = await club.loaded(channel)
    loaded.clocks.settle(loaded.now)
    return loaded.session.seats[seat].wait.used


@pytest.mark.parametrize("said", ["before the game", "during the game", "on the switch", "after the loss"])
async def test_a_no_to_dms_outlasts_the_channel_and_stops_the_clock(club, said):
    for person in club.people[:2] if said == "before the game" else ():
        await person.slash("settings", dm=False)
    thread, (first, _) = await thread_game(club)
    await first.slash("game pace", thread, pace="1d")
    if said == "during the game":
        await first.slash("settings", dm=False)
    elif said == "on the switch":
        await first.slash("settings", dm=True)
        session = (await club.loaded(thread)).session
        control = Control(Action.SWITCH_DM, session.id, False, replaces=False)
        await fake_discord.forge(first.member, thread, await first.slash("help", thread), str(control))
    before = len(first.dms)
    fake_discord.set_thread(club.env, thread, locked=True)
    await club.env.settle()
    if said == "after the loss":
        await first.dm("settings", dm=False)
        before = len(first.dms)
    await club.tick(2 * DAY)
    assert len(first.dms) == before and await time_used(club, 0, thread) < 60
    ready = (await club.loaded(thread)).match.position.state.board.ready[0]
    await first.dm("play", move=f"scout asia {ready}")
    await club.tick(2 * DAY)
    assert await time_used(club, 0, thread) < 60
    fake_discord.set_thread(club.env, thread, locked=False)
    await club.env.settle()
    assert f"<@{first.id}>" in club.table_in(thread).content
    await club.tick(3600)
    assert await time_used(club, 0, thread) == pytest.approx(3600, abs=120)


async def test_a_lock_is_acted_on_at_once_and_unlocking_brings_the_table_back(club):
    thread, (first, second) = await thread_game(club)
    old = club.table_in(thread)
    fake_discord.set_thread(club.env, thread, locked=True, archived=True)
    await club.env.settle()
    assert "was locked" in second.dms[0].content and first.panel
    fake_discord.set_thread(club.env, thread, locked=False, archived=False)
    await club.env.settle()
    assert club.table_in(thread).id != old.id and (await club.loaded(thread)).session.place.fault is None


@pytest.mark.parametrize(("view", "knows"), [("spectator", False), ("1", False), ("0", True), ("all", True)])
async def test_afterwards_a_view_shows_and_posts_just_what_that_side_saw(club, view, knows):
    _, second, site = await scouted(club)
    await close(club, "cancelled")
    page = await send(club, second, "0.all.seat.", values=[view])
    assert view in [option["value"] for control in controls(page) for option in control.get("options", ())]
    page = await second.press(page, "Next")
    await second.press(page, "Post this position")
    [post] = shared(club.channel)
    for shown in (page, post, await club.people[4].press(post, "Replay from here")):
        assert (site in text_of(shown)) == knows


async def test_everything_is_no_choice_while_the_game_can_go_on(club):
    _, second, site = await scouted(club)
    page = await send(club, second, "1.all..")
    assert "to scout Asia" in text_of(page) and site not in text_of(page) and "secrets" not in text_of(page)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("שרה כהן · 12", f"{MARK}שרה כהן{MARK} · 12"),
        ("محمد, שרה", f"{MARK}محمد{MARK}, {MARK}שרה{MARK}"),
        ("a\u202eb\u2067c\u200f", "abc"),
        ("discord.gg/x", "discord.\u200bgg/x"),
        ("Discord.\u202eGG/x", "Discord.\u200bGG/x"),
        ("discordapp.com/invite/x", "discordapp.\u200bcom/invite/x"),
        ("https://discord.com/invite/x", "https\\://discord.\u200bcom/invite/x"),
        ("www.example.org, t.me/x", "www.\u200bexample.org, t.\u200bme/x"),
        *((same, same) for same in ["Zoë has 1.5, e.g. in St.Louis. Use /turn.", "bayon.toml", "z. B. 1/2"]),
    ],
)
def test_plain_text_keeps_its_order_and_links_nowhere(text, shown):
    assert plain(text) == shown


async def test_names_stay_text_in_every_message(club):
    club.people[:2] = [Person(club, "שרה"), Person(club, "discord.gg/x")]
    channel = club.guild.create_text_channel("ערוץ\u202e")
    first, second = await club.start(channel=channel, dm=True, name="ליגה discord.gg/y", pace="1d")
    shown = [await first.slash("play", channel, move="gold"), await second.slash("play", channel, move="gold")]
    for command in ("games", "game log", "game rewind", "game replay", "game nudge"):
        shown.append(await second.slash(command, channel))
    shown.append(await first.slash("games", channel, show="running"))
    for person in (first, second):
        await person.slash("game cancel", channel)
    shown += [await first.dm("games", show="finished"), await first.slash("game replay", channel)]
    shown += [*channel.history(), *first.dms, *second.dms]
    marked_up, labelled = "", ""
    for message in shown:
        footers = [embed.footer.text for embed in message.embeds if embed.footer.text]
        marked_up += "\n".join(line for line in text_of(message).splitlines() if line not in footers)
        items = [item for control in controls(message) for item in (control, *control.get("options", ()))]
        labelled += "\n".join([*footers, *(f"{item.get('label')} {item.get('description')}" for item in items)])
    assert "discord.gg" not in marked_up
    for text in (marked_up, labelled):
        assert "שרה" in text and "ליגה" in text and "\u202e" not in text
        assert not re.findall(f"[א-ת](?![א-ת{MARK}]).{{0,20}}", text)
