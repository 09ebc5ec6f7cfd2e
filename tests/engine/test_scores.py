"""The solver is compared with plain minimax and with the results of other solvers."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from stribe import Board, Budget, Position, Solver, Status
from stribe.connect4.board import ALL_BOARDS, MAIN_BOARDS
from stribe.connect4.kernels.board_spec import KernelVariant
from stribe.connect4.published import EMPTY_BOARDS
from stribe.connect4.search import kernel_loading, searcher
from stribe_service.cli.scored_positions import read_cases
from tests.reference import minimax
from tests.reference.rules import Game
from tests.support.games import PUBLIC_SETS, known_cases, quiet_position

SMALL_SIZES = [(4, 4), (5, 4), (4, 5), (5, 5), (6, 4), (6, 5), (5, 6)]
LARGE_SIZES = [(4, 12), (5, 12), (8, 7), (8, 8), (9, 6), (9, 12), (10, 7), (11, 10), (12, 9)]
PUBLIC_FILES = [
    *(f"7x6/{name}" for name in ("middle-medium", "begin-medium", "begin-hard")),
    *(
        f"{size}/{part}-easy"
        for size in ("7x6", "9x5", "10x6")
        for part in ("end", "middle", "begin")
    ),
]


def scores_of(analysis):
    return {column: value.score for column, value in analysis.moves.items()}


def check_against_minimax(solver, position):
    expected = minimax.column_scores(Game.of(position.board, position.moves))
    solution = solver.solve(position)
    assert solution.evaluation.score == max(expected.values()), position
    assert expected[solution.best_move] == solution.evaluation.score, position
    assert scores_of(solver.analyse(position)) == expected, position


@pytest.mark.parametrize("connect", [3, 4, 5])
@pytest.mark.parametrize("size", SMALL_SIZES, ids=str)
def test_small_boards_agree_with_minimax(solver, size, connect):
    board, rng, checked = Board(*size, connect), random.Random(5), 0
    cells = board.columns * board.rows
    for _ in range(20):
        position = quiet_position(board, cells - rng.randint(5, 11), rng)
        if cells - len(position.moves) <= 13:
            check_against_minimax(solver, position)
            checked += 1
    assert checked


@pytest.mark.parametrize("connect", [4, 5, 6])
@pytest.mark.parametrize("size", LARGE_SIZES, ids=str)
def test_endgames_of_large_boards_agree_with_minimax(solver, size, connect):
    board, rng, checked = Board(*size, connect), random.Random(6), 0
    cells = board.columns * board.rows
    for _ in range(100):
        position = quiet_position(board, cells - rng.randint(6, 11), rng)
        if cells - len(position.moves) <= 13:
            check_against_minimax(solver, position)
            checked += 1
        if checked == 4:
            break
    assert checked


@pytest.mark.parametrize(
    "board",
    [
        Board(4, 4, 3),
        *(
            pytest.param(b, marks=pytest.mark.slow)
            for b in (Board(4, 4), Board(4, 5, 3), Board(5, 4, 3))
        ),
    ],
    ids=repr,
)
def test_every_position_of_a_tiny_board_agrees_with_minimax(solver, board):
    level = {Game.of(board): Position((), board)}
    while level:
        for game, position in level.items():
            assert solver.solve(position).evaluation.score == minimax.score(game), position
        level = {
            game.play(column): child
            for game, position in level.items()
            for column in position.legal_moves
            if (child := position.play(column)).status is Status.ONGOING
        }


def test_every_board_finds_the_short_wins_that_the_reference_finds(solver):
    rng, wins = random.Random(7), 0
    for board in ALL_BOARDS:
        position = quiet_position(board, board.columns * board.rows // 4, rng)
        value = solver.solve(position, Budget(nodes=2000)).evaluation
        if short := minimax.score_within(Game.of(board, position.moves), 3):
            assert value.score == short, position
            wins += 1
        else:
            assert not value.exact or value.plies_to_end > 3, position
    assert wins > 10


@pytest.mark.parametrize("board", MAIN_BOARDS, ids=str)
def test_every_known_column_score(solver, board):
    for case in known_cases(board):
        analysis = solver.analyse(case.position)
        assert scores_of(analysis) == case.columns, case.position
        assert analysis.evaluation.score == case.score
        assert set(analysis.best_moves) == {n for n, s in case.columns.items() if s == case.score}


@pytest.mark.parametrize(
    ("board", "variant"),
    [
        (Board(8, 7), KernelVariant(8, 1)),
        (Board(7, 6), KernelVariant(12, 2)),
        (Board(10, 7), KernelVariant(12, 2)),
    ],
    ids=str,
)
def test_the_general_kernels_give_the_known_scores_too(monkeypatch, board, variant):
    monkeypatch.setattr(kernel_loading, "fastest_variant", lambda _: variant)
    monkeypatch.setattr(kernel_loading, "general_variant", lambda _: variant)
    monkeypatch.setattr(searcher, "kernels_for", kernel_loading.BoardKernels)
    solver = Solver(table_mb=8, books=False)
    for case in known_cases(board):
        solution = solver.solve(case.position)
        assert solution.evaluation.score == case.score == case.columns[solution.best_move]


def test_threads_and_boards_can_share_the_smallest_table():
    solver = Solver(table_mb=8, books=False)
    cases = [case for board in MAIN_BOARDS for case in known_cases(board)]
    random.Random(8).shuffle(cases)
    twice = [case for case in cases for _ in range(2)]  # Threads then race for the same entries.
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda case: solver.solve(case.position).evaluation.score, twice)
        assert list(found) == [case.score for case in twice]


@pytest.mark.parametrize("step", [100, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", PUBLIC_FILES)
def test_public_sets(solver, name, step):
    path = PUBLIC_SETS / f"{name}.txt"
    if not path.exists():
        pytest.skip("the public test sets are absent; see tests/data/README.md")
    for case in read_cases(path, Board.parse(path.parent.name))[::step]:
        assert solver.solve(case.position).evaluation.score == case.score, case.position


@pytest.mark.parametrize(
    "result",
    [
        pytest.param(result, marks=[pytest.mark.slow] * (cells > 32), id=str(result.board))
        for result in EMPTY_BOARDS
        if (cells := result.board.columns * result.board.rows) <= 42 and result.board.columns < 10
    ],
)
def test_published_empty_boards(result):
    value = Solver(table_mb=64, books=False).solve(Position((), result.board)).evaluation
    outcome = {"red": "win", "yellow": "loss", None: "draw"}[result.winner]
    assert (value.outcome, value.plies_to_end) == (outcome, result.last_move)


def test_a_full_centre_column():
    scores = scores_of(Solver(table_mb=64, books=False).analyse(Position.parse("444444")))
    assert scores == {1: -1, 2: 0, 3: 1, 5: 1, 6: 0, 7: -1}


def test_every_opening_of_6x5_draws(solver):
    assert scores_of(solver.analyse(Position((), Board(6, 5)))) == dict.fromkeys(range(1, 7), 0)


@pytest.mark.parametrize("board", MAIN_BOARDS, ids=str)
def test_the_line_is_best_play_to_the_end(solver, board):
    for case in known_cases(board)[::10]:
        analysis = solver.analyse(case.position, line=True)
        assert analysis.line[0] == analysis.best_move
        assert len(analysis.line) == analysis.evaluation.plies_to_end
        position, score = case.position, case.score
        for column in analysis.line:
            assert solver.solve(position).evaluation.score == score
            position, score = position.play(column), -score
        assert position.status is (Status.WON if case.score else Status.DRAW)


def test_a_finished_game_has_nothing_to_evaluate(solver):
    analysis = solver.analyse(Position.parse("1212121"), line=True)
    assert (analysis.evaluation, analysis.best_move, analysis.complete) == (None, None, True)
    assert (analysis.moves, analysis.best_moves, analysis.line) == ({}, (), ())
