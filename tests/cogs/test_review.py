"""The review of a finished game: asking for it, its pages, and how it is kept."""

import asyncio
import json
from dataclasses import replace
from itertools import chain, repeat
from unittest.mock import AsyncMock

import pytest

from bot.features.accounts.service import Accounts
from bot.features.coaching.store import ReviewStore
from bot.sessions import progress
from bot.workers.queue import Urgency
from games.core.text import Text
from games.engine.judge.reasons import Reasons
from games.engine.review.reviewer import Finding, Reviewer
from tests.cogs.test_replay import change, close, play
from tests.support import fake_discord
from tests.support.driver import labels, text_of

GRAPH = "chances of winning"


@pytest.fixture(autouse=True)
def reviewed(monkeypatch):
    """The seat of each review that is begun, and the indexes of the moves that count as its own."""
    monkeypatch.setattr("games.engine.review.reviewer.LONGEST", 0.01)
    monkeypatch.setattr("games.engine.review.reviewer.GRAPH_POINTS", 3)
    monkeypatch.setattr("games.engine.review.reviewer.GRAPH", 0.4)
    monkeypatch.setattr("games.engine.review.reviewer.other_lines", lambda *_: ({}, {}))
    begun = []

    def noting(dealt, moves, seat, others, run):
        begun.append((seat, [index for index in range(len(moves)) if index not in others]))
        return Reviewer(dealt, moves, seat, others, run)

    monkeypatch.setattr("bot.features.coaching.reviews.Reviewer", noting)
    return begun


async def finished(club):
    players = await club.start()
    await play(club, "gold", "gold", "gold", "gold")
    await close(club, "cancelled")
    await club.tick()
    return players


async def rows(club):
    return await club.bot.db.read("SELECT user, report IS NOT NULL FROM reviews")


async def test_progress_gives_way_to_the_review_which_is_worked_out_once(club, reviewed):
    first, _ = await finished(club)
    since, workers, urgencies = len(club.env.http_requests), club.bot.sessions.workers, set()
    run = workers.run

    async def noting(*job, **terms):
        urgencies.add((terms["urgency"], terms["owner"]))
        return await run(*job, **terms)

    workers.run = noting
    await fake_discord.together(club.env, *(first.member.slash(club.channel, "game review") for _ in range(2)))
    sent = "".join(str(request.json) for request in club.env.http_requests[since:])
    assert "your game: 0%" in sent and "your game: 20%" in sent
    assert sent.count(GRAPH) >= 2
    await club.restart()
    for answer in (await first.press(club.table, "Review"), await first.press(await first.slash("turn"), "Review")):
        assert answer.ephemeral and "no clear mistakes" in text_of(answer) and "luck" in text_of(answer).lower()
    assert GRAPH in text_of(await first.dm("game review")) and GRAPH in text_of(
        await first.dm("game review", game="bob")
    )
    assert reviewed == [(0, [0, 2])] and urgencies == {(Urgency.BACKGROUND, first.id)}


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        (
            "en-US",
            ["Round 2 · Take 5 gold (55% → 30%)", "fell from 55% to 30%", "about 4 points", "55% instead of 30%"],
        ),
        ("de", ["(55 % → 30 %)", "von 55 % auf 30 %", "etwa 4 Punkte", "55 % statt bei 30 %"]),
    ],
)
async def test_each_finding_has_a_page_that_opens_in_the_replay(club, monkeypatch, locale, expected):
    why, review = Reasons(((Text("all-points").stored, 3),), (), 0), Reviewer.review
    costly = Finding(2, "gold", ("hire deck",), ("gold",), (0.55, 0.3), 4.2, False, why)
    best = replace(costly, better_line=("gold",), worse_line=("end",))

    async def with_findings(reviewer):
        found = await review(reviewer)
        return replace(found, mistakes=[costly, replace(costly, index=0, decided=True)], best=best)

    monkeypatch.setattr(Reviewer, "review", with_findings)
    first, _ = await finished(club)
    club.locales[first.id] = locale
    page = await first.slash("game review")
    assert expected[0] in text_of(page).replace("\\", "")
    for label, words in zip(("1", "2", "⭐"), expected[1:], strict=True):
        page = await first.press(page, label)
        assert words in text_of(page) and "+3" in text_of(page) and "hire deck" not in text_of(page)
        assert page.ephemeral and len(page.attachments) == 1 and len(text_of(page).split()) <= 60
    replay = text_of(await first.press(page, labels(page)[-1]))
    assert ("Turn 2 of 4" in replay or "2 von 4" in replay) and first.name in replay
    asked = await first.press(page, labels(page)[-2])
    await first.press(asked, labels(asked)[0])
    [again] = await club.bot.sessions.seated_in(first.id, exercises=True)
    assert (await club.bot.sessions.read(again.id)).match.position.number == 2


