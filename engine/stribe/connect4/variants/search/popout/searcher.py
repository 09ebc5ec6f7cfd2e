"""`PopOutSearcher` calls PopOut's kernels, and decides how to spend a budget on proofs."""

from collections.abc import Mapping
from functools import cache, partial
from itertools import product
from typing import NamedTuple, get_args

import numba
import numpy as np

from stribe.budget import BudgetTracker
from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import ALL_BOARDS, Board, layout_of
from stribe.connect4.kernels.board_spec import (
    MAX_LANES,
    MAX_WORDS,
    KernelVariant,
    general_variant,
    key_prefixes,
)
from stribe.connect4.kernels.table import TranspositionTable
from stribe.connect4.scores import Bounds
from stribe.connect4.search.kernel_loading import root_argument, spec_and_root_types, spec_argument
from stribe.connect4.variants.grid import MOST_COLUMNS, STANDARD
from stribe.connect4.variants.popout import FullBoard, PopOut
from stribe.connect4.variants.search.move_bounds import WIN, VariantMoveBounds, one_ply_earlier
from stribe.connect4.variants.search.popout import kernels
from stribe.connect4.variants.search.popout.kernels import FIELDS, JOB, TABLE_WIN
from stribe.connect4.variants.search.popout.retrograde import TINY_BOARDS, RetrogradeAnalysis
from stribe.connect4.variants.search.searcher import VariantSearcher, limits_for_depth
from stribe.runtime.jit import Kernel, compile_kernel, pinned_cache
from stribe.runtime.limits import STOPPED, SearchLimits
from stribe.runtime.loading import Loader

_MAX_PROOF_PLIES = TABLE_WIN - 3
_FIRST_NODES = 4096
_NODES_BEFORE_RETROGRADE = 200_000
_NARROW, _WIDE = general_variant(STANDARD), KernelVariant(MAX_LANES, MAX_WORDS)


@pinned_cache
def _retrograde_of(rules: tuple[Board, FullBoard]) -> RetrogradeAnalysis:
    return RetrogradeAnalysis(rules[0])


@cache
def key_prefixes_by_rules() -> dict[tuple[Board, FullBoard], int]:
    """Return the high bits that keep each rule set's keys apart from all others in the table."""
    boards = [b for b in key_prefixes() if b.connect == 4 and b.columns <= MOST_COLUMNS]
    classic = sum(1 << layout_of(board).length for board in ALL_BOARDS)
    longest = layout_of(boards[0]).length
    prefixes, used = {}, (classic >> longest) + 1 << longest
    for board in boards:
        for option in get_args(FullBoard):
            prefixes[board, option] = used
            used += 1 << layout_of(board).length
    return prefixes


@cache
def _compiled(function: Kernel, variant: KernelVariant) -> Kernel:
    spec, root = spec_and_root_types(variant)
    root_or_results = numba.int8[::1] if function is kernels.sweep else root
    integers = (numba.int64,) * (function.__code__.co_argcount - 3)
    signature = (spec, numba.from_dtype(JOB), root_or_results, *integers)
    return compile_kernel(function, str(variant), signature)


class _Probe(NamedTuple):
    """A probe asks whether a move wins, or loses, within a number of plies."""

    move: str
    wins: bool
    plies: int


