"""Check whether a win or a draw is kept with a proof within the default second, on one thread.

The walks follow a bundled book against every defence. Positions where it ends are proved on an
empty table: all of them from the empty 8x7 board, and a sample from its openings and from 9x7.
The games are level 10's, each move from an empty table too.
"""

import random
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import NamedTuple

from stribe import Board, Budget, Player, Position, Solver
from stribe.connect4.books.files import bundled_books, key_of, open_book
from stribe.connect4.books.proofs import proofs_in
from stribe.connect4.position import bitboards_of

_GAMES = 12
_DEFENDERS = 5, 7, 8, 9


class _Claim(NamedTuple):
    """The player to move can score at least the target: 1 for a win, or 0 for a draw."""

    position: Position
    target: int

    @property
    def key(self) -> tuple[int, int]:
        return key_of(self.position.board, bitboards_of(self.position)), self.target


def _new_solver(board: Board) -> Solver:
    solver = Solver(table_mb=16)
    solver.prepare(board)
    return solver


def _after_each_move(position: Position, target: int) -> list[_Claim]:
    return [_Claim(position.play(column), target) for column in position.legal_moves]


def _opening_claims(board: Board) -> Iterator[_Claim]:
    solver, columns = _new_solver(board), range(1, board.columns + 1)
    for moves in (*product(columns), *product(columns, columns)):
        position = Position(moves, board)
        value = solver.solve(position, Budget(nodes=1000), precision="outcome").evaluation
        assert value
        assert value.outcome != "unknown", position
        if value.outcome != "loss":
            yield _Claim(position, int(value.outcome == "win"))
        if value.outcome != "win":
            yield from _after_each_move(position, int(value.outcome == "loss"))


def _ends_of_book(claims: list[_Claim]) -> Iterator[_Claim]:
    board = claims[0].position.board
    path = next(path for path in bundled_books() if path.name == f"{board}-proofs.book")
    proofs, solver = proofs_in([open_book(path)]), _new_solver(board)
    pending, seen = [*claims], set[tuple[int, int]]()
    while pending:
        position, target = claim = pending.pop()
        if not position.to_move or (key := claim.key) in seen:
            continue
        seen.add(key)
        if key[0] not in proofs or proofs[key[0]].low < target:
            yield claim
            continue
        found = solver.solve(position, Budget(nodes=1000), precision="outcome")
        assert found.best_move
        assert found.evaluation
        assert found.evaluation.min_score >= target, position
        pending += _after_each_move(position.play(found.best_move), target)


def _seconds_to_prove(claim: _Claim) -> float:
    """Return infinity if the second is not enough."""
    solver, began = _new_solver(claim.position.board), time.perf_counter()
    value = solver.solve(claim.position, Budget(seconds=1), precision="outcome").evaluation
    is_proved = value and value.min_score >= claim.target
    return time.perf_counter() - began if is_proved else float("inf")


def _game(claim: _Claim, seed: int) -> tuple[bool, int, int]:
    """Return whether level 10 kept the outcome, its moves, and how many of them were proved."""
    (position, target), rng, defender, proved = claim, random.Random(seed), Solver(16), []
    side: Player | None = position.to_move
    while position.to_move:
        if position.to_move == side:
            hint = _new_solver(position.board).hint(position, seed=seed, budget=Budget(seconds=1))
            proved.append(hint.move.min_score >= target)
        else:
            level = rng.choice(_DEFENDERS)
            hint = defender.hint(position, level, seed, Budget(seconds=0.1), evaluate=False)
        position = position.play(hint.column)
    return position.winner == side or not (target or position.winner), len(proved), sum(proved)


def _check(name: str, claims: list[_Claim], sample: int | None = None) -> None:
    ends, rng = list(_ends_of_book(claims)), random.Random(1)
    with ProcessPoolExecutor() as pool:
        games = pool.map(_game, rng.choices(claims, k=_GAMES), range(_GAMES))
        kept, moves, proved = map(sum, zip(*games, strict=True))
        line = f"{kept} of {_GAMES} games kept, {proved} of {moves} moves proved"
        print(f"strategy, {name}: {line}", flush=True)
        chosen = rng.sample(ends, sample or len(ends))
        times = sorted(pool.map(_seconds_to_prove, chosen, chunksize=8))
    print(
        f"strategy, {name}: {len(ends)} ends, {sum(each < float('inf') for each in times)} of "
        f"{len(times)} proved, median {statistics.median(times):.3f} s, most {times[-1]:.3f} s",
        flush=True,
    )


def main() -> None:
    _check("the 8x7 openings", list(_opening_claims(Board(8, 7))), sample=1000)
    _check("the empty 8x7 board", [_Claim(Position((), "8x7"), 1)])
    _check("the empty 9x7 board", [_Claim(Position((), "9x7"), 1)], sample=500)


if __name__ == "__main__":
    main()
