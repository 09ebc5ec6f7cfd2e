"""`Lanes` is a vector of integers whose operators emit LLVM instructions.

A `Lanes` holds one integer or up to twelve, each of one 64-bit word or of two. An operand with
one lane is broadcast to all lanes, and one with one word is extended with zeros. No instruction
set is named: LLVM fits the vectors to AVX-512, AVX2 or NEON.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import reduce
from typing import Any, TypeAlias

from llvmlite import ir
from numba.core import cgutils

I1, I32, I64 = ir.IntType(1), ir.IntType(32), ir.IntType(64)
WORD_BITS = 64
GROUP_LANES = 8

Words: TypeAlias = Sequence[Any]
"""A number's words are LLVM values of one type, with the low word first."""

Operand: TypeAlias = "Lanes | int"

_builder: ContextVar[ir.IRBuilder] = ContextVar("builder")


@contextmanager
def emitting_to(target: ir.IRBuilder) -> Iterator[None]:
    """Send the instructions of all operations within the context to this builder."""
    token = _builder.set(target)
    try:
        yield
    finally:
        _builder.reset(token)


def builder() -> ir.IRBuilder:
    return _builder.get()


def call(name: str, returns: ir.Type, *arguments: ir.Value) -> ir.Value:
    """Emit a call to an LLVM intrinsic or a C function."""
    kind = ir.FunctionType(returns, [argument.type for argument in arguments])
    return builder().call(cgutils.get_or_insert_function(builder().module, kind, name), arguments)


def group_sizes(lanes: int) -> tuple[int, ...]:
    """Split lanes into vectors whose lengths are powers of two, such as 10 into 8 and 2.

    LLVM would take a vector of any other length apart.
    """
    if lanes in (1, 4):
        return (lanes,)
    if lanes <= GROUP_LANES:
        return (GROUP_LANES,)
    return (GROUP_LANES, 2 if lanes <= GROUP_LANES + 2 else 4)


def word_type(size: int) -> ir.Type:
    return I64 if size == 1 else ir.VectorType(I64, size)


class Lanes:
    """Lanes support integer operators. Shifts are logical, and by 0 to 63 bits.

    Only one-word values can be multiplied or divided.
    """

    def __init__(self, groups: Sequence[Words]) -> None:
        self.groups = groups
        self.sizes = tuple(_size(words[0]) for words in groups)
        self.words = len(groups[0])

    @staticmethod
    def scalar(*words: ir.Value) -> "Lanes":
        return Lanes([words])

    @property
    def value(self) -> ir.Value:
        """Return the LLVM value of a one-word scalar."""
        ((only,),) = self.groups
        return only

    def word(self, index: int) -> "Lanes":
        """Return one 64-bit word of every lane, counting from the low word."""
        if index >= self.words:
            return constant(0)
        return Lanes([[words[index]] for words in self.groups])

    def __and__(self, other: Operand) -> "Lanes":
        return _wordwise(builder().and_, self, other)

    def __or__(self, other: Operand) -> "Lanes":
        return _wordwise(builder().or_, self, other)

    def __xor__(self, other: Operand) -> "Lanes":
        return _wordwise(builder().xor, self, other)

    def __invert__(self) -> "Lanes":
        return self ^ -1

    def __add__(self, other: Operand) -> "Lanes":
        return _lanewise(_add, self, other)

    def __sub__(self, other: Operand) -> "Lanes":
        return _lanewise(_subtract, self, other)

    def __rsub__(self, other: int) -> "Lanes":
        return _lanewise(_subtract, other, self)

    def __neg__(self) -> "Lanes":
        return 0 - self

    def __mul__(self, other: Operand) -> "Lanes":
        return _lanewise(_multiply, self, other)

    def __floordiv__(self, other: Operand) -> "Lanes":
        return _wordwise(builder().udiv, self, other)

    def __lshift__(self, bits: Operand) -> "Lanes":
        return _lanewise(_shift_left, self, bits)

    def __rlshift__(self, number: int) -> "Lanes":
        return _lanewise(_shift_left, number, self)

    def __rshift__(self, bits: Operand) -> "Lanes":
        return _lanewise(_shift_right, self, bits)

    def __bool__(self) -> bool:
        raise TypeError("The value of Lanes is unknown until the kernel runs. Use where().")


def constant(values: int | Sequence[int], words: int = 1, lanes: int = 1) -> Lanes:
    """Return one number, or one number for each lane. Lanes past the last value are 0."""
    rest = [values] if isinstance(values, int) else list(values)
    groups = []
    for size in group_sizes(lanes):
        group, rest = (rest + [0] * size)[:size], rest[size:]
        parts = [[(n >> WORD_BITS * word) % 2**WORD_BITS for n in group] for word in range(words)]
        groups.append([ir.Constant(word_type(size), p if size > 1 else p[0]) for p in parts])
    return Lanes(groups)


