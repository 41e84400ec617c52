"""The pictures by which a pack's owner proofreads it."""

import io
import tomllib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageColor

from games.core import pack_files
from games.core.drawing.canvas import MARK, Canvas
from games.core.drawing.pen import Pen
from games.engine import proofs
from games.poseidon.picture.backdrop import centres
from games.registry import GAMES
from tests.games.core.test_pack_languages import WRONG
from tests.games.core.test_packs import edited

PACKS = Path(__file__).parents[2] / "packs"


def drawn(game, content, language="en"):
    return [Image.open(io.BytesIO(png)).convert("RGB") for png in proofs.proofs(GAMES[game], content, language)]


def marked(image):
    """The box around all that has the colour of a mistake."""
    other = ImageChops.difference(image, Image.new("RGB", image.size, ImageColor.getrgb(MARK))).convert("L")
    return other.point(lambda level: 255 * (level == 0)).getbbox()


@pytest.fixture
def written(monkeypatch):
    texts = []
    for kind in (Pen, Canvas):

        def write(self, x, y, text, *rest, draw=kind.text, **named):
            texts.append(str(text))
            draw(self, x, y, text, *rest, **named)

        monkeypatch.setattr(kind, "text", write)
    return texts


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_sound_pack_has_every_card_in_full_and_no_mark(game, written):
    content = (PACKS / f"{game.id}.toml").read_bytes()
    images, pack = drawn(game.id, content, "de"), pack_files.read_pack(game.pack_type, content)
    assert 2 <= len(images) <= 9 and not any(map(marked, images))
    say, said = game.speaker("de", pack=pack), " ".join(written)
    assert [card.id for card in game.reference(pack) if not card.sums_up and card.in_words(say) not in said] == []


@pytest.mark.parametrize(
    ("game", "change", "pictures"),
    [
        ("bayon", ("price = 10,", "price = 0,"), [0]),
        ("bayon", ('"giza", continent = "africa"', '"giza", continent = "afrika"'), [2]),
        ("andromeda", ('"###.", ".A##"', '"#.#.", ".A##"'), [0]),
        ("andromeda", ("points = 3", "points = 30"), [0, 1]),
        ("andromeda", ('rooms = ["bridge"]', 'rooms = ["brige"]'), [3]),
        ("poseidon", ('at = "b6"', 'at = "b6", donation = 10'), [0]),
        ("poseidon", ('"gift", amount = 200', '"gift"'), [1]),
        ("poseidon", ('home = "f5"', 'home = "m5"'), [0, 1]),
        ("poseidon", ('["a4", "a5"]', '["a4", "a6"]'), [0]),
        ("poseidon", ("track = [60, 65", "track = [66, 65"), [2]),
        ("poseidon", ('{ at = "b6" }', '{ at = "b6" }, { at = "b6" }'), [0]),
        ("poseidon", ('{ at = "b6" }', '{ at = "6b" }'), [2]),
    ],
)
def test_a_mistake_is_marked_where_it_is(game, change, pictures):
    assert [index for index, image in enumerate(drawn(game, edited(game, change))) if marked(image)] == pictures


def test_the_mark_lies_on_its_hex():
    left, top, right, bottom = marked(drawn("poseidon", edited("poseidon", ("value = 6,", "value = 600,")))[0])
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(
        centres(GAMES["poseidon"].house_pack)["f5"], abs=2
    )


def test_a_stand_in_never_passes_for_what_was_typed(written):
    drawn("bayon", edited("bayon", ("skills = [3, 1, 0]", "skills = [3, 10, 0]")))
    assert "3/1/0" not in " ".join(written) and "3/0/1" in " ".join(written) and "not 10" in " ".join(written)


def test_neither_a_name_that_is_too_long_nor_a_shared_id_borrows_from_another_card(written):
    drawn("poseidon", edited("poseidon", ('"Agora"', f'"{"x" * 29}"')))
    assert "P5 ?" in written and "Agora" not in " ".join(written)
    drawn("andromeda", edited("andromeda", ('id = "hangar"', 'id = "cryo"')))
    assert written.count("rooms: 'cryo' appears 2 times") == 2 and "from 3 explorers" not in " ".join(written)


def test_a_map_is_drawn_before_anything_else_is_typed(written):
    [image] = drawn(
        "poseidon", b'hexes = [{ at = "m12", value = 77, circles = 1, name = "Isle" }, { at = "m13" }]'
    )[:1]
    assert {"M12", "M13", "77", "Isle"} <= set(written) and image.height < 300


@pytest.mark.parametrize("content", [b"a = [", b"a = 1", GAMES["bayon"].house_file])
def test_what_is_no_pack_of_this_game_is_not_drawn(content):
    assert drawn("poseidon", content) == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_wrong_table_or_entry_keeps_the_rest_from_being_drawn(game, monkeypatch):
    house = tomllib.loads(game.house_file.decode())
    short = {key: value[:2] if isinstance(value, list) else value for key, value in house.items()}
    changes = [{key: wrong} for key in short for wrong in (None, "?", [], [{}], [[]])]
    for key, entries in short.items():
        for field in entries[0] if isinstance(entries, list) and isinstance(entries[0], dict) else ():
            changes += [{key: [{**entries[0], field: wrong}]} for wrong in WRONG[::5]]
    monkeypatch.setattr(proofs, "_sheet", lambda slips: b"sheet")
    for change in changes:
        monkeypatch.setattr(pack_files, "_parse", lambda _, change=change: short | change)
        assert proofs.proofs(game, b"", "en"), change
