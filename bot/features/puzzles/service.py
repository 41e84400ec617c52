"""Gives each day its puzzle, and judges tries."""

from functools import partial

import games
from bot.features.puzzles.guidance import HARMLESS, Result, guidance
from bot.features.puzzles.model import from_stock, game_of
from bot.features.puzzles.store import TRIES, Attempt, Daily, PuzzleStore, noting
from bot.runtime import faults
from bot.runtime.background import KeyedTasks
from bot.sessions.actions import exercises
from bot.sessions.change import Change
from bot.sessions.clocks import DAY
from bot.sessions.listeners import Listener
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.guidance import Guidance
from bot.sessions.model.session import Exercise
from bot.sessions.service import Sessions
from bot.wording import Refusal, speaker
from bot.workers.queue import Urgency
from games import Match
from games.engine.puzzles.finder import find
from games.engine.puzzles.puzzle import Puzzle
from games.engine.replay import played_on

KIND, DAYS_AHEAD = "puzzle", 3


class Puzzles(Listener):
    def __init__(self, sessions: Sessions, store: PuzzleStore) -> None:
        self._sessions, self.store = sessions, store
        self.finding = KeyedTasks(self._find, "finding the puzzle of day {}")

    @property
    def today(self) -> int:
        return int(self._sessions.clock() // DAY)

    async def streak(self, user: int, day: int | None = None) -> int:
        """The days in a row that the person has solved, up to today. An open puzzle does not break it yet."""
        attempts, last = await self.store.attempts(user), day or self.today
        tries, solved = attempts.get(last, Attempt())
        first = last = last if solved or tries >= TRIES else last - 1
        while attempts.get(first, Attempt()).solved:
            first -= 1
        return last - first

    async def open(self, caller: Caller) -> LoadedSession:
        start, answer = await self.of_day(day := self.today)
        await self.store.enter(caller.user, day, caller.guild, caller.name)
        begun = await exercises.find(self._sessions, caller.user, KIND, start.game.id)
        if begun and begun.session.open and _day_of(begun) == day:
            return begun
        tries, solved = (await self.store.attempts(caller.user))[day]
        exercise = Exercise(kind=KIND, key=str(day), step=tries, halted=solved or tries >= TRIES)
        if exercise.halted:
            exercise.verdict = Result(
                solved=solved, streak=await self.streak(caller.user), answer=answer
            ).model_dump_json()
        return await exercises.start(self._sessions, caller, exercise, start, start.waiting_for[0])

    async def moved(self, change: Change, seat: int, before: Match) -> None:
        """Every move is taken back at once, so that it shows nothing that the seat could not know."""
        if not (exercise := change.session.exercise) or (day := _day_of(change)) is None:
            return
        if day != self.today:
            raise Refusal("puzzle-over")
        user, move, (_, answer) = change.session.people[0], change.match.position.last_move, await self.of_day(day)
        exercises.go_back(change)
        if move in answer.harmless:
            exercise.verdict = HARMLESS
            return
        exercise.step, solved = (await self.store.attempts(user))[day].tries + 1, move in answer.right
        change.statements.append(noting(user, day, Attempt(exercise.step, solved)))
        exercise.verdict, exercise.halted = move, solved or exercise.step >= TRIES
        if exercise.halted:
            streak = await self.streak(user) + 1 if solved else 0
            exercise.verdict = Result(solved=solved, streak=streak, answer=answer).model_dump_json()

    def guidance(self, loaded: LoadedSession, seat: int, language: str) -> Guidance | None:
        return None if _day_of(loaded) is None else guidance(loaded, seat, language)

    async def stats_lines(self, user: int, language: str) -> list[str]:
        return [speaker(language)("stats-streak", streak=await self.streak(user))]

    async def stored_about(self, user: int) -> dict[str, object]:
        return {"puzzle_streak": await self.streak(user)}

    async def tick(self) -> None:
        """Nothing is searched for on a bot that has never shown a puzzle."""
        if days := await self.store.recent_days(self.today):
            for day in {self.today + ahead + 1 for ahead in range(DAYS_AHEAD)} - set(days):
                self.finding.start(day)

    async def close(self) -> None:
        await self.finding.close()

    async def of_day(self, day: int) -> Daily:
        while not (stored := await self.store.of_day(day)):
            await self._keep(day, from_stock(day), Urgency.MOVE)
        return stored

    async def _keep(self, day: int, puzzle: Puzzle, urgency: Urgency) -> None:
        dealt = games.start(puzzle.game, puzzle.players, puzzle.seed, revision=puzzle.revision)
        position = await self._sessions.workers.on_match(played_on, dealt, puzzle.moves, owner=0, urgency=urgency)
        await self.store.keep(day, Match(dealt.setup, position).dump(), puzzle.answer)

    async def _find(self, day: int) -> None:
        found, run = None, partial(self._sessions.workers.on_match, owner=0, urgency=Urgency.BACKGROUND)
        with faults.logged(f"finding the puzzle of day {day}"):
            found = await find(game_of(day), day, run)
        await self._keep(day, found or from_stock(day), Urgency.BACKGROUND)


def _day_of(loaded: LoadedSession) -> int | None:
    exercise = loaded.session.exercise
    return int(exercise.key) if exercise and exercise.kind == KIND else None
