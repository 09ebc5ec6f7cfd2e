"""The coach's reasons are checked against the plain rules, on careless and on careful games."""

import random
import re
from collections import Counter
from functools import cache, partial

import pytest

from stribe import Board, Budget, Position, Solver, StribeError
from stribe.budget import BudgetTracker
from stribe.connect4.board import layout_of
from stribe.connect4.coach.explanation import Coach
from stribe.connect4.coach.reasons import Code
from stribe.connect4.coach.sentences import reasons_of
from stribe.connect4.coach.threats import ThreatMap
from stribe.connect4.position import bitboards_of
from stribe.connect4.scores import Bounds
from tests.reference import coach, minimax
from tests.reference.claims import Claims
from tests.reference.rules import Game
from tests.support.games import ROOT, quiet_position, random_game

BOARDS = (Board(7, 6), Board(6, 5), Board(5, 4), Board(5, 4, 3), Board(4, 6), Board(5, 5))
PLAYED = [Position.parse(m) for m in (ROOT / "benchmarks" / "played.txt").read_text().split()]
TAUGHT = {code for code in Code if hasattr(Claims, code)}


@cache
def solver():
    return Solver(table_mb=32)


def scores_of(position):
    return {column: value.score for column, value in solver().analyse(position).moves.items()}


@cache
def cases():
    rng, found = random.Random(5), PLAYED[:300]
    for board in BOARDS:
        games = [random_game(board, rng) for _ in range(4)]
        games += [quiet_position(board, board.columns * board.rows, rng) for _ in range(3)]
        found += [Position(g.moves[:n], board) for g in games for n in range(len(g.moves))]
    return [(position, scores_of(position)) for position in found]


def line_finder(position):
    searcher = solver()._state.searcher(position.board, BudgetTracker(Budget()))
    return cache(partial(searcher.best_line, bitboards_of(position)))


def coach_of(position, bounds, find_line=None):
    bounds = {n - 1: b if isinstance(b, Bounds) else Bounds(b, b) for n, b in bounds.items()}
    return Coach(ThreatMap.of(position.board, bitboards_of(position)), bounds, find_line)


def reasons(position, bounds, column, find_line=None, language="en"):
    findings = coach_of(position, bounds, find_line).findings(column - 1)
    return reasons_of(findings, layout_of(position.board), language)


def test_every_reason_is_true_and_matters():
    seen = set()
    for position, scores in cases():
        game, find_line = Game.of(position.board, position.moves), line_finder(position)

        def best_line(column, scores=scores, find_line=find_line):
            return [n + 1 for n in find_line(column - 1, scores[column])]

        for column in scores:
            given, plain = (
                reasons(position, scores, column, find_line),
                coach.reasons(game, column, scores),
            )
            assert {r.code for r in given} - (TAUGHT - {"double_threat"}) == set(plain), (
                position,
                column,
            )
            for reason in given:
                assert plain.get(reason.code) in (None, set(reason.cells)), (position, column)
                if reason.code in TAUGHT:
                    Claims(game, column, scores, best_line).check(reason)
                seen.add(reason.code)
    assert set(Code) - seen == {Code.UNPROVED}


def test_a_line_is_best_play_to_the_end():
    for position, scores in cases()[::9]:
        for column, score in scores.items():
            game = position
            for ply, each in enumerate(line_finder(position)(column - 1, score)):
                values = scores_of(game)
                assert values[each + 1] == score * (-1) ** ply
                assert not ply or values[each + 1] == max(values.values())
                game = game.play(each + 1)
            assert not game.to_move


def test_most_hints_name_squares_and_no_reason_leads_half_of_them():
    hints = [solver().hint(position, seed=1) for position in PLAYED[500:800]]
    leads = [h.reasons[0] for h in hints if h.reasons[0].code not in ("wins_now", "blocks_win")]
    named = [reason.code for reason in leads if re.search(r"\b[a-g][1-6]\b", reason.text)]
    assert len(named) > 0.85 * len(leads)
    assert max(Counter(named).values()) < 0.4 * len(leads)


