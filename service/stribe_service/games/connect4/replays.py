"""A batch may be the replay of one game on Kaggle: of ConnectX, or of the Game Arena."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from stribe_service.errors import InvalidRequestError, TooLargeError

T = TypeVar("T")

_MAX_LENGTH = 2**24
_MAX_PART_BYTES = 2**20
"""Only the parts that give the moves are decoded, and each may have this size."""
_NULL = Raw(b"null")


class _Size(Struct):
    columns: int = 7
    rows: int = 6
    inarow: int = 4
    x_in_row: int = 0


class _Configuration(_Size, rename="camel"):
    open_spiel_game_name: str = "connect_four"
    open_spiel_game_parameters: _Size | None = None


class _Info(Struct):
    actions: Raw = msgspec.field(default=_NULL, name="actionHistory")
    teams: Raw = msgspec.field(default=_NULL, name="TeamNames")


class _Replay(Struct):
    configuration: _Configuration
    steps: Raw
    info: _Info = msgspec.field(default_factory=_Info)
    id: str | int | None = None


class _Observation(Struct):
    board: list[int] | None = None


class _Agent(Struct):
    observation: _Observation


def may_start_with(start: str) -> bool:
    return start.lstrip().startswith("{") and ('"configuration"' in start or '"steps"' in start)


def read(blocks: Iterable[str]) -> dict[str, object] | None:
    """Return the game's parameters and its players' names, or None if the text is no replay."""
    text = bytearray()
    for block in blocks:
        text += block.encode(errors="replace")
        if len(text) > _MAX_LENGTH:
            return None
    try:
        replay = msgspec.json.decode(text, type=_Replay, strict=False)
    except (msgspec.MsgspecError, RecursionError):
        return None
    if replay.configuration.open_spiel_game_name != "connect_four":
        raise InvalidRequestError("The replay is of another game than Connect Four.")
    size = replay.configuration.open_spiel_game_parameters or replay.configuration
    if (actions := _decoded(replay.info.actions, list[int])) is None:
        actions = _columns_played(_decoded(replay.steps, list[list[_Agent]]) or [], size.columns)
    teams = _decoded(replay.info.teams, list[str | None]) or ()
    game: dict[str, object] = {
        "position": ",".join(str(action + 1) for action in actions),
        "notation": "moves",
        "board": f"{size.columns}x{size.rows}",
        "connect": size.x_in_row or size.inarow,
    }
    name = {} if replay.id is None else {"id": replay.id}
    return game | name | dict(zip(("red", "yellow"), teams, strict=False))


def _decoded(part: Raw, kind: type[T]) -> T | None:
    if len(part) > _MAX_PART_BYTES:
        raise TooLargeError(f"The replay's moves are over the limit of {_MAX_PART_BYTES} bytes.")
    try:
        return None if part == _NULL else msgspec.json.decode(part, type=kind, strict=False)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise InvalidRequestError(f"The replay is unreadable: {error}.") from None


def _columns_played(steps: list[list[_Agent]], columns: int) -> list[int]:
    """Read the moves off the boards, since the actions include idle and illegal ones."""
    boards = [step[0].observation.board if step else None for step in steps]
    if not boards or None in boards or any(boards[0] or ()) or columns < 1:
        raise InvalidRequestError("The replay's steps do not give boards from the empty one on.")
    played: list[int] = []
    for number, (before, after) in enumerate(pairwise(filter(None, boards)), 1):
        changed = [n for n, pair in enumerate(zip(before, after, strict=False)) if len({*pair}) > 1]
        if len(changed) > 1 or any(before[n] or after[n] != len(played) % 2 + 1 for n in changed):
            raise InvalidRequestError(f"Step {number} of the replay is not one move.")
        played += [cell % columns for cell in changed]
    return played
