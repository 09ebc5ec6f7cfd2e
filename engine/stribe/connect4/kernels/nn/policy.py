"""The policy network corrects the move order, and predicts the size of each move's subtree.

The states of the columns with room are pooled into a summary of the board. A move's column is then
refined in the light of that and of its two neighbours. `tools/fit_policy.py` fits the weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from numba.core import cgutils

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.movegen import Node
from stribe.connect4.kernels.nn.features import encode_cells, thermometer
from stribe.connect4.kernels.ordering.move_scores import weight_set
from stribe.runtime.jit import subroutine
from stribe.runtime.simd.lanes import (
    I64,
    Lanes,
    builder,
    maximum,
    nonzero,
    popcount,
    trailing_zeros,
    where,
)
from stribe.runtime.simd.layers import ONE, UNIT_BYTES, activation, filled, load_units, store_units
from stribe.runtime.simd.memory import load, stack_space, store_lanes, to_stack
from stribe.runtime.simd.network import Architecture
from stribe.runtime.simd.tracing import traced

POLICY = Architecture(32, ("summary", "to_columns", "refine", "neighbours"), ("order", "size"))

MOVE_SCORE_WEIGHT = 4
"""A move score is multiplied by this before the head `order` is added."""
TYPICAL_SIZE = 6
"""The head `size` gives the binary logarithm of a subtree's nodes, less this."""

_ROOT_SIZE = 4 * ONE
_LEAST_SIZE, _USUAL_ROOM, _SIZE_PER_ROOM = 2 * ONE, 26, ONE // 4
_STATE_BYTES = POLICY.units * UNIT_BYTES


@dataclass(frozen=True)
class BoardStates:
    """The columns' states lie from this address on, after the summary's and one of zeros."""

    address: Lanes

    def of(self, column: Lanes | int) -> Lanes:
        return self.address + column * _STATE_BYTES


@traced
def size_of_root(spec: BoardSpec) -> Lanes:
    """Return a size that makes the network run at a root, if it was fitted for such lines."""
    return where(spec.connect ^ 4, -100 * ONE, _ROOT_SIZE)


@subroutine
def repays_policy(size: int, room: int) -> bool:
    """Say whether a subtree should take about 256 nodes or more, which repays the network.

    The size may have been predicted several plies ago, so the room that is left counts too.
    """
    return size + (room - _USUAL_ROOM) * _SIZE_PER_ROOM >= _LEAST_SIZE


def inputs(spec: BoardSpec, node: Node, empty_cells: Lanes, target: Lanes) -> dict[str, Lanes]:
    beyond_horizon = maximum(target * 2 - 1, 1 - target * 2)
    return encode_cells(spec, node) | {
        "horizon": thermometer((empty_cells - beyond_horizon) >> 2),
        "beyond_horizon": thermometer(beyond_horizon >> 2),
    }


@traced
def read_board(
    spec: BoardSpec, weights: Lanes, node: Node, empty_cells: Lanes, target: Lanes
) -> BoardStates:
    """Run the part of the network that all moves share."""
    encoded = list(inputs(spec, node, empty_cells, target).values())
    columns = nonzero(spec.columns & ~node.mask)
    return column_states(weights, weight_set(empty_cells, target), encoded, columns)


def column_states(
    weights: Lanes, row_set: Lanes, encoded: Sequence[Lanes], columns: Lanes
) -> BoardStates:
    emit, zero, lanes = builder(), filled(0, POLICY.units), sum(encoded[0].sizes)
    space, pooled = stack_space(zero.type, lanes + 3), stack_space(zero.type, 1)
    states = BoardStates(Lanes.scalar(emit.ptrtoint(space, I64)) + 2 * _STATE_BYTES)
    for column in range(-1, lanes + 1):
        store_units(states.of(column), zero)
    emit.store(zero, pooled)
    layer, remaining = POLICY.input_layer(weights, row_set, encoded), to_stack(columns)
    with cgutils.for_range(emit, popcount(columns).value):
        column_set = load(remaining)
        store_lanes(remaining, column_set & column_set - 1)
        state = layer.state(trailing_zeros(column_set))
        store_units(states.of(trailing_zeros(column_set)), state)
        emit.store(emit.add(emit.load(pooled), activation(state)), pooled)
    summary = activation(POLICY.layer(weights, "summary", emit.load(pooled)))
    store_units(states.of(-2), POLICY.layer(weights, "to_columns", summary))
    return states


@traced
def judge_move(weights: Lanes, states: BoardStates, column: Lanes) -> tuple[Lanes, ...]:
    """Return the heads' outputs for the move in a column."""
    places = -2, column - 1, column, column + 1
    summary, left, state, right = (load_units(states.of(n), POLICY.units) for n in places)
    own = POLICY.layer(weights, "refine", activation(state))
    beside = POLICY.layer(weights, "neighbours", builder().add(activation(left), activation(right)))
    refined = activation(reduce(builder().add, [state, summary, own, beside]))
    return tuple(POLICY.head(weights, name, refined) for name in POLICY.heads)
