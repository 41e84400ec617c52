from tests.support import fake_discord
from tests.support.driver import controls, labels, text_of


def pings(club, person):
    """New channel posts that really notified this person."""
    posts = [
        r.json
        for r in club.env.http_requests
        if r.method == "POST" and r.path == f"/channels/{club.channel.id}/messages"
    ]
    return [post for post in posts if person.id in post["allowed_mentions"].get("users", ())]


async def test_a_handover_posts_a_new_table_and_the_old_one_keeps_only_the_story_before_it(club):
    first, second = await club.start()
    panel = await first.press(club.table, "Take turn")
    assert panel.ephemeral
    panel, _ = await first.walk(panel, "hire deck")
    posts = len(club.channel.history())
    assert "hires" in text_of(await club.table_soon())
    panel = await first.press(panel, "End turn")
    assert labels(panel) == ["Undo", "Possible sites", "Details", "Rules", "More"]
    *_, old, new = club.channel.history()
    assert len(club.channel.history()) == posts + 1
    assert (old.attachments, old.components) == ([], []) and "starts with" in text_of(old)
    assert "hires" in text_of(new) and "hires" not in text_of(old)
    assert f"<@{second.id}>" in new.content and labels(new) == [
        "Take turn",
        "My view",
        "Log",
        "Rules",
        "Possible sites",
        "Details",
    ]
    assert (len(pings(club, first)), len(pings(club, second))) == (1, 1)


async def test_browsing_plays_nothing_and_moves_that_reveal_are_marked(club):
    first, _ = await club.start()
    panel = await first.press(await first.slash("turn"), "Hire")
    marks = [control.get("emoji", {}).get("name") for control in controls(panel) if "Hire" in control["label"]]
    assert marks == ["🔒"] * 3 and "cannot be undone" in text_of(panel)
    panel = await first.press(panel, "Back")
    assert "emoji" not in controls(panel)[0] and labels(panel)[0] == "Take 5 gold"
    assert (await club.loaded()).match.position.number == 0


async def test_a_double_press_plays_once_even_when_the_menu_is_the_same_again(club):
    [alice] = filter(None, await club.start(people=1, computers=1))
    panel = await alice.slash("turn")
    gold = controls(panel)[0]["custom_id"]
    await fake_discord.together(club.env, *(alice.member.click(panel, custom_id=gold) for _ in range(2)))
    stale = await fake_discord.forge(alice.member, club.channel, panel, gold)
    assert "out of date" in text_of(stale.response) and "Take 5 gold" in labels(stale.response)
    log = text_of(await alice.slash("game log"))
    assert log.count("Alice takes 5 gold") == 1


async def test_wrong_presses_get_a_private_specific_answer_and_change_nothing(club):
    first, second = await club.start()
    before = (await club.loaded()).match.dump()
    early = await second.slash("play", move="gold")
    assert early.ephemeral and f"Waiting for {first.name}" in text_of(early) and early.attachments
    typo = await first.slash("play", move="expedition america gold")
    assert "America costs 20 gold; you have 15." in text_of(typo) and "Take 5 gold" in labels(typo)
    watcher = await club.people[4].press(club.table, "Take turn")
    assert watcher.ephemeral and "no seat" in text_of(watcher) and "Take 5 gold" not in labels(watcher)
    assert (await club.people[4].slash("play", move="gold")).content == "You have no seat in this game."
    assert (await club.loaded()).match.dump() == before


async def test_a_scouted_site_reaches_only_the_scout(club):
    first, second = await club.start()
    state = (await club.loaded()).match.position.state
    site = (await club.loaded()).pack.site[state.stacks["asia"][0]].name.en
    assert site in text_of(await first.slash("play", move=f"scout asia {state.board.players[0].crew[0]}"))
    assert site in text_of(await first.slash("game log"))
    others = [await second.slash("game log"), await second.slash("turn"), *club.channel.history()]
    assert all(site not in text_of(message) for message in others)


