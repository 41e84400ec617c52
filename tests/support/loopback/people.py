"""What people do, sent through the gateway."""

from bot.messages.custom_ids import Control
from tests.support.loopback import payloads
from tests.support.loopback.payloads import CHANNEL, controls
from tests.support.loopback.rest import Interaction
from tests.support.loopback.waiting import until

SUBCOMMAND = 1


def action_of(control):
    parsed = Control.parse(control.get("custom_id", ""))
    return parsed and parsed.action.value


def control_for(message, action):
    return next((control for control in controls(message) if action_of(control) == action), None)


def latest_with(mock, channel, action):
    """The channel's last post with a control for this action."""
    return next((post for post in reversed(mock.posts_in(channel)) if control_for(post, action)), None)


async def answer_to(interaction):
    return await until(lambda: interaction.shown)


class Person:
    def __init__(self, mock, ident):
        self.mock, self.id, self.dm = mock, ident, payloads.dm_of(ident)

    async def slash(self, command, channel=CHANNEL, **values):
        """Returns the answer."""
        name, *below = command.split()
        known = leaf = next(each for each in self.mock.rest.commands if each["name"] == name)
        if below:
            leaf = next(each for each in known["options"] if each["name"] == below[0])
        types = {option["name"]: option["type"] for option in leaf.get("options", ())}
        options = [{"name": key, "type": types[key], "value": value} for key, value in values.items()]
        if below:
            options = [{"name": below[0], "type": SUBCOMMAND, "options": options}]
        data = {"id": known["id"], "name": name, "type": 1, "options": options}
        return await answer_to(await self._interact(payloads.COMMAND, data, channel))

    async def press(self, message, control, values=(), dead=False):
        """Returns the interaction, without waiting for its answer."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"], "values": list(values)}
        return await self._interact(payloads.PRESS, data, int(message["channel_id"]), message, dead)

    async def approach(self, panel, move):
        """Browse to the move. Returns the arguments for the `press` that plays it."""
        while True:
            control, values, plays = step_towards(panel, move.split())
            if plays:
                return panel, control, values
            panel = await answer_to(await self.press(panel, control, values))

    async def play(self, panel, move):
        """Play the move by controls alone. Returns the panel afterwards."""
        panel = await answer_to(await self.press(*await self.approach(panel, move)))
        # A grave move that was picked from a select is previewed first.
        return await self.play(panel, move) if "Is this your move?" in str(panel["embeds"]) else panel

    async def _interact(self, kind, data, channel, pressed=None, dead=False):
        ident = self.mock.rest.snowflake()
        place = payloads.dm_channel(self.id) if channel == self.dm else payloads.text_channel(channel)
        token = f"made-up-interaction-token-{ident}"
        interaction = self.mock.rest.interactions[token] = Interaction(channel, pressed, token, dead)
        payload = payloads.interaction(ident, token, self.id, kind, data, place, pressed)
        await self.mock.gateway.dispatch("INTERACTION_CREATE", payload)
        return interaction


def step_towards(panel, target):
    """The control that leads towards these words, its values, and whether it plays them."""
    onward = None
    for control in controls(panel):
        action = action_of(control)
        if action == "page":
            onward = control
        elif action == "pick":
            for option in control["options"]:
                words = option["value"].partition(":")[2].split()
                if words == target[: len(words)]:
                    return control, [option["value"]], words == target
        elif action == "several":
            values = []
            for word in target[-1].split("+"):
                offered = (option["value"] for option in control["options"])
                values.append(next(each for each in offered if each.endswith(f":{word}") and each not in values))
            return control, values, False
        elif action in ("move", "browse"):
            words = Control.parse(control["custom_id"]).argument.words.split()
            if words == target[: len(words)] or (words[-1].startswith("~") and words[:-1] == target[:-1]):
                return control, [], action == "move"
    assert onward, f"no control leads to {target}: {panel}"
    return onward, [], False


async def start_game(host, guest, channel=CHANNEL, **options):
    await host.slash("game new", channel, game="bayon", **options)
    await guest.slash("game join", channel)
    await host.slash("game start", channel)
