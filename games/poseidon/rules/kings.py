"""What all kings decide at once, under seal: the allowance, and new merchants when a phase begins."""

from collections.abc import Sequence

from games.core.events import Decided
from games.core.text import Text, noun
from games.core.tree import Item, Number, Option, Pick, Play, Several, branch, move
from games.poseidon.events import AllowanceTaken, ChoseAllowance, ChoseIssue, Issued
from games.poseidon.state import Board, Nation, Table, Turn, is_out

ALLOWANCE = {1: 5, 2: 10, 3: 15, 4: 20}


def allowance_of(board: Board, nation: Nation) -> int:
    return min(ALLOWANCE[board.phase], nation.treasury)


def allowances(board: Board, seat: int) -> dict[str, int]:
    """What the king may take, by nation."""
    return {nation.id: allowance_of(board, nation) for nation in board.ruled_by(seat) if nation.treasury}


def allowance_menu(table: Table, seat: int) -> Pick:
    board = table.state.board
    amounts = allowances(board, seat)

    def taking(nations: list[str]) -> Play:
        return Play(Text("take-allowance", amount=sum(amounts[nation] for nation in nations), nation=nations))

    prompt, everything = Text("ask-allowance", amount=ALLOWANCE[board.phase]), taking(list(amounts))
    options = [
        Option("all", everything.label, everything, name=Text("verb-all")),
        move("none", Text("no-allowance")),
    ]
    if len(amounts) > 1:
        items = [Item(nation, noun(nation=nation)) for nation in amounts]
        options.append(Option("from", Text("some-allowance"), Several(prompt, items, 1, len(items), taking)))
    pick = Pick(prompt, options, topic="nations")
    return Pick(prompt, [branch("allowance", Text("verb-allowance"), pick)], otherwise=prompt, topic="nations")


def decide_allowance(turn: Turn, nations: Sequence[str]) -> None:
    state, board = turn.state, turn.state.board
    state.sealed.update({nation.id: int(nation.id in nations) for nation in board.ruled_by(turn.seat)})
    turn.whisper(turn.seat, ChoseAllowance(list(nations), len(nations)))
    for seat, answers in _unsealed(turn):
        taken = {nation.id: allowance_of(board, nation) for nation, takes in answers if takes and nation.treasury}
        for key, amount in taken.items():
            board.nations[key].treasury -= amount
            board.players[seat].cash += amount
            state.book("allowance", seat, amount)
        if taken:
            turn.tell(AllowanceTaken(seat, sum(taken.values()), list(taken)))


def _unsealed(turn: Turn) -> list[tuple[int, list[tuple[Nation, int]]]]:
    """Mark this king as done. Once all are, return their answers by seat; until then, nothing."""
    state, board = turn.state, turn.state.board
    board.asked.remove(turn.seat)
    turn.tell(Decided(turn.seat))
    if board.asked:
        return []
    sealed, state.sealed = state.sealed, {}
    if any(board.nations[nation].king != turn.seat for nation in sealed):
        turn.reveal(sealed)
    return [(seat, [(n, sealed.get(n.id, 0)) for n in board.ruled_by(seat)]) for seat in range(len(board.players))]


def ask_issue(turn: Turn, limit: int) -> None:
    board = turn.state.board
    board.issue_limit = limit
    kings = {nation.king for nation in board.nations.values() if nation.potentials and limit}
    board.ask("issue", *sorted(king for king in kings if not is_out(turn, king)))


def undecided(board: Board, sealed: dict[str, int], seat: int) -> list[Nation]:
    return [nation for nation in board.ruled_by(seat) if nation.potentials and nation.id not in sealed]


def most_issued(board: Board, nation: Nation) -> int:
    return min(board.issue_limit, nation.potentials)


def issue_menu(table: Table, seat: int) -> Pick:
    board = table.state.board
    nation = undecided(board, table.state.sealed, seat)[0]

    def issuing(count: int) -> Play:
        return Play(Text("issue-whole", nation=nation.id, count=count, amount=count * nation.prestige))

    prompt = Text("ask-issue", nation=nation.id, potentials=nation.potentials, price=nation.prestige)
    counts = Number(prompt, 0, most_issued(board, nation), issuing)
    pick = Pick(prompt, [Option(nation.id, noun(nation=nation.id), counts)], otherwise=prompt)
    return Pick(prompt, [branch("issue", Text("verb-issue"), pick)], otherwise=prompt, topic="phases")


def decide_issue(turn: Turn, nation: str, count: int) -> None:
    turn.state.sealed[nation] = count
    turn.whisper(turn.seat, ChoseIssue(nation, count))
    if not undecided(turn.state.board, turn.state.sealed, turn.seat):
        for _, answers in _unsealed(turn):
            for issuer, issued in answers:
                issue(turn, issuer, issued)


def issue(turn: Turn, nation: Nation, count: int) -> None:
    if count:
        nation.potentials -= count
        nation.pool += count
        turn.state.board.fund(nation, count * nation.prestige)
        turn.tell(Issued(nation.id, count, count * nation.prestige))
