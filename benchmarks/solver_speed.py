"""Time `stribe bench` beside BitBully and another stribe, with AVX2 alone, and on two threads."""

import json
import random
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

import bitbully

from benchmarks.charts import write_bars
from benchmarks.compare import OTHER, OURS, medians, programs
from stribe import Board, Budget, Solver
from stribe_service.cli.scored_positions import read_cases
from tests.support.games import DATA, PUBLIC_SETS
from tests.support.server import clean_environment
from tools.positions import random_position

_FRESH = Path(__file__).with_name("fresh")
_ALL = slice(None)
_SETS = {
    "7x6 begin-hard, lines 1-10": (PUBLIC_SETS / "7x6" / "begin-hard.txt", slice(10)),
    "7x6 begin-medium, lines 1-100": (PUBLIC_SETS / "7x6" / "begin-medium.txt", slice(100)),
    "7x6 middle-medium": (PUBLIC_SETS / "7x6" / "middle-medium.txt", _ALL),
    "7x6 middle-easy": (PUBLIC_SETS / "7x6" / "middle-easy.txt", _ALL),
    "7x6 end-easy": (PUBLIC_SETS / "7x6" / "end-easy.txt", _ALL),
    "7x6 fresh hard": (_FRESH / "7x6" / "hard.txt", _ALL),
    "8x7 fresh hard": (_FRESH / "8x7" / "hard.txt", _ALL),
    "8x7 hard, lines 1-20": (DATA / "8x7" / "hard.txt", slice(20)),
    "9x7 columns": (DATA / "9x7" / "columns.txt", _ALL),
    "10x7 columns": (DATA / "10x7" / "columns.txt", _ALL),
}
_IN_DETAIL = ("7x6 fresh hard", "8x7 fresh hard")
"""These sets are also timed with AVX2 alone."""

_AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": ""}


def _bench(program: str, file: Path, board: str, *flags: str, **variables: str) -> dict[str, float]:
    command = [program, "bench", str(file), "--board", board, "--json", *flags]
    report: dict[str, float] = json.loads(
        subprocess.check_output(command, env=clean_environment(**variables))
    )
    assert report["wrong"] == 0, command
    return report


def _seconds(program: str, file: Path, board: str, *flags: str, **variables: str) -> float:
    return _bench(program, file, board, *flags, **variables)["seconds"]


def _bitbully_seconds(file: Path) -> float:
    """Solve the set as `stribe bench` does: with no book, and one table that is kept."""
    solver, cases = bitbully.BitBully(opening_book=None), read_cases(file, Board())
    boards = [bitbully.Board([column - 1 for column in case.position.moves]) for case in cases]
    began = time.perf_counter()
    scores = [solver.mtdf(board) for board in boards]
    seconds = time.perf_counter() - began
    assert scores == [case.score for case in cases]
    return seconds


def _compare(label: str, file: Path, board: str, **variables: str) -> float:
    times = medians(
        {
            name: partial(_seconds, each, file, board, **variables)
            for name, each in programs().items()
        }
    )
    nodes = _bench(programs()[OURS], file, board, **variables)["nodes"]
    text = f"{label}: {times[OURS]:.4f} s, {nodes / times[OURS] / 1e6:.1f} million nodes/s"
    gain = f", {times[OTHER] / times[OURS]:.2f} times the other's speed" if OTHER in times else ""
    print(text + gain, flush=True)
    return times[OURS]


def _second_thread(label: str, file: Path, board: str) -> None:
    for name, program in programs().items():
        times = medians({n: partial(_seconds, program, file, board, "--threads", n) for n in "12"})
        print(f"{label}, {name}: a second thread gains {times['1'] / times['2']:.2f}", flush=True)


def _cpu_flags() -> str:
    path = Path("/proc/cpuinfo")
    return path.read_text() if path.exists() else ""


def node_rates() -> dict[str, float]:
    """Return millions of nodes a second on positions with 42 empty cells. Boards take turns."""
    boards, rng = (Board(8, 7), Board(9, 7), Board(10, 7)), random.Random(1)
    solver = Solver(books=False)
    solver.prepare(*boards)
    nodes, seconds = dict.fromkeys(boards, 0), dict.fromkeys(boards, 0.0)
    for board in boards * 60:
        position = random_position(board, board.columns * board.rows - 42, rng)
        budget, began = Budget(seconds=0.2), time.perf_counter()
        solver.solve(position, budget)
        seconds[board] += time.perf_counter() - began
        nodes[board] += budget.nodes_spent
    return {str(board): nodes[board] / seconds[board] / 1e6 for board in boards}


def main() -> None:
    ratios: dict[str, float] = {}
    for name, (path, part) in _SETS.items():
        if not path.exists():
            print(f"{name}: skipped, since the public test sets are absent")
            continue
        with tempfile.TemporaryDirectory() as folder:
            file, board = Path(folder, "set.txt"), path.parent.name
            file.write_text("".join(path.read_text().splitlines(keepends=True)[part]))
            seconds = _compare(name, file, board)
            if name in _IN_DETAIL and "avx512" in _cpu_flags():
                _compare(f"{name}, AVX2", file, board, **_AVX2)
            if board == "8x7":
                _second_thread(name, file, board)
            elif board == "7x6" and name not in _IN_DETAIL:  # BitBully takes minutes on that set.
                ratios[name] = _bitbully_seconds(file) / seconds
                print(f"{name}: {ratios[name]:.2f} times BitBully's speed", flush=True)
    if ratios:
        write_bars("speed", "Speed against BitBully, one thread", ratios, "{:.1f}")
    rates = node_rates()
    print("million nodes/s:", ", ".join(f"{board} {rate:.1f}" for board, rate in rates.items()))
    write_bars("nodes", "Million nodes a second, one thread", rates, "{:.1f}")


if __name__ == "__main__":
    main()
