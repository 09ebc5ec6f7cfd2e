"""A summary totals the verdicts of a batch's grades or reviews, from its written results."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any

import msgspec

from stribe import Player
from stribe.connect4.coach.verdicts import Verdict
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output.records import EXTRA, csv_cells, split_records
from stribe_service.batch.reading.rows import text_of
from stribe_service.batch.spreadsheets import unescape_cell

SUMMARY_VERSION = 1
SUMMARISED = ("grade", "review")

_Move = tuple[str, str, bool | None]
"""A move has its player, its verdict, and whether it is proved to keep or to lose the outcome."""

_KEEPS_OUTCOME: dict[str, bool] = {
    Verdict.BEST: True,
    Verdict.INACCURACY: True,
    Verdict.MISTAKE: False,
    Verdict.BLUNDER: False,
}
_TRUTH = {"true": True, "false": False}


@dataclass
class _Totals:
    items: int = 0
    errors: int = 0
    moves: Counter[_Move] = field(default_factory=Counter)
    has_scores: bool = True
    """Without them, only some kinds of verdict are proved, so the share `best` would mislead."""

    def as_json(self) -> dict[str, Any]:
        whole: dict[str, Any] = {
            "items": self.items,
            "errors": self.errors,
            **_shares(self.moves, self.has_scores),
        }
        for player in Player:
            own = Counter({move: n for move, n in self.moves.items() if move[0] == player})
            whole[player.value] = _shares(own, self.has_scores)
        return whole


class BatchSummary:
    def __init__(self, job: BatchJob, group_by: str | None) -> None:
        self._job, self._group_by = job, group_by
        self._all = _Totals()
        self._groups: defaultdict[str, _Totals] = defaultdict(_Totals)

    def add(self, results: IO[bytes]) -> None:
        """Count the whole records from the file's current place on."""
        for record, _ in split_records(results, as_csv=bool(self._job.csv)):
            row = self._row(record)
            moves = [] if row.get("error") else list(_moves(row))
            for totals in (self._all, *([self._groups[row["group"]]] if self._group_by else ())):
                totals.items += 1
                totals.errors += bool(row.get("error"))
                totals.moves.update(moves)
                totals.has_scores &= row.get("precision") != "outcome"

    def encoded(self) -> bytes:
        whole = {"format_version": SUMMARY_VERSION, "what": self._job.spec.what}
        whole |= self._all.as_json()
        if self._group_by:
            groups = {name: totals.as_json() for name, totals in self._groups.items()}
            whole |= {"group_by": self._group_by, "groups": groups}
        return msgspec.json.format(msgspec.json.encode(whole)) + b"\n"

    def _row(self, record: bytes) -> dict[str, Any]:
        """Return a result's fields as JSON has them, and its `group`."""
        if not (csv := self._job.csv):
            row: dict[str, Any] = msgspec.json.decode(record)
            row["verdicts"] = [move["verdict"] for move in row.get("moves", ())]
            return row | {"group": text_of(row.get("extra", {}).get(self._group_by))}
        cells = dict(zip(csv.fields, csv_cells(record), strict=True))
        group = cells.get(f"{EXTRA}{self._group_by}", "")
        return cells | {
            "verdicts": cells.get("verdicts", "").split(),
            "keeps_outcome": _TRUTH.get(cells.get("keeps_outcome", "")),
            "group": text_of(unescape_cell(group) if csv.guard else group),
        }


def is_summary(text: bytes) -> bool:
    try:
        return {"format_version", "what", "verdicts"} <= msgspec.json.decode(text, type=dict).keys()
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return False


def _moves(row: dict[str, Any]) -> Iterator[_Move]:
    if "verdict" in row:
        yield row["to_move"], row["verdict"], row["keeps_outcome"]
    first = Player(row["first_player"])
    for number, verdict in enumerate(row["verdicts"]):
        yield (first.opponent if number % 2 else first).value, verdict, _KEEPS_OUTCOME.get(verdict)


def _shares(moves: Counter[_Move], has_scores: bool) -> dict[str, Any]:
    """Return the counts and the shares. A share is of the moves for which it is proved."""
    verdicts = dict.fromkeys(map(str, Verdict), 0)
    outcomes: Counter[bool | None] = Counter()
    for (_, verdict, keeps), count in moves.items():
        verdicts[verdict] += count
        outcomes[keeps] += count
    known = moves.total() - verdicts[Verdict.UNKNOWN]
    return {
        "moves": moves.total(),
        "keeps_outcome": _share(outcomes[True], outcomes[True] + outcomes[False]),
        "best": _share(verdicts[Verdict.BEST], known) if has_scores else None,
        "verdicts": verdicts,
        "unknown_outcomes": outcomes[None],
    }


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