async def test_a_new_panel_supersedes_the_last(club):
    first, _ = await club.start()
    for _ in range(3):
        await first.slash("turn")
    panels = [m for m in club.channel.history(viewer=first.member) if m.flags.ephemeral and m.embeds]
    assert len(panels) == 1


async def test_autocomplete_walks_the_menu(club):
    first, second = await club.start()

    async def offered(person, typed):
        return [choice["value"] for choice in await person.member.autocomplete(club.channel, "play", "move", typed)]

    assert await offered(first, "") == ["gold", "hire", "scout", "expedition", "customs", "end"]
    assert await offered(first, "e") == ["expedition", "end"]
    assert await offered(first, "expedition a") == ["expedition africa gold", "expedition asia gold"]
    assert await offered(second, "") == []


async def test_a_turn_by_dm_is_one_press_and_the_channel_follows(club):
    first, second = await club.start(dm=True)
    await first.press(first.dms[-1], "Take 5 gold")
    [notice] = second.dms
    assert (
        notice.content.splitlines()[0]
        == "Bayon · Game night · #table-1 · Take gold, or hire and send your explorers?"
    )
    assert f"{first.name} takes 5 gold" in text_of(notice) and f"/{club.channel.id})" in text_of(notice)
    assert f"{first.name} takes 5 gold" in text_of(club.table)
    assert pings(club, first) == pings(club, second) == []


async def test_the_lobby_button_opts_in_to_dms_for_this_game(club):
    alice, bob, *_ = club.people
    await alice.slash("game new", game="bayon")
    await bob.press(club.table, "Turns by DM")
    await alice.slash("game start")
    await club.play_out(most=12)
    assert bob.dms and not alice.dms


async def test_undo_corrects_the_notice_that_the_move_caused(club):
    first, second = await club.start(dm=True)
    panel = await first.press(await first.press(first.dms[-1], "Take 5 gold"), "Undo")
    [notice] = second.dms
    assert f"Waiting for {first.name}" in notice.content and "Take 5 gold" not in labels(notice)
    assert first.name in (await club.table_soon()).content and len(first.dms) == 1
    await first.press(panel, "Take 5 gold")
    assert len(second.dms) == 2
    assert "once" in text_of(await first.slash("undo"))


async def test_closed_dms_fall_back_to_the_channel_and_are_explained_once(club):
    bob = club.people[1]
    club.env.inject_error(
        "POST", f"/channels/{bob.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )
    seated = await club.start(dm=True)
    for person in seated * 2:
        await person.slash("play", move="gold")
    assert len(pings(club, bob)) == 2 + (seated[0] is bob)
    assert sum("cannot send direct messages to Bob" in message.content for message in club.channel.history()) == 1


async def test_each_reader_gets_their_own_language(club):
    club.locales[club.people[1].id] = "de"
    await club.start()
    alice, bob, *_ = club.people
    assert "Runde 1" in text_of(await bob.slash("turn")) and "round 1" in text_of(club.table)
    assert "Sprache: Deutsch" in (await alice.slash("settings", language="de")).content
    assert "Runde 1" in text_of(await alice.slash("turn"))
    assert "Direktnachricht" in text_of(await alice.slash("help"))


async def test_the_log_pages_and_the_rules_open(club):
    first, _ = await club.start()
    await club.play_out(most=35)
    log = await first.press(await first.press(club.table, "Log"), "Earlier")
    assert "starts with" in text_of(log) and "Later" in labels(log)
    rules = await first.choose(await first.press(club.table, "Rules"), "Scouting")
    assert "looks secretly" in text_of(rules)


async def test_show_brings_the_table_down(club):
    first, _ = await club.start()
    fake_discord.delete_message(club.env, club.table)
    await first.slash("game show")
    assert "Take turn" in labels(club.table) and len(pings(club, first)) == 1
