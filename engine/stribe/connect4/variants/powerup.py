"""In Power Up, each player also has an anvil, a bomb, a wall and an x2 disc, to use once each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from stribe.connect4.board import Board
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

POWERS = "v", "m", "w", "x"
"""These letters are the anvil, the bomb, the wall and the double disc."""
ALL_POWERS = "".join(POWERS)


@dataclass(frozen=True)
class PowerUp(TurnState):
    own_powers: str
    """The player to move has not yet used the powers with these letters."""
    other_powers: str

    @property
    def name(self) -> str:
        return f"powerup:{self.own_powers}:{self.other_powers}:{self.grid}:{self.mover}"

    def powers(self, player: Player) -> str:
        return self.own_powers if player is self.mover else self.other_powers

    @property
    def winner(self) -> Player | None:
        return self.grid.first_with_line(self.mover.opponent)

    @property
    def is_over(self) -> bool:
        return self.grid.is_full or super().is_over

    @property
    def note(self) -> str:
        return "Powers left: " + ", ".join(f"{p} {self.powers(p) or 'none'}" for p in Player) + "."

    def candidates(self) -> Iterator[str]:
        drops = list(map(str, self.grid.open_columns()))
        pops = [POP_LETTERS[n - 1] for n in self.grid.bottom_columns(self.mover.opponent)]
        yield from drops
        for power in self.own_powers:
            seconds = {"v": [""], "m": pops}.get(power, drops)
            yield from (f"{power}{first}{second}" for first in drops for second in seconds)

    def play_next(self, text: str) -> tuple[int, Self]:
        power = text[0] if text[0] in POWERS else ""
        if (column := drop_at(text[len(power) :])) is None:
            raise UnreadableMoveError("1 to 7 for a plain disc, or as v4, m4C, w45 and x45")
        if power not in self.own_powers:
            raise BrokenRuleError(
                Message("rule.powerup.used", player=self.mover, power=Message(f"power.{power}"))
            )
        grid, length = self._after_first_disc(power, column), len(power) + 1
        if power in ("m", "w", "x") and not grid.has_line(self.mover):
            if power == "m":
                grid, length = self._after_bomb(grid, text[2:]), length + 1
            elif with_second := self._after_second_disc(grid, text):
                grid, length = with_second, length + 1
        unused = self.own_powers.replace(power, "")
        return length, type(self)(grid, self.mover.opponent, self.other_powers, unused)

    def _after_first_disc(self, power: str, column: int) -> Grid:
        grid = self.grid.dropped(column, self.mover)
        if power == "m" and not grid.bottom_columns(self.mover.opponent):
            raise BrokenRuleError(Message("rule.powerup.bomb target", player=self.mover.opponent))
        if power == "v" and not self.grid.height(column):
            raise BrokenRuleError(Message("rule.powerup.anvil target", column=column))
        return grid.emptied(column).dropped(column, self.mover) if power == "v" else grid

    def _after_bomb(self, grid: Grid, rest: str) -> Grid:
        if not (column := pop_at(rest)):
            raise BrokenRuleError(Message("rule.powerup.bomb column"))
        return grid.popped(column, self.mover.opponent)

    def _after_second_disc(self, grid: Grid, text: str) -> Grid | None:
        """Drop the disc that follows a wall or an x2, or return None if no drop is allowed."""

        def is_allowed(column: int) -> bool:
            return text[0] == "x" or not grid.dropped(column, self.mover).has_line(self.mover)

        if not any(map(is_allowed, grid.open_columns())):
            return None
        if (column := drop_at(text[2:])) is None:
            raise BrokenRuleError(
                Message(
                    "rule.powerup.second disc", power=Message(f"power.{text[0]}"), letter=text[0]
                )
            )
        if not is_allowed(column):
            raise BrokenRuleError(Message("rule.powerup.line after wall"))
        return grid.dropped(column, self.mover)


def read(
    position: str = "",
    moves: str = "",
    *,
    board: Board | None = None,
    to_move: Player | None = None,
    powers: str = ALL_POWERS,
    red_powers: str | None = None,
    yellow_powers: str | None = None,
) -> VariantMatch[PowerUp]:
    """Read a game of Power Up that is played with the given `powers`.

    With a grid, `red_powers` and `yellow_powers` name each side's unused powers, by default all.
    """
    board = require_standard(board, "Power Up")
    grid, played = grid_or_moves(position, board)
    if not grid and (red_powers, yellow_powers) != (None, None):
        raise InvalidPositionError("red_powers and yellow_powers are for a grid. Use powers.")
    in_play, mover = _parse_powers(powers, ALL_POWERS), starting_player(grid, to_move)
    red, yellow = (
        in_play if p is None else _parse_powers(p, in_play) for p in (red_powers, yellow_powers)
    )
    own, other = (red, yellow) if mover is Player.RED else (yellow, red)
    return build_match(PowerUp(grid or Grid(board), mover, own, other), played, moves, to_move)


def _parse_powers(text: str, allowed: str) -> str:
    letters = set(text.lower().replace("none", "")) - set(" ,-")
    if stray := letters - set(allowed):
        raise InvalidPositionError(
            f"There is no power {min(stray)!r} in this game. Name any of {allowed!r}, or none."
        )
    return "".join(power for power in allowed if power in letters)
