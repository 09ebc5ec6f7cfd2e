"""A batch's plain lists of moves go from text to JSON in compiled code."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numba
import numpy as np

from stribe import Board
from stribe.connect4.kernels.job import ROW
from stribe.connect4.kernels.replay import GAME
from stribe.connect4.search.canonical import metric_label
from stribe.connect4.search.kernel_loading import kernel_loaders, load_replay
from stribe.connect4.search.plain_games import PlainGames
from stribe.connect4.search.rows import Goal
from stribe.connect4.search.solver_state import SolverState
from stribe.runtime.jit import Kernel, compile_kernel
from stribe.runtime.loading import Loader
from stribe_service.games.backend import clock_of
from stribe_service.games.connect4.bulk_json import FORMAT, most_bytes, write_answers
from stribe_service.games.connect4.parse import spec_of
from stribe_service.games.connect4.questions import (
    AnalysisQuestion,
    LimitedQuestion,
    PositionQuestion,
    SolveQuestion,
)
from stribe_service.search.bulk import Bulk, BulkResult

_PLAIN = PositionQuestion(notation="moves")
_READING_OPTIONS = {*_PLAIN.__struct_fields__} - {"position", "board", "connect"}


@cache
def load_writer() -> Kernel:
    form, game, row = map(numba.from_dtype, (FORMAT, GAME, ROW))
    text = numba.uint8[::1]
    arguments = (form, text, game[::1], row[::1], text, numba.int64[::1])
    return compile_kernel(write_answers, "json", arguments)


LOADERS: list[Loader] = [load_replay, load_writer]


def solutions(question: SolveQuestion, state: SolverState) -> Bulk | None:
    goal = Goal.of(question.precision, every_column=False)
    return None if clock_of(question) else _bulk(question, state, goal)


def analyses(question: AnalysisQuestion, state: SolverState) -> Bulk | None:
    goal = Goal.of(question.precision, every_column=True)
    return None if question.line else _bulk(question, state, goal)


def _bulk(question: LimitedQuestion, state: SolverState, goal: Goal) -> Bulk | None:
    """Return None if any option but the board's bears on how a position is read or searched."""
    if question.node_limit or any(
        getattr(question, name) != getattr(_PLAIN, name) for name in _READING_OPTIONS
    ):
        return None
    board = spec_of(question).board or Board(connect=question.connect)
    loaders = [*kernel_loaders([board]), *LOADERS]
    return Bulk(lambda texts: _Search(state, board, goal, texts), metric_label(board), loaders)


class _Search(PlainGames):
    """This class implements `BulkSearch`."""

    def __init__(self, state: SolverState, board: Board, goal: Goal, texts: Sequence[str]) -> None:
        super().__init__(state, board, goal, texts)
        self._count = len(texts)

    def result(self) -> BulkResult:
        board, goal, rows, places = self.board, self.goal, self.rows, self.games["index"]
        fields = board.columns, board.rows, board.connect, goal.every_column, goal.outcome_only
        form = np.array([(*fields, self.book_plies)], FORMAT)[0]
        out = np.empty(len(rows) * most_bytes(board.columns, board.rows), np.uint8)
        ends, nodes, nanoseconds = np.zeros((3, self._count), np.int64)
        load_writer()(form, self.text, self.games, rows, out, ends)
        offsets = [0, *np.maximum.accumulate(ends).tolist()]
        written = out[: offsets[-1]].tobytes()
        nodes[places], nanoseconds[places] = rows["nodes"], rows["nanoseconds"]
        answers = [written[start:end] for start, end in pairwise(offsets)]
        return BulkResult(answers, nodes, nanoseconds / 1e9)
