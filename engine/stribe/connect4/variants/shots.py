"""Shots and Frenzy are races without turns, so they have rules but no search."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from stribe.connect4.board import Board, Cell, layout_of
from stribe.connect4.variants.grid import COLOURS, STANDARD, empty_grid, grid_or_moves
from stribe.connect4.variants.match import UnreadableMoveError, VariantMatch, VariantState, drop_at
from stribe.errors import BrokenRuleError, InvalidPositionError
from stribe.game import Player
from stribe.language import Message

Edition = Literal["shots", "frenzy"]
Standing = Literal["ongoing", "won", "draw", "tiebreak", "undecided"]

_BALLS = 12


@dataclass(frozen=True)
class Race(VariantState):
    """A race is a position of Shots or Frenzy, in which each colour has `supply` pieces."""

    edition: Edition
    supply: int

    def left(self, player: Player) -> int:
        """Return how many pieces the player has left."""
        return self.supply - self.grid.of(player).bit_count()

    @property
    def standing(self) -> Standing:
        if lines := sum(map(self.grid.has_line, Player)):
            return "won" if lines == 1 else "undecided"
        if self.grid.is_full or not any(map(self.left, Player)):
            return "tiebreak" if self.edition == "shots" else "draw"
        return "ongoing"

    @property
    def winner(self) -> Player | None:
        return self.grid.first_with_line(Player.RED) if self.standing == "won" else None

    @property
    def is_over(self) -> bool:
        return self.standing != "ongoing"

    @property
    def note(self) -> str:
        return "Pieces left: " + ", ".join(f"{p} {self.left(p)}" for p in Player) + "."

    def threats(self, player: Player) -> tuple[Cell, ...]:
        return super().threats(player) if self.left(player) else ()

    def candidates(self) -> Iterator[str]:
        return (f"{letter}{column}" for letter in COLOURS for column in self.grid.open_columns())

    def play_next(self, text: str) -> tuple[int, Self]:
        player, column = COLOURS.get(text[0].lower()), drop_at(text[1:])
        if not player or column is None:
            raise UnreadableMoveError("a colour and a column, as in r4 and y3")
        if not self.left(player):
            raise BrokenRuleError(Message("rule.shots.supply", player=player, supply=self.supply))
        return 2, replace(self, grid=self.grid.dropped(column, player))


def read(
    position: str = "",
    moves: str = "",
    *,
    board: Board | None = None,
    edition: Edition = "shots",
    supply: int | None = None,
) -> VariantMatch[Race]:
    """Read a game of Shots or Frenzy from a grid or moves, and play the further `moves`."""
    grid, played = grid_or_moves(position, board)
    first = grid or empty_grid(board or STANDARD)
    usual = _BALLS if edition == "shots" else (layout_of(first.board).cell_count + 1) // 2
    start = Race(first, edition, supply or usual)
    if over := [player for player in Player if start.left(player) < 0]:
        raise InvalidPositionError(
            f"The grid has more {over[0]} pieces than the supply of {start.supply}. "
            "Pass a larger supply."
        )
    return VariantMatch(start, (played or "").lower(), from_grid=bool(grid)).play(moves.lower())
