"""Book files are mapped into memory and checked on opening. docs/books.md gives the formats."""

import hashlib
import mmap
import os
import secrets
import struct
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board, layout_of
from stribe.connect4.kernels.book_probe import NO_MOVE, PROOF_BYTES, BookEncoding
from stribe.connect4.lines import any_line
from stribe.connect4.scores import Bounds
from stribe.errors import DamagedBookError, UnsupportedBoardError

SUFFIX = ".book"

_MAGIC = b"STRIBEBK"
_SCORES_VERSION, _PROOFS_VERSION = 1, 2
_HEADER = struct.Struct(">8sHBBBBQ")
_COUNT_BYTES = 8
_DIGEST_BYTES = hashlib.sha256().digest_size

_BITBULLY_NAME = "book_12ply_distances.dat"
_BITBULLY_SHA256 = "1e01874dbb9b296a96baa2f5483ae69333ac7009377b34b222f112d9d8e89704"


@dataclass(frozen=True, eq=False)
class OpeningBook:
    name: str
    board: Board
    plies: int
    """Every position has this many discs, except in a book of proofs, which has 0 here."""
    encoding: BookEncoding
    records: NDArray[np.uint8] = field(repr=False)
    """Each row holds one position's key and then its score, or its bounds and its move."""

    @property
    def has_proofs(self) -> bool:
        return self.encoding is BookEncoding.PROOFS


class BookKind(NamedTuple):
    """A book has the scores of every position with so many discs. With 0, it has proofs."""

    board: Board
    plies: int = 0

    def __str__(self) -> str:
        contents = f"{self.plies} plies" if self.plies else "proofs"
        return f"{self.board} with {contents} and lines of {self.board.connect}"

    @property
    def fields(self) -> tuple[int, ...]:
        """Return what the headers of the book and of its journals say."""
        board, version = self.board, _SCORES_VERSION if self.plies else _PROOFS_VERSION
        return version, board.columns, board.rows, board.connect, self.plies

    def may_replace(self, path: Path) -> bool:
        """Say whether the path is free, or has an empty file or an earlier book of this kind."""
        if not path.is_file():
            return not os.path.lexists(path)
        expected = _HEADER.pack(_MAGIC, *self.fields, 0)[:-_COUNT_BYTES]
        with path.open("rb") as file:
            return file.read(len(expected)) in (b"", expected)


def key_of(board: Board, discs: Bitboards) -> int:
    """Return the key under which a book stores a position and its mirror image."""
    smaller = min(discs.own + discs.mask, discs.mirror_own + discs.mirror_mask)
    return smaller + layout_of(board).bottom


def discs_of(board: Board, key: int) -> Bitboards:
    """Return the position that has this book key."""
    layout, own, mask, mirror_own, mirror_mask = layout_of(board), 0, 0, 0, 0
    for column in range(board.columns):
        marked = key >> column * layout.stride & (1 << layout.stride) - 1
        filled = (1 << marked.bit_length() - 1) - 1
        bottom, mirror_bottom = layout.bottoms[column], layout.bottoms[~column]
        own |= (marked & filled) * bottom
        mask |= filled * bottom
        mirror_own |= (marked & filled) * mirror_bottom
        mirror_mask |= filled * mirror_bottom
    return Bitboards(own, mask, mirror_own, mirror_mask)


def key_bytes(board: Board) -> int:
    return -(-layout_of(board).length // 8)


def record_of(board: Board, key: int, score: int) -> bytes:
    return key.to_bytes(key_bytes(board)) + score.to_bytes(1, signed=True)


def score_range(board: Board, plies: int) -> Bounds:
    """Return the bounds that hold for every position with this many discs."""
    return Bounds.widest(layout_of(board).cell_count - plies)


def write_book(path: Path, board: Board, plies: int, scores: Mapping[int, int]) -> None:
    records = b"".join(record_of(board, key, scores[key]) for key in sorted(scores))
    write_records(path, BookKind(board, plies), len(scores), records)


def write_records(path: Path, kind: BookKind, count: int, records: bytes) -> None:
    """Write a book so that the file appears whole or not at all."""
    body = _HEADER.pack(_MAGIC, *kind.fields, count) + records
    # Shards in different containers can have the same process id.
    unfinished = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with unfinished.open("xb") as file:
            file.write(body + hashlib.sha256(body).digest())
            file.flush()
            os.fsync(file.fileno())  # The journals may be deleted as soon as this returns.
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def open_book(path: Path) -> OpeningBook:
    """Map and check a book, or raise a `DamagedBookError` that names the file."""
    try:
        return _map_book(path)
    except (OSError, ValueError, UnsupportedBoardError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error)
    # The first error would keep the file mapped, and Windows replaces no such file.
    raise DamagedBookError(f"The book {path} is refused: {cause}.")


def _map_book(path: Path) -> OpeningBook:
    with path.open("rb") as file:
        data = np.frombuffer(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), np.uint8)
    return _read_bitbully(data) if path.name == _BITBULLY_NAME else _read_stribe(path.name, data)


