"""The exact search runs null-window alpha-beta over the moves that do not lose at once.

Each call of `search` asks whether a position's score reaches a target, and `schedule.py` repeats
that with new targets until the score is known. Scores depend on the empty cells: winning with
this move scores `(empty_cells + 1) >> 1`, losing to the reply scores `-(empty_cells >> 1)`, and
each further turn moves the score one step towards zero. A target therefore names the ply by which
the game must be won, which is called the horizon.

Functions marked `@traced` work on several moves at once, as `stribe.runtime.simd.tracing` explains.
"""

from stribe.connect4.kernels.abdada import claim, is_claimed, release
from stribe.connect4.kernels.board_spec import BoardSpec
from stribe.connect4.kernels.book_probe import NOT_IN_BOOK, book_proof, book_score, plain_keys
from stribe.connect4.kernels.claimeven import follow_up, follow_up_lanes, follow_up_score
from stribe.connect4.kernels.keys import local_key, shared_key
from stribe.connect4.kernels.local_table import probe_children, store_local
from stribe.connect4.kernels.move_list import (
    MoveList,
    add_keys,
    add_moves,
    add_prediction,
    bucket_at,
    cell_at,
    child_at,
    key_at,
    new_move_list,
    next_move,
    size_at,
)
from stribe.connect4.kernels.movegen import (
    GROUP,
    Node,
    Root,
    column_of,
    expand_group,
    first_cell,
    has_any,
    lowest_bit,
    move_lanes,
    not_hoisted,
    open_columns,
    root_node,
    safe_cells,
    specialise,
    unanswerable_lanes,
)
from stribe.connect4.kernels.nn.policy import judge_move, read_board, repays_policy, size_of_root
from stribe.connect4.kernels.ordering.history import record_cutoff
from stribe.connect4.kernels.ordering.move_scores import score_moves, unscored
from stribe.connect4.kernels.table import buckets_of, probe, store, store_bound
from stribe.connect4.kernels.tactics import NO_CELL, win_in_three
from stribe.runtime.jit import subroutine
from stribe.runtime.limits import STOPPED, Job, must_stop

_BOOK_WORK = 32
"""A look in the book takes as long as about this many nodes."""
_PROOF_PLIES = 10
"""Books of proofs are used this far from the root. Deeper lookups cost more than they save."""
_FEWEST_NODES_FOR_ROOT_ENTRY = 32
_MOST_ROOM_FOR_LOCAL_TABLE = 24
"""Room is the number of plies to the horizon, plus the columns that are open."""


@subroutine
def apply_policy(
    spec: BoardSpec,
    job: Job,
    node: Node,
    moves: MoveList,
    pending: int,
    empty_cells: int,
    target: int,
) -> None:
    states = read_board(spec, job.policy_network, node, empty_cells, target)
    while pending:
        index, pending = lowest_bit(pending), pending & pending - 1
        column = column_of(spec, cell_at(spec, moves, index))
        correction, size = judge_move(job.policy_network, states, column)
        add_prediction(moves, index, correction, size)


