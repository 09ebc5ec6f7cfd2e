"""A kernel shares these records with its caller: one job, and a row for each position."""

from typing import NamedTuple

import numpy as np

from stribe.connect4.kernels.board_spec import MAX_LANES, MAX_WORDS
from stribe.runtime.limits import UNLIMITED, SearchLimits


class JobMemory(NamedTuple):
    """These fields hold the addresses that a kernel uses, and the shared table's size."""

    table: int
    buckets: int
    local_table: int
    history: int
    ordering_weights: int
    policy_network: int
    value_network: int
    heuristic_table: int = 0
    heuristic_slot_bits: int = 0
    abdada: int = 0
    """The table of claimed subtrees lies here. The address is 0 if the search has no helpers."""


class ProofFields(NamedTuple):
    """These fields tell the schedule what to prove about each row, and within which limits."""

    probe_root: int = 0
    """The board's own compiled `probe_root` has this address."""
    cell_count: int = 0
    every_column: int = False
    """If this is set, each column gets its bounds, and otherwise the position does."""
    need_move: int = False
    outcome_only: int = False
    max_nodes: int = UNLIMITED
    """All rows together may take this many nodes."""
    row_nodes: int = UNLIMITED
    """Each row may take this many nodes in one call."""
    row_ns: int = UNLIMITED
    """Each row may take this long, over all calls."""


class BookFields(NamedTuple):
    """These fields describe an opening book, and the proofs. The defaults mean there are none."""

    book_empty_cells: int = -1
    """Every position in the book has this many empty cells."""
    book_encoding: int = 0
    book_records: int = 0
    book_count: int = 0
    book_key_bytes: int = 0
    proof_records: int = 0
    proof_count: int = 0
    proof_key_bytes: int = 0
    proof_filter: int = 0
    """A key can have a proof only if its hash, of `proof_filter_bits`, finds a 1 in these bytes."""
    proof_filter_bits: int = 0
    proof_empty_cells: int = 0
    """Only a node with more empty cells than this looks for the proofs of its children."""


def _record(*parts: tuple[str, ...]) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for names in parts for name in names], align=True)


JOB = _record(JobMemory._fields, ProofFields._fields, SearchLimits._fields, BookFields._fields)
BOOK = _record(BookFields._fields)

POSITION = MAX_LANES
"""A row keeps the position's own bounds at this index, after those of the columns."""

ROW = np.dtype(
    [
        ("discs", np.int64, 4 * MAX_WORDS),  # These are the words of the four `Bitboards`.
        ("low", np.int8, MAX_LANES + 1),
        ("high", np.int8, MAX_LANES + 1),
        ("column", np.int8),  # This column scores at least the position's lower bound, or is -1.
        ("settled", np.bool_),  # All that the job asks is proved.
        ("nodes", np.int64),
        ("nanoseconds", np.int64),
    ],
    align=True,
)
