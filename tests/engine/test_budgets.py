"""A search that is stopped early must report only what is true."""

import threading

import pytest

from stribe import Board, Budget, Outcome, Position, Solver
from stribe.budget import BudgetTracker
from stribe.connect4.board import MAIN_BOARDS
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.rows import COLUMNS, Goal, rows_of
from stribe.connect4.search.searcher import Searcher
from stribe.connect4.search.task import Connect4Task
from stribe_service.cli.scored_positions import read_cases
from tests.support.games import DATA, EXAMPLE, known_cases
from tests.support.server import wait_for

UNSOLVED = Position((), Board(10, 7))


def check_honest(value, truth):
    assert value.min_score <= truth <= value.max_score
    assert value.exact == (value.min_score == value.max_score)
    if value.exact:
        assert (value.score, value.estimate) == (truth, None)
    else:
        assert (value.score, value.plies_to_end) == (None, None)
        assert -1 <= value.estimate <= 1
    true_outcome = Outcome.WIN if truth > 0 else Outcome.LOSS if truth < 0 else Outcome.DRAW
    assert value.outcome in (true_outcome, Outcome.UNKNOWN)


@pytest.mark.parametrize("board", MAIN_BOARDS, ids=str)
def test_stopped_searches_are_honest_and_leave_nothing_false(board):
    solver, unfinished = Solver(table_mb=8, books=False), 0
    for case in known_cases(board)[::4]:
        for nodes in (0, 300, 5000):
            solution = solver.solve(case.position, Budget(nodes=nodes))
            analysis = solver.analyse(case.position, Budget(nodes=nodes))
            assert analysis.moves.keys() == case.columns.keys()
            assert analysis.complete == all(value.exact for value in analysis.moves.values())
            for column, value in analysis.moves.items():
                check_honest(value, case.columns[column])
            for result in (solution, analysis):
                check_honest(result.evaluation, case.score)
                if result.evaluation.min_score >= 0 or result.evaluation.exact:
                    assert case.columns[result.best_move] >= result.evaluation.min_score
            unfinished += not analysis.complete
        assert solver.solve(case.position).evaluation.score == case.score
    assert unfinished > 20


def test_outcomes_are_settled_before_distances_in_every_column():
    position = read_cases(DATA / "8x7" / "hard.txt", Board(8, 7))[0].position
    whole = Budget()
    Solver(table_mb=64, books=False).analyse(position, whole)
    moves = (
        Solver(table_mb=64, books=False)
        .analyse(position, Budget(nodes=whole.nodes_spent // 3))
        .moves
    )
    assert all(value.outcome is Outcome.WIN for value in moves.values())
    assert not all(value.exact for value in moves.values())


def test_no_column_starves(solver):
    moves = solver.analyse(UNSOLVED, Budget(nodes=500_000)).moves
    assert all(value.min_score >= -31 and value.max_score <= 31 for value in moves.values())


@pytest.mark.parametrize("board", [Board(10, 7), Board(12, 9), Board(7, 7)], ids=str)
@pytest.mark.parametrize(
    ("moves", "sensible"),
    [("1,2,1,2,1,2", {1}), ("1,2,1,2,1", {1}), ("4,4,5,5", {3, 6}), ("4,4,5", {3, 6})],
)
def test_a_spent_budget_still_wins_and_blocks(solver, board, moves, sensible):
    position = Position.parse(moves, board)
    assert solver.solve(position, Budget(seconds=0)).best_move in sensible
    assert solver.analyse(position, Budget(seconds=0)).best_move in sensible


def test_the_first_move_on_a_large_board_is_central(solver):
    assert solver.solve(UNSOLVED, Budget(nodes=100_000)).best_move in {4, 5, 6, 7}


def test_a_line_that_ran_out_of_time_is_not_given_in_part():
    position = Position.parse(EXAMPLE)
    columns = Connect4Task(
        Solver(table_mb=8, books=False)._state, CanonicalPosition.of(position), COLUMNS
    )
    proof = columns.search(columns.initial_result(), Budget())
    line = Connect4Task(
        Solver(table_mb=8, books=False)._state,
        CanonicalPosition.of(position),
        Goal(every_column=True, line=True),
    )
    analysis = line.analysis(line.search(proof, Budget(nodes=0)))
    assert (analysis.evaluation.exact, analysis.line, analysis.complete) == (True, None, False)


def test_a_node_budget_is_kept_and_repeats_exactly():
    budgets = [Budget(nodes=50_000), Budget(nodes=50_000)]
    first, second = (
        Solver(table_mb=8, books=False).analyse(UNSOLVED, budget) for budget in budgets
    )
    assert first == second
    assert 49_000 < budgets[0].nodes_spent == budgets[1].nodes_spent < 51_000


def test_a_deadline_stops_a_search_that_would_never_end(solver):
    solver.prepare(UNSOLVED.board)
    budget = Budget(seconds=0.05)
    assert solver.solve(UNSOLVED, budget).evaluation.outcome is Outcome.UNKNOWN
    assert budget.seconds_left <= 0


def test_another_thread_can_cancel_a_running_kernel(solver):
    budget = Budget()
    searcher = Searcher(UNSOLVED.board, solver._state.table, BudgetTracker(budget))
    searcher._job["nodes"] = 0
    arguments = (rows_of([UNSOLVED._discs]), Goal(every_column=False))
    thread = threading.Thread(target=searcher.prove, args=arguments, daemon=True)
    thread.start()
    wait_for(lambda: searcher._job["nodes"] > 10_000)
    budget.cancel()
    thread.join(30)
    assert not thread.is_alive()


def test_the_search_signature():
    """If you change the search, put the new total here and the reason in your commit."""
    solver, budget = Solver(table_mb=8, books=False), Budget()
    for board in MAIN_BOARDS:
        for case in known_cases(board)[::5]:
            solver.solve(case.position, budget)
    assert budget.nodes_spent == 2_803_123
