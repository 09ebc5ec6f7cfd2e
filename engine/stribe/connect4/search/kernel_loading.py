"""A board's kernels are loaded here, or compiled for their argument types."""

import sys
from collections.abc import Sequence
from functools import cache, partial

import numba
import numpy as np
from numpy.typing import NDArray

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board, layout_of
from stribe.connect4.kernels.alphabeta import probe_root
from stribe.connect4.kernels.best_line import play_out
from stribe.connect4.kernels.board_spec import (
    MAX_LANES,
    MAX_WORDS,
    BoardSpec,
    KernelVariant,
    fastest_variant,
    general_variant,
    spec_array,
)
from stribe.connect4.kernels.heuristic.search import look_ahead
from stribe.connect4.kernels.job import BOOK, JOB, ROW
from stribe.connect4.kernels.movegen import Root
from stribe.connect4.kernels.nn.loading import POLICY_FILE, VALUE_FILE, weights_of
from stribe.connect4.kernels.ordering.weights import ORDERING
from stribe.connect4.kernels.replay import GAME, replay
from stribe.connect4.kernels.schedule import prove
from stribe.runtime.jit import Kernel, compile_callee, compile_kernel, pinned_cache
from stribe.runtime.loading import Loader
from stribe.runtime.simd.lanes import constant
from stribe.runtime.simd.memory import WORD_BYTES
from stribe.runtime.simd.tracing import numba_type

_ANY_BOARD = KernelVariant(MAX_LANES, MAX_WORDS)


def spec_and_root_types(variant: KernelVariant) -> tuple[object, object]:
    """Return the Numba types of a kernel's `BoardSpec` and `Root` arguments."""
    spec = BoardSpec(variant, None if variant.board else constant(0))
    root = Root(*[constant(0, variant.words)] * len(Bitboards._fields))
    return numba_type(spec), numba_type(root)


def spec_argument(board: Board) -> bytes:
    """Return the bytes that a kernel receives as its `BoardSpec`."""
    return spec_array(board).ctypes.data.to_bytes(WORD_BYTES, sys.byteorder)


def root_argument(discs: Bitboards, variant: KernelVariant) -> bytes:
    """Return the bytes that a kernel receives as its `Root`."""
    return b"".join([bits.to_bytes(variant.words * WORD_BYTES, "little") for bits in discs])


def _load_for_any_board(function: Kernel, *more: object) -> Kernel:
    arrays = numba.from_dtype(BOOK)[::1], numba.from_dtype(ROW)[::1]
    spec = spec_and_root_types(_ANY_BOARD)[0]
    return compile_kernel(function, "any_board", (spec, numba.from_dtype(JOB), *arrays, *more))


@cache
def load_schedule() -> Kernel:
    return _load_for_any_board(prove)


@cache
def load_best_line() -> Kernel:
    return _load_for_any_board(play_out, numba.int64, numba.int8[::1])


@cache
def load_replay() -> Kernel:
    arrays = numba.uint8, numba.int64, numba.from_dtype(ROW), numba.from_dtype(GAME)
    spec = spec_and_root_types(_ANY_BOARD)[0]
    return compile_kernel(replay, "any_board", (spec, *[kind[::1] for kind in arrays]))


@cache
def load_exact_search(variant: KernelVariant) -> int:
    spec, root = numba_type(BoardSpec(variant, constant(0))), spec_and_root_types(_ANY_BOARD)[1]
    arguments = (spec, numba.from_dtype(JOB), root, numba.int64, numba.int64)
    return compile_callee(probe_root, str(variant), arguments)


@cache
def load_depth_limited(variant: KernelVariant) -> Kernel:
    spec, root = spec_and_root_types(variant)
    integers = (numba.int64,) * 4
    return compile_kernel(look_ahead, str(variant), (spec, numba.from_dtype(JOB), root, *integers))


class BoardKernels:
    """Each board has an exact and a depth-limited kernel, which are loaded or compiled here."""

    def __init__(self, board: Board) -> None:
        self.prove, self.play_out = load_schedule(), load_best_line()
        self.probe_root = load_exact_search(fastest_variant(board))
        self.variant = general_variant(board)
        self.look_ahead = load_depth_limited(self.variant)
        self.spec = spec_argument(board)
        self.cell_count = layout_of(board).cell_count
        network_addresses()  # The first search would otherwise load the weights on its budget.


kernels_for = cache(BoardKernels)


def kernel_loaders(boards: Sequence[Board]) -> list[Loader]:
    """Return a loader for each kernel of these boards, and one for the networks."""
    exact = dict.fromkeys(map(fastest_variant, boards))
    general = dict.fromkeys(map(general_variant, boards))
    return [
        *(partial(load_exact_search, variant) for variant in exact),
        *(partial(load_depth_limited, variant) for variant in general),
        load_schedule,
        load_best_line,
        network_addresses,
    ]


@pinned_cache
def _as_array(by_feature: tuple[tuple[int, ...], ...]) -> NDArray[np.int64]:
    return np.ascontiguousarray(np.transpose(by_feature), np.int64)


def ordering_weights() -> NDArray[np.int64]:
    """Return the array from which kernels read `ORDERING`. It has a row for each set."""
    return _as_array(tuple(ORDERING.values()))


@cache
def network_addresses() -> list[int]:
    arrays = ordering_weights(), weights_of(POLICY_FILE), weights_of(VALUE_FILE)
    return [array.ctypes.data for array in arrays]
