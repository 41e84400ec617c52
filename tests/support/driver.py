"""People at a simulated Discord. Every action fails the test unless the bot answers it."""

from functools import partial

from bot import Settings, create_bot
from bot.messages.custom_ids import Control
from bot.sessions import progress
from bot.sessions.change import LIVE_EDITS
from bot.sessions.store.sessions import keeping_pack
from tests.support import fake_discord

NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin")


def controls(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [control for row in rows for control in row["components"]]


def labels(message):
    return [control["label"] for control in controls(message) if "label" in control]


def text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [
            embed.title,
            embed.description,
            *(f"{f.name}\n{f.value}" for f in embed.fields),
            embed.footer.text,
        ]
    return "\n".join(part for part in parts if part)


def is_previewing(message):
    return any(words in text_of(message) for words in ("Is this your move?", "Ist das dein Zug?"))


def answered(result):
    assert result.acknowledged, "the bot did not answer"
    return result


class Person:
    def __init__(self, club, name, roles=()):
        self.club, self.name = club, name
        self.member = club.guild.add_member(club.env.create_user(name), roles=roles)
        self.user, self.id = self.member.user, self.member.id

    async def slash(self, command, channel=None, **options):
        return answered(await self.member.slash(channel or self.club.channel, command, **options)).response

    async def dm(self, command, **options):
        return answered(await self.user.slash(command, **options)).response

    async def type(self, move, channel=None, dm=False):
        """Play a typed move; a grave one takes a second go."""
        send = partial(self.dm, "play", move=move) if dm else partial(self.slash, "play", channel, move=move)
        answer = await send()
        return await send() if is_previewing(answer) else answer

    @property
    def dms(self):
        return self.user.dm_channel.history(viewer=self.user)

    @property
    def panel(self):
        return next(message for message in reversed(self.dms) if message.embeds)

    def actor_for(self, message):
        channel = getattr(message, "channel_id", None) or getattr(message.channel, "id", None)
        return self.user if channel in (None, self.user.dm_channel.id) else self.member

    async def press(self, message, label):
        """The button with this label, or else the only one whose label starts so."""
        found = [c for c in controls(message) if c.get("label") == label]
        found = found or [c for c in controls(message) if c.get("label", "").startswith(label)]
        assert len(found) == 1, f"{label!r} among {labels(message)}"
        result = answered(await self.actor_for(message).click(message, custom_id=found[0]["custom_id"]))
        if result.modal:
            return result
        return result.followups[-1] if result.followups else result.response

    async def choose(self, message, *starts):
        menu = next(control for control in controls(message) if "options" in control)
        values = []
        for start in starts:
            values.append(
                next(
                    o["value"] for o in menu["options"] if o["label"].startswith(start) and o["value"] not in values
                )
            )
        return answered(await self.actor_for(message).select(message, values, custom_id=menu["custom_id"])).response

    async def propose_rewind(self, turn, channel=None):
        """Propose going back to the start of the first, second or later turn that a person has played."""
        asked = await self.slash("game rewind", channel)
        [menu] = controls(asked)
        values = [menu["options"][-turn]["value"]]
        return answered(await self.member.select(asked, values, custom_id=menu["custom_id"])).response

    async def offer_seat(self, newcomer, channel=None):
        """Offer their own seat, and return the post with the offer."""
        await self.press(await self.slash("game replace", channel, newcomer=newcomer.member), "Offer my seat")
        return next(
            post for post in reversed((channel or self.club.channel).history()) if "Take the seat" in labels(post)
        )

    async def hand_seat_to(self, newcomer, channel=None):
        return await newcomer.press(await self.offer_seat(newcomer, channel), "Take the seat")

    async def submit(self, message, shown, text):
        return answered(await self.actor_for(message).submit_modal(shown, {"text": text})).response

    async def walk(self, panel, move):
        """Play the move by controls alone. Returns the panel afterwards, and how many presses it took."""
        actor, target = self.actor_for(panel), move.split()
        for presses in range(1, 12):
            result, played = await self._step(actor, panel, target)
            panel = answered(result).response
            assert "⚠" not in text_of(panel), text_of(panel)
            if played:
                return panel, presses
        raise AssertionError(f"{move} cannot be reached")

    async def _step(self, actor, panel, target):
        onward = None
        for control in controls(panel):
            parsed = Control.parse(control.get("custom_id", ""))
            if not parsed or parsed.action.value not in ("move", "browse", "pick", "several", "ask", "page"):
                continue
            custom_id, words = control["custom_id"], parsed.argument.words.split()
            if parsed.action.value == "page":
                onward = custom_id
            elif parsed.action.value == "pick":
                for option in control["options"]:
                    words = option["value"].partition(":")[2].split()
                    if words == target[: len(words)]:
                        result = await actor.select(panel, [option["value"]], custom_id=custom_id)
                        return result, words == target and not is_previewing(result.response)
            elif parsed.action.value == "several":
                values = []
                for word in target[-1].split("+"):
                    offered = (option["value"] for option in control["options"])
                    values.append(next(v for v in offered if v.endswith(f":{word}") and v not in values))
                return await actor.select(panel, values, custom_id=custom_id), False
            elif parsed.action.value == "ask":
                shown = await actor.click(panel, custom_id=custom_id)
                return await actor.submit_modal(shown, {"text": target[len(words)]}), False
            elif words == target[: len(words)] or (words[-1].startswith("~") and words[:-1] == target[:-1]):
                return await actor.click(panel, custom_id=custom_id), parsed.action.value == "move"
        assert onward, f"no control leads to {target}: {controls(panel)}"
        return await actor.click(panel, custom_id=onward), False


class Club:
    """A server with one channel, five members and the bot."""

    def __init__(self, env, settings, locales):
        self.env, self.settings, self.locales = env, settings, locales
        self.guild = env.create_guild("Game night")
        self.channel = self.guild.create_text_channel("table-1")
        self.people = [Person(self, name) for name in NAMES]

    @property
    def bot(self):
        return self.env.bot

    @property
    def table(self):
        return self.table_in(self.channel)

    @staticmethod
    def table_in(channel):
        return next(message for message in reversed(channel.history()) if message.embeds and message.components)

    async def restart(self, down_for=0, **changes):
        old = self.bot
        if down_for:
            await old.close()
            await self.env.settle()
            fake_discord.jump(self.env, down_for)
        await self.env.restart_bot(create_bot(Settings(**{**self.settings, **changes})))
        await old.close()

    async def tick(self, after=0):
        """Let time pass at one stroke, and run the bot's timer once."""
        self.bot.sessions.uptime.last_beat += after  # as if it had run all the while
        fake_discord.jump(self.env, after)
        await self.env.advance_time(0 if after >= 30 else 30)

    async def table_soon(self, channel=None):
        """A live game's table, once the few seconds have passed for which its edits are held back."""
        await self.env.advance_time(LIVE_EDITS + 1)
        return self.table_in(channel or self.channel)

    async def wait(self, minutes):
        """Let time pass as it really does, with every run of the timer on the way."""
        for _ in range(2 * minutes):
            await self.env.advance_time(30)

    async def loaded(self, channel=None):
        with self.env.time_context():
            return await self.bot.sessions.read(
                await self.bot.sessions.store.in_channel((channel or self.channel).id)
            )

    async def start(self, game="bayon", people=2, computers=0, dm=False, channel=None, **options):
        """Returns the players in seat order, with None for a computer."""
        host, *guests = self.people[:people]
        for person in self.people[:people] if dm else ():
            await person.slash("settings", dm=True)
        await host.slash("game new", channel, game=game, **options)
        for guest in guests:
            await guest.slash("game join", channel)
        for _ in range(computers):
            await host.slash("game computer", channel)
        await host.slash("game start", channel)
        return await self.seated(channel)

    async def seated(self, channel=None):
        by_id = {person.id: person for person in self.people}
        return [by_id.get(seat.user) for seat in (await self.loaded(channel)).session.seats]

    async def play_out(self, how="typing", restart_every=0, most=5000, channel=None):
        """Each person plays the computer's suggestion, by `controls`, `typing` or `dm`."""
        seated, panels = await self.seated(channel), {}
        for count in range(1, most + 1):
            match = (await self.loaded(channel)).match
            if not match.waiting_for:
                break
            seat = match.waiting_for[0]
            person, move = seated[seat], match.suggest(seat)
            if how == "typing":
                assert "⚠" not in text_of(await person.type(move, channel))
            else:
                panel = panels.get(seat) or await self._fetch_panel(person, how, channel)
                panel, _ = await person.walk(panel, move)
                panels = {seat: panel} if seat in (await self.loaded(channel)).match.waiting_for else {}
            assert (await self.loaded(channel)).match.position.number > match.position.number
            if restart_every and count % restart_every == 0:
                await self.restart()
        return await self.loaded(channel)

    async def _fetch_panel(self, person, how, channel):
        if how == "dm":
            return person.panel
        table = self.table_in(channel or self.channel)
        return await person.press(table, labels(table)[0])


async def rig(club, match):
    """Put a made-up position, with its pack, on the club's running table."""
    game = (await club.loaded()).session.id
    with club.env.time_context():
        async with club.bot.sessions.edit(game) as change:
            pack = match.setup.pack
            change.session.pack = pack.digest
            change.statements.append(keeping_pack(pack.digest, pack.json_text))
            progress.record(change, match, None, "deal")
    await club.tick()
