"""A node keeps its moves in a list on the stack while it searches them.

Each field is an array with one word for each move, so a group of moves is stored in one access.
Sets of moves are bit sets of their indexes in the list.
"""

from dataclasses import dataclass
from enum import IntEnum

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.keys import Key, has_short_keys, shared_key
from stribe.connect4.kernels.movegen import GROUP, Children, Node, child_nodes
from stribe.connect4.kernels.nn.policy import MOVE_SCORE_WEIGHT
from stribe.connect4.kernels.table import buckets_of
from stribe.runtime.simd.lanes import (
    Lanes,
    constant,
    indices,
    largest,
    trailing_zeros,
    unpack,
    where,
)
from stribe.runtime.simd.memory import WORD_BYTES, load, prefetch, stack_words, store_lanes
from stribe.runtime.simd.tracing import traced

_INDEX_BITS = 4
_KEEP_POSITIVE = 1 << 20


class _Part(IntEnum):
    """Each field starts with the array of this number. A bitboard has room for two."""

    RANK = 0  # This has the move's score above its index.
    BUCKET = 1
    CODE = 2
    HIGH = 3
    SIZE = 4
    CELL = 5
    REPLIES = 7
    THREATS = 9
    END = 11


@dataclass(frozen=True)
class MoveList:
    address: Lanes
    capacity: int

    def place(self, array: int, index: Lanes | int) -> Lanes:
        return self.address + (index + array * self.capacity) * WORD_BYTES

    def write(self, field: _Part, first: Lanes, value: Lanes) -> None:
        for word in range(value.words):
            store_lanes(self.place(field + word, first), value.word(word))

    def read(self, field: _Part, index: Lanes, words: int = 1) -> Lanes:
        return Lanes.scalar(*[load(self.place(field + n, index)).value for n in range(words)])


@traced
def new_move_list(spec: BoardSpec) -> MoveList:
    capacity = -(-spec.variant.lanes // GROUP) * GROUP
    return MoveList(stack_words(_Part.END * capacity), capacity)


@traced
def add_moves(moves: MoveList, first: Lanes, children: Children, scores: Lanes) -> None:
    moves.write(_Part.CELL, first, children.moves)
    moves.write(_Part.REPLIES, first, children.replies)
    moves.write(_Part.THREATS, first, children.threats)
    moves.write(
        _Part.RANK, first, scores + _KEEP_POSITIVE << _INDEX_BITS | indices(children.moves) + first
    )


@traced
def add_keys(
    spec: BoardSpec, moves: MoveList, first: Lanes, children: Children, table: Lanes, size: Lanes
) -> None:
    """Add the children's keys for the shared table, and start to load their buckets from memory."""
    keys = shared_key(spec, child_nodes(children))
    buckets = where(children.moves, buckets_of(table, size, keys), table)
    moves.write(_Part.BUCKET, first, buckets)
    moves.write(_Part.CODE, first, keys.code)
    if keys.high is not None:
        moves.write(_Part.HIGH, first, keys.high)
    for bucket in unpack(buckets):
        prefetch(bucket)


@traced
def add_prediction(moves: MoveList, index: Lanes, correction: Lanes, size: Lanes) -> None:
    """Take in what the policy network says about a move."""
    score = (moves.read(_Part.RANK, index) >> _INDEX_BITS) * MOVE_SCORE_WEIGHT + correction
    moves.write(_Part.RANK, index, score << _INDEX_BITS | index)
    moves.write(_Part.SIZE, index, size)


@traced
def next_move(moves: MoveList, wanted: Lanes) -> Lanes:
    """Return the index of whichever wanted move has the highest score."""
    ranks = []
    for first in range(0, moves.capacity, GROUP):
        bits = constant([1 << first + lane for lane in range(GROUP)], lanes=GROUP)
        ranks.append(where(wanted & bits, load(moves.place(_Part.RANK, first), GROUP), 0))
    return (
        largest(Lanes([group for each in ranks for group in each.groups])) & (1 << _INDEX_BITS) - 1
    )


@traced
def child_at(moves: MoveList, index: Lanes, node: Node) -> Node:
    fields = _Part.CELL, _Part.REPLIES, _Part.THREATS
    cell, replies, threats = (moves.read(field, index, node.mask.words) for field in fields)
    return Node(node.own ^ node.mask, node.mask | cell, replies, node.other_threats, threats)


@traced
def cell_at(spec: BoardSpec, moves: MoveList, index: Lanes) -> Lanes:
    """Return the bit number of a move's cell."""
    return trailing_zeros(moves.read(_Part.CELL, index, spec.variant.words))


@traced
def key_at(spec: BoardSpec, moves: MoveList, index: Lanes) -> Key:
    high = None if has_short_keys(spec.variant) else moves.read(_Part.HIGH, index)
    return Key(moves.read(_Part.CODE, index), high)


@traced
def bucket_at(moves: MoveList, index: Lanes) -> Lanes:
    return moves.read(_Part.BUCKET, index)


@traced
def size_at(moves: MoveList, index: Lanes) -> Lanes:
    return moves.read(_Part.SIZE, index)
