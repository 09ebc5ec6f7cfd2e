"""The planner works out from the ledger which searches a proof needs next.

A question asks whether a position scores at least a target: 1 for a win, or 0 for a draw. One that
is too hard for a single search is split into a question for each move. A strategy then follows the
proof against every defence, until each position is quick to prove from nothing.

Shards that start from the same ledger get the same plan, so they need not talk to each other.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from stribe.connect4.books.building import child_keys, needs_search
from stribe.connect4.books.files import discs_of
from stribe.connect4.books.proofs import Proof
from stribe.connect4.search.proofs.ledger import Ledger, Mark

Estimator = Callable[[int], int]
"""This gives the heuristic score of the position with a key."""


class Step(NamedTuple):
    key: int
    target: int
    is_trial: bool = False
    """A trial shows whether the question is quick on an empty table. Other steps prove it."""


Plan: TypeAlias = Sequence[Step]
"""The steps can run in any order, and the first is the most useful. A finished plan has none."""


def all_of(plans: Iterable[Plan]) -> Plan:
    return tuple(dict.fromkeys(chain.from_iterable(plans)))


class Planner:
    def __init__(self, ledger: Ledger, estimate: Estimator) -> None:
        self._ledger, self._board, self._estimate = ledger, ledger.board, estimate
        self._plans: dict[Step, Plan] = {}
        self._kept: set[tuple[int, Proof]] = set()

    def refresh(self) -> None:
        """Forget the unfinished plans, after the ledger has changed."""
        self._ledger.conclude()
        self._plans = {step: plan for step, plan in self._plans.items() if not plan}

    def outcome(self, key: int) -> Plan:
        """Plan the proof of a position's outcome. The likelier of a win and a loss comes first."""
        targets = [target for target in (0, 1) if self._ledger.reaches(key, target) is None]
        if not targets:
            return ()
        return self._proof(key, targets[len(targets) > 1 and self._estimate(key) > 0])

    def strategy(self, key: int) -> Plan:
        """Plan for each side to keep the win or the draw that a position's proof gives it."""
        if (key, proof := self._ledger.proofs[key]) in self._kept:
            return ()
        own = self._keep(key, int(proof.low > 0)) if proof.low >= 0 else ()
        other = self._after_every_move(key, int(proof.high < 0)) if proof.high <= 0 else ()
        if not (plan := all_of([own, other])):
            self._kept.add((key, proof))
        return plan

    def _proof(self, key: int, target: int) -> Plan:
        step = Step(key, target)
        if self._ledger.reaches(key, target) is not None:
            return ()
        if not self._ledger.has(key, Mark.SPLIT, target):
            return [step]
        if step not in self._plans:
            self._plans[step] = self._split(key, target)
        return self._plans[step]

    def _split(self, key: int, target: int) -> Plan:
        children = child_keys(self._board, key).values()
        unproved = [each for each in children if self._ledger.reaches(each, 1 - target) is None]
        best, *_ = ranked = sorted(unproved, key=self._estimate)
        if -self._estimate(best) >= target:  # One move should do, so the others wait.
            return self._proof(best, 1 - target)
        return all_of(self._proof(child, 1 - target) for child in ranked)

    def _keep(self, key: int, target: int) -> Plan:
        """Plan the strategy from a position that reaches the target."""
        ledger, trial = self._ledger, Step(key, target, is_trial=True)
        if trial in self._plans:
            return self._plans[trial]
        if not needs_search(self._board, discs_of(self._board, key)):
            return ()
        if ledger.reaches(key, target) is False:
            raise ledger.contradiction()
        if not (ledger.reaches(key, target) or ledger.has(key, Mark.SLOW, target)):
            return () if ledger.has(key, Mark.QUICK, target) else [trial]
        if plan := self._proof(key, target):
            return plan
        child = child_keys(self._board, key).get(ledger.proofs[key].column)
        self._plans[trial] = self._after_every_move(child, target) if child else ()
        return self._plans[trial]

    def _after_every_move(self, key: int, target: int) -> Plan:
        return all_of(self._keep(child, target) for child in child_keys(self._board, key).values())
