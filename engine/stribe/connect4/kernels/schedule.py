"""The schedule chooses the null-window searches, or probes, that close in on each score.

One call works through many positions without the GIL. It is compiled once for all boards, and
reaches each board's own search by its address.

Work goes in rounds, each twice as long as the last, so that the most useful facts are proved
whenever time runs out. An interrupted probe loses little, since the table keeps every subtree that
it finished.
"""

from typing import Any, TypeAlias

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.kernels.movegen import Root
from stribe.connect4.kernels.nn.value import seems_won
from stribe.connect4.kernels.roots import board_size, centre_outward, load_root, play, take_back
from stribe.runtime.jit import call_kernel, subroutine
from stribe.runtime.limits import STOPPED, UNLIMITED, Job, signals

Row: TypeAlias = Any
"""A row is a NumPy record of the type `ROW`."""

GRACE_NODES = 64
"""A probe searches this many nodes even if time is up, so that it sees one-move tactics."""

_FIRST_ROUND_NODES = 2048
_LAST_ROUND_NODES = 2**50
_RESTART_NODES = 32_768
_BEYOND_SCORES = 100

# A strategy chooses each probe's target. The main one settles the outcome, and then moves outward
# from zero a step at a time, since each proof makes the next cheap. The quick ones move inward from
# the highest and the lowest score, looking one turn deeper each time.
_QUICK_WIN, _QUICK_LOSS, _OUTWARD = range(3)

_LARGE_BOARD_CELLS = 56
"""Scores on such boards tend to lie farther from zero, so the main strategy takes double steps."""

_QUICK_SHIFT = 7
"""The quick strategies each get one part in two to this power of a round."""
_MIN_QUICK_NODES = 256
_FAR_EMPTY_CELLS = 31
_FAR_QUICK_NODES = 4096
"""They get up to this many more far from the end, where even a won outcome is costly to prove."""


@subroutine
def _is_spent(job: Job) -> bool:
    cancelled, time_ns = signals(job.stop_address)
    return bool(cancelled or time_ns >= job.deadline_ns or job.nodes >= job.max_nodes)


@subroutine
def _is_settled(job: Job, low: int, high: int) -> bool:
    return bool(low >= high or (job.outcome_only and (low > 0 or high < 0)))


@subroutine
def use_book(job: Job, books: Any, discs: int) -> None:
    book = books[discs]
    job.book_empty_cells, job.book_encoding = book.book_empty_cells, book.book_encoding
    job.book_records, job.book_count = book.book_records, book.book_count
    job.book_key_bytes, job.proof_key_bytes = book.book_key_bytes, book.proof_key_bytes
    job.proof_records, job.proof_count = book.proof_records, book.proof_count
    job.proof_filter, job.proof_filter_bits = book.proof_filter, book.proof_filter_bits


@subroutine
def _narrow(
    spec: BoardSpec, job: Job, root: Root, low: int, high: int, strategy: int, nodes: int
) -> tuple[int, int, int]:
    """Tighten an unfinished game's bounds, within about this many nodes.

    Return the bounds, and a column that scores at least the lower one, or -1 if that has not risen.
    """
    empty_cells, column, start = job.cell_count - board_size(spec, root)[1], -1, job.nodes
    job.node_limit, job.next_poll = min(start + nodes, job.max_nodes), start + GRACE_NODES
    step = 2 if job.cell_count >= _LARGE_BOARD_CELLS else 1
    outcome_is_urgent = job.outcome_only or job.deadline_ns < UNLIMITED
    while not _is_settled(job, low, high):
        if strategy == _QUICK_WIN:
            target = high
        elif strategy == _QUICK_LOSS:
            target = low + 1
        elif low > 0:
            target = min(low + step, high)
        elif high < 0:
            target = max(high + 1 - step, low + 1)
        elif low < 0 < high and outcome_is_urgent and nodes > _FIRST_ROUND_NODES:
            # One probe settles a win or a loss, if it asks on the right side of the draw.
            target = seems_won(spec, job.value_network, root, empty_cells)
        else:
            target = max(low + 1, 0)
        if job.abdada:  # A restart picks up what the other threads have proved meanwhile.
            job.restart_at = job.nodes + max(_RESTART_NODES, (job.nodes - start) >> 5)
        value = call_kernel(job.probe_root, spec, job, root, empty_cells, target)
        if value == STOPPED:
            if job.nodes < job.restart_at:  # The budget ended, so this is no restart.
                break
        elif value >= target:
            low, column = value, job.column
        else:
            high = value
    return low, high, column


@subroutine
def _run_round(
    spec: BoardSpec, job: Job, root: Root, low: int, high: int, nodes: int
) -> tuple[int, int, int]:
    """Give each strategy its share of a round, and return what `_narrow` does."""
    best, quick_nodes = -1, nodes >> _QUICK_SHIFT
    if job.cell_count - board_size(spec, root)[1] >= _FAR_EMPTY_CELLS and not job.book_count:
        quick_nodes += min(nodes >> 2, _FAR_QUICK_NODES)
    for strategy in range(
        _QUICK_WIN if quick_nodes >= _MIN_QUICK_NODES else _OUTWARD, _OUTWARD + 1
    ):
        if (strategy == _QUICK_WIN and high <= 0) or (strategy == _QUICK_LOSS and low >= 0):
            continue
        share = nodes if strategy == _OUTWARD else quick_nodes
        low, high, column = _narrow(spec, job, root, low, high, strategy, share)
        best = column if column >= 0 else best
    return low, high, best


