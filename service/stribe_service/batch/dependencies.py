"""Parquet needs pyarrow, which is large and therefore an optional extra."""

from importlib.util import find_spec

from stribe_service.errors import InvalidRequestError


def require_pyarrow() -> None:
    if not find_spec("pyarrow"):
        raise InvalidRequestError(
            "Parquet needs pyarrow. Install stribe with its `parquet` extra, or use CSV."
        )
