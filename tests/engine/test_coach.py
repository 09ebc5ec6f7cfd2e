"""The coach's reasons are checked against the plain rules, on careless and on careful games."""

import random
from functools import cache
from statistics import fmean

import pytest

from stribe import Board, Budget, Position, Solver, StribeError
from stribe.connect4.board import layout_of
from stribe.connect4.coach.explanation import Coach
from stribe.connect4.coach.reasons import Code
from stribe.connect4.coach.sentences import percentages, reasons_of
from stribe.connect4.scores import Bounds
from tests.reference import coach, minimax
from tests.reference.claims import Claims
from tests.reference.rules import Game
from tests.support.games import ROOT, quiet_position, random_game
from tools.fit_severity import played_game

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


def coach_of(position, bounds):
    return Coach.of(
        position, {n: b if isinstance(b, Bounds) else Bounds(b, b) for n, b in bounds.items()}
    )


def reasons(position, bounds, column):
    return reasons_of(
        coach_of(position, bounds).findings(column - 1), layout_of(position.board), "en"
    )


def test_every_reason_is_true_and_matters():
    seen, both = set(), {"double_threat", "allows_double_threat"}
    for position, scores in cases():
        game = Game.of(position.board, position.moves)
        for column in scores:
            given, plain = reasons(position, scores, column), coach.reasons(game, column, scores)
            assert {r.code for r in given} - (TAUGHT - both) == set(plain), (position, column)
            for reason in given:
                assert plain.get(reason.code) in (None, set(reason.cells)), (position, column)
                if reason.code in TAUGHT:
                    Claims(game, column, scores).check(reason)
                seen.add(reason.code)
    assert set(Code) - seen == {Code.UNPROVED}


def test_a_line_is_best_play_to_the_end():
    for position, scores in cases()[::9]:
        hint, game = solver().hint(position, level=2, seed=1), position
        for ply, column in enumerate(hint.line):
            values = scores_of(game)
            assert values[column] == scores[hint.column] * (-1) ** ply
            assert not ply or values[column] == max(values.values())
            game = game.play(column)
        assert not game.to_move


@pytest.mark.parametrize(
    ("moves", "seed", "code"),
    [
        ("5543", 0, "no_simple_reason"),
        ("44414244226735611166552127126", 1, "longest_defence"),
        ("545547447", 1, "no_simple_reason"),
        ("66664", 0, "stops_open_three"),
        ("2522333443154452522413", 1, "blocks_win"),
        ("24224566424422136", 1, "too_late"),
        ("74544557242214", 1, "stops_stacked_threats"),
    ],
)
def test_a_hint_leads_with_what_is_urgent_or_admits_that_nothing_is(moves, seed, code):
    assert solver().hint(Position.parse(moves), seed=seed).reasons[0].code == code


def test_a_pairing_names_the_line_that_comes_first():
    hint = solver().hint(Position.parse("534443676664641564133"), seed=1)
    assert "b2-c2-d2-e2" in hint.reasons[0].text


def test_a_review_names_the_centre_and_no_tactic_that_would_fail():
    first, last = (solver().review(Position.parse(m)).moves[-1] for m in ("5", "6666435755435673"))
    assert "centre" in first.reasons[0].text
    assert not any("double threat" in reason.text for reason in last.reasons)


@pytest.mark.parametrize(
    ("moves", "code"),
    [("12121", "blocks_win"), ("556", "stops_open_three"), ("5566", "double_threat")],
)
def test_tactics_need_no_proof(moves, code):
    hint = solver().hint(Position.parse(moves, "10x7"), node_limit=20_000)
    assert hint.reasons[0].code == code


def test_percentages_add_up_and_never_look_certain():
    rng = random.Random(1)
    for _ in range(500):
        weights = [rng.random() ** 6 + 1e-4 for _ in range(3)]
        shown = [int(each[:-1]) for each in percentages(w / sum(weights) for w in weights)]
        assert (sum(shown), min(shown) > 0) == (100, True)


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
            given = {reason.code for reason in reasons(position, bounds, column)}
            # A move that is only known not to win, or to lose, may be worse still.
            loose = {Code.UNPROVED, Code.GIVES_UP_DRAW}
            assert given - TAUGHT - loose <= set(coach.reasons(game, column, scores))


