"""Connect Four's positions, analyses and reviews are laid out here for people to read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec.structs import astuple

from stribe import Cell, Outcome, Player
from stribe.connect4.coach.sentences import percentages
from stribe.connect4.coach.verdicts import CHANGE_OUTCOME
from stribe.connect4.position import diagram_of
from stribe.connect4.render.diagram import Diagram, Label, status_text
from stribe.connect4.render.text import board_lines
from stribe_service.games.connect4.answers import (
    Analysis,
    Hint,
    Move,
    PlayerSummary,
    Puzzle,
    Review,
)
from stribe_service.games.connect4.parse import position_of
from stribe_service.games.connect4.questions import PositionQuestion
from stribe_service.games.serialize import score_text, score_words
from stribe_service.schemas.answers import Evaluation

NAME = "Connect Four"

_VERBS = {Outcome.WIN: "wins", Outcome.LOSS: "loses", Outcome.DRAW: "draws"}
_SHOWN_PLIES = 8
_CHANCES = "~ marks an estimated chance of winning."
_ESTIMATES = "~ marks an estimate, from -1 for a loss to +1 for a win."
_OUT_OF_TIME = "The search did not finish: a..b are proven bounds. Raise its limit for more."


def diagram(
    question: PositionQuestion, scores: Sequence[Move] = (), highlight: Sequence[Cell] = ()
) -> Diagram:
    return replace(
        diagram_of(position_of(question)),
        above={move.column: _label(move, scores) for move in scores},
        note=_note(scores),
        highlight=highlight,
    )


def hint_text(question: PositionQuestion, hint: Hint) -> str:
    squares = [Cell(c.column, c.row) for reason in hint.reasons[:1] for c in reason.cells]
    return "\n".join([*board_lines(diagram(question, (), squares)), "", *hint_lines(hint)])


def hint_lines(hint: Hint) -> Iterator[str]:
    yield f"Play column {hint.column}."
    yield from (reason.text for reason in hint.reasons)
    if hint.line:
        yield f"Best play: {' '.join(map(str, hint.line))}"
    avoided: dict[str, list[str]] = {}
    for bad in hint.avoid:
        avoided.setdefault(bad.reasons[0].text, []).append(str(bad.column))
    yield from (f"Avoid column {', '.join(columns)}: {why}" for why, columns in avoided.items())


def puzzle_text(_question: object, puzzle: Puzzle) -> str:
    drawn = diagram(PositionQuestion(position=puzzle.position, board=puzzle.board))
    lines = [
        f"{str(puzzle.to_move).title()} moves and wins in {puzzle.win_in}. Only one move does.",
        f"Position {puzzle.position} on {puzzle.board}, seed {puzzle.seed}.",
        f"Solution: {' '.join(map(str, puzzle.solution))} ({', '.join(puzzle.themes)})",
    ]
    return "\n".join([*board_lines(replace(drawn, threats={})), "", *lines])


def analysis_text(question: PositionQuestion, answer: Analysis) -> str:
    return "\n".join([*board_lines(diagram(question, answer.moves)), "", *analysis_lines(answer)])


def review_text(question: PositionQuestion, answer: Review) -> str:
    return "\n".join([*board_lines(diagram(question)), "", *review_lines(answer), *_table(answer)])


def _label(move: Move, moves: Sequence[Move]) -> Label:
    is_best = move.min_score >= max(each.max_score for each in moves)
    spoken = f"Column {move.column} scores {score_words(move)}."
    if move.outcome is not Outcome.UNKNOWN:
        return Label((score_text(move),), spoken, is_best)
    short = percentages(astuple(move.chances))[0] if move.chances else f"{move.estimate:+z.1f}"
    return Label((score_text(move), f"~{short}"), f"{spoken} {estimate_text(move)}", is_best)


def _note(moves: Sequence[Move]) -> str:
    unknown = [move for move in moves if move.outcome is Outcome.UNKNOWN]
    return "" if not unknown else _CHANCES if unknown[0].chances else _ESTIMATES


def estimate_text(value: Evaluation | Move) -> str:
    if not value.chances:
        return f"The estimate is {value.estimate:+z.1f}, on a scale from -1 to +1."
    win, draw, loss = percentages(astuple(value.chances))
    return f"Estimated chances: win {win}, draw {draw}, loss {loss}."


def analysis_lines(answer: Analysis) -> Iterator[str]:
    if answer.evaluation is None:
        yield status_text(None, answer.winner)
        return
    value, mover = answer.evaluation, str(answer.to_move).capitalize()
    result = f"and {_VERBS[value.outcome]}" if value.outcome in _VERBS else "with outcome unknown"
    distance = f", {value.plies_to_end} more to play" if value.exact else ""
    yield f"{mover} moves {result} (score {score_text(value)}{distance})."
    if value.outcome is Outcome.UNKNOWN:
        yield estimate_text(value)
    if note := _note(answer.moves):
        yield note
    keeps_outcome = answer.precision and answer.search.complete
    label = "Keeps the outcome" if keeps_outcome else "Best" if value.exact else "Suggested"
    yield f"{label}: column {' or '.join(map(str, answer.best_moves))}."
    if isinstance(answer.line, list):
        yield f"Best play: {' '.join(map(str, answer.line))}"
    if answer.expected_line:
        yield f"Expected play, as an estimate: {' '.join(map(str, answer.expected_line))}"
    if not answer.search.complete:
        yield _OUT_OF_TIME


def review_lines(review: Review) -> Iterator[str]:
    """Lead with the moves that decided the game, and then say how well each player did."""
    if review.summary.key_moves:
        yield "Key moves, with the share of a win that each gave away by estimate:"
    else:
        yield "No move gave much away."
    for move in (review.moves[number - 1] for number in review.summary.key_moves):
        played = f"Move {move.move_number}, {move.player} in column {move.column}"
        yield f"{played}: severity {move.severity:.2f}. {move.reasons[0].text}"
        for name, line in (("Better", move.better_line), ("Refutation", move.refutation)):
            if line:
                first = " ".join(map(str, line[:_SHOWN_PLIES]))
                yield f"  {name}: {first}{' ...' * (len(line) > _SHOWN_PLIES)}"
    for player in Player:
        yield f"{player.title()}: {_accuracy_text(getattr(review.summary, player))}"
    if review.summary.turning_point:
        yield f"With perfect play, the outcome last changed at move {review.summary.turning_point}."
    if not review.search.complete:
        yield _OUT_OF_TIME


def _table(review: Review) -> Iterator[str]:
    yield from ("", "Move Player Column Severity   Score Best    Verdict")
    for move in review.moves:
        severity = "" if move.severity is None else f"{move.severity:.2f}"
        played = f"{move.move_number:>4} {move.player:<6} {move.column:>6} {severity:>8}"
        best, likely = ",".join(map(str, move.best_moves)), move.likely_verdict
        why = move.reasons[0].text if move.verdict in CHANGE_OUTCOME else ""
        verdict = f"{likely}?" if likely else move.verdict
        yield f"{played} {score_text(move):>7} {best:<7} {verdict:<11} {why}".rstrip()
    if any(move.likely_verdict for move in review.moves):
        yield "A verdict with ? is an estimate."


def _accuracy_text(summary: PlayerSummary) -> str:
    habits = "".join(f", {h.code} {len(h.move_numbers)} times" for h in summary.recurring_mistakes)
    if summary.accuracy is None:
        return f"too few choices were judged for a rating{habits}."
    return f"accuracy {summary.accuracy:.0%}, about level {summary.suggested_level}{habits}."
