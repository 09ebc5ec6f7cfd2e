"""Kernels find a board's books through an index, which has an entry for each number of discs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stribe.connect4.board import MAX_BITS, layout_of
from stribe.connect4.books.files import OpeningBook
from stribe.connect4.kernels.book_probe import FILTER_MIX, PROOF_BYTES
from stribe.connect4.kernels.job import BOOK, BookFields
from stribe.runtime.simd.memory import WORD_BYTES

_SPARE_FILTER_BITS = 5


class BookIndex(NamedTuple):
    entries: NDArray[np.void]
    """Each has the first opening book with at least so many discs, and all the proofs."""
    kept: tuple[object, ...] = ()
    """The entries hold the addresses of these arrays."""


def book_index(books: Sequence[OpeningBook], proofs: NDArray[np.uint8] | None = None) -> BookIndex:
    entries = np.array([BookFields()] * MAX_BITS, BOOK)
    for book in sorted(books, key=lambda book: -book.plies):
        count, record_bytes = book.records.shape
        entries[: book.plies + 1] = BookFields(
            book_empty_cells=layout_of(book.board).cell_count - book.plies,
            book_encoding=book.encoding,
            book_records=book.records.ctypes.data,
            book_count=count,
            book_key_bytes=record_bytes - 1,
        )
    if proofs is None or not len(proofs):
        return BookIndex(entries)
    keys, bits = proofs[:, :-PROOF_BYTES], len(proofs).bit_length() + _SPARE_FILTER_BITS
    low_words = np.ascontiguousarray(np.pad(keys, ((0, 0), (WORD_BYTES, 0)))[:, -WORD_BYTES:])
    may_have = np.zeros(2**bits, np.uint8)
    may_have[low_words.view(">u8") * np.uint64(FILTER_MIX) >> np.uint64(64 - bits)] = 1
    entries["proof_records"], entries["proof_count"] = proofs.ctypes.data, len(proofs)
    entries["proof_filter"], entries["proof_filter_bits"] = may_have.ctypes.data, bits
    entries["proof_key_bytes"] = keys.shape[1]
    return BookIndex(entries, (proofs, may_have))


NO_BOOKS = book_index(())
