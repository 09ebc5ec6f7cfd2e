"""Networks are built from these operations on vectors of 16-bit fixed-point units."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numpy.typing import NDArray

from stribe.runtime.simd.lanes import I32, I64, Lanes, builder, call
from stribe.runtime.simd.memory import stack_space

Units: TypeAlias = Any
"""Units are held in an LLVM vector of 16-bit integers."""

I16 = ir.IntType(16)
UNIT_BYTES = 2
ONE = 256
"""This stands for 1 in a unit."""
MAX_ACTIVATION = 4 * ONE
_WEIGHT_BITS = 13
WEIGHT_ONE = 1 << _WEIGHT_BITS
"""This stands for 1 in the weights of `dense` and `dot`."""
_ALIGNMENT = 64


def aligned(*parts: NDArray[Any]) -> NDArray[np.int16]:
    """Return the parts one after another, in an array that starts on a cache line."""
    flat = np.concatenate([part.ravel() for part in parts])
    buffer = np.empty(flat.size + _ALIGNMENT, np.int16)
    result = buffer[-buffer.ctypes.data % _ALIGNMENT // UNIT_BYTES :][: flat.size]
    result[:] = flat
    return result


def interleaved(matrix: NDArray[np.int16]) -> NDArray[np.int16]:
    """Reorder a matrix with one row for each input as `dense` reads it, two rows at a time."""
    return matrix.reshape(len(matrix) // 2, 2, -1).transpose(0, 2, 1)


def load_units(address: Lanes, count: int) -> Units:
    pointer = builder().inttoptr(address.value, ir.VectorType(I16, count).as_pointer())
    return builder().load(pointer, align=_ALIGNMENT)


def store_units(address: Lanes, units: Units) -> None:
    builder().store(units, builder().inttoptr(address.value, units.type.as_pointer()))


def filled(value: int, count: int, kind: ir.Type = I16) -> Units:
    return ir.Constant(ir.VectorType(kind, count), [value] * count)


def select(units: Units, chosen: Sequence[int]) -> Units:
    places = ir.Constant(ir.VectorType(I32, len(chosen)), list(chosen))
    return builder().shuffle_vector(units, units, places)


def widened(units: Units) -> ir.Value:
    return builder().sext(units, ir.VectorType(I32, units.type.count))


def activation(units: Units) -> Units:
    return _limit("smin", _limit("smax", units, 0), MAX_ACTIVATION)


def dense(units: Units, matrix: Lanes) -> Units:
    """Multiply the units by a square matrix, which `interleaved` has reordered."""
    emit, count = builder(), units.type.count
    pairs, sums = stack_space(units.type, 1), stack_space(ir.VectorType(I32, count), 1)
    emit.store(units, pairs)
    emit.store(filled(WEIGHT_ONE // 2, count, I32), sums)
    with cgutils.for_range(emit, I64(count // 2)) as loop:
        pair = emit.load(emit.gep(emit.bitcast(pairs, I32.as_pointer()), [loop.index]))
        repeated = select(emit.insert_element(filled(0, count, I32), pair, I32(0)), [0] * count)
        weights = load_units(matrix + Lanes.scalar(loop.index) * 2 * count * UNIT_BYTES, 2 * count)
        products = _pair_products(emit.bitcast(repeated, weights.type), weights)
        emit.store(emit.add(emit.load(sums), products), sums)
    scaled = emit.ashr(emit.load(sums), filled(_WEIGHT_BITS, count, I32))
    return emit.trunc(_limit("smin", _limit("smax", scaled, -(2**15)), 2**15 - 1), units.type)


def dot(units: Units, weights: Lanes) -> Lanes:
    """Return the weighted sum of the units."""
    emit, products = builder(), _pair_products(units, load_units(weights, units.type.count))
    total = call(f"llvm.vector.reduce.add.v{products.type.count}i32", I32, products)
    return Lanes.scalar(emit.sext(emit.ashr(total, I32(_WEIGHT_BITS)), I64))


def _pair_products(a: Units, b: Units) -> Any:
    """Multiply, and add neighbouring products. On x86, LLVM makes one instruction of this."""
    products, count = builder().mul(widened(a), widened(b)), a.type.count
    return builder().add(*[select(products, range(first, count, 2)) for first in (0, 1)])


def _limit(name: str, vector: Any, value: int) -> Any:
    count, kind = vector.type.count, vector.type.element
    return call(f"llvm.{name}.v{count}{kind}", vector.type, vector, filled(value, count, kind))
