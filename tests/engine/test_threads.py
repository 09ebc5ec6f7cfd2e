"""Helper threads change how long a search takes, and nothing else."""

import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from stribe import Board, Budget, Position, Solver
from stribe.budget import BudgetTracker
from stribe.connect4.board import MAIN_BOARDS
from stribe.runtime.helpers import HelperPool, ParallelSearch
from tests.support.games import known_cases
from tests.support.server import wait_for


@pytest.mark.parametrize("callers", [1, 3])
@pytest.mark.parametrize(
    ("boards", "buckets"),
    [([Board(6, 5), Board(7, 6)], 2**8), (MAIN_BOARDS, 2**17)],
    ids=["tiny table", "smallest real table"],
)
def test_many_helpers_on_a_small_table_give_no_wrong_score(callers, boards, buckets):
    """Only keys of up to 49 bits stay exact in the tiny table.

    An entry holds 47 bits of its key, and the bucket must tell the rest. On a wider board, two
    positions that differ only in the last columns could be taken for each other.
    """
    solver = Solver(table_mb=8, threads=8, books=False)
    solver._state.table.buckets = buckets
    cases = [case for board in boards for case in known_cases(board)[-40::callers]]
    random.Random(11).shuffle(cases)

    def check(case):
        solution = solver.solve(case.position)
        assert solution.evaluation.score == case.score == case.columns[solution.best_move]
        moves = solver.analyse(case.position).moves
        assert {column: value.score for column, value in moves.items()} == case.columns

    with ThreadPoolExecutor(callers) as pool:
        list(pool.map(check, cases))
    started = solver._state.helper_pool._executor._threads
    assert started, "no search was hard enough to call for help"


def test_a_node_budget_repeats_whatever_the_threads():
    position, budgets = Position((), Board(8, 7)), [Budget(nodes=100_000) for _ in range(2)]
    alone, helped = (
        Solver(8, threads=n).solve(position, b) for n, b in zip((1, 4), budgets, strict=True)
    )
    assert (alone, budgets[0].nodes_spent) == (helped, budgets[1].nodes_spent)


def test_helpers_give_way_to_a_new_search_and_come_back():
    helper_pool, budget, helper_budgets = HelperPool(3), Budget(), set()

    def helper_task(own_budget):
        helper_budgets.add(threading.current_thread())
        wait_for(lambda: own_budget.cancelled)
        BudgetTracker(own_budget).charge(10)
        helper_budgets.remove(threading.current_thread())

    with ParallelSearch(helper_pool, BudgetTracker(budget), helper_task):
        wait_for(lambda: len(helper_budgets) == 2)
        with ParallelSearch(helper_pool, BudgetTracker(Budget())):
            wait_for(lambda: len(helper_budgets) == 1)
        wait_for(lambda: len(helper_budgets) == 2)
    assert (helper_budgets, budget.nodes_spent) == (set(), 30)


@pytest.mark.unix
def test_a_forked_process_has_its_own_helpers_and_none_of_its_parents_searches():
    program = """
import os, signal, sys, threading, time
from stribe import Budget, Position, Solver
solver, endless = Solver(8, threads=3), Budget()
solver.prepare("10x7")
search = threading.Thread(target=solver.solve, args=(Position([], "10x7"), endless))
search.start()
searches = lambda: solver._state.helper_pool.searches
while not any(each.running_helpers for each in searches()):
    time.sleep(0.01)
if not os.fork():
    signal.alarm(60)
    assert not searches()
    solver.solve(Position([5], "10x7"), Budget(seconds=0.3))
    assert any(each.name.startswith("helper") for each in threading.enumerate())
    sys.exit()  # This waits for the helper threads, as os._exit would not.
status = os.wait()[1]
endless.cancel()
assert status == 0
"""
    subprocess.run([sys.executable, "-c", program], check=True)
