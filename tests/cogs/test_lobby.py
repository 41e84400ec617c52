import discord

from tests.support.driver import Person, labels, text_of


async def test_the_lobby_works_by_buttons_and_credits_the_game(club):
    alice, bob, carol, *_ = club.people
    await alice.slash("game new", game="bayon", variant="Keep Last")
    for person, label in ((bob, "Join"), (carol, "Join"), (carol, "Leave"), (bob, "Add computer")):
        await person.press(club.table, label)
    text = text_of(club.table)
    assert all(
        part in text
        for part in ("Alice · host", "Bob", "Computer 1", "Wolfgang Werner", "unofficial", "our own design")
    )
    assert "Carol" not in text
    await alice.press(club.table, "Start")
    loaded = await club.loaded()
    assert loaded.match.setup.variants == {"keep-last"}
    assert loaded.match.setup.commitment in text_of(club.channel.history()[0]).replace(" ", "")
    assert str(loaded.match.setup.seed) not in "".join(map(text_of, club.channel.history()))


async def test_the_lobby_refuses_in_plain_words(club):
    alice, bob, *others = club.people
    assert "no game in this channel" in (await bob.slash("game join")).content
    assert "no variant" in (await alice.slash("game new", game="bayon", variant="fast")).content
    await alice.slash("game new", game="bayon")
    assert "already a game here" in (await bob.slash("game new", game="bayon")).content
    assert "at least 2" in (await alice.slash("game start")).content
    assert "already have a seat" in (await alice.slash("game join")).content
    answers = [await person.slash("game join") for person in (bob, *others)]
    assert "All 4 seats" in answers[-1].content
    for command in ("game start", "game cancel"):
        answer = await bob.slash(command)
        assert answer.ephemeral and "Only the host" in answer.content


async def test_the_host_passes_on_and_an_empty_lobby_closes(club):
    alice, bob, *_ = club.people
    await alice.slash("game new", game="bayon")
    await bob.slash("game join")
    await alice.slash("game leave")
    assert "Bob · host" in text_of(club.table)
    await bob.slash("game leave")
    assert "closed" in club.channel.last_message.content
    assert "open" in (await alice.slash("game new", game="bayon")).content


async def test_cancelling_a_running_game_takes_a_majority(club):
    alice, bob, carol, dave, _ = club.people
    await club.start(people=3)
    assert "no seat" in (await dave.slash("game cancel")).content
    assert "1 of the 2" in (await alice.slash("game cancel")).content
    vote = club.channel.last_message
    assert "1 of the 2" in (await alice.press(vote, "Agree")).content
    await bob.press(vote, "Refuse")
    assert (await club.loaded()).session.status == "running"
    await carol.press(vote, "Agree")
    assert "cancelled" in club.table.content


async def test_manage_channels_cancels_alone(club):
    await club.start()
    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
    moderator = club.guild.add_member(club.env.create_user("Mod"), roles=[role])
    question = (await moderator.slash(club.channel, "game cancel")).response
    await moderator.click(question, label="Cancel the game")
    assert (await club.loaded()).session.status == "cancelled"


async def test_a_game_in_a_new_thread(club):
    alice, bob, *_ = club.people
    await alice.slash("game new", game="bayon", thread=True)
    [thread] = club.channel.threads
    await bob.press(club.table_in(thread), "Join")
    await alice.slash("game start", thread)
    assert "Take turn" in labels(club.table_in(thread))
    assert (
        "only be opened from a text channel"
        in (await alice.slash("game new", thread, game="bayon", thread=True)).content
    )


async def test_missing_permissions_are_named(club):
    denied = discord.PermissionOverwrite(embed_links=False, attach_files=False)
    channel = club.guild.create_text_channel("bare", overwrites={club.guild.default_role: denied})
    answer = await club.people[0].slash("game new", channel, game="bayon")
    assert answer.content == "I need these permissions in this channel: Embed Links, Attach Files."


async def test_names_never_become_mentions_or_markdown(club):
    club.people[0] = Person(club, "@everyone **[x](http://y)** <@1>")
    await club.start()
    for person in await club.seated():
        await person.slash("play", move="gold")
    text = "\n".join(map(text_of, club.channel.history()))
    assert r"\*\*\[x\](http\://y)\*\*" in text
    assert "@everyone" not in text and "<@1>" not in text


async def test_commands_are_synced_only_when_changed_and_fit_discords_limits(club):
    await club.restart()
    [sync] = [request for request in club.env.http_requests if request.method == "PUT"]

    def size(node):
        texts = [node.get("description", "x"), *(node.get("description_localizations") or {}).values()]
        assert all(0 < len(text) <= 100 for text in texts) and len(node["name"]) <= 32
        assert "description" not in node or "de" in node["description_localizations"]
        return (
            len(node["name"])
            + max(map(len, texts))
            + sum(map(size, node.get("options", []) + node.get("choices", [])))
        )

    assert all(size(command) <= 8000 for command in sync.json)
    assert club.bot.intents == discord.Intents(guilds=True)
