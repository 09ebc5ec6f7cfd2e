"""Train the value network on the output of `label_games`, and store its weights in the engine."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from stribe import Board
from stribe.connect4.kernels.nn.loading import VALUE_FILE
from stribe.connect4.kernels.nn.value import VALUE, inputs
from stribe.runtime.simd.layers import ONE, WEIGHT_ONE
from stribe.runtime.simd.network import INPUT_VALUES, basis
from tools.feature_extraction import Array, FeatureExtractor, by_board
from tools.training import activation, quantised, sum_rows, train, training_parser

_BATCH = 4096
_CHUNK = 512
"""So many positions go through the network at once, which keeps them in the processor's cache."""
_HELD_OUT = 20_000
_POLICY_WEIGHT = 0.3
_POOLING = 1 / 4
_SAFE_MOVE = 2
"""This bit of the input `flags` is set in the columns that have a safe move."""


class ValueNetwork(nn.Module):  # type: ignore[misc]
    """This is `stribe.connect4.kernels.nn.value` in floating point.

    A row is a sum of parts that it shares with similar bytes, so that rare bytes are learnt too.
    """

    def __init__(self, input_count: int) -> None:
        super().__init__()
        bits = np.arange(INPUT_VALUES)[:, None] >> np.arange(8) & 1
        mirrored = bits @ (128 >> np.arange(8))
        self._basis = torch.from_numpy(np.hstack([bits, basis(), basis()[mirrored]])).float()
        self.shared = nn.Parameter(
            0.02 * torch.randn(input_count, self._basis.shape[1], VALUE.units)
        )
        self.by_parity = nn.Parameter(torch.zeros(2, *self.shared.shape))
        self.by_byte = nn.Parameter(torch.zeros(2, input_count, INPUT_VALUES, VALUE.units))
        self.layers = nn.ModuleDict(
            {name: nn.Linear(VALUE.units, VALUE.units) for name in VALUE.layers}
        )
        self.heads = nn.Parameter(0.05 * torch.randn(len(VALUE.heads), VALUE.units))

    def rows(self) -> Tensor:
        return self._basis @ (self.shared + self.by_parity) + self.by_byte

    def forward(self, states: Tensor) -> tuple[Tensor, Tensor]:
        """Return the logits of the moves and of the outcomes, from the sums of rows."""
        layers, active = self.layers, activation(states)
        summary = activation(layers["summary"](active.sum(1) * _POOLING))
        shared = layers["to_columns"](summary)[:, None]
        refined = activation(states + shared + layers["refine"](active))
        final = activation(summary + layers["second_summary"](refined.sum(1) * _POOLING))
        return refined @ self.heads[0], final @ self.heads[1:].T

    def save(self, path: Path) -> None:
        matrices = [
            layer.weight.T * (_POOLING if name.endswith("summary") else 1)
            for name, layer in self.layers.items()
        ]
        np.savez_compressed(
            path,
            layers=quantised(torch.stack(matrices), WEIGHT_ONE),
            biases=quantised(torch.stack([layer.bias for layer in self.layers.values()]), ONE),
            heads=quantised(self.heads, WEIGHT_ONE),
            rows=quantised(self.rows(), ONE),
        )


def losses(model: ValueNetwork, extract: FeatureExtractor, batch: dict[Board, Array]) -> Tensor:
    """Return the mean cross-entropies of the outcomes and of the moves."""
    chunks = list(_chunks(batch))
    encoded = [extract(board, labels) for board, labels in chunks]
    parities = [np.repeat(labels["empty_cells"] & 1, board.columns) for board, labels in chunks]
    columns = np.concatenate([each.reshape(-1, len(extract.names)) for each in encoded])
    states = sum_rows(model.rows(), np.concatenate(parities), columns)
    total = torch.zeros(2)
    for (_, labels), features, part in zip(
        chunks, encoded, states.split(list(map(len, parities))), strict=True
    ):
        policy, outcomes = model(part.view(len(labels), -1, VALUE.units))
        unsafe = torch.from_numpy(features[:, :, extract.names.index("flags")] & _SAFE_MOVE == 0)
        pairs = (
            (outcomes, labels["chances"].astype(np.float32)),
            (policy.masked_fill(unsafe, -100), labels["column"].astype(np.int64)),
        )
        total = total + torch.stack(
            [nn.functional.cross_entropy(x, torch.from_numpy(y), reduction="sum") for x, y in pairs]
        )
    return total / sum(map(len, batch.values()))


def _chunks(batch: dict[Board, Array]) -> Iterator[tuple[Board, Array]]:
    for board, labels in batch.items():
        for first in range(0, len(labels), _CHUNK):
            yield board, labels[first : first + _CHUNK]


def main() -> None:
    parser = training_parser(__doc__, steps=20_000, rate=0.002)
    parser.add_argument("--output", type=Path, default=VALUE_FILE)
    options = parser.parse_args()
    labels = np.concatenate([np.load(path) for path in options.samples])
    held_out, labels = by_board(labels[-_HELD_OUT:]), labels[:-_HELD_OUT]
    extract = FeatureExtractor(lambda *position: inputs(*position[:4]))
    torch.manual_seed(options.seed)
    model = ValueNetwork(len(extract.names))

    def batch_loss(rng: np.random.Generator) -> Tensor:
        outcome, move = losses(model, extract, by_board(rng.choice(labels, _BATCH)))
        return outcome + _POLICY_WEIGHT * move

    def validate() -> str:
        outcome, move = losses(model, extract, held_out)
        return f"the held-out loss is {outcome:.4f} on outcomes and {move:.4f} on moves."

    train(model, batch_loss, validate, options)
    model.save(options.output)


if __name__ == "__main__":
    main()