async def test_only_ones_own_moves_are_reviewed(club, reviewed):
    first, second = await club.start()
    await play(club, "gold", "gold")
    await change(club, lambda edited: progress.record(edited, edited.match.play(0, "gold"), 0, "computer"))
    await play(club, "gold")
    await first.hand_seat_to(carol := club.people[2])
    await play(club, "gold")
    assert "once it has ended" in text_of(await second.slash("game review"))
    await close(club, "cancelled")
    for person in (first, carol):
        assert GRAPH in text_of(await person.slash("game review"))
    assert "no move of your own" in text_of(await club.people[3].slash("game review"))
    assert "no finished game" in text_of(await club.people[3].dm("game review"))
    assert reviewed == [(0, [0]), (0, [4])]


async def test_a_request_is_taken_up_after_a_restart(club, reviewed):
    first, _ = await finished(club)

    async def stopped(*_, **__):
        raise asyncio.CancelledError

    club.bot.sessions.workers.run = stopped
    waiting = await first.slash("game review")
    assert "0%" in text_of(waiting) and await rows(club) == [(first.id, 0)]
    await club.restart()
    await club.tick()
    assert await rows(club) == [(first.id, 1)]
    assert GRAPH in text_of(await first.press(waiting, "Look again")) and len(reviewed) == 2


async def test_it_is_in_the_download_and_goes_with_its_owner_or_its_game(club):
    first, second = await finished(club)
    for person in (first, second):
        await person.slash("game review")
    session_id = (await club.loaded()).session.id
    download = json.loads(json.dumps(await club.bot.feature(Accounts).download(second.id)))
    assert [(key, review["seat"]) for key, review in download["reviews"].items()] == [(str(session_id), 1)]
    await first.press(await first.press(await first.slash("privacy"), "Delete"), "Delete")
    assert await rows(club) == [(second.id, 1)]
    await club.bot.sessions.store.delete(session_id)
    assert await rows(club) == []


async def test_deleting_ones_data_stops_a_review_that_is_under_way(club):
    first, _ = await finished(club)
    workers, jobs = club.bot.sessions.workers, []
    run = workers.run

    async def after_deleting(*job, **terms):
        jobs.append(job)
        await club.bot.feature(Accounts).forget(first.id)
        return await run(*job, **terms)

    workers.run = after_deleting
    await first.slash("game review")
    assert len(jobs) == 1 and await rows(club) == []


async def test_a_review_that_ends_while_the_timer_takes_it_up_is_kept(club, monkeypatch):
    first, _ = await finished(club)
    await first.slash("game review")
    outdated = [[((await club.loaded()).session.id, first.id)]]
    monkeypatch.setattr(ReviewStore, "wanted", AsyncMock(side_effect=chain(outdated, repeat([]))))
    await club.tick()
    assert await rows(club) == [(first.id, 1)]


async def test_a_fault_is_reported_and_not_tried_again(club, monkeypatch, logged_errors, reviewed):
    first, _ = await finished(club)
    monkeypatch.setattr("games.engine.review.reviewer.standing", lambda *_: 1 / 0)
    answer = await first.slash("game review")
    await club.tick()
    assert logged_errors.pop().getMessage()[1:9] in text_of(answer) and len(reviewed) == 1


async def test_a_game_without_foresight_has_no_review(club, monkeypatch):
    monkeypatch.setattr("games.bayon.Bayon.foresight", None)
    first, _ = await finished(club)
    assert "Review" not in labels(club.table) + labels(await first.slash("turn"))
    assert "cannot judge positions in Bayon" in text_of(await first.slash("game review"))
