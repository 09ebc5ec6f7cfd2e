"""Each line of a batch's output starts with these fields."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from stribe_service.schemas.problem import Problem

FORMAT_VERSION = 2


class BatchLine(Struct, kw_only=True):
    """This is one item's result. Unless it has `error`, it has the route's whole answer too."""

    index: Annotated[int, Meta(description="Items count from 0 in the input.")]
    id: Annotated[Any, Meta(description="The item's id is repeated, if it had one.")] = UNSET
    extra: Annotated[
        dict[str, Any] | UnsetType,
        Meta(description="These are the item's values that `keep` names."),
    ] = UNSET
    format_version: int = FORMAT_VERSION
    asked: Annotated[
        str | UnsetType,
        Meta(
            description="This query string has the batch's options and its input's digest. "
            "Results with the same text belong together. Version 1 lacks it."
        ),
    ] = UNSET
    last: Annotated[bool | UnsetType, Meta(description="Only the input's last item has this.")] = (
        UNSET
    )
    error: Problem | UnsetType = UNSET
