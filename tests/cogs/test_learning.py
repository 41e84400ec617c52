"""Lessons as their learner meets them, and the practice games that follow."""

import shutil

import pytest
from spielleiter_pig import Pig

from bot.features.accounts.service import Accounts
from bot.sessions.clocks import DAY
from games.engine.lessons import lessons_of
from games.registry import GAMES
from tests.support.driver import labels, text_of

LESSONS = {
    "1-bank": """
        players = 2
        seed = 1
        seat = 0
        solution = ["roll", "bank"]
        steps = [{ text = "throw", right = ["roll"] }, { text = "keep", right = ["bank"], wrong.roll = "greedy" }]
    """,
    "2-win": """
        players = 2
        seed = 1
        seat = 0
        solution = []
        steps = [{ text = "alone" }]
    """,
}
TEXTS = "throw keep greedy alone lesson-bank lesson-bank-done lesson-win lesson-win-done lesson-win-lost"


@pytest.fixture
def pig(tmp_path, monkeypatch):
    """Pig with two lessons, in which every throw is a 5, and 10 points win."""
    folder = shutil.copytree(Pig.folder, tmp_path / "pig")
    (folder / "lessons").mkdir()
    for name, content in LESSONS.items():
        (folder / f"lessons/{name}.toml").write_text(content)
    for language in ("en", "de"):
        with (folder / f"locale/{language}.ftl").open("a") as file:
            file.writelines(f"{key} = ({key} {language})\n" for key in TEXTS.split())
    pack = Pig().house_pack.model_copy(update={"faces": (5,), "target": 10})
    pack = type(pack).model_validate_json(pack.model_dump_json())
    monkeypatch.setitem(GAMES, "pig", type("Pig", (Pig,), {"folder": folder, "house_pack": pack})())


async def listed(person, dm=False):
    games = await person.press(await (person.dm if dm else person.slash)("help"), "Le")
    return await person.press(games, "Pig")


async def pressing(person, message, *buttons):
    for label in buttons:
        message = await person.press(message, label)
    return message


@pytest.mark.parametrize("dm", [False, True])
async def test_a_wrong_move_is_played_and_taken_back_and_progress_is_kept(club, pig, dm):
    alice = club.people[0]
    panel = await alice.press(await listed(alice, dm), "Start lesson 1")
    assert "Lesson 1 of 2" in panel.content and "(throw en)" in text_of(panel) and panel.attachments
    await alice.press(panel, "Roll")
    await club.restart()
    panel = await pressing(alice, await listed(alice, dm), "Go on with lesson 1", "Roll")
    assert "rolls a 5" in text_of(panel) and "(greedy en)" in text_of(panel) and "Roll" not in labels(panel)
    panel = await alice.press(panel, "Try again")
    assert "(keep en)" in text_of(panel) and "rolls" not in text_of(panel) and "Undo" not in labels(panel)
    panel = await alice.press(panel, "Bank 5")
    assert "(lesson-bank-done en)" in text_of(panel) and labels(panel)[0] == "Next lesson"
    assert "1 of 2" in text_of(await listed(alice, dm))
    assert (await club.bot.feature(Accounts).download(alice.id))["lessons"] == {"pig": ["bank"]}
    await club.bot.feature(Accounts).forget(alice.id)
    assert "0 of 2" in text_of(await listed(alice, dm))


async def test_a_lesson_speaks_german(club, pig):
    alice = club.people[0]
    await alice.slash("settings", language="de")
    panel = await alice.choose(await listed(alice), "2")
    assert "Lektion 2 von 2" in panel.content and "(alone de)" in text_of(panel)


