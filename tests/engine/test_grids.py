"""These tests cover every notation but the move string, and finding a game that leads to a grid."""

import contextlib
import itertools
import json
import random
from typing import get_args

import numpy as np
import pyspiel
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pettingzoo.classic.connect_four import connect_four

from stribe import Board, IllegalMoveError, InvalidPositionError, Player, Position, StribeError
from stribe.connect4.board import MAIN_BOARDS
from stribe.connect4.notation import reconstruct
from stribe.connect4.notation.spec import Notation
from tests.reference.rules import Game
from tests.support.games import random_game, rows_of

WANTED = Position.parse("454")
EMOJI = "⚪⚪⚪⚪⚪⚪⚪\n" * 4 + "⚪⚪⚪🔴⚪⚪⚪\n⚪⚪⚪🔴🟡⚪⚪"
DRAWN = ".......\n" * 4 + "...x...\n...xo.."
FLAT = "000000000000000000000000000000010000001200"
RULE = "+---" * 7 + "+\n"


def drawn(position, symbols=".xo", between=""):
    return "\n".join(between.join(row) for row in rows_of(position, symbols))


def same(a, b):
    facts = [(p.board, p.to_move, p.winner, *map(p.discs, Player)) for p in (a, b)]
    return facts[0] == facts[1]


@pytest.mark.parametrize(
    ("written", "notation"),
    [
        ("1. d1, e1 2. d2", "squares"),
        ("d1e1 d2!", "squares"),
        (FLAT, "grid"),
        (",".join(FLAT), "grid"),
        (DRAWN.replace("\n", ""), "grid"),
        (list(map(int, FLAT)), "grid"),
        ({"board": list(map(int, FLAT)), "mark": 2}, "grid"),
        ("7/7/7/7/3r3/3ry2 y 2", "fen"),
        ("7/7/7/7/3x3/3xo2", "fen"),
        (DRAWN, "grid"),
        (DRAWN.replace("\n", "/"), "grid"),
        (DRAWN.split(), "grid"),
        (drawn(WANTED, "012", " "), "grid"),
        (drawn(WANTED, "012").replace("\n", "/"), "grid"),
        (drawn(WANTED, "-ry"), "grid"),
        ("1 2 3 4 5 6 7\n" + drawn(WANTED, "_XO", "|") + "\n-------------", "grid"),
        (RULE + "".join(f"| {' | '.join(r)} |\n{RULE}" for r in rows_of(WANTED, " XO")), "grid"),
        (drawn(WANTED, ".RY", "  ") + "\n1 2 3 4 5 6 7\n-4 0 2\n\nYellow moves.", "grid"),
        (",".join("b" * 18 + "xxbbbb" + "obbbbb" + "b" * 12) + ",win", "grid"),
        (" _ _ _ _ _ _ _\n|" + drawn(WANTED, "_xo", "|").replace("\n", "|\n|") + "|", "grid"),
        ("int b[6][7] = {{" + drawn(WANTED, "012", ",").replace("\n", "},\n{") + "}};", "grid"),
        ("⬛" * 7 + "\n" + EMOJI, "grid"),
        (EMOJI, "grid"),
        (EMOJI.replace("🟡", "🔵").replace("⚪", "⚫\ufe0f"), "grid"),
        ("🔴 Ann against 🟡 Bo\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n" + EMOJI + "\n🟡's turn", "grid"),
        (drawn(WANTED, (":white_circle:", ":red_circle:", ":yellow_circle:"), "|"), "grid"),
        ([4, 5.0, "4"], "moves"),
        (["d1", "e1", "d2"], "squares"),
        (rows_of(WANTED), "grid"),
        (rows_of(WANTED, (0, 1, -1)), "grid"),
        (rows_of(WANTED, (None, "red", "yellow")), "grid"),
        (rows_of(WANTED, ".xo"), "grid"),
        ("x3 o4 x3", "openspiel"),
    ],
)
def test_a_notation_is_detected_however_it_was_typed(written, notation):
    text = written if isinstance(written, str) else json.dumps(written, indent=1)
    forms = [written, text, f"\ufeff {text}\n\n", text.replace("\n", " \r\n")]
    for form in [*forms, text.upper()]:
        assert same(Position.parse(form), WANTED), form
        assert same(Position.parse(form, Board(), notation), WANTED), form


