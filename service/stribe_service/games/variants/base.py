"""These base classes build a variant's endpoints from its question, its facts and its rules."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar, cast

from msgspec import Struct, structs

from stribe.connect4.notation.spec import PositionSpec
from stribe.connect4.render.svg import svg
from stribe.connect4.search.solver_state import SolverState
from stribe.connect4.variants.match import TurnState, VariantMatch, VariantState
from stribe.connect4.variants.notation import in_own_notation
from stribe.connect4.variants.search import SEARCHERS
from stribe.runtime.loading import Loader
from stribe.search import SearchPlan
from stribe_service.games.base import CsvFormat, GameAdapter, RulesEndpoint, SearchEndpoint
from stribe_service.games.serialize import evaluation_columns, reason_cells, score_words
from stribe_service.games.variants import handlers, render
from stribe_service.games.variants import schemas as wire
from stribe_service.games.variants.reader import VariantReader
from stribe_service.schemas.compose import combine, compose_struct, extract
from stribe_service.schemas.questions import Question, Wording
from stribe_service.schemas.search import SearchAnswer

Q = TypeVar("Q", bound=wire.GridQuestion)
S = TypeVar("S", bound=VariantState)
T = TypeVar("T", bound=TurnState)

_NOT_IN_CSV = ("played", "winning_cells", "threats", "last_move_text")


class VariantAdapter(GameAdapter, Generic[Q, S]):
    """This adapter serves a variant's rules and its picture."""

    question: type[Q]
    facts: type[wire.GridFacts]
    reader: VariantReader

    def __init__(self) -> None:
        self.reader = VariantReader(self.read)
        self._columns = tuple(n for n in self.facts.__struct_fields__ if n not in _NOT_IN_CSV)
        position = RulesEndpoint[Question, Struct](
            summary="Legal moves and winner, with no search",
            question=self._position_question(),
            answer=self.facts,
            handler=lambda question: self._facts(self.read(question), question),
            csv=CsvFormat(lambda _question: self._columns),
            text=lambda question, _answer: render.text(self.name, self.read(question)),
        )
        self.endpoints = {"position": position}
        self.picture_endpoint = RulesEndpoint[Question, str](
            summary="The board",
            question=self.question,
            answer=str,
            handler=lambda question: svg(render.diagram(self.name, self.read(question))),
        )

    @abstractmethod
    def match_of(self, spec: PositionSpec, question: Q) -> VariantMatch[S]:
        """Have the engine read the position under this variant's rules."""

    @abstractmethod
    def facts_of(self, match: VariantMatch[S]) -> wire.GridFacts:
        """Return the answer of the `position` endpoint."""

    def read(self, question: Question) -> VariantMatch[S]:
        own = in_own_notation(self.reader.spec_of(question))
        return self.match_of(own, extract(self.question, question))

    def loaders(self, question: Question | None = None) -> list[Loader]:
        return []

    def _position_question(self) -> type[Question]:
        return self.question

    def _facts(self, match: VariantMatch[S], question: Question) -> Struct:
        return self.facts_of(match)


class SearchableVariantAdapter(VariantAdapter[Q, T]):
    """A variant with turns can also be solved, analysed and asked for hints."""

    rules: type[T]

    def __init__(self) -> None:
        super().__init__()
        timed = self._question_type("SolveQuestion", wire.SolveOptions)
        valued = (*self._columns, *evaluation_columns(wire.VariantEvaluation))
        solve_columns, hint_columns = (*valued, "best_move"), (*valued, "level", "move", "reasons")
        self.endpoints = {
            **self.endpoints,
            "solve": self._search_endpoint(
                "The value and one best move",
                timed,
                wire.VariantSolution,
                handlers.solve,
                csv=CsvFormat(lambda _question: solve_columns),
            ),
            "analysis": self._search_endpoint(
                "The value of every move",
                timed,
                wire.VariantAnalysis,
                handlers.analysis,
                csv=CsvFormat(
                    lambda _question: (*solve_columns, "best_moves", "moves"), _move_cells
                ),
                text=self._analysis_text,
            ),
            "hint": self._search_endpoint(
                "A move at a level from 1 to 10",
                self._question_type("HintQuestion", wire.HintOptions),
                wire.VariantHint,
                handlers.hint,
                cacheable=False,
                csv=CsvFormat(lambda _question: hint_columns, _hint_cells),
            ),
        }
        drawn = self._question_type("PictureQuestion", wire.PictureOptions)
        self.picture_endpoint = SearchEndpoint(
            summary="The board", question=drawn, answer=str, handler=self._picture
        )

    def loaders(self, question: Question | None = None) -> list[Loader]:
        return SEARCHERS[self.rules].loaders()

    def _position_question(self) -> type[Question]:
        return self._question_type("Question", Wording)

    def _facts(self, match: VariantMatch[T], question: Question) -> Struct:
        text = handlers.last_move_text(match, question)
        return structs.replace(self.facts_of(match), last_move_text=text)

    def _question_type(self, suffix: str, options: type[Question]) -> type[Question]:
        return compose_struct(self._schema_name(suffix), self.question, options)

    def _schema_name(self, suffix: str) -> str:
        """Return a name such as `PopOutHint`."""
        return self.question.__name__.removesuffix("Question") + suffix

    def _search_endpoint(
        self,
        summary: str,
        question: type[Question],
        result: type[Struct],
        search: Callable[[VariantMatch[T], Question, SolverState], SearchPlan[Struct]],
        *,
        cacheable: bool = True,
        csv: CsvFormat[Question, SearchAnswer] | None = None,
        text: Callable[[Question, SearchAnswer], str] | None = None,
    ) -> SearchEndpoint[Question, SearchAnswer]:
        """Make an endpoint whose answer has this variant's facts, and then the search's result."""
        name = self._schema_name(result.__name__.removeprefix("Variant"))
        answer = compose_struct(name, self.facts, result)

        def handler(asked: Question, state: SolverState) -> SearchPlan[SearchAnswer]:
            match = self.read(asked)
            found = yield from search(match, asked, state)
            return cast("SearchAnswer", combine(answer, self._facts(match, asked), found))

        return SearchEndpoint(
            summary=summary,
            question=question,
            answer=cast("type[SearchAnswer]", answer),
            handler=handler,
            cacheable=cacheable,
            is_live=result is not wire.VariantHint,
            csv=csv,
            text=text,
        )

    def _analysis_text(self, question: Question, answer: SearchAnswer) -> str:
        return render.text(
            self.name, self.read(question), extract(wire.VariantAnalysis, answer).moves
        )

    def _picture(self, question: Question, state: SolverState) -> SearchPlan[str]:
        match, moves = self.read(question), []
        if extract(wire.PictureOptions, question).scores:
            moves = (yield from handlers.analysis(match, question, state)).moves
        return svg(render.diagram(self.name, match, moves))


def _hint_cells(answer: SearchAnswer) -> Mapping[str, object]:
    return reason_cells(extract(wire.VariantHint, answer))


def _move_cells(answer: SearchAnswer) -> Mapping[str, object]:
    moves = extract(wire.VariantAnalysis, answer).moves
    return {"moves": "; ".join(f"{move.move}: {score_words(move)}" for move in moves)}