def bundled_books() -> list[Path]:
    """Return the paths of this package's books, and of BitBully's if it is installed."""
    paths = sorted(Path(__file__).parent.glob(f"*{SUFFIX}"))
    if (package := find_spec("bitbully_databases")) and package.origin:
        paths.append(Path(package.origin).parent / "assets" / _BITBULLY_NAME)
    return paths


def _read_stribe(name: str, data: NDArray[np.uint8]) -> OpeningBook:
    if len(data) < _HEADER.size + _DIGEST_BYTES or data[: len(_MAGIC)].tobytes() != _MAGIC:
        raise ValueError("it is not a book")
    _, version, columns, rows, connect, plies, count = _HEADER.unpack_from(data.data)
    if version not in (_SCORES_VERSION, _PROOFS_VERSION):
        raise ValueError(f"its format is version {version}, and this release reads 1 and 2")
    body, digest = data[:-_DIGEST_BYTES], data[-_DIGEST_BYTES:]
    if hashlib.sha256(body.data).digest() != digest.tobytes():
        raise ValueError("its checksum is wrong")
    board = Board(columns, rows, connect)
    if plies >= layout_of(board).cell_count:
        raise ValueError(f"{board} has no unfinished game of {plies} plies")
    width, value_bytes = key_bytes(board), PROOF_BYTES if version == _PROOFS_VERSION else 1
    if len(body) != _HEADER.size + count * (width + value_bytes):
        raise ValueError(f"its length is not that of {count} records")
    records = body[_HEADER.size :].reshape(count, width + value_bytes)
    keys, values = records[:, :width].view(f"S{width}"), records[:, width:].view(np.int8)
    if (keys[1:] <= keys[:-1]).any():
        raise ValueError("its keys are out of order")
    if version == _PROOFS_VERSION:
        _check_proofs(board, records[:, :width], values)
        return OpeningBook(name, board, 0, BookEncoding.PROOFS, records)
    low, high = score_range(board, plies)
    if ((values < low) | (values > high)).any():
        raise ValueError(f"it has a score outside {low} to {high}")
    return OpeningBook(name, board, plies, BookEncoding.STRIBE, records)


def _check_proofs(board: Board, keys: NDArray[np.uint8], proofs: NDArray[np.int8]) -> None:
    """Refuse bounds or a move that no position so deep can have."""
    layout, (low, high, column) = layout_of(board), proofs.T
    bits = np.unpackbits(keys, axis=1)[:, -layout.length :]
    empty = bits.reshape(len(keys), board.columns, layout.stride).argmax(2).sum(1)
    if ((low < -(empty // 2)) | (low > high) | (high > (empty + 1) // 2)).any():
        raise ValueError("it has bounds that their position does not allow")
    if ((column < NO_MOVE) | (column >= board.columns)).any():
        raise ValueError("it has a move that is no column")


def _read_bitbully(data: NDArray[np.uint8]) -> OpeningBook:
    # An earlier edition had wrong scores, so only the one that was audited is trusted.
    if hashlib.sha256(data.data).hexdigest() != _BITBULLY_SHA256:
        raise ValueError("its checksum is wrong")
    return OpeningBook(_BITBULLY_NAME, Board(7, 6), 12, BookEncoding.BITBULLY, data.reshape(-1, 5))


def _is_position(book: OpeningBook, key: int) -> bool:
    board, layout = book.board, layout_of(book.board)
    if not all(key & (cells | cells << 1) for cells in layout.columns):
        return False
    discs = discs_of(board, key)
    players = discs.own, discs.own ^ discs.mask
    plies = min(discs.mask.bit_count(), layout.cell_count - 1) if book.has_proofs else book.plies
    return (
        key == key_of(board, discs)
        and (discs.mask.bit_count(), discs.own.bit_count()) == (plies, plies // 2)
        and not any(any_line(each, layout.steps, board.connect) for each in players)
    )


def entry(book: OpeningBook, index: int) -> tuple[Bitboards, int]:
    """Decode a record's position and its score or lower bound, apart from the kernel's code."""
    record, end = book.records[index].tobytes(), -PROOF_BYTES if book.has_proofs else -1
    key, value = int.from_bytes(record[:end]), int.from_bytes(record[end:][:1], signed=True)
    if book.encoding is not BookEncoding.BITBULLY:
        if not _is_position(book, key):
            depth = "" if book.has_proofs else f" of {book.plies} plies"
            raise DamagedBookError(
                f"The book {book.name} is refused: record {index} is not an unfinished game{depth}."
            )
        return discs_of(book.board, key), value
    bits, plain = iter(f"{key:032b}"), 0
    for bottom in layout_of(book.board).bottoms:
        cell = bottom
        while next(bits) == "1":
            plain |= cell * (next(bits) == "0")
            cell <<= 1
        plain |= cell
    last_move = book.plies + 100 - abs(value)
    score = (layout_of(book.board).cell_count + 2 - last_move) // 2
    return discs_of(book.board, plain), int(np.sign(value)) * score
