"""The transposition table keeps proven bounds under exact keys, for all boards and threads.

The top bits of a key's code choose a bucket, one cache line of eight words. An entry holds the
code's low 47 bits, so with 2**17 buckets or more a hit identifies one position. `work` is the bit
length of the number of nodes that the bounds cost. From the low bit up, the layouts are:

    short entry          1   work:4   lower:6   upper:6   code:47
    long entry, word 0   0   work:4   lower:7   upper:7   code:45
                word 1   0   code:2   the key's high word:61

The low bit keeps either kind from being read as the other. An entry is read and written in one
atomic access and its key is checked after the read, so a race can lose a bound but not forge one.
"""

import contextlib
import mmap
import sys

import numpy as np

from stribe.connect4.kernels.abdada import ABDADA_BITS
from stribe.connect4.kernels.keys import Key
from stribe.connect4.kernels.local_table import LocalTable
from stribe.runtime.simd.lanes import (
    Lanes,
    bit_length,
    constant,
    indices,
    join,
    largest,
    maximum,
    minimum,
    nonzero,
    trailing_zeros,
    where,
)
from stribe.runtime.simd.memory import WORD_BYTES, load, load_atomic, prefetch, store_atomic
from stribe.runtime.simd.tracing import traced

_BUCKET_WORDS = 8
_BUCKET_BYTES = _BUCKET_WORDS * WORD_BYTES
_MEGABYTE = 2**20
_HUGE_PAGE = 2 * _MEGABYTE
_WORK_MASK = 15
_BOUNDS_SHIFT = 5

MIN_TABLE_MB = 2**17 * _BUCKET_BYTES // _MEGABYTE
MAX_TABLE_MB = 2**31 * _BUCKET_BYTES // _MEGABYTE
NO_BOUND = 64

# Windows shares no anonymous memory with other processes, and would reserve a copy of it twice.
_PRIVATE = mmap.ACCESS_WRITE if sys.platform == "win32" else mmap.ACCESS_COPY


class TranspositionTable:
    """The table owns the shared buckets, the ABDADA claims and each thread's local table."""

    def __init__(self, megabytes: int) -> None:
        if not MIN_TABLE_MB <= megabytes <= MAX_TABLE_MB:
            raise ValueError(
                f"table_mb is {megabytes}, but exact keys need {MIN_TABLE_MB} to {MAX_TABLE_MB}."
            )
        size = megabytes * _MEGABYTE
        memory = mmap.mmap(-1, size + _HUGE_PAGE, access=_PRIVATE)
        self._untouched: mmap.mmap | None = memory
        mapped = np.frombuffer(memory, np.uint8)
        self._bytes = mapped[-mapped.ctypes.data % _HUGE_PAGE :][:size]
        self.address: int = self._bytes.ctypes.data
        self.buckets = size // _BUCKET_BYTES
        self._abdada = np.zeros(2**ABDADA_BITS, np.int64)
        self.abdada: int = self._abdada.ctypes.data
        self.local_table = LocalTable()

    def touch_pages(self) -> None:
        """Take the memory now, in huge pages. Call this before any search that may be long."""
        if self._untouched:
            with contextlib.suppress(AttributeError, OSError):  # not every system has huge pages
                self._untouched.madvise(mmap.MADV_HUGEPAGE)
            self._bytes[:: mmap.PAGESIZE], self._untouched = 0, None


class _Entries:
    """This view reads a bucket as entries of one key's kind, either short or long."""

    def __init__(self, bucket: Lanes, key: Key) -> None:
        self.bucket = bucket
        self.words = 1 if key.high is None else 2
        self.bound_bits = 6 if key.high is None else 7
        self.bias = 1 << self.bound_bits - 1
        code_shift = _BOUNDS_SHIFT + 2 * self.bound_bits
        self.payload = (1 << code_shift) - 2
        self.contents = load(bucket, _BUCKET_WORDS)
        if key.high is None:
            self.tag = key.code << code_shift | 1
            self.hits = ~nonzero((self.contents & ~self.payload) ^ self.tag) & 0xFF
        else:
            self.tag = join(key.code << code_shift, key.high << 3 | (key.code >> 44) & 6)
            second = indices(self.contents) & 1
            tags = where(second, self.tag.word(1), self.tag.word(0))
            equal = ~nonzero((self.contents & where(second, -1, ~self.payload)) ^ tags)
            self.hits = equal & (equal >> 1) & 0x55

    def found(self) -> Lanes:
        """Return the address of the key's entry, or of the first entry if it has none."""
        return self.bucket + (trailing_zeros(self.hits) & 7) * WORD_BYTES

    def victim(self, code: Lanes) -> Lanes:
        """Return the address of the entry to replace, which is the one that cost least work.

        One time in 64 it is an arbitrary entry, so that old ones leave too.
        """
        contents, slots = self.contents, indices(self.contents)
        second_words = slots & 1
        if self.words == 1:
            second_words = where(contents, second_words & ~contents, 0)
        cheapest = largest(where(second_words, 0, (~contents >> 1 & _WORK_MASK) << 3 | slots)) & 7
        arbitrary = code >> 29 & _BUCKET_WORDS - self.words
        return self.bucket + where(code >> 23 & 63, cheapest, arbitrary) * WORD_BYTES

    def read(self, address: Lanes) -> tuple[Lanes, Lanes, Lanes]:
        """Return the work and how far each bound has moved in, or zeros for another key."""
        entry = load_atomic(address, self.words)
        word = where((entry & ~self.payload) ^ self.tag, 0, entry.word(0))
        bounds, mask = word >> _BOUNDS_SHIFT, (1 << self.bound_bits) - 1
        return word >> 1 & _WORK_MASK, bounds & mask, bounds >> self.bound_bits & mask


@traced
def buckets_of(address: Lanes, count: Lanes, keys: Key) -> Lanes:
    """Return the address of each key's bucket."""
    return address + ((keys.code >> 32) * (count & 0xFFFFFFFF) >> 32) * _BUCKET_BYTES


@traced
def prefetch_bucket(bucket: Lanes) -> None:
    prefetch(bucket)


@traced
def probe(bucket: Lanes, key: Key) -> tuple[Lanes, Lanes]:
    """Return the position's lower and upper bound. An unknown bound lies beyond every score."""
    entries = _Entries(bucket, key)
    _, raised, lowered = entries.read(entries.found())
    return raised - entries.bias, entries.bias - lowered


@traced
def store(bucket: Lanes, key: Key, lower: Lanes, upper: Lanes, nodes: Lanes) -> None:
    """Tighten the position's entry, or replace another entry if it has none."""
    entries = _Entries(bucket, key)
    address = where(entries.hits, entries.found(), entries.victim(key.code))
    work, raised, lowered = entries.read(address)
    work = maximum(work, minimum(bit_length(nodes), constant(_WORK_MASK)))
    raised = maximum(raised, lower + entries.bias)
    lowered = maximum(lowered, entries.bias - upper)
    bounds = lowered << entries.bound_bits | raised
    store_atomic(address, entries.tag | (bounds << _BOUNDS_SHIFT | work << 1))


@traced
def store_bound(bucket: Lanes, key: Key, target: Lanes, value: Lanes, nodes: Lanes) -> None:
    """Store what a null-window search returned: a lower bound if it reached the target."""
    failed = (value - target) >> 63
    store(bucket, key, where(failed, -NO_BOUND, value), where(failed, value, NO_BOUND), nodes)
