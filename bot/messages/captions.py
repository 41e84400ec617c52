"""Fits choices on their controls without cutting any text: what has no room there stands in a line above."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.messages.message import OPTION_TEXT, button_room, in_order
from games.core.text import Speaker

GRAVE = "❗"
MOST_NAMED = 3


@dataclass(frozen=True)
class Choice:
    name: str
    detail: str = ""
    warnings: tuple[str, ...] = ()
    emoji: str | None = None
    suffix: str = ""
    """What follows whatever the button says."""

    @property
    def whole(self) -> str:
        return f"{self.name} · {self.detail}" if self.detail else self.name


@dataclass(frozen=True)
class Caption:
    label: str
    second_line: str = ""
    above: str = ""
    """What the control has no room for."""
    warnings_above: tuple[str, ...] = ()
    numbered: bool = False
    """Whether even the name stands above, and the control has only its number."""


def on_buttons(choices: Sequence[Choice], say: Speaker) -> list[Caption]:
    """A button has the whole choice if that fits, or else its name, or else its number."""
    labels = [_longest_fitting(choice) for choice in choices]
    uses = Counter(labels)
    captions = []
    for number, (choice, label) in enumerate(zip(choices, labels, strict=True), 1):
        if label == choice.whole:
            captions.append(Caption(label, warnings_above=choice.warnings))
        elif label and uses[label] == 1:
            captions.append(Caption(label, above=choice.detail, warnings_above=choice.warnings))
        else:
            captions.append(_numbered(choice, number, len(choices), say))
    return captions


def in_select(choices: Sequence[Choice], say: Speaker) -> list[Caption]:
    """An option's second line opens with what is grave, where a narrow screen cannot hide it."""
    captions = []
    for number, choice in enumerate(choices, 1):
        second_line = " ".join(filter(None, [*choice.warnings, choice.detail]))
        if len(in_order(choice.name)) > OPTION_TEXT:
            captions.append(_numbered(choice, number, len(choices), say))
        elif len(in_order(second_line)) <= OPTION_TEXT:
            captions.append(Caption(choice.name, second_line))
        elif len(in_order(choice.detail)) <= OPTION_TEXT:
            captions.append(Caption(choice.name, choice.detail, warnings_above=choice.warnings))
        else:
            captions.append(Caption(choice.name, above=choice.detail, warnings_above=choice.warnings))
    return captions


def lines_above(captions: Sequence[Caption], choices: Sequence[Choice]) -> Iterator[str]:
    """What the controls leave unsaid. A warning stands once, and names its choices unless there is no doubt."""
    yield from (f"{caption.label}: {caption.above}" for caption in captions if caption.above)
    marked = sum(bool(choice.warnings) for choice in choices)
    for warning in dict.fromkeys(warning for caption in captions for warning in caption.warnings_above):
        labels = [caption.label for caption in captions if warning in caption.warnings_above]
        obvious = len(labels) == len(choices) or len(labels) == marked > MOST_NAMED
        yield f"{GRAVE} {warning}" if obvious else f"{GRAVE} {' / '.join(labels)}: {warning}"


def _longest_fitting(choice: Choice) -> str:
    room = button_room(choice.emoji) - len(choice.suffix)
    return next((text for text in (choice.whole, choice.name) if len(in_order(text)) <= room), "")


def _numbered(choice: Choice, number: int, count: int, say: Speaker) -> Caption:
    label = say("numbered-choice", number=number, count=count)
    return Caption(label, above=choice.whole, warnings_above=choice.warnings, numbered=True)