def test_with_loose_bounds_nothing_false_is_said():
    rng = random.Random(1)
    for position, scores in cases()[::3]:
        game = Game.of(position.board, position.moves)
        widest = Bounds.widest(game.cells - game.played)
        bounds = {
            n: Bounds(score - rng.choice((0, 1, 4)), score + rng.choice((0, 1, 4))).within(widest)
            for n, score in scores.items()
        }
        for column in scores:
            given = {
                reason.code for reason in reasons(position, bounds, column, line_finder(position))
            }
            assert given - TAUGHT - {Code.UNPROVED} <= set(coach.reasons(game, column, scores))


def test_a_forced_result_comes_in_as_many_moves_as_is_said():
    checked = 0
    for position, scores in cases()[::4]:
        for column in scores:
            for found in coach_of(position, scores).findings(column - 1):
                if found.code in (Code.FORCED_WIN, Code.FORCED_LOSS) and found.moves <= 2:
                    then = Game.of(position.board, (*position.moves, column))
                    plies = 2 * found.moves - (2 if found.code is Code.FORCED_WIN else 1)
                    assert minimax.score_within(then, plies) == -scores[column]
                    assert minimax.score_within(then, plies - 1) == 0
                    checked += 1
    assert checked > 50


def test_a_best_move_is_never_one_to_avoid_and_a_worse_outcome_always_is():
    for position, scores in cases():
        avoid = {n + 1: found for n, found in coach_of(position, scores).to_avoid().items()}
        verdicts = {column: coach.verdict(column, scores) for column in scores}
        assert all(verdicts[column] != "best" and avoid[column] for column in avoid)
        assert {n for n in scores if verdicts[n] in ("mistake", "blunder")} <= set(avoid)


@pytest.mark.parametrize(("moves", "is_diagonal"), [("12233454374", True), ("12121", False)])
def test_a_missed_block_says_when_the_line_is_a_diagonal(moves, is_diagonal):
    position = Position.parse(moves)
    reason = reasons(position, scores_of(position), 6)[0]
    assert reason.code is Code.MISSED_BLOCK
    assert ("diagonal" in reason.text) is is_diagonal


def test_an_inaccuracy_says_what_it_cost():
    review = solver().review(Position.parse("44535536"))
    assert review.moves[7].reasons[0].text == "This needs 17 moves to win, and d3 needs only 14."


def test_the_top_level_plays_only_moves_that_a_review_calls_best():
    for position in PLAYED[:60]:
        review = solver().review(position.play(solver().hint(position).column))
        assert review.moves[-1].verdict == "best"


def test_accuracy_and_the_suggested_level_tell_weak_from_strong():
    def summaries(level):
        for seed in range(8):
            game = Position()
            while game.to_move:
                game = game.play(solver().hint(game, level, seed, evaluate=False).column)
            summary = solver().review(game).summary
            yield from (summary.red.suggested_level, summary.yellow.suggested_level)

    for level in (1, 4, 7, 10):
        assert sum(summaries(level)) / 16 == pytest.approx(level, abs=1.3)


@pytest.mark.parametrize("options", [{"level": 0}, {"level": "3"}, {"lang": "fr"}, {"budget": 1}])
def test_a_wrong_argument_is_named(options):
    with pytest.raises(StribeError, match="(?i)" + next(iter(options))):
        solver().hint(Position(), **options)


def test_a_spent_budget_still_gives_a_hint_and_a_review():
    game = Position.parse("5,5,6,6", "10x7")
    hint, review = (
        solver().hint(game, budget=Budget(nodes=0)),
        solver().review(game, Budget(nodes=0)),
    )
    assert hint.column in (4, 7)
    assert [move.column for move in review.moves] == [5, 5, 6, 6]
