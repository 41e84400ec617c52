"""One seeded suite for every registered game."""

import ast
from pathlib import Path

import pytest
from fluent.syntax import parse
from fluent.syntax.ast import Message
from spielleiter_pig import Pig

import games
from bot.messages.custom_ids import Control
from bot.sessions.model.controls import Action, MenuPlace, Ticket
from bot.wording import LOCALE
from games.conformance import play
from games.conformance.menus import LONGEST_MOVE
from games.conformance.texts import check_texts, check_translations, messages
from games.core.events import Event
from games.core.text import CORE_LOCALE, LANGUAGES
from games.registry import GAMES

TABLES = [(game.id, players) for game in GAMES.values() for players in game.player_counts]
FOLDERS = [CORE_LOCALE, LOCALE, *(game.folder / "locale" for game in (*GAMES.values(), Pig))]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_random_play_keeps_every_promise(game, players):
    play.check_game(games.start(game, players, seed=players))


@pytest.mark.parametrize("game", GAMES)
def test_sensible_play_with_the_variants_keeps_every_promise(game):
    play.check_game(games.start(game, 3, seed=11, variants=GAMES[game].variants), "normal", every=5)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_random_play_always_ends(game, players):
    for seed in range(100, 103):
        *_, (_, _, _, last) = play.random_game(games.start(game, players, seed))
        assert last.waiting_for == ()


def test_the_longest_move_that_the_suite_allows_fills_a_custom_id():
    place = MenuPlace(Ticket(4, 99999), "x" * LONGEST_MOVE, 10, "voyage")
    assert len(str(Control(Action.LOOK, 2**52 - 1, place))) == 100


def attributes(folder, language):
    return {
        entry.id.name: {attribute.id.name for attribute in entry.attributes}
        for file in folder.rglob(f"*{language}.ftl")
        for entry in parse(file.read_text(encoding="utf-8")).body
        if isinstance(entry, Message)
    }


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_text_exists_in_both_languages(folder):
    assert messages(folder, "en") == messages(folder, "de")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_a_translation_has_no_message_or_argument_that_english_lacks(folder):
    check_translations(folder)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_a_label_has_its_detail_in_every_language(folder):
    english = attributes(folder, "en")
    assert set().union(*english.values()) <= {"detail"}
    for language in LANGUAGES:
        assert attributes(folder, language).items() <= english.items(), language


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_names_itself(language):
    assert "language-name" in messages(CORE_LOCALE, language)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_message_that_the_code_names_exists_and_gets_its_arguments(folder):
    known = messages(CORE_LOCALE, "en") | messages(folder, "en")
    sources = (
        [*folder.rglob("*.py"), *Path("cogs").rglob("*.py")] if folder == LOCALE else folder.parent.rglob("*.py")
    )
    for call in (
        node for file in sources for node in ast.walk(ast.parse(file.read_text())) if isinstance(node, ast.Call)
    ):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        first = call.args[1:2] if name == "announce" else call.args[:1]
        key = first[0].value if first and isinstance(first[0], ast.Constant) else None
        if key and name in ("Text", "say", "Refusal", "said", "announce", "described"):
            given = {keyword.arg for keyword in call.keywords}
            assert None in given or known[key] <= given, key


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_event_and_manual_topic_can_be_told(game):
    known = messages(game.folder / "locale", "en")
    for event in Event.__subclasses__():
        if event.__module__.startswith(f"games.{game.id}."):
            assert known[event.kind] <= set(event.__annotations__), event.kind
    check_texts(game, game.house_pack)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_the_same_rooms(game):
    top = {"__init__", "assets", "components", "events", "orders", "state", "view"}
    assert {file.stem for file in game.folder.glob("*.py")} == top
    assert {file.parent.name for file in game.folder.glob("*/*.py")} == {"rules", "opponent", "picture", "telling"}
    assert {file.stem.removeprefix("lessons.") for file in game.folder.glob("locale/*.ftl")} <= set(LANGUAGES)