def test_a_forced_result_comes_in_as_many_moves_as_is_said():
    checked = 0
    for position, scores in cases()[::4]:
        for column in scores:
            for found in coach_of(position, scores).findings(column - 1):
                if found.code in (Code.FORCED_WIN, Code.FORCED_LOSS) and found.number <= 2:
                    then = Game.of(position.board, (*position.moves, column))
                    plies = 2 * found.number - (2 if found.code is Code.FORCED_WIN else 1)
                    assert minimax.score_within(then, plies) == -scores[column]
                    assert minimax.score_within(then, plies - 1) == 0
                    checked += 1
    assert checked > 50


def test_a_best_move_is_never_one_to_avoid_and_a_worse_outcome_always_is():
    for position, scores in cases():
        avoid = {n + 1: found for n, found in coach_of(position, scores).to_avoid()}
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
    said = [reason.text for reason in review.moves[7].reasons]
    assert "This needs 17 moves to win, and d3 needs only 14." in said


def test_the_top_level_plays_only_moves_that_a_review_calls_best():
    for position in PLAYED[:60]:
        review = solver().review(position.play(solver().hint(position).column))
        assert review.moves[-1].verdict == "best"


@cache
def reviews_at(level):
    return [solver().review(played_game(solver(), (level, level), n)) for n in range(16)]


def test_accuracy_and_the_suggested_level_tell_weak_from_strong():
    accuracies = []
    for level in (1, 4, 7, 10):
        players = [each for r in reviews_at(level) for each in (r.summary.red, r.summary.yellow)]
        rated = [each for each in players if each.accuracy is not None]
        accuracies.append(fmean(each.accuracy for each in rated))
        assert fmean(each.suggested_level for each in rated) == pytest.approx(level, abs=1.8)
    assert accuracies == sorted(accuracies)


def test_a_quick_loss_that_could_be_put_off_is_a_key_move():
    checked = 0
    for review in reviews_at(1) + reviews_at(4):
        columns = [move.column for move in review.moves]
        for ply, move in enumerate(review.moves):
            best = solver().solve(Position(columns[:ply])).evaluation
            lasts = best.score >= 0 or best.plies_to_end >= 14
            if lasts and move.evaluation.score < 0 and move.evaluation.plies_to_end <= 4:
                assert move.move_number in review.summary.key_moves
                checked += 1
        severities = [review.moves[number - 1].severity for number in review.summary.key_moves]
        assert severities == sorted(severities, reverse=True)
    assert checked > 10


def test_severity_depends_on_the_level():
    game = Position.parse("4141424")
    casual, perfect = solver().review(game), solver().review(game, level=10)
    assert (casual.summary.key_moves, casual.moves[5].verdict) == ((6,), "inaccuracy")
    assert casual.moves[5].severity > 0.3
    assert {move.severity for move in perfect.moves} == {0}
    first_moves = [
        solver().review(Position([1]), level=n).moves[0].severity for n in (1, 5, 5.5, 6, 10)
    ]
    assert first_moves == sorted(set(first_moves))
    assert first_moves[-1] == 1


@pytest.mark.parametrize("nodes", [1, 300_000])
def test_a_quick_loss_on_a_large_board_is_not_rated_well(nodes):
    review = solver().review(Position.parse("4461513", "9x7"), node_limit=nodes)
    assert (review.summary.yellow.accuracy or 0) < 0.6
    assert (review.summary.yellow.suggested_level or 0) < 5
    assert nodes == 1 or review.summary.key_moves[0] == 4


def test_moves_with_no_choice_leave_the_accuracy_alone():
    """Red has made an open three, after which yellow's block and red's win play themselves."""
    short, whole = (
        solver().review(Position.parse(m)).summary for m in ("111144556", "11114455637")
    )
    assert (short.red.accuracy, short.yellow.accuracy) == (
        whole.red.accuracy,
        whole.yellow.accuracy,
    )
    assert 0 < whole.yellow.accuracy < 1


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
