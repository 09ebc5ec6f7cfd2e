"""This target opens a book, reads its records as `stribe book verify` does, and searches with it.

If the first byte is even, the right checksum is added to the rest.
"""

import hashlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from stribe import Board, Budget, DamagedBookError, Position, Solver
from stribe.connect4.books.building import book_keys
from stribe.connect4.books.files import entry, key_of, open_book, write_book
from tests.support.games import DATA

_SEARCHED = Board(4, 4, 3)
"""Other boards are not searched, since compiling their kernels would pass the cap on time."""


def seeds() -> Iterator[bytes]:
    stored = (DATA / "formats/v1.book").read_bytes()
    yield b"\1" + stored
    yield b"\0" + stored[:-32]
    yield b"\0" + (DATA / "formats/v2.book").read_bytes()[:-32]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "seed.book")
        for board, plies in ((_SEARCHED, 1), (_SEARCHED, 3), (Board(), 1), (Board(12, 9, 5), 1)):
            write_book(path, board, plies, dict.fromkeys(book_keys(board, plies), 0))
            yield b"\0" + path.read_bytes()[:-32]


def check(data: bytes) -> bool:
    body = data[1:]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fuzzed.book")
        path.write_bytes(body if data and data[0] % 2 else body + hashlib.sha256(body).digest())
        try:
            _use(path)
        except DamagedBookError as error:
            if path.name not in str(error):
                raise
            return False
    return True


def _use(path: Path) -> None:
    book = open_book(path)
    if book.board == _SEARCHED:
        solver = Solver(table_mb=8, books=False)
        solver.add_book(path)
        solver.solve(Position((), _SEARCHED), Budget(nodes=2000))
        line = solver.analyse(Position((), _SEARCHED), Budget(nodes=2000), line=True).line
        assert not line or not Position(line, _SEARCHED).legal_moves
    keys = []
    for index in range(len(book.records)):
        discs, score = entry(book, index)
        empty_cells = book.board.columns * book.board.rows - discs.mask.bit_count()
        assert book.has_proofs or discs.mask.bit_count() == book.plies
        assert not discs.is_over(book.board)
        assert -empty_cells <= 2 * score <= empty_cells + 1
        keys.append(key_of(book.board, discs))
    assert keys == sorted(set(keys))
