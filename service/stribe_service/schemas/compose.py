"""A struct can have only one parent, so these functions join and separate structs by field name."""

from typing import TypeVar, cast

import msgspec
from msgspec import Struct, structs

S = TypeVar("S", bound=Struct)


def compose_struct(name: str, base: type[S], template: type[Struct], *names: str) -> type[S]:
    """Define a subclass of `base` that adds the named fields of `template`, or all of them."""
    fields = [
        (field.name, field.type, field.default)
        for field in structs.fields(template)
        if field.name in names or not names
    ]
    namespace = {"__doc__": template.__doc__ or base.__doc__}
    made = msgspec.defstruct(name, fields, bases=(base,), namespace=namespace, kw_only=True)
    return cast("type[S]", made)


def combine(kind: type[S], *parts: Struct) -> S:
    """Make a struct of this kind from all the fields of its parts."""
    return kind(**{name: value for part in parts for name, value in structs.asdict(part).items()})


def extract(kind: type[S], whole: object) -> S:
    """Return the value if it is of this kind, or else make one from the fields that they share."""
    if isinstance(whole, kind):
        return whole
    return kind(**{n: getattr(whole, n) for n in kind.__struct_fields__ if hasattr(whole, n)})
