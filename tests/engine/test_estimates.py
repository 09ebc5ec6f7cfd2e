"""Estimates must be consistent with what is proved, and never pass for proofs."""

import random

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from stribe import Board, Budget, Outcome, Position, Solver
from stribe.budget import BudgetTracker
from stribe.connect4.kernels.heuristic.scores import (
    INFINITE,
    MAX_NETWORK_SCORE,
    UNIT,
    WIN,
    chances_of,
    is_decided,
    score_of_logits,
)
from stribe.connect4.scores import Bounds
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.heuristic.calibration import chances_within
from stribe.connect4.search.heuristic.smoothing import MovingAverage
from stribe.connect4.search.rows import BEST_MOVE
from stribe.connect4.search.task import Connect4Task
from tests.support.games import EXAMPLE, ROOT, known_cases
from tools.label_games import label_games


def task_for(solver, position):
    return Connect4Task(solver._state, CanonicalPosition.of(position), BEST_MOVE)


def test_no_score_stands_for_a_negative_chance():
    assert min(min(chances_of(score)) for score in range(-INFINITE, INFINITE)) == 0


@given(st.integers(-INFINITE, INFINITE), st.integers(-3, 0), st.integers(0, 3), st.integers(1, 56))
def test_only_an_outcome_that_is_ruled_out_has_no_chance(score, low, high, empty_cells):
    chances = chances_within(score, Bounds(low, high), Board(8, 7), empty_cells)
    assert sum(chances) == pytest.approx(1)
    assert [chance > 0 for chance in chances] == [high > 0, True, low < 0]


def test_a_score_keeps_the_chances_of_the_network():
    rng = random.Random(1)
    for _ in range(300):
        logits = [rng.randint(-3 * UNIT, 3 * UNIT) for _ in range(3)]
        odds = np.exp(np.array(logits) / UNIT)
        assert chances_of(score_of_logits(*logits)) == pytest.approx(odds / odds.sum(), abs=0.09)


@given(st.integers(-MAX_NETWORK_SCORE, MAX_NETWORK_SCORE))
@example(-215)  # This gives no chance at all to a win.
def test_the_average_of_equal_scores_keeps_their_chances(score):
    average = MovingAverage()
    for _ in range(20):
        assert chances_of(average.including(score)) == pytest.approx(chances_of(score), abs=0.03)
        average.add(score)


def test_an_average_leans_to_the_latest_score_and_proves_only_what_that_does():
    average = MovingAverage()
    assert average.including(UNIT) == pytest.approx(UNIT, abs=8)
    average.add(-UNIT)
    win, _, loss = chances_of(average.including(UNIT))
    high, _, low = chances_of(UNIT)
    assert (win, loss) == pytest.approx(((high + 0.7 * low) / 1.7, 1 - win), abs=0.01)
    assert average.including(WIN + 3) == WIN + 3
    for _ in range(50):
        average.add(WIN + 3)
    assert not is_decided(average.including(MAX_NETWORK_SCORE))


@pytest.mark.parametrize("board", [Board(8, 7), Board(10, 7)], ids=str)
def test_chances_come_with_unknown_outcomes_and_mostly_favour_the_true_one(board):
    solver, right = Solver(table_mb=8, books=False), []
    for case in known_cases(board)[::2]:
        for column, value in solver.analyse(case.position, Budget(nodes=0)).moves.items():
            assert (value.chances is not None) == (value.outcome is Outcome.UNKNOWN)
            if value.chances:
                right.append(np.argmax(value.chances) == 1 - np.sign(case.columns[column]))
    assert len(right) > 50
    assert np.mean(right) > 0.7


@pytest.mark.parametrize("board", [Board(7, 7), Board(9, 6), Board(9, 6, 5)], ids=str)
def test_a_board_that_failed_or_had_no_check_gets_an_estimate_without_chances(board):
    value = Solver(table_mb=8).solve(Position((), board), Budget(nodes=100)).evaluation
    assert (value.outcome, value.chances, -1 < value.estimate < 1) == (Outcome.UNKNOWN, None, True)


def test_the_estimates_alone_keep_the_outcome_of_hard_positions():
    """A random safe move keeps it in about four of ten."""
    solver, kept = Solver(table_mb=8, books=False), 0
    lines = (ROOT / "benchmarks" / "decisions.txt").read_text().splitlines()[:60]
    for moves, keeping in map(str.split, lines):
        task = task_for(solver, Position.parse(moves, "8x7"))
        tracker = BudgetTracker(Budget(nodes=3000))
        result = task.estimate(task.initial_result(), tracker, best_only=True)
        kept += str(task.solution(result).best_move) in keeping
    assert kept >= 52


def test_the_time_goes_to_a_proof_only_where_one_can_finish(solver):
    def share(position, nodes):
        task = task_for(solver, position)
        return task.estimating_share(task.initial_result(), BudgetTracker(Budget(nodes=nodes)))

    middle_game = Position.parse("18222781433364", "8x7")
    assert share(Position.parse(EXAMPLE), 10**7) < 0.1
    assert share(Position((), "10x7"), 10**9) > 0.8
    assert share(middle_game, 10**7) < 0.2 < 0.8 < share(middle_game, 10**4)


def test_labels_repeat_and_late_ones_are_true(solver):
    labels = label_games(seed=1, nodes=30, games=30)
    assert labels.tobytes() == label_games(seed=1, nodes=30, games=30).tobytes()
    assert labels["chances"].sum(1) == pytest.approx(1, abs=0.01)
    late = labels[labels["empty_cells"] < 24]
    assert len(late) > 3
    for label in late:
        (columns, rows, connect), words = label["board"].tolist(), label["discs"].tolist()
        own, mask = words[0] | words[1] << 64, words[2] | words[3] << 64
        bits = np.array(
            [[1 << c * (rows + 1) + r for c in range(columns)] for r in range(rows)], object
        )
        is_second = mask.bit_count() % 2
        grid = np.where(bits & mask, np.where(bits & own, 1 + is_second, 2 - is_second), 0)[::-1]
        score = solver.solve_many(grid[None], Board(columns, rows, connect)).min_score[0]
        assert label["chances"].tolist() == [score > 0, score == 0, score < 0]
