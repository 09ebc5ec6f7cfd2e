"""A task takes every true result from the shared cache, and none that it can see is impossible."""

import json
import random

import pytest

from stribe import Board, Budget, Position
from stribe.connect4.coach.review import ReviewTask
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.rows import BEST_MOVE, COLUMNS, Goal
from stribe.connect4.search.task import Connect4Task
from stribe.connect4.variants import pop10, popout, powerup
from stribe.connect4.variants.search.task import VariantTask
from tests.reference import minimax
from tests.reference.rules import Game
from tests.support.games import random_game

SMALL = [Board(4, 4, 3), Board(4, 4)]


GOALS = [
    *(Goal.of(p, every_column=every) for p in ("outcome", "score") for every in (False, True)),
    COLUMNS._replace(line=True),
    BEST_MOVE._replace(traps=True),
]


def task_of(solver, position, goal=COLUMNS):
    return Connect4Task(solver._state, CanonicalPosition.of(position), goal)


def searched(task, budget=None):
    result = task.search(task.initial_result(), budget or Budget())
    return json.loads(json.dumps(task.to_data(result)))


def is_accepted(task, data):
    try:
        return json.loads(json.dumps(task.to_data(task.from_data(data)))) == data
    except ValueError:
        return False


@pytest.mark.parametrize("board", [*SMALL, Board(6, 5)], ids=repr)
def test_what_a_search_writes_is_accepted_at_any_budget(solver, board):
    rng = random.Random(31)
    for _ in range(12):
        game = random_game(board, rng)
        tasks = [
            task_of(solver, Position(game.moves[:played], board), goal)
            for played in range(6, len(game.moves))
            for goal in GOALS
        ]
        for task in (*tasks, ReviewTask(solver._state, game)):
            assert is_accepted(task, searched(task, Budget(nodes=rng.choice((1, 100, 5000)))))


@pytest.mark.parametrize("board", SMALL, ids=repr)
def test_a_score_is_refused_just_if_the_next_two_moves_contradict_it(solver, board):
    rng = random.Random(32)
    for _ in range(20):
        moves = random_game(board, rng).moves[: -rng.randint(1, 3)]
        task, empty = (
            task_of(solver, Position(moves, board)),
            board.columns * board.rows - len(moves),
        )
        ends = {(empty + 1) // 2, -(empty // 2)} - {0}
        for column, truth in minimax.column_scores(Game.of(board, moves)).items():
            internal = task.canonical.to_internal_column(column)
            for score in range(-empty - 1, empty + 2):
                data = task.to_data(task.initial_result())
                data["columns"] = [
                    [n, score, score] if n == internal else [n, *rest]
                    for n, *rest in data["columns"]
                ]
                is_open = truth not in ends and -(empty // 2) <= score <= (empty + 1) // 2
                assert is_accepted(task, data) == (
                    score == truth or (is_open and score not in ends)
                )


LOST = [[n, -18, -18] for n in range(7)]
OPEN = [[n, -5, 5] for n in range(7)]
EXACT = [[n, score, score] for n, score in enumerate((-2, -2, -4, -3, -2, -5, -5))]
TRAPS = [[0, 6], [1, 6], [2, 5], [3, 5], [4, 5], [5, 1], [6, 1]]


@pytest.mark.parametrize(
    ("moves", "columns", "more", "cause"),
    [
        ("4453", OPEN[1:], {}, "not the legal ones"),
        ("4453", [*OPEN, [7, 0, 0]], {}, "not the legal ones"),
        ("444444", OPEN, {}, "not the legal ones"),
        ("4453", [*OPEN, OPEN[0]], {}, "twice"),
        ("4453", [[0, 0, 99], *OPEN[1:]], {}, "outside"),
        ("4453", [[0, -99, 0], *OPEN[1:]], {}, "outside"),
        ("4453", [[0, 1, 0], *OPEN[1:]], {}, "outside"),
        ("44", [[0, 6, 6], *OPEN[1:]], {}, "symmetric"),
        ("4453", OPEN, {"line": [0]}, "exact"),
        ("4453", OPEN, {"traps": TRAPS}, "exact"),
        ("4453", EXACT, {"line": [2]}, "best move"),
        ("44556", LOST, {"line": [3]}, "length"),
        ("44556", LOST, {"line": [3, 7]}, "illegal"),
        ("44556", LOST, {"line": [3, -3]}, "illegal"),
        ("44556", LOST, {"line": [3, 3]}, "end contradicts"),
        ("4453", EXACT, {"line": [4] * 36}, "illegal"),
        ("4453", EXACT, {"line": [0, 1] * 18}, "past a win"),
        ("4453", EXACT, {"traps": TRAPS[1:]}, "best columns"),
        ("4453", EXACT, {"traps": [[0, 7], *TRAPS[1:]]}, "count"),
        ("4453", EXACT, {"traps": [[0, -1], *TRAPS[1:]]}, "count"),
        ("44556", LOST, {"traps": [[n, 1] for n in range(7)]}, "count"),
    ],
)
def test_an_impossible_result_is_refused(solver, moves, columns, more, cause):
    with pytest.raises(ValueError, match=cause):
        task_of(solver, Position.parse(moves)).from_data(
            {"columns": columns, "line": None, "traps": []} | more
        )


def test_a_review_whose_positions_disagree_is_refused(solver):
    task = ReviewTask(solver._state, Position.parse("44"))
    winning = {"columns": [[n, 1, 1] for n in range(7)], "line": None, "traps": []}
    with pytest.raises(ValueError, match="position after it"):
        task.from_data([winning, winning])


@pytest.mark.parametrize("game", [popout, pop10, powerup], ids=lambda game: game.__name__)
def test_what_the_search_of_a_variant_writes_is_accepted(solver, game):
    match, rng = game.read(""), random.Random(33)
    while match.legal_moves and len(match.moves) < 60:
        task = VariantTask(solver._state.table, match, rng.choice(("position", "moves")))
        assert is_accepted(task, searched(task, Budget(nodes=rng.choice((1, 5000)))))
        match = match.play(rng.choice(match.legal_moves))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"1": [-999, 999]}, "outside"),  # This move wins at once.
        ({"2": [999, 999]}, "outside"),
        ({"2": [-5000, 0]}, "outside"),
        ({"2": [990, 0]}, "outside"),
        ({"2": [5, 5]}, "further off"),
        ({"B": [0, 0]}, "not the legal ones"),
    ],
)
def test_an_impossible_result_of_a_variant_is_refused(solver, change, cause):
    task = VariantTask(solver._state.table, popout.read("121212"), "moves")
    with pytest.raises(ValueError, match=cause):
        task.from_data(task.to_data(task.initial_result()) | change)
