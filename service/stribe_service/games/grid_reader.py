"""Connect Four and its variants share this reader of grids, sizes and the player to move."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain

from stribe import Board, InvalidPositionError, Player, StribeError
from stribe.budget import checkpoint
from stribe.connect4.board import SIDES
from stribe.connect4.notation import arrays, detect, stated
from stribe.connect4.notation.grids.readings import other_readings
from stribe.connect4.notation.grids.symbols import EMPTY, USUAL, named_legend
from stribe.connect4.notation.parsed import USUAL_BOARDS, ParsedCells, ParsedGrid, is_expected_size
from stribe.connect4.notation.spec import PositionSpec
from stribe_service.errors import ServiceError
from stribe_service.games.reader import GameReader, Options, Record, Shape
from stribe_service.schemas.questions import MAX_POSITION_LENGTH, Question

_LONGEST_SIZE = 10


class GridReader(GameReader):
    @abstractmethod
    def spec_of(self, question: Question) -> PositionSpec: ...

    def shape(self, value: object, batch: Question) -> Shape | None:
        given = self.spec_of(batch)
        named = named_legend(given.symbols)  # A fault in them would otherwise be every item's.
        if not isinstance(value, str | list) or not 0 < len(value) <= MAX_POSITION_LENGTH:
            return None
        is_tensor = isinstance(value, list) and arrays.has_three_planes(value, given)
        spec = given._replace(raw=value, notation="openspiel" if is_tensor else "auto")
        try:
            parsed = detect.read(spec)[1]
        except StribeError:
            return None
        if not isinstance(parsed, ParsedCells):
            return Shape.GRID if isinstance(parsed, ParsedGrid) else None
        count, (length, *ragged) = len(parsed.lines), set(map(len, parsed.lines))
        if count == 1:
            return Shape.GRID if length in self.cell_counts(batch) else None
        if ragged or count not in SIDES or length not in SIDES:
            return None
        if not EMPTY.union([*named][:1]).intersection(chain(*parsed.lines)):
            return Shape.GRID
        sizes = ((length, count), (count, length))
        is_expected = any(is_expected_size(*size, spec.board) for size in sizes)
        return Shape.DRAWING if is_expected else Shape.ODD_DRAWING

    def cell_counts(self, batch: Question) -> Sequence[int]:
        board = self.spec_of(batch).board
        return [board.columns * board.rows] if board else list(USUAL_BOARDS)

    def is_position(self, record: Mapping[str, object]) -> bool:
        return "observation" in record or record.keys() >= arrays.OPENSPIEL_STATE

    def position_key(self, record: Mapping[str, object]) -> str | None:
        board = record.get("board")
        is_grid = isinstance(board, list) or (isinstance(board, str) and len(board) > _LONGEST_SIZE)
        return "board" if is_grid and not isinstance(record.get("position"), str) else None

    def may_state(self, name: str) -> bool:
        return bool(stated.meaning_of(name))

    def states(self, name: str, value: object) -> bool:
        return stated.is_statement(name, value)

    def stated_options(self, record: Record) -> Options:
        spec, taken = self.spec_of(record.question), record.question.__struct_fields__
        found = stated.stated_options(record.stated, spec.board or Board(), spec.symbols)
        if "connect" not in taken and found.get("connect", "4") != "4":
            raise InvalidPositionError(f"The game has lines of 4, not of {found['connect']}.")
        yellow_started = found.get("first_player") is Player.YELLOW and "to_move" not in found
        if yellow_started and "first_player" not in taken:
            raise InvalidPositionError("The record says that yellow started, but here red does.")
        return {name: str(value) for name, value in found.items() if name in taken}

    def other_readings(self, records: Sequence[Record]) -> Iterable[Options]:
        specs = self.specs(record.question for record in records)
        if not (grids := _cells_of(specs)):
            return ()
        # A few grids with a mistyped symbol must not hide the three that the file uses.
        found = Counter(chain.from_iterable({*chain(*cells.lines)} for cells in grids))
        every = Counter(chain.from_iterable(chain(*cells.lines) for cells in grids))
        counts = Counter({symbol: every[symbol] for symbol, _ in found.most_common(3)})
        fullest = max(grids, key=lambda cells: len(counts.keys() & chain(*cells.lines)))
        return other_readings(fullest, counts, specs[0])

    def shared_options(self, records: Sequence[Record], given: frozenset[str]) -> Options:
        grids = _cells_of(self.specs(record.question for record in records))
        options: dict[str, str] = {}
        if len(orders := {cells.usual_order for cells in grids}) == 1:
            options["cell_order"] = orders.pop()
        symbols = {symbol for cells in grids for symbol in chain(*cells.lines)}
        usual = {USUAL[symbol]: symbol or "blank" for symbol in symbols & USUAL.keys()}
        if len(symbols) == len(usual) == 3:
            options["symbols"] = ",".join(usual[disc] for disc in (None, *Player))
        return {name: value for name, value in options.items() if name not in given}

    def canonical(self, options: Options) -> Options:
        board = Board.parse(options.get("board", str(Board())))
        symbols = ",".join(each or "blank" for each in named_legend(options.get("symbols")))
        return options | {"board": "" if board == Board() else str(board), "symbols": symbols}

    def specs(self, questions: Iterable[Question]) -> list[PositionSpec]:
        specs = []
        for question in questions:
            with suppress(StribeError, ServiceError):
                specs.append(self.spec_of(question))
        return specs


def _cells_of(specs: Iterable[PositionSpec]) -> list[ParsedCells]:
    grids = []
    for spec in specs:
        checkpoint()
        with suppress(StribeError):
            if isinstance(cells := detect.read(spec)[1], ParsedCells):
                grids.append(cells)
    return grids
