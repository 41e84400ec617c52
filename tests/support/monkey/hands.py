"""What the monkey can see and do, and the trail that it leaves."""

import random
from collections import Counter

from tests.support import fake_discord
from tests.support.driver import controls, is_previewing, text_of


class Monkey:
    def __init__(self, club, seed, logged_errors):
        self.club, self.rng, self.logged_errors = club, random.Random(seed), logged_errors
        self.channels = [club.channel, *(club.guild.create_text_channel(f"table-{n}") for n in (2, 3))]
        self.by_id = {person.id: person for person in club.people}
        self.trail, self.counts, self.old_controls = [], Counter(), []
        # Those who acted in the last step, and so need no notice.
        self.present = []
        # What the invariants have dealt with already.
        self.closed_games, self.seen_waits, self.notices = set(), set(), set()
        club.locales[club.people[1].id] = "de"

    async def loaded_sessions(self, where="open"):
        rows = await self.club.bot.db.read(f"SELECT id FROM games WHERE {where} ORDER BY created, id")
        with self.club.env.time_context():
            return [await self.club.bot.sessions.read(game) for (game,) in rows]

    async def loaded(self, game):
        [found] = await self.loaded_sessions(f"id = {game}")
        return found

    async def some_table(self, *statuses):
        """A game, and mostly one of its people."""
        found = [s for s in await self.loaded_sessions("TRUE") if s.session.status in statuses]
        if not found:
            return None, None
        loaded = self.rng.choice(
            found[-4:] + [s for s in found if s.session.open and len(s.session.people) > 1] * 3
        )
        people = [self.by_id[user] for user in loaded.session.people]
        return loaded, self.rng.choice(people if people and self.rng.random() < 0.93 else self.club.people)

    async def awaited(self):
        """A running game, a seat that it waits for, and that seat's person."""
        loaded, _ = await self.some_table("running")
        seats = [s for s in loaded.match.waiting_for if not loaded.session.seats[s].computer] if loaded else []
        if not seats:
            return loaded, None, None
        seat = self.rng.choice(seats)
        return loaded, seat, self.by_id[loaded.session.seats[seat].user]

    async def moves_by_hand_since(self, session):
        after = await self.loaded(session.id)
        entries = await self.club.bot.sessions.whole_history(after.session)
        return [entry.move for entry in entries[session.entries :] if entry.by == "hand"]

    def channel_of(self, loaded):
        return next((c for c in self.channels if c.id == loaded.session.place.channel), None)

    async def type(self, person, channel, move):
        answer = await self.slash(person, channel, "play", move=move)
        return await self.slash(person, channel, "play", move=move) if is_previewing(answer) else answer

    async def slash(self, person, channel, command, **options):
        self.present = [person]
        self.trail.append(f"{person.name} in {channel.name if channel else 'DM'}: /{command} {options or ''}")
        self.counts["interactions"] += 1
        call = person.slash(command, channel, **options) if channel else person.dm(command, **options)
        return self.saw(person, channel, await call)

    def saw(self, person, channel, response):
        if response is not None:
            self.trail[-1] += f" -> {text_of(response)[:70]!r}"
            usable = [c for c in controls(response) if "custom_id" in c]
            self.old_controls += [(person, channel, c) for c in self.rng.sample(usable, min(2, len(usable)))]
        return response

    async def use(self, person, channel, message, control, old=False):
        self.present, values = [person], None
        actor = person.member if channel else person.user
        self.trail.append(f"{person.name} {'presses old' if old else 'presses'} {control['custom_id']}")
        self.counts["interactions"] += 1
        if "options" in control:
            many = self.rng.randint(max(1, control.get("min_values", 1)), control.get("max_values", 1))
            values = [option["value"] for option in self.rng.sample(control["options"], many)]
        if old:
            result = await fake_discord.forge(
                actor, channel or actor.dm_channel, message, control["custom_id"], values
            )
        elif values:
            result = await actor.select(message, values, custom_id=control["custom_id"])
        else:
            result = await actor.click(message, custom_id=control["custom_id"])
        assert result.acknowledged, "the bot did not answer"
        if result.modal:
            result = await actor.submit_modal(result, {"text": self.rng.choice(["1", "2", "70", "100", "x", "-1"])})
            assert result.acknowledged, "the bot did not answer a modal"
        return self.saw(person, channel, result.response)

    async def follow(self, person, channel, message, depth, avoid=()):
        """Press on through whatever the answers offer."""
        for _ in range(depth):
            usable = [c for c in controls(message) if "custom_id" in c and not c.get("disabled")] if message else []
            usable = [c for c in usable if c["custom_id"].split(":")[1] not in avoid]
            if not usable:
                return
            message = await self.use(person, channel, message, self.rng.choice(usable))
