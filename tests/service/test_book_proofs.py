"""Books of proofs are made by the commands on small boards, and judged by plain minimax."""

import hashlib
import random
import shutil

import pytest

from stribe import Board, Budget, DamagedBookError, Position, Solver
from stribe.connect4.books.files import discs_of, key_of, open_book
from stribe.connect4.books.proofs import Proof, proofs_in, write_proofs
from stribe.connect4.search.proofs.ledger import Ledger
from tests.reference import minimax
from tests.reference.rules import Game
from tests.support.games import DATA, quiet_position

STORED = DATA / "formats" / "v2.book"
TINY = Board(4, 4)
SMALL_STEPS = ("--quick-nodes", 300, "--split-seconds", 0.00001)


def solver_with(*paths):
    solver = Solver(table_mb=8, books=False)
    for path in paths:
        solver.add_book(path)
    return solver


def positions_by_key(board, wanted):
    """Return a position in the stored image for each key, by playing only towards those keys."""
    found, level, ends = {}, [Position((), board)], [discs_of(board, key) for key in wanted]
    while level:
        found |= {key_of(board, each._discs): each for each in level}
        children = {p.play(n)._discs: p.play(n) for p in level for n in p.legal_moves}
        level = [
            child
            for discs, child in children.items()
            if child.to_move and any(not discs.mask & ~end.mask for end in ends)
        ]
    stored = {key: found[key] for key in wanted}
    return {k: p if p._discs == discs_of(board, k) else p.mirror() for k, p in stored.items()}


def check_against_minimax(board, proofs):
    for key, position in positions_by_key(board, proofs).items():
        scores, proof = minimax.column_scores(Game.of(board, position.moves)), proofs[key]
        assert proof.low <= max(scores.values()) <= proof.high, position
        assert proof.column < 0 or scores[proof.column + 1] >= proof.low, position


def test_a_book_and_a_journal_of_format_2_still_open(tmp_path):
    """Users have files like these two, so never regenerate them."""
    proofs = proofs_in([open_book(STORED)])
    assert len(proofs) > 10
    check_against_minimax(TINY, proofs)
    shutil.copy(f"{STORED}.0-of-1.journal", tmp_path / "b.0-of-1.journal")
    journalled = Ledger(tmp_path / "b", TINY).proofs
    assert len(journalled) > 10
    check_against_minimax(TINY, journalled)


@pytest.mark.parametrize(("size", "outcome"), [("5x4", "draw"), ("6x4", "loss"), ("5x5", "draw")])
def test_a_strategy_keeps_the_published_outcome_within_few_nodes(stribe, tmp_path, size, outcome):
    board, path, rng = Board.parse(size), tmp_path / "b", random.Random(1)
    status, out, _ = stribe("book", "strategy", "--board", size, "--output", path, *SMALL_STEPS)
    assert (status, f"is a {outcome} for red" in out) == (0, True)
    assert ", 0 wrong" in stribe("book", "verify", path)[1]
    judge, kept = solver_with(), {"loss": {"yellow": 1}, "draw": {"red": 0, "yellow": 0}}[outcome]
    for side, target in [*kept.items()] * 10:
        position = Position((), board)
        while position.to_move:
            column = rng.choice(position.legal_moves)
            if position.to_move == side:
                found = solver_with(path).solve(position, Budget(nodes=3000), precision="outcome")
                assert found.evaluation.min_score >= target, position
                column = found.best_move
                assert judge.analyse(position).moves[column].score >= target
            position = position.play(column)
    assert (
        solver_with().solve(Position((), board), Budget(nodes=3000)).evaluation.outcome == "unknown"
    )


def test_journals_alone_give_the_outcome_of_a_position_that_was_split(stribe, tmp_path):
    board, options = Board(5, 4), ("--board", "5x4", "--output", tmp_path / "b")
    assert stribe("book", "strategy", *options, *SMALL_STEPS)[0] == 0
    (tmp_path / "b").unlink()
    assert stribe("book", "merge", *options)[0] == 0
    proofs = proofs_in([open_book(tmp_path / "b")])
    assert proofs[key_of(board, Position((), board)._discs)].bounds == (0, 0)


