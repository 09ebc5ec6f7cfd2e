"""This program runs a ConnectX agent's file as Kaggle does, for one game after another.

It reads and writes lines of JSON. It imports nothing of stribe, so that it starts quickly.
"""

import json
import os
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np


class _Fields(dict[str, Any]):
    """Agents read a field either as a key or as an attribute."""

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self.__dict__.update(fields)


def _load(path: Path, function: str, seed: int) -> Callable[..., object]:
    """Run the file afresh. Without a name, the agent is the last function that it defines."""
    random.seed(seed)
    np.random.seed(seed % 2**32)
    names: dict[str, Any] = {"__file__": str(path)}
    exec(compile(path.read_bytes(), path, "exec"), names)
    found = [value for name, value in names.items() if callable(value) and function in ("", name)]
    if not found:
        raise LookupError(f"The file defines no function {function}".strip() + ".")
    agent: Callable[..., object] = found[-1]
    return agent


def _act(agent: Callable[..., object], turn: list[dict[str, Any]]) -> tuple[object, float]:
    count = agent.__code__.co_argcount if hasattr(agent, "__code__") else len(turn)
    began = time.perf_counter()
    action = agent(*map(_Fields, turn[:count]))
    is_integer = isinstance(action, Integral) and not isinstance(action, bool)
    return int(str(action)) if is_integer else f"{action!r:.40}", time.perf_counter() - began


def main() -> None:
    path, function = Path(sys.argv[1]).resolve(), sys.argv[2]
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    # What the agent reads or prints must not get between the messages.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.path.append(str(path.parent))
    for message in map(json.loads, requests):
        reply: dict[str, object] = {"result": None}
        try:
            if "seed" in message:
                agent = _load(path, function, message["seed"])
            else:
                reply["result"] = _act(agent, message["turn"])
        except BaseException as error:
            lines = [
                f.lineno
                for f in traceback.extract_tb(error.__traceback__)
                if f.filename == str(path)
            ]
            place = f" (line {lines[-1]})" if lines else ""
            reply = {"error": f"{type(error).__name__}: {error!s:.200}{place}"}
        sys.stdout.flush()
        replies.write(json.dumps(reply).encode() + b"\n")


if __name__ == "__main__":
    main()
