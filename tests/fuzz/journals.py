"""This target resumes a book from a journal, beside a sound journal of some of its positions.

If the first byte is even, the right checksum is added to each record after the header.
"""

import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from stribe import Board, DamagedBookError
from stribe.connect4.books.building import ScoreJournals
from stribe.connect4.books.files import entry, key_of, open_book
from tests.support.games import DATA

_BOARD, _PLIES = Board(4, 4, 3), 2
_HEADER_BYTES, _RECORD_BYTES = 14, 4
_SCORES = ScoreJournals.of(DATA / "formats/v1.book", _BOARD, _PLIES).scores()
_SOUND = dict(list(_SCORES.items())[:2])


def seeds() -> Iterator[bytes]:
    stored = (DATA / "formats/v1.book.0-of-1.journal").read_bytes()
    starts = range(_HEADER_BYTES, len(stored), _RECORD_BYTES + 4)
    yield b"\1" + stored
    yield b"\0" + stored[:_HEADER_BYTES] + b"".join(stored[n : n + _RECORD_BYTES] for n in starts)


def _with_checksums(data: bytes) -> bytes:
    records = [data[n : n + _RECORD_BYTES] for n in range(_HEADER_BYTES, len(data), _RECORD_BYTES)]
    return data[:_HEADER_BYTES] + b"".join(r + zlib.crc32(r).to_bytes(4) for r in records)


def _skip(_descriptor: int) -> None:
    """Stand in for the wait for the disk, which would take most of the run."""


def check(data: bytes) -> bool:
    content = data[1:] if data and data[0] % 2 else _with_checksums(data[1:])
    with tempfile.TemporaryDirectory() as folder:
        journals = ScoreJournals.of(Path(folder, "b"), _BOARD, _PLIES)
        journals.append_scores("a-sound", _SOUND.items())
        path = Path(folder, "b.fuzzed.journal")
        path.write_bytes(content)
        try:
            done = journals.scores()
        except DamagedBookError as error:
            if path.name not in str(error):
                raise
            return False
        journals.append_scores("fuzzed", [item for item in _SCORES.items() if item[0] not in done])
        with mock.patch("os.fsync", new=_skip):
            assert journals.merge(sorted(_SCORES)) == 0
        book = open_book(journals.path)
        entries = (entry(book, index) for index in range(len(book.records)))
        written = {key_of(_BOARD, discs): score for discs, score in entries}
    assert written == {key: done.get(key, score) for key, score in _SCORES.items()}
    assert written.items() >= _SOUND.items()
    assert all(abs(score) <= 7 for score in written.values())
    return True
