"""Each handler answers one of Connect Four's endpoints."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from msgspec import UNSET

import stribe
from stribe.connect4.coach.hints import choose_hint
from stribe.connect4.coach.puzzles.attempts import check_attempt
from stribe.connect4.coach.puzzles.finding import make_puzzle, seed_of
from stribe.connect4.coach.puzzles.themes import Theme
from stribe.connect4.coach.review import review_game
from stribe.connect4.coach.severity import expected_points, severity_of
from stribe.connect4.coach.verdicts import is_decision, judge, keeps_outcome
from stribe.connect4.notation.spec import COUNT_FROM_ZERO
from stribe.connect4.notation.squares import read_cells
from stribe.connect4.render.diagram import Diagram
from stribe.connect4.render.svg import svg
from stribe.connect4.render.text import board_text
from stribe.connect4.scores import Bounds
from stribe.connect4.search.canonical import CanonicalPosition, metric_label
from stribe.connect4.search.heuristic.clock import GameClock, task_for
from stribe.connect4.search.rows import Goal
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.search.task import Connect4Task
from stribe.errors import GameOverError
from stribe.search import FinishedRun, RepeatableTask, SearchPlan, T, result_of
from stribe_service.errors import InvalidRequestError
from stribe_service.games.backend import clock_of
from stribe_service.games.connect4 import render, serialize
from stribe_service.games.connect4.answers import (
    Analysis,
    BadColumn,
    Facts,
    Grade,
    Hint,
    Puzzle,
    PuzzleCheck,
    Review,
    Solution,
)
from stribe_service.games.connect4.parse import attempt_of, position_of
from stribe_service.games.connect4.questions import (
    AnalysisQuestion,
    GradeQuestion,
    HintQuestion,
    LimitedQuestion,
    PictureQuestion,
    PositionQuestion,
    PuzzleCheckQuestion,
    PuzzleQuestion,
    ReviewQuestion,
    SolveQuestion,
    TextQuestion,
)
from stribe_service.params import or_none
from stribe_service.schemas.compose import extract
from stribe_service.schemas.search import PENDING

_Q = TypeVar("_Q", bound=LimitedQuestion)
_Handler: TypeAlias = Callable[[_Q, SolverState], SearchPlan[T]]


def repeatable(handler: _Handler[_Q, T]) -> _Handler[_Q, T]:
    """Let a handler answer a question with `node_limit` from tables of its own."""

    def plan(question: _Q, state: SolverState) -> SearchPlan[T]:
        if question.node_limit is UNSET:
            return (yield from handler(question, state))
        run: FinishedRun[T] = yield RepeatableTask(
            lambda: handler(question, SolverState.repeatable()),
            question.node_limit,
            metric_label(position_of(question).board),
        )
        return run.answer

    return plan


def facts(question: PositionQuestion) -> Facts:
    return Facts(**serialize.position_fields(position_of(question)))


def solve(question: SolveQuestion, state: SolverState) -> SearchPlan[Solution]:
    position, goal = position_of(question), Goal.of(question.precision, every_column=False)
    task = task_for(state, CanonicalPosition.of(position), goal, clock_of(question))
    result = yield from result_of(task)
    solved = task.solution(result)
    return Solution(
        **serialize.position_fields(position),
        evaluation=serialize.evaluation(solved.evaluation) if solved.evaluation else None,
        best_move=solved.best_move,
        expected_line=serialize.columns(solved.expected_line),
        precision="outcome" if question.precision == "outcome" else UNSET,
        search=PENDING,
    )


def analysis(question: AnalysisQuestion, state: SolverState) -> SearchPlan[Analysis]:
    position = position_of(question)
    goal = Goal.of(question.precision, every_column=True, line=question.line)
    task = Connect4Task(state, CanonicalPosition.of(position), goal)
    result = yield from result_of(task)
    solved = task.analysis(result, question.precision)
    line = None if solved.line is None else list(solved.line)
    return Analysis(
        **serialize.position_fields(position),
        evaluation=serialize.evaluation(solved.evaluation) if solved.evaluation else None,
        best_move=solved.best_move,
        expected_line=serialize.columns(solved.expected_line),
        best_moves=list(solved.best_moves),
        moves=[serialize.move(column, value) for column, value in solved.moves.items()],
        line=line if question.line else UNSET,
        precision="outcome" if question.precision == "outcome" else UNSET,
        search=PENDING,
    )


def hint(question: HintQuestion, state: SolverState) -> SearchPlan[Hint]:
    position, seed, clock = position_of(question), or_none(question.seed), clock_of(question)
    chosen = yield from choose_hint(
        state,
        position,
        question.level,
        seed,
        question.lang,
        evaluate=question.evaluate,
        clock=clock,
    )
    return Hint(
        **serialize.position_fields(position),
        column=chosen.column,
        level=chosen.level,
        reasons=serialize.reasons(chosen.reasons),
        avoid=[BadColumn(n, serialize.reasons(found)) for n, found in chosen.avoid.items()],
        evaluation=serialize.evaluation(chosen.evaluation),
        move=serialize.move(chosen.column, chosen.move),
        line=None if chosen.line is None else list(chosen.line),
        search=PENDING,
    )


def review(question: ReviewQuestion, state: SolverState) -> SearchPlan[Review]:
    game = position_of(question)
    found = yield from review_game(state, game, question.level, question.lang)
    return Review(
        **serialize.position_fields(game),
        moves=list(map(serialize.reviewed_move, found.moves)),
        summary=serialize.summary(found),
        search=PENDING,
    )


def grade(question: GradeQuestion, state: SolverState) -> SearchPlan[Grade]:
    position = position_of(question)
    played = _played(question, position)
    canonical = CanonicalPosition.of(position)
    task = Connect4Task(state, canonical, Goal.of(question.precision, every_column=True))
    result = yield from result_of(task)
    bounds = canonical.to_public_bounds(result.moves)
    points = expected_points(result, canonical.empty_cells, question.level)
    severity = severity_of(points, canonical.to_internal_column(played))
    move, best = bounds[played], Bounds.of_best(bounds.values())
    verdict, best_moves = judge(bounds, played)
    return Grade(
        **serialize.position_fields(position),
        played=played,
        verdict=verdict,
        keeps_outcome=keeps_outcome(bounds, played),
        outcome=move.outcome,
        score=move.low if move.low == move.high else None,
        min_score=move.low,
        max_score=move.high,
        best_outcome=best.outcome,
        best_score=best.low if best.low == best.high else None,
        best_moves=best_moves,
        severity=severity if question.precision == "score" else None,
        is_decision=is_decision(bounds),
        precision="outcome" if question.precision == "outcome" else UNSET,
        search=PENDING,
    )


def _played(question: GradeQuestion, position: stribe.Position) -> int:
    """Return the column to judge, counted from 1, once the rules allow it."""
    if question.played is UNSET:
        raise InvalidRequestError("The item has no `played`, so there is no move to judge.")
    if not position.to_move:
        raise GameOverError("The game is over, so there is no move to judge.")
    first = 0 if question.notation in COUNT_FROM_ZERO else 1
    column, count = question.played + 1 - first, position.board.columns
    if not 1 <= column <= count:
        advice = " If yours count from 0, pass notation=zero-based." * (question.played == 0)
        fault = f"is not a column. They are {first} to {first + count - 1}.{advice}"
    elif column not in position.legal_moves:
        fault = "is a full column."
    else:
        return column
    raise stribe.IllegalMoveError(f"played={question.played} {fault}", len(position.moves) + 1)


def puzzle(question: PuzzleQuestion, state: SolverState) -> SearchPlan[Puzzle]:
    found = yield from make_puzzle(
        state,
        stribe.Board.parse(question.board),
        seed_of(or_none(question.seed), or_none(question.date)),
        or_none(question.win_in),
        or_none(question.difficulty),
        or_none(question.theme),
    )
    return Puzzle(
        **serialize.position_fields(found.position),
        solution=list(found.solution),
        win_in=found.win_in,
        difficulty=found.difficulty,
        themes=list(map(Theme, found.themes)),
        seed=found.seed,
        search=PENDING,
    )


def puzzle_check(question: PuzzleCheckQuestion, state: SolverState) -> SearchPlan[PuzzleCheck]:
    position = position_of(question)
    moves = attempt_of(question, position.board)
    checked = yield from check_attempt(state, position, moves, question.lang)
    return PuzzleCheck(
        **serialize.position_fields(checked.position),
        correct=checked.correct,
        solved=checked.solved,
        reply=checked.reply,
        reasons=serialize.reasons(checked.reasons),
        refutation=serialize.columns(checked.refutation),
        search=PENDING,
    )


def picture(question: PictureQuestion, state: SolverState) -> SearchPlan[str]:
    return svg((yield from _diagram(question, state)))


def text(question: TextQuestion, state: SolverState) -> SearchPlan[str]:
    return board_text((yield from _diagram(question, state)), question.style)


def _diagram(question: PictureQuestion, state: SolverState) -> SearchPlan[Diagram]:
    highlight, moves = read_cells(question.highlight, position_of(question).board), []
    if question.scores:
        moves = (yield from analysis(extract(AnalysisQuestion, question), state)).moves
    return render.diagram(question, moves, highlight)


def analyse_grid(
    grid: CanonicalPosition, goal: Goal, state: SolverState, clock: GameClock | None = None
) -> SearchPlan[stribe.Analysis]:
    """Analyse a position whose moves are unknown, as other services' protocols send it."""
    task = task_for(state, grid, goal, clock)
    return task.analysis((yield from result_of(task)))
