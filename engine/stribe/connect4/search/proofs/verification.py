"""A book's record is checked by solving its position again."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import layout_of
from stribe.connect4.books.files import OpeningBook, entry, score_range
from stribe.connect4.books.proofs import Proof
from stribe.connect4.kernels.book_probe import NO_MOVE, PROOF_BYTES
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.scores import Bounds
from stribe.connect4.search.bulk import Chunk, prove_chunks, scores_of
from stribe.connect4.search.rows import Goal, rows_of, set_bounds
from stribe.connect4.search.solver_state import SolverState

_Claim = tuple[Bitboards, int, bool]
"""A position is claimed to reach a target, or not to."""


def faults(
    state: SolverState, book: OpeningBook, chosen: Sequence[int]
) -> Generator[str, None, None]:
    """Yield for each chosen record what is wrong with it, or "". The state must have no books."""
    if book.has_proofs:
        yield from _faults_of_proofs(state, book, chosen)
        return
    with closing(scores_of(state, book.board, (entry(book, n)[0] for n in chosen))) as scores:
        for index, score in zip(chosen, scores, strict=True):
            stored = entry(book, index)[1]
            yield f"Record {index} has {stored}, and the solver finds {score}." * (stored != score)


def _faults_of_proofs(
    state: SolverState, book: OpeningBook, chosen: Iterable[int]
) -> Generator[str, None, None]:
    """Check each record by the positions after its moves, which may rely on their own records.

    Those are deeper, so no record vouches for itself, and if none has a fault then all are right.
    """

    def chunk(index: int) -> Chunk[tuple[int, list[_Claim] | None]]:
        proof = Proof.decoded(bytes(book.records[index, -PROOF_BYTES:]))
        claims = _claims(book, entry(book, index)[0], proof)
        rows = rows_of(discs for discs, _, _ in claims or ())
        for place, (_, target, _) in enumerate(claims or ()):
            set_bounds(rows, place, Bounds(target - 1, target))
        return Chunk(rows, (index, claims), helped=True)

    state.use_proofs(book.board, book.records)
    with closing(
        prove_chunks(state, book.board, map(chunk, chosen), Goal(every_column=False))
    ) as proved:
        for rows, (index, claims), _ in proved:
            pairs = zip(rows["low"][:, POSITION], claims or (), strict=True)
            holds = claims is not None and all(
                (low >= t) == claimed for low, (_, t, claimed) in pairs
            )
            yield f"Record {index} has bounds or a move that the solver disproves." * (not holds)


def _claims(book: OpeningBook, discs: Bitboards, proof: Proof) -> list[_Claim] | None:
    """Return what must hold after the moves, or None if the rules alone disprove the record."""
    board, claims = book.board, []
    widest, children = score_range(board, discs.mask.bit_count()), discs.children(layout_of(board))
    if proof.low > widest.low and proof.column not in children:
        return None
    for column, child in children.items():
        low = proof.low if column == proof.column != NO_MOVE else widest.low
        if child.is_over(board):
            if not low <= widest.high * child.last_mover_won(board) <= proof.high:
                return None
            continue
        claims += [(child, 1 - low, False)] * (low > widest.low)
        claims += [(child, -proof.high, True)] * (proof.high < widest.high)
    return claims
