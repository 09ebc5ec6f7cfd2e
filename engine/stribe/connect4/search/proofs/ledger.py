"""The ledger holds all that a proof job has found out, and reads it back from the journals."""

from collections import defaultdict
from enum import IntFlag
from pathlib import Path
from typing import NamedTuple

from stribe.connect4.board import Board, layout_of
from stribe.connect4.books.building import child_keys
from stribe.connect4.books.files import (
    BookKind,
    discs_of,
    key_bytes,
    key_of,
    open_book,
    score_range,
)
from stribe.connect4.books.journals import Journals
from stribe.connect4.books.proofs import Proof, Proofs, add_proof, proofs_in, write_proofs
from stribe.connect4.kernels.book_probe import NO_MOVE, PROOF_BYTES
from stribe.errors import DamagedBookError

QUICK_NODES = 500_000
"""One thread needs under a tenth of the default second. Another move order can take far longer."""

_NODES_BYTES = 8


class Mark(IntFlag):
    """A mark says how a search of a position went. It is shifted left by the target, 0 or 1."""

    SPLIT = 1
    """The search took too long, so the moves are proved one by one."""
    QUICK = 4
    """An empty table was enough to prove the target in time."""
    SLOW = 16


class StepResult(NamedTuple):
    """One search found this out about a position."""

    key: int
    proof: Proof
    marks: int
    nodes: int


class Ledger:
    def __init__(self, path: Path, board: Board, quick_nodes: int = QUICK_NODES) -> None:
        """Start from the book at the path, if there is one, and from its journals.

        A position that an earlier run found quick is slow if it took more than `quick_nodes`.
        """
        self.quick_nodes = quick_nodes
        self.board, self._key_bytes = board, key_bytes(board)
        record_bytes = self._key_bytes + PROOF_BYTES + 1 + _NODES_BYTES
        self.journals = Journals(path, BookKind(board), record_bytes)
        self.journals.check_path()
        is_book = path.exists() and path.stat().st_size
        self.proofs: Proofs = proofs_in([open_book(path)] if is_book else [])
        self.nodes = 0
        self._marks: defaultdict[int, int] = defaultdict(int)
        self._splits: set[tuple[int, int]] = set()
        """The key and the target of a split search stay here until it is settled."""
        self._seen: set[bytes] = set()
        self.read_journals()

    def read_journals(self) -> bool:
        """Take in the records of all shards, and say whether any was new."""
        known = len(self._seen)
        for _, record in self.journals.records():
            if record not in self._seen:
                key, rest = record[: self._key_bytes], record[self._key_bytes :]
                proof, nodes = (
                    Proof.decoded(rest[:PROOF_BYTES]),
                    int.from_bytes(rest[-_NODES_BYTES:]),
                )
                self.add(StepResult(int.from_bytes(key), proof, rest[PROOF_BYTES], nodes))
        self.conclude()
        return len(self._seen) > known

    def add(self, result: StepResult) -> bytes:
        """Take in a result, and return its record for a journal."""
        key, proof, marks, nodes = result
        record = key.to_bytes(self._key_bytes) + proof.encoded() + bytes([marks])
        self._seen.add(record := record + nodes.to_bytes(_NODES_BYTES))
        is_slow_now = Mark.QUICK <= marks < Mark.SLOW and nodes > self.quick_nodes
        self._marks[key] |= marks * (Mark.SLOW // Mark.QUICK) if is_slow_now else marks
        self.nodes += nodes
        if not marks:
            self._add_proof(key, proof)
        elif marks < Mark.QUICK:
            self._splits.add((key, marks >> 1))
        return record

    def conclude(self) -> None:
        """Settle each split search whose moves are proved, since journals hold only searches."""
        board = self.board
        found = [(discs_of(board, key).mask.bit_count(), key, t) for key, t in self._splits]
        for plies, key, target in sorted(found, reverse=True):
            if self.reaches(key, target) is None:
                (low, high), children = score_range(board, plies), child_keys(board, key)
                answers = {n: self.reaches(child, 1 - target) for n, child in children.items()}
                if good := [column for column, answer in answers.items() if answer is False]:
                    self._add_proof(key, Proof(target, high, good[0]))
                elif all(answers.values()):
                    self._add_proof(key, Proof(low, target - 1))
        self._splits = {split for split in self._splits if self.reaches(*split) is None}

    def _add_proof(self, key: int, proof: Proof) -> None:
        """Add a proof, and what its move shows about the next position."""
        add_proof(self.proofs, key, proof)
        if self.proofs[key].low > self.proofs[key].high:
            raise self.contradiction()
        if proof.column != NO_MOVE:
            child = discs_of(self.board, key).after(layout_of(self.board), (proof.column,))
            if not child.is_over(self.board):
                low, high = score_range(self.board, child.mask.bit_count())
                self._add_proof(key_of(self.board, child), Proof(low, min(high, -proof.low)))

    def contradiction(self) -> DamagedBookError:
        return DamagedBookError(
            f"{self.journals.path} or its journals hold a false proof, which another proof "
            "contradicts. Move them away, and start again."
        )

    def has(self, key: int, mark: Mark, target: int) -> bool:
        return bool(self._marks.get(key, 0) & mark << target)

    def reaches(self, key: int, target: int) -> bool | None:
        """Say whether a position is proved to score at least so much, or proved not to."""
        if not (proof := self.proofs.get(key)) or proof.low < target <= proof.high:
            return None
        return proof.low >= target

    def write_book(self) -> None:
        self.journals.check_path()
        write_proofs(self.journals.path, self.board, self.proofs)
