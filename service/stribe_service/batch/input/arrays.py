"""This container is NumPy's `.npy` file of boards or of strings. It is never unpickled."""

import math
import os
from collections.abc import Iterator
from tokenize import TokenError
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.lib import format as npy

from stribe_service.batch.input.source import Source
from stribe_service.batch.items import MAX_ITEM_LENGTH, Item
from stribe_service.batch.spec import BatchSpec
from stribe_service.batch.spreadsheets import position_in
from stribe_service.errors import InvalidRequestError
from stribe_service.games.reader import GRIDS
from stribe_service.schemas.questions import MAX_POSITION_LENGTH

MARK = npy.MAGIC_PREFIX

_CHUNK_BYTES = 2**16


class _Array(NamedTuple):
    file: IO[bytes]
    offset: int
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    is_fortran: bool

    def values(self) -> Iterator[Any]:
        length, *sides = self.shape
        cells = math.prod(sides)
        step = _CHUNK_BYTES // (cells * max(self.dtype.itemsize, 8)) + 1
        for first in range(0, length, step):
            count = min(step, length - first)
            if self.is_fortran:  # Each cell's values for all the boards are stored together.
                parts = [self._read(cell * length + first, count) for cell in range(cells)]
                yield from np.concatenate(parts).reshape((count, *sides), order="F").tolist()
            else:
                yield from self._read(first * cells, count * cells).reshape(count, *sides).tolist()

    def items(self) -> Iterator[Item]:
        if len(self.shape) == 1:
            return map(Item, map(position_in, self.values()))
        size = 2 * math.prod(self.shape[1:])
        return (Item({"position": each}, typed=True, json_length=size) for each in self.values())

    def has_boards(self, spec: BatchSpec) -> bool:
        is_small = len(self.shape) > 1 and 0 < math.prod(self.shape[1:]) <= MAX_POSITION_LENGTH
        return is_small and (not self.shape[0] or spec.shape(next(self.values())) in GRIDS)

    def _read(self, first: int, count: int) -> np.ndarray[Any, Any]:
        self.file.seek(self.offset + first * self.dtype.itemsize)
        values = np.frombuffer(data := self.file.read(count * self.dtype.itemsize), self.dtype)
        if self.dtype.kind not in "SU":
            return values.astype(np.int8) if self.dtype == bool else values
        wide = "utf-32-be" if self.dtype.str[0] == ">" else "utf-32-le"
        try:
            data.decode(wide if self.dtype.kind == "U" else "ascii")
        except UnicodeError:
            raise InvalidRequestError("The array's strings are not valid text.") from None
        return values.astype(str)


def read(file: IO[bytes], spec: BatchSpec) -> Source:
    file.seek(0)
    try:
        is_first_version = npy.read_magic(file) == (1, 0)
        read_header = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
        shape, is_fortran, dtype = read_header(file)
    except (ValueError, TypeError, SyntaxError, TokenError, RecursionError, MemoryError):
        raise InvalidRequestError("The header of the .npy file is damaged.") from None
    if dtype.kind not in "biufSU" or not 0 < dtype.itemsize <= MAX_ITEM_LENGTH or dtype.char == "g":
        raise InvalidRequestError(
            f"The array holds {dtype.name}. Save numbers or strings, since pickles are never read."
        )
    offset, size = file.tell(), math.prod(shape) * dtype.itemsize
    if min(shape, default=0) < 0 or offset + size != file.seek(0, os.SEEK_END):
        raise InvalidRequestError("The array's data do not match its shape. It may be cut short.")
    shape = (*shape[:1], *(side for side in shape[1:] if side != 1))
    for each in (shape, (1, *shape)):  # The array may be a single board.
        array = _Array(file, offset, each, dtype, is_fortran)
        if (dtype.kind in "SU" and len(shape) == 1) or array.has_boards(spec):
            return Source(array.items, {"format": "npy"})
    raise InvalidRequestError(
        f"The array of shape {shape} does not hold boards. Give [N, rows, columns], [N, cells], "
        "the tensors of OpenSpiel or PettingZoo, or N strings."
    )