async def test_the_last_lesson_is_lost_then_won_and_leads_up_the_levels_without_dms(club, pig):
    alice = club.people[0]
    club.env.inject_error("POST", f"/channels/{alice.user.dm_channel.id}/messages", status=403, code=50007)
    panel = await pressing(alice, await alice.choose(await listed(alice), "2"), "Roll", "Bank")
    assert "(lesson-win-lost en)" in text_of(panel) and not {"Rematch", "Review"} & set(labels(panel))
    panel = await pressing(alice, panel, "Try again", "Roll", "Roll", "Bank")
    assert "(lesson-win-done en)" in text_of(panel) and await club.bot.db.read("SELECT * FROM results") == []
    await alice.press(panel, "Play the computer: easy")
    [session] = await club.bot.sessions.seated_in(alice.id) or await club.bot.sessions.finished_by(alice.id, 1)
    assert session.practice and list(session.opponents.values()) == ["easy"]
    assert alice.dms == club.channel.history() == []


@pytest.mark.parametrize(("level", "offered"), [("easy", "normal"), ("normal", "strong"), ("strong", None)])
async def test_a_win_offers_the_next_level(club, level, offered):
    alice = club.people[0]
    await alice.slash("game new", game="bayon")
    await alice.slash("game computer", level=level)
    await alice.slash("game start")
    await club.tick()
    loaded = await club.loaded()
    with club.env.time_context():
        async with club.bot.sessions.edit(loaded.session.id) as change:
            change.session.claimed_by, change.session.status = loaded.session.seat_of(alice.id), "over"
    panel = await alice.slash("turn")
    buttons = [label for label in labels(panel) if label.startswith("Play the")]
    assert buttons == ([f"Play the computer: {offered}"] if offered else [])
    if offered == "normal":
        await alice.press(panel, buttons[0])
        again = await alice.press(panel, buttons[0])
        [session] = await club.bot.sessions.seated_in(alice.id)
        assert list(session.opponents.values()) == ["normal"] and "Finish it first" in text_of(again)
        await pressing(alice, again, "More", "End this game", "Cancel")
        assert await club.bot.sessions.seated_in(alice.id) == []


async def test_a_practice_game_chases_nobody(club):
    alice = club.people[0]
    await alice.press(await alice.slash("help"), "Practise Bayon")
    shown = len(alice.dms)
    for _ in range(12):
        await club.tick(2 * DAY)
    assert len(alice.dms) == shown and "<t:" not in text_of(alice.panel)
    assert (await club.loaded(alice.user.dm_channel)).session.status == "running"


@pytest.mark.parametrize("way", ["button", "command", "list"])
async def test_a_newcomer_to_a_lobby_is_offered_the_lessons_once(club, pig, monkeypatch, way):
    alice, bob, carol, *_ = club.people
    monkeypatch.setattr("bot.features.lessons.service.lessons_of", lambda _: lessons_of(GAMES["pig"]))
    await alice.dm("game new", game="bayon")
    await alice.dm("game computer")
    await alice.dm("game start")
    await carol.slash("game new", game="bayon")

    async def is_offered(person):
        if way == "command":
            answer = await person.slash("game join")
        else:
            answer = await person.press(
                club.table if way == "button" else await person.slash("games", show="open"), "Join"
            )
        await person.slash("game leave")
        return bool(answer and "New to Bayon?" in answer.content and answer.ephemeral and "Learn" in labels(answer))

    assert [await is_offered(person) for person in (bob, bob, alice)] == [True, False, False]


@pytest.mark.parametrize("game", [game for game in GAMES.values() if lessons_of(game)], ids=lambda game: game.id)
async def test_a_games_own_lessons_can_be_taken_by_their_buttons(club, game):
    alice = club.people[0]
    panel = await alice.slash("learn", game=game.id)
    for number, lesson in enumerate(lessons_of(game)):
        panel = await alice.press(panel, "Next lesson" if number else "Start lesson")
        for move in lesson.solution:
            panel, _ = await alice.walk(panel, move)
    assert "Play the computer: easy" in labels(panel)


async def test_no_warning_gives_a_lesson_away(club):
    alice = club.people[0]
    panel = await alice.choose(await alice.slash("learn", game="andromeda"), "7")
    [session] = await club.bot.sessions.seated_in(alice.id, exercises=True)
    match = (await club.bot.sessions.read(session.id)).match
    assert match.warnings(match.waiting_for[0], "end") and not {"❗", "🔒"} & set(text_of(panel))
