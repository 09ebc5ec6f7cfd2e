"""A depth-limited search finds a move to play where the exact search would take too long.

Its values are heuristic scores, except for a forced win or loss that it sees to the end. The value
network judges the leaves, and its policy decides which moves are searched first and deepest.
"""

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.claimeven import follow_up, follow_up_lanes, follow_up_score
from stribe.connect4.kernels.heuristic.scores import (
    DRAWN,
    INFINITE,
    MAX_NETWORK_SCORE,
    WIN,
    score_of_logits,
    without_proof,
)
from stribe.connect4.kernels.heuristic.table import (
    LOWER_BOUND,
    UPPER_BOUND,
    evaluation_of,
    locate,
    most_likely,
    pack_prediction,
    policy_gap,
    probe_heuristic,
    store_heuristic,
)
from stribe.connect4.kernels.movegen import (
    Node,
    Root,
    child,
    expand,
    lowest_bit,
    move_lanes,
    root_node,
    unanswerable_lanes,
)
from stribe.connect4.kernels.nn.value import predict
from stribe.runtime.jit import subroutine
from stribe.runtime.limits import STOPPED, Job, must_stop

PLY = 4
"""Depths count in fractions of a ply, of which this many make one."""

_FUTILITY_MARGIN = 24
_REDUCTION_PER_GAP = 3
_PRUNING_DEPTH = -6

_score_of_logits, _without_proof = subroutine(score_of_logits), subroutine(without_proof)


@subroutine
def negamax(
    spec: BoardSpec, job: Job, node: Node, empty_cells: int, depth: int, alpha: int, beta: int
) -> int:
    """Return the position's value by principal variation search, or `STOPPED`.

    A value that is not strictly between `alpha` and `beta` is only a bound.
    """
    if job.nodes >= job.next_poll and must_stop(job):
        return STOPPED
    job.nodes += 1
    if empty_cells <= 2:
        return DRAWN
    slot, tag = locate(spec, job.heuristic_table, job.heuristic_slot_bits, node)
    children = expand(spec, node)
    winning = unanswerable_lanes(children)
    if winning:
        job.column = lowest_bit(winning)
        return WIN + ((empty_cells - 1) >> 1)
    pending = move_lanes(children)
    if not pending & (pending - 1):  # A forced move costs no depth.
        column = lowest_bit(pending)
        value = -negamax(spec, job, child(children, column), empty_cells - 1, depth, -beta, -alpha)
        job.column = column
        return STOPPED if value == -STOPPED else value
    plan = follow_up(spec, children, empty_cells)
    if follow_up_lanes(children, plan):
        score, job.column = follow_up_score(spec, children, plan)
        if score > 0:
            return WIN + score

    prediction, hash_move, stored_depth, bound, value = probe_heuristic(slot, tag)
    if stored_depth >= depth and (
        bound == LOWER_BOUND | UPPER_BOUND
        or (bound == UPPER_BOUND and value <= alpha)
        or (bound == LOWER_BOUND and value >= beta)
    ):
        job.column = lowest_bit(hash_move)
        return value
    if not prediction:
        policy, win, draw, loss = predict(
            spec, job.value_network, node, children, plan, empty_cells
        )
        prediction = pack_prediction(children, policy, _score_of_logits(win, draw, loss))
        store_heuristic(slot, tag, prediction, 0, 0, 0, 0)
    evaluation = evaluation_of(prediction)
    if depth <= 0:
        return evaluation
    # Reverse futility pruning: a position far above the window needs no search.
    is_scout = beta == alpha + 1 and abs(beta) < MAX_NETWORK_SCORE
    if is_scout and evaluation - beta > _FUTILITY_MARGIN * (depth + PLY):
        return evaluation

    best, best_column, original_alpha = -INFINITE, 0, alpha
    while pending and alpha < beta:
        column = most_likely(children, prediction, (pending & hash_move) or pending)
        pending ^= 1 << column
        is_first, full_depth = best == -INFINITE, depth - PLY
        # Moves after the first get a null window, and less depth the less the policy likes them.
        reduction = 0 if is_first else policy_gap(prediction, column) * _REDUCTION_PER_GAP
        child_depth = full_depth - reduction
        if child_depth < _PRUNING_DEPTH and best >= -MAX_NETWORK_SCORE:
            break
        child_node, child_beta = child(children, column), beta if is_first else alpha + 1
        while True:
            value = -negamax(
                spec, job, child_node, empty_cells - 1, child_depth, -child_beta, -alpha
            )
            if value == -STOPPED:
                return STOPPED
            reduced = child_depth != full_depth
            if value <= alpha or (not reduced and (child_beta == beta or value >= beta)):
                break
            # The move beat alpha: search it again at full depth, and then with the full window.
            if not reduced:
                child_beta = beta
            child_depth = full_depth
        if value > best:
            best, best_column, alpha = value, column, max(alpha, value)

    bound = LOWER_BOUND * (best > original_alpha) | UPPER_BOUND * (best < beta)
    # A forced win or loss counts as proved, so it must never be read back under an inexact key.
    stored = _without_proof(best)
    store_heuristic(slot, tag, prediction, best_column, depth, bound, stored)
    job.column = best_column
    return best


def look_ahead(
    spec: BoardSpec, job: Job, root: Root, empty_cells: int, depth: int, alpha: int, beta: int
) -> tuple[int, int, int]:
    """Return an unfinished game's value or `STOPPED`, a column, and the node count."""
    node, wins, safe, fallback = root_node(spec, root)
    job.column = lowest_bit(wins or safe or fallback)
    if wins:
        return WIN + ((empty_cells + 1) >> 1), job.column, 0
    if not safe:
        return -WIN - (empty_cells >> 1), job.column, 0
    value = negamax(spec, job, node, empty_cells, depth, alpha, beta)
    return value, job.column, job.nodes
