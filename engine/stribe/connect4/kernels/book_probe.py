"""Kernels look positions up in an opening book. docs/books.md describes the formats."""

from enum import IntEnum
from functools import reduce
from operator import or_

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.keys import plain_key
from stribe.connect4.kernels.movegen import Node
from stribe.runtime.jit import subroutine
from stribe.runtime.limits import Job
from stribe.runtime.simd.lanes import Lanes
from stribe.runtime.simd.memory import load_byte
from stribe.runtime.simd.tracing import traced

NOT_IN_BOOK = 1000
NO_MOVE = -1
PROOF_BYTES = 3
"""A proof has a lower bound, an upper bound and a column, each in a signed byte."""
FILTER_MIX = 0x61C8864680B583EB

_BITBULLY_BYTES = 5
_SIGN_BIT = 1 << 31


class BookEncoding(IntEnum):
    STRIBE = 0
    BITBULLY = 1
    PROOFS = 2


@traced
def _byte(address: Lanes) -> Lanes:
    return load_byte(address)


@traced
def _signed_byte(address: Lanes) -> Lanes:
    return (load_byte(address) ^ 128) - 128


@traced
def plain_keys(spec: BoardSpec, node: Node) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """Return the low and high words of the unhashed key, and then those of the mirror image."""
    direct = plain_key(spec, node.own, node.mask)
    mirrored = spec.mirrored(direct)
    return direct.word(0), direct.word(1), mirrored.word(0), mirrored.word(1)


@subroutine
def _bitbully_key(key: int) -> int:
    """Convert a key to BitBully's encoding. Its book has 12 discs on 7x6, so red is to move."""
    code = 0
    for column in range(7):
        discs = key >> 7 * column & 127
        while discs > 1:
            code = code << 2 | 3 - (discs & 1)
            discs >>= 1
        code <<= 1
    return code << 1 ^ _SIGN_BIT


@traced
def _bitbully_record(address: Lanes) -> Lanes:
    """Return a record's key with its sign bit flipped, which makes the sorted keys ascend."""
    return reduce(or_, [load_byte(address + n) << 24 - 8 * n for n in range(4)]) ^ _SIGN_BIT


@subroutine
def _find_bitbully(job: Job, key: int, mirror_key: int) -> int:
    """Return the byte stored with either key, or `NOT_IN_BOOK`.

    The two binary searches go in step and without branches, so that their cache misses overlap.
    """
    first = second = job.book_records
    count = job.book_count
    while count > 1:
        step = (count >> 1) * _BITBULLY_BYTES
        first += step * (_bitbully_record(first + step) <= key)
        second += step * (_bitbully_record(second + step) <= mirror_key)
        count -= count >> 1
    if _bitbully_record(first) == key:
        return _signed_byte(first + 4)
    return _signed_byte(second + 4) if _bitbully_record(second) == mirror_key else NOT_IN_BOOK


@subroutine
def _find(records: int, count: int, width: int, value_bytes: int, low: int, high: int) -> int:
    """Return the address of what is stored with a key of `width` bytes, or 0, by binary search."""
    first, end = 0, count
    while first < end:
        middle = (first + end) >> 1
        record, order = records + middle * (width + value_bytes), 0
        for index in range(width):
            place = width - 1 - index
            order = ((high if place >= 8 else low) >> 8 * (place & 7) & 255) - _byte(record + index)
            if order:
                break
        if not order:
            return record + width
        first, end = (middle + 1, end) if order > 0 else (first, middle)
    return 0


@traced
def _may_have(proof_filter: Lanes, bits: Lanes, low: Lanes) -> Lanes:
    """Return 0 for nearly every key that has no proof, far sooner than a search would."""
    return load_byte(proof_filter + (low * FILTER_MIX >> 64 - bits))


@traced
def _opposite(spec: BoardSpec, column: Lanes) -> Lanes:
    return spec.width - 1 - column


@subroutine
def book_proof(spec: BoardSpec, job: Job, node: Node) -> tuple[int, int, int]:
    """Return a position's bounds and move from the books of proofs, which may say nothing."""
    keys, records, width = plain_keys(spec, node), job.proof_records, job.proof_key_bytes
    for mirrored in range(2):
        low, high = (keys[2], keys[3]) if mirrored else (keys[0], keys[1])
        if _may_have(job.proof_filter, job.proof_filter_bits, low):
            proof = _find(records, job.proof_count, width, PROOF_BYTES, low, high)
            if proof:
                column = _signed_byte(proof + 2)
                column = _opposite(spec, column) if mirrored and column != NO_MOVE else column
                return _signed_byte(proof), _signed_byte(proof + 1), column
    return -NOT_IN_BOOK, NOT_IN_BOOK, NO_MOVE


@subroutine
def book_score(job: Job, keys: tuple[int, int, int, int]) -> int:
    """Return the exact score of a position with as many discs as the book, or `NOT_IN_BOOK`."""
    low, high, mirror_low, mirror_high = keys
    if job.book_encoding == BookEncoding.STRIBE:
        records, count, width = job.book_records, job.book_count, job.book_key_bytes
        found = _find(records, count, width, 1, low, high)
        found = found or _find(records, count, width, 1, mirror_low, mirror_high)
        return _signed_byte(found) if found else NOT_IN_BOOK
    value = _find_bitbully(job, _bitbully_key(low), _bitbully_key(mirror_low))
    if value == NOT_IN_BOOK or value == 0:
        return value
    # BitBully stores 100 less the number of moves left, with the winner's sign.
    score = (job.book_empty_cells + 2 - (100 - abs(value))) >> 1
    return score if value > 0 else -score
