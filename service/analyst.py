"""From a question to its answer. HTTP and the command line both come through here."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from msgspec import UNSET

import engine
from engine import Board, Player, Position
from engine.budget import now
from engine.connect4 import opponent
from engine.connect4.glance import Glance
from engine.connect4.inquiry import Goal, Inquiry
from engine.connect4.naming import Naming, game_named
from engine.connect4.proof import Proof
from engine.connect4.subject import Subject
from service.cache import Cache
from service.metrics import Metrics
from service.problems import GameOverError, InvalidRequestError, TooLargeError
from service.resources import new_resources
from service.schemas.answers import (
    Analysis,
    Cell,
    Evaluation,
    Facts,
    Hint,
    Move,
    Search,
    Solution,
    Threats,
)
from service.schemas.questions import (
    DEFAULT_TIME_LIMIT_MS,
    MAX_POSITION_LENGTH,
    AnalysisQuestion,
    HintQuestion,
    PositionQuestion,
    SolveQuestion,
)
from service.searches import Found, Searches
from service.settings import Settings
from service.workers import Allowance, Workers


def default_time_limit_ms(settings: Settings) -> int:
    return min(DEFAULT_TIME_LIMIT_MS, settings.max_time_limit_ms)


class Occasion(NamedTuple):
    """A request, which `arrived` at a time on the engine's clock, or an item of a `batch`."""

    arrived: float | None = None
    batch: Hashable = None

    def allowing(self, seconds: float) -> Allowance:
        return Allowance(seconds, self.arrived, self.batch)


def board_of(question: PositionQuestion) -> Board | None:
    return None if question.board is UNSET else Board.parse(question.board, question.connect)


def position_of(question: PositionQuestion) -> Position:
    written = question.position
    if isinstance(written, str) and len(written) > MAX_POSITION_LENGTH:
        raise TooLargeError(
            f"The position has {len(written)} characters, and the limit is {MAX_POSITION_LENGTH}."
        )
    players = question.to_move or None, question.first_player or None
    naming = Naming(written, board_of(question), question.connect, question.notation, *players)
    return Position(*game_named(naming))


def facts_of(question: PositionQuestion) -> Facts:
    return Facts(**_facts(position_of(question)))


class Analyst:
    """Owns the solver, its threads and the cache."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.metrics = Metrics()
        self.resources = new_resources(settings)
        self.workers = Workers(settings.threads, settings.queue_size, self.metrics)
        self.cache = Cache(settings.cache_mb * 2**20)
        self.metrics.cache_entries.set_function(lambda: len(self.cache))
        self.metrics.cache_bytes.set_function(lambda: self.cache.bytes)
        self._searches = Searches(self.cache, self.workers, self.metrics)

    async def solve(self, question: SolveQuestion, occasion: Occasion) -> Solution:
        allowance, position = occasion.allowing(self.seconds_for(question)), position_of(question)
        inquiry, found = await self._find(Subject.of(position), Goal.POSITION, allowance)
        solution = inquiry.solution(found.findings)
        return Solution(**_facts(position), **_verdict(solution, found, occasion))

    async def analysis(self, question: AnalysisQuestion, occasion: Occasion) -> Analysis:
        allowance, position = occasion.allowing(self.seconds_for(question)), position_of(question)
        goal = Goal.LINE if question.line else Goal.COLUMNS
        inquiry, found = await self._find(Subject.of(position), goal, allowance)
        result = inquiry.analysis(found.findings)
        line = None if result.line is None else list(result.line)
        return Analysis(
            **_facts(position),
            best_moves=list(result.best_moves),
            moves=[Move(column=column, **_value(value)) for column, value in result.moves.items()],
            line=line if question.line else UNSET,
            **_verdict(result, found, occasion),
        )

    async def hint(self, question: HintQuestion, occasion: Occasion) -> Hint:
        allowance, position = occasion.allowing(self.seconds_for(question)), position_of(question)
        subject, level = Subject.of(position), opponent.LEVELS.get(question.level)
        if subject.over:
            raise GameOverError("The game is over, so there is no move to suggest.")
        rng = opponent.chance(None if question.seed is UNSET else question.seed, subject)
        if level:
            seen = await self._searches.find(
                Glance(self.resources, subject, level.depth), allowance
            )
            chosen = opponent.fallible_column(subject, seen.findings, level, rng)
        inquiry, found = await self._find(subject, Goal.COLUMNS if level else Goal.TRAPS, allowance)
        if not level:
            chosen = opponent.strongest_column(subject, found.findings, rng)
        result, column = inquiry.analysis(found.findings), subject.shown(chosen)
        verdict = _verdict(result, found, occasion)
        return Hint(
            **_facts(position),
            column=column,
            level=question.level,
            evaluation=verdict["evaluation"],
            move=Move(column=column, **_value(result.moves[column])),
            search=verdict["search"],
        )

    async def examine(
        self, subject: Subject, goal: Goal, seconds: float, occasion: Occasion
    ) -> engine.Analysis:
        """For a position that comes with no moves."""
        inquiry, found = await self._find(subject, goal, occasion.allowing(seconds))
        return inquiry.analysis(found.findings)

    def seconds_for(self, question: SolveQuestion) -> float:
        limit, most = question.time_limit_ms, self.settings.max_time_limit_ms
        if limit is UNSET:
            limit = default_time_limit_ms(self.settings)
        if limit > most:
            raise InvalidRequestError(f"time_limit_ms is too long. This service allows {most}.")
        return limit / 1000

    async def _find(
        self, subject: Subject, goal: Goal, allowance: Allowance
    ) -> tuple[Inquiry, Found[Proof]]:
        self.resources.prepare(subject.board)  # a server has done so already
        inquiry = Inquiry(self.resources, subject, goal)
        return inquiry, await self._searches.find(inquiry, allowance)


def _cells(cells: tuple[engine.Cell, ...]) -> list[Cell]:
    return [Cell(*cell) for cell in cells]


def _facts(position: Position) -> dict[str, Any]:
    return {
        "position": str(position),
        "board": str(position.board),
        "connect": position.board.connect,
        "first_player": position.first_player,
        "status": position.status,
        "to_move": position.to_move,
        "winner": position.winner,
        "winning_cells": _cells(position.winning_cells),
        "legal_moves": list(position.legal_moves),
        "threats": Threats(
            red=_cells(position.threats(Player.RED)), yellow=_cells(position.threats(Player.YELLOW))
        ),
    }


def _value(evaluation: engine.Evaluation) -> dict[str, Any]:
    return {
        "outcome": evaluation.outcome,
        "exact": evaluation.exact,
        "score": evaluation.score,
        "min_score": evaluation.min_score,
        "max_score": evaluation.max_score,
        "plies_to_end": evaluation.plies_to_end,
        "estimate": UNSET if evaluation.estimate is None else evaluation.estimate,
    }


def _verdict(solution: engine.Solution, found: Found[Any], occasion: Occasion) -> dict[str, Any]:
    arrived = now() - found.seconds if occasion.arrived is None else occasion.arrived
    return {
        "evaluation": solution.evaluation and Evaluation(**_value(solution.evaluation)),
        "best_move": solution.best_move,
        "search": Search(
            source=found.source,
            nodes=found.nodes,
            elapsed_ms=milliseconds_since(arrived),
            complete=solution.complete,
        ),
    }


def milliseconds_since(moment: float) -> float:
    return round((now() - moment) * 1000, 3)
