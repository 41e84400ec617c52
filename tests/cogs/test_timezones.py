"""The simulated clock starts at midnight UTC on 1 January 2026."""

from tests.cogs.test_pace import HOUR, deadline


async def shown(person, **options):
    return (await person.slash("settings", **options)).content


async def test_a_picked_choice_and_its_label_set_what_typing_sets(club):
    alice = club.people[0]
    typed = await shown(alice, language="de", timezone="München")
    assert "Zeitzone: Berlin, Deutschland, dort ist es jetzt 01:00 Uhr (UTC+1, folgt der Sommerzeit)" in typed
    [choice] = await alice.member.autocomplete(club.channel, "settings", "timezone", "München")
    assert choice["name"] == "München → Berlin, Deutschland · 01:00 · UTC+1"
    for sent in (choice["name"], choice["value"]):
        assert "Tokio, Japan, dort ist es jetzt 09:00 Uhr (UTC+9)" in await shown(alice, timezone="Japan")
        assert await shown(alice, timezone=sent) == typed


async def test_an_ambiguous_name_says_which_zone_it_took_in_the_language_just_chosen(club):
    alice = club.people[0]
    assert "I took Kolkata. For another one, such as Dublin, Jerusalem," in await shown(alice, timezone="IST")
    assert "ich habe Kalkutta genommen" in await shown(alice, timezone="IST", language="de")


async def test_a_bare_offset_says_that_it_has_no_summer_time_and_times_the_quiet_hours(club):
    for person in club.people:
        answer = await shown(person, timezone="+5:45", quiet="22-7")
        assert "UTC+5:45, where it is 05:45 now. A bare offset does not follow summer time" in answer
    await club.start(pace="12h")
    assert deadline(club) == 13.25 * HOUR


async def test_a_refused_zone_names_the_cause_and_changes_nothing(club):
    alice = club.people[0]
    before = await shown(alice, timezone="Seattle")
    assert "The closest are: Berlin" in await shown(alice, timezone="Berln", dm=True)
    assert "Type your country" in await shown(alice, timezone="xyzzy")
    assert "UTC-12 to UTC+14" in await shown(alice, timezone="UTC+20")
    assert await shown(alice) == before
