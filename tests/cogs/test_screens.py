"""A screen fits a phone, cuts nothing off, and keeps the whole position one press away."""

from itertools import islice
from statistics import median

import pytest

import games
from bot.messages.captions import Choice, in_select, lines_above, on_buttons
from bot.messages.message import button_room, plain
from bot.messages.panel.menus import choice_of
from bot.wording import speaker
from games.core.text import LANGUAGES
from games.engine.screens import screen_at
from games.registry import GAMES
from tests.games.poseidon.aegean import at, nation
from tests.support import fake_discord, screens
from tests.support.driver import controls, labels, rig, text_of

SAY = speaker("en")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_with_the_longest_names_no_button_is_too_long_and_no_text_is_cut(game, language):
    match = games.start(game, 2, seed=3, pack=screens.with_longest_names(GAMES[game].house_pack))
    for shown in screens.screens_of(match, language, names=screens.LONGEST_NAMES):
        message, options = shown.message, screens.options_of(shown.message)
        assert all(len(each.label) <= button_room(each.emoji) for each in screens.buttons_of(message))
        texts = [*screens.texts_of(message), *(f"{each.label}\n{each.description}" for each in options)]
        everything = "\n".join(texts).replace("\\", "")
        assert "…" not in everything.replace(" …", "").replace("\n…", "").replace("*…", ""), everything
        if panel := shown.panel:
            for entry in screen_at(panel.root, shown.words, panel.match.speaker).entries[:25]:
                preview = panel.foresee(entry.words) if entry.plays else None
                choice = choice_of(panel.tell, entry, preview)
                assert all(text in everything for text in (choice.name, choice.detail, *choice.warnings)), choice


@pytest.mark.parametrize("game", GAMES)
def test_the_median_table_has_at_most_90_words_and_the_median_panel_120(game):
    shown = list(islice(screens.screens_of(games.start(game, 3, seed=1)), 250))
    assert median(screens.word_count(each.message) for each in shown if each.kind == "table") <= 90
    assert median(screens.word_count(each.message) for each in shown if each.kind != "table") <= 120


def test_what_a_button_has_no_room_for_stands_above_it():
    choices = [
        Choice("Dig", "5 gold"),
        Choice("Scout", "x" * 40, ("You fail.",), "❗"),
        Choice("n" * 35, "far", ("You fail.", "Ada leaves."), "❗"),
        Choice("Hire", "y" * 40),
        Choice("Hire", "z" * 40),
    ]
    captions = on_buttons(choices, SAY)
    assert [caption.label for caption in captions] == ["Dig · 5 gold", "Scout", "Choice 3", "Choice 4", "Choice 5"]
    assert list(lines_above(captions, choices)) == [
        f"Scout: {'x' * 40}",
        f"Choice 3: {'n' * 35} · far",
        f"Choice 4: Hire · {'y' * 40}",
        f"Choice 5: Hire · {'z' * 40}",
        "❗ Scout / Choice 3: You fail.",
        "❗ Choice 3: Ada leaves.",
    ]


def test_what_an_option_has_no_room_for_stands_above_it():
    choices = [Choice("A", "far", ("You fail.",)), Choice("B", "d" * 95, ("Ada leaves.",)), Choice("c" * 101)]
    captions = in_select(choices, SAY)
    assert [(each.label, each.second_line) for each in captions] == [
        ("A", "You fail. far"),
        ("B", "d" * 95),
        ("Choice 3", ""),
    ]
    assert list(lines_above(captions, choices)) == [f"Choice 3: {'c' * 101}", "❗ B: Ada leaves."]


def missing_details(loaded, seat, text):
    sections = loaded.match.details(seat, names=loaded.session.names)
    return [line for section in sections for line in section.lines if plain(line) not in text]


@pytest.mark.parametrize("game", GAMES)
async def test_details_has_the_whole_position_with_the_menu_and_a_second_press_closes_it(club, game):
    seated = await club.start(game, people=3)
    loaded = await club.loaded()
    seat = loaded.match.waiting_for[0]
    panel = await seated[seat].slash("turn")
    short, first_choice = text_of(panel), controls(panel)[0]["custom_id"]
    assert missing_details(loaded, seat, short)
    panel = await seated[seat].press(panel, "Details")
    text = text_of(panel)
    while onward := [label for label in labels(panel) if label.endswith("▶")]:
        panel = await seated[seat].press(panel, onward[0])
        text += text_of(panel)
    assert missing_details(loaded, seat, text) == [] and controls(panel)[0]["custom_id"] == first_choice
    assert text_of(await seated[seat].press(panel, "✕ Details")) == short