def indices(like: Lanes) -> Lanes:
    """Return a vector of the same length in which each lane holds its own index."""
    lanes = sum(like.sizes)
    return constant(range(lanes), lanes=lanes)


def join(low: Lanes, high: Lanes) -> Lanes:
    """Combine two one-word values into one value of two words."""
    return _lanewise(lambda a, b: [*a, *b], low, high)


def pack(scalars: Sequence[Lanes]) -> Lanes:
    """Return a vector with one lane for each scalar. Their number must be a power of two."""
    words = []
    for index in range(scalars[0].words):
        word = ir.Constant(word_type(len(scalars)), ir.Undefined)
        for place, scalar in enumerate(scalars):
            word = builder().insert_element(word, scalar.word(index).value, I32(place))
        words.append(word)
    return Lanes([words])


def unpack(value: Lanes) -> list[Lanes]:
    """Return each lane as a scalar. LLVM cancels this against `pack`."""
    return [
        Lanes.scalar(*[builder().extract_element(word, I32(place)) for word in words])
        for size, words in zip(value.sizes, value.groups, strict=True)
        for place in range(size)
    ]


def where(condition: Lanes, then: Operand, otherwise: Operand) -> Lanes:
    """Select `then` in the lanes where `condition` is not zero, and `otherwise` in the rest."""

    def select(test: Words, yes: Words, no: Words) -> Words:
        chosen = _is_set(test[0])
        return [builder().select(chosen, a, b) for a, b in zip(yes, no, strict=True)]

    folded = _lanewise(lambda words: [reduce(builder().or_, words)], condition)
    return _lanewise(select, folded, then, otherwise)


def minimum(a: Operand, b: Operand) -> Lanes:
    """Return the smaller value in each lane, comparing words as signed and the high one first."""
    return _lanewise(lambda x, y: _choose(_less(x, y), x, y), a, b)


def maximum(a: Operand, b: Operand) -> Lanes:
    return _lanewise(lambda x, y: _choose(_less(x, y), y, x), a, b)


def signed_half(value: Lanes) -> Lanes:
    """Return a scalar of 32 bits unchanged. Knowing its size, LLVM multiplies it more quickly."""
    return Lanes.scalar(builder().sext(builder().trunc(value.value, I32), I64))


def popcount(value: Lanes) -> Lanes:
    def count(words: Words) -> Words:
        return [reduce(builder().add, [_intrinsic("ctpop", word) for word in words])]

    return _lanewise(count, value)


def trailing_zeros(value: Lanes) -> Lanes:
    counts = _wordwise(lambda word: _intrinsic("cttz", word, I1(0)), value)
    return counts if value.words == 1 else where(value.word(0), counts.word(0), counts.word(1) + 64)


def reversed_bytes(value: Lanes) -> Lanes:
    return _lanewise(lambda words: [_intrinsic("bswap", word) for word in words[::-1]], value)


def bytes_of(value: Lanes, lanes: int) -> Lanes:
    """Return a vector with one byte of a scalar in each lane, from the low byte up."""
    emit, words, groups = builder(), pack([value.word(0), value.word(1)]).groups[0][0], []
    each = emit.bitcast(words, ir.VectorType(ir.IntType(8), 16))
    for first, size in zip((0, GROUP_LANES), group_sizes(lanes), strict=False):
        places = ir.Constant(ir.VectorType(I32, size), list(range(first, first + size)))
        groups.append([emit.zext(emit.shuffle_vector(each, each, places), word_type(size))])
    return Lanes(groups)


def opaque(value: Lanes) -> Lanes:
    """Return a scalar unchanged, as a value that LLVM knows nothing about."""
    kind = ir.FunctionType(I64, [I64])
    return _wordwise(lambda word: builder().asm(kind, "", "=r,0", [word], True), value)


def bit_length(value: Lanes) -> Lanes:
    return WORD_BITS - _wordwise(lambda word: _intrinsic("ctlz", word, I1(0)), value)


def nonzero(value: Lanes) -> Lanes:
    """Return a scalar in which bit i is set if lane i is not zero."""
    emit, bits, first = builder(), I64(0), 0
    for size, words in zip(value.sizes, value.groups, strict=True):
        flags = emit.bitcast(_is_set(reduce(emit.or_, words)), ir.IntType(size))
        bits = emit.or_(bits, emit.shl(emit.zext(flags, I64), I64(first)))
        first += size
    return Lanes.scalar(bits)


