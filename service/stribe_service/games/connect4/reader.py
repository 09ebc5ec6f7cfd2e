"""This reader tells a batch what Connect Four's values and records mean."""

import re
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress

from stribe import Board, Player, StribeError
from stribe.budget import checkpoint
from stribe.connect4.board import SIDES
from stribe.connect4.notation import detect, stated
from stribe.connect4.notation.spec import COUNT_FROM_ZERO, Notation, PositionSpec
from stribe.connect4.position import read_position
from stribe_service.errors import InvalidRequestError
from stribe_service.games.connect4 import replays
from stribe_service.games.connect4.lines import MoveLines
from stribe_service.games.connect4.parse import spec_of
from stribe_service.games.connect4.questions import PositionQuestion
from stribe_service.games.grid_reader import GridReader
from stribe_service.games.reader import SURE_ITEMS, LineReader, Options, Record, Shape
from stribe_service.schemas.compose import extract
from stribe_service.schemas.questions import MAX_POSITION_LENGTH, Question

_PLAIN_MOVES = re.compile("[1-9]{1,23}")
_NUMBERS = re.compile(r"-|[0-9]+|(?:(?:1[012]|[0-9])(?:\s*[,;-]\s*|\s+))++(?:1[012]|[0-9])?")
_ROUNDED = re.compile(r"(?=.{12})[1-9]+0+")
"""A spreadsheet may have made these zeros, so they are no sign of counting from 0."""
_FEWEST_CELLS = 30
_LARGE_BOARDS = (Board(9, SIDES[-1]), Board(10, 11), Board(SIDES[-1], 9))
_HOW_TO_COUNT = "Pass notation=zero-based if columns count from 0, or notation={} if from 1."


class Connect4Reader(GridReader):
    def spec_of(self, question: Question) -> PositionSpec:
        return spec_of(extract(PositionQuestion, question))

    def shape(self, value: object, batch: Question) -> Shape | None:
        if isinstance(value, str) and _PLAIN_MOVES.fullmatch(value):
            return Shape.MOVES
        grid = super().shape(value, batch)
        if grid or not isinstance(value, str) or len(value) > MAX_POSITION_LENGTH:
            return grid
        if _NUMBERS.fullmatch(value):  # No game has so many moves in its first columns.
            are_cells = sum(map(value.count, "012")) >= _FEWEST_CELLS and 2 * value.count("0") > 9
            return None if are_cells else Shape.MOVES
        spec = self.spec_of(batch)._replace(raw=value, notation="auto")
        is_moves = value.startswith(("[", "{")) or _notation(spec) in ("squares", "openspiel")
        return Shape.MOVES if is_moves else None

    def line_reader(self, sample: Sequence[str], batch: Question) -> LineReader:
        return MoveLines(sample, self.spec_of(batch).board or Board())

    def replay(self, start: str, blocks: Iterable[str]) -> dict[str, object] | None:
        return replays.read(blocks) if replays.may_start_with(start) else None

    def identity(self, question: Question) -> Hashable:
        position = read_position(self.spec_of(question))
        return position.board, position.moves

    def other_readings(self, records: Sequence[Record]) -> Iterable[Options]:
        specs = self.specs(record.question for record in records)
        moves = [str(spec.raw) for spec in specs if spec.notation == "auto" and _are_moves(spec)]
        if any("0" in each and not _ROUNDED.fullmatch(each) for each in moves) and not _are_padded(
            moves
        ):
            yield {"notation": "zero-based"}
        # Unusual symbols have no colours, so red is the one that starts, unless the mover is known.
        meanings = {stated.meaning_of(name) for _, names in records for name in names}
        has_mover = "to_move" in meanings or any(s.to_move or s.first_player for s in specs)
        for options in super().other_readings(records):
            yield options | (
                {"first_player": "red"} if "symbols" in options and not has_mover else {}
            )

    def shared_options(self, records: Sequence[Record], given: frozenset[str]) -> Options:
        specs = self.specs(record.question for record in records)
        notations = {_notation(spec) for spec in specs if spec.raw != "-"} - {None}
        options = super().shared_options(records, given) if "grid" in notations else {}
        if "symbols" not in given and "grid" in notations:
            _refuse_doubtful_colours([spec for spec in specs if spec.symbols and spec.first_player])
        if "grid" in notations and _yellow_starts(specs):
            options["first_player"] = "yellow"
        if specs and specs[0].notation == "auto":
            if _plays_from_zero(records, specs, notations, is_named="notation" in given):
                options["notation"] = "zero-based"
            elif "notation" not in given and notations in (
                {"moves"},
                {"grid"},
                {"fen"},
                {"squares"},
            ):
                _refuse_doubtful_arrays(records, specs)
                options["notation"] = str(*notations)
        return options

    def advice(self, failed: Sequence[Question]) -> str:
        """No board is named, since moves that fit one board also fit every larger one."""
        specs, most = self.specs(failed), len(failed) / 2
        moves = list(filter(_are_moves, specs))
        if any(sum(_is_legal(s._replace(board=b)) for s in moves) > most for b in _LARGE_BOARDS):
            return "If these are games on a larger board, give its size as board."
        from_zero = (s._replace(board=_LARGE_BOARDS[0], notation="zero-based") for s in moves)
        if sum(map(_is_legal, from_zero)) > 0.9 * len(failed) and not _are_padded(
            [str(s.raw) for s in moves]
        ):
            return "If these are games on a larger board, counted from 0, name board and notation."
        turned = Board(Board().rows, Board().columns)
        if sum(_is_legal(s._replace(board=turned)) for s in specs if not _are_moves(s)) > most:
            return f"If the grids have {turned.columns} columns, pass board={turned}."
        if sum(map(_has_game_among_words, specs)) > most:
            return "If one word of each line is the position, give its number as position_column."
        return ""


