"""A file is read in the one way that fits its first items, or it is refused before any work."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from stribe import StribeError
from stribe_service.batch.items import Item
from stribe_service.batch.spec import READING_OPTIONS, BatchSpec
from stribe_service.errors import InvalidRequestError, ServiceError
from stribe_service.games.reader import GRIDS, SURE_ITEMS, Options, Record

_MAJORITY = 4
"""The usual reading stands if it alone fits this many times as many items as a rival alone does."""
_CERTAINTY = 50
"""Any other reading needs this many times as many."""
_DOUBTFUL_LENGTH = 5
"""A rival that fits all that the usual reading does needs items of this many characters more."""


class Trial(NamedTuple):
    """A trial reads the sample with these options. Each item's index gives what came of it."""

    options: Options
    positions: dict[int, Hashable]
    faults: dict[int, Exception]

    @property
    def fails(self) -> bool:
        return len(self.faults) >= max(2, len(self.positions))

    def beyond(self, other: "Trial") -> set[int]:
        return self.positions.keys() - other.positions.keys()


def trials(sample: Sequence[Item], batch: BatchSpec) -> list[Trial]:
    """Try the usual reading, and then each distinct one that reads an item which it does not."""
    found = [usual := _trial(sample, batch, {})]
    failed = [sample[number] for number in usual.faults]
    others = [*batch.adapter.reader.other_readings(_records(sample, batch))] if failed else []
    if not batch.options.players and any(_has_player_0(item) for item in failed):
        others += [each | {"players": order} for each in ({}, *others) for order in ("0,1", "1,0")]
    for options in others:
        if _trial(failed, batch, options).positions:
            trial = _trial(sample, batch, options)
            found += [trial] * all(trial.positions != each.positions for each in found)
    return found


def settle(sample: Sequence[Item], batch: BatchSpec, choices: Options, *, is_all: bool) -> Options:
    """Return the options that the sample calls for. `is_all` says that it is the whole file."""
    usual, *others = every = trials(sample, batch)
    best = max(every, key=lambda trial: len(trial.positions))
    if best.fails or not all(_prevails(best, each) for each in every if each is not best):
        best = usual
        if usual.positions and (rivals := [t for t in others if _is_rival(t, usual, sample)]):
            raise InvalidRequestError(
                f"It is unclear how the file is written. {_faults(usual)} Pass "
                f"{_either([*(each.options for each in rivals), _shared(sample, batch, {})])}."
            )
    # Grids in a column that the caller named cannot be misread if no reading allows any of them.
    is_harmless = is_all and batch.options.position_column and not (usual.positions or others)
    is_harmless = is_harmless and all(batch.shape(item.position) in GRIDS for item in sample)
    if not (is_harmless or (best.fails and any(not trial.fails for trial in others))):
        _refuse_contradictions(sample, batch, best)
    if best.fails and not batch.options.skip_bad_items and not is_harmless:
        advice = _advice(sample, batch, every)
        reading = ", ".join(f"{name}={value[:40]}" for name, value in choices.items())
        raise InvalidRequestError(
            f"The file cannot be read with {reading}. {_faults(usual)} {advice}".rstrip()
        )
    return _shared(sample, batch, best.options)


def _has_player_0(item: Item) -> bool:
    return any(str(value).removesuffix(".0") == "0" for value in item.stated.values())


def _refuse_contradictions(sample: Sequence[Item], batch: BatchSpec, trial: Trial) -> None:
    """A column that many positions disprove means something else, even where it happens to fit."""
    failed = [sample[number] for number in trial.faults]
    bare = _trial([item._replace(stated={}) for item in failed], batch, trial.options)
    wrong = [
        n
        for n, item in enumerate(failed)
        if item.stated and (n in bare.positions or _has_player_0(item))
    ]
    if len(sample) > 1 and _MAJORITY * len(wrong) >= len(sample):
        names = " or ".join(sorted({name[:40] for n in wrong for name in failed[n].stated}))
        raise InvalidRequestError(
            f"The positions do not fit what {names} states. {_faults(trial)} Say what its values "
            "mean with players or game, or if it is no size or mover, name it in ignore_columns."
        )


def _trial(sample: Sequence[Item], batch: BatchSpec, options: Options) -> Trial:
    trial, settled = Trial(options, {}, {}), batch.settled(options)
    for number, item in enumerate(sample):
        try:
            spec = item.spec(settled)
            trial.positions[number] = spec.adapter.reader.identity(spec.question)
        except (StribeError, ServiceError) as error:
            trial.faults[number] = error
    return trial


def _records(sample: Sequence[Item], batch: BatchSpec) -> list[Record]:
    """Return the items that leave their reading to the batch."""
    records = []
    for item in sample:
        if isinstance(item.fields, dict) and not item.fields.keys() & {*READING_OPTIONS, "game"}:
            for tried in (item, item._replace(stated={})):  # A player may need other symbols.
                with suppress(StribeError, ServiceError):
                    records.append(Record(tried.spec(batch).question, item.stated))
                    break
    return records


def _prevails(trial: Trial, other: Trial) -> bool:
    return len(trial.beyond(other)) >= max(SURE_ITEMS, _CERTAINTY * len(other.beyond(trial)))


def _is_rival(trial: Trial, usual: Trial, sample: Sequence[Item]) -> bool:
    gained, lost = trial.beyond(usual), usual.beyond(trial)
    if len(trial.faults) > len(trial.positions):
        return False
    if lost:
        return len(gained) >= SURE_ITEMS and _MAJORITY * len(gained) > len(lost)
    return sum(len(str(sample[number].position)) for number in gained) >= _DOUBTFUL_LENGTH


def _shared(sample: Sequence[Item], batch: BatchSpec, options: Options) -> Options:
    records = _records(sample, batch.settled(options))
    return batch.adapter.reader.shared_options(records, batch.given) | options


def _advice(sample: Sequence[Item], batch: BatchSpec, every: list[Trial]) -> str:
    failed = [sample[number] for number in every[0].faults]
    if fitting := [trial.options for trial in every if len(trial.positions) > len(trial.faults)]:
        return f"If that is how it is written, pass {_either(fitting)}."
    advice = batch.adapter.reader.advice([record.question for record in _records(failed, batch)])
    skip = "skip_bad_items answers the rest, which is safe only if this reading is the right one."
    return f"{advice} {skip * bool(every[0].positions)}".strip()


def _faults(trial: Trial) -> str:
    number, error = next(iter(trial.faults.items()))
    count = f"{len(trial.faults)} of the first {len(trial.faults) + len(trial.positions)} items"
    # An error's cause is its text without the advice, which may suit this one item only by chance.
    return f"{count} fail, starting with item {number + 1}: {error.__cause__ or error}"


def _either(choices: Iterable[Options]) -> str:
    return ", or ".join(" and ".join(map("=".join, each.items())) for each in choices if each)
