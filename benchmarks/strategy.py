"""Check that red always has a proved win on 8x7 within the default second, on one thread.

The walk follows the bundled book against every defence, and proves each position where it ends on
an empty table. The games are level 10's, each move from an empty table too.
"""

import random
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from stribe import Board, Budget, Position, Solver
from stribe.connect4.books.files import bundled_books, key_of, open_book
from stribe.connect4.books.proofs import proofs_in
from stribe.connect4.position import bitboards_of

_BOARD = Board(8, 7)
_BOOK = next(path for path in bundled_books() if path.name == "8x7-proofs.book")
_GAMES = 24
_DEFENDERS = 5, 7, 8, 9


def _new_solver() -> Solver:
    solver = Solver(table_mb=16, books=False)
    solver.add_book(_BOOK)
    solver.prepare(_BOARD)
    return solver


def _ends_of_book() -> Iterator[Position]:
    proofs, solver, seen = proofs_in([open_book(_BOOK)]), _new_solver(), set()
    pending = [Position((), _BOARD)]
    while pending:
        position = pending.pop()
        if not position.to_move or (key := key_of(_BOARD, bitboards_of(position))) in seen:
            continue
        seen.add(key)
        if key not in proofs:
            yield position
            continue
        found = solver.solve(position, Budget(nodes=1000), precision="outcome")
        assert found.best_move
        assert found.evaluation
        assert found.evaluation.outcome == "win", position
        after = position.play(found.best_move)
        pending += map(after.play, after.legal_moves)


def _seconds_to_prove(position: Position) -> float:
    """Return infinity if the second is not enough."""
    solver, began = _new_solver(), time.perf_counter()
    value = solver.solve(position, Budget(seconds=1), precision="outcome").evaluation
    return time.perf_counter() - began if value and value.outcome == "win" else float("inf")


def _game(seed: int) -> tuple[bool, int, int]:
    """Return whether red won, its number of moves, and how many of them were proved wins."""
    position, rng, defender, proved = Position((), _BOARD), random.Random(seed), Solver(16), []
    while position.to_move:
        if position.to_move == "red":
            hint = _new_solver().hint(position, seed=seed, budget=Budget(seconds=1))
            proved.append(hint.move.outcome == "win")
        else:
            level = rng.choice(_DEFENDERS)
            hint = defender.hint(position, level, seed, Budget(seconds=0.1), evaluate=False)
        position = position.play(hint.column)
    return position.winner == "red", len(proved), sum(proved)


def main() -> None:
    ends = list(_ends_of_book())
    with ProcessPoolExecutor() as pool:
        won, moves, proved = map(sum, zip(*pool.map(_game, range(_GAMES)), strict=True))
        print(
            f"8x7, level 10 as red: {won} of {_GAMES} won, {proved} of {moves} moves proved",
            flush=True,
        )
        times = sorted(pool.map(_seconds_to_prove, ends, chunksize=8))
    print(
        f"8x7, {len(ends)} ends of the book: {sum(each < float('inf') for each in times)} proved, "
        f"median {statistics.median(times):.3f} s, most {times[-1]:.3f} s"
    )


if __name__ == "__main__":
    main()
