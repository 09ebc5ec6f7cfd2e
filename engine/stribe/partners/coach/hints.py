"""A hint suggests a move and gives the reasons for it."""

from typing import NamedTuple

from stribe.errors import InvalidPositionError
from stribe.game import seeded_rng, whole_level
from stribe.partners.coach.levels import choose, samples_at
from stribe.partners.coach.motives import PartnersMoveReason
from stribe.partners.coach.reasons import reasons
from stribe.partners.match import PartnersMatch
from stribe.partners.search.observation import observation_key
from stribe.partners.search.statistics import MoveEstimate
from stribe.partners.search.task import PartnersTask
from stribe.search import SearchPlan, result_of


class PartnersHintChoice(NamedTuple):
    chosen: MoveEstimate
    best: MoveEstimate
    """The best move ranks first, though a lower level may have chosen another."""
    reasons: tuple[PartnersMoveReason, ...]


def choose_hint(
    match: PartnersMatch, level: float, samples: int | None, seed: int | None
) -> SearchPlan[PartnersHintChoice]:
    """Choose the move that a player of this level makes in an unfinished game."""
    level = whole_level(level, seeded_rng(seed, "level", observation_key(match)))
    task = PartnersTask(match, samples_at(level, samples), seed or 0)
    ranking = task.ranking((yield from result_of(task)))
    if not ranking:
        raise InvalidPositionError("All hands are empty, so nobody has a move. Ask for a deal.")
    chosen = choose(match, ranking, level, seed)
    return PartnersHintChoice(chosen, ranking[0], reasons(match, chosen.move))
