"""The table's keys are exact: a hit can only be the same position on the same board."""

import itertools
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numba
import pytest

from stribe import Solver
from stribe.connect4.board import MAIN_BOARDS, layout_of
from stribe.connect4.kernels.board_spec import fastest_variant, key_prefixes
from stribe.connect4.kernels.keys import Key, has_short_keys
from stribe.connect4.kernels.local_table import (
    LocalTable,
    lanes_that_settle,
    store_local,
    stored_bounds,
)
from stribe.connect4.kernels.table import (
    MIN_TABLE_MB,
    NO_BOUND,
    TranspositionTable,
    buckets_of,
    probe,
    store,
)
from stribe.runtime.simd.lanes import constant
from stribe.runtime.simd.tracing import traced

HIGH_BITS = 61


@traced
def short_key(code, _high):
    return Key(code, None)


@traced
def long_key(code, high):
    return Key(code, high)


def accessors(make_key):
    @numba.njit
    def write(address, buckets, code, high, lower, upper, nodes):
        key = make_key(code, high)
        store(buckets_of(address, buckets, key), key, lower, upper, nodes)

    @numba.njit
    def read(address, buckets, code, high):
        key = make_key(code, high)
        return probe(buckets_of(address, buckets, key), key)

    return write, read


ACCESSORS = {"short": accessors(short_key), "long": accessors(long_key)}


@dataclass
class View:
    table: TranspositionTable
    kind: str

    def write(self, code, high, lower, upper, nodes=1):
        write, _ = ACCESSORS[self.kind]
        write(self.table.address, self.table.buckets, signed(code), high, lower, upper, nodes)

    def read(self, code, high):
        _, read = ACCESSORS[self.kind]
        lower, upper = read(self.table.address, self.table.buckets, signed(code), high)
        return (lower, upper) if upper - lower < 64 else None


def signed(word):
    return word - (word >> 63 << 64)


@pytest.mark.parametrize("megabytes", [MIN_TABLE_MB, MIN_TABLE_MB + 3])
@pytest.mark.parametrize("kind", ACCESSORS)
def test_every_bit_of_a_key_counts(kind, megabytes):
    view, rng = View(TranspositionTable(megabytes), kind), random.Random(9)
    for _ in range(200):
        code, high = rng.getrandbits(64), rng.getrandbits(HIGH_BITS)
        view.write(code, high, -3, 5)
        assert view.read(code, high) == (-3, 5)
        assert not any(view.read(code ^ 1 << bit, high) for bit in range(64))
        if kind == "long":
            assert not any(view.read(code, high ^ 1 << bit) for bit in range(HIGH_BITS))


@pytest.mark.parametrize(("kind", "largest"), [("short", 28), ("long", 55)])
def test_bounds_only_tighten(kind, largest):
    view = View(TranspositionTable(MIN_TABLE_MB), kind)
    for code, score in enumerate(range(-largest, largest + 1)):
        for bounds in [(score, NO_BOUND), (-NO_BOUND, score), (-largest, largest)]:
            view.write(code, 0, *bounds)
        assert view.read(code, 0) == (score, score)


def test_both_kinds_crowd_one_bucket_without_being_confused():
    table, rng = TranspositionTable(MIN_TABLE_MB), random.Random(10)
    keys = list(itertools.product(ACCESSORS, range(6), (0, 1)))
    scores = {key: n for n, key in enumerate(k for k in keys if k[0] == "long" or not k[2])}
    for _ in range(500):
        (kind, *key), score = rng.choice(list(scores.items()))
        View(table, kind).write(*key, score, score)
        assert View(table, kind).read(*key) == (score, score)
        for (kind, *key), score in scores.items():
            assert View(table, kind).read(*key) in (None, (score, score))


def test_threads_that_race_for_one_long_entry_never_mix_its_words():
    """The keys differ only in the second word, and the bounds are in the first."""

    @numba.njit("int64(int64, int64, int64)", nogil=True)
    def bounds_read(address, buckets, own):
        key, seen, displaced = long_key(0, own), 0, 0
        bucket = buckets_of(address, buckets, key)
        for _ in range(30_000_000):
            store(bucket, key, own, own, 1)
            lower, upper = probe(bucket, key)
            if upper - lower < 64:
                seen |= 1 << lower | 1 << upper
            elif (displaced := displaced + 1) == 100_000:  # The threads have met often enough.
                break
        return seen

    table = TranspositionTable(MIN_TABLE_MB)
    with ThreadPoolExecutor(2) as pool:
        seen = pool.map(lambda own: bounds_read(table.address, table.buckets, own), (1, 2))
        assert list(seen) == [1 << 1, 1 << 2]


def test_no_two_boards_share_a_long_key():
    spans = sorted(
        (prefix, 1 << layout_of(board).length) for board, prefix in key_prefixes().items()
    )
    assert all(prefix % size == 0 for prefix, size in spans)
    assert all(a + size <= b for (a, size), (b, _) in itertools.pairwise(spans))
    assert sum(spans[-1]) <= 2 ** (64 + HIGH_BITS)


def test_no_two_boards_share_a_short_key():
    layouts = [layout_of(board) for board in MAIN_BOARDS if has_short_keys(fastest_variant(board))]
    spans = sorted((layout.bottom, 2**layout.length) for layout in layouts)
    assert all(end <= start for (_, end), (start, _) in itertools.pairwise(spans))


def test_a_table_too_small_for_exact_keys_is_refused():
    with pytest.raises(ValueError, match="table_mb"):
        Solver(table_mb=MIN_TABLE_MB - 1)


@pytest.mark.parametrize("kind", ACCESSORS)
def test_costly_old_entries_do_not_hold_a_bucket_for_ever(kind):
    view, rng = View(TranspositionTable(MIN_TABLE_MB), kind), random.Random(11)
    old, new = ([rng.getrandbits(47) for _ in range(count)] for count in (8, 5000))
    for code in old:
        view.write(code, 0, 1, 1, nodes=10**9)
    assert sum(bool(view.read(code, 0)) for code in old) >= 4
    for code in new:
        view.write(code, 0, 1, 1)
    assert not any(view.read(code, 0) for code in old)


@pytest.mark.parametrize("make_key", [short_key, long_key])
def test_the_local_table_tells_keys_apart_and_answers_the_targets_that_a_bound_settles(make_key):
    @traced
    def recalled(local_table, key, target):
        return lanes_that_settle(stored_bounds(local_table, key) | constant(0, lanes=4), target)

    @numba.njit
    def write(local_table, code, high, target, value):
        store_local(local_table, make_key(code, high), target, value)

    @numba.njit
    def read(local_table, code, high, target):
        reaches, fails = recalled(local_table, make_key(code, high), target)
        return reaches & 1, fails & 1

    local_table, rng = LocalTable(), random.Random(3)
    for target in (-54, -1, 0, 1, 54):
        code, high = rng.getrandbits(64), rng.getrandbits(HIGH_BITS)
        for value in (target + 1, target, target - 1, target - 2):
            write(local_table.address, signed(code), high, target, value)
            for asked in range(-55, 56):
                expected = target <= value >= asked, target > value < asked
                assert read(local_table.address, signed(code), high, asked) == expected
        others = [(code ^ 1 << bit, high, target) for bit in range(64)]
        others += [(code, high ^ 1 << bit, target) for bit in range(64 * (make_key is long_key))]
        for other in others:
            assert read(local_table.address, signed(other[0]), signed(other[1]), other[2]) == (0, 0)
