"""A grid may list only each column's discs, from the bottom up, and leave out the empty cells."""

import re
from collections.abc import Sequence

from stribe.connect4.board import Board
from stribe.connect4.notation.grids.symbols import BLANK, EMPTY, named_legend
from stribe.connect4.notation.parsed import USUAL_BOARDS, ParsedCells
from stribe.connect4.notation.spec import PositionSpec

_CLOSED_BY_STOPS = re.compile(r"(?:[xory]*\.)+")
_WORDS_OF_DIGITS = re.compile(r"(?:0|[12]+)(?: (?:0|[12]+))+")


def of_text(text: str, spec: PositionSpec) -> ParsedCells | None:
    """Read stacks such as `xo..x....` or `0 0 12 121 0 0 2`, or return None for any other text."""
    board, words = spec.board or Board(), text.split()
    sizes = [board.columns * board.rows] if spec.board else USUAL_BOARDS
    if _CLOSED_BY_STOPS.fullmatch(text) and len(text) not in sizes:
        return of_lists(text.split(".")[:-1], spec)
    if _WORDS_OF_DIGITS.fullmatch(text) and any(int(word[:3]) > board.columns for word in words):
        return of_lists([word.strip("0") for word in words], spec)
    return None


def of_lists(stacks: Sequence[Sequence[str]], spec: PositionSpec) -> ParsedCells | None:
    """Fill the stacks up with empty cells, or return None if they are not the board's columns."""
    board, named = spec.board or Board(), [*named_legend(spec.symbols)][:1]
    has_gaps = any(disc in (named or EMPTY) for stack in stacks for disc in stack)
    if has_gaps or len(stacks) != board.columns or max(map(len, stacks)) > board.rows:
        return None
    columns = [[*stack, *(named or [BLANK]) * (board.rows - len(stack))] for stack in stacks]
    return ParsedCells(columns, "columns-up")
