"""The action phase of a turn, as a menu."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile
from typing import cast

from games.andromeda.components import Face
from games.andromeda.events import SpentDie, UsedAbility, UsedRoom, UsedTechnology
from games.andromeda.rules import action_labels as labels
from games.andromeda.rules import effects, missions
from games.andromeda.rules.card_texts import counted_dice
from games.andromeda.rules.effects import Act
from games.andromeda.rules.powers import Power, powers, spendable_dice, usable_dice
from games.andromeda.state import Board, Table, Task, Turn
from games.core.text import Text, noun
from games.core.tree import Node, Option, Pick, Play, branch, move, skip_ahead

Use = tuple[list[str], Task, Act]


def menu(table: Table) -> Pick:
    board = table.state.board
    options = []
    for verb, group in groupby(powers(table.pack, board, board.active), lambda power: power.verb):
        offered = [_card_option(table, list(parts)) for _, parts in groupby(group, lambda power: power.card)]
        if verb in ("tech", "room"):
            pick = Pick(Text(f"ask-{verb}"), offered, topic="technologies" if verb == "tech" else "rooms")
            pick.otherwise = Text("text-is-no-action") if table.pack.unenforced else None
            offered = [branch(verb, Text(f"verb-{verb}", room=[option.word for option in pick.open]), pick)]
        options += offered
    if board.task:
        prompt = Text("ask-next", effect=labels.rules_text(board, board.task))
        done = move("done", Text("stop", count=sum(task.count for task in board.task.and_later())), weight=2)
        return Pick(prompt, [*options, done], otherwise=prompt, topic="actions")
    if board.step == "completing":
        for option in options:
            option.barred = Text("no-action-after-mission")
    completing, dice = missions.menu(table), spendable_dice(table)
    ready = [option.word for option in completing.open]
    complete = branch("complete", Text("verb-complete", mission=ready), completing, weight=30)
    end = move("end", Text("end-turn"), weight=1 if board.player.dice else 10)
    return Pick(_prompt(dice, [*options, complete]), [*options, complete, end], topic="actions")


def _prompt(dice: Sequence[Face], options: Sequence[Option]) -> Text:
    if dice:
        return Text("ask-actions", die=counted_dice(dice), count=len(dice))
    return Text("ask-without-dice" if any(option.barred is None for option in options) else "ask-end")


def _card_option(table: Table, parts: Sequence[Power]) -> Option:
    """The option for a die or a card. Where that has several effects, it asks which one comes now."""
    board, power, first = table.state.board, parts[0], parts[0].tasks[0]
    word, effect = power.card or power.verb, labels.rules_text(board, first)
    label = Text(f"verb-{power.verb}", count=first.count, effect=effect)
    if power.card:
        label = Text("card-effect", name=labels.card_name(power), effect=effect)
    if first.word:
        prompt = Text("ask-effect", name=labels.power_name(board, power), effect=effect)
        option = branch(word, label, Pick(prompt, [_effect_option(table, each) for each in parts], topic="actions"))
    else:
        option = Option(word, label, partial(_uses, table, power), _barred(table, power))
    if power.verb == "next":
        return replace(option, inline=True)
    letter = board.letter_of(power.card) if power.verb == "room" else ""
    return replace(option, then=partial(_named, board, power, option), letter=letter)


def _effect_option(table: Table, power: Power) -> Option:
    task = power.tasks[0]
    label = Text(f"sign-{task.kind}")
    if task.word != task.kind:
        label = Text("card-effect", name=label, effect=labels.rule_text(table.state.board, task))
    return Option(task.word, label, partial(_uses, table, power), _barred(table, power))


def _barred(table: Table, power: Power) -> Text | None:
    board, refusal = table.state.board, labels.refusal(table, power)
    if refusal or next(power.uses(table.pack, board, board.active), None):
        return refusal
    effect = labels.rule_text(board, power.tasks[0])
    return Text("nothing-to-explore") if power.verb == "explore" else Text("no-target", effect=effect)


def _named(board: Board, power: Power, option: Option) -> Node:
    """An only use takes its power's place among the other powers, which may do just the same."""
    _, end = skip_ahead(node := option.follow())
    if isinstance(end, Play):
        end.label = Text("with-detail", act=labels.power_name(board, power), detail=end.label)
    return node


