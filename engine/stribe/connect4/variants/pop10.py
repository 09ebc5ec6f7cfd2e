"""In Pop 10, players fill the board and then pop discs out of their lines until one has ten."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from stribe.connect4.board import Board, Cell
from stribe.connect4.variants.grid import Grid, grid_or_moves, require_standard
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
from stribe.errors import BrokenRuleError, InvalidPositionError
from stribe.game import Player
from stribe.language import Message

DISCS = 21
TO_KEEP = 10


@dataclass(frozen=True)
class Pop10(TurnState):
    in_setup: bool

    @property
    def name(self) -> str:
        return f"pop10:{'setup' if self.in_setup else 'play'}:{self.grid}:{self.mover}"

    def kept(self, player: Player) -> int:
        return 0 if self.in_setup else DISCS - self.grid.of(player).bit_count()

    @property
    def winner(self) -> Player | None:
        return next((player for player in Player if self.kept(player) == TO_KEEP), None)

    @property
    def winning_cells(self) -> tuple[Cell, ...]:
        return ()  # The winning discs are off the board.

    @property
    def note(self) -> str:
        return "Kept: " + ", ".join(f"{player} {self.kept(player)}" for player in Player) + "."

    def threats(self, player: Player) -> tuple[Cell, ...]:
        return ()

    def candidates(self) -> Iterator[str]:
        columns = range(1, self.grid.board.columns + 1)
        if self.in_setup:
            yield from map(str, columns)
            return
        for source in self.grid.bottom_columns(self.mover):
            yield from (f"{POP_LETTERS[source - 1]}{target}" for target in columns)
        yield "p"

    def play_next(self, text: str) -> tuple[int, Self]:
        drop, pop = drop_at(text), pop_at(text)
        if drop is None and not pop and text[0] != "p":
            raise UnreadableMoveError(
                "1 to 7 to drop, a capital A to G to pop and keep, A3 to pop and return, p to pass"
            )
        if self.in_setup:
            if drop is None:
                raise BrokenRuleError(Message("rule.pop10.fill first"))
            return 1, self._after_drop(drop)
        if pop:
            return self._after_pop(pop, drop_at(text[1:]))
        if drop is not None:
            raise BrokenRuleError(Message("rule.pop10.no drop"))
        if self.grid.bottom_columns(self.mover):
            raise BrokenRuleError(Message("rule.pop10.no pass"))
        return 1, type(self)(self.grid, self.mover.opponent, in_setup=False)

    def _after_drop(self, column: int) -> Self:
        grid = self.grid.dropped(column, self.mover)
        row = self.grid.mask.bit_count() // grid.board.columns + 1
        if grid.height(column) > row:
            raise BrokenRuleError(Message("rule.pop10.row order", row=row))
        return type(self)(grid, self.mover.opponent, in_setup=not grid.is_full)

    def _after_pop(self, source: int, target: int | None) -> tuple[int, Self]:
        grid = self.grid.popped(source, self.mover)
        if (source, 1) in self.grid.in_lines(self.mover):
            return 1, type(self)(grid, self.mover, in_setup=False)
        if target is None:
            raise BrokenRuleError(Message("rule.pop10.must return"))
        if target == source and grid.open_columns() != [source]:
            raise BrokenRuleError(Message("rule.pop10.same column"))
        return 2, type(self)(grid.dropped(target, self.mover), self.mover.opponent, in_setup=False)


def read(
    position: str = "",
    moves: str = "",
    *,
    board: Board | None = None,
    to_move: Player | None = None,
) -> VariantMatch[Pop10]:
    """Read a game of Pop 10. A grid stands for a game whose setup is finished."""
    board = require_standard(board, "Pop 10")
    grid, played = grid_or_moves(position, board)
    if grid and not grid.mask:
        grid, played = None, ""
    start = Pop10(grid or Grid(board), starting_player(grid, to_move), in_setup=not grid)
    kept = [start.kept(player) for player in Player]
    if min(kept) < 0 or max(kept) > TO_KEEP or min(kept) == TO_KEEP:
        counts = Message("error.disc counts", red=DISCS - kept[0], yellow=DISCS - kept[1])
        raise InvalidPositionError(
            Message("error.pop10.disc counts", counts=counts, least=DISCS - TO_KEEP, most=DISCS)
        )
    return build_match(start, played, moves, to_move)
