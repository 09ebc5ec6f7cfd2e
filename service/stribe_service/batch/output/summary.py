"""A summary totals the verdicts of a batch's grades or reviews, from its written results."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple

import msgspec

from stribe import IllegalMoveError, Player
from stribe.connect4.coach.verdicts import CHANGE_OUTCOME, Verdict
from stribe_service.batch.job import BatchJob
from stribe_service.batch.output.records import EXTRA, csv_cells, split_records
from stribe_service.batch.output.version_1 import position_answer
from stribe_service.batch.reading.rows import text_of
from stribe_service.batch.spreadsheets import unescape_cell
from stribe_service.errors import InvalidRequestError
from stribe_service.grades import FAILED_MOVE, GradedMove, share, totals

SUMMARY_VERSION = 2
SUMMARISED = ("grade", "review")

_TRUTH = {"true": True, "false": False}
_CODES_OF_FAILED_MOVES = IllegalMoveError.code, InvalidRequestError.code


class _Move(NamedTuple):
    player: str
    verdict: str
    """A failed move has none."""
    grade: GradedMove


@dataclass
class _Totals:
    items: int = 0
    errors: int = 0
    moves: Counter[_Move] = field(default_factory=Counter)
    has_scores: bool = True
    """Without them, only some kinds of verdict are proved, so the share `best` would mislead."""

    def as_json(self) -> dict[str, Any]:
        whole = {"items": self.items, "errors": self.errors, **self._shares(tuple(Player))}
        return whole | {player.value: self._shares((player,)) for player in Player}

    def _shares(self, players: Sequence[str]) -> dict[str, Any]:
        """Return the counts and the shares. A share is of the moves for which it is proved."""
        verdicts, grades = Counter[str](), Counter[GradedMove]()
        for move in (each for each in self.moves if each.player in players):
            verdicts[move.verdict] += self.moves[move]
            grades[move.grade] += self.moves[move]
        best = share(verdicts[Verdict.BEST], verdicts.total() - verdicts[Verdict.UNKNOWN])
        counts = {verdict.value: verdicts[verdict] for verdict in Verdict}
        return totals(grades) | {"best": best if self.has_scores else None, "verdicts": counts}


def group_columns(group_by: str | None) -> tuple[str, ...]:
    """Return one column for all moves, or those that name red and yellow."""
    names = tuple(name.strip() for name in (group_by or "").split(",") if name.strip())
    is_colour = len(names) == 1 and names[0].lower() in tuple(Player)
    return tuple(Player) if is_colour else names


class BatchSummary:
    def __init__(self, job: BatchJob, group_by: Sequence[str]) -> None:
        self._job, self._group_by = job, group_by
        self._all = _Totals()
        self._groups: defaultdict[str, _Totals] = defaultdict(_Totals)
        self._refused: dict[int, tuple[str, ...]] = {}
        """The grades with these indexes and groups may have been refused for their move."""

    def add(self, results: IO[bytes]) -> None:
        """Count the whole records from the file's current place on."""
        for record, _ in split_records(results, as_csv=bool(self._job.csv)):
            row, names = self._row(record)
            for each in (self._all, *(self._groups[name] for name in dict.fromkeys(names))):
                each.items += 1
                each.errors += bool(row["error_code"])
                each.has_scores &= row.get("precision") != "outcome"
            if not row["error_code"]:
                for move in _moves(row):
                    self._count(move, names)
            elif self._job.spec.what == "grade" and row["error_code"] in _CODES_OF_FAILED_MOVES:
                self._refused[int(row["index"])] = names

    def encoded(self) -> bytes:
        """This may read the input again, so the batch must have ended."""
        self._count_failed_moves()
        whole = {"format_version": SUMMARY_VERSION, "what": self._job.spec.what}
        whole |= self._all.as_json()
        if self._group_by:
            groups = {name: each.as_json() for name, each in self._groups.items()}
            whole |= {"group_by": ",".join(self._group_by), "groups": groups}
        return msgspec.json.format(msgspec.json.encode(whole)) + b"\n"

    def _count(self, move: _Move, names: tuple[str, ...]) -> None:
        self._all.moves[move] += 1
        if names:
            self._groups[names[0 if move.player == Player.RED else -1]].moves[move] += 1

    def _count_failed_moves(self) -> None:
        """A refused grade is the player's failure if nothing is wrong with its position."""
        for number, item in filter(None, self._job.items()) if self._refused else ():
            if number in self._refused and not isinstance(item.fields, Exception):
                fields = {name: value for name, value in item.fields.items() if name != "played"}
                facts = position_answer(item._replace(fields=fields), self._job.spec)
                if mover := getattr(facts, "to_move", None):
                    self._count(_Move(mover, "", FAILED_MOVE), self._refused.pop(number))

    def _row(self, record: bytes) -> tuple[dict[str, Any], tuple[str, ...]]:
        """Return a result's fields as a table has them, but with types, and its groups."""
        row: dict[str, Any]
        if not (csv := self._job.csv):
            row = msgspec.json.decode(record)
            moves, kept = row.get("moves", ()), row.get("extra", {})
            row["verdicts"] = [move["verdict"] for move in moves]
            row["error_code"] = row.get("error", {}).get("code")
            row["decisions"] = [move["move_number"] for move in moves if move.get("is_decision")]
            return row, tuple(text_of(kept.get(name)) for name in self._group_by)
        row = dict(zip(csv.fields, csv_cells(record), strict=True))
        row |= {name: _TRUTH.get(row.get(name, "")) for name in ("keeps_outcome", "is_decision")}
        row["verdicts"] = row.get("verdicts", "").split()
        row["decisions"] = [*map(int, unescape_cell(row.get("decisions", "")).split())]
        cells = (row.get(EXTRA + name, "") for name in self._group_by)
        return row, tuple(text_of(unescape_cell(cell) if csv.guard else cell) for cell in cells)


def is_summary(text: bytes) -> bool:
    try:
        return {"format_version", "what", "verdicts"} <= msgspec.json.decode(text, type=dict).keys()
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return False


def _moves(row: dict[str, Any]) -> Iterator[_Move]:
    def move(player: str, verdict: str, keeps: bool | None, is_decision: bool | None) -> _Move:
        # Version 1 does not say which moves were decisions, so none of its moves is in that share.
        is_old = str(row["format_version"]) == "1"
        return _Move(player, verdict, GradedMove(None if is_old else keeps, is_decision))

    if "verdict" in row:
        yield move(row["to_move"], row["verdict"], row["keeps_outcome"], row.get("is_decision"))
    first = Player(row["first_player"])
    for number, verdict in enumerate(row["verdicts"], 1):
        keeps = None if verdict == Verdict.UNKNOWN else verdict not in CHANGE_OUTCOME
        yield move(
            first if number % 2 else first.opponent, verdict, keeps, number in row["decisions"]
        )