@subroutine
def search(spec: BoardSpec, job: Job, node: Node, empty_cells: int, target: int, size: int) -> int:
    """Test whether the score reaches `target`, with a fail-soft null-window search.

    Return a lower bound of at least `target`, an upper bound below it, or `STOPPED`. After a fail
    high, `job.cell` holds the move, unless the score came from the book or any safe move will do.
    `size` is what the policy network last predicted for this subtree.

    The stages run from cheap to costly. A new pruning rule goes before move ordering, beside
    claimeven. It must return a proven bound, and set `job.cell` if that reaches the target.
    """
    if job.nodes >= job.next_poll and must_stop(job):
        return STOPPED
    job.nodes += 1
    if empty_cells <= 2:  # the mover cannot win at once, and need not lose to the reply
        return 0

    # Mate distance pruning: a safe move avoids the quickest loss, which may be all that is asked.
    best = -((empty_cells - 2) >> 1)
    if best >= target:
        return best

    # The opening book has exact scores at one depth.
    if empty_cells == job.book_empty_cells:
        value = book_score(job, plain_keys(spec, node))
        if value != NOT_IN_BOOK:  # The table is quicker to ask next time.
            key = shared_key(spec, node)
            store(buckets_of(job.table, job.buckets, key), key, value, value, _BOOK_WORK)
            return value

    # The room that is left before the horizon decides in which table the children are kept.
    best_possible = (empty_cells - 3) >> 1
    needs_quick_win = best_possible < target or best_possible == target > 0
    room = empty_cells - abs(2 * target - 1) + open_columns(spec, node)
    use_shared_table = room > _MOST_ROOM_FOR_LOCAL_TABLE

    moves, count, pending, rest = new_move_list(spec), 0, 0, safe_cells(node)
    while has_any(rest):
        # Move generation also finds a win in two: a move that leaves no safe reply.
        node, empty_cells, target = not_hoisted(node, empty_cells, target)
        children, rest = expand_group(spec, node, rest)
        winning = unanswerable_lanes(children)
        if winning:
            job.cell = first_cell(children, winning)
            return (empty_cells - 1) >> 1
        if needs_quick_win:
            continue

        lanes = move_lanes(children)
        if use_shared_table:  # The buckets load from memory while the next stages run.
            add_keys(spec, moves, count, children, job.table, job.buckets)
        else:  # Near the horizon, the enhanced transposition cutoff uses the local table.
            refuted, proved = probe_children(spec, job.local_table, node, children, 1 - target)
            if proved & lanes:
                job.cell = first_cell(children, proved & lanes)
                return target
            best, lanes = target - 1, lanes & ~refuted
            if not lanes:
                continue

        # Claimeven: answering in the opponent's column may prove a draw or a win without a search.
        plan = follow_up(spec, children, empty_cells)
        if follow_up_lanes(children, plan):
            value, index = follow_up_score(spec, children, plan)
            if value >= target:
                job.cell = first_cell(children, 1 << index)
                return value

        # Move ordering starts with features and the history, unless only one move is left.
        pending |= lanes << count
        if pending & (pending - 1) | has_any(rest):
            scores = score_moves(
                spec, job.ordering_weights, job.history, node, children, plan, empty_cells, target
            )
        else:
            scores = unscored(children)
        add_moves(moves, count, children, scores)
        count += GROUP

    # Mate distance pruning again: a win in three is now the best case, and has its own search.
    if needs_quick_win:
        if best_possible < target:
            return best_possible
        job.cell = win_in_three(spec, job, node)
        return target - (job.cell == NO_CELL)

    # The policy network corrects the order where the subtree is large enough to repay it.
    has_choice = pending & (pending - 1)
    use_policy = has_choice and repays_policy(size, room)
    if use_policy:
        apply_policy(spec, job, node, moves, pending, empty_cells, target)

    # Enhanced transposition cutoff: a child's stored bounds may settle this node or drop a move.
    unprobed = pending if use_shared_table else 0
    while unprobed:
        index, unprobed = lowest_bit(unprobed), unprobed & unprobed - 1
        lower, upper = probe(bucket_at(moves, index), key_at(spec, moves, index))
        if empty_cells > job.proof_empty_cells:
            proof = book_proof(spec, job, child_at(moves, index, node))
            lower, upper = max(lower, proof[0]), min(upper, proof[1])
        if -upper >= target:
            job.cell = cell_at(spec, moves, index)
            return -upper
        if -lower < target:
            best, pending = max(best, -lower), pending ^ 1 << index

    # Search the remaining moves with a null window until one causes a beta cutoff.
    parallel, first, deferred = use_shared_table and job.abdada, -1, 0
    while pending:
        index = next_move(moves, (pending & ~deferred) or pending)
        if parallel:
            # ABDADA: defer a move that another thread is searching, but only once, and never
            # the first move, which often causes the cutoff.
            key = key_at(spec, moves, index)
            if first >= 0 and not deferred >> index & 1 and is_claimed(job.abdada, key):
                deferred |= 1 << index
                continue
            claim(job.abdada, key)
        pending, first, nodes = pending ^ 1 << index, index if first < 0 else first, job.nodes
        size = size_at(moves, index) if use_policy else size
        value = search(spec, job, child_at(moves, index, node), empty_cells - 1, 1 - target, size)
        if parallel:
            release(job.abdada, key_at(spec, moves, index))
        if value == STOPPED:
            return STOPPED

        # Store the child's bound. One that took a single node is not worth a shared entry.
        nodes = job.nodes - nodes
        if not use_shared_table:
            key = local_key(spec, child_at(moves, index, node))
            store_local(job.local_table, key, 1 - target, value)
        elif nodes > 1:
            store_bound(
                bucket_at(moves, index), key_at(spec, moves, index), 1 - target, value, nodes
            )
        if -value >= target:
            job.cell = cell_at(spec, moves, index)
            if has_choice:
                record_cutoff(job.history, empty_cells, job.cell, cell_at(spec, moves, first))
            return -value
        best = max(best, -value)
    return best


def probe_root(any_spec: BoardSpec, job: Job, any_root: Root, empty_cells: int, target: int) -> int:
    """Test whether an unfinished game's score reaches `target`, as `search` does.

    The move is left in `job.column`. The schedule calls this by its address, with arguments that
    are alike for every board.
    """
    spec, root = specialise(any_spec, any_root)
    node, wins, safe, fallback = root_node(spec, root)
    job.column, job.cell, nodes = lowest_bit(wins or safe or fallback), NO_CELL, job.nodes
    if wins:
        return (empty_cells + 1) >> 1
    if not safe:
        return -(empty_cells >> 1)
    job.proof_empty_cells = empty_cells - _PROOF_PLIES * (job.proof_count > 0)
    if job.proof_count:
        lower, upper, column = book_proof(spec, job, node)
        if upper < target:
            return upper
        if lower >= target and column >= 0 and safe >> column & 1:
            job.column = column
            return lower
    value = search(spec, job, node, empty_cells, target, size_of_root(spec))
    if value >= target and job.cell != NO_CELL:
        job.column = column_of(spec, job.cell)
    nodes = job.nodes - nodes
    if value != STOPPED and nodes >= _FEWEST_NODES_FOR_ROOT_ENTRY:
        key = shared_key(spec, node)
        store_bound(buckets_of(job.table, job.buckets, key), key, target, value, nodes)
    return value