def _notation(spec: PositionSpec) -> Notation | None:
    """Return a position's notation, however its columns count."""
    checkpoint()
    with suppress(StribeError):
        return detect.read(
            spec._replace(notation="zero-based") if spec.notation == "auto" else spec
        )[0]
    return None


def _are_moves(spec: PositionSpec) -> bool:
    return _notation(spec) == "moves"


def _are_padded(games: Sequence[str]) -> bool:
    """Say whether zeros only fill up games of different lengths to one length."""
    digits = [re.sub("[^0-9]", "", game) for game in games]
    played = [game.rstrip("0") for game in digits]
    is_even = len({*map(len, digits)}) == 1 < len({*map(len, played)})
    return is_even and "0" not in "".join(played) and any(game.endswith("00") for game in digits)


def _is_legal(spec: PositionSpec) -> bool:
    checkpoint()
    with suppress(StribeError):
        return bool(read_position(spec))
    return False


def _has_game_among_words(spec: PositionSpec) -> bool:
    words = spec.raw.split() if isinstance(spec.raw, str) else []
    return any(_is_legal(spec._replace(raw=word)) for word in words[:4] if words[1:] and word[1:])


def _yellow_starts(specs: Sequence[PositionSpec]) -> bool:
    """Say whether yellow can have started every game, and must have started several."""
    if any(spec.to_move or spec.first_player for spec in specs):
        return False
    lengths = []
    for spec in specs:
        with suppress(StribeError):
            if (position := read_position(spec)).first_player is Player.YELLOW:
                lengths.append(len(position.moves))
            elif not _is_legal(spec._replace(first_player=Player.YELLOW)):
                return False
    # Odd counts alone prove nothing, since some programs always give the mover the same symbol.
    return len(lengths) >= SURE_ITEMS and any(length % 2 == 0 for length in lengths)


def _refuse_doubtful_colours(specs: Sequence[PositionSpec]) -> None:
    """Unusual symbols may follow the mover. Only a grid with equal counts can rule that out."""
    even = [spec for spec in specs if _is_legal(spec) and not len(read_position(spec).moves) % 2]
    if even and all(_is_legal(spec._replace(first_player=Player.YELLOW)) for spec in even):
        empty, red, yellow = str(even[0].symbols).split(",")
        raise InvalidRequestError(
            "The grids do not show who moves when both have equally many discs. Pass "
            f"symbols={empty},{red},{yellow} if {red} does, or symbols={empty},{yellow},{red} if "
            f"{yellow} does."
        )


def _plays_from_zero(
    records: Sequence[Record],
    specs: Sequence[PositionSpec],
    notations: set[Notation | None],
    *,
    is_named: bool,
) -> bool:
    """Say whether the moves to grade count from 0, or raise an error if that is in doubt."""
    played = [getattr(question, "played", None) for question, _ in records]
    zeros, lasts = played.count(0), played.count((specs[0].board or Board()).columns)
    if "moves" in notations:
        if zeros >= SURE_ITEMS and zeros > lasts:
            raise InvalidRequestError(
                "The positions seem to count columns from 1, and the moves played from 0. Count "
                f"both in one way. {_HOW_TO_COUNT.format('moves')}"
            )
    elif zeros >= SURE_ITEMS and not lasts:
        return True
    elif zeros > lasts:
        raise InvalidRequestError(
            f"Column 0 is played in {zeros} of the first items. {_HOW_TO_COUNT.format('grid')}"
        )
    elif notations & COUNT_FROM_ZERO and any(played) and not lasts and not is_named:
        raise InvalidRequestError(
            "The positions come from an environment whose actions count from 0, and so may the "
            f"moves played. {_HOW_TO_COUNT.format('auto')}"
        )
    return False


def _refuse_doubtful_arrays(records: Sequence[Record], specs: Sequence[PositionSpec]) -> None:
    """A game that another program saved with its size counts from 0 as often as from 1."""
    meanings = {stated.meaning_of(name) for _, names in records for name in names}
    if meanings & {"columns", "board"} and all(
        isinstance(spec.raw, list) and _are_moves(spec) for spec in specs
    ):
        legal = [spec for spec in specs if _is_legal(spec)]
        if legal and all(_is_legal(spec._replace(notation="zero-based")) for spec in legal):
            raise InvalidRequestError(
                f"The games state board={legal[0].board}, and nothing shows how their columns "
                f"count. {_HOW_TO_COUNT.format('moves')}"
            )
