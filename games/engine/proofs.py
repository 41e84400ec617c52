"""What the owner of a pack proofreads: the empty board, and every card as the bot understands it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, groupby
from math import ceil
from typing import Any, NamedTuple

from games.core.contract import AnyGame
from games.core.drafts import Draft
from games.core.drawing.canvas import MARK, Canvas, indexed, palette
from games.core.drawing.lettering import wrapped
from games.core.drawing.pen import Pen
from games.core.pack_files import read_draft
from games.core.packs import MOST_MISTAKES, PackError
from games.core.phrases import translated
from games.core.text import Speaker

DESK, PAPER, INK, FAINT, RED = "#39404e", "#fbf5e4", "#1f2430", "#8f7439", "#b3122e"
PALETTE = palette([DESK, FAINT, RED], inks=[PAPER, INK])
WIDTH, LINE, GAP = 800, 32, 8
USUAL_HEIGHT = 1300
MOST_SHEETS = 8
"""With the board and a list of mistakes, that is as many files as one message holds."""


class Slip(NamedTuple):
    """One card on a sheet. Each line has its colour."""

    label: str
    lines: list[tuple[str, str]]

    @property
    def height(self) -> int:
        return 40 + LINE * len(self.lines) + GAP


def proofs(game: AnyGame, content: bytes, language: str) -> list[bytes]:
    """The board and the sheets of cards, with the mistakes marked. There are none if no entry can be read."""
    try:
        draft = read_draft(content, game.house_pack)
    except PackError:
        return []
    if draft.is_empty:
        return []
    say = game.speaker(language, pack=draft.pack)
    board, slips = game.empty_board(draft, say), list(_slips(game, draft, say))
    return list(filter(None, [board, *map(_sheet, _divided(slips))]))


def _slips(game: AnyGame, draft: Draft[Any], say: Speaker) -> Iterator[Slip]:
    def in_lines(text: str, colour: str) -> list[tuple[str, str]]:
        return [(line, colour) for line in wrapped(text, 26, WIDTH - 48, 30)]

    def in_red(mistakes: list[str]) -> list[tuple[str, str]]:
        return [line for mistake in mistakes[:3] for line in in_lines(translated(mistake, say.language), RED)]

    for card in (card for card in game.reference(draft.pack) if not card.sums_up):
        text = say(card.title)
        # A stand-in must not pass for what was typed, and an unknown id has no name.
        if card.component not in draft.guessed:
            with suppress(KeyError):
                text = card.in_words(say)
        yield Slip(card.id, in_lines(text, INK) + in_red(draft.mistakes_in(card.component)))
    for mistake in draft.left_out[:MOST_MISTAKES]:
        yield Slip(say("proof-left-out"), in_red([mistake]))


def _divided(slips: list[Slip]) -> Iterator[list[Slip]]:
    """Share the slips out among sheets of about one height."""
    ends = list(accumulate(slip.height for slip in slips))
    sheets = min(MOST_SHEETS, ceil(max(ends, default=0) / USUAL_HEIGHT))
    for _, sheet in groupby(zip(ends, slips, strict=True), lambda placed: ceil(placed[0] * sheets / ends[-1])):
        yield [slip for _, slip in sheet]


def _sheet(slips: list[Slip]) -> bytes:
    pen, top = Pen(WIDTH, sum(slip.height for slip in slips) + GAP, DESK, scale=1), GAP
    for slip in slips:
        faulty = any(colour == RED for _, colour in slip.lines)
        pen.box((GAP, top, WIDTH - GAP, top + slip.height - GAP), PAPER, 10, MARK if faulty else None, 6)
        pen.text(24, top + 20, slip.label, 20, FAINT, "lm")
        for row, (line, colour) in enumerate(slip.lines):
            pen.text(24, top + 48 + LINE * row, line, 26, colour, "lm", WIDTH - 44)
        top += slip.height
    return Canvas(indexed(pen.finish(), PALETTE)).png()
