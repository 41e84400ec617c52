"""Everything works on packs that are as unlike the house packs as the format allows."""

from itertools import islice
from pathlib import Path

import pytest

import games
from games.conformance.play import check_game
from games.conformance.texts import check_texts
from games.engine.computer import pack_trial
from games.engine.computer.simulation import play_out
from games.engine.judge import weighing
from games.engine.story import story
from games.registry import GAMES

PACKS = Path(__file__).parents[1] / "packs"
HOUSE_DIGESTS = {
    "bayon": "8aa48e1eb19585c3ea07f701495bf4cf0a37a7b177e41e11006d8dd50e199cd7",
    "andromeda": "4e59027342e2bf342423855b1c3890c32f53613f6965ca74ee50f29315b31f95",
    "poseidon": "d675f5893e85c3305a8dab8e6247a6214c0fd4aafa9de63d56428554554c9f50",
}


def dealt(game, players=2, seed=1):
    return games.start(game, players, seed, pack=PACKS / f"{game}.toml")


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_that_uses_nothing_new_keeps_its_hash(game):
    assert GAMES[game].house_pack.digest == HOUSE_DIGESTS[game]


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_its_trial_and_is_stored_whole(game):
    pack = pack_trial.check(GAMES[game], (PACKS / f"{game}.toml").read_bytes())
    assert dict(type(pack).model_validate_json(pack.json_text)).items() <= dict(pack).items()
    check_texts(GAMES[game], pack)


@pytest.mark.parametrize(("players", "level"), [(2, "random"), (3, "normal")])
@pytest.mark.parametrize("game", GAMES)
def test_it_keeps_every_promise(game, players, level):
    check_game(dealt(game, players), level, every=17)


@pytest.mark.parametrize("game", GAMES)
def test_the_computer_beats_random_play_from_either_seat(game):
    wins = 0
    for seed, levels in enumerate([["normal", "random"], ["random", "normal"]] * 3):
        *_, (_, last) = play_out(dealt(game, seed=seed), levels)
        wins += last.winners == (levels.index("normal"),)
    assert wins >= 5


@pytest.mark.parametrize("game", GAMES)
def test_strong_plays_it_and_the_judge_sees_who_is_winning(game, monkeypatch):
    monkeypatch.setattr(weighing, "FOR_EACH_MOVE", 0.05)
    monkeypatch.setattr(weighing, "FOR_CHANCES", 0.2)
    matches = [after for _, after in play_out(dealt(game), ["normal", "random"])]
    for match in matches[3 : -1 : len(matches) // 5]:
        seat = match.waiting_for[0]
        match.play(seat, match.suggest(seat, "strong"))
    late = matches[-8]
    assert late.chances(None)[0] > 0.7
    seat = late.waiting_for[0]
    assert all(late.play(seat, each.move) and 0 <= each.chance <= 1 for each in late.weigh(seat))


@pytest.mark.parametrize(
    ("game", "count", "text"),
    [("bayon", 4, "May dig twice"), ("andromeda", 5, "Guess the secret"), ("poseidon", 4, "Its king speaks first")],
)
def test_players_are_told_which_text_is_not_enforced(game, count, text):
    match = dealt(game)
    for language, told in (
        ("en", f"{count} cards of this pack have text that is not enforced."),
        ("de", "nicht umgesetzt"),
    ):
        assert any(
            told in match.speaker(language)(line.text) for line in story(match.game, match.position.events, None)
        )
    said = [f"{section.heading} {line}".lower() for section in match.details(None) for line in section.lines]
    assert {"not enforced" in line for line in said if text.lower() in line} == {True}
    assert sum(line.startswith("card text that is not enforced") for line in said) == count
    say = match.speaker("en")
    assert any(f"Not enforced: “{text}" in say(card.text) for card in match.game.reference(match.setup.pack))
    assert "enforced" not in " ".join(games.start(game, 2, 1).narrate(None))


def test_strong_beats_normal_at_bayon_with_cards_that_its_network_has_never_seen():
    wins = 0
    for seed, levels in enumerate([["strong", "normal"], ["normal", "strong"]] * 2):
        *_, (_, last) = play_out(dealt("bayon", seed=seed), levels)
        wins += last.winners == (levels.index("strong"),)
    assert wins == 4


def test_bayons_network_judges_only_packs_with_figures_like_the_house_packs():
    chance_to_win = GAMES["bayon"].foresight.chance_to_win
    assert 0 < chance_to_win(games.start("bayon", 2, 1).table, 0) < 1
    assert chance_to_win(dealt("bayon").table, 0) is None


def test_no_seat_is_written_off_in_the_opening_on_a_map_where_playouts_hardly_vary():
    *_, (_, match) = islice(play_out(dealt("poseidon", 4, seed=6), ["normal", "easy"] * 2), 25)
    assert min(match.chances(0)) > 0.001
