"""A player is one of stribe's levels, a Kaggle ConnectX agent in a file, or the URL of one."""

import json
import os
import subprocess
import sys
import threading
import time
import urllib.request
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.client import HTTPException
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from stribe import Budget, Position
from stribe.connect4.coach.hints import choose_hint
from stribe.connect4.search.solver_state import SolverState
from stribe.search import run_plan
from stribe_service import params
from stribe_service.errors import InvalidRequestError
from stribe_service.games.connect4.questions import HintQuestion

Fault: TypeAlias = Literal["illegal_move", "exception", "timeout"]

_NODES_PER_SECOND = 2_000_000
"""The top level counts nodes in place of time, so that a match can be repeated."""
_LOADING_SECONDS = 60
_GRACE_SECONDS = 1
"""An agent is given up on after this much more than its time."""
_LONGEST_REPLY = 2**16


class ForfeitError(Exception):
    def __init__(self, fault: Fault, detail: str) -> None:
        super().__init__(detail)
        self.fault = fault


class TimeLeft(NamedTuple):
    """As on Kaggle, a move that takes more than `seconds` draws on the game's `overage`."""

    seconds: float
    overage: float = 0


class Reply(NamedTuple):
    action: object
    """A legal action is a column, counted from 0."""
    seconds: float = 0


class Contestant(ABC):
    """Each thread of a match has its own contestant for each player."""

    def new_game(self, seed: int) -> None:
        self.seed = seed

    @abstractmethod
    def move(self, position: Position, left: TimeLeft) -> Reply: ...

    def close(self) -> None:  # noqa: B027 (most have nothing to close)
        """Free what the contestant holds."""


def contestant_maker(name: str) -> Callable[[], Contestant]:
    """Read a player's name, or raise an error that says why it names none."""
    if name.lower().startswith("level:"):
        level = params.from_fields(HintQuestion, {"level": name.partition(":")[2].strip()}).level
        return partial(LevelPlayer, level)
    if name.lower().startswith(("http://", "https://")):
        return partial(UrlAgent, name)
    file, _, function = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    if not file.endswith(".py"):
        raise InvalidRequestError(
            f"{name!r} is no player. Write level:5, agent.py:FUNCTION or a URL with http://."
        )
    maker = partial(FileAgent, Path(file), function)
    try:
        (trial := maker()).new_game(0)
    except ForfeitError as error:
        raise InvalidRequestError(f"{name!r} cannot be loaded: {error}") from None
    finally:
        trial.close()
    return maker


class LevelPlayer(Contestant):
    def __init__(self, level: float) -> None:
        self._level = level

    def new_game(self, seed: int) -> None:
        self.seed, self._state = seed, SolverState.repeatable()

    def move(self, position: Position, left: TimeLeft) -> Reply:
        plan = choose_hint(self._state, position, self._level, self.seed, "en", evaluate=False)
        return Reply(run_plan(plan, Budget(nodes=int(left.seconds * _NODES_PER_SECOND))).column - 1)


def _connectx_turn(position: Position, left: TimeLeft) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the observation and the configuration that Kaggle's runner would give."""
    board, step = position.board, len(position.moves)
    cells = position.to_array().ravel().tolist()
    seen = {
        "remainingOverageTime": left.overage,
        "step": step,
        "board": cells,
        "mark": step % 2 + 1,
    }
    size = {"columns": board.columns, "rows": board.rows, "inarow": board.connect}
    times = {"actTimeout": left.seconds, "timeout": left.seconds, "agentTimeout": _LOADING_SECONDS}
    return seen, {"episodeSteps": 1000, "runTimeout": 1200, **size, **times}


class UrlAgent(Contestant):
    def __init__(self, url: str) -> None:
        self._url = url

    def move(self, position: Position, left: TimeLeft) -> Reply:
        seen, rules = _connectx_turn(position, left)
        asked = {"action": "act", "environment": "connectx", "configuration": rules}
        body = json.dumps(asked | {"state": {"observation": seen}}).encode()
        began, headers = time.perf_counter(), {"Content-Type": "application/json"}
        try:
            request = urllib.request.Request(self._url, body, headers)
            with urllib.request.urlopen(request, timeout=sum(left) + _GRACE_SECONDS) as response:
                action = json.loads(response.read(_LONGEST_REPLY))["action"]
        except TimeoutError:
            raise ForfeitError("timeout", "It did not answer.") from None
        except (OSError, HTTPException, ValueError, LookupError, TypeError) as error:
            raise ForfeitError("exception", f"{type(error).__name__}: {error}") from None
        return Reply(action, time.perf_counter() - began)


class FileAgent(Contestant):
    """The agent has a process of its own, so that it can be timed and stopped."""

    def __init__(self, path: Path, function: str) -> None:
        self._arguments = str(Path(__file__).with_name("agent_process.py")), str(path), function
        self._process: subprocess.Popen[bytes] | None = None

    def new_game(self, seed: int) -> None:
        self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},
        )
        self._ask({"seed": seed}, _LOADING_SECONDS)

    def move(self, position: Position, left: TimeLeft) -> Reply:
        return Reply(
            *self._ask({"turn": _connectx_turn(position, left)}, sum(left) + _GRACE_SECONDS)
        )

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError), process:  # This closes its pipes, and waits for its end.
                pass

    def _ask(self, message: dict[str, Any], seconds: float) -> Any:
        process, line, began = self._process, b"", time.perf_counter()
        assert process
        assert process.stdin
        assert process.stdout
        (timer := threading.Timer(seconds, process.kill)).start()
        try:
            with suppress(OSError):
                process.stdin.write(json.dumps(message).encode() + b"\n")
                process.stdin.flush()
                line = process.stdout.readline()
        finally:
            timer.cancel()
        if not line.endswith(b"\n"):
            self.close()
            if time.perf_counter() - began >= seconds:
                raise ForfeitError("timeout", "It did not answer, and was stopped.")
            raise ForfeitError("exception", "Its process ended.")
        if "error" in (reply := json.loads(line)):
            raise ForfeitError("exception", reply["error"])
        return reply["result"]
