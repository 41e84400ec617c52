"""Each game by DM over weeks: three time zones, closed DMs, a host who vanishes, and restarts."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from games.registry import GAMES
from tests.cogs.test_turns import pings

ZONES = {"Alice": "Europe/Berlin", "Bob": "America/New_York", "Carol": "Asia/Tokyo", "Erin": "Europe/Berlin"}
STEP = 5 * 3600


def awake(club, person):
    return 7 <= club.env.now().astimezone(ZoneInfo(ZONES[person.name])).hour < 22


class Inbox:
    """After everything that happens, compares what has reached each person with what the game owes them."""

    def __init__(self, club, people):
        self.club, self.people, self.read = club, people, 0
        self.told = {}

    async def check(self):
        session = (await self.club.loaded()).session
        requests, self.read = self.club.env.http_requests[self.read :], len(self.club.env.http_requests)
        for person in self.people:
            messages = [request.json for request in requests if self._reaches(request, person)]
            assert awake(self.club, person) or all("offered the seat" in message["content"] for message in messages)
            wait = next((seat.wait for seat in session.seats if seat.user == person.id), None)
            notices = sum(bool(message.get("embeds")) for message in messages)
            if session.status == "running" and not (wait and wait.notify):
                assert notices == 0, "a notice came for no wait"
            elif wait:
                self.told[wait.id] = self.told.get(wait.id, 0) + notices
                assert self.told[wait.id] in ((1,) if awake(self.club, person) else (0, 1)), "missed or doubled"
        return session

    @staticmethod
    def _reaches(request, person):
        if request.method != "POST" or not request.path.endswith("/messages"):
            return False
        by_dm = request.path == f"/channels/{person.user.dm_channel.id}/messages" and person.name != "Bob"
        return by_dm or person.id in request.json["allowed_mentions"].get("users", ())


@pytest.mark.parametrize("game", GAMES)
async def test_it_ends_with_no_notice_missed_doubled_or_sent_in_quiet_hours(club, game):
    alice, bob, carol, _, erin = club.people
    await club.tick(timedelta(days=62, hours=12).total_seconds())  # daylight saving begins during the game
    for person in (alice, bob, carol, erin):
        await person.slash("settings", dm=True, timezone=ZONES[person.name], quiet="22-7")
    club.env.inject_error(
        "POST", f"/channels/{bob.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )
    began, inbox = club.env.now(), Inbox(club, (alice, bob, carol, erin))
    await club.start(game, people=3, pace="1d")
    for step in range(1, 5000):
        session = await inbox.check()
        if session.status != "running":
            break
        there = {
            person.id: person
            for person in inbox.people
            if awake(club, person) and (person is not alice or step < 20)
        }
        seats = [
            index
            for index, seat in enumerate(session.seats)
            if seat.wait and not seat.wait.ahead and seat.user in there
        ]
        if step % 40 == 0:
            await club.restart()
        elif seats and step % 8:
            await there[session.seats[seats[0]].user].type((await club.loaded()).match.suggest(seats[0]), dm=True)
        else:
            await club.tick(STEP)
            await inbox.check()
            await _replace_if_overdue(club, await club.loaded())
    assert session.status == "over" and erin in await club.seated() and alice not in await club.seated()
    assert club.env.now() - began > timedelta(days=7) and pings(club, bob)


async def _replace_if_overdue(club, loaded):
    alice, bob, carol, _, erin = club.people
    seat = loaded.session.seat_of(alice.id)
    if seat is not None and (wait := loaded.session.seats[seat].wait) and wait.stage > 2:
        for voter in (bob, carol):
            await voter.slash("game replace", player="Alice", newcomer=erin.member)
        await erin.press(club.channel.last_message, "Take the seat")
