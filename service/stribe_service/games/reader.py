"""A batch's containers know no game. They ask its reader what their values and records mean."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from stribe import InvalidPositionError
from stribe_service.schemas.questions import Question

SURE_ITEMS = 3
"""This many items that need another reading are not taken for mistakes."""

Options: TypeAlias = dict[str, str]
LineReader: TypeAlias = Callable[[str], str | Exception]
"""This takes a line, and returns the position in it or the reason that it has none."""


class Shape(Enum):
    """A value's shape says what kind of position it looks like, whether or not it is legal."""

    MOVES = auto()
    GRID = auto()
    DRAWING = auto()
    """This grid has lines of equal length, an empty cell, and the size of the expected board."""
    ODD_DRAWING = auto()
    """This is a drawing of any other size."""


GRIDS = frozenset(Shape) - {Shape.MOVES}


class Record(NamedTuple):
    question: Question
    stated: Mapping[str, object]
    """These values state a size or a player under names of the user's own."""


class GameReader(ABC):
    """The defaults suit a game that has one notation, and whose records state nothing else."""

    @abstractmethod
    def identity(self, question: Question) -> Hashable:
        """Return a value that tells this position from others, or raise the fault in it."""

    def is_whole_line(self, text: str, batch: Question) -> bool:
        """Say whether a line is one position and nothing more."""
        return not re.search(r"[,;|\t]", text)

    def shape(self, value: object, batch: Question) -> Shape | None:
        return None

    def cell_counts(self, batch: Question) -> Sequence[int]:
        """Return the numbers of columns that a table with one for each cell may have."""
        return ()

    def line_reader(self, sample: Sequence[str], batch: Question) -> LineReader:
        """Settle from the first lines where in each its position is."""
        fault = "The line has more than a position. Add a header row that names its column."

        def read(line: str) -> str | Exception:
            text = line.strip()
            return text if self.is_whole_line(text, batch) else InvalidPositionError(fault)

        return read

    def replay(self, start: str, blocks: Iterable[str]) -> dict[str, object] | None:
        """Return the record of a game, if the text that has this start is a replay."""
        return None

    def is_position(self, record: Mapping[str, object]) -> bool:
        """Say whether a JSON object is itself a position, and not a record that has one."""
        return False

    def position_key(self, record: Mapping[str, object]) -> str | None:
        """Return the key of a record's position, if its value shows that it is one."""
        return None

    def may_state(self, name: str) -> bool:
        """Say whether a column or key of this name may give a size or a player."""
        return False

    def states(self, name: str, value: object) -> bool:
        return False

    def stated_options(self, record: Record) -> Options:
        return {}

    def other_readings(self, records: Sequence[Record]) -> Iterable[Options]:
        """List the other ways to read a file's first records, which the rules then judge."""
        return ()

    def shared_options(self, records: Sequence[Record], given: frozenset[str]) -> Options:
        """Return the options that hold the whole file to the way its first records are written."""
        return {}

    def advice(self, failed: Sequence[Question]) -> str:
        """Return a sentence about an option that cannot be found by trial, if one would help."""
        return ""

    def canonical(self, options: Options) -> Options:
        """Write equal options in the same way, and those that change no answer as empty text."""
        return options
