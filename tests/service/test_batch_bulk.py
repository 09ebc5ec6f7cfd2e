"""Plain moves are answered in compiled code, which must agree with the handlers."""

import json
import random

import pytest

from stribe import Board, Position
from stribe_service.batch.runner import _BatchRun
from stribe_service.games.connect4 import bulk
from tests.support.games import random_game
from tests.support.server import AMPLE_MS

BOARDS = [Board(7, 6), Board(6, 5), Board(4, 4), Board(9, 6, 5), Board(10, 7), Board(12, 4, 3)]
BOARDS.append(Board(4, 12, 6))
ODD_TEXT = ["-", "0", "1,", "1,,2", "01", "1,13", "10", "1:", ":", "1,2", "4 4", "1,1\N{SNOWMAN}"]


@pytest.fixture
def both_ways(stribe, monkeypatch, tmp_path):
    """Return a batch's output in bulk, its count of items with plans, and the output without."""

    def run(text, *options):
        (tmp_path / "in").write_text(text)
        command = "batch", tmp_path / "in", "--time-limit-ms", AMPLE_MS, *options
        planned, plan = [], _BatchRun._plan
        monkeypatch.setattr(_BatchRun, "_plan", lambda *given: planned.append(1) or plan(*given))
        in_bulk, count = stribe(*command)[1], len(planned)
        monkeypatch.setattr(bulk, "_bulk", lambda *_: None)
        return in_bulk, count, stribe(*command)[1]

    return run


def late_positions(board, count):
    """Return positions whose every move is quick to prove, since few cells are empty."""
    rng, found = random.Random(board.columns), []
    while len(found) < count:
        position = Position((), board)
        while len(position.moves) < board.columns * board.rows - rng.randint(1, 14):
            children = [each for each in map(position.play, position.legal_moves) if each.to_move]
            if not children:
                break
            position = rng.choice(children)
        found.append(position)
    return found


def without_figures(output):
    return [line[: line.rfind(',"search":')] for line in output.splitlines()]


def options_of(board):
    return "--board", board, "--connect", board.connect, "--notation", "moves"


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_an_analysis_in_bulk_is_the_handlers_own_to_the_byte(both_ways, board):
    positions = late_positions(board, 40)
    in_bulk, planned, alone = both_ways("\n".join(map(str, positions)), *options_of(board))
    assert (planned, len(in_bulk.splitlines())) == (0, len(positions))
    assert without_figures(in_bulk) == without_figures(alone)


@pytest.mark.parametrize("precision", ["score", "outcome"])
@pytest.mark.parametrize("what", ["solve", "analysis"])
def test_every_stage_of_a_game_has_the_same_fields_and_true_values(both_ways, what, precision):
    """Bounds and the choice among equal moves depend on the table, so the exact scores judge."""
    rng = random.Random(1)
    games = [random_game(Board(6, 5), rng).moves for _ in range(12)]
    text = "\n".join(str(Position(game[:n], Board(6, 5))) for game in games for n in range(1, 25))
    options = "--board", "6x5", "--what", what, "--precision", precision
    in_bulk, planned, alone = both_ways(text, *options)
    exact = both_ways(text, "--board", "6x5")[2]
    lines = [map(json.loads, output.splitlines()) for output in (in_bulk, alone, exact)]
    answers = list(zip(*lines, strict=True))
    assert planned == sum(not truth["to_move"] for _, _, truth in answers) < len(answers) / 2
    for found, expected, truth in (each for each in answers if each[2]["to_move"]):
        assert [*found] == [*expected]
        assert found["search"].keys() == expected["search"].keys()
        assert found["search"]["source"] == ("book" if len(found["position"]) < 6 else "search")
        scores = {move["column"]: move for move in truth["moves"]}
        for value in (found["evaluation"], *found.get("moves", ())):
            true = scores.get(value.get("column"), truth["evaluation"])
            assert value["min_score"] <= true["score"] <= value["max_score"]
            bounds = {name: value[name] for name in ("min_score", "max_score")}
            estimate = {"win": 1.0, "loss": -1.0}.get(true["outcome"])
            open_ended = {"exact": False, "score": None, "plies_to_end": None, "estimate": estimate}
            assert value == (true if value["exact"] else true | bounds | open_ended)
        asked = "outcome" if precision == "outcome" else "score"
        best = {n for n, move in scores.items() if move[asked] == truth["evaluation"][asked]}
        assert found["best_move"] in best
        assert {*found.get("best_moves", best)} == best


@pytest.mark.parametrize("board", [Board(4, 4), Board(12, 4, 3)], ids=str)
def test_text_that_is_no_plain_game_gets_the_handlers_answer_or_error(both_ways, board):
    texts = [*map(str, late_positions(board, 20)), *ODD_TEXT]
    in_bulk, planned, alone = both_ways(json.dumps(texts), *options_of(board))
    assert planned >= len(ODD_TEXT) - 2
    assert without_figures(in_bulk) == without_figures(alone)


@pytest.mark.parametrize("options", [("--shard", "0/1"), ("--shard", "2/7"), ("--shard", "30/31")])
@pytest.mark.parametrize("kind", ["csv", "jsonl"])
def test_lines_keep_their_places_in_any_shard(both_ways, options, kind):
    lines = [str(position) for position in late_positions(Board(), 100)]
    lines[40:40] = ["# a comment", "", "4444444", '{"id": "x", "position": "1212121"}']
    in_bulk, planned, alone = both_ways("\n".join(lines), *options, "--format", kind)
    assert planned <= 2 < len(in_bulk.splitlines())
    assert in_bulk == alone if kind == "csv" else without_figures(in_bulk) == without_figures(alone)


def test_ids_and_kept_values_stay_with_their_items(both_ways):
    rows = [
        f'"{n}%d,",{position},{n % 3}' for n, position in enumerate(late_positions(Board(), 50))
    ]
    in_bulk, planned, alone = both_ways("\n".join(["id,position,note", *rows]), "--keep", "note")
    assert (planned, in_bulk.count('"extra"')) == (0, 50)
    assert without_figures(in_bulk) == without_figures(alone)


@pytest.mark.parametrize(
    "options",
    [("--first-player", "yellow"), ("--notation", "zero-based"), ("--line",), ("--to-move", "red")],
)
def test_any_other_option_is_left_to_the_handlers(both_ways, options):
    in_bulk, planned, alone = both_ways("12121313\n", *options)
    assert (planned, without_figures(in_bulk)) == (1, without_figures(alone))