def largest(value: Lanes) -> Lanes:
    """Return the greatest of all lanes.

    They must fit 32 bits, the width for which every processor has a vector maximum.
    """
    emit, by_size = builder(), dict[int, ir.Value]()
    for size, (word,) in zip(value.sizes, value.groups, strict=True):
        short = emit.trunc(word, ir.VectorType(I32, size))
        by_size[size] = call(f"llvm.smax.v{size}i32", short.type, short, by_size.get(size, short))
    found = [call(f"llvm.vector.reduce.smax.v{n}i32", I32, word) for n, word in by_size.items()]
    return reduce(maximum, [Lanes.scalar(emit.sext(each, I64)) for each in found])


def total(value: Lanes) -> Lanes:
    """Return the sum of all lanes of a one-word value."""
    sums = [call(f"llvm.vector.reduce.add.v{_size(w)}i64", I64, w) for (w,) in value.groups]
    return Lanes.scalar(reduce(builder().add, sums))


def _size(word: ir.Value) -> int:
    return int(getattr(word.type, "count", 1))


def _lanewise(operation: Callable[..., Words], *operands: Operand) -> Lanes:
    """Bring the operands to one shape and apply the operation to each group of lanes."""
    words = max(operand.words for operand in operands if isinstance(operand, Lanes))
    values = [o if isinstance(o, Lanes) else constant(o, words) for o in operands]
    sizes = max(value.sizes for value in values)
    return Lanes(
        [
            operation(*[_widened(value, group, size, words) for value in values])
            for group, size in enumerate(sizes)
        ]
    )


def _wordwise(instruction: Callable[..., ir.Value], *operands: Operand) -> Lanes:
    return _lanewise(lambda *numbers: list(map(instruction, *numbers)), *operands)


def _widened(value: Lanes, group: int, size: int, words: int) -> Words:
    present = value.groups[group] if value.sizes != (1,) else value.groups[0]
    return [_broadcast(word, size) for word in [*present, I64(0)][:words]]


def _broadcast(word: ir.Value, size: int) -> ir.Value:
    if _size(word) == size:
        return word
    if isinstance(word, ir.Constant):
        return ir.Constant(word_type(size), [word] * size)
    first = builder().insert_element(ir.Constant(word_type(size), ir.Undefined), word, I32(0))
    return builder().shuffle_vector(first, first, ir.Constant(ir.VectorType(I32, size), None))


def _intrinsic(name: str, word: ir.Value, *more: ir.Value) -> ir.Value:
    suffix = "i64" if _size(word) == 1 else f"v{_size(word)}i64"
    return call(f"llvm.{name}.{suffix}", word.type, word, *more)


def _is_set(word: ir.Value) -> ir.Value:
    return builder().icmp_signed("!=", word, ir.Constant(word.type, None))


def _choose(condition: ir.Value, a: Words, b: Words) -> Words:
    return [builder().select(condition, x, y) for x, y in zip(a, b, strict=True)]


def _less(a: Words, b: Words) -> ir.Value:
    emit = builder()
    less = emit.icmp_signed("<", a[0], b[0])
    for x, y in zip(a[1:], b[1:], strict=True):
        less = emit.select(emit.icmp_signed("==", x, y), less, emit.icmp_signed("<", x, y))
    return less


def _add(a: Words, b: Words) -> Words:
    emit = builder()
    low = emit.add(a[0], b[0])
    if len(a) == 1:
        return [low]
    carry = emit.zext(emit.icmp_unsigned("<", low, a[0]), low.type)
    return [low, emit.add(emit.add(a[1], b[1]), carry)]


def _subtract(a: Words, b: Words) -> Words:
    emit = builder()
    low = emit.sub(a[0], b[0])
    if len(a) == 1:
        return [low]
    borrow = emit.zext(emit.icmp_unsigned("<", a[0], b[0]), low.type)
    return [low, emit.sub(emit.sub(a[1], b[1]), borrow)]


def _multiply(a: Words, b: Words) -> Words:
    (x,), (y,) = a, b
    return [builder().mul(x, y)]


def _shift_left(a: Words, bits: Words) -> Words:
    low = builder().shl(a[0], bits[0])
    return [low] if len(a) == 1 else [low, _intrinsic("fshl", a[1], a[0], bits[0])]


def _shift_right(a: Words, bits: Words) -> Words:
    high = builder().lshr(a[-1], bits[0])
    return [high] if len(a) == 1 else [_intrinsic("fshr", a[1], a[0], bits[0]), high]
