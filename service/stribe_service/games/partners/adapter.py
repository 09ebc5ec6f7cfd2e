"""This adapter serves Partners."""

from collections.abc import Hashable, Mapping
from types import MappingProxyType

from stribe.partners.match import PartnersMatch
from stribe.partners.search import task
from stribe.runtime.loading import Loader
from stribe_service.games.base import (
    CsvFormat,
    Examples,
    GameAdapter,
    RulesEndpoint,
    SearchEndpoint,
)
from stribe_service.games.partners import handlers, serialize, text
from stribe_service.games.partners import schemas as wire
from stribe_service.games.reader import GameReader
from stribe_service.games.serialize import reason_cells
from stribe_service.schemas.compose import extract
from stribe_service.schemas.questions import Question

_POSITION_COLUMNS = tuple(
    name
    for name in wire.PartnersFacts.__struct_fields__
    if name not in ("state", "possible_moves", "moves", "last_move_text")
)
_ANALYSIS_COLUMNS = (
    *_POSITION_COLUMNS,
    *wire.PartnersEvaluation.__struct_fields__,
    "best_move",
    "best_moves",
    "moves",
)
_HINT_COLUMNS = (
    *_POSITION_COLUMNS,
    *wire.PartnersEvaluation.__struct_fields__,
    "level",
    "move",
    "reasons",
)


def _chance_cells(answer: wire.PartnersAnalysis) -> dict[str, object]:
    return {"moves": "; ".join(f"{move.move}: {move.win_chance}" for move in answer.moves)}


_A_HAND = {"position": "0.12-5-h-57.60_r_H7S2-XXXX-XXXX-XXXX_b1"}
_POSITION = RulesEndpoint(
    summary="Legal moves and what each does",
    question=wire.PartnersQuestion,
    answer=wire.PartnersFacts,
    handler=handlers.facts,
    csv=CsvFormat(lambda _question: _POSITION_COLUMNS),
)
_DEAL = RulesEndpoint(
    summary="The next round's hands, from a seed or from the cards that a player holds",
    question=wire.PartnersDealQuestion,
    answer=wire.PartnersDeal,
    handler=handlers.deal,
    questions={
        "from a seed": {"seed": 2024},
        "at a real table": {
            "position": "0.12-5-h-57.60_r_e-e-e-e_b1",
            "hand": "H7S2",
            "player": "green",
        },
    },
    cacheable=False,
)
_ANALYSIS = SearchEndpoint(
    summary="The moves, ranked by the team's estimated chance of winning",
    question=wire.PartnersAnalysisQuestion,
    answer=wire.PartnersAnalysis,
    handler=handlers.analysis,
    is_live=True,
    csv=CsvFormat(lambda _question: _ANALYSIS_COLUMNS, _chance_cells),
    text=text.analysis_text,
)
_HINT = SearchEndpoint(
    summary="A move to play, at a level from 1 to 10, and why",
    question=wire.PartnersHintQuestion,
    answer=wire.PartnersHint,
    handler=handlers.hint,
    questions={"a hand": _A_HAND, "the first gift": {"position": "h-h-h-h_xr_H7S2", "lang": "da"}},
    cacheable=False,
    csv=CsvFormat[wire.PartnersHintQuestion, wire.PartnersHint](
        lambda _question: _HINT_COLUMNS, reason_cells
    ),
)
_PICTURE = RulesEndpoint(
    summary="The board", question=wire.PartnersPosition, answer=str, handler=handlers.picture
)
_EXAMPLES: Examples = {"a hand": _A_HAND, "a new game": {}}


class _Reader(GameReader):
    def is_position(self, record: Mapping[str, object]) -> bool:
        return "pawns" in record

    def identity(self, question: Question) -> Hashable:
        return str(handlers.match_of(extract(wire.PartnersPosition, question)))


class PartnersAdapter(GameAdapter):
    id = serialize.GAME_ID
    name = "Partners"
    description = (
        "Two teams of two race with cards and pawns in this Danish game. Advice is an estimate."
    )
    examples = _EXAMPLES
    endpoints = MappingProxyType(
        {"position": _POSITION, "deal": _DEAL, "analysis": _ANALYSIS, "hint": _HINT}
    )
    picture_endpoint = _PICTURE
    reader = _Reader()

    def read(self, question: Question) -> PartnersMatch:
        return handlers.match_of(extract(wire.PartnersPosition, question))

    def loaders(self, question: Question | None = None) -> list[Loader]:
        return task.loaders()
