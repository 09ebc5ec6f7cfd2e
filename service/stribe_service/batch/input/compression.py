"""A compressed input is unpacked to a temporary file, so that every container can seek in it."""

import gzip
import zlib
from typing import IO

from stribe_service.errors import InvalidRequestError, TooLargeError

GZIP_MARK = b"\x1f\x8b"

_BLOCK_BYTES = 2**18


def unpack(file: IO[bytes], target: IO[bytes], limit: float) -> None:
    file.seek(0)
    try:
        with gzip.open(file) as packed:
            while block := packed.read(_BLOCK_BYTES):
                target.write(block)
                check_unpacked_size(target.tell(), limit)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InvalidRequestError(f"The gzip file is damaged or cut short: {error}.") from None


def check_unpacked_size(size: int, limit: float) -> None:
    if size > limit:
        raise TooLargeError(f"Once unpacked, the input is over the limit of {limit} bytes.")
