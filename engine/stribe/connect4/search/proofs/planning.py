"""The planner works out from the ledger which searches a proof needs next.

A question asks whether a position scores at least a target: 1 for a win, or 0 for a draw. One that
is too hard for a single search is split into a question for each move. A strategy then follows the
proof against every defence, until each position is quick to prove from nothing.

Shards that start from the same ledger get the same plan, so they need not talk to each other.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from stribe.connect4.board import layout_of
from stribe.connect4.books.building import needs_search
from stribe.connect4.books.files import discs_of, key_of, score_range
from stribe.connect4.books.proofs import Proof
from stribe.connect4.search.proofs.ledger import Ledger, Mark

Estimator = Callable[[int, bool], int]
"""This gives the heuristic score of the position with a key, after a deep search or a glance."""


class Step(NamedTuple):
    key: int
    target: int
    is_trial: bool = False
    """A trial shows whether the question is quick on an empty table. Other steps prove it."""


class Plan(NamedTuple):
    steps: Sequence[Step] = ()
    """These can run in any order, and the first is the most useful. A finished plan has none."""
    done: float = 1
    """This share of the work is done, if all the moves of a position cost the same."""


def all_of(plans: Iterable[Plan]) -> Plan:
    if not (parts := list(plans)):
        return Plan()
    steps = dict.fromkeys(step for part in parts for step in part.steps)
    return Plan([*steps], sum(part.done for part in parts) / len(parts))


class Planner:
    def __init__(self, ledger: Ledger, estimate: Estimator) -> None:
        self._ledger, self._board, self._estimate = ledger, ledger.board, estimate
        self._plans: dict[Step, Plan] = {}
        self._kept: set[tuple[int, Proof]] = set()

    def refresh(self) -> None:
        """Forget the unfinished plans, after the ledger has changed."""
        self._plans = {step: plan for step, plan in self._plans.items() if not plan.steps}

    def conclude(self) -> None:
        """Add what follows for each split question, since journals hold only the searches."""
        splits, board = self._ledger.splits(), self._board
        for key, target in sorted(splits, key=lambda s: -discs_of(board, s[0]).mask.bit_count()):
            self._proof(key, target)

    def outcome(self, key: int) -> Plan:
        """Plan the proof of a position's outcome. The likelier of a win and a loss comes first."""
        reaches = self._ledger.reaches
        while not reaches(key, 1) and reaches(key, 0) is not False:
            targets = [target for target in (0, 1) if reaches(key, target) is None]
            if not targets:
                break
            target = targets[-1] if targets[1:] and self._estimate(key, False) > 0 else targets[0]
            if (plan := self._proof(key, target)).steps:
                return plan
        return Plan()

    def strategy(self, key: int) -> Plan:
        """Plan for each side to keep the win or the draw that a position's proof gives it."""
        if (key, proof := self._ledger.proofs[key]) in self._kept:
            return Plan()
        own = [self._keep(key, int(proof.low > 0))] if proof.low >= 0 else []
        other = [self._after_every_move(key, int(proof.high < 0))] if proof.high <= 0 else []
        if not (plan := all_of([*own, *other])).steps:
            self._kept.add((key, proof))
        return plan

    def _proof(self, key: int, target: int) -> Plan:
        step = Step(key, target)
        if self._ledger.reaches(key, target) is not None:
            return Plan()
        if not self._ledger.has(key, Mark.SPLIT, target):
            return Plan([step], 0)
        if step not in self._plans:
            self._plans[step] = self._split(key, target)
        return self._plans[step]

    def _split(self, key: int, target: int) -> Plan:
        ledger, children, plans = self._ledger, self._children(key), {}
        low, high = score_range(self._board, discs_of(self._board, key).mask.bit_count())
        for column, child in children.items():
            plans[child] = self._proof(child, 1 - target)
            if ledger.reaches(child, 1 - target) is False:
                ledger.add_proof(key, Proof(target, high, column))
                return Plan()
        if not (unproved := [child for child, plan in plans.items() if plan.steps]):
            ledger.add_proof(key, Proof(low, target - 1))
            return Plan()
        best, *_ = ranked = sorted(unproved, key=lambda child: self._estimate(child, True))
        if -self._estimate(best, True) >= target:  # One move should do, so the others wait.
            return plans[best]
        return all_of(plans[child] for child in dict.fromkeys([*ranked, *plans]))

    def _keep(self, key: int, target: int) -> Plan:
        """Plan the strategy from a position that reaches the target."""
        ledger, trial = self._ledger, Step(key, target, is_trial=True)
        if not needs_search(self._board, discs_of(self._board, key)):
            return Plan()
        if not (ledger.reaches(key, target) or ledger.has(key, Mark.SLOW, target)):
            return Plan() if ledger.has(key, Mark.QUICK, target) else Plan([trial], 0)
        if steps := self._proof(key, target).steps:
            return Plan(steps, 0)
        if trial not in self._plans:
            child = self._children(key).get(ledger.proofs[key].column)
            self._plans[trial] = self._after_every_move(child, target) if child else Plan()
        return self._plans[trial]

    def _after_every_move(self, key: int, target: int) -> Plan:
        return all_of(self._keep(child, target) for child in self._children(key).values())

    def _children(self, key: int) -> dict[int, int]:
        """Return the key after each move that does not end the game, from the centre outward."""
        board = self._board
        children = discs_of(board, key).children(layout_of(board))
        columns = sorted(children, key=lambda column: abs(2 * column + 1 - board.columns))
        return {n: key_of(board, children[n]) for n in columns if not children[n].is_over(board)}
