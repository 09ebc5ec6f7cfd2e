"""The engine's results for Partners become wire types here."""

from collections.abc import Mapping
from typing import TypedDict

import msgspec

from stribe import Outcome, Status
from stribe.language import Language
from stribe.partners.coach.narration import narrate
from stribe.partners.match import PartnersMatch
from stribe.partners.notation.json_state import Phase
from stribe.partners.rules.board import Colour, Team
from stribe.partners.rules.cards import Reshuffle
from stribe.partners.search.statistics import MoveEstimate
from stribe_service.games.partners import schemas as wire
from stribe_service.schemas.compose import combine

GAME_ID = "partners"


class PartnersFields(TypedDict):
    """Every answer starts with these fields, which are those of `PartnersFacts` up to `moves`."""

    game: str
    position: str
    state: wire.PartnersState
    seven_bounce: bool
    seven_short_win: bool
    reshuffle: Reshuffle
    status: Status
    winner: Team | None
    phase: Phase
    to_move: Colour | None
    legal_moves: list[str]
    possible_moves: list[str]


def position_fields(match: PartnersMatch) -> PartnersFields:
    return {
        "game": GAME_ID,
        "position": str(match),
        "state": msgspec.convert(match.to_data(), wire.PartnersState),
        "seven_bounce": match.options.seven_bounce,
        "seven_short_win": match.options.seven_short_win,
        "reshuffle": match.options.reshuffle,
        "status": match.status,
        "winner": match.winner,
        "phase": match.phase,
        "to_move": match.to_move,
        "legal_moves": list(match.legal_moves),
        "possible_moves": list(match.possible_moves),
    }


def moves(results: Mapping[str, PartnersMatch], language: Language) -> list[wire.PartnersMove]:
    return [_move(move, after, language) for move, after in results.items()]


def ranked_move(
    match: PartnersMatch, estimate: MoveEstimate, language: Language
) -> wire.PartnersRankedMove:
    move = _move(estimate.move, match.results[estimate.move], language)
    return combine(wire.PartnersRankedMove, move, chance(estimate))


def chance(estimate: MoveEstimate) -> wire.PartnersEvaluation:
    return wire.PartnersEvaluation(
        outcome=Outcome.WIN if estimate.proven else Outcome.UNKNOWN,
        exact=estimate.proven,
        win_chance=estimate.win_chance,
        uncertainty=estimate.uncertainty,
        samples=estimate.samples,
    )


def _move(move: str, after: PartnersMatch, language: Language) -> wire.PartnersMove:
    events = [wire.PartnersEvent(e.kind, e.colour, e.origin, e.target) for e in after.events]
    return wire.PartnersMove(move, str(after), events, narrate(move, after.events, language))
