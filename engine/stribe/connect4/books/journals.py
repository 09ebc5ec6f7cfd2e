"""A book is built in shards. Each appends to a journal beside the book, and so can resume.

Any set of journals can be merged, however the work was split.
"""

import glob
import struct
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from stribe.connect4.books.files import BookKind
from stribe.errors import DamagedBookError, InvalidArgumentError

_MAGIC = b"STRIBEJN"
_HEADER = struct.Struct(">8sHBBBB")
_CHECK_BYTES = 4
_ADVICE = "Move it away, or give the book another name."


@dataclass(frozen=True)
class Journals:
    """The journals record the work done so far on the book at `path`."""

    path: Path
    kind: BookKind
    record_bytes: int

    def check_path(self) -> None:
        """Raise an error if writing the book would destroy anything but an earlier build of it."""
        if not self.kind.may_replace(self.path):
            raise InvalidArgumentError(
                f"{self.path} exists, and is not a book of {self.kind}. {_ADVICE}"
            )

    def records(self) -> Iterator[tuple[Path, bytes]]:
        """Yield every shard's records. A damaged one is left out, to be solved again."""
        for path in sorted(self.path.parent.glob(f"{glob.escape(self.path.name)}.*.journal")):
            data = self._content(path)
            for start in self._record_starts(data):
                end = start + self.record_bytes
                if zlib.crc32(data[start:end]) == int.from_bytes(data[end : end + _CHECK_BYTES]):
                    yield path, data[start:end]

    def append(self, shard: str, records: Iterable[bytes]) -> None:
        """Write each record as it arrives, after dropping any that a kill cut short."""
        path = self.path.with_name(f"{self.path.name}.{shard}.journal")
        whole = self._record_starts(self._content(path)) if path.exists() else range(0)
        # An unbuffered file would take part of a record without an error when the disk fills.
        with path.open("ab") as journal:
            journal.truncate(whole[-1] + whole.step if whole else 0)
            if not whole:
                journal.write(self._header)
                journal.flush()
            for record in records:
                journal.write(record + zlib.crc32(record).to_bytes(_CHECK_BYTES))
                journal.flush()

    @property
    def _header(self) -> bytes:
        return _HEADER.pack(_MAGIC, *self.kind.fields)

    def _content(self, path: Path) -> bytes:
        with path.open("rb") as journal:
            if not self._header.startswith(start := journal.read(len(self._header))):
                raise DamagedBookError(f"{path} is not a journal of {self.kind}. {_ADVICE}")
            return start + journal.read()

    def _record_starts(self, data: bytes) -> range:
        size = self.record_bytes + _CHECK_BYTES
        return range(len(self._header), len(data) - size + 1, size)