async def test_details_that_are_too_long_for_one_message_come_in_parts(club, monkeypatch):
    monkeypatch.setattr("bot.messages.panel.panel.EMBED_TEXT", 2500)
    first, *_ = await club.start("poseidon", people=3)
    await rig(club, at("ships", *(nation(key, ships=[2]) for key in GAMES["poseidon"].house_pack.nation)))
    panel = await first.press(await first.slash("turn"), "Details")
    parts = [text_of(panel)]
    while any(label.endswith("▶") for label in labels(panel)):
        parts.append(text_of(panel := await first.press(panel, f"Details {len(parts) + 1}")))
    assert len(parts) > 1 and missing_details(await club.loaded(), 0, "".join(parts)) == []


@pytest.mark.parametrize("dm", [False, True])
async def test_the_text_setting_puts_details_on_every_panel(club, dm):
    first, second = await club.start(dm=dm)
    assert "on every panel" in (await second.slash("settings", text=True)).content
    await first.type("gold")
    panel = second.panel if dm else await second.slash("turn")
    assert missing_details(await club.loaded(), 1, text_of(panel)) == [] and "Details" not in labels(panel)
    assert missing_details(await club.loaded(), 0, text_of(await first.slash("turn")))


async def test_someone_who_plays_alone_sees_no_hash_or_seed_but_the_export_has_them(club):
    await club.start(people=1, computers=1)
    setup = (await club.play_out()).match.setup
    everything = "\n".join(map(text_of, club.channel.history()))
    assert str(setup.seed) not in everything and setup.commitment[:16] not in everything
    export = await club.people[0].press(club.table, "Export")
    assert str(setup.seed).encode() in await export.attachments[0].read()


async def test_a_spectators_catch_up_begins_with_a_turn(club):
    first, second = await club.start()
    ready = (await club.loaded()).match.position.state.board.ready[0]
    for move in ("hire deck", f"scout asia {ready}", "end"):
        await first.type(move)
    await second.type("gold")
    assert "hires" in text_of(await club.people[4].press(club.table, "My view"))


async def test_a_german_player_is_offered_german_words_that_play_the_move(club):
    first, _ = await club.start()
    club.locales[first.id] = "de"
    offered = await first.member.autocomplete(club.channel, "play", "move", "hire ")
    from_the_deck = next(choice["name"] for choice in offered if choice["value"] == "hire deck")
    refusal = text_of(await first.slash("play", move="tanzen"))
    assert not {"hire", "deck", "scout", "customs"} & set(f"{from_the_deck} {refusal}".replace(",", " ").split())
    await first.slash("play", move=from_the_deck)
    assert (await club.loaded()).match.position.last_move == "hire deck"


async def test_an_order_is_confirmed_beside_the_question_and_marks_only_its_owners_part_of_a_line(club):
    first, second, third = await club.start("poseidon", people=3)
    await rig(club, at("market", nation("athens", pool=2), nation("sparta", 1, pool=2)))
    orders = await second.slash("orders")
    ticket = (await club.loaded()).match.position.tickets[1]
    session_id = (await club.loaded()).session.id
    round_ = GAMES["poseidon"].orders.round((await club.loaded()).match.view(1))
    sit = f"1r:o-move:{session_id:x}:1.{ticket}.0.pass{round_} sit"
    given = (await fake_discord.forge(second.member, club.channel, orders, sit)).response
    assert "Standing order given" in given.embeds[-1].description and "standing orders" not in given.content
    await first.type("pass")
    [line] = [line for line in text_of(await second.slash("turn")).splitlines() if "⏩" in line]
    assert line.startswith(f"{first.name}, ⏩ {second.name}") and third.name not in line


async def test_the_seed_is_shown_once_a_second_person_has_played(club):
    [person] = filter(None, await club.start(people=1, computers=1))
    await person.hand_seat_to(club.people[4])
    await club.people[4].press(await club.people[4].slash("game cancel"), "Cancel the game")
    assert str((await club.loaded()).match.setup.seed) in text_of(club.table)
