"""A test set is a file of positions with known scores.

Each line has the moves (`-` for none), the score and, optionally, every column's score with `x`
for a full one. Empty lines and lines that start with `#` are skipped.
"""

import io
import re
from pathlib import Path
from typing import NamedTuple

from stribe import Board, Position, Status, StribeError
from stribe_service.batch.input.text import text_blocks
from stribe_service.cli.options import UsageError

_SCORE = r"[-+]?[0-9]{1,3}"
_SEPARATOR = r" *[,;\t] *"
_LINE = re.compile(
    rf"(?P<moves>\S+)\s+(?P<score>{_SCORE})(\s+(?P<columns>({_SCORE}|x)({_SEPARATOR}({_SCORE}|x))+))?",
    re.IGNORECASE,
)


class Case(NamedTuple):
    position: Position
    score: int
    columns: dict[int, int] | None


def read_cases(path: Path, board: Board) -> list[Case]:
    cases = []
    for number, line in enumerate(_read_text(path).splitlines(), 1):
        text = line.strip().rstrip(",; \t")
        if text and not text.startswith("#"):
            try:
                cases.append(_case(text, board))
            except (StribeError, UsageError) as error:
                raise UsageError(f"{path}, line {number}, on {board}: {error}") from None
    if not cases:
        raise UsageError(f"{path} has no positions.")
    return cases


def _read_text(path: Path) -> str:
    try:
        file = io.BytesIO(path.read_bytes())
        return "".join(text_blocks(file))
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None


def _case(text: str, board: Board) -> Case:
    match = _LINE.fullmatch(text.replace("\N{MINUS SIGN}", "-"))
    if not match:
        raise UsageError(f"Expected moves and a score, such as '4453 -2', but got {text[:60]!r}.")
    position = Position.parse(match["moves"], board)
    if position.status is not Status.ONGOING:
        raise UsageError("The game is over, so it has no score.")
    if not match["columns"]:
        return Case(position, int(match["score"]), None)
    scores = re.split(_SEPARATOR, match["columns"].lower())
    if len(scores) != board.columns:
        raise UsageError(
            f"There are scores for {len(scores)} columns. Name the board with --board."
        )
    columns = {column: int(score) for column, score in enumerate(scores, 1) if score != "x"}
    return Case(position, int(match["score"]), columns)
