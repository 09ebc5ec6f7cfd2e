"""The games of a match are played on several threads, and come out in their order."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from stribe import Board, Budget, Player, Position
from stribe.budget import BudgetTracker, checkpoint, on_checkpoint
from stribe.connect4.coach.verdicts import is_decision, keeps_outcome
from stribe.connect4.search.canonical import CanonicalPosition
from stribe.connect4.search.rows import Goal
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.game import seeded_rng
from stribe_service.grades import FAILED_MOVE, GradedMove
from stribe_service.match.openings import openings
from stribe_service.match.players import Contestant, Fault, ForfeitError, TimeLeft

_TOLERATED_SECONDS = 0.02
"""A move may be this late, since the match's own threads can hold it up."""
_GRADING_NODES = 1_000_000
_OUTCOMES = Goal(every_column=True, outcome_only=True)
_GAMES_AHEAD_PER_THREAD = 8


class Forfeit(NamedTuple):
    player: Player
    fault: Fault
    detail: str


class PlayedGame(NamedTuple):
    number: int
    """Games count from 0. The first player of the match has red in the even ones."""
    position: Position
    opening_plies: int
    forfeit: Forfeit | None
    grades: dict[Player, Counter[GradedMove]]

    @property
    def colours(self) -> tuple[Player, Player]:
        """Return the colours of the match's first and second players."""
        return (Player.YELLOW, Player.RED) if self.number % 2 else (Player.RED, Player.YELLOW)

    @property
    def winner(self) -> Player | None:
        return self.forfeit.player.opponent if self.forfeit else self.position.winner

    @property
    def points(self) -> float:
        """Return what the first player of the match scored."""
        return float(self.winner is self.colours[0]) if self.winner else 0.5


@dataclass
class Match:
    makers: tuple[Callable[[], Contestant], Callable[[], Contestant]]
    board: Board
    time: TimeLeft
    seed: int = 0
    is_graded: bool = True
    _own: threading.local = field(default_factory=threading.local)

    def play(self, games: int, threads: int) -> Generator[PlayedGame, None, None]:
        """Yield the games. Each opening is played twice, with the colours swapped."""
        stop, made, waiting = threading.Event(), list[Contestant](), deque[Future[PlayedGame]]()

        def raise_if_stopped() -> None:
            if stop.is_set():
                raise CancelledError

        def start_thread() -> None:
            on_checkpoint(raise_if_stopped)
            self._own.contestants = [make() for make in self.makers]
            made.extend(self._own.contestants)

        twice = (each for opening in openings(self.board, self.seed) for each in (opening, opening))
        pool = ThreadPoolExecutor(threads, "match", start_thread)
        try:
            for number, opening in zip(range(games), twice, strict=False):
                waiting.append(pool.submit(self._play, number, opening))
                if len(waiting) > _GAMES_AHEAD_PER_THREAD * threads:
                    yield waiting.popleft().result()
            yield from (each.result() for each in waiting)
        finally:
            stop.set()
            pool.shutdown(wait=False, cancel_futures=True)
            for contestant in made:
                contestant.close()

    def _play(self, number: int, opening: Position) -> PlayedGame:
        order = self._own.contestants[:: -1 if number % 2 else 1]
        seats: dict[Player, Contestant] = dict(zip(Player, order, strict=True))
        game, forfeit, left = opening, None, dict.fromkeys(Player, self.time)
        try:
            for mover, contestant in seats.items():
                checkpoint()
                contestant.new_game(seeded_rng(self.seed, number, mover).getrandbits(32))
            while game.to_move:
                checkpoint()
                mover = game.to_move
                game, left[mover] = _after_move(game, seats[mover], left[mover])
        except ForfeitError as error:
            forfeit = Forfeit(mover, error.fault, str(error))
        grades = {player: Counter[GradedMove]() for player in Player}
        for player, move in _graded(game, len(opening.moves)) if self.is_graded else ():
            grades[player][move] += 1
        if forfeit:
            grades[forfeit.player][FAILED_MOVE] += 1
        return PlayedGame(number, game, len(opening.moves), forfeit, grades)


def _after_move(game: Position, player: Contestant, left: TimeLeft) -> tuple[Position, TimeLeft]:
    action, seconds = player.move(game, left)
    if (overage := left.overage - max(seconds - left.seconds, 0)) < -_TOLERATED_SECONDS:
        raise ForfeitError("timeout", f"It took {seconds:.2f} s, and had {sum(left):.2f} s.")
    if type(action) is not int or action + 1 not in game.legal_moves:
        legal = [column - 1 for column in game.legal_moves]
        raise ForfeitError("illegal_move", f"It chose {action!s:.40}, which is not in {legal}.")
    return game.play(action + 1), left._replace(overage=max(overage, 0))


def _graded(game: Position, opening_plies: int) -> Iterator[tuple[Player, GradedMove]]:
    """Grade from the last move back, until two positions in a row are too hard to prove."""
    state, unproved = SolverState.repeatable(), 0
    for ply in reversed(range(opening_plies, len(game.moves))):
        before = Position(game.moves[:ply], game.board)
        task = Connect4Task(state, CanonicalPosition.of(before), _OUTCOMES)
        known = task.initial_result()
        if unproved < 2 or task.is_in_book:
            known = task.prove(_OUTCOMES, known, BudgetTracker(Budget(nodes=_GRADING_NODES)))
            unproved = 0 if task.is_complete(known) else unproved + 1
        bounds = task.canonical.to_public_bounds(known.moves)
        assert before.to_move
        yield (
            before.to_move,
            GradedMove(keeps_outcome(bounds, game.moves[ply]), is_decision(bounds)),
        )
