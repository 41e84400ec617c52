"""What the sheet says, held against what then happens."""

import re
from functools import cache
from itertools import groupby, pairwise

import pytest

import games
from games.conformance.play import random_game
from games.core.text import LANGUAGES
from games.poseidon.telling.outlook import NATION_STEPS, order_of
from tests.games.poseidon.aegean import PACK, at, nation
from tests.support.positions import board, played

PAGES = ("", "map", "market", "pays", "homes", "voyage")


@cache
def whole_game(players, level, seed=3):
    return [after for *_, after in random_game(games.start("poseidon", players, seed), level)]


def lines(match, seat=0, near=False, **options):
    sections = match.sheet(seat, **options).sections
    return [line for section in sections if section.near or not near for line in section.lines]


def section(match, heading):
    [found] = [each for each in match.details(0) if each.heading.startswith(heading)]
    return found.lines


def next_line(match):
    return next(each.lines[0] for each in match.sheet(0, page="market").sections if each.heading == "Next")


def line_with(words, match, **options):
    [line] = [line for line in lines(match, **options) if words in line]
    return line


@pytest.mark.parametrize("game", [(5, "normal"), (4, "random")])
def test_nations_are_listed_and_marked_in_the_order_in_which_they_really_act(game):
    resorted = (check_order_of_nations(whole_game(*game, seed)) for seed in range(40))
    assert any(resorted), "prestige must have changed the order within some round"


def check_order_of_nations(positions):
    """Returns in how many of them the order of prestige is no longer the order of play."""
    turns = [match for match in positions if board(match).step in NATION_STEPS]
    acted, resorted = {}, 0
    for event in (event for match in positions for event in match.position.events):
        if event.kind == "nation-round-began":
            real = acted[event.facts["round"]] = []
        elif event.kind == "exploring-ended":
            real.append(event.facts["nation"])
    for number, matches in groupby(turns, lambda match: board(match).nation_round):
        real = acted[number]
        for match in matches:
            place = real.index(board(match).nation.id)
            marks = ["✅"] * place + ["▶️", "⏭️"] + [""] * len(real)
            listed = [
                re.match(r"(?:(\S+) )?\S (\w+) \(", line)
                for line in lines(match, page="market")
                if "· would pay " in line
            ]
            assert [(found[1] or "", found[2].lower()) for found in listed] == list(zip(marks, real, strict=False))
            resorted += list(board(match).nations) != real
    return resorted


def test_a_game_stored_without_payouts_still_lists_every_nation_once():
    match = at(
        "ships", nation("athens", ships=[2]), nation("sparta", 1), nation("elis", 2), queue=["sparta", "elis"]
    )
    assert list(order_of(match.view(0)).items()) == [("athens", "done"), ("sparta", "acting"), ("elis", "next")]


def test_a_nations_line_gives_what_its_voyage_then_pays():
    trades = [match for match in whole_game(5, "normal") if board(match).step == "trade" and not board(match).route]
    assert len(trades) > 40
    for match in trades:
        key = board(match).nation.id
        paid = board(played(match, "sail best")).nations[key].earned
        assert f"would pay {paid} ·" in line_with(f" {key.title()} (", match, seat=None, page="market")


def test_the_next_line_foretells_rounds_start_players_and_discards():
    game, checked = whole_game(5, "normal"), set()
    for index, match in enumerate(game[:-1]):
        now = board(match)
        said = next_line(match) if not now.unsold else None
        if said is None:
            continue
        coming = next((board(m) for m in game[index:] if board(m).merchant_round > now.merchant_round), None)
        if coming:
            assert f"merchant round {coming.merchant_round} (Player {coming.start + 1} starts)" in said
            last = coming.nation_round
        else:
            assert "the game ends" in said.lower()
            last = 11
        rounds = re.search(r"nation rounds? (\d+)(?:–(\d+))?", said)
        named = range(int(rounds[1]), int(rounds[2] or rounds[1]) + 1) if rounds else ()
        assert list(named) == list(range(now.nation_round + 1, last + 1))
    for before, after in pairwise(game):
        if board(before).step in ("market", "crown") and board(after).nation_round > board(before).nation_round:
            ships = [event.facts["ship"] for event in after.position.events if event.kind == "ship-discarded"]
            named = re.findall(r"⛵(\w+|∞), is discarded", next_line(before))
            assert named == [str(ship).replace("99", "∞") for ship in ships]
            checked.add(bool(ships))
    assert checked == {False, True}


def test_holdings_stand_against_the_limit_and_beside_the_buttons_with_what_they_would_pay():
    athens = nation("athens", held={0: 7}, ships=[2], posts=["f6"])
    match = at("market", athens, nation("sparta", 1, held={0: 4, 1: 5}), cash=(500,) * 4)
    assert "merchants 11/15 (7 Athens 👑, 4 Sparta)" in line_with("Player 1:", match)
    assert lines(match, near=True)[0] == "Your merchants would earn 49 a round, with 11 nation rounds left."
    assert "merchants 7 (" in line_with("Player 1:", at("market", athens, variants=["as-printed"]))


@pytest.mark.parametrize(
    ("supply", "said"),
    [
        ([3, 3, 3, 4], []),
        ([3, 3, 4], ["2 more ships, then ⛵4 scraps the whole fleet of Athens, Elis."]),
        ([4], ["The next ship, ⛵4, scraps the whole fleet of Athens, Elis."]),
        ([], []),
    ],
)
def test_fleets_that_will_soon_be_scrapped_are_named_beside_the_buttons(supply, said):
    nations = nation("athens", ships=[2, 2]), nation("sparta", ships=[2, 3]), nation("elis", 1, ships=[2])
    match = at("market", *nations, nation("thebes", 2), supply=supply)
    assert [line for line in lines(match, near=True) if "fleet" in line] == said
    discarding = at("market", *nations, supply=[3, *supply], merchant_round=2)
    assert [line for line in lines(discarding, near=True) if "fleet" in line] == said


