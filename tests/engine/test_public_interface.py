"""The list below holds every public name and argument. What leaves it needs an upgrade step."""

import inspect
import subprocess
import sys
from enum import Enum

import pytest

import stribe

RELEASED = {
    "Analysis": "__init__(evaluation,best_move,complete,moves,best_moves,line,*,expected_line) "
    "evaluation best_move complete expected_line moves best_moves line",
    "Board": "__init__(columns,rows,connect) columns rows connect parse(size,connect)",
    "Budget": "__init__(*,seconds,nodes) cancel() cancelled seconds_left nodes_spent",
    "Cell": "__init__(column,row) column row",
    "Chances": "__init__(win,draw,loss) win draw loss",
    "DamagedBookError": "code",
    "Evaluation": "__init__(outcome,exact,score,min_score,max_score,plies_to_end,estimate,chances) "
    "outcome exact score min_score max_score plies_to_end estimate chances",
    "GameOverError": "code for_hint()",
    "Hint": "__init__(column,level,reasons,avoid,evaluation,move,line) "
    "column level reasons avoid evaluation move line",
    "IllegalMoveError": "__init__(message,move_number) code move_number",
    "InvalidArgumentError": "code",
    "InvalidPositionError": "code",
    "OutOfTimeError": "code",
    "Outcome": "WIN DRAW LOSS UNKNOWN",
    "Player": "RED YELLOW opponent",
    "Position": "__init__(moves,board,first_player,*,prefill) "
    "parse(text,board,notation,*,to_move,prefill,first_player,symbols,cell_order) "
    "play(column) board moves has_move_order status first_player prefill to_move winner "
    "legal_moves winning_cells discs(player) threats(player) to_array() mirror()",
    "Puzzle": "__init__(position,solution,win_in,difficulty,themes,seed) "
    "position solution win_in difficulty themes seed",
    "Reason": "__init__(code,text,cells,line,pairs) code text cells line pairs",
    "Review": "__init__(moves,summary) moves summary",
    "ScoreTable": "__init__(min_score,max_score,legal,errors,nodes) "
    "min_score max_score legal errors nodes",
    "Solution": "__init__(evaluation,best_move,complete,*,expected_line) "
    "evaluation best_move complete expected_line",
    "Solver": "__init__(table_mb,*,threads,books) add_book(path) prepare(*boards) "
    "solve(position,budget,*,precision,node_limit,clock_ms,increment_ms) "
    "analyse(position,budget,*,line,precision,node_limit) "
    "hint(position,level,seed,budget,lang,*,evaluate,node_limit,clock_ms,increment_ms) "
    "review(position,budget,lang,*,level,node_limit) "
    "puzzle(seed,board,win_in,difficulty,budget,*,date,theme) "
    "solve_many(positions,board,precision,seconds) "
    "analyse_many(positions,board,precision,seconds)",
    "Status": "ONGOING WON DRAW",
    "StribeError": "",
    "UnsupportedBoardError": "code",
}

# Only an instance shows the attributes that a constructor sets, unless its class has slots.
ARGUMENTS = {stribe.Board: (), stribe.IllegalMoveError: ("", 1), stribe.Solver: (8,)}


def spelt(name, function):
    """Write a function as the list does, with a star before its keyword-only arguments."""
    signature = inspect.signature(function)
    bare = [
        parameter.replace(default=parameter.empty, annotation=parameter.empty)
        for parameter in signature.parameters.values()
        if parameter.name != "self"
    ]
    return name + str(inspect.Signature(bare)).replace(" ", "")


def members_of(cls):
    """Find the constructor and every public member that Python's own classes do not supply."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("stribe.")]
    holders = [*own, cls(*ARGUMENTS[cls])] if cls in ARGUMENTS else own
    names = {name for holder in holders for name in getattr(holder, "__dict__", ())}
    found = set()
    if names & {"__init__", "__new__"} and not issubclass(cls, Enum):
        found.add(spelt("__init__", cls))
    for name in (name for name in names if not name.startswith("_")):
        member = getattr(cls, name, None)
        found.add(spelt(name, member) if inspect.isroutine(member) else name)
    return found


def test_every_export_is_on_the_list():
    assert sorted(stribe.__all__) == sorted(RELEASED)


@pytest.mark.parametrize("name", RELEASED)
def test_a_class_has_the_listed_members_and_arguments_and_no_others(name):
    assert members_of(getattr(stribe, name)) == set(RELEASED[name].split())


def test_every_refusal_is_a_value_error():
    errors = [getattr(stribe, name) for name in RELEASED if name.endswith("Error")]
    assert all(issubclass(error, stribe.StribeError) for error in errors)
    assert issubclass(stribe.StribeError, ValueError)


def test_every_error_class_is_exported():
    classes = vars(stribe.errors).values()
    errors = [c for c in classes if isinstance(c, type) and issubclass(c, stribe.StribeError)]
    assert {error.__name__ for error in errors} == {n for n in RELEASED if n.endswith("Error")}


def test_a_program_may_have_an_engine_and_a_service_of_its_own(tmp_path):
    for name in ("engine", "service"):
        (tmp_path / f"{name}.py").write_text("OWN = True")
    (tmp_path / "program.py").write_text(
        "import engine, service, stribe, stribe_service.cli\n"
        "print(engine.OWN, service.OWN, stribe.Solver(8).solve(stribe.Position([4])).best_move)"
    )
    printed = subprocess.check_output([sys.executable, "program.py"], cwd=tmp_path, text=True)
    assert printed == "True True 4\n"
