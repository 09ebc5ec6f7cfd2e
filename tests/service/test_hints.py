"""`/v1/hint` must play as well, or as badly, as each level promises."""

import random

import pytest

from stribe import Board, Position
from stribe.connect4.board import MAIN_BOARDS
from tests.reference import minimax
from tests.reference.rules import Game
from tests.support.games import known_cases, quiet_position

LEVELS = range(1, 11)


def column(server, position, **options):
    return server.get("/v1/hint", position=position, **{"time_limit_ms": 60_000} | options).json()[
        "column"
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win(server, level):
    for seed in range(4):
        assert column(server, "121212", level=level, seed=seed) == 1
        assert column(server, "10,1,10,1,10,1", board="10x7", level=level, time_limit_ms=1) == 10


def blocks(solver, moves, column, level):
    position = Position.parse(moves)
    return sum(solver.hint(position, level, n, evaluate=False).column == column for n in range(150))


def test_a_threat_is_overlooked_less_at_each_level(solver):
    counts = [blocks(solver, "72727", 7, level) for level in (1, 1.5, 2, 8)]
    assert counts == sorted(set(counts))
    assert (counts[0] > 75, counts[-1]) == (True, 150)


@pytest.mark.parametrize(
    ("plain", "hidden"),
    [
        (("72727", 7), ("12233454374", 4)),  # a column, and a diagonal
        (("11223", 4), ("11224", 3)),  # three in a row, and three with a gap
        (("11223", 4), ("33221", 4)),  # next to the last move, and far from it
    ],
)
def test_some_threats_are_harder_to_see(solver, plain, hidden):
    assert blocks(solver, *plain, 1) > blocks(solver, *hidden, 1)


@pytest.mark.parametrize(
    ("route", "position"),
    [("hint", "44"), ("popout/hint", "44"), ("partners/hint", "12-5-h-h_r_H7")],
)
def test_a_level_may_have_decimals(server, route, position):
    for level in (3, 5.5):
        asked = {"position": position, "level": level, "time_limit_ms": 50}
        assert f'"level":{level},' in server.get(f"/v1/{route}", **asked).text
    assert server.get(f"/v1/{route}", position=position, level=10.5).status_code == 400


@pytest.mark.parametrize(("level", "moves"), [(1, "44"), (5, "44"), (9, "444444"), (10, "444444")])
def test_a_seed_repeats_and_none_varies(server, level, moves):
    seeded = [[column(server, moves, level=level, seed=n) for n in range(12)] for _ in range(2)]
    assert seeded[0] == seeded[1]
    assert len({column(server, moves, level=level) for _ in range(60)}) > 1


@pytest.mark.parametrize("board", MAIN_BOARDS, ids=str)
def test_the_top_level_gives_up_no_win_or_draw(server, board):
    for case in known_cases(board)[::8]:
        score = case.columns[column(server, str(case.position), board=str(board))]
        assert score == case.score


def test_the_top_level_leaves_the_most_ways_to_go_wrong(server):
    board, rng, choices = Board(5, 4), random.Random(1), 0
    for _ in range(40):
        position = quiet_position(board, rng.randint(8, 11), rng)
        game = Game.of(board, position.moves)
        scores, traps = minimax.column_scores(game), {}
        best, lasts = max(scores.values()), -((20 - len(position.moves)) // 2) + 2
        for n, score in scores.items():
            if score == best:
                replies = minimax.column_scores(game.play(n)).values()
                traps[n] = sum(reply < min(-score, 1) for reply in replies)
        if best > lasts - 2:
            assert traps[column(server, str(position), board="5x4")] == max(traps.values())
            choices += len(set(traps.values())) > 1
    assert choices > 5


def test_a_finished_game_has_no_hint(server):
    response = server.get("/v1/hint", position="1212121")
    assert (response.status_code, response.json()["code"]) == (422, "game_over")


@pytest.mark.parametrize(
    ("route", "question"),
    [
        ("/v1/hint", {"board": "10x7", "position": "5,6"}),
        ("/v1/popout/hint", {"position": "2"}),
        ("/v1/pop10/hint", {"position": "12"}),
        ("/v1/powerup/hint", {"position": "44"}),
    ],
)
def test_without_evaluation_a_level_makes_its_move_and_searches_no_further(server, route, question):
    """No proof of these positions could finish, so `complete` shows that none was tried."""
    question |= {"level": 3, "seed": 5}
    quick = server.get(route, **question, evaluate="false", time_limit_ms=60_000).json()
    assert quick["search"]["complete"]
    assert quick["search"]["nodes"] < 50_000
    assert (quick["evaluation"]["outcome"], quick["evaluation"]["score"]) == ("unknown", None)
    full = server.get(route, **question, time_limit_ms=50).json()
    name = "column" if route == "/v1/hint" else "move"
    assert (full[name], full["search"]["complete"]) == (quick[name], False)


def test_without_evaluation_the_bounds_still_hold_the_known_scores(server):
    for number, case in enumerate(known_cases(Board())[::3]):
        question = {"position": str(case.position), "level": number % 9 + 1, "evaluate": "false"}
        hint = server.get("/v1/hint", **question).json()
        assert hint["evaluation"]["min_score"] <= case.score <= hint["evaluation"]["max_score"]
        assert (
            hint["move"]["min_score"] <= case.columns[hint["column"]] <= hint["move"]["max_score"]
        )
