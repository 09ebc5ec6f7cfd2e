"""Every result records what its batch asked, so that resuming and merging compare just that."""

from urllib.parse import parse_qsl, urlencode

from msgspec import structs

from stribe_service.batch.input.detect import BatchInput

_NO_EFFECT = ("game", "what", "position", "time_limit_ms", "skip_bad_items")
"""The first two are always recorded. With more time, the same question just gets tighter bounds."""
_DIGEST_LENGTH = 16


def asked_of(opened: BatchInput) -> str:
    """Return the options that are not defaults, and the input's digest, as a query string.

    This text is stored, so the same batch must give the same text in every release.
    """
    spec = opened.spec
    options = {
        field.name: str(value).lower() if isinstance(value, bool) else str(value)
        for field in structs.fields(spec.question)
        if (value := getattr(spec.question, field.name)) != field.default
        and field.name not in _NO_EFFECT
    }
    options |= {name: value for name, value in opened.choices.items() if "_column" in name}
    options |= {"keep": ",".join(spec.kept), "ignore_columns": ",".join(sorted(spec.ignored))}
    encoding = opened.choices.get("encoding", "utf-8")
    options["encoding"] = "" if encoding == "utf-8" else encoding
    pairs = sorted(pair for pair in spec.adapter.reader.canonical(options).items() if pair[1])
    digest = opened.digest[:_DIGEST_LENGTH]
    pairs = [("game", spec.adapter.id), ("what", spec.what), *pairs, ("input", digest)]
    return urlencode(pairs, safe=",:", errors="replace")


def difference(first: str, second: str) -> str:
    """Name what differs between two batches, for a message."""
    one, other = dict(parse_qsl(first)), dict(parse_qsl(second))
    if one.get("input") != other.get("input"):
        return "the input"
    return ", ".join(
        f"--{name.replace('_', '-')} ({_shown(one.get(name))} and {_shown(other.get(name))})"
        for name in one | other
        if one.get(name) != other.get(name)
    )


def _shown(value: str | None) -> str:
    return "the default" if value is None else repr(value[:40])
