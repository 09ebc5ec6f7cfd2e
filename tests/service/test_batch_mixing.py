"""Results of different questions never end in one file, and those of version 1 still do join."""

import gzip
import os
import shutil

import pytest

from tests.service.test_batch_verdicts import rows_in
from tests.support.games import DATA

FORMATS = DATA / "formats"
HAND = "0.12-5-h-57.60_r_H7S2-XXXX-XXXX-XXXX_b1"


@pytest.fixture
def batch(stribe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(flags, text="121212\n131313\n"):
        (tmp_path / "in").write_text(text)
        return stribe("batch", "in", *flags.split())

    return run


CHANGES = [
    ("--what=solve", "--board=8x7"),
    ("--what=solve", "--precision=outcome"),
    ("--what=analysis", "--line"),
    ("--what=hint", "--seed=2"),
    ("--what=hint", "--lang=da"),
    ("--what=position", "--notation=zero-based"),
    ("--game=partners --samples=5", "--samples=6"),
]


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "parquet"])
@pytest.mark.parametrize(("flags", "changed"), CHANGES)
def test_another_option_is_neither_resumed_nor_merged(
    batch, stribe, tmp_path, suffix, flags, changed
):
    text = f"{HAND}\n" * 2 if "partners" in flags else "121212\n131313\n"
    flags += " --time-limit-ms=20"
    assert batch(f"{flags} --shard=0/2 --output=a.{suffix}", text)[0] == 0
    assert batch(f"{flags} {changed} --shard=1/2 --output=b.{suffix}", text)[0] == 0
    before = (tmp_path / f"a.{suffix}").read_bytes()
    merging = stribe("merge", f"a.{suffix}", f"b.{suffix}", f"--output=c.{suffix}")
    resuming = batch(f"{flags} {changed} --shard=0/2 --output=a.{suffix}", text)
    assert (merging[0], resuming[0], (tmp_path / f"c.{suffix}").exists()) == (2, 2, False)
    assert (tmp_path / f"a.{suffix}").read_bytes() == before
    if suffix == "jsonl":
        assert all(changed.partition("=")[0] in each[2] for each in (merging, resuming))


def test_another_input_is_neither_resumed_nor_merged(batch, stribe):
    batch("--what=position --shard=0/2 --output=a")
    batch("--what=position --shard=1/2 --output=b", "121212\n44\n")
    assert "the input" in stribe("merge", "a", "b", "--output=c")[2]
    assert "the input" in batch("--what=position --shard=0/2 --output=a", "121212\n44\n")[2]


@pytest.mark.parametrize(
    "same",
    [
        "--board=7X6 --lang=en --level=10",
        "--notation=moves --encoding=UTF8",
        "--skip-bad-items --time-limit-ms=900",
    ],
)
def test_options_that_ask_the_same_are_resumed(batch, same):
    batch("--what=hint --output=a")
    assert "0 items, after 2" in batch(f"--what=hint --output=a {same}")[2]


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_rerun_keeps_a_packed_files_mode_and_link(batch, tmp_path, is_finished):
    batch("--what=position --output=real.jsonl.gz")
    real, link = tmp_path / "real.jsonl.gz", tmp_path / "link.jsonl.gz"
    whole = real.read_bytes()
    if not is_finished:
        real.write_bytes(gzip.compress(gzip.decompress(whole).splitlines(keepends=True)[0]))
    real.chmod(0o600)
    os.utime(real, (0, 0))
    link.symlink_to(real)
    assert batch("--what=position --output=link.jsonl.gz")[0] == 0
    assert (link.is_symlink(), real.stat().st_mode & 0o777, real.read_bytes()) == (
        True,
        0o600,
        whole,
    )
    assert (real.stat().st_mtime == 0) == is_finished


@pytest.mark.parametrize("suffix", ["jsonl", "csv"])
def test_an_interrupted_file_of_version_1_is_completed(stribe, tmp_path, suffix):
    old = (FORMATS / f"batch-v1.{suffix}").read_bytes()
    (output := tmp_path / f"out.{suffix}").write_bytes(old[: len(old) * 3 // 4])
    command = ("batch", FORMATS / "batch-input.jsonl", "--output", output)
    assert stribe(*command, "--connect=5")[0] == 2
    assert "done before" in stribe(*command)[2]
    assert output.read_bytes().startswith(old[: old.rfind(b"\n", 0, len(old) * 3 // 4)])
    assert "0 items, after 5" in stribe(*command)[2]


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "parquet"])
def test_a_shard_of_version_1_merges_with_a_new_one(stribe, tmp_path, suffix):
    old = shutil.copy(FORMATS / f"batch-v1-shard-0.{suffix}", tmp_path)
    new, merged = tmp_path / f"new.{suffix}", tmp_path / f"merged.{suffix}"
    command = ("batch", FORMATS / "batch-input.jsonl", "--output")
    stribe(*command, new, "--shard=1/2")
    assert stribe("merge", old, new, "--output", merged)[0] == 0
    if suffix != "parquet":
        assert "0 items, after 5" in stribe(*command, merged)[2]
    if suffix != "csv":  # One of its ids has a line break.
        assert [row["format_version"] for row in rows_in(merged)] == [1, 2, 1, 2, 1]


def test_a_review_table_of_version_1_keeps_its_kind_of_accuracy(batch, tmp_path):
    flags, game = "--what=review --time-limit-ms=60000 --output=a.csv", "44556612123\n"
    batch(flags, game)
    (new,), header = rows_in(tmp_path / "a.csv"), (tmp_path / "a.csv").read_bytes().split()[0]
    (tmp_path / "a.csv").write_bytes(header.partition(b",key_moves")[0] + b"\r\n")
    assert batch(flags, game)[0] == 0
    (old,) = rows_in(tmp_path / "a.csv")
    share = round(old["verdicts"].split()[::2].count("best") / 6, 3)
    assert float(old["red_accuracy"]) == share
    assert new["red_accuracy"] != old["red_accuracy"]


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_table_has_the_chances_of_an_unknown_outcome(batch, tmp_path, suffix):
    batch(f"--board=10x7 --time-limit-ms=20 --output=a.{suffix}", "5\n121212\n")
    unknown, won = rows_in(tmp_path / f"a.{suffix}")
    chances = [float(unknown[f"{outcome}_chance"]) for outcome in ("win", "draw", "loss")]
    assert sum(chances) == pytest.approx(1, abs=0.02)
    assert not won["win_chance"]
