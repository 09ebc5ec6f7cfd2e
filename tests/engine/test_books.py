import hashlib
import random

import pytest

from stribe import Board, Budget, DamagedBookError, Position, Solver
from stribe.budget import BudgetTracker
from stribe.connect4.board import ALL_BOARDS
from stribe.connect4.books.building import ScoreJournals, book_keys
from stribe.connect4.books.files import (
    bundled_books,
    discs_of,
    entry,
    key_of,
    open_book,
    write_book,
)
from stribe.connect4.kernels.job import POSITION
from stribe.connect4.search.bulk import scores_of
from stribe.connect4.search.rows import Goal, rows_of
from stribe.errors import InvalidArgumentError
from tests.reference import minimax
from tests.reference.rules import Game
from tests.support.games import DATA, known_cases, quiet_position, random_game

BUNDLED = {path.name: path for path in bundled_books()}
TINY = Board(4, 4, 3)
STORED = DATA / "formats" / "v1.book"


@pytest.fixture(scope="module")
def with_books():
    return Solver(table_mb=64)


def test_a_key_gives_back_its_position_on_every_board():
    rng = random.Random(12)
    for board in ALL_BOARDS:
        discs = random_game(board, rng)._discs
        assert discs_of(board, key_of(board, discs)) in (discs, discs.mirrored())


@pytest.mark.parametrize("board", [Board(6, 5), Board(7, 6)], ids=str)
def test_known_scores_with_the_books(with_books, board):
    early = [case for case in known_cases(board) if len(case.position.moves) < 14]
    assert len(early) > 20
    for case in early:
        solution = with_books.solve(case.position)
        assert solution.evaluation.score == case.score == case.columns[solution.best_move]
        moves = with_books.analyse(case.position).moves
        assert {column: value.score for column, value in moves.items()} == case.columns


@pytest.mark.parametrize(("moves", "score"), [("226744515337", 7), ("475772722323", 4)])
def test_the_records_that_an_earlier_edition_had_wrong(with_books, solver, moves, score):
    *before, last = map(int, moves)
    assert with_books.analyse(Position(before)).moves[last].score == -score
    assert solver.solve(Position.parse(moves)).evaluation.score == score


def test_the_kernel_finds_the_first_the_last_and_any_record(with_books):
    for book in (each for each in map(open_book, BUNDLED.values()) if not each.has_proofs):
        count = len(book.records)
        for index in [0, count - 1, *random.Random(13).sample(range(count), 300)]:
            discs, score = entry(book, index)
            for either in (discs, discs.mirrored()):
                budget = Budget()
                rows, goal = rows_of([either]), Goal(every_column=False)
                with_books._state.prove(book.board, rows, goal, BudgetTracker(budget))
                assert rows["low"][0, POSITION] == rows["high"][0, POSITION] == score
                assert budget.nodes_spent < 10


@pytest.mark.parametrize("name", ["6x5-6.book", "book_12ply_distances.dat"])
def test_a_sample_of_a_bundled_book_agrees_with_the_solver(solver, name):
    book = open_book(BUNDLED[name])
    indices = random.Random(14).sample(range(len(book.records)), 60)
    positions, scores = zip(*[entry(book, index) for index in indices], strict=True)
    assert tuple(scores_of(solver._state, book.board, positions)) == scores


def test_the_line_runs_through_the_books_to_the_published_end(with_books):
    line = with_books.analyse(Position(), line=True).line
    assert (len(line), Position(line).winner) == (41, "red")


@pytest.mark.parametrize("board", [Board(8, 7), Board(10, 7), Board(12, 9, 5)], ids=str)
def test_the_kernel_reads_keys_of_any_length(tmp_path, board):
    """The scores are made up, so they can only have come from the book."""
    position = quiet_position(board, 9, random.Random(15))
    children = {column: position.play(column) for column in position.legal_moves}
    scores = {key_of(board, child._discs): column - 5 for column, child in children.items()}
    write_book(tmp_path / "made-up.book", board, 10, scores)
    solver = Solver(table_mb=8, books=False)
    solver.add_book(tmp_path / "made-up.book")
    solver.prepare(board)
    moves = solver.analyse(position, Budget(nodes=10_000)).moves
    from_book = {n: v.score for n, v in moves.items() if v.plies_to_end != 2}
    assert len(from_book) > 2
    assert from_book == {column: 5 - column for column in from_book}


def test_a_book_and_a_journal_of_format_1_still_open():
    """Users have files like these two, so never regenerate them."""
    book, level = open_book(STORED), [Position((), TINY)]
    for _ in range(book.plies):
        level = [position.play(column) for position in level for column in position.legal_moves]
    truth = {key_of(TINY, p._discs): minimax.score(Game.of(TINY, p.moves)) for p in level}
    entries = [entry(book, index) for index in range(len(book.records))]
    scores = {key_of(TINY, discs): score for discs, score in entries}
    assert (book.board, book.plies, list(scores)) == (TINY, 2, book_keys(TINY, 2))
    assert scores.items() <= truth.items()
    assert ScoreJournals.of(STORED, TINY, 2).scores() == scores


def test_any_damage_is_refused_by_name(tmp_path):
    sound, path = STORED.read_bytes(), tmp_path / "damaged.book"
    flipped = [sound[:n] + bytes([sound[n] ^ 1]) + sound[n + 1 :] for n in range(len(sound))]
    for damaged in [*flipped, *[sound[:n] for n in range(len(sound))], sound + b"\n"]:
        path.write_bytes(damaged)
        with pytest.raises(DamagedBookError, match=r"damaged\.book"):
            open_book(path)


