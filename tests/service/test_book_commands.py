import subprocess
from contextlib import contextmanager

import pytest

from stribe import Board
from stribe.connect4.books.building import book_keys
from stribe.connect4.books.files import bundled_books, write_book
from stribe_service.cli import book
from tests.support.server import STRIBE, clean_environment, running, wait_for

SMALL = ("--board", "5x4", "--plies", "4")


def test_shards_merge_to_the_same_book_as_one_run(stribe, tmp_path):
    assert stribe("book", "build", *SMALL, "--output", tmp_path / "whole.book")[0] == 0
    parts = (*SMALL, "--output", tmp_path / "parts.book")
    assert "wait for other shards" in stribe("book", "build", *parts, "--shard", "0/3")[1]
    assert stribe("book", "merge", *parts)[0] == 1
    assert not (tmp_path / "parts.book").exists()
    for shard in ("2/3", "1/3"):
        stribe("book", "build", *parts, "--shard", shard)
    assert (tmp_path / "parts.book").read_bytes() == (tmp_path / "whole.book").read_bytes()
    assert stribe("book", "merge", *parts)[0] == 0
    assert ", 0 wrong" in stribe("book", "verify", tmp_path / "parts.book")[1]


def test_a_killed_build_resumes_and_gives_the_bundled_book(tmp_path):
    command = [STRIBE, "book", "build", "--plies", "4", "--threads", "2", "--table-mb", "64"]
    journal = tmp_path / "7x6-4.book.0-of-1.journal"
    with subprocess.Popen(command, cwd=tmp_path, env=clean_environment()) as build:
        wait_for(lambda: journal.exists() and journal.stat().st_size > 200, seconds=300)
        build.kill()
    before = journal.read_bytes()
    assert not (tmp_path / "7x6-4.book").exists()
    subprocess.run(command, cwd=tmp_path, env=clean_environment(), check=True)
    bundled = next(path for path in bundled_books() if path.name == "7x6-4.book")
    assert (tmp_path / bundled.name).read_bytes() == bundled.read_bytes()
    assert journal.read_bytes().startswith(before)
    assert journal.stat().st_size == 14 + 568 * 12


def test_verify_finds_wrong_scores_in_a_sample_or_a_shard(stribe, tmp_path):
    board, path = Board(5, 4), tmp_path / "wrong.book"
    write_book(path, board, 2, dict.fromkeys(book_keys(board, 2), 9))
    for options, count in ((["--sample", "3"], 3), (["--shard", "1/2"], 6)):
        status, out, _ = stribe("book", "verify", path, *options)
        assert status == 1
        assert f"{count} of 13 positions checked, {count} wrong" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["build", "--plies", "0"], "--plies"),
        (["verify", "absent.book"], "absent.book"),
    ],
)
def test_bad_input_is_named(stribe, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    status, _, error = stribe("book", *arguments)
    assert status == 2
    assert cause in error


def forbid_the_long_work(monkeypatch):
    monkeypatch.setattr(book, "book_keys", lambda *_: pytest.fail("The keys were listed."))


@pytest.mark.parametrize("action", ["build", "merge"])
def test_the_journal_of_another_book_is_not_mixed_in(stribe, tmp_path, monkeypatch, action):
    stribe("book", "build", *SMALL, "--output", tmp_path / "x.book", "--shard", "0/2")
    forbid_the_long_work(monkeypatch)
    status, _, error = stribe("book", action, "--plies", "2", "--output", tmp_path / "x.book")
    assert status == 2
    assert "not a journal of 7x6" in error


@pytest.mark.parametrize("action", ["build", "merge"])
def test_nothing_but_the_same_book_is_overwritten(stribe, tmp_path, monkeypatch, action):
    (tmp_path / "notes").write_text("Buy milk.")
    write_book(tmp_path / "board", Board(4, 5), 4, {})
    write_book(tmp_path / "line", Board(5, 4, 3), 4, {})
    write_book(tmp_path / "plies", Board(5, 4), 3, {})
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    forbid_the_long_work(monkeypatch)
    for path in (*before, tmp_path):
        status, _, error = stribe("book", action, *SMALL, "--output", path)
        assert status == 2
        assert f"{path} exists, and is not a book of 5x4 with 4 plies" in error
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_missing_folder_is_refused_before_the_work(stribe, tmp_path, monkeypatch):
    forbid_the_long_work(monkeypatch)
    status, _, error = stribe("book", "build", *SMALL, "--output", path := tmp_path / "no/x.book")
    assert (status, str(path) in error) == (2, True)


def test_an_empty_file_or_a_damaged_copy_of_the_book_is_replaced(stribe, tmp_path):
    path = tmp_path / "x.book"
    path.touch()
    assert stribe("book", "build", *SMALL, "--output", path)[0] == 0
    whole = path.read_bytes()
    path.write_bytes(whole[:-1])
    assert stribe("book", "merge", *SMALL, "--output", path)[0] == 0
    assert path.read_bytes() == whole


@contextmanager
def room_for(size):
    """Past this size the system cuts a write short and fails the next, as on a full disk."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_is_named_and_loses_nothing(stribe, tmp_path):
    path, journal = tmp_path / "x.book", tmp_path / "x.book.0-of-1.journal"
    options = (*SMALL, "--output", path)
    stribe("book", "build", *options)
    whole = {each: each.read_bytes() for each in (path, journal)}
    journal.unlink()
    for size in (5, 100, len(whole[journal]) - 1):
        with room_for(size):
            status, _, error = stribe("book", "build", *options)
        assert (status, "File too large" in error, "resumes" in error) == (2, True, True)
        assert journal.read_bytes() == whole[journal][:size]
    assert stribe("book", "build", *options)[0] == 0
    with room_for(100):
        status, _, error = stribe("book", "merge", *options)
    assert (status, "File too large" in error) == (2, True)
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == whole


def test_the_service_uses_an_added_book_and_runs_without_a_damaged_one(stribe, tmp_path):
    stribe("book", "build", *SMALL, "--output", tmp_path / "sound.book")
    (tmp_path / "damaged.book").write_bytes((tmp_path / "sound.book").read_bytes()[:-1])
    with running("--table-mb", "8", variables={"STRIBE_BOOKS": str(tmp_path)}) as server:
        names = {book["name"] for book in server.get("/v1/games").json()["books"]}
        assert names & {"sound.book", "damaged.book"} == {"sound.book"}
        assert "damaged.book is refused" in server.log.read_text()
        answer = server.get("/v1/solve", board="5x4").json()
        assert (answer["evaluation"]["score"], answer["search"]["source"]) == (0, "book")


def test_a_book_that_is_not_there_stops_the_start(stribe, tmp_path):
    status, _, error = stribe("serve", "--port", "0", "--books", tmp_path / "absent")
    assert status == 2
    assert "STRIBE_BOOKS" in error
