"""This reader tells a batch what the variants' values and records mean."""

import re
from collections.abc import Callable, Hashable
from typing import cast

from msgspec import UNSET

from stribe import Board
from stribe.connect4.notation.spec import PositionSpec, RawPosition
from stribe.connect4.variants.match import S, VariantMatch
from stribe.connect4.variants.notation import is_common_grid
from stribe_service.games.grid_reader import GridReader
from stribe_service.games.reader import Shape
from stribe_service.games.variants.schemas import GridQuestion
from stribe_service.params import or_none, refuse_too_long
from stribe_service.schemas.compose import extract
from stribe_service.schemas.questions import Question

_MOVE = "(?:[1-9A-Ipq]|[A-I][1-9]|[vmwxry][1-9][1-9A-I]?)"
_LINE = re.compile(rf"[^,;|\s]*|[-ry\s]+|(?:{_MOVE}[,;\s]+)+{_MOVE}", re.IGNORECASE)


class VariantReader(GridReader):
    def __init__(self, read: Callable[[Question], VariantMatch[S]]) -> None:
        self._read = read

    def spec_of(self, question: Question) -> PositionSpec:
        own = extract(GridQuestion, question)
        refuse_too_long(own.position)
        return PositionSpec(
            own.position,
            None if own.board is UNSET else Board.parse(own.board),
            to_move=or_none(getattr(question, "to_move", UNSET)),
            symbols=or_none(own.symbols),
            cell_order=or_none(own.cell_order),
        )

    def shape(self, value: object, batch: Question) -> Shape | None:
        shape = super().shape(value, batch)
        spec = self.spec_of(batch)._replace(raw=cast("RawPosition", value))
        return shape if shape and is_common_grid(spec) else None

    def is_whole_line(self, text: str, batch: Question) -> bool:
        return bool(_LINE.fullmatch(text) or self.shape(text, batch))

    def identity(self, question: Question) -> Hashable:
        match = self._read(question)
        return str(match), match.to_move