class PopOutSearcher(VariantSearcher):
    max_depth = 8
    max_level_depth = 6
    can_prove = True

    def __init__(self, table: TranspositionTable, root: PopOut) -> None:
        self._board, self._option = root.grid.board, root.full_board
        self._spec, self._words = spec_argument(self._board), np.zeros(len(FIELDS), np.uint64)
        high, low = divmod(key_prefixes_by_rules()[self._board, self._option], 2**64)
        self._words[-5:] = table.address, table.buckets, low, high, self._option == "draw"
        self._job = self._words.view(JOB)[0]

    @staticmethod
    def loaders() -> list[Loader]:
        searches = product((kernels.null_window, kernels.depth_limited), (_NARROW, _WIDE))
        return [partial(_compiled, *each) for each in (*searches, (kernels.sweep, _NARROW))]

    def search_to_depth(
        self, state: PopOut, depth: int, window: tuple[int, int], tracker: BudgetTracker
    ) -> tuple[int, bool] | None:
        limits = limits_for_depth(tracker, depth)
        value = self._run(kernels.depth_limited, state, tracker, limits, depth, 0, *window)
        return None if value == STOPPED else (value, False)

    def prove(
        self,
        children: Mapping[str, PopOut],
        known: VariantMoveBounds,
        tracker: BudgetTracker,
        *,
        every_move: bool,
    ) -> VariantMoveBounds:
        """Share the nodes among three goals: the soonest win, the latest loss, and every score."""
        spent, result = [_FIRST_NODES] * 3, known
        win_share = 8 if known.heuristic_scores.get(known.ranked()[0], 0) >= 0 else 1
        shares = win_share, 2, 2 * every_move
        while not tracker.spent and (every_move or not result.position.exact):
            if self._board in TINY_BOARDS and sum(spent) > _NODES_BEFORE_RETROGRADE:
                return self._from_retrograde(children, result, tracker)
            probes = _next_probes(result)
            active = [n for n, probe in enumerate(probes) if probe and shares[n]]
            if not active:
                tiny = self._board in TINY_BOARDS and result.open_moves
                return self._from_retrograde(children, result, tracker) if tiny else result
            turn = min(active, key=lambda n: spent[n] / shares[n])
            probe = probes[turn]
            assert probe
            bounds = self._run_probe(children[probe.move], probe, tracker, spent[turn] // 2)
            result = result.tightened({probe.move: bounds})
            spent[turn] += int(self._job["nodes"])
        return result

    def _run_probe(
        self, child: PopOut, probe: _Probe, tracker: BudgetTracker, nodes: int
    ) -> Bounds:
        soonest = TABLE_WIN - (probe.plies - 1)
        target = 1 - soonest if probe.wins else soonest
        limits = SearchLimits.of(tracker, nodes, 0)
        value = self._run(kernels.null_window, child, tracker, limits, target)
        if value == STOPPED:
            return Bounds(-WIN, WIN)
        # In the table, 0 also covers wins and losses too distant to store, so it proves no draw.
        is_lower = value >= target
        is_win = value > 0 or (value == 0 and not is_lower)
        score = one_ply_earlier(value + WIN - TABLE_WIN if is_win else value - WIN + TABLE_WIN)
        return Bounds(-WIN, -score) if is_lower else Bounds(-score, WIN)

    def _from_retrograde(
        self, children: Mapping[str, PopOut], known: VariantMoveBounds, tracker: BudgetTracker
    ) -> VariantMoveBounds:
        retrograde = _retrograde_of((self._board, self._option))
        sweep = partial(_compiled(kernels.sweep, _NARROW), self._spec, self._job)
        retrograde.resume(sweep, tracker)
        scores = {}
        for move in known.open_moves:
            own, mask, _, _ = _discs(children[move])
            plies = int(retrograde.results[own + mask + layout_of(self._board).bottom])
            if plies or retrograde.is_complete:
                scores[move] = plies and (plies + 1 - WIN if plies > 0 else WIN + plies - 1)
        return known.tightened({move: Bounds(score, score) for move, score in scores.items()})

    def _run(
        self,
        kernel: Kernel,
        state: PopOut,
        tracker: BudgetTracker,
        limits: SearchLimits,
        *arguments: int,
    ) -> int:
        variant = general_variant(self._board)
        self._words[: len(limits)] = limits
        root = root_argument(_discs(state), variant)
        value: int = _compiled(kernel, variant)(self._spec, self._job, root, *arguments)
        tracker.charge(int(self._job["nodes"]))
        return value


def _discs(state: PopOut) -> Bitboards:
    layout, own, mask = layout_of(state.grid.board), state.grid.of(state.mover), state.grid.mask
    return Bitboards(own, mask, layout.mirrored(own), layout.mirrored(mask))


def _next_probes(result: VariantMoveBounds) -> list[_Probe | None]:
    """Return the next probe for each goal of `prove`. Ties go to the move that ranks first."""
    moves, low = result.moves, result.position.low
    ranked = [move for move in result.ranked() if not moves[move].exact]
    wins = [_Probe(m, True, WIN - moves[m].high) for m in ranked if moves[m].high > 0]
    losses = [_Probe(m, False, WIN + moves[m].low) for m in ranked if moves[m].low < 0]
    goals = (
        [probe for probe in wins if moves[probe.move].high > low],
        # One move that holds out longer is enough to raise the position's lower bound.
        [q._replace(plies=WIN + low) for q in losses if low < 0 and moves[q.move].high > low][:1],
        wins + losses,
    )
    nexts = [min(each, key=lambda probe: probe.plies, default=None) for each in goals]
    return [q if q and q.plies <= _MAX_PROOF_PLIES else None for q in nexts]
