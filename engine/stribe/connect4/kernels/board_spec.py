"""Kernels see a main board's geometry as constants, and read any other board's from memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stribe.connect4 import lines
from stribe.connect4.board import ALL_BOARDS, LINE_LENGTHS, MAIN_BOARDS, SIDES, Board, layout_of
from stribe.runtime.jit import pinned_cache
from stribe.runtime.simd.lanes import (
    GROUP_LANES,
    WORD_BITS,
    Lanes,
    constant,
    join,
    reversed_bytes,
    where,
)
from stribe.runtime.simd.memory import WORD_BYTES, load
from stribe.runtime.simd.tracing import T, switch

MAX_LANES = SIDES[-1]
MAX_WORDS = 2
_LARGE_BOARDS = {Board(8, 7): 1, Board(9, 7): 2, Board(10, 7): 3}
"""The value network tells these boards apart, since it is mostly needed on them."""


class KernelVariant(NamedTuple):
    """A kernel is compiled for one board, or for all boards that fit its lanes and words."""

    lanes: int
    words: int
    board: Board | None = None

    def __str__(self) -> str:
        if self.board:
            return f"{self.board}_connect{self.board.connect}"
        return f"{self.lanes}lanes_{self.words}words"


def general_variant(board: Board) -> KernelVariant:
    """Return the smallest variant that fits the board and reads its geometry at run time."""
    if board.columns <= GROUP_LANES and layout_of(board).length <= WORD_BITS:
        return KernelVariant(GROUP_LANES, 1)
    return KernelVariant(MAX_LANES, MAX_WORDS)


def fastest_variant(board: Board) -> KernelVariant:
    """Return a main board's own variant, or the general one for any other board."""
    general = general_variant(board)
    return KernelVariant(board.columns, general.words, board) if board in MAIN_BOARDS else general


@cache
def key_prefixes() -> dict[Board, int]:
    """Return the high bits that set each board's keys apart. Long keys get short prefixes."""
    prefixes, used = {}, 0
    for board in sorted(ALL_BOARDS, key=lambda board: -layout_of(board).length):
        prefixes[board] = used
        used += 1 << layout_of(board).length
    return prefixes


class _Field:
    """A field gives a kernel one property of the board, as a constant or as a load from memory.

    Its slot in memory has room for every word of every lane.
    """

    registry: ClassVar[list["_Field"]] = []

    def __init__(
        self, of: Callable[[Board], int | Sequence[int]], *, words: int | None = None
    ) -> None:
        """Register a property that has `words` words, or by default as many as a bitboard."""
        self.of, self._words, self._slot = of, words, len(self.registry)
        self._per_column = not isinstance(of(Board()), int)
        self.registry.append(self)

    def __get__(self, spec: "BoardSpec", _owner: type) -> Lanes:
        variant = spec.variant
        words, lanes = self._words or variant.words, variant.lanes if self._per_column else 1
        if variant.board:
            return constant(self.of(variant.board), words, lanes)
        return self.read(spec, constant(0), lanes)

    def read(self, spec: "BoardSpec", first_lane: Lanes, lanes: int) -> Lanes:
        assert spec.address is not None
        first = spec.address + (first_lane + self._slot * MAX_WORDS * MAX_LANES) * WORD_BYTES
        words = self._words or spec.variant.words
        low = load(first, lanes)
        return low if words == 1 else join(low, load(first + MAX_LANES * WORD_BYTES, lanes))


def _alternate_rows(board: Board, highest: int) -> int:
    return sum(layout_of(board).row(index) for index in range(highest, -1, -2))


def _centrality(board: Board) -> list[int]:
    return [min(column, board.columns - 1 - column) for column in range(board.columns)]


@dataclass(frozen=True)
class BoardSpec:
    """A spec gives traced code the geometry of the board that is being searched."""

    variant: KernelVariant
    address: Lanes | None
    """The board's `spec_array` lies at this address, unless the variant is for one board."""

    height = _Field(lambda board: board.rows, words=1)
    width = _Field(lambda board: board.columns, words=1)
    offsets = _Field(
        lambda board: range(0, layout_of(board).length, layout_of(board).stride), words=1
    )
    connect = _Field(lambda board: board.connect, words=1)
    key_prefix = _Field(lambda board: key_prefixes()[board], words=2)
    centrality = _Field(_centrality, words=1)
    large_board = _Field(lambda board: _LARGE_BOARDS.get(board, 0), words=1)
    columns = _Field(lambda board: layout_of(board).columns)
    mirror_columns = _Field(lambda board: layout_of(board).columns[::-1])
    all = _Field(lambda board: layout_of(board).all)
    bottom = _Field(lambda board: layout_of(board).bottom)
    top = _Field(lambda board: layout_of(board).row(board.rows - 1))
    inner_columns = _Field(lambda board: sum(layout_of(board).columns[1:-1]))
    central_columns = _Field(lambda board: sum(layout_of(board).columns[2:-2]))
    most_central_columns = _Field(lambda board: sum(layout_of(board).columns[3:-3]))
    # A player who always answers in the same column gets the top row, and every second one below.
    follower_rows = _Field(lambda board: _alternate_rows(board, board.rows - 1))
    leader_rows = _Field(lambda board: _alternate_rows(board, board.rows - 2))

    @property
    def has_byte_columns(self) -> bool:
        """Say whether the kernel is for one board, on which each column takes a byte."""
        return bool(self.variant.board and layout_of(self.variant.board).stride == 8)

    def column(self, index: Lanes) -> Lanes:
        """Return the cells of one column. Only general variants can call this."""
        field: _Field = vars(BoardSpec)["columns"]
        return field.read(self, index, 1)

    def mirrored(self, key: Lanes) -> Lanes:
        """Return a bitboard with its columns, and the spare bit above each, in reverse order."""
        if self.has_byte_columns:
            return reversed_bytes(key) >> key.words * WORD_BITS - self.variant.lanes * 8
        result, stride = key & 0, self.height + 1
        for column in range(self.variant.lanes):
            taken = result << stride | key & (1 << stride) - 1
            result, key = where(self.width - column - 1 >> 63, result, taken), key >> stride
        return result

    def completing_cells(self, discs: Lanes) -> Lanes:
        return self.for_lines(lambda steps, connect: lines.completing_cells(discs, steps, connect))

    def any_line(self, discs: Lanes) -> Lanes:
        return self.for_lines(lambda steps, connect: lines.any_line(discs, steps, connect))

    def for_lines(self, pattern: Callable[[Sequence[Lanes], int], T]) -> T:
        """Call `pattern` with the bit steps of the four directions and with the line length."""
        height = self.height
        steps = (constant(1), height + 1, height, height + 2)
        if self.variant.board:
            return pattern(steps, self.variant.board.connect)
        return switch(self.connect, LINE_LENGTHS, lambda connect: pattern(steps, connect))


@pinned_cache
def spec_array(board: Board) -> NDArray[np.uint64]:
    """Return the array from which a general kernel reads the board's geometry."""
    slots = np.zeros((len(_Field.registry), MAX_WORDS, MAX_LANES), np.uint64)
    for slot, field in zip(slots, _Field.registry, strict=True):
        values = field.of(board)
        for index, value in enumerate([values] if isinstance(values, int) else values):
            slot[1, index], slot[0, index] = divmod(value, 2**WORD_BITS)
    return slots
