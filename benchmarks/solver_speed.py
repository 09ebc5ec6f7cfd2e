"""`stribe bench` beside the baseline solver, where that is at hand, and on two threads."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.games import DATA, PUBLIC_SETS
from tests.support.server import STRIBE, clean_environment

BASELINE = Path(os.environ.get("BASELINE_SOLVER", PUBLIC_SETS.parent / "baseline" / "solve.py"))

_ROUNDS = 3
_BASELINE_BOARDS = ("6x5", "7x6", "8x7")
_SETS = (
    (PUBLIC_SETS / "7x6" / "begin-hard.txt", slice(20)),
    (PUBLIC_SETS / "7x6" / "begin-medium.txt", slice(100, 200)),
    (PUBLIC_SETS / "7x6" / "middle-medium.txt", slice(None)),
    (PUBLIC_SETS / "7x6" / "begin-easy.txt", slice(None)),
    (PUBLIC_SETS / "7x6" / "middle-easy.txt", slice(None)),
    (PUBLIC_SETS / "7x6" / "end-easy.txt", slice(None)),
    (DATA / "8x7" / "hard.txt", slice(20)),
    (DATA / "8x7" / "columns.txt", slice(None)),
    (DATA / "9x7" / "columns.txt", slice(None)),
    (DATA / "10x7" / "columns.txt", slice(None)),
)


def _run(command: list[str], board: str) -> tuple[float, int]:
    report = json.loads(subprocess.check_output(command, env=clean_environment(BOARD=board)))
    assert report["wrong"] == 0, command
    return report["seconds"], report["nodes"]


def _measure(board: str, file: str, *, hard: bool) -> str:
    commands = {"stribe": [STRIBE, "bench", file, "--board", board, "--json"]}
    if BASELINE.exists() and board in _BASELINE_BOARDS:
        commands["baseline"] = [sys.executable, "-B", str(BASELINE), file]
    if hard:
        commands["two threads"] = [*commands["stribe"], "--threads", "2"]
    rounds = [[_run(c, board) for c in commands.values()] for _ in range(1 if hard else _ROUNDS)]
    medians = dict(
        zip(commands, map(statistics.median_low, zip(*rounds, strict=True)), strict=True)
    )
    seconds, nodes = medians.pop("stribe")
    text = f"{seconds:.3f} s, {nodes} nodes, {nodes / seconds / 1e6:.1f} million/s"
    for name, (other_seconds, _) in medians.items():
        text += f"; {name} {other_seconds:.3f} s, which is {other_seconds / seconds:.2f} times that"
    return text


def main() -> None:
    for path, part in _SETS:
        board = path.parent.name
        if not path.exists():
            print(f"{board}/{path.name}: skipped, since the public test sets are absent")
            continue
        with tempfile.NamedTemporaryFile("w") as file:
            file.writelines(path.read_text().splitlines(keepends=True)[part])
            file.flush()
            print(
                f"{board}/{path.name}: {_measure(board, file.name, hard='hard' in path.name)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
