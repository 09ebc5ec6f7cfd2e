"""These functions give traced code access to memory and the clock.

Addresses are plain integers, so Numba counts no references.
"""

import sys

from llvmlite import ir

from stribe.runtime.simd.lanes import (
    I32,
    I64,
    WORD_BITS,
    Lanes,
    builder,
    call,
    group_sizes,
    opaque,
    word_type,
)

WORD_BYTES = WORD_BITS // 8
_VECTOR_BYTES = 32
_RELAXED = "monotonic"


def load(address: Lanes, lanes: int = 1) -> Lanes:
    """Load consecutive words, one for each lane."""
    groups = []
    for size in group_sizes(lanes):
        groups.append([builder().load(_pointer(address, word_type(size)), align=WORD_BYTES)])
        address = address + size * WORD_BYTES
    return Lanes(groups)


def store_lanes(address: Lanes, value: Lanes) -> None:
    """Store the lanes of a one-word value as consecutive words."""
    for size, (word,) in zip(value.sizes, value.groups, strict=True):
        builder().store(word, _pointer(address, word.type), align=WORD_BYTES)
        address = address + size * WORD_BYTES


def load_byte(address: Lanes) -> Lanes:
    return Lanes.scalar(builder().zext(builder().load(_pointer(address, ir.IntType(8))), I64))


def load_atomic(address: Lanes, words: int = 1) -> Lanes:
    """Load one or two words in an access that is never torn and never hoisted out of a loop."""
    emit, kind = builder(), ir.IntType(words * WORD_BITS)
    whole = emit.load_atomic(_pointer(address, kind), _RELAXED, words * WORD_BYTES)
    parts = [emit.lshr(whole, kind(word * WORD_BITS)) for word in range(words)]
    return Lanes.scalar(*[emit.trunc(part, I64) for part in parts])


def store_atomic(address: Lanes, number: Lanes) -> None:
    emit, kind = builder(), ir.IntType(number.words * WORD_BITS)
    whole = kind(0)
    for word in range(number.words):
        part = emit.zext(number.word(word).value, kind)
        whole = emit.or_(whole, emit.shl(part, kind(word * WORD_BITS)))
    emit.store_atomic(whole, _pointer(address, kind), _RELAXED, number.words * WORD_BYTES)


def prefetch(address: Lanes) -> None:
    read, keep_close, data = I32(0), I32(3), I32(1)
    pointer = _pointer(address, ir.IntType(8))
    call("llvm.prefetch.p0", ir.VoidType(), pointer, read, keep_close, data)


def lane(value: Lanes, index: Lanes) -> Lanes:
    """Return one lane, chosen at run time. A scalar is the same in every lane."""
    if value.sizes == (1,):
        return value
    if len(value.groups) == 1:
        return Lanes.scalar(*[builder().extract_element(w, index.value) for w in value.groups[0]])
    places = [to_stack(value.word(word)) + index * WORD_BYTES for word in range(value.words)]
    return Lanes.scalar(*[load(place).value for place in places])


def stack_space(kind: ir.Type, count: int) -> ir.Value:
    """Reserve space in the function's frame. Numba's own helper would clear it on every call."""
    with builder().goto_entry_block():
        return builder().alloca(kind, count)


def stack_words(count: int) -> Lanes:
    """Return the address of so many words in the function's frame."""
    space = stack_space(I64, count)
    space.align = _VECTOR_BYTES
    return Lanes.scalar(builder().ptrtoint(space, I64))


def to_stack(value: Lanes) -> Lanes:
    """Copy a one-word value to the stack, and return its address."""
    address = stack_words(sum(value.sizes))
    store_lanes(address, value)
    return address


def through_memory(value: Lanes) -> list[Lanes]:
    """Return each lane as a scalar. For most of a vector's lanes, this is quicker than `unpack`."""
    places = [opaque(to_stack(value.word(word))) for word in range(value.words)]
    offsets = range(0, sum(value.sizes) * WORD_BYTES, WORD_BYTES)
    return [Lanes.scalar(*[load(place + offset).value for place in places]) for offset in offsets]


def nanoseconds() -> Lanes:
    """Read `time.perf_counter_ns` by Python's own C function, which does not need the GIL."""
    if sys.version_info < (3, 13):
        return Lanes.scalar(call("_PyTime_GetPerfCounter", I64))
    result = stack_space(I64, 1)
    call("PyTime_PerfCounterRaw", I32, result)
    return Lanes.scalar(builder().load(result))


def _pointer(address: Lanes, kind: ir.Type) -> ir.Value:
    return builder().inttoptr(address.value, kind.as_pointer())
