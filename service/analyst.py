"""From a question to its answer. HTTP and the command line both come through here."""

from typing import Any

from msgspec import UNSET

import engine
from engine import Board, Player, Position
from engine.budget import now
from engine.connect4.inquiry import Goal, Inquiry
from service.cache import Cache
from service.metrics import Metrics
from service.problems import InvalidRequestError
from service.resources import new_resources
from service.schemas.answers import (
    Analysis,
    Cell,
    Evaluation,
    Facts,
    Move,
    Search,
    Solution,
    Threats,
)
from service.schemas.questions import (
    DEFAULT_TIME_LIMIT_MS,
    AnalysisQuestion,
    PositionQuestion,
    SolveQuestion,
)
from service.searches import Found, Searches
from service.settings import Settings
from service.workers import Workers


def default_time_limit_ms(settings: Settings) -> int:
    return min(DEFAULT_TIME_LIMIT_MS, settings.max_time_limit_ms)


def position_of(question: PositionQuestion) -> Position:
    board = Board.parse(question.board, question.connect)
    return Position.parse(question.position, board, question.notation)


class Analyst:
    """Owns the solver, its threads and the cache. `arrived` is a time on the engine's clock."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.metrics = Metrics()
        self.resources = new_resources(settings)
        self.workers = Workers(settings.threads, settings.queue_size, self.metrics)
        self.cache = Cache(settings.cache_mb * 2**20)
        self.metrics.cache_entries.set_function(lambda: len(self.cache))
        self.metrics.cache_bytes.set_function(lambda: self.cache.bytes)
        self._searches = Searches(self.cache, self.workers, self.metrics)

    def position(self, question: PositionQuestion) -> Facts:
        return Facts(**_facts(position_of(question)))

    async def solve(self, question: SolveQuestion, arrived: float) -> Solution:
        deadline, position = self._deadline(question, arrived), position_of(question)
        inquiry = Inquiry(self.resources, position, Goal.POSITION)
        found = await self._searches.find(inquiry, deadline)
        return Solution(
            **_facts(position), **_verdict(inquiry.solution(found.findings), found, arrived)
        )

    async def analysis(self, question: AnalysisQuestion, arrived: float) -> Analysis:
        deadline, position = self._deadline(question, arrived), position_of(question)
        inquiry = Inquiry(self.resources, position, Goal.LINE if question.line else Goal.COLUMNS)
        found = await self._searches.find(inquiry, deadline)
        result = inquiry.analysis(found.findings)
        line = None if result.line is None else list(result.line)
        return Analysis(
            **_facts(position),
            best_moves=list(result.best_moves),
            moves=[Move(column=column, **_value(value)) for column, value in result.moves.items()],
            line=line if question.line else UNSET,
            **_verdict(result, found, arrived),
        )

    def _deadline(self, question: SolveQuestion, arrived: float) -> float:
        limit, most = question.time_limit_ms, self.settings.max_time_limit_ms
        if limit is UNSET:
            limit = default_time_limit_ms(self.settings)
        if limit > most:
            raise InvalidRequestError(f"time_limit_ms is too long. This service allows {most}.")
        return arrived + limit / 1000


def _cells(cells: tuple[engine.Cell, ...]) -> list[Cell]:
    return [Cell(*cell) for cell in cells]


def _facts(position: Position) -> dict[str, Any]:
    return {
        "position": str(position),
        "board": str(position.board),
        "connect": position.board.connect,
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


def _verdict(solution: engine.Solution, found: Found[Any], arrived: float) -> dict[str, Any]:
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
