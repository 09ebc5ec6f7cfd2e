"""From a question to its answer. HTTP and the command line both come through here."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from msgspec import UNSET

import engine
from engine import Board, Position
from engine.budget import now
from engine.connect4 import opponent
from engine.connect4.coach import review
from engine.connect4.coach.reasons import Coach
from engine.connect4.geometry import ALL_BOARDS
from engine.connect4.glance import Glance
from engine.connect4.inquiry import Goal, Inquiry
from engine.connect4.naming import Naming, game_named, has_order
from engine.connect4.proof import Proof
from engine.connect4.subject import Subject
from service import answering
from service.cache import Cache
from service.metrics import Metrics
from service.problems import GameOverError, InvalidRequestError, TooLargeError
from service.resources import new_resources
from service.rota import Allowance
from service.schemas.answers import (
    Analysis,
    Evaluation,
    Facts,
    Move,
    Search,
    Solution,
)
from service.schemas.coaching import BadColumn, Hint, Review
from service.schemas.questions import (
    DEFAULT_TIME_LIMIT_MS,
    MAX_POSITION_LENGTH,
    AnalysisQuestion,
    HintQuestion,
    PositionQuestion,
    ReviewQuestion,
    SolveQuestion,
)
from service.searches import Found, Searches
from service.settings import Settings
from service.shared_cache import SharedCache
from service.workers import Workers


def default_time_limit_ms(settings: Settings) -> int:
    return min(DEFAULT_TIME_LIMIT_MS, settings.max_time_limit_ms)


class Occasion(NamedTuple):
    """A request, which `arrived` at a time on the engine's clock, or an item of a `batch`."""

    arrived: float | None = None
    batch: Hashable = None
    client: Hashable = None

    def allowing(self, seconds: float) -> Allowance:
        return Allowance(seconds, self.arrived, self.batch, self.client)


def board_of(question: PositionQuestion) -> Board | None:
    return None if question.board is UNSET else Board.parse(question.board, question.connect)


def position_of(question: PositionQuestion) -> Position:
    return Position(*game_named(_naming(question)))


def last_disc_of(question: PositionQuestion) -> engine.Cell | None:
    """A grid does not show it."""
    moves = position_of(question).moves if has_order(_naming(question)) else ()
    return engine.Cell(moves[-1], moves.count(moves[-1])) if moves else None


def _naming(question: PositionQuestion) -> Naming:
    written = question.position
    if isinstance(written, str) and len(written) > MAX_POSITION_LENGTH:
        raise TooLargeError(
            f"The position has {len(written)} characters, and the limit is {MAX_POSITION_LENGTH}."
        )
    players = question.to_move or None, question.first_player or None
    return Naming(written, board_of(question), question.connect, question.notation, *players)


def facts_of(question: PositionQuestion) -> Facts:
    return Facts(**answering.facts(position_of(question)))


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
        url, timeout_ms = settings.cache_url, settings.cache_timeout_ms
        self.shared_cache = SharedCache(url, timeout_ms, self.metrics) if url else None
        self._searches = Searches(self.cache, self.workers, self.metrics, self.shared_cache)
        self.is_leaving = False

    def prepare(self) -> None:
        """Load or compile every kernel."""
        self.resources.prepare(*ALL_BOARDS)

    async def solve(self, question: SolveQuestion, occasion: Occasion) -> Solution:
        allowance, position = occasion.allowing(self.seconds_for(question)), position_of(question)
        inquiry, found = await self._find(Subject.of(position), Goal.POSITION, allowance)
        solution = inquiry.solution(found.findings)
        return Solution(**answering.facts(position), **_verdict(solution, found, occasion))

    async def analysis(self, question: AnalysisQuestion, occasion: Occasion) -> Analysis:
        allowance, position = occasion.allowing(self.seconds_for(question)), position_of(question)
        goal = Goal.LINE if question.line else Goal.COLUMNS
        inquiry, found = await self._find(Subject.of(position), goal, allowance)
        result = inquiry.analysis(found.findings)
        line = None if result.line is None else list(result.line)
        return Analysis(
            **answering.facts(position),
            best_moves=list(result.best_moves),
            moves=[
                Move(column=column, **answering.value(value))
                for column, value in result.moves.items()
            ],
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
        coach, lang = Coach(position, subject.shown_bounds(found.findings.columns)), question.lang
        avoid = [(n, reasons) for n, reasons in coach.to_avoid().items() if n != column]
        verdict = _verdict(result, found, occasion)
        return Hint(
            **answering.facts(position),
            column=column,
            level=question.level,
            reasons=answering.reasons(coach.reasons(column), lang),
            avoid=[BadColumn(n, answering.reasons(reasons, lang)) for n, reasons in avoid],
            evaluation=verdict["evaluation"],
            move=Move(column=column, **answering.value(result.moves[column])),
            search=verdict["search"],
        )

    async def review(self, question: ReviewQuestion, occasion: Occasion) -> Review:
        allowance, game = occasion.allowing(self.seconds_for(question)), position_of(question)
        inquiry = review.Review(self.resources, game)
        found = await self._searches.find(inquiry, allowance)
        plies = inquiry.plies(found.findings)
        moves = [answering.reviewed_move(ply, question.lang) for ply in plies]
        return Review(
            **answering.facts(game),
            moves=moves,
            summary=answering.summary(moves),
            search=_search(found, occasion, complete=inquiry.is_answered_by(found.findings)),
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


def _verdict(solution: engine.Solution, found: Found[Any], occasion: Occasion) -> dict[str, Any]:
    return {
        "evaluation": solution.evaluation and Evaluation(**answering.value(solution.evaluation)),
        "best_move": solution.best_move,
        "search": _search(found, occasion, complete=solution.complete),
    }


def _search(found: Found[Any], occasion: Occasion, *, complete: bool) -> Search:
    elapsed_ms = milliseconds_since(occasion.arrived or now() - found.seconds)
    return Search(source=found.source, nodes=found.nodes, elapsed_ms=elapsed_ms, complete=complete)


def milliseconds_since(moment: float) -> float:
    return round((now() - moment) * 1000, 3)