def test_a_lower_limit_adds_to_a_finished_strategy(stribe, tmp_path):
    command, sizes = ("book", "strategy", "--board", "5x5", "--output", tmp_path / "b"), []
    for nodes in (20_000, 20_000, 2000):
        assert stribe(*command, "--quick-nodes", nodes)[0] == 0
        sizes.append(len(open_book(tmp_path / "b").records))
    assert sizes[0] == sizes[1] < sizes[2]


@pytest.mark.parametrize("board", ["8x7", "9x7"])
def test_a_bundled_book_proves_the_published_win_against_any_first_moves(board):
    solver, level = Solver(table_mb=8), [Position((), board)]
    for _ in range(3):
        found = [solver.solve(each, Budget(nodes=2_000_000), precision="outcome") for each in level]
        assert {each.evaluation.outcome for each in found} == {"win"}
        after = [each.play(best.best_move) for each, best in zip(level, found, strict=True)]
        level = [each.play(column) for each in after for column in each.legal_moves]


def test_the_bundled_book_has_the_outcomes_of_two_moves_on_8x7():
    """Steininger's scores of the first moves are -1, 0, 2, 2, 2, 2, 0 and -1."""
    solver, start = Solver(table_mb=8), Position((), Board(8, 7))
    analyses = [
        solver.analyse(each, Budget(nodes=1000), precision="outcome")
        for each in (start, *map(start.play, start.legal_moves))
    ]
    assert all(each.complete for each in analyses)
    outcomes = [analyses[0].moves[column].outcome for column in start.legal_moves]
    assert outcomes == ["loss", "draw", *["win"] * 4, "draw", "loss"]


def test_scores_are_the_same_with_books_of_proofs(stribe, tmp_path):
    board, paths = Board(6, 5), [tmp_path / "a", tmp_path / "b"]
    for moves, path in zip(("", "12"), paths, strict=True):
        stribe("book", "strategy", moves, "--board", board, "--output", path, "--quick-nodes", 9000)
    plain, with_books, rng = solver_with(), solver_with(*paths), random.Random(2)
    for position in (quiet_position(board, plies, rng) for plies in [*range(6)] * 3):
        assert with_books.analyse(position).moves == plain.analyse(position).moves


@pytest.mark.parametrize("board", [Board(8, 7), Board(10, 7), Board(12, 9, 5)], ids=str)
def test_a_search_finds_a_proof_inside_its_tree_and_in_either_image(tmp_path, board):
    """The proof is made up, so the result can only have come from the book."""
    position = Position([1, 2, 2, 5], board)
    key = key_of(board, position.play(3)._discs)
    write_proofs(tmp_path / "b", board, {key: Proof(-9, -4)})
    for image, column in ((position, 3), (position.mirror(), board.columns - 2)):
        (solver := solver_with(tmp_path / "b")).prepare(board)
        found = solver.solve(image, Budget(nodes=1000), precision="outcome")
        assert (found.best_move, found.evaluation.min_score) == (column, 4)


def test_a_book_that_one_solver_adds_reaches_no_other(tmp_path):
    """The proof is made up, so the result can only have come from the book."""
    position = Position([1, 8, 1, 8, 2, 1, 1, 8, 8], Board(8, 7))
    write_proofs(
        tmp_path / "b", position.board, {key_of(position.board, position._discs): Proof(-9, -9)}
    )
    earlier, adding = Solver(table_mb=8), Solver(table_mb=8)
    adding.add_book(tmp_path / "b")
    solvers = adding, earlier, Solver(table_mb=8)
    highs = [each.solve(position, Budget(nodes=1000)).evaluation.max_score for each in solvers]
    assert [high == -9 for high in highs] == [True, False, False]


def test_shards_in_rounds_prove_what_one_run_does(stribe, tmp_path):
    command = "book", "strategy", "--board", "4x4", "--output", tmp_path / "b", *SMALL_STEPS
    rounds = []
    while not rounds or any(rounds[-1]):
        rounds.append([stribe(*command, "--shard", f"{number}/3")[0] for number in range(3)])
        assert {*rounds[-1]} <= {0, 3}
    assert len(rounds) > 1
    assert all(path.stat().st_size > 14 for path in tmp_path.glob("*.journal"))
    proofs = proofs_in([open_book(tmp_path / "b")])
    assert proofs[key_of(TINY, Position((), TINY)._discs)].bounds == (0, 0)
    check_against_minimax(TINY, proofs)