@pytest.mark.parametrize("board", [*MAIN_BOARDS, Board(7, 7), Board(12, 9)], ids=str)
def test_openspiels_own_output(board):
    game, rng = {"columns": board.columns, "rows": board.rows}, random.Random(1)
    for _ in range(10):
        moves = random_game(board, rng).moves
        position = Position(moves[: rng.randint(2, len(moves) + 3)], board)
        state = pyspiel.load_game("connect_four", game).new_initial_state()
        for column in position.moves:
            state.apply_action(column - 1)
        flat = state.observation_tensor(0)
        rows = [flat[n : n + board.columns] for n in range(0, len(flat), board.columns)]
        tensor = [rows[n : n + board.rows] for n in range(0, len(rows), board.rows)]
        for written in (str(state), state.to_json()):
            assert same(Position.parse(written), position)
        for written in (tensor, flat):
            assert same(Position.parse(written, board, "openspiel"), position)
            with pytest.raises(InvalidPositionError, match="notation=openspiel-egocentric"):
                Position.parse(written, board)
        for history in (state.history(), state.history_str(), state.serialize()):
            for notation in ("openspiel", "zero-based"):
                assert Position.parse(history, board, notation) == position


def test_openspiels_egocentric_tensor():
    game = pyspiel.load_game("connect_four", {"egocentric_obs_tensor": True})
    rng = random.Random(4)
    for moves in [(1, 4, 1, 4, 2, 4), *(random_game(Board(), rng).moves[:-1] for _ in range(10))]:
        state, position = game.new_initial_state(), Position()
        for column in moves:
            state.apply_action(column - 1)
            position = position.play(column)
            seen = state.observation_tensor(state.current_player())
            for tensor in (seen, np.reshape(seen, (3, 6, 7)).tolist()):
                assert same(Position.parse(tensor, notation="openspiel-egocentric"), position)


def test_pettingzoos_own_output_for_either_observer():
    rng, table = random.Random(2), connect_four.env()
    for _ in range(20):
        table.reset()
        position = Position()
        # The last move is left out, since a full board does not show who observes it.
        for column in random_game(Board(), rng).moves[:41]:
            seen = table.observe(table.agent_selection)["observation"].tolist()
            assert same(Position.parse(seen), position)
            table.step(column - 1)
            position = position.play(column)
            for agent in table.possible_agents:
                fields = {name: array.tolist() for name, array in table.observe(agent).items()}
                assert same(Position.parse(fields), position)


@pytest.mark.parametrize("board", [*MAIN_BOARDS, Board(12, 9, 6), Board(4, 12, 5)], ids=repr)
@pytest.mark.parametrize("first", Player)
def test_the_grid_of_any_game_leads_back_to_a_game(board, first):
    rng = random.Random(3)
    for _ in range(15):
        moves = random_game(board, rng).moves
        for played in (moves, moves[: rng.randrange(len(moves))]):
            position = Position(played, board, first)
            turn = first.opponent if len(played) % 2 else first
            assert same(Position.parse(drawn(position), board, to_move=turn), position)


def test_just_the_reachable_grids_of_a_tiny_board_are_accepted():
    board = Board(4, 4, 3)
    level, reachable = {Game.of(board): Position((), board)}, set()
    for _ in range(8):
        reachable |= {drawn(position) for position in level.values()}
        level = {g.play(n): p.play(n) for g, p in level.items() for n in p.legal_moves}
    stacks = ["".join(s) for n in range(5) for s in itertools.product("xo", repeat=n)]
    accepted = set()
    for columns in itertools.product(stacks, repeat=4):
        discs = "".join(columns)
        if len(discs) < 8 and discs.count("x") == (len(discs) + 1) // 2:
            rows = zip(*[column.ljust(4, ".") for column in columns], strict=True)
            text = "\n".join(map("".join, reversed(list(rows))))
            with contextlib.suppress(InvalidPositionError):
                if Position.parse(text, board).first_player is Player.RED:
                    accepted.add(text)
    assert accepted == reachable


@pytest.mark.parametrize(
    ("written", "to_move", "moves", "first"),
    [
        ("7/7/7/7/7/3y3 r 1", None, "4", "yellow"),
        ("7/7/7/7/7/3ry2", None, "45", "red"),
        ("7/7/7/7/7/3ry2 y", None, "54", "yellow"),
        ("7/7/7/7/7/3ry2", "yellow", "54", "yellow"),
        ("7/7/7/7/3r3/3y3", None, "44", "yellow"),
        ("7/7/7/7/7/7", "yellow", "", "yellow"),
    ],
)
def test_either_colour_may_have_started(written, to_move, moves, first):
    position = Position.parse(written, to_move=to_move)
    assert (str(position), position.first_player) == (moves, first)


