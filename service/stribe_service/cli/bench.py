"""`stribe bench` solves a file of known scores on one table, with no book, cache or time limit."""

import argparse
import os
from pathlib import Path

import msgspec
import numpy as np

from stribe import Board, UnsupportedBoardError
from stribe.budget import now
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.position import bitboards_of
from stribe.connect4.search.bulk import Chunk, prove_chunks
from stribe.connect4.search.kernel_loading import kernel_loaders
from stribe.connect4.search.rows import Goal, rows_of
from stribe.runtime.loading import load_kernels
from stribe_service.cgroups import compiler_processes
from stribe_service.cli.options import Commands, UsageError, add_command, add_settings
from stribe_service.cli.scored_positions import Case, read_cases
from stribe_service.games.backend import new_solver_state
from stribe_service.settings import load_settings


class Report(msgspec.Struct):
    positions: int
    wrong: int
    seconds: float
    nodes: int


def register(commands: Commands) -> None:
    parser = add_command(commands, "bench", "Time the solver on a file of known scores.")
    parser.add_argument(
        "file", type=Path, help="Each line has moves and a score, such as '4453 -2'."
    )
    parser.add_argument(
        "--board", help="The default size is the name of the file's folder, or 7x6."
    )
    parser.add_argument(
        "--connect", type=int, default=4, help="This many discs in a line win. The default is 4."
    )
    parser.add_argument(
        "--threads", default="1", help="This many threads search each position. The default is 1."
    )
    parser.add_argument("--columns", action="store_true", help="Check every column's score too.")
    parser.add_argument("--json", action="store_true", help="Print the figures as JSON.")
    add_settings(parser, "table_mb")
    parser.set_defaults(run=_bench)


def _bench(options: argparse.Namespace) -> int:
    settings = load_settings(vars(options), os.environ)
    board = Board.parse(options.board or _size_in_folder_name(options.file), options.connect)
    cases = read_cases(options.file, board)
    if options.columns and not all(case.columns for case in cases):
        raise UsageError(f"--columns needs each column's score on every line of {options.file}.")
    state = new_solver_state(settings, books=False)
    load_kernels(kernel_loaders([board]), compiler_processes())
    state.table.touch_pages()
    rows = rows_of(bitboards_of(case.position) for case in cases)
    goal = Goal(every_column=options.columns, need_move=not options.columns)

    began = now()
    list(prove_chunks(state, board, [Chunk(rows, None, helped=True)], goal))
    seconds = now() - began

    wrong = sum(not _agrees(case, row, goal) for case, row in zip(cases, rows, strict=True))
    report = Report(len(cases), wrong, round(seconds, 4), int(rows["nodes"].sum()))
    if options.json:
        print(msgspec.json.encode(report).decode())
    else:
        print("\n".join(f"{name:<10}{n}" for name, n in msgspec.structs.asdict(report).items()))
    return 1 if wrong else 0


def _size_in_folder_name(path: Path) -> str:
    try:
        return str(Board.parse(path.absolute().parent.name))
    except UnsupportedBoardError:
        return str(Board())


def _agrees(case: Case, row: np.void, goal: Goal) -> bool:
    if not goal.every_column:
        return bool(row["low"][POSITION] == case.score)
    scores = {column: int(row["low"][column - 1]) for column in case.position.legal_moves}
    return scores == case.columns and max(scores.values()) == case.score
