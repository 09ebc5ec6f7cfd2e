"""A book of proofs has bounds for some positions of any depth, and the moves that prove them."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stribe.connect4.board import Board
from stribe.connect4.books.files import BookKind, OpeningBook, key_bytes, write_records
from stribe.connect4.kernels.book_probe import NO_MOVE, PROOF_BYTES
from stribe.connect4.scores import Bounds


class Proof(NamedTuple):
    low: int
    high: int
    column: int = NO_MOVE
    """This column, counted from 0 in the image that has the key, scores at least `low`."""

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.low, self.high)

    def merged(self, other: "Proof") -> "Proof":
        """Return all that either proves. Its bounds cross if the two contradict each other."""
        low, column = max((self.low, self.column), (other.low, other.column))
        return Proof(low, min(self.high, other.high), column)

    def encoded(self) -> bytes:
        return bytes(value & 255 for value in self)

    @staticmethod
    def decoded(data: bytes) -> "Proof":
        return Proof(*memoryview(data).cast("b"))


Proofs: TypeAlias = dict[int, Proof]
"""Each position is known by its book key."""


def add_proof(proofs: Proofs, key: int, proof: Proof) -> None:
    proofs[key] = proofs.get(key, proof).merged(proof)


def proofs_in(books: Iterable[OpeningBook]) -> Proofs:
    proofs: Proofs = {}
    for record in (bytes(row) for book in books for row in book.records):
        key, proof = record[:-PROOF_BYTES], record[-PROOF_BYTES:]
        add_proof(proofs, int.from_bytes(key), Proof.decoded(proof))
    return proofs


def records_of(board: Board, proofs: Mapping[int, Proof]) -> NDArray[np.uint8]:
    width = key_bytes(board)
    data = b"".join([key.to_bytes(width) + proofs[key].encoded() for key in sorted(proofs)])
    return np.frombuffer(data, np.uint8).reshape(len(proofs), width + PROOF_BYTES)


def write_proofs(path: Path, board: Board, proofs: Mapping[int, Proof]) -> None:
    write_records(path, BookKind(board), len(proofs), records_of(board, proofs).tobytes())
