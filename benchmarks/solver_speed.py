"""`stribe bench` on one thread, beside the baseline solver where that is at hand."""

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
    (DATA / "8x7" / "hard.txt", slice(10)),
    (DATA / "8x7" / "columns.txt", slice(None)),
    (DATA / "9x7" / "columns.txt", slice(None)),
    (DATA / "10x7" / "columns.txt", slice(None)),
)


def _run(command: list[str], board: str) -> tuple[float, int]:
    report = json.loads(subprocess.check_output(command, env=clean_environment(BOARD=board)))
    assert report["wrong"] == 0, command
    return report["seconds"], report["nodes"]


def _measure(board: str, file: str) -> str:
    commands = [[STRIBE, "bench", file, "--board", board, "--json"]]
    if BASELINE.exists() and board in _BASELINE_BOARDS:
        commands.append([sys.executable, "-B", str(BASELINE), file])
    rounds = [[_run(command, board) for command in commands] for _ in range(_ROUNDS)]
    (seconds, nodes), *baseline = map(statistics.median_low, zip(*rounds, strict=True))
    text = f"{seconds:.3f} s, {nodes} nodes, {nodes / seconds / 1e6:.1f} million/s"
    for their_seconds, _ in baseline:
        text += f"; baseline {their_seconds:.3f} s, speed ratio {their_seconds / seconds:.2f}"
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
            print(f"{board}/{path.name}: {_measure(board, file.name)}", flush=True)


if __name__ == "__main__":
    main()
