"""`parse_position` turns a position in any notation into its moves, board and first player."""

from stribe.connect4.board import shared_board
from stribe.connect4.notation import detect
from stribe.connect4.notation.grids.readings import read_cells
from stribe.connect4.notation.parsed import ParsedCells, ParsedGame, ParsedMoves
from stribe.connect4.notation.reconstruct import game_of_grid
from stribe.connect4.notation.spec import PositionSpec
from stribe.errors import InvalidPositionError
from stribe.game import Player


def parse_position(spec: PositionSpec) -> ParsedGame:
    """Return the moves, the board and the first player, without checking the moves' legality."""
    _, parsed = detect.read(spec)
    if isinstance(parsed, ParsedMoves):
        return _game_of_moves(parsed, spec)
    if isinstance(parsed, ParsedCells):
        return read_cells(parsed, spec, game_of_grid, lambda game: (game.board, *game.moves))
    if not parsed.observed:
        return game_of_grid(parsed, spec)
    # Its colours are relative to the observer, so only the moves are kept.
    game = game_of_grid(parsed, spec._replace(to_move=None, first_player=None))
    return game._replace(first_player=_game_of_moves(ParsedMoves(game.moves), spec).first_player)


def _game_of_moves(parsed: ParsedMoves, spec: PositionSpec) -> ParsedGame:
    first = parsed.first_player or spec.first_player or Player.RED
    if spec.first_player not in (None, first):
        raise InvalidPositionError(
            f"The position says that {first} started, and first_player says {spec.first_player}."
        )
    mover = first.opponent if len(parsed.columns) % 2 else first
    if spec.to_move not in (None, mover):
        fault = InvalidPositionError(
            f"After these moves it is {mover}'s turn, not {spec.to_move}'s."
        )
        advice = f"Leave to_move out, or pass first_player={first.opponent} if that player started."
        raise InvalidPositionError(f"{fault} {advice}") from fault
    return ParsedGame(parsed.columns, spec.board or shared_board(7, 6, spec.connect), first)
