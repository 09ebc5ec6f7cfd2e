"""One Parquet file's columns are unpacked here, in bounded memory. Importing this needs pyarrow."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from stribe_service.batch.input.compression import check_unpacked_size
from stribe_service.batch.items import MAX_ITEM_LENGTH
from stribe_service.errors import InvalidRequestError

_BATCH_ROWS = 256
_BYTES_PER_VALUE = 8


class ParquetPart:
    def __init__(self, file: IO[bytes] | Path, limit: int, place: Sequence[str]) -> None:
        """`place` is the file's path in its folder. Each level such as `board=8x7` is a column."""
        self._file, self._limit, self.name = file, limit, "/".join(place)
        pairs = (level.partition("=") for level in place[:-1])
        self._partition = {unquote(name): unquote(value) for name, sign, value in pairs if sign}
        with self._named_faults():
            table = pq.ParquetFile(file, pre_buffer=False)
            self._metadata, self._schema = table.metadata, table.schema_arrow
        self.names = [
            *self._schema.names,
            *(n for n in self._partition if n not in self._schema.names),
        ]
        self.has_rows = self._metadata.num_rows > 0

    def is_rounded(self, name: str) -> bool:
        return name in self._schema.names and self._schema.field(name).type in (
            pa.float16(),
            pa.float32(),
        )

    def rows(self, names: list[str]) -> Iterator[Sequence[Any] | None]:
        """Yield these columns' values in each row, or None for a row that is too long."""
        stored = [name for name in names if name in self._schema.names]
        with self._named_faults():
            table, step = self._opened(stored)
            for batch in table.iter_batches(step, columns=stored, use_threads=False):
                sizes = sum((_sizes(batch[name]) for name in stored), np.zeros(len(batch)))
                fits = sizes <= MAX_ITEM_LENGTH
                kept = batch.filter(fits) if stored else batch
                columns = [
                    _values(kept[name], name)
                    if name in stored
                    else [self._partition[name]] * len(kept)
                    for name in names
                ]
                rows = zip(*columns, strict=True)
                yield from (next(rows) if is_short else None for is_short in fits)

    def _opened(self, names: list[str]) -> tuple[Any, int]:
        """Return a reader that keeps repeated strings packed, and how many rows it may unpack."""
        schema, metadata, step = self._metadata.schema, self._metadata, _BATCH_ROWS
        paths = {n: schema.column(n).path for n in range(len(schema))}
        leaves = [
            n for n, path in paths.items() if any(f"{path}.".startswith(f"{x}.") for x in names)
        ]
        packed = {paths[n] for n in leaves if schema.column(n).physical_type == "BYTE_ARRAY"}
        check_unpacked_size(metadata.num_rows, self._limit)
        for group in map(metadata.row_group, range(metadata.num_row_groups)):
            size = 0
            for leaf, chunk in ((n, group.column(n)) for n in leaves):
                width, in_lists = schema.column(leaf).length or 0, chunk.num_values - group.num_rows
                if any(name.startswith("DELTA") for name in chunk.encodings):
                    packed.discard(paths[leaf])
                if "DELTA_BYTE_ARRAY" in chunk.encodings:  # Each value may repeat all before it.
                    width = chunk.total_uncompressed_size
                size += chunk.total_uncompressed_size + in_lists * max(width, _BYTES_PER_VALUE)
                step = min(step, self._limit // (max(width, 1) * len(leaves)) + 1)
            check_unpacked_size(size, self._limit)
        options = {"read_dictionary": list(packed), "buffer_size": 2**20, "pre_buffer": False}
        return pq.ParquetFile(self._file, metadata=metadata, **options), step

    @contextmanager
    def _named_faults(self) -> Iterator[None]:
        try:
            yield
        except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
            if isinstance(error, OSError) and error.errno:
                raise
            cause = str(error)[:200].strip().removesuffix(".")
            raise InvalidRequestError(f"{self.name} is unreadable: {cause}.") from None


def _sizes(values: Any) -> Any:
    """Return about how many characters each value has once it is unpacked."""
    kind = values.type
    if pa.types.is_dictionary(kind):
        return np.append(_sizes(values.dictionary), 1)[values.indices.fill_null(-1).to_numpy()]
    if pa.types.is_struct(kind):
        return sum(map(_sizes, values.flatten()), np.ones(len(values)))
    if pa.types.is_map(kind):
        return _sizes(values.view(pa.list_(pa.struct([kind.key_field, kind.item_field]))))
    if pa.types.is_nested(kind):
        parents = pc.list_parent_indices(values).to_numpy()
        return np.bincount(parents, _sizes(values.flatten()), len(values)) + 1
    if _is_text(kind):
        return pc.binary_length(values).fill_null(0).to_numpy() + 1
    return np.ones(len(values))


def _values(values: Any, name: str) -> list[Any]:
    try:
        return list(values.cast(_plain(values.type)).to_pylist())
    except (pa.ArrowException, ValueError, OverflowError) as error:
        raise ValueError(f"the column {name[:40]!r} is not text or numbers ({error})") from None


def _plain(kind: Any) -> Any:
    """Return a type that Python takes without pandas, in which bytes are text in UTF-8."""
    if pa.types.is_dictionary(kind):
        return _plain(kind.value_type)
    if pa.types.is_struct(kind):
        return pa.struct([field.with_type(_plain(field.type)) for field in kind])
    if pa.types.is_map(kind):
        return pa.map_(_plain(kind.key_type), _plain(kind.item_type))
    if pa.types.is_nested(kind):
        return pa.large_list(_plain(kind.value_type))
    return pa.large_string() if _is_text(kind) or getattr(kind, "unit", "") == "ns" else kind


def _is_text(kind: Any) -> bool:
    return "string" in str(kind) or "binary" in str(kind)
