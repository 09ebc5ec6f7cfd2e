"""Released names and arguments. Add to this list; never take from it."""

import inspect

import pytest

import engine

RELEASED = {
    "Analysis": "evaluation best_move complete moves best_moves line",
    "Board": "columns rows connect parse(size,connect)",
    "Budget": "__init__(seconds,nodes) cancel() cancelled seconds_left nodes_spent",
    "Cell": "column row",
    "DamagedBookError": "code",
    "Evaluation": "outcome exact score min_score max_score plies_to_end estimate",
    "IllegalMoveError": "code",
    "InvalidPositionError": "code",
    "Outcome": "WIN DRAW LOSS UNKNOWN",
    "Player": "RED YELLOW opponent",
    "Position": "__init__(moves,board,first_player) parse(text,board,notation,to_move) "
    "play(column) board moves status first_player to_move winner legal_moves "
    "winning_cells discs(player) threats(player)",
    "Solution": "evaluation best_move complete",
    "Solver": "__init__(table_mb,threads,books) add_book(path) prepare(boards) "
    "solve(position,budget) analyse(position,budget,line)",
    "Status": "ONGOING WON DRAW",
    "StribeError": "args",
    "UnsupportedBoardError": "code",
}


def test_every_export_is_on_the_list():
    assert sorted(engine.__all__) == sorted(RELEASED)


@pytest.mark.parametrize(("name", "members"), RELEASED.items())
def test_released_members_remain(name, members):
    for member in members.split():
        attribute, _, arguments = member.rstrip(")").partition("(")
        assert hasattr(getattr(engine, name), attribute)
        if arguments:
            found = inspect.signature(getattr(getattr(engine, name), attribute)).parameters
            released = arguments.split(",")
            assert [n for n in found if n != "self"][: len(released)] == released
