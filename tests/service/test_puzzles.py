"""Puzzles are the same everywhere, have exactly one winning move, and can be played out."""

import json

import pytest

from stribe import Position, Solver
from stribe.connect4.board import MAIN_BOARDS
from stribe.connect4.coach.puzzles.themes import Theme
from tests.reference import minimax
from tests.reference.rules import Game

PATIENT = {"time_limit_ms": 60_000}


def check(server, position, moves, **more):
    return server.get("/v1/puzzle/check", position=position, moves=moves, **PATIENT, **more).json()


@pytest.mark.parametrize("board", MAIN_BOARDS, ids=str)
@pytest.mark.parametrize("win_in", [2, 3, 6, 10])
def test_exactly_one_move_wins_and_the_solution_passes_the_check(server, solver, board, win_in):
    puzzle = server.get("/v1/puzzle", seed=-7, board=str(board), win_in=win_in, **PATIENT).json()
    position, solution = Position.parse(puzzle["position"], board), puzzle["solution"]
    wins = {n: v.plies_to_end for n, v in solver.analyse(position).moves.items() if v.score > 0}
    assert wins == {solution[0]: 2 * win_in - 1} == {solution[0]: len(solution)}
    assert puzzle["themes"]
    if win_in == 2:
        assert minimax.score_within(Game.of(board, position.moves), 3) > 0
    for played in range(1, len(solution) + 1, 2):
        moves = ",".join(map(str, solution[:played]))
        checked = check(server, puzzle["position"], moves, board=str(board))
        assert (checked["correct"], checked["solved"]) == (True, played == len(solution))
        assert checked["reply"] == [*solution, None][played]


def test_a_seed_names_one_puzzle_on_any_solver(server, stribe):
    solver, seeds = Solver(table_mb=8, books=False), [*range(30), -1, 10**30]
    served = [server.get("/v1/puzzle", seed=seed, **PATIENT).json() for seed in seeds[:-1]]
    made = [solver.puzzle(seed) for seed in seeds]
    assert len({puzzle.position for puzzle in made}) == len(seeds)
    for answer, puzzle in zip(served, made, strict=False):
        assert (answer["position"], answer["solution"]) == (
            str(puzzle.position),
            [*puzzle.solution],
        )
    lines = stribe("puzzle", "--seed", 0, "--count", 3)[1].splitlines()
    assert [json.loads(line)["position"] for line in lines] == [a["position"] for a in served[:3]]


def test_a_date_and_a_missing_seed_report_the_seed(server):
    for question in ({"date": "2027-01-31"}, {}):
        puzzle = server.get("/v1/puzzle", difficulty=3, **question, **PATIENT).json()
        again = server.get("/v1/puzzle", difficulty=3, seed=puzzle["seed"], **PATIENT).json()
        assert (again["position"], puzzle["difficulty"]) == (puzzle["position"], 3)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"date": "2027-02-30"}, "Write 2027-01-31"),
        ({"date": "2027-01-31", "seed": 1}, "only one"),
        ({"win_in": 2, "difficulty": 5}, "has difficulty 1"),
        ({"win_in": 11}, "win_in cannot be"),
        ({"win_in": 2, "theme": "forcing_sequence"}, "needs a win_in of 3"),
        ({"board": "5x4"}, "6x5, 7x6"),
        ({"board": "10x7", "win_in": 10, "seed": 99, "time_limit_ms": 1}, "Allow more time"),
    ],
)
def test_a_refusal_names_the_cause(server, question, words):
    assert words in server.get("/v1/puzzle", **question).json()["detail"]


def test_any_move_that_wins_as_fast_is_right_and_a_wrong_one_is_explained(server):
    assert all(check(server, "4455", move)["correct"] for move in "36")
    assert check(server, "4455", "2", notation="zero-based")["correct"] is False
    slow = check(server, "4455", "321")
    assert (slow["correct"], slow["solved"], slow["reasons"][0]["code"]) == (
        False,
        False,
        "missed_win",
    )
    assert slow["reply"] == slow["refutation"][0] == 6
    assert check(server, "4455", "12333")["position"] == "44551"


@pytest.mark.parametrize(
    ("position", "moves", "code"),
    [
        ("4455", "", "invalid_request"),
        ("4455", "32", "invalid_request"),
        ("4455", "9", "illegal_move"),
        ("1212121", "3", "game_over"),
    ],
)
def test_an_attempt_that_cannot_be_judged_is_refused(server, position, moves, code):
    assert check(server, position, moves)["code"] == code


def test_a_puzzle_leaves_a_choice(server):
    for seed in range(50):
        puzzle = server.get("/v1/puzzle", seed=seed, win_in=2, time_limit_ms=60_000).json()
        assert len(puzzle["legal_moves"]) > 1


@pytest.mark.parametrize("theme", Theme)
def test_a_puzzle_has_the_theme_that_is_asked_for(server, theme):
    for seed in range(2):
        assert theme in server.get("/v1/puzzle", seed=seed, theme=theme, **PATIENT).json()["themes"]


@pytest.mark.parametrize(
    ("game", "board"), [("4141424", "7x6"), ("44556173", "7x6"), ("4461513", "9x7")]
)
def test_a_key_move_can_be_played_as_a_puzzle(server, game, board):
    review = server.get("/v1/review", position=game[:7], board=board, node_limit=10**6).json()
    for number in review["summary"]["key_moves"]:
        before, naming = game[: number - 1], {"board": board, "time_limit_ms": 300}
        best = server.get("/v1/solve", position=before, **naming).json()["best_move"]
        wrong, right = (
            server.get("/v1/puzzle/check", position=before, moves=move, **naming).json()
            for move in (game[number - 1], best)
        )
        assert (wrong["correct"], right["correct"], bool(wrong["reasons"])) == (False, True, True)
    assert review["summary"]["key_moves"]
