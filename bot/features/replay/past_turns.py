"""Cuts a history into turns, and plays them again to find the position after each. It runs in a worker."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import games
from bot.features.replay.model import EVENT, StoredTurn, UnpackedTurn, key_turn, pack
from bot.sessions.model.history import Entry, moves_in_force
from bot.sessions.story import chapter_opened
from games import IllegalMove, Match
from games.core.contract import AnyGame
from games.engine.replay import PlayedMove, position_after


def turns_after(current: Match, base: UnpackedTurn | None, entries: Sequence[Entry]) -> list[StoredTurn]:
    """The turns in these entries, which follow `base` or else begin with the deal.

    They end early at a move that is no longer legal, or gives other scores than it did.
    """
    setup, runs = current.setup, list(_runs(current.game, entries))
    if base:
        match, first, key = games.load(base.dump.decode(), setup.pack), base.turn + 1, base.key
    else:
        match, first, key = Match.deal(setup), 0, b""
        runs.insert(0, [entries[0]])
    turns = []
    for turn, run in enumerate(runs, first):
        if (after := _played(match, run)) is None:
            break
        match, dump = after, _bare_dump(after)
        if turn == key_turn(turn):
            packed, key = pack(dump, b""), dump
        else:
            packed = pack(dump, key)
        event = chapter_opened(match.game, run)
        opens = EVENT.dump_json(event, exclude_defaults=True).decode() if event else None
        turns.append(StoredTurn(turn, match.position.number, run[0].id, run[-1].id, opens, packed))
    return turns


def still_standing(entries: Sequence[Entry]) -> list[Entry]:
    """The moves that were not taken back, with the handovers among them."""
    handovers = [entry for entry in entries if entry.by == "handover"]
    return sorted([*moves_in_force(entries), *handovers], key=lambda entry: entry.id)


def _runs(game: AnyGame, entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    """Each turn's entries. A handover belongs to the turn of the move that follows it."""
    run: list[Entry] = []
    waiting: list[Entry] = []
    for entry in still_standing(entries):
        waiting.append(entry)
        if not entry.move:
            continue
        if run and (run[-1].seat != entry.seat or chapter_opened(game, run[-1:])):
            yield run
            run = []
        run, waiting = run + waiting, []
    if run:
        yield run


def _played(match: Match, run: Sequence[Entry]) -> Match | None:
    for entry in moves_in_force(run):
        try:
            match = match.play(entry.seat or 0, entry.move)
        except IllegalMove:
            return None
        if match.scores != entry.scores:
            return None
    # Otherwise the slow work would be done at each look, on the event loop.
    return match.prepared() if match.game.needs_preparing(match.position.state) else match


def _bare_dump(match: Match) -> bytes:
    position = replace(match.position, events=(), checkpoint=None)
    return Match(match.setup, position).dump(with_pack=False).encode()


def dealt_afresh(match: Match, moves: list[PlayedMove], knowers: list[int], seed: int) -> str | None:
    """A dump of where these moves lead, with what each of these seats in turn cannot know made up anew."""
    position = position_after(match, moves)
    if position is None or not (earlier := Match(match.setup, position)).waiting_for:
        return None
    for offset, seat in enumerate(knowers):
        earlier = earlier.dealt_afresh(seat, seed + offset)
    return earlier.dump(with_pack=False)
