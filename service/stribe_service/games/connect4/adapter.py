"""These adapters serve Connect Four, and Five-in-a-Row through the same routes."""

from types import MappingProxyType

from stribe import Board, Position
from stribe.connect4.board import ALL_BOARDS
from stribe.connect4.search.kernel_loading import kernel_loaders
from stribe.runtime.loading import Loader
from stribe_service.games.base import Endpoint, GameAdapter, RulesEndpoint, SearchEndpoint
from stribe_service.games.connect4 import (
    answers,
    bulk,
    examples,
    handlers,
    questions,
    render,
    tables,
)
from stribe_service.games.connect4.parse import has_plain_moves, position_of
from stribe_service.games.connect4.reader import Connect4Reader
from stribe_service.schemas.compose import extract
from stribe_service.schemas.questions import Question

_POSITION = RulesEndpoint(
    summary="Legal moves, winner and threats, with no search",
    question=questions.PositionQuestion,
    answer=answers.Facts,
    handler=handlers.facts,
    is_light=has_plain_moves,
    examples=examples.POSITION,
    csv=tables.POSITION,
)
_SOLVE = SearchEndpoint(
    summary="The position's score and one best move",
    question=questions.SolveQuestion,
    answer=answers.Solution,
    handler=handlers.repeatable(handlers.solve),
    is_live=True,
    is_light=has_plain_moves,
    examples=examples.SOLVE,
    csv=tables.SOLVE,
    bulk=bulk.solutions,
)
_ANALYSIS = SearchEndpoint(
    summary="The score of every legal move",
    question=questions.AnalysisQuestion,
    answer=answers.Analysis,
    handler=handlers.repeatable(handlers.analysis),
    is_live=True,
    is_light=has_plain_moves,
    examples=examples.ANALYSIS,
    csv=tables.ANALYSIS,
    bulk=bulk.analyses,
    text=render.analysis_text,
)
_HINT = SearchEndpoint(
    summary="A move to play, at a level from 1 to 10, and why",
    question=questions.HintQuestion,
    answer=answers.Hint,
    handler=handlers.repeatable(handlers.hint),
    cacheable=False,
    csv=tables.HINT,
    text=render.hint_text,
)
_REVIEW = SearchEndpoint(
    summary="A verdict on every move of a game",
    question=questions.ReviewQuestion,
    answer=answers.Review,
    handler=handlers.repeatable(handlers.review),
    questions=examples.GAMES,
    csv=tables.REVIEW,
    text=render.review_text,
)
_GRADE = SearchEndpoint(
    summary="A verdict on the move that was played in a position",
    question=questions.GradeQuestion,
    answer=answers.Grade,
    handler=handlers.repeatable(handlers.grade),
    csv=tables.GRADE,
)
_PUZZLE = SearchEndpoint(
    summary="A position in which exactly one move wins",
    question=questions.PuzzleQuestion,
    answer=answers.Puzzle,
    handler=handlers.puzzle,
    cacheable=False,
    questions=examples.PUZZLE_QUESTIONS,
)
_PUZZLE_CHECK = SearchEndpoint(
    summary="A verdict on an attempt at a puzzle, and the best defence",
    question=questions.PuzzleCheckQuestion,
    answer=answers.PuzzleCheck,
    handler=handlers.puzzle_check,
    questions=examples.ATTEMPTS,
)
_PICTURE = SearchEndpoint(
    summary="The board", question=questions.PictureQuestion, answer=str, handler=handlers.picture
)
_TEXT = SearchEndpoint(
    summary="The board", question=questions.TextQuestion, answer=str, handler=handlers.text
)
_GAME_ENDPOINTS: dict[str, Endpoint] = {
    "position": _POSITION,
    "solve": _SOLVE,
    "analysis": _ANALYSIS,
    "hint": _HINT,
    "review": _REVIEW,
}


class Connect4Adapter(GameAdapter):
    id = "connect4"
    name = render.NAME
    description = "Two players drop discs into columns in turn. The first to make a line wins."
    prefix = "/v1"
    examples = examples.QUESTIONS
    endpoints = MappingProxyType(
        {**_GAME_ENDPOINTS, "puzzle": _PUZZLE, "puzzle/check": _PUZZLE_CHECK}
    )
    batch_endpoints = MappingProxyType({**_GAME_ENDPOINTS, "grade": _GRADE})
    picture_endpoint = _PICTURE
    text_endpoint = _TEXT
    reader = Connect4Reader()

    def read(self, question: Question) -> Position:
        return position_of(extract(questions.PositionQuestion, question))

    def loaders(self, question: Question | None = None) -> list[Loader]:
        if question is None:
            return [*kernel_loaders(ALL_BOARDS), *bulk.LOADERS]
        if isinstance(question, questions.PuzzleQuestion):
            return kernel_loaders([Board.parse(question.board)])
        return kernel_loaders([self.read(question).board])


class FiveInARowAdapter(Connect4Adapter):
    id = "five-in-a-row"
    name = "Five-in-a-Row"
    description = (
        "This is Connect Four with board=9x6 and connect=5. prefill fills the outer columns."
    )
    endpoints = MappingProxyType(_GAME_ENDPOINTS)
    presets = MappingProxyType({"board": "9x6", "connect": "5"})