def _uses(table: Table, power: Power) -> Node:
    board = table.state.board
    uses = [(power.words(board, act), task, act) for task, act in power.uses(table.pack, board, board.active)]
    return _level(table, power, uses, 0)


def _skipping(table: Table, power: Power) -> Text | None:
    """A warning of the card's earlier effects that could still do something."""
    if not power.tasks[0].word:
        return None
    pack, board = table.pack, table.state.board
    parts = (each for each in powers(pack, board, board.active) if each.path[:-1] == power.path[:-1])
    earlier = takewhile(lambda each: each != power, parts)
    skipped = [each.tasks[0] for each in earlier if next(each.uses(pack, board, board.active), None)]
    return Text("warn-skips", effect=labels.rule_text(board, skipped[0])) if skipped else None


def _level(table: Table, power: Power, uses: Sequence[Use], depth: int, among_others: bool = False) -> Node:
    """Build one level of the menu, in which uses that start with the same words share a branch."""
    board, (words, task, act) = table.state.board, uses[0]
    if depth == len(words):
        if power.takes_any_die:
            return _which_die(table, power, task, act, among_others)
        return Play(labels.move_label(table, task, act), warning=_skipping(table, power))
    role, options = _role(power, act, words[depth], depth), []
    for word, group in groupby(uses, lambda use: use[0][depth]):
        below = list(group)
        inline = role == "source" and power.verb == "explore"
        node = _level(table, power, below, depth + 1, among_others or (inline and len(below) == 1 < len(uses)))
        label = node.label if isinstance(node, Play) else labels.choice_label(board, power, role, task, below[0][2])
        options.append(
            Option(word, label, node, name=_name(role, word), inline=inline, letter=board.letter_of(word))
        )
    acts = [act for _, _, act in uses]
    rule = Text("explore-rule") if power.verb == "explore" else labels.rule_text(board, task)
    pick = Pick(labels.question(board, power, role, task, acts), options, otherwise=rule, topic="actions")
    # The note of a level that is skipped or inline would land on a button, where a room's text does not fit.
    if len(options) > 1 and role != "source" and power.verb != "next":
        pick.note = labels.rooms_entered(table, acts)
    return pick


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


def _name(role: str, word: str) -> Text:
    if role == "count":
        return noun(count=word)
    if role == "rival":
        return noun(rival=int(word[1:]) - 1)
    return Text("face-train") if word == "train" else noun(room=word)


def _which_die(table: Table, power: Power, task: Task, act: Act, among_others: bool) -> Pick:
    """`among_others` says that these choices stand beside other acts, so that no question names this one."""
    board, options = table.state.board, []
    faces, whole = usable_dice(board, board.active), labels.move_label(table, task, act)
    for face in faces:
        label = Text(f"{power.verb}-with", face=face)
        if len(faces) == 1 or among_others:
            label = labels.move_label(table, task, act, face if len(faces) > 1 else None)
        options.append(move(face, label, name=noun(face=face)))
    prompt = Text("ask-die", act=whole)
    return Pick(prompt, options, otherwise=prompt, topic="actions")


def perform(turn: Turn, words: list[str]) -> None:
    """Use the power that these words name, in the way that they name."""
    pack, board, seat = turn.pack, turn.state.board, turn.seat
    named = (each for each in powers(pack, board, seat) if each.verb == words[0])
    power = next(each for each in named if each.path == words[: len(each.path)])
    words = words[len(power.path) :]
    die = cast(Face, words.pop()) if power.takes_any_die else power.die
    task, act = next(each for each in power.uses(pack, board, seat) if power.words(board, each[1]) == words)
    use(turn, power, task, act, die)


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
