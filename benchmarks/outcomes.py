"""Time proofs of outcomes on the big boards, beside another stribe: one thread and no book."""

import subprocess
from functools import partial
from pathlib import Path

from benchmarks.compare import OTHER, OURS, medians, programs

_SETS = Path(__file__).with_name("proved_games")

# This runs in the Python of each installation, so it may use only the library's public names.
_SCRIPT = """
import sys, time
from stribe import Position, Solver
board, cases = sys.argv[1], [line.split() for line in open(sys.argv[2])]
solver = Solver(table_mb=256, books=False)
solver.prepare(board)
began = time.perf_counter()
for moves, outcome in cases:
    found = solver.solve(Position.parse(moves, board), precision="outcome")
    assert found.evaluation.outcome == outcome, moves
print(time.perf_counter() - began)
"""


def _seconds(program: str, board: str) -> float:
    command = [str(Path(program).with_name("python")), "-I", "-c", _SCRIPT]
    return float(subprocess.check_output([*command, board, str(_SETS / f"{board}.txt")]))


def main() -> None:
    for board in ("8x7", "9x7", "10x7"):
        times = medians({name: partial(_seconds, each, board) for name, each in programs().items()})
        gain = (
            f", {times[OTHER] / times[OURS]:.2f} times the other's speed" if OTHER in times else ""
        )
        print(f"outcomes on {board}: {times[OURS]:.2f} s{gain}", flush=True)


if __name__ == "__main__":
    main()
