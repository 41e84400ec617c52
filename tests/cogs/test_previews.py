"""A player can see what a move will do, what just happened, and why they won or lost."""

from pathlib import Path

import pytest

from games.engine import export
from games.registry import GAMES, find_game
from tests.support import fake_discord
from tests.support.driver import controls, is_previewing, labels, rig, text_of

RECORDED = Path(__file__).parents[1] / "recorded"
PLAYING = (":move:", ":browse:", ":pick:")


def positions(name):
    return list(export.replay((RECORDED / f"{name}.json").read_bytes(), find_game))


async def before_the_last_move(club, name, **options):
    """The mover, and their last move."""
    *_, before, after = positions(name)
    seated = await club.start(before.game.id, people=before.setup.players, **options)
    await rig(club, before)
    return seated[after.position.checkpoint.seat], after.position.last_move


async def order_gold(person):
    orders = await person.slash("orders")
    label = controls(orders)[0]["options"][2]["label"]
    await person.choose(orders, label)
    return label


def can_move(message):
    return any(action in control.get("custom_id", "") for control in controls(message) for action in PLAYING)


@pytest.mark.parametrize(("locale", "word"), [("en-US", "bankrupt"), ("de", "bankrott")])
async def test_a_move_that_bankrupts_says_so_and_is_previewed_before_a_second_press_plays_it(club, locale, word):
    king, _ = await before_the_last_move(club, "poseidon.went-bankrupt")
    club.locales[king.id] = locale
    panel = await king.slash("turn")
    [label] = [control["label"] for control in controls(panel) if control.get("emoji", {}).get("name") == "❗"]
    assert word in panel.embeds[-1].description.partition("❗")[2].lower()
    preview = await king.press(panel, label)
    assert is_previewing(preview) and "035 → 0" in preview.embeds[-1].description
    assert (await club.loaded()).session.status == "running"
    await king.press(preview, label)
    assert (await club.loaded()).session.status == "over"


async def test_a_grave_move_that_is_typed_is_previewed_and_played_when_it_is_sent_again(club):
    king, move = await before_the_last_move(club, "poseidon.went-bankrupt")
    choices = await king.member.autocomplete(club.channel, "play", "move", "")
    assert any("❗" in choice["name"] and "bankrupt" in choice["name"] for choice in choices)
    assert "Nothing is played yet" in text_of(await king.slash("play", move=move))
    assert (await club.loaded()).session.status == "running"
    await king.slash("play", move=move.upper())
    assert (await club.loaded()).session.status == "over"


@pytest.mark.parametrize("name", ["bayon.target-reached", "andromeda.target-reached", "poseidon.game-ended"])
async def test_the_final_post_and_the_last_panel_give_every_cause_and_a_rematch(club, name):
    mover, move = await before_the_last_move(club, name)
    panel, loaded = await mover.type(move), await club.loaded()
    causes = [cause for seat in range(len(loaded.match.scores)) for cause, _ in loaded.match.breakdown(seat)]
    assert len(set(causes)) > 1
    for message in (panel, club.table):
        assert "Rematch" in labels(message)
        assert [cause for cause in causes if cause not in text_of(message).replace("\\", "")] == []
    assert "rematch is open" in (await mover.press(panel, "Rematch")).content


async def test_a_page_appears_above_the_buttons_and_it_and_the_rules_keep_the_place_in_the_menu(club):
    match = next(each for each in positions("andromeda.target-reached") if each.position.number > 12)
    seated = await club.start("andromeda", people=match.setup.players)
    await rig(club, match)
    player = seated[match.waiting_for[0]]
    panel = await player.slash("turn")
    panel = await player.press(panel, next(label for label in labels(panel) if label.endswith("…")))
    place, short = controls(panel)[0]["custom_id"], len(panel.embeds[-1].description)
    cards = await player.press(panel, "Card texts")
    assert len(cards.embeds[-1].description) > short and controls(cards)[0]["custom_id"] == place
    closed = await player.press(cards, "Ship")
    assert controls(closed)[0]["custom_id"] == place
    rules = await player.choose(await player.press(closed, "Rules"), GAMES["andromeda"].manual("en")[2].title)
    assert controls(await player.press(rules, "Back to the game"))[0]["custom_id"] == place


async def test_in_a_dm_only_the_newest_panel_keeps_its_move_buttons(club):
    first, second = await club.start(dm=True)
    await first.dm("turn")
    assert [can_move(message) for message in first.dms] == [False, True]
    await first.slash("play", move="gold")
    await second.dm("play", move="gold")
    assert [can_move(message) for message in first.dms] == [False, False, True]
    assert not any(map(can_move, second.dms))


async def test_the_log_jumps_to_a_round_and_to_its_start(club):
    first, _ = await club.start("poseidon")
    await club.play_out(most=45)
    log = await first.slash("game log")
    assert "special cards are sold" not in text_of(log)
    jumped = await first.choose(
        log, next(o["label"] for o in controls(log)[0]["options"] if "Nation round 1" in o["label"])
    )
    assert "Nation round 1" in text_of(jumped) and "Merchant round 1" not in text_of(jumped)
    assert "special cards are sold" in text_of(await first.press(jumped, "To the start"))


async def test_a_standing_orders_move_is_marked_for_its_owner_alone(club):
    first, second = await club.start()
    await order_gold(second)
    await first.slash("play", move="gold")
    own, other = [text_of(await person.slash("game log")).splitlines() for person in (second, first)]
    assert [line for line in own if line.startswith("⏩")] == [
        f"⏩ {line}" for line in other if f"{second.name} takes" in line
    ]
    assert any("⏩" in line for line in own) and not any("⏩" in line for line in [*other, text_of(club.table)])


async def test_a_stopped_order_is_named_with_its_reason(club):
    first, _ = await club.start()
    label = await order_gold(first)
    assert f"“{label}” – " in (await first.slash("undo")).embeds[-1].description


async def test_the_catch_up_opens_with_the_players_own_news(club, monkeypatch):
    game = GAMES["bayon"]
    monkeypatch.setattr(
        game, "news", lambda view: [event.text for event in view.recent if event.kind == "took-gold"]
    )
    first, second = await club.start()
    await first.slash("play", move="gold")
    await second.slash("play", move="gold")
    await second.slash("undo")
    await second.slash("play", move="gold")
    lines = (await first.slash("turn")).content.rpartition("**\n")[2].splitlines()
    assert [line for line in lines if "👤" in line] == lines[:1] and second.name in lines[0]


async def test_a_button_whose_choice_is_gone_shows_none_of_its_words(club):
    first, _ = await club.start()
    panel, session = await first.slash("turn"), (await club.loaded()).session
    for action in ("move", "browse", "o-move"):
        forged = await fake_discord.forge(
            first.member, club.channel, panel, f"1r:{action}:{session.id:x}:0.0.0.r2c1d02"
        )
        assert "⚠" in text_of(forged.response) and "r2c1d02" not in text_of(forged.response)


@pytest.mark.parametrize("word", ["share", "Shares", "train", "dividend", "rust"])
async def test_the_rules_are_found_by_the_hobbys_words(club, word):
    alice = club.people[0]
    assert (await alice.slash("rules", game="poseidon", topic=word)).embeds
    await alice.slash("game new", game="poseidon")
    assert await alice.member.autocomplete(club.channel, "rules", "topic", word)
