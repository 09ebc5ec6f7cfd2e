"""PopOut's compiled searches ignore repetition, which cannot change their results.

A quickest win never repeats a position, and a line that runs out of depth proves only that there is
no win that soon. Both depend on the position alone, so the transposition table may store them.
"""

import numpy as np

from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.movegen import Root, lowest_bit
from stribe.connect4.kernels.table import NO_BOUND, buckets_of, prefetch_bucket, probe, store
from stribe.connect4.variants.search.move_bounds import MAX_HEURISTIC, WIN
from stribe.connect4.variants.search.popout.movegen import (
    after,
    classify_moves,
    key_of,
    next_move,
    node_of,
    plain_key,
    wins_at_once,
)
from stribe.runtime.jit import subroutine
from stribe.runtime.limits import STOPPED, Job, SearchLimits, must_stop

TABLE_WIN = NO_BOUND - 1
"""In the transposition table, a win in n plies scores `TABLE_WIN - n`."""

FIELDS = (*SearchLimits._fields, "table", "buckets", "prefix_low", "prefix_high", "may_declare")
JOB = np.dtype([(name, np.int64) for name in FIELDS], align=True)

_MIN_TABLE_HORIZON = 7


@subroutine
def _from_reply(score: int) -> int:
    return np.sign(score) - score


@subroutine
def _null_window(spec: BoardSpec, job: Job, node: Root, target: int) -> int:
    """Search a position in which no move wins at once, as `null_window` describes."""
    nodes_before = job.nodes
    if nodes_before >= job.next_poll and must_stop(job):
        return STOPPED
    job.nodes += 1
    sound, pending, answerable, empty_cells, move_scores = classify_moves(spec, node)
    best = 2 - TABLE_WIN if sound else 1 - TABLE_WIN
    if job.may_declare and not empty_cells:
        best = 0
    if not pending or best >= target:
        return best
    # A game ends on the loser's own move only if a full board forces a pop.
    slack = 1 if job.may_declare or empty_cells > 4 else 0
    if 3 + slack - TABLE_WIN >= target:
        return 3 + slack - TABLE_WIN
    if TABLE_WIN - 2 - slack < target:
        return TABLE_WIN - 2 - slack
    if slack and target >= TABLE_WIN - 4 and pending & answerable:
        best, pending = TABLE_WIN - 5, pending & ~answerable

    horizon, reply_target = TABLE_WIN - abs(target), -target if target > 0 else 2 - target
    prefix = job.prefix_low, job.prefix_high
    if horizon > _MIN_TABLE_HORIZON:
        moves = pending
        while moves:
            key = key_of(spec, after(spec, node, lowest_bit(moves)), *prefix)
            prefetch_bucket(buckets_of(job.table, job.buckets, key))
            moves &= moves - 1
        moves = pending
        while moves:
            key = key_of(spec, after(spec, node, lowest_bit(moves)), *prefix)
            lower, upper = probe(buckets_of(job.table, job.buckets, key), key)
            if upper < reply_target:
                return _from_reply(upper)
            if lower >= reply_target:
                best, pending = max(best, _from_reply(lower)), pending ^ moves & -moves
            moves &= moves - 1
    while pending and best < target:
        move, _ = next_move(move_scores, pending)
        pending ^= 1 << move
        value = _null_window(spec, job, after(spec, node, move), reply_target)
        if value == STOPPED:
            return STOPPED
        best = max(best, _from_reply(value))
    if horizon >= _MIN_TABLE_HORIZON:
        key = key_of(spec, node, *prefix)
        lower, upper = (best, NO_BOUND) if best >= target else (-NO_BOUND, best)
        store(buckets_of(job.table, job.buckets, key), key, lower, upper, job.nodes - nodes_before)
    return best


def null_window(spec: BoardSpec, job: Job, root: Root, target: int) -> int:
    """Return a lower bound if the score is at least `target`, and otherwise an upper bound."""
    return TABLE_WIN - 1 if wins_at_once(spec, root) else _null_window(spec, job, root, target)


@subroutine
def _depth_limited(
    spec: BoardSpec, job: Job, node: Root, depth: int, ply: int, alpha: int, beta: int
) -> int:
    if job.nodes >= job.next_poll and must_stop(job):
        return STOPPED
    job.nodes += 1
    sound, pending, _, empty_cells, move_scores = classify_moves(spec, node)
    best = ply + (2 if sound else 1) - WIN
    if job.may_declare and not empty_cells:
        best = 0
    while pending and best < beta:
        move, move_score = next_move(move_scores, pending)
        if depth == 1:
            return max(best, -MAX_HEURISTIC, min(move_score, MAX_HEURISTIC))
        pending ^= 1 << move
        reply = after(spec, node, move)
        value = _depth_limited(spec, job, reply, depth - 1, ply + 1, -beta, -max(alpha, best))
        if value == STOPPED:
            return STOPPED
        best = max(best, -value)
    return best


def depth_limited(
    spec: BoardSpec, job: Job, root: Root, depth: int, ply: int, alpha: int, beta: int
) -> int:
    """Return the value of an alpha-beta search with heuristic scores at its horizon.

    Pass 0 for `ply`. A literal here would make Numba compile a second `_depth_limited`, which its
    cache cannot link.
    """
    if wins_at_once(spec, root):
        return WIN - 1
    return _depth_limited(spec, job, root, depth, ply, alpha, beta)


ENDED = 127
"""`sweep` gives this mark to a key that is not a position of an ongoing game."""


def sweep(spec: BoardSpec, job: Job, results: np.ndarray, plies: int, first: int, end: int) -> int:
    """Run one step of the retrograde analysis over the plain keys from `first` up to `end`.

    Mark each win in `plies` with that number and each loss with its negative, and return how many
    were marked. All shorter wins and losses must be marked already.
    """
    marked = 0
    for key in range(first, end):
        if results[key]:
            continue
        node, is_ongoing = node_of(spec, key)
        if not is_ongoing:
            results[key] = ENDED
            continue
        moves, _, _, empty_cells, _ = classify_moves(spec, node)
        wins = plies == 1 and wins_at_once(spec, node) != 0
        loses = bool(empty_cells or not job.may_declare) and (plies > 1 or not moves)
        while moves and plies > 1 and not wins:
            reply = results[plain_key(spec, after(spec, node, lowest_bit(moves)))]
            wins, loses = -plies < reply < 0, loses and 0 < reply < plies
            moves &= moves - 1
        if wins or loses:
            results[key] = plies if wins else -plies
            marked += 1
    return marked
