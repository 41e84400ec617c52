"""`/help`, and a game's rules by topic."""

from collections.abc import Callable

from bot.messages.custom_ids import Control
from bot.messages.lobby import credit
from bot.messages.message import Message, boxed, button, guide_row, in_rows, option, plain, select
from bot.messages.panel.pages import to_panel
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import Action, MenuPlace, if_installed
from bot.sessions.model.guidance import GuideButton
from bot.wording import Refusal, speaker
from games.core.contract import AnyGame
from games.core.manual import Topic
from games.core.text import LANGUAGES, fold, shorten
from games.registry import GAMES


def topics_of(game: AnyGame, language: str, loaded: LoadedSession | None) -> list[Topic]:
    """The manual's topics, then the components of the table's pack, whose text is escaped since it is a user's."""
    pack = loaded.pack if loaded else game.house_pack
    tell = game.speaker(language, pack=pack)
    return [
        *game.manual(language),
        *(Topic(card.id, tell(card.title), plain(tell(card.text)), card.keywords) for card in game.reference(pack)),
    ]


def topics_found(game: AnyGame, typed: str, loaded: LoadedSession | None) -> list[str]:
    """The ids of the topics that fit best: by id or title in any language, by keyword, or by a part of either."""
    topics, wanted = [topic for language in LANGUAGES for topic in topics_of(game, language, loaded)], fold(typed)
    tests: tuple[Callable[[Topic], bool], ...] = (
        lambda topic: wanted in (fold(topic.id), fold(topic.title)),
        lambda topic: wanted in map(fold, topic.keywords),
        lambda topic: wanted in fold(topic.title),
        lambda topic: any(wanted.startswith(word) or word.startswith(wanted) for word in map(fold, topic.keywords)),
    )
    for fits in tests:
        if found := [topic.id for topic in topics if fits(topic)]:
            return list(dict.fromkeys(found))
    return []


def find_topic(game: AnyGame, typed: str, loaded: LoadedSession | None) -> str:
    found = topics_found(game, typed, loaded)
    if not found or not fold(typed):
        raise Refusal("no-such-topic", typed=shorten(typed, 40), game=game.title)
    return found[0]


def rules_message(
    game: AnyGame, topic_id: str, language: str, loaded: LoadedSession | None, place: MenuPlace | None = None
) -> Message:
    """One topic, with a select for the others. From a `place` in a menu, the way back leads there."""
    say, topics = speaker(language), topics_of(game, language, loaded)
    topic = next((topic for topic in topics if topic.id == topic_id), topics[0])
    embed = boxed(plain(f"{game.title} · {topic.title}"), topic.body)
    embed.set_footer(text=credit(game, loaded.pack if loaded else game.house_pack, language))
    session_id = loaded.session.id if loaded else 0
    control = Control(Action.LOOK_UP, session_id, place) if place else Control(Action.TOPIC, session_id, game.id)
    rows = [select(say("pick-topic"), control, [option(other.title, other.id) for other in game.manual(language)])]
    if loaded and loaded.dealt:
        rows.append(to_panel(session_id, language, place))
    return Message(embeds=[embed], rows=rows, keeps_board=bool(loaded and loaded.dealt))


def which_rules(language: str) -> Message:
    buttons = [button(game.title, Control(Action.TOPIC, 0, game.id)) for game in GAMES.values()]
    return Message(speaker(language)("which-game"), rows=in_rows(buttons))


def help_message(language: str) -> Message:
    say = speaker(language)
    embed = boxed("Spielleiter", say("help"), f"{say('unofficial')} {say('house-pack')}")
    for game in GAMES.values():
        counts = game.player_counts
        name = say("game-for", game=game.title, fewest=counts[0], most=counts[-1], choices=len(counts))
        embed.add_field(name=name, value=plain(game.speaker(language)("about")), inline=False)
    practice = [
        button(
            say("button-practise", game=game.title),
            Control(action, 0, game.id, replaces=False),
        )
        for action in if_installed("practise")
        for game in GAMES.values()
    ]
    learn = [GuideButton(say("button-learn"), action, "", replaces=False) for action in if_installed("learn")]
    return Message(embeds=[embed], rows=[guide_row(learn), *in_rows(practice, 3)])


def hello_message(language: str) -> Message:
    say, actions = speaker(language), [*if_installed("learn"), *if_installed("puzzle"), Action.NEW_GAME]
    buttons = [GuideButton(say(f"button-{each.value}"), each, each.decode(""), replaces=False) for each in actions]
    return Message(say("hello", games=[game.title for game in GAMES.values()]), rows=[guide_row(buttons)])


def which_new_game(language: str) -> Message:
    buttons = [GuideButton(game.title, Action.NEW_GAME, game.id) for game in GAMES.values()]
    return Message(speaker(language)("which-game"), rows=[guide_row(buttons)])