def test_a_waiting_shard_does_the_steps_of_one_that_is_silent(stribe, tmp_path):
    command = "book", "strategy", "--board", "4x4", "--output", tmp_path / "b", *SMALL_STEPS
    assert stribe(*command, "--shard", "0/2", "--wait")[0] == 0
    proofs = proofs_in([open_book(tmp_path / "b")])
    assert proofs[key_of(TINY, Position((), TINY)._discs)].bounds == (0, 0)


def test_a_book_of_outcomes_has_every_position_and_merges_from_shards(stribe, tmp_path):
    options = "--board", "4x4", "--connect", 3, "--plies", 2, "--precision", "outcome"
    options, board = (*options, "--output", tmp_path / "b"), Board(4, 4, 3)
    assert "wait for other shards" in stribe("book", "build", *options, "--shard", "0/2")[1]
    assert stribe("book", "merge", *options)[0] == 1
    stribe("book", "build", *options, "--shard", "1/2")
    assert stribe("book", "merge", *options)[0] == 0
    proofs = proofs_in([open_book(tmp_path / "b")])
    check_against_minimax(board, proofs)
    for moves in ((a, b) for a in range(1, 5) for b in range(1, 5)):
        assert proofs[key_of(board, Position(moves, board)._discs)].bounds.outcome != "unknown"


def test_a_merge_keeps_what_an_unfinished_proof_has_found(stribe, tmp_path):
    shutil.copy(f"{STORED}.0-of-1.journal", tmp_path / "b.0-of-1.journal")
    assert stribe("book", "merge", "--board", "4x4", "--output", tmp_path / "b")[0] == 0
    assert ", 0 wrong" in stribe("book", "verify", tmp_path / "b")[1]


@pytest.mark.parametrize(
    ("moves", "lie"),
    [
        ("", Proof(1, 8, 1)),
        ("", Proof(-8, -1)),
        ("", Proof(0, 8)),  # It has no move.
        ("2323", Proof(0, 6, 0)),
        ("121212", Proof(-5, 4)),  # The mover wins at once.
        ("1111", Proof(0, 6, 0)),  # The column is full.
    ],
)
def test_verify_finds_a_false_proof(stribe, tmp_path, moves, lie):
    position = Position.parse(moves, TINY)
    key = key_of(TINY, position._discs)
    if lie.column >= 0 and position._discs != discs_of(TINY, key):
        lie = lie._replace(column=3 - lie.column)
    if moves == "2323":
        scores = minimax.column_scores(Game.of(TINY, position.moves))
        lie = lie._replace(low=scores[1] + 1)
    write_proofs(tmp_path / "b", TINY, {key: lie})
    status, out, _ = stribe("book", "verify", tmp_path / "b")
    assert (status, "1 wrong" in out) == (1, True)


@pytest.mark.parametrize("quick_nodes", [1, 100_000])
def test_a_strategy_stops_at_a_false_proof_in_the_book_that_it_extends(
    stribe, tmp_path, quick_nodes
):
    """The empty 4x4 board is a draw."""
    write_proofs(tmp_path / "b", TINY, {key_of(TINY, Position((), TINY)._discs): Proof(1, 8, 1)})
    options = "--board", "4x4", "--output", tmp_path / "b", "--quick-nodes", quick_nodes
    status, _, error = stribe("book", "strategy", *options)
    assert (status, "hold a false proof" in error) == (2, True)


@pytest.mark.parametrize(
    ("values", "cause"),
    [([1, 0, 0], "bounds"), ([0, 9, 0], "bounds"), ([247, 0, 0], "bounds"), ([0, 0, 4], "move")],
)
def test_an_impossible_proof_is_refused_despite_the_checksum(tmp_path, values, cause):
    body = STORED.read_bytes()[:-35] + bytes(values)
    (tmp_path / "b").write_bytes(body + hashlib.sha256(body).digest())
    with pytest.raises(DamagedBookError, match=cause):
        open_book(tmp_path / "b")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["strategy", "1212121"], "game is over"),
        (["strategy", "9"], "9"),
        (["strategy", "--quick-nodes", "0"], "--quick-nodes"),
        (["strategy", "--output", "notes.txt"], "not a book of 7x6 with proofs"),
        (["merge"], "no proofs"),
    ],
)
def test_bad_input_is_named_and_nothing_is_lost(stribe, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    status, _, error = stribe("book", *arguments)
    assert (status, cause in error) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
