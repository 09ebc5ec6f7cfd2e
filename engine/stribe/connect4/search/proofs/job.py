"""A proof job runs the planner's steps on a solver's threads, and keeps what they find."""

import math
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple

from stribe.budget import Budget, BudgetTracker, now
from stribe.connect4.books.files import discs_of, score_range
from stribe.connect4.books.proofs import Proof, records_of
from stribe.connect4.kernels.heuristic.search import PLY
from stribe.connect4.kernels.heuristic.table import HeuristicTable
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.kernels.table import MIN_TABLE_MB, TranspositionTable
from stribe.connect4.scores import Bounds
from stribe.connect4.search.heuristic.time_management import nodes_per_second, proof_nodes
from stribe.connect4.search.proofs.ledger import Ledger, Mark, StepResult
from stribe.connect4.search.proofs.planning import Plan, Planner, Step, all_of
from stribe.connect4.search.rows import BEST_MOVE, rows_of, set_bounds
from stribe.connect4.search.solver_state import SolverState

SPLIT_SECONDS = 10.0

_PLANNING_SECONDS, _STRATEGY_PLANNING_SECONDS = 5, 120
"""The plan is made again this often, since one result can make the other steps needless.

That is rare in a strategy, whose plan is also far larger.
"""
_WAITING_SECONDS = 1
_FITTING_SHARE, _TRYING_SHARE = 0.1, 0.002
"""A search that is predicted to take over the first share of its time gets only the second.

The planner chooses moves better than the exact search does, so a long search that ends in a split
is mostly lost. The short try finds what the table already holds.
"""
_ROOTS_AT_ONCE = 4096
_SAMPLED_STEPS = 256
_MOST_ESTIMATE_NODES = 1_000_000


class Progress(NamedTuple):
    is_strategy: bool
    """The outcomes are proved, and the job now follows the proofs."""
    nodes: int
    """All shards have searched this many nodes."""
    nodes_left: float
    """This stage is predicted to take this many more."""
    is_waiting: bool


