"""Steers lessons, and remembers who has finished which."""

import games
from bot.features.lessons.guidance import DONE, lesson_guidance, offer
from bot.features.lessons.store import OFFERED, LessonStore, noting
from bot.sessions import progress
from bot.sessions.actions import exercises
from bot.sessions.change import Change
from bot.sessions.listeners import Listener
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.guidance import Guidance
from bot.sessions.model.session import Exercise
from bot.sessions.service import Sessions
from bot.wording import Refusal, speaker
from bot.workers.queue import Urgency
from games import Match
from games.core.contract import AnyGame
from games.engine.lessons import Lesson, lessons_of
from games.engine.replay import played_on
from games.registry import GAMES

KIND = "lesson"


class Lessons(Listener):
    def __init__(self, sessions: Sessions, store: LessonStore) -> None:
        self._sessions = sessions
        self._store = store

    async def finished(self, user: int, game: AnyGame) -> list[Lesson]:
        done = (await self._store.of_user(user)).get(game.id, [])
        return [lesson for lesson in lessons_of(game) if lesson.id in done]

    async def unfinished(self, user: int, game: AnyGame) -> LoadedSession | None:
        found = await exercises.find(self._sessions, user, KIND, game.id)
        return found if found and found.session.exercise and found.session.exercise.verdict != DONE else None

    async def begin(self, caller: Caller, game: AnyGame, lesson: Lesson) -> LoadedSession:
        """Start the lesson, or find it where it was left."""
        if (begun := await self.unfinished(caller.user, game)) and lesson_in(begun) == lesson:
            return begun
        dealt = games.start(game.id, lesson.players, lesson.seed)
        position = await self._sessions.workers.on_match(played_on, dealt, lesson.moves, owner=caller.user)
        exercise, match = Exercise(kind=KIND, key=lesson.id), Match(dealt.setup, position)
        return await exercises.start(self._sessions, caller, exercise, match, lesson.seat)

    async def moved(self, change: Change, seat: int, before: Match) -> None:
        exercise, lesson, moved = change.session.exercise, lesson_in(change), change.match
        if not (exercise and lesson):
            return
        user, on_match = change.session.people[0], self._sessions.workers.on_match
        replies = await on_match(lesson.replies, moved, exercise.step, owner=user, urgency=Urgency.MOVE)
        for rival, position in replies:
            progress.record(change, Match(moved.setup, position), rival, "computer")
        verdict, why_wrong = lesson.verdict(exercise.step, moved, change.match)
        if why_wrong:
            exercise.halted, exercise.verdict = True, why_wrong.key
        elif verdict == "right" and exercise.step + 1 < len(lesson.steps):
            exercise.step += 1
            exercises.set_checkpoint(change)
        elif verdict == "right":
            exercise.halted, exercise.verdict = True, DONE
            change.statements.append(noting(user, change.game.id, lesson.id))

    def guidance(self, loaded: LoadedSession, seat: int, language: str) -> Guidance | None:
        exercise, lesson = loaded.session.exercise, lesson_in(loaded)
        return lesson_guidance(loaded, exercise, lesson, language) if exercise and lesson else None

    async def joined(self, caller: Caller, game: AnyGame) -> Guidance | None:
        if not lessons_of(game) or f"{game.id}:goal" in caller.preferences.explained:
            return None
        if game.id in await self._store.of_user(caller.user):
            return None
        await self._sessions.store.commit(noting(caller.user, game.id, OFFERED))
        own = await self._sessions.store.of_user(caller.user)
        played = any(each.game == game.id and each.entries and not each.lean for each in own)
        return None if played else offer(game, caller.language)

    async def stats_lines(self, user: int, language: str) -> list[str]:
        taught = [game for game in GAMES.values() if lessons_of(game)]
        counts = [f"{game.title} {len(await self.finished(user, game))}/{len(lessons_of(game))}" for game in taught]
        return [speaker(language)("stats-lessons", counts=counts)] if counts else []


def lesson_in(loaded: LoadedSession) -> Lesson | None:
    """None also if a later release has taken the lesson, or its step, away."""
    exercise = loaded.session.exercise
    if exercise is None or exercise.kind != KIND:
        return None
    fitting = (
        each for each in lessons_of(loaded.game) if each.id == exercise.key and exercise.step < len(each.steps)
    )
    return next(fitting, None)


def try_again(change: Change, _: Caller) -> None:
    exercise = change.session.exercise
    if not (exercise and lesson_in(change)) or exercise.verdict in ("", DONE):
        raise Refusal("stale-control")
    exercises.go_back(change)
