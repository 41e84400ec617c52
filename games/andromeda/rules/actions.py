"""The action phase of a turn, as a menu."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from games.andromeda.card_texts import effect_text
from games.andromeda.card_types import Face
from games.andromeda.events import SpentDie, Stopped, UsedAbility, UsedRoom, UsedTechnology
from games.andromeda.rules import effects, missions, rounds
from games.andromeda.rules.effects import Act
from games.andromeda.rules.powers import Power, powers, usable_dice
from games.andromeda.state import Board, Table, Task, Turn
from games.core.text import Text, noun
from games.core.tree import Node, Option, Pick, Play, branch, move

Use = tuple[list[str], Task, Act]


def menu(table: Table) -> Pick:
    board = table.state.board
    options = []
    for verb, group in groupby(powers(table.pack, board, board.active, table.variants), lambda power: power.verb):
        offered = [_option(table, power) for power in group]
        if verb in ("tech", "room"):
            pick = Pick(Text(f"ask-{verb}"), offered, topic="technologies" if verb == "tech" else "rooms")
            offered = [branch(verb, Text(f"verb-{verb}"), pick)]
        options += offered
    if board.task:
        prompt = Text("ask-next", effect=effect_text(board.task))
        return Pick(
            prompt, [*options, move("done", Text("stop"), stop, weight=2)], otherwise=prompt, topic="actions"
        )
    if board.step == "completing":
        for option in options:
            option.barred = Text("no-action-after-mission")
    dice = [face for face in board.player.dice if face != "contamination"]
    end = move("end", Text("end-turn"), rounds.end_turn, weight=1 if dice else 10)
    prompt = (
        Text("ask-completing") if board.step == "completing" else Text("ask-actions", die=dice, count=len(dice))
    )
    return Pick(prompt, [*options, missions.option(table), end], topic="actions")


def _option(table: Table, power: Power) -> Option:
    board, effect = table.state.board, effect_text(power.tasks[0])
    barred = power.barred
    if barred is None and next(power.uses(table.pack, board, board.active), None) is None:
        barred = Text("nothing-to-explore") if power.verb == "explore" else Text("no-target", effect=effect)
    label = Text("card-effect", name=_source(power), effect=effect) if power.card else Text(f"verb-{power.verb}")
    return Option(
        power.card or power.verb,
        label,
        partial(_uses, table, power),
        barred,
        inline=power.verb == "next",
        letter=board.letter_of(power.card) if power.verb == "room" else "",
    )


def _source(power: Power) -> Text:
    if power.card:
        return noun(room=power.card) if power.verb == "room" else noun(technology=power.card)
    return Text(f"verb-{power.verb}")


def _uses(table: Table, power: Power) -> Node:
    board = table.state.board
    uses = [(power.words(board, act), task, act) for task, act in power.uses(table.pack, board, board.active)]
    return _level(table, power, uses, 0)


def _level(table: Table, power: Power, uses: Sequence[Use], depth: int) -> Node:
    """Build one level of the menu, in which uses that start with the same words share a branch."""
    board, (words, task, act) = table.state.board, uses[0]
    if depth == len(words):
        return (
            _which_die(board, power, task, act)
            if power.takes_any_die
            else _play(board, power, task, act, power.die)
        )
    options = []
    for word, group in groupby(uses, lambda use: use[0][depth]):
        node, name = _level(table, power, list(group), depth + 1), _name(table, word)
        options.append(
            Option(
                word,
                node.label if isinstance(node, Play) else _label(table, word),
                node,
                name=name,
                letter=board.letter_of(word),
            )
        )
    role = _role(power, act, words[depth], depth)
    if role == "source":
        for option in options:
            option.inline = power.verb == "explore"
    rule = Text("explore-rule") if power.verb == "explore" else effect_text(task)
    return Pick(Text(f"ask-{role}", rule=rule), options, otherwise=rule, topic="actions")


def _role(power: Power, act: Act, word: str, depth: int) -> str:
    """Say what this word of a move chooses."""
    if depth == 0 and act.source >= 0:
        return "source"
    if power.verb == "improvise":
        return "improvise"
    if word.isdigit():
        return "count"
    if act.rival is not None and word == f"p{act.rival + 1}":
        return "rival"
    return "target"


def _name(table: Table, word: str) -> Text:
    if word in table.pack.room or (len(word) == 1 and word.isalpha()):
        return noun(room=word)
    if word == "train":
        return Text("face-train")
    if word.isdigit():
        return noun(count=word)
    return noun(rival=int(word[1:]) - 1)


def _label(table: Table, word: str) -> Text:
    board = table.state.board
    if word not in board.rooms:
        return _name(table, word)
    counts = board.crew[board.rooms.index(word)]
    rivals = max(count for seat, count in enumerate(counts) if seat != board.active)
    return Text(
        "room-choice", room=word, points=table.pack.room[word].points, yours=counts[board.active], theirs=rivals
    )


def _which_die(board: Board, power: Power, task: Task, act: Act) -> Pick:
    options = []
    for face in usable_dice(board, board.active):
        play = _play(board, power, task, act, face)
        options.append(Option(face, play.label, play, name=noun(face=face)))
    return Pick(Text("ask-die"), options, otherwise=Text("ask-die"), topic="actions")


def _play(board: Board, power: Power, task: Task, act: Act, die: Face | None) -> Play:
    source, target = (board.place(max(0, slot)) for slot in (act.source, act.target))
    label = Text(
        f"act-{act.kind}", count=act.count, source=source, room=target, rival=act.rival or 0, face=task.face
    )
    if die and power.takes_any_die:
        label = Text("with-die", act=label, face=die)
    elif power.card or power.verb == "ability":
        label = Text("with-card", act=label, name=_source(power))
    return Play(label, partial(use, power=power, task=task, act=act, die=die))


def use(turn: Turn, power: Power, task: Task, act: Act, die: Face | None) -> None:
    board, seat = turn.state.board, turn.seat
    if die:
        board.player.dice.remove(die)
    if die and power.takes_any_die:
        turn.tell(SpentDie(seat, die))
    elif power.verb == "ability":
        board.used_ability = True
        turn.tell(UsedAbility(seat, board.player.race))
    elif card := power.card:
        (board.used_rooms if power.verb == "room" else board.used_technologies).append(card)
        board.ever_used = sorted({*board.ever_used, card})
        turn.tell(UsedRoom(seat, card) if power.verb == "room" else UsedTechnology(seat, card))
    effects.carry_out(turn, task, act)


def stop(turn: Turn) -> None:
    turn.state.board.task = None
    turn.tell(Stopped(turn.seat))