def test_colours_follow_the_first_player():
    position = Position([1, 2, 1, 2, 1, 2], first_player=Player.YELLOW)
    assert (position.threats(Player.YELLOW), position.play(1).winner) == (((1, 4),), "yellow")
    with pytest.raises(IllegalMoveError, match="yellow won at move 7"):
        position.play(1).play(3)


@pytest.mark.parametrize(
    ("written", "options", "cause"),
    [
        ("7/7/7/7/3r3/7", {}, "column 4, row 2 is floating"),
        (rows_of(WANTED)[::-1], {}, "floating"),
        ("7/7/7/7/7/2rr3", {}, "2 red and 0 yellow"),
        ("7/7/7/7/7/3r3 r", {}, "cannot be red's turn"),
        ("7/7/7/7/7/3ry2 r", {"to_move": "yellow"}, "to_move says yellow"),
        ("45", {"to_move": "yellow"}, "first_player=yellow"),
        ("7/7/ry5/ry5/ry5/ry5", {}, "Both players"),
        ("7/7/7/y6/yyy3y/rrrr2r", {"to_move": "red"}, "Red has a line, but yellow moved last"),
        ("7/7/7/7/yyyy3/rrrr2r", {}, "Both players"),
        ("7/y6/r6/r6/r6/r1y1y2", {}, "no last move explains"),
        ("7/7/7/3y3/3r3/3r3", {}, "No order"),
        (DRAWN[1:], {}, "Row 2 of the grid has 7 cells, and row 1 has 6"),
        (DRAWN.replace(".", "q", 1), {}, "'q', which is not a cell"),
        (EMOJI.replace("🟡", "🟣"), {}, "'🟣', which is not a cell"),
        (DRAWN.replace(".", "\udcdc"), {}, "which is not a cell"),
        (FLAT[1:], {}, "41 cells"),
        (DRAWN, {"board": Board(8, 7)}, "The grid is 7x6, and board says 8x7"),
        (rows_of(WANTED, ".xo")[::-1], {}, "cell_order=rows-up"),
        ({"board": rows_of(WANTED, ".xo")[::-1], "current_player": "o"}, {}, "rows-up"),
        (rows_of(WANTED, ".xo"), {"board": Board(6, 7)}, "The grid is 7x6"),
        ([[0] * 6] * 6 + [[1, 2, 0, 0, 0, 0]], {}, "cell_order=columns-up"),
        ([3, 0, 3], {}, "notation=zero-based"),
        ([4, None, 3], {}, "Item 2"),
        ("[4, 5", {}, "JSON"),
        ("x3 x4", {}, "alternate"),
        ("44", {"notation": "pettingzoo"}, "JSON array"),
        ({"moves": "44"}, {}, "observation"),
    ],
)
def test_a_refusal_names_the_cause(written, options, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        Position.parse(written, **options)


def test_a_square_must_be_where_the_disc_lands():
    with pytest.raises(IllegalMoveError, match="lands on d2") as refusal:
        Position.parse("d1 d3")
    assert refusal.value.move_number == 2


def test_a_search_that_gives_up_does_not_call_the_grid_impossible(monkeypatch):
    monkeypatch.setattr(reconstruct, "MAX_STEPS", 2)
    with pytest.raises(InvalidPositionError, match="though one may exist"):
        Position.parse(DRAWN)


_leaves = st.sampled_from(
    [0, 1, 2, 1.0, -1, 99, None, True, "x", "o", ".", "", "d1", "....", 1e300]
)
_keys = st.sampled_from(["board", "observation", "action_mask", "current_player"])


def _containers(values):
    return st.lists(values) | st.dictionaries(_keys, values)


_values = st.recursive(_leaves, _containers, max_leaves=30)


@given(
    st.lists(_values) | st.dictionaries(_keys, _values) | st.text("012379.xoryb/\n|, []-d🔴⚪"),
    st.sampled_from(get_args(Notation)),
)
def test_anything_is_read_or_refused_by_name(written, notation):
    for each in ("auto", notation):
        with contextlib.suppress(StribeError):
            position = Position.parse(written, notation=each)
            assert Position(position.moves, position.board, position.first_player) == position
