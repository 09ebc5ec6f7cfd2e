"""The value network judges a position without a search. `tools/fit_value.py` trains it.

Each input byte of a column selects a row of weights, and the rows add up to the column's state.
The states are pooled into a summary of the board, and each is refined in the light of it. A refined
state gives the column's policy, and a second summary gives the logits of a win, a draw and a loss.
"""

from collections.abc import Sequence
from functools import partial, reduce

from numba.core import cgutils

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.claimeven import FollowUp, follow_up
from stribe.connect4.kernels.movegen import Children, Node, Root, expand, root_node
from stribe.connect4.kernels.nn.features import (
    encode_cells,
    encode_discs,
    encode_moves,
    thermometer,
)
from stribe.runtime.simd.lanes import Lanes, builder, minimum
from stribe.runtime.simd.layers import (
    activation,
    filled,
)
from stribe.runtime.simd.memory import WORD_BYTES, load, stack_space, store_lanes, to_stack
from stribe.runtime.simd.network import Architecture
from stribe.runtime.simd.tracing import traced

VALUE = Architecture(
    64, ("summary", "to_columns", "refine", "second_summary"), ("policy", "win", "draw", "loss")
)


def inputs(spec: BoardSpec, node: Node, children: Children, plan: FollowUp) -> dict[str, Lanes]:
    place = thermometer(minimum(spec.centrality, 4)) << spec.large_board
    cells = encode_cells(spec, node) | {"centrality": place}
    return cells | encode_moves(spec, node, children, plan) | encode_discs(spec, node)


@traced
def predict(
    spec: BoardSpec,
    weights: Lanes,
    node: Node,
    children: Children,
    plan: FollowUp,
    empty_cells: Lanes,
) -> tuple[Lanes, ...]:
    """Return the logits of the moves, and those of a win, a draw and a loss for the mover."""
    encoded = list(inputs(spec, node, children, plan).values())
    return run_network(weights, empty_cells & 1, encoded, spec.width)


@traced
def seems_won(spec: BoardSpec, weights: Lanes, root: Root, empty_cells: Lanes) -> Lanes:
    """Return 1 if a win for the mover seems more likely than a loss, and otherwise 0."""
    node = root_node(spec, root)[0]
    plan = follow_up(spec, children := expand(spec, node), empty_cells)
    _, win, _, loss = predict(spec, weights, node, children, plan, empty_cells)
    won: Lanes = (loss - win) >> 63
    return won


def run_network(
    weights: Lanes, parity: Lanes, encoded: Sequence[Lanes], width: Lanes
) -> tuple[Lanes, ...]:
    """Odd and even plies have their own rows."""
    emit, lanes, zero = builder(), sum(encoded[0].sizes), filled(0, VALUE.units)
    layer, head = partial(VALUE.layer, weights), partial(VALUE.head, weights)
    input_layer = VALUE.input_layer(weights, parity, encoded)
    states, pooled = stack_space(zero.type, lanes), stack_space(zero.type, 1)
    emit.store(zero, pooled)
    with cgutils.for_range(emit, width.value) as loop:
        state = input_layer.state(Lanes.scalar(loop.index))
        emit.store(state, emit.gep(states, [loop.index]))
        emit.store(emit.add(emit.load(pooled), activation(state)), pooled)
    summary = activation(layer("summary", emit.load(pooled)))
    shared = layer("to_columns", summary)

    policy = to_stack(encoded[0] & 0)
    emit.store(zero, pooled)
    with cgutils.for_range(emit, width.value) as loop:
        state = emit.load(emit.gep(states, [loop.index]))
        refined = activation(reduce(emit.add, [state, shared, layer("refine", activation(state))]))
        store_lanes(policy + Lanes.scalar(loop.index) * WORD_BYTES, head("policy", refined))
        emit.store(emit.add(emit.load(pooled), refined), pooled)
    final = activation(emit.add(summary, layer("second_summary", emit.load(pooled))))
    return load(policy, lanes), *[head(name, final) for name in VALUE.heads[1:]]
