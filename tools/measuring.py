"""What the fitting programs share: the engine's own features as arrays, and its weights file."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from engine import Position
from engine.connect4.solver import weights
from engine.connect4.solver.kernels import root_argument, shape_and_root_types, shape_argument
from engine.connect4.solver.moves import Children, Node, Root, enter, expand
from engine.connect4.solver.shape import MAX_LANES, Form, Shape, general_form
from engine.vector.lanes import Lanes, constant
from engine.vector.memory import WORD_BYTES, lane, store_atomic
from engine.vector.tracing import traced

Array = NDArray[Any]
Features = Callable[[Shape, Node, Children, Lanes], Mapping[str, Lanes]]

_MOST_FEATURES = 64


class Gauge:
    """Runs a traced function of features on positions."""

    def __init__(self, features: Features) -> None:
        self.names: list[str] = []

        @traced
        def write(shape: Shape, root: Root, left: Lanes, out: Lanes) -> None:
            node = enter(shape, root)[0]
            values = features(shape, node, expand(shape, node), left)
            self.names = list(values)
            for row, value in enumerate(values.values()):
                for column in range(shape.form.lanes):
                    place = out + (row * MAX_LANES + column) * WORD_BYTES
                    store_atomic(place, lane(value, constant(column)))

        @cache
        def kernel(form: Form) -> Any:
            dispatcher = numba.njit(lambda shape, root, left, out: write(shape, root, left, out))
            return dispatcher, dispatcher.compile((*shape_and_root_types(form), *[numba.int64] * 2))

        self._kernel = kernel

    def measure(self, position: Position) -> Array:
        """A row for each column, which means something only if the move is safe."""
        board, out = position.board, np.zeros((_MOST_FEATURES, MAX_LANES), np.int64)
        form, left = general_form(board), board.columns * board.rows - len(position.moves)
        _, run = self._kernel(form)
        run(shape_argument(board), root_argument(position._discs, form), left, out.ctypes.data)
        return out[: len(self.names)].T.copy()


def write_weights(table: str, names: Sequence[str], by_situation: Sequence[Sequence[int]]) -> None:
    columns = zip(*by_situation, strict=True)
    rows = "".join(f'    "{name}": {row},\n' for name, row in zip(names, columns, strict=True))
    path = Path(weights.__file__)
    path.write_text(re.sub(rf"(?<={table} = {{\n)[^}}]*", rows, path.read_text()))