@dataclass
class ProofJob:
    state: SolverState
    ledger: Ledger
    roots: Sequence[int]
    with_strategy: bool = False
    split_seconds: float = SPLIT_SECONDS

    def __post_init__(self) -> None:
        self._estimate = cache(self._search_estimate)
        self._planner, self._budget = Planner(self.ledger, self._estimate), Budget()
        self._unproved, self._board = list(self.roots), self.ledger.board
        self._planned_share = 1.0

    def run(
        self,
        name: str,
        report: Callable[[Progress], None],
        shard: range = range(1),
        *,
        wait: bool = False,
    ) -> bool:
        """Run the steps that fall to a shard, whose journal has this name. Say whether all is done.

        `shard` starts at the shard's number, and its step is the number of shards. Unless it is to
        `wait`, the job returns when only the other shards have steps. If it waits and they fall
        silent, it runs their steps too.
        """
        self.ledger.journals.append(name, self._records(report, shard, wait))
        return not self._plan()

    def _records(
        self, report: Callable[[Progress], None], shard: range, wait: bool
    ) -> Iterator[bytes]:
        self.state.table.touch_pages()
        last_news, patience = now(), 2 * self.split_seconds + _PLANNING_SECONDS
        with ThreadPoolExecutor(self.state.helper_pool.threads) as pool:
            try:
                while steps := self._plan():
                    own = [step for step in steps if _number(step) % shard.step == shard.start]
                    # Shards can keep different winning moves, so another may never need this step.
                    if wait and not own and now() > last_news + patience:
                        own = [*steps]
                    report(
                        Progress(not self._unproved, self.ledger.nodes, self._left(steps), not own)
                    )
                    if not (own or wait):
                        return
                    time.sleep(0 if own else _WAITING_SECONDS)
                    yield from map(self.ledger.add, self._results(pool, own))
                    if shard.step > 1 and self.ledger.read_journals():
                        last_news = now()
            finally:
                self._budget.cancel()

    def _plan(self) -> Plan:
        self._planner.refresh()
        while self._unproved:
            plans = {key: self._planner.outcome(key) for key in self._unproved[:_ROOTS_AT_ONCE]}
            unproved = sorted(filter(plans.get, plans), key=self._nodes_for)
            self._unproved[:_ROOTS_AT_ONCE] = unproved
            if unproved:
                self._planned_share = len(unproved) / len(self._unproved)
                return all_of(map(plans.__getitem__, unproved))
        self._planned_share = 1
        # A player may rely on any proof in the book, so each needs a strategy, and not only a root.
        keys = [*self.roots, *self.ledger.proofs] if self.with_strategy else []
        return all_of(map(self._planner.strategy, keys))

    def _left(self, steps: Plan) -> float:
        """Predict the nodes of the planned steps, and of the roots that are not planned yet."""
        sample, quick = steps[:: len(steps) // _SAMPLED_STEPS + 1], self.ledger.quick_nodes
        # Most trials end well within their limit, and a few lead to many more.
        nodes = (quick if step.is_trial else self._nodes_for(step.key) for step in sample)
        return fmean(nodes) * len(steps) / self._planned_share

    def _results(self, pool: ThreadPoolExecutor, steps: list[Step]) -> Iterator[StepResult]:
        if self.with_strategy:  # What the table has lost, or another shard has proved, is in here.
            self.state.use_proofs(self._board, records_of(self._board, self.ledger.proofs))
        end = now() + (_PLANNING_SECONDS if self._unproved else _STRATEGY_PLANNING_SECONDS)

        def run(step: Step) -> StepResult | None:
            if now() > end or self._budget.cancelled:
                return None
            return self._trial(step) if step.is_trial else self._prove(step)

        for finished in as_completed([pool.submit(run, step) for step in steps]):
            if result := finished.result():
                yield result

    def _prove(self, step: Step) -> StepResult:
        (key, target, _), discs = step, discs_of(self._board, step.key)
        set_bounds(rows := rows_of([discs]), 0, Bounds(target - 1, target))
        predicted = self._nodes_for(key) / nodes_per_second(self._board)
        fits = predicted < self.split_seconds * _FITTING_SHARE
        seconds = self.split_seconds * (1 if fits else _TRYING_SHARE)
        self.state.prove(self._board, rows, BEST_MOVE, BudgetTracker(self._budget), seconds)
        (low, high), (row,) = score_range(self._board, discs.mask.bit_count()), rows
        if not row["settled"]:
            return StepResult(key, Proof(low, high), Mark.SPLIT << target, int(row["nodes"]))
        is_reached = row["low"][POSITION] >= target
        proof = Proof(target, high, int(row["column"])) if is_reached else Proof(low, target - 1)
        return StepResult(key, proof, 0, int(row["nodes"]))

    def _trial(self, step: Step) -> StepResult:
        """Search as a new process would, which knows only the books."""
        discs, table = discs_of(self._board, step.key), TranspositionTable(MIN_TABLE_MB)
        table.touch_pages()
        low, high = score_range(self._board, discs.mask.bit_count())
        set_bounds(rows := rows_of([discs]), 0, Bounds(low, step.target))
        searcher = self.state.searcher(self._board, BudgetTracker(self._budget), table)
        searcher.prove(
            rows, BEST_MOVE._replace(outcome_only=True), row_nodes=self.ledger.quick_nodes
        )
        if rows["high"][0, POSITION] < step.target:
            raise self.ledger.contradiction()
        mark = Mark.QUICK if rows["settled"][0] else Mark.SLOW
        return StepResult(step.key, Proof(low, high), mark << step.target, int(rows["nodes"][0]))

    def _nodes_for(self, key: int) -> float:
        return proof_nodes(self._empty_cells(key), self._estimate(key))

    def _empty_cells(self, key: int) -> int:
        board = self._board
        return board.columns * board.rows - discs_of(board, key).mask.bit_count()

    def _search_estimate(self, key: int) -> int:
        """Return a heuristic score that is the same in every shard.

        A wrong move wastes most where the proof is costly, so those positions get the most nodes.
        """
        discs, empty_cells, budget = discs_of(self._board, key), self._empty_cells(key), Budget()
        searcher = self.state.searcher(self._board, BudgetTracker(budget))
        searcher.use_heuristic_table(HeuristicTable(_estimate_nodes(empty_cells, 0).bit_length()))
        for depth in range(0, empty_cells * PLY + 1, 2 * PLY):
            found = searcher.look_ahead(discs, depth, finish=True)
            assert found
            score = found.value
            if budget.nodes_spent >= _estimate_nodes(empty_cells, score):
                break
        return score


def _estimate_nodes(empty_cells: int, score: int) -> int:
    return math.ceil(min(math.sqrt(proof_nodes(empty_cells, score)), _MOST_ESTIMATE_NODES))


def _number(step: Step) -> int:
    return zlib.crc32(b"%d" % step.key)
