"""The integer networks are compared with the same sums in floating point."""

import numba
import numpy as np
import pytest

from stribe.connect4.kernels.nn import policy, value
from stribe.connect4.kernels.nn.policy import judge_move
from stribe.runtime.simd import network
from stribe.runtime.simd.lanes import constant
from stribe.runtime.simd.layers import MAX_ACTIVATION, ONE, WEIGHT_ONE
from stribe.runtime.simd.memory import lane, load
from stribe.runtime.simd.tracing import traced

LANES, INPUTS = 12, 5


def active(states):
    return states.clip(0, MAX_ACTIVATION)


def random_layers(architecture, rng):
    """Return a network's layers, biases and heads, and a function that applies a layer."""
    count, units = len(architecture.layers), architecture.units
    layers = rng.integers(-WEIGHT_ONE // 8, WEIGHT_ONE // 8, (count, units, units), np.int16)
    biases = rng.integers(-90, 90, (count, units), np.int16)
    heads = rng.integers(-WEIGHT_ONE, WEIGHT_ONE, (len(architecture.heads), units), np.int16)
    return (layers, biases, heads), lambda n, inputs: inputs @ (layers[n] / WEIGHT_ONE) + biases[n]


@traced
def policy_states(weights, row_set, values, columns):
    inputs = [load(values + 8 * LANES * number, LANES) for number in range(INPUTS - 1)]
    return policy.column_states(weights, row_set, [*inputs, constant(7)], columns)


@numba.njit
def policy_outputs(weights, row_set, values, columns):
    states = policy_states(weights, row_set, values, columns)
    return [judge_move(weights, states, column) for column in range(LANES)]


@pytest.mark.parametrize(("row_set", "columns"), [(0, 0b1111), (1, 0b1011010), (1, 2**LANES - 1)])
def test_the_kernel_computes_the_policy_network(row_set, columns):
    rng, has_room = np.random.default_rng(columns), columns >> np.arange(LANES) & 1 > 0
    parts = rng.integers(-60, 60, (2, INPUTS, 36, policy.POLICY.units), np.int16)
    others, layer = random_layers(policy.POLICY, rng)
    values = np.vstack([rng.integers(1, 256, (INPUTS - 1, LANES)), np.full(LANES, 7)])

    states = sum(network.basis()[values[n]] @ parts[row_set, n] for n in range(INPUTS))
    own = active(states) * has_room[:, None]
    beside = np.pad(own[1:], ((0, 1), (0, 0))) + np.pad(own[:-1], ((1, 0), (0, 0)))
    summary = layer(1, active(layer(0, own.sum(0))))
    expected = (
        active(states + summary + layer(2, own) + layer(3, beside)) @ others[2].T / WEIGHT_ONE
    )

    weights = network.pack_weights(*others, parts)
    found = np.array(policy_outputs(weights.ctypes.data, row_set, values.ctypes.data, columns))
    assert np.abs(expected).max() > ONE
    assert found[has_room] == pytest.approx(expected[has_room], abs=ONE / 8)


@traced
def value_outputs(weights, parity, values, width, index):
    inputs = [load(values + 8 * LANES * number, LANES) for number in range(INPUTS)]
    policy, *outcomes = value.run_network(weights, parity, inputs, width)
    return lane(policy, index), *outcomes


@numba.njit
def all_value_outputs(weights, parity, values, width):
    return [value_outputs(weights, parity, values, width, index) for index in range(width)]


@pytest.mark.parametrize(("parity", "width"), [(0, 4), (1, 8), (1, 12)])
def test_the_kernel_computes_the_value_network(parity, width):
    rng = np.random.default_rng(width)
    rows = rng.integers(-90, 90, (2, INPUTS, 256, value.VALUE.units), np.int16)
    (layers, biases, heads), layer = random_layers(value.VALUE, rng)
    values = rng.integers(0, 256, (INPUTS, LANES))

    states = sum(rows[parity, n, values[n, :width]] for n in range(INPUTS))
    summary = active(layer(0, active(states).sum(0)))
    refined = active(states + layer(1, summary) + layer(2, active(states)))
    final = active(summary + layer(3, refined.sum(0)))
    outcomes = np.tile(heads[1:] @ final, (width, 1))
    expected = np.column_stack([refined @ heads[0], outcomes]) / WEIGHT_ONE

    weights = network.pack_weights(layers, biases, heads, rows)
    found = all_value_outputs(weights.ctypes.data, parity, values.ctypes.data, width)
    assert np.abs(expected).max() > ONE
    assert np.array(found) == pytest.approx(expected, abs=ONE / 8)