def test_sail_or_stay_has_the_best_voyage_in_its_details():
    match = at("trade", nation("athens", ships=[2], posts=["f6"]))
    assert section(match, "Voyage") == ("Best voyage, Athens: Athens, Andros, Delos · 7 a merchant",)


def test_a_ship_that_skips_a_phase_names_all_that_it_scraps_and_no_later_one_repeats_it():
    match = at("market", nation("athens"), supply=[5, 7, 99])
    assert "⛵5 at 400 (scraps 2s), 1× ⛵7 at 700 (scraps 3s), 1× ⛵∞ at 1,000 (scraps 4s)" in line_with(
        "⛵5", match
    )


@pytest.mark.parametrize(
    ("phase", "places"),
    [
        (1, {"F5 Athens 4 A⊗⊗", "G7 Delos 🏛 1 (later phases 2/3/0)", "K11 Kypros 9 ⊗⊗⊗⊗", "B8 Troy 5 ⊗⊗ P1"}),
        (2, {"F5 Athens 4 A○⊗", "G7 Delos 🏛 2 (later phases 3/0)", "K11 Kypros 9 ⊗⊗⊗⊗"}),
        (
            4,
            {
                "F5 Athens 4 A○○",
                "G7 Delos 🏛 pays nothing",
                "K11 Kypros 9 ○○○○",
                "🏛 Temples pay nothing in phase 4.",
            },
        ),
    ],
)
def test_circles_and_temples_follow_the_phase(phase, places):
    assert places <= set(lines(at("explore", nation("athens"), phase=phase, cards={1: ["p1"]}), page="map"))


def test_the_payouts_page_is_offered_from_the_first_payout_and_adds_up():
    match = at("trade", nation("athens", ships=[2], posts=["f6"], held={0: 3, 2: 1}), nation("sparta", 1))
    assert "pays" not in dict(match.sheet(0).pages) and "pays" not in dict(played(match, "stay").sheet(0).pages)
    sailed = played(match, "sail best")
    assert dict(sailed.sheet(None).pages)["pays"] == "Payouts"
    assert line_with("Round 1", sailed, page="pays") == "Round 1: Athens 7 → 🔴 21 · 🟦 0 · 🔶 7"
    end = whole_game(5, "normal")[-1]
    rows = [
        re.findall(r"[🔴🟦🔶💚⭐] (\d+)", line)
        for line in lines(end, page="pays")
        if line.startswith(("Round", "In all"))
    ]
    assert [sum(map(int, column)) for column in zip(*rows[:-1], strict=True)] == list(map(int, rows[-1]))
    assert "pays" in dict(at("over", nation("athens")).sheet(0).pages)


def test_the_homes_page_lists_only_nations_that_can_be_founded():
    homes = [
        line
        for line in lines(at("market", nation("athens"), cash=(500, 500)), page="homes")
        if "its home is next to" in line
    ]
    assert [line.split()[0] for line in homes] == ["Sparta", "Thebes", "Corinth", "Larissa", "Miletus"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_details_say_nothing_twice_and_end_with_a_key_to_their_signs(language):
    for match in whole_game(5, "normal")[::47]:
        for page in PAGES:
            assert len(match.sheet(match.waiting_for[0], language, page=page).pages) <= 3
            *sections, key = match.details(match.waiting_for[0], language, page=page)
            said = [line for section in sections for line in section.lines]
            assert key.spare and not any(section.spare for section in sections)
            assert len(said) == len(set(said))
            assert {
                sign for sign in "✅▶⏭⛵∞○⊗🏛" if sign in "".join(said) and sign not in "".join(key.lines)
            } == set()


@pytest.mark.parametrize("step", ["market", "cards", "explore", "trade"])
def test_details_list_the_black_bars_and_the_map_page_has_no_words_below_it(step):
    match = at(step, nation("athens", ships=[2]))
    bars = section(match, "Black bars")
    assert len(bars) == len(PACK.bars) and {"Olympia – Sparta", "Sparta – Olympia"} & set(bars)
    assert lines(match, near=True, page="map") == []


@pytest.mark.parametrize("page", PAGES)
def test_a_picture_names_a_leader_only_if_there_is_one(page):
    tied, led = (at("market", cash=(400, 500, third)).sheet(0, page=page).alt_text for third in (500, 501))
    assert "Player" not in tied and led == f"{tied} Player 3 is ahead."


def test_the_table_has_each_players_worth_and_crowns():
    match = at("market", nation("athens", 1), nation("sparta", 1), cash=(400, 500))
    assert match.sheet(None).players == ("worth 400", "worth 1,100 · 👑 Athens, Sparta")


@pytest.mark.parametrize(
    "word",
    [
        "share",
        "train",
        "dividend",
        "rust",
        "stock",
        "company",
        "president",
        "token",
        "par",
        "aktie",
        "lok",
        "rosten",
    ],
)
def test_an_18xx_word_leads_to_a_topic_that_translates_it(word):
    game = games.start("poseidon", 2, seed=1, pack=PACK).game
    [topic] = [topic for language in LANGUAGES for topic in game.manual(language) if word in topic.keywords]
    assert topic.id == "18xx" and f"**{word}**" in topic.body.lower()
