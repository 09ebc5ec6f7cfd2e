"""Each handler answers one of the endpoints of Partners."""

import secrets

from msgspec import UNSET

from stribe.connect4.search.solver_state import SolverState
from stribe.errors import GameOverError
from stribe.partners import dealing
from stribe.partners.coach.hints import choose_hint
from stribe.partners.coach.narration import narrate
from stribe.partners.match import PartnersMatch, read
from stribe.partners.notation.moves import split_moves
from stribe.partners.search.task import PartnersTask
from stribe.search import SearchPlan, result_of
from stribe_service.errors import InvalidRequestError
from stribe_service.games.partners import render, serialize
from stribe_service.games.partners import schemas as wire
from stribe_service.params import joined, or_none, refuse_too_long
from stribe_service.schemas.search import PENDING

_SEED_BITS = 53  # A number in JavaScript holds this many.


def match_of(question: wire.PartnersPosition) -> PartnersMatch:
    refuse_too_long(question.position)
    return read(
        question.position,
        joined(question.moves),
        seven_bounce=question.seven_bounce,
        seven_short_win=question.seven_short_win,
        reshuffle=question.reshuffle,
    )


def facts(question: wire.PartnersQuestion) -> wire.PartnersFacts:
    match = match_of(question)
    results = {**match.results, **(match.possible_results if question.describe_possible else {})}
    moves = serialize.moves(results, question.lang)
    played = split_moves(joined(question.moves))
    return wire.PartnersFacts(
        **serialize.position_fields(match),
        moves=moves,
        last_move_text=narrate(played[-1], match.events, question.lang, "past")
        if played
        else UNSET,
    )


def deal(question: wire.PartnersDealQuestion) -> wire.PartnersDeal:
    match, seed = match_of(question), question.seed
    if question.hand is UNSET and question.player is UNSET:
        seed = secrets.randbits(_SEED_BITS) if seed is UNSET else seed
        match = dealing.deal(match, seed)
    elif question.hand is UNSET or question.player is UNSET:
        raise InvalidRequestError("hand and player go together. Give the cards and who holds them.")
    elif seed is not UNSET:
        raise InvalidRequestError("A round is dealt from a seed or from a hand. Give only one.")
    else:
        match, seed = dealing.deal_hand(match, joined(question.hand), question.player), 0
    moves = serialize.moves(match.results, question.lang)
    return wire.PartnersDeal(**serialize.position_fields(match), moves=moves, seed=seed)


def analysis(
    question: wire.PartnersAnalysisQuestion, state: SolverState
) -> SearchPlan[wire.PartnersAnalysis]:
    match = match_of(question)
    task = PartnersTask(match, or_none(question.samples), question.seed or 0)
    result = yield from result_of(task)
    ranking = task.ranking(result)
    return wire.PartnersAnalysis(
        **serialize.position_fields(match),
        moves=[serialize.ranked_move(match, estimate, question.lang) for estimate in ranking],
        evaluation=serialize.chance(ranking[0]) if ranking else None,
        best_move=ranking[0].move if ranking else None,
        best_moves=[each.move for each in ranking if each.win_chance == ranking[0].win_chance],
        search=PENDING,
    )


def hint(question: wire.PartnersHintQuestion, state: SolverState) -> SearchPlan[wire.PartnersHint]:
    match = match_of(question)
    if match.winner:
        raise GameOverError.for_hint()
    found = yield from choose_hint(
        match, question.level, or_none(question.samples), or_none(question.seed)
    )
    move = found.chosen.move
    return wire.PartnersHint(
        **serialize.position_fields(match),
        moves=serialize.moves(match.results, question.lang),
        move=move,
        text=narrate(move, match.results[move].events, question.lang),
        level=question.level,
        reasons=[
            wire.PartnersReason(reason.code, reason.sentence(question.lang), reason.warning)
            for reason in found.reasons
        ],
        evaluation=serialize.chance(found.best),
        move_evaluation=serialize.chance(found.chosen),
        search=PENDING,
    )


def picture(question: wire.PartnersPosition) -> str:
    return render.draw(match_of(question))
