"""Results of format version 1 do not record what was asked, so their own fields must show it."""

from typing import Any

from msgspec import json, structs

from stribe import Player
from stribe.connect4.coach.reasons import Code
from stribe.connect4.notation.spec import COUNT_FROM_ZERO
from stribe.connect4.search.solver_state import SolverState
from stribe.search import PlanRun
from stribe_service.batch.items import Item, ItemResult
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output.records import EXTRA, stored_fields
from stribe_service.batch.spec import BatchSpec
from stribe_service.errors import to_problem
from stribe_service.schemas.compose import extract

_AMPLE_MS = 1000
_IDENTITY = ("index", "id", "last", "game")
ENDPOINT_MARKS = {"search", "best_moves", "level", "summary", "verdict"}
"""Each of a game's batch endpoints had a different combination of these fields."""


class Version1Check:
    """This checks stored results against their items, in the order of the input."""

    def __init__(self, job: BatchJob, state: SolverState) -> None:
        self._job, self._state, self._items = job, state, filter(None, job.items())
        self._has_line = self._lacks_line = False

    def agrees(self, number: int, record: bytes) -> bool:
        job, item = self._job, next(item for index, item in self._items if index == number)
        if str((stored := _fields(record, job)).get("format_version")) != "1":
            return False
        answer = _refusal(item, job, self._state) if stored.get("error") else None
        result = ItemResult(number, item.id, answer or position_answer(item, job.spec), item.extra)
        if not _agree(stored, _fields(job.written(result), job), item, job):
            return False
        self._has_line |= bool(stored.get("line"))
        self._lacks_line |= bool(job.csv) and _should_have_line(stored, item, job)
        return True

    @property
    def lacks_lines(self) -> bool:
        """Say whether the batch asks for lines of play, which the results should have had."""
        return self._lacks_line and not self._has_line


def upgraded(record: bytes) -> bytes:
    """Give a stored Connect Four result the fields of today's answers, for a row of a table.

    A table shows only the text of a hint's reasons, so codes that are gone do not matter.
    """
    row = json.decode(record)
    unknown = {"severity": None, "is_decision": None}
    if "summary" in row:
        row["moves"] = [move | unknown | {"reasons": []} for move in row["moves"]]
        row["summary"]["key_moves"] = []
        for player in Player:
            row["summary"][player]["recurring_mistakes"] = []
    if "avoid" in row:
        row["reasons"] = [each | {"code": Code.NO_SIMPLE_REASON} for each in row["reasons"]]
        row["avoid"] = []
    return json.encode(unknown | row)


def position_answer(item: Item, batch: BatchSpec) -> object:
    """Return what the rules alone say about an item, or the problem with it."""
    try:
        spec = item.spec(batch)
        endpoint = spec.adapter.position_endpoint
        return endpoint.handler(extract(endpoint.question, spec.question))
    except Exception as error:
        return to_problem(error)


def _refusal(item: Item, job: BatchJob, state: SolverState) -> object:
    """Return the problem that the item's endpoint finds before it searches, if any."""
    try:
        spec = item.spec(job.spec)
        PlanRun(spec.endpoint.plan(spec.question, state)).advance()
    except Exception as error:
        return to_problem(error)
    return None


def _fields(record: bytes, job: BatchJob) -> dict[str, Any]:
    """Releases differ in which cells they escape, so a table's apostrophes are left out."""
    return stored_fields(record.replace(b"'", b"") if job.csv else record, job.csv)


def _asks_for_line(item: Item, job: BatchJob) -> bool:
    spec = item.spec(job.spec)
    return "line" in spec.endpoint.question.__struct_fields__ and getattr(
        spec.question, "line", False
    )


def _should_have_line(row: dict[str, Any], item: Item, job: BatchJob) -> bool:
    """Say whether a line is all but certain. In CSV, an empty cell may mean that time ran out."""
    if row.get("exact") != "true" or not _asks_for_line(item, job):
        return False
    limit = getattr(item.spec(job.spec).question, "time_limit_ms", None) or _AMPLE_MS
    return limit >= _AMPLE_MS and not any(str(cell).startswith("from ") for cell in row.values())


def _agree(stored: dict[str, Any], expected: dict[str, Any], item: Item, job: BatchJob) -> bool:
    echoed = set(job.spec.adapter.position_endpoint.question.__struct_fields__) - {"moves"}
    kept = [name for name in expected if name.startswith(EXTRA)]
    if any(stored.get(n) != expected.get(n) for n in (*_IDENTITY, *echoed, *kept, "extra")):
        return False
    if stored.get("error") or expected.get("error"):
        return bool(stored.get("error"))
    spec = item.spec(job.spec)
    if any(str(stored.get(name)) != str(value) for name, value in _echoed_options(spec).items()):
        return False
    if job.csv:
        return not stored.get("line") or _asks_for_line(item, job)
    # A hint has a line without being asked, except in earlier releases.
    if "level" not in stored and ("line" in stored) != _asks_for_line(item, job):
        return False
    marks = {name for name in ENDPOINT_MARKS if hasattr(spec.endpoint.answer, name)}
    precision = getattr(spec.question, "precision", "score") if marks else "score"
    return stored.keys() & ENDPOINT_MARKS == marks and stored.get("precision", "score") == precision


def _echoed_options(spec: BatchSpec) -> dict[str, int]:
    """Return the options that the answer repeats, in the form that it gives them."""
    options = structs.asdict(spec.question)
    if isinstance(played := options.get("played"), int):
        return {"played": played + (options["notation"] in COUNT_FROM_ZERO)}
    return {"level": options["level"]} if spec.what == "hint" else {}