@subroutine
def book_floor(spec: BoardSpec, job: Job, books: Any, root: Root) -> int:
    """Return a lower bound on the score of a position that is one move past a book.

    Any of the last mover's top discs could have been the last move. Each such parent is in the
    book, and that move cannot be better than the parent's score.
    """
    (width, discs), floor = board_size(spec, root), -_BEYOND_SCORES
    empty_cells = job.cell_count - discs
    if not discs or books[discs - 1].book_empty_cells != empty_cells + 1:
        return floor
    use_book(job, books, discs - 1)
    job.next_poll = UNLIMITED
    for column in range(width):
        parent, possible = take_back(spec, root, column)
        if possible:  # No score reaches the target, so this takes one node.
            ceiling = call_kernel(
                job.probe_root, spec, job, parent, empty_cells + 1, _BEYOND_SCORES
            )
            floor = max(floor, -ceiling)
    return floor


@subroutine
def _prove_position(spec: BoardSpec, job: Job, books: Any, root: Root, row: Row) -> None:
    discs = board_size(spec, root)[1]
    empty_cells, nodes = job.cell_count - discs, _FIRST_ROUND_NODES
    low = max(row.low[POSITION], -(empty_cells >> 1))
    high = min(row.high[POSITION], (empty_cells + 1) >> 1)
    if not job.need_move:  # A move is found only by a probe that raises the lower bound.
        low = max(low, book_floor(spec, job, books, root))
    # A book has scores but no moves, so finding a move takes a book deeper than the position.
    use_book(job, books, discs + job.need_move)
    if low == -(empty_cells >> 1):  # One node finds a safe move, which even a lost game needs.
        job.next_poll = UNLIMITED
        value = call_kernel(job.probe_root, spec, job, root, empty_cells, low + 1)
        low, high, row.column = (value, high, job.column) if value > low else (low, low, job.column)
    while True:
        low, high, column = _run_round(spec, job, root, low, high, nodes)
        row.column = column if column >= 0 else row.column
        nodes = min(2 * nodes, _LAST_ROUND_NODES)
        if _is_settled(job, low, high) or _is_spent(job):
            break
    row.low[POSITION], row.high[POSITION], row.settled = low, high, _is_settled(job, low, high)


@subroutine
def _prove_columns(spec: BoardSpec, job: Job, books: Any, root: Root, row: Row) -> None:
    """Search each open column in every round, and prove outcomes before distances."""
    width, discs = board_size(spec, root)
    empty_cells, pending = job.cell_count - discs, 0
    for column in range(width):
        child, legal, wins = play(spec, root, column)
        if not legal:
            continue
        if wins or empty_cells == 1:
            row.low[column] = row.high[column] = (empty_cells + 1) >> 1 if wins else 0
            continue
        floor = book_floor(spec, job, books, child)
        row.low[column] = max(row.low[column], -(empty_cells >> 1))
        row.high[column] = min(row.high[column], (empty_cells - 1) >> 1, -floor)
        pending |= 1 << column

    use_book(job, books, discs + 1)
    nodes, undecided = _FIRST_ROUND_NODES, False
    while pending:
        was_undecided, undecided = undecided, False
        for turn in range(width):
            column = centre_outward(width, turn)
            if not pending >> column & 1:
                continue
            child, low, high = play(spec, root, column)[0], -row.high[column], -row.low[column]
            share = nodes >> 3 if was_undecided and (low > 0 or high < 0) else nodes
            low, high, _ = _run_round(spec, job, child, low, high, share)
            row.low[column], row.high[column] = -high, -low
            if _is_settled(job, low, high):
                pending ^= 1 << column
            undecided |= low <= 0 <= high and low < high
        nodes = min(2 * nodes, _LAST_ROUND_NODES)
        if pending and _is_spent(job):
            break
    row.settled = not pending


def prove(spec: BoardSpec, job: Job, books: Any, rows: Any) -> tuple[int, int]:
    """Tighten the bounds in rows of unfinished games, and return the rows started and the nodes.

    The first row is started even if the budget is spent. `books` has the first book that has at
    least as many discs as its index.
    """
    deadline_ns, max_nodes = job.deadline_ns, job.max_nodes
    for index in range(len(rows)):
        job.deadline_ns, job.max_nodes = deadline_ns, max_nodes
        if index and _is_spent(job):
            return index, job.nodes
        row, nodes, began = rows[index], job.nodes, signals(job.stop_address)[1]
        job.deadline_ns = min(deadline_ns, began + job.row_ns - row.nanoseconds)
        job.max_nodes = min(max_nodes, nodes + job.row_nodes)
        root = load_root(row.discs.ctypes.data)
        if job.every_column:
            _prove_columns(spec, job, books, root, row)
        else:
            _prove_position(spec, job, books, root, row)
        row.nodes += job.nodes - nodes
        row.nanoseconds += signals(job.stop_address)[1] - began
    return len(rows), job.nodes
