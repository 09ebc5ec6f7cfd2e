"""The commands do the same on every system, whatever its shell, code page and file locks."""

import json
import subprocess

import pytest
from filelock import lock_descriptor

from tests.support.games import EXAMPLE
from tests.support.server import STRIBE, clean_environment


def output_of(*arguments, given=b""):
    """Run the command in pipes whose encoding is that of a Western Windows."""
    variables = clean_environment(STRIBE_TABLE_MB="8", PYTHONIOENCODING="cp1252")
    return subprocess.check_output([STRIBE, *arguments], input=given, env=variables)


def test_a_pipe_gets_utf_8_and_line_feeds():
    output = output_of("review", "1212121", "--lang", "da")
    assert "træk".encode() in output
    assert b"\r" not in output


def test_a_batch_reads_a_pipe():
    output = output_of("batch", "-", "--what", "position", given=f"{EXAMPLE}\r\n44\r\n".encode())
    assert [json.loads(line)["position"] for line in output.splitlines()] == [EXAMPLE, "44"]


@pytest.fixture
def batch(stribe, tmp_path):
    (tmp_path / "in").write_text("44\n45\n46\n")
    return lambda *flags: stribe("batch", tmp_path / "in", "--what", "position", *flags)


def test_merge_expands_a_pattern_that_the_shell_did_not(stribe, batch, tmp_path):
    for shard in range(2):
        batch("--shard", f"{shard}/2", "--output", tmp_path / f"part-{shard}")
    assert stribe("merge", tmp_path / "part-*", "--output", tmp_path / "out")[0] == 0
    assert (tmp_path / "out").read_text() == batch()[1]
    status, _, errors = stribe("merge", tmp_path / "none-*", "--output", tmp_path / "out")
    assert (status, "none-*" in errors) == (2, True)


def test_two_batches_never_write_one_file(batch, tmp_path):
    with (tmp_path / "out").open("ab") as held:
        assert lock_descriptor(held.fileno())
        status, _, errors = batch("--output", tmp_path / "out")
    assert (status, "Another stribe is writing" in errors) == (2, True)
    assert batch("--output", tmp_path / "out")[0] == 0
