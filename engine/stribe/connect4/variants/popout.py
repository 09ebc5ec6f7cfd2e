"""In PopOut, a player may also remove a disc of their own from the bottom of a column."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Self

from stribe.connect4.board import Board
from stribe.connect4.variants.grid import STANDARD, empty_grid, grid_or_moves
from stribe.connect4.variants.match import (
    POP_LETTERS,
    TurnState,
    UnreadableMoveError,
    VariantMatch,
    build_match,
    drop_at,
    pop_at,
    starting_player,
)
from stribe.errors import BrokenRuleError
from stribe.game import Player
from stribe.language import Message

FullBoard = Literal["draw", "pop"]


@dataclass(frozen=True)
class PopOut(TurnState):
    full_board: FullBoard
    declared_drawn: bool = False

    @property
    def name(self) -> str:
        return f"popout:{self.grid.board}:{self.full_board}:{self.grid}:{self.mover}"

    @property
    def winner(self) -> Player | None:
        return self.grid.first_with_line(self.mover.opponent)

    @property
    def is_over(self) -> bool:
        return self.declared_drawn or super().is_over

    def candidates(self) -> Iterator[str]:
        yield from map(str, self.grid.open_columns())
        yield from (POP_LETTERS[n - 1] for n in self.grid.bottom_columns(self.mover))
        yield "q"

    def play_next(self, text: str) -> tuple[int, Self]:
        if (column := drop_at(text)) is not None:
            grid = self.grid.dropped(column, self.mover)
        elif column := pop_at(text):
            grid = self.grid.popped(column, self.mover)
        elif text[0] != "q":
            raise UnreadableMoveError("1 to 9 to drop, capital A to I to pop, and q for a draw")
        elif self.grid.is_full and self.full_board == "draw":
            grid = self.grid
        else:
            raise BrokenRuleError(Message("rule.popout.draw"))
        return 1, type(self)(grid, self.mover.opponent, self.full_board, text[0] == "q")


def read(
    position: str = "",
    moves: str = "",
    *,
    board: Board | None = None,
    to_move: Player | None = None,
    full_board: FullBoard = "draw",
) -> VariantMatch[PopOut]:
    """Read a game of PopOut from a grid or moves, and play the further `moves`."""
    grid, played = grid_or_moves(position, board)
    first_grid = grid or empty_grid(board or STANDARD)
    start = PopOut(first_grid, starting_player(grid, to_move), full_board)
    return build_match(start, played, moves, to_move)
