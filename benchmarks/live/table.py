"""People who play a scripted slow game by its buttons, one press at a time. Every other one plays by DM."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Literal

from benchmarks.live.host import Host
from bot.messages.custom_ids import Control
from bot.sessions.model.controls import MenuPlace
from tests.support.loopback import payloads
from tests.support.loopback.people import Person, action_of, control_for, step_towards

MODAL_SENT = 5


@dataclass(frozen=True)
class Press:
    kind: Literal["opens", "browses", "plays"]
    token: str
    picture: bytes | None
    """What was uploaded with its answer."""


class Table:
    def __init__(self, host: Host, channel: int, game: str, moves: list[tuple[int, int, str]]) -> None:
        self.host, self.mock, self.channel, self.game, self.moves = host, host.mock, channel, game, moves
        self.people = [Person(self.mock, channel * 10 + seat) for seat in range(1 + max(move[0] for move in moves))]
        self._panels: dict[Person, dict] = {}

    async def sit_down(self) -> None:
        for person in self.people[::2]:
            await person.slash("settings", self.channel, dm=True)
        await self.people[0].slash("game new", self.channel, game=self.game, pace="1d")
        for person in self.people[1:]:
            await person.slash("game join", self.channel)
        await self.people[0].slash("game start", self.channel)
        [(session,)] = self.host.sql("SELECT session FROM games WHERE channel = ?", self.channel)
        by_id = {person.id: person for person in self.people}
        self._seated = [by_id[seat["user"]] for seat in json.loads(session)["seats"]]

    async def presses(self) -> AsyncIterator[Press]:
        for seat, ticket, move in self.moves:
            person = self._seated[seat]
            if not _asks(self._panels.get(person), ticket) and person in self.people[::2]:
                self._panels[person] = await self._newest(person.dm, lambda post, now=ticket: _asks(post, now))
            elif not _asks(self._panels.get(person), ticket):
                table = await self._newest(self.channel, lambda post: control_for(post, "turn"))
                yield Press("opens", *await self._press(person, table, control_for(table, "turn")))
            while _ticket(panel := self._panels[person]) == ticket:
                token, picture = await self._step(person, panel, move.split())
                yield Press("browses" if _ticket(self._panels[person]) == ticket else "plays", token, picture)

    async def _newest(self, channel: int, fits) -> dict:
        return await self.mock.until(channel, lambda: next(filter(fits, self.mock.posts[channel][:-4:-1]), None))

    async def _step(self, person: Person, panel: dict, target: list[str]) -> tuple[str, bytes | None]:
        if ask := control_for(panel, "ask"):
            typed = {"type": 4, "custom_id": "text", "value": target[len(_place(ask).words.split())]}
            data = {"custom_id": ask["custom_id"].replace(":ask:", ":number:")}
            data["components"] = [{"type": 18, "component": typed}]
            return await self._answer(
                person, await person._interact(MODAL_SENT, data, int(panel["channel_id"]), panel)
            )
        control, values, _ = step_towards(panel, target)
        return await self._press(person, panel, control, values)

    async def _press(self, person: Person, message: dict, control: dict, values=()) -> tuple[str, bytes | None]:
        return await self._answer(person, await person.press(message, control, values))

    async def _answer(self, person: Person, interaction) -> tuple[str, bytes | None]:
        self._panels[person] = await self.mock.until(interaction.token, lambda: interaction.shown)
        assert "⚠" not in payloads.text_of(interaction.shown), interaction.shown
        return interaction.token, self.mock.pictures.pop(interaction.token, None)


def _place(control: dict) -> MenuPlace:
    parsed = Control.parse(control["custom_id"])
    assert parsed and isinstance(parsed.argument, MenuPlace)
    return parsed.argument


def _ticket(panel: dict) -> int | None:
    """The decision that the panel's menu is for."""
    menu = (
        each for each in payloads.controls(panel) if action_of(each) in ("move", "browse", "pick", "several", "ask")
    )
    return next((_place(control).ticket.number for control in menu), None)


def _asks(panel: dict | None, ticket: int) -> bool:
    return panel is not None and _ticket(panel) == ticket
