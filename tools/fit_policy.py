"""Fit the policy network to the output of `sample_choices`.

The network corrects the move scores, so run this again after `tune_ordering`.
"""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.claimeven import FollowUp
from stribe.connect4.kernels.movegen import Children, Node
from stribe.connect4.kernels.nn.loading import POLICY_FILE
from stribe.connect4.kernels.nn.policy import MOVE_SCORE_WEIGHT, POLICY, TYPICAL_SIZE, inputs
from stribe.connect4.kernels.nn.value import predict
from stribe.connect4.kernels.ordering.move_scores import move_score
from stribe.connect4.search.kernel_loading import network_addresses
from stribe.runtime.simd.lanes import Lanes, constant
from stribe.runtime.simd.layers import ONE, WEIGHT_ONE
from stribe.runtime.simd.network import basis
from tools.feature_extraction import Array, FeatureExtractor
from tools.ordering_loss import Choices, expected_cost, reaches, weight_sets
from tools.training import activation, quantised, sum_rows, train, training_parser

_WEIGHT_SETS = 4
_POOLING = 1 / 4
_HEAD_SCALES = torch.tensor([[2.0], [4.0], [2.0]])
"""A third head learns whether a move reaches the target. It only helps the others to learn."""
_TRUST = torch.tensor([[0.7], [1.0]])
"""The search takes only a part of the correction, since that leads to more transpositions."""
_SIZE_WEIGHT = 0.15
_TEACHER_WEIGHT, _TAUGHT_TARGETS = 0.25, 8
"""The value network's policy knows long fights. It teaches less as targets leave the draw."""
_FULL_COLUMN = 128


class PolicyNetwork(nn.Module):  # type: ignore[misc]
    """This is `stribe.connect4.kernels.nn.policy` in floating point.

    Each set of rows is a shared part plus its own, so that it also learns from the others.
    """

    def __init__(self, input_count: int) -> None:
        super().__init__()
        units, self._basis = POLICY.units, torch.from_numpy(basis()).float()
        # A part is also shared by the bytes that have its bit but another lowest one.
        bits = torch.eye(8)[[bit for lowest in range(8) for bit in range(lowest, 8)]]
        self._sharing = torch.hstack([bits, torch.eye(len(bits))])
        self.shared = nn.Parameter(0.02 * torch.randn(input_count, self._sharing.shape[1], units))
        self.own = nn.Parameter(torch.zeros(_WEIGHT_SETS, *self.shared.shape))
        self.layers = nn.ModuleDict({name: nn.Linear(units, units) for name in POLICY.layers})
        self.heads = nn.Parameter(0.05 * torch.randn(len(_HEAD_SCALES), units))

    def parts(self) -> Tensor:
        return self._sharing @ (self.shared + self.own)

    def forward(self, encoded: Array, sets: Array, has_room: Array) -> Tensor:
        """Return the heads' outputs by choice and column. Only the columns with room are run."""
        layers, (choices, columns) = self.layers, np.nonzero(has_room)
        states = sum_rows(self._basis @ self.parts(), sets[choices], encoded[has_room])
        active, owners = activation(states), torch.from_numpy(choices)
        pooled = torch.zeros(len(sets), POLICY.units).index_add(0, owners, active)
        summary = layers["to_columns"](activation(layers["summary"](pooled * _POOLING)))
        adjacent = torch.from_numpy((np.diff(choices) == 0) & (np.diff(columns) == 1))[:, None]
        beside = nn.functional.pad(active[1:] * adjacent, (0, 0, 0, 1))
        beside = beside + nn.functional.pad(active[:-1] * adjacent, (0, 0, 1, 0))
        refined = states + summary[owners] + layers["refine"](active) + layers["neighbours"](beside)
        outputs = torch.zeros(*has_room.shape, len(self.heads))
        outputs[owners, torch.from_numpy(columns)] = (
            activation(refined) @ (self.heads * _HEAD_SCALES).T
        )
        return outputs

    def save(self, path: Path) -> None:
        matrices = [
            layer.weight.T * (_POOLING if name == "summary" else 1)
            for name, layer in self.layers.items()
        ]
        np.savez_compressed(
            path,
            layers=quantised(torch.stack(matrices), WEIGHT_ONE),
            biases=quantised(torch.stack([layer.bias for layer in self.layers.values()]), ONE),
            heads=quantised((self.heads * _HEAD_SCALES)[:2] * _TRUST, WEIGHT_ONE),
            rows=quantised(self.parts(), ONE),
        )


def _logits(
    spec: BoardSpec,
    node: Node,
    children: Children,
    plan: FollowUp,
    empty_cells: Lanes,
    target: Lanes,
) -> dict[str, Lanes]:
    """Return what the network corrects, and the value network's policy."""
    ordering, _, value = map(constant, network_addresses())
    score = move_score(spec, ordering, node, children, plan, empty_cells, target)
    policy = predict(spec, value, node, children, plan, empty_cells)[0]
    return {"score": score * MOVE_SCORE_WEIGHT, "policy": policy}


def main() -> None:
    parser = training_parser(__doc__, steps=6000, rate=0.003)
    parser.add_argument("--output", type=Path, default=POLICY_FILE)
    options = parser.parse_args()
    encode = FeatureExtractor(lambda spec, node, _children, _plan, *rest: inputs(spec, node, *rest))
    torch.manual_seed(options.seed)
    model, choices = PolicyNetwork(len(encode.names)), Choices(options.samples)
    encoded = encode.of_all(choices.all)
    base, taught = (FeatureExtractor(_logits, np.float32).of_all(choices.all) / ONE).transpose(
        2, 0, 1
    )

    def losses(chosen: Array) -> tuple[Tensor, Tensor]:
        batch, columns = choices.all[chosen], encoded[chosen]
        has_room = columns[..., encode.names.index("own_threats")] % _FULL_COLUMN > 0
        order, size, logit = model(columns, weight_sets(batch), has_room).unbind(2)
        order = order + torch.from_numpy(base[chosen])
        is_move = (nodes := torch.from_numpy(batch["nodes"].astype(np.float32))) > 0
        truth, sizes = reaches(batch)[is_move].float(), nodes[is_move].log2() - TYPICAL_SIZE
        others = nn.functional.binary_cross_entropy_with_logits(logit[is_move], truth)
        others += _SIZE_WEIGHT * nn.functional.smooth_l1_loss(size[is_move], sizes, beta=2)
        weights = np.maximum(1 - abs(batch["target"] - 0.5) // 1 / _TAUGHT_TARGETS, 0)
        weights *= (batch["cutoffs"] > 0) / np.count_nonzero(batch["cutoffs"])
        ours, theirs = (
            x.masked_fill(~is_move, -100) for x in (order, torch.from_numpy(taught[chosen]))
        )
        disagreement = nn.functional.cross_entropy(ours, theirs.softmax(1), reduction="none")
        others += _TEACHER_WEIGHT * (disagreement * torch.from_numpy(weights)).sum()
        return expected_cost(batch, order), others

    def validate() -> str:
        cost, others = losses(choices.held_out)
        return f"the held-out loss is {cost:.4f} on the order and {others:.4f} on the other heads."

    train(model, lambda rng: sum(losses(choices.batch(rng))), validate, options)
    model.save(options.output)


if __name__ == "__main__":
    main()
