"""Move generation plays several moves of a node at once, with one vector lane for each.

`own` holds one player's discs and `mask` all discs. A threat is an empty cell that would complete a
line, and a move is safe if the opponent cannot win with the reply. Sets of lanes and of columns are
bit sets, and a single cell is known by the number of its bit.
"""

from dataclasses import dataclass

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.runtime.simd.lanes import (
    Lanes,
    indices,
    largest,
    nonzero,
    opaque,
    pack,
    popcount,
    trailing_zeros,
    where,
)
from stribe.runtime.simd.memory import lane
from stribe.runtime.simd.tracing import traced

GROUP = 4
"""The exact search plays this many moves at a time. On any board, 85% of nodes have no more."""

LANE_BITS = 4
LANE_MASK = (1 << LANE_BITS) - 1


@dataclass(frozen=True)
class Root:
    """A root holds the caller's `Bitboards` as they arrive in a kernel."""

    own: Lanes
    mask: Lanes
    mirror_own: Lanes
    mirror_mask: Lanes


@dataclass(frozen=True)
class Node:
    """A node is a position in which the mover cannot win at once and has a safe move."""

    own: Lanes
    mask: Lanes
    safe: Lanes
    """The mover can play these cells without losing to the reply."""
    own_threats: Lanes
    """These may include a cell that the opponent has just filled."""
    other_threats: Lanes


@dataclass(frozen=True)
class Children:
    """Each lane holds the position after one move, whose player has `own` and `threats`."""

    moves: Lanes
    """Each lane has the cell that was played, or 0 if it has no move."""
    own: Lanes
    other: Lanes
    mask: Lanes
    empty: Lanes
    playable: Lanes
    threats: Lanes
    other_threats: Lanes
    replies: Lanes
    """The opponent can safely play these cells."""


def _safe_cells(playable: Lanes, threats: Lanes) -> Lanes:
    """Return the playable cells that block any immediate threat and lie right under no threat."""
    forced = playable & threats
    candidates = where(forced, where(forced & (forced - 1), 0, forced), playable)
    return candidates & ~(threats >> 1)


@traced
def specialise(spec: BoardSpec, root: Root) -> tuple[BoardSpec, Root]:
    """Drop what a kernel's variant does not need: a main board's address, or the high words."""
    if spec.variant.words == 1:
        root = Root(*[bits.word(0) for bits in vars(root).values()])
    return BoardSpec(spec.variant, None if spec.variant.board else spec.address), root


@traced
def root_node(spec: BoardSpec, root: Root) -> tuple[Node, Lanes, Lanes, Lanes]:
    """Return the root's node, and its winning, safe and fallback columns.

    The fallback columns are for a lost position: those that block a threat, or else all legal ones.
    """
    playable, empty = (root.mask + spec.bottom) & spec.all, spec.all ^ root.mask
    own_threats = spec.completing_cells(root.own) & empty
    threats = spec.completing_cells(root.own ^ root.mask) & empty
    node = Node(root.own, root.mask, _safe_cells(playable, threats), own_threats, threats)
    fallback = where(playable & threats, playable & threats, playable)
    choices = own_threats & playable, node.safe, fallback
    wins, safe, fallback = (nonzero(spec.columns & cells) for cells in choices)
    return node, wins, safe, fallback


def make_moves(spec: BoardSpec, node: Node, moves: Lanes) -> Children:
    own, other, mask = moves | node.own, node.own ^ node.mask, moves | node.mask
    empty = mask ^ spec.all
    playable = (mask + spec.bottom) & spec.all
    threats = spec.completing_cells(own) & empty
    replies = _safe_cells(playable, threats)
    return Children(moves, own, other, mask, empty, playable, threats, node.other_threats, replies)


@traced
def expand(spec: BoardSpec, node: Node) -> Children:
    """Make every safe move of the node, each in the lane of its column."""
    return make_moves(spec, node, spec.columns & node.safe)


@traced
def expand_group(spec: BoardSpec, node: Node, cells: Lanes) -> tuple[Children, Lanes]:
    """Play the first `GROUP` of some safe cells. Return the children, and the cells left over."""
    moves = []
    for _ in range(GROUP):
        rest = cells & cells - 1
        moves.append(cells ^ rest)
        cells = rest
    return make_moves(spec, node, pack(moves)), cells


@traced
def not_hoisted(node: Node, *numbers: Lanes) -> tuple[Node | Lanes, ...]:
    """Return the values as they are, for a loop that mostly runs once and often ends early.

    LLVM would otherwise compute before the loop all that depends on them alone.
    """
    return Node(*map(opaque, vars(node).values())), *map(opaque, numbers)


@traced
def safe_cells(node: Node) -> Lanes:
    return node.safe


@traced
def has_any(cells: Lanes) -> Lanes:
    return cells.word(0) | cells.word(1)


@traced
def open_columns(spec: BoardSpec, node: Node) -> Lanes:
    """Count the columns that have room."""
    return popcount(spec.top & ~node.mask)


@traced
def column_of(spec: BoardSpec, cell: Lanes) -> Lanes:
    return cell // (spec.height + 1)


@traced
def move_lanes(children: Children) -> Lanes:
    return nonzero(children.moves)


@traced
def unanswerable_lanes(children: Children) -> Lanes:
    """Return the lanes in which every reply loses at once."""
    return nonzero(children.moves) & ~nonzero(children.replies)


@traced
def first_cell(children: Children, lanes: Lanes) -> Lanes:
    """Return the cell that was played in the first of these lanes."""
    return trailing_zeros(lane(children.moves, trailing_zeros(lanes)))


def child_nodes(children: Children) -> Node:
    replies, threats = children.replies, children.threats
    return Node(children.other, children.mask, replies, children.other_threats, threats)


@traced
def child(children: Children, index: Lanes) -> Node:
    return Node(*[lane(bits, index) for bits in vars(child_nodes(children)).values()])


@traced
def lowest_bit(bit_set: Lanes) -> Lanes:
    return trailing_zeros(bit_set)


def best_child(children: Children, values: Lanes) -> tuple[Lanes, Lanes]:
    """Return the greatest value of a move, and its lane.

    Values must lie within a million of zero.
    """
    bias = 1 << 20
    best = largest(where(children.moves, (values + bias) << LANE_BITS | indices(values), 0))
    return (best >> LANE_BITS) - bias, best & LANE_MASK
