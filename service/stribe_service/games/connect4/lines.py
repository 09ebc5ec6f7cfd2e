"""A line may have moves with spaces between them, or moves and then what a solver said of them."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from stribe import Board, InvalidPositionError

_MOVES = re.compile(r"[0-9,]*[0-9]|-")
_SCORE = re.compile(r"[-\N{MINUS SIGN}][0-9]+(?:\.0+)?|\+?(?P<size>[0-9]{1,2})(?:\.0+)?")
_FIGURE = re.compile(r"[-+\N{MINUS SIGN}]?[0-9x][-+\N{MINUS SIGN}\w.,;]*", re.IGNORECASE)


class _Kind(Enum):
    WHOLE = auto()
    SCORED = auto()
    """The first word is the moves, and only numbers follow, as in `4453 -2 470 1`."""
    COLUMNS = auto()
    """Every word is a column. This may still be a move, the best reply and a score."""
    COLUMNS_AND_SCORE = auto()
    MIXED = auto()
    """Two columns come first and other numbers follow, as after a game of one move."""


def _has_odd_end(text: str) -> bool:
    gaps = [gap.strip(" ") for gap in re.split("[0-9]+", text)[1:-1]]
    is_odd = len({*gaps}) == 2 and 1 in (len({*gaps[1:]}), len({*gaps[:-1]}))
    return is_odd and {*gaps} <= {"", "\t", ",", ";", "-"}


class MoveLines:
    """The first lines decide for the whole file which words of a line are moves."""

    def __init__(self, sample: Sequence[str], board: Board) -> None:
        self._columns = {str(column) for column in range(max(board.columns, 9) + 1)}
        self._top_score = board.columns * board.rows // 2
        lines = [line.split() for line in sample]
        kinds = Counter((self._kind(words), len(words)) for words in lines if words[1:])
        self._scored = {length for kind, length in kinds if kind is _Kind.SCORED}
        scored = sum(count for (kind, _), count in kinds.items() if kind is _Kind.SCORED)
        self._has_scores = 2 * scored >= kinds.total() > 0
        self._ends_in_score = any(kind is _Kind.COLUMNS_AND_SCORE for kind, _ in kinds)
        lengths = {length for _, length in kinds}
        # Real games vary in length, so a few words on every line are more likely a table's.
        self._is_doubtful = len(lengths) == 1 and (
            bool(scored) or lengths == {2} or (lengths == {3} and self._ends_in_score)
        )
        counts = Counter(map(len, lines))
        self._usual_length = max(counts, key=lambda length: (counts[length], length), default=0)
        self._has_one_short_line = counts[self._usual_length - 1] <= 1 < len(lines) - 1

    def __call__(self, line: str) -> str | Exception:
        if not self._has_scores and line.isdigit():  # This is the usual line, and is kept quick.
            return line
        words = line.split()
        kind, text = self._kind(words), line.strip()
        if self._has_scores:
            is_short = len(words) == self._usual_length - 1 and self._is_score(words[0])
            if is_short and (line[0].isspace() or self._has_one_short_line):
                fault = f"{text[:40]!r} can start with moves, or with the empty board's score."
                return InvalidPositionError(f"{fault} Write - for the empty board.")
            if kind is _Kind.SCORED or (kind is not _Kind.WHOLE and len(words) in self._scored):
                return words[0]
        if kind is not _Kind.COLUMNS_AND_SCORE and _has_odd_end(text):
            return InvalidPositionError(
                f"{text[:40]!r} has another separator at one end, so that number may be no move. "
                "Separate all moves in one way, or name their column with position_column."
            )
        if kind in (_Kind.WHOLE, _Kind.MIXED):
            return text
        if self._has_scores or self._is_doubtful or kind is _Kind.SCORED:
            return InvalidPositionError(
                f"{text[:40]!r} can be moves with spaces between them, or moves and other numbers. "
                "Separate moves with commas, or give the word that has them as position_column."
            )
        return " ".join(words[:-1]) if self._ends_in_score else text

    def _kind(self, words: list[str]) -> _Kind:
        if len(words) < 2:
            return _Kind.WHOLE
        if self._columns.issuperset(words):
            return _Kind.COLUMNS
        if words[2:] and self._columns.issuperset(words[:-1]) and self._is_score(words[-1]):
            return _Kind.COLUMNS_AND_SCORE
        if words[2:] and "," in words[0] and self._columns.issuperset(words[1:]):
            return _Kind.WHOLE
        has_score = _MOVES.fullmatch(words[0]) and self._is_score(words[1])
        if not (has_score and all(map(_FIGURE.fullmatch, words[2:]))):
            return _Kind.WHOLE
        return _Kind.MIXED if self._columns.issuperset(words[:2]) else _Kind.SCORED

    def _is_score(self, word: str) -> bool:
        match = _SCORE.fullmatch(word)
        return bool(match) and int((match and match["size"]) or 0) <= self._top_score
