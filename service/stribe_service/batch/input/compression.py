"""A compressed input is unpacked to a temporary file, so that every container can seek in it."""

import gzip
import io
import zlib
from typing import IO, Any, cast

from stribe.budget import checkpoint
from stribe_service.errors import InvalidRequestError, TooLargeError

GZIP_MARK = b"\x1f\x8b"

_BLOCK_BYTES = 2**18


class _PausingFile(io.RawIOBase):
    """A library may read on for long within one call, as gzip does through padding."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        checkpoint()
        return cast("io.BufferedIOBase", self._file).readinto(buffer)


def unpack(file: IO[bytes], target: IO[bytes], limit: float) -> None:
    file.seek(0)
    try:
        with gzip.open(io.BufferedReader(_PausingFile(file))) as packed:
            while block := packed.read(_BLOCK_BYTES):
                target.write(block)
                check_unpacked_size(target.tell(), limit)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InvalidRequestError(f"The gzip file is damaged or cut short: {error}.") from None


def check_unpacked_size(size: int, limit: float) -> None:
    checkpoint()
    if size > limit:
        raise TooLargeError(f"Once unpacked, the input is over the limit of {limit} bytes.")