@pytest.mark.parametrize(
    ("start", "new", "cause"),
    [
        (13, [16], "4x4 has no unfinished game of 16 plies"),
        (14, [255] * 8, "its length is not that of"),
        (22, [255], "its keys are out of order"),
        (22, STORED.read_bytes()[26:30], "its keys are out of order"),
        (25, [8], "a score outside -7 to 7"),
        (25, [256 - 8], "a score outside -7 to 7"),
    ],
)
def test_an_impossible_book_is_refused_despite_its_checksum(tmp_path, start, new, cause):
    body = bytearray(STORED.read_bytes()[:-32])
    body[start : start + len(new)] = new
    (tmp_path / "b").write_bytes(body + hashlib.sha256(body).digest())
    with pytest.raises(DamagedBookError, match=cause):
        open_book(tmp_path / "b")


@pytest.mark.parametrize(
    ("plies", "columns"),
    [
        (2, "110 1 1 0"),  # A column has no mark.
        (2, "110 1 1 1 1"),  # The board has four columns.
        (2, "10 1 1 1"),
        (2, "111 1 1 1"),
        (5, "1000 111 1 1"),
        (6, "1111 100 10 1"),
    ],
)
def test_a_record_that_is_no_unfinished_game_is_named(tmp_path, plies, columns):
    key = sum(int(bits, 2) << 5 * column for column, bits in enumerate(columns.split()))
    write_book(tmp_path / "b", TINY, plies, {key: 0})
    with pytest.raises(DamagedBookError, match="record 0 is not an unfinished game"):
        entry(open_book(tmp_path / "b"), 0)


def test_wrong_scores_in_a_book_give_no_illegal_line(tmp_path):
    write_book(tmp_path / "b", TINY, 1, dict.fromkeys(book_keys(TINY, 1), 0))
    solver = Solver(table_mb=8, books=False)
    solver.add_book(tmp_path / "b")
    analysis = solver.analyse(Position((), TINY), line=True)
    assert (analysis.line, analysis.complete) == (None, False)


def test_a_damaged_record_of_a_journal_costs_no_other(tmp_path):
    journals, scores = (
        ScoreJournals.of(tmp_path / "b", TINY, 2),
        ScoreJournals.of(STORED, TINY, 2).scores(),
    )
    flipped, impossible, *sound = scores.items()
    journals.append_scores("x", [flipped, (impossible[0], 8), *sound])
    (path,) = tmp_path.iterdir()
    data = bytearray(path.read_bytes())
    data[17] ^= 1
    path.write_bytes(data)
    assert journals.scores() == dict(sound)
    journals.append_scores("x", [flipped, impossible])
    assert journals.scores() == scores


def test_journals_that_disagree_are_both_named(tmp_path):
    journals, (key, *_) = ScoreJournals.of(tmp_path / "b", TINY, 2), book_keys(TINY, 2)
    for shard, score in (("x", 1), ("y", 1), ("z", 2)):
        journals.append_scores(shard, [(key, score)])
    with pytest.raises(DamagedBookError, match=r"1 in \S+x\.journal and 2 in \S+z\.journal"):
        journals.merge([key])


def test_a_file_that_appears_during_a_build_is_kept(tmp_path):
    journals, scores = (
        ScoreJournals.of(tmp_path / "b", TINY, 2),
        ScoreJournals.of(STORED, TINY, 2).scores(),
    )
    journals.append_scores("x", scores.items())
    journals.path.write_text("notes")
    with pytest.raises(InvalidArgumentError, match="is not a book of 4x4"):
        journals.merge(list(scores))
    assert journals.path.read_text() == "notes"


def test_a_journal_cut_anywhere_loses_only_its_last_record(tmp_path):
    journals, scores = (
        ScoreJournals.of(tmp_path / "b", TINY, 2),
        ScoreJournals.of(STORED, TINY, 2).scores(),
    )
    journals.append_scores("x", scores.items())
    (path,) = tmp_path.iterdir()
    whole = path.read_bytes()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        kept = journals.scores()
        assert len(kept) == max(length - 14, 0) // 8
        journals.append_scores("x", [item for item in scores.items() if item[0] not in kept])
        assert path.read_bytes() == whole


@pytest.mark.parametrize("board", [Board(4, 4, 3), Board(4, 5, 3)], ids=repr)
@pytest.mark.parametrize("plies", [4, 5])
def test_bounds_from_the_parents_in_a_book_agree_with_minimax(tmp_path, board, plies):
    """Every position of the book is analysed, so every position just past it gets such a bound."""
    level = {Game.of(board): Position((), board)}
    for _ in range(plies):
        level = {
            game.play(column): child
            for game, position in level.items()
            for column in position.legal_moves
            if (child := position.play(column)).to_move
        }
    scores = {key_of(board, p._discs): minimax.score(game) for game, p in level.items()}
    write_book(tmp_path / "small.book", board, plies, scores)
    solver = Solver(table_mb=8, books=False)
    solver.add_book(tmp_path / "small.book")
    for game, position in level.items():
        moves = solver.analyse(position).moves
        assert {n: value.score for n, value in moves.items()} == minimax.column_scores(game)
