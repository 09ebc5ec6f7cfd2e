"""`stribe batch` writes each output format, splits work into shards, and resumes if interrupted."""

import csv
import json
import os
import shutil
import subprocess
from functools import partial

import pytest

from stribe import Board
from stribe_service.batch.job import BatchJob
from tests.support.games import DATA, EXAMPLE, EXAMPLE_SCORES, known_cases
from tests.support.server import AMPLE_MS, STRIBE, wait_for

FORMATS = DATA / "formats"
CASES = DATA / "8x7" / "columns.txt"


def lines_of(text):
    return [json.loads(line) | {"search": None} for line in text.splitlines()]


def test_shards_add_up_to_the_known_scores(stribe):
    flags = ("--what", "solve", "--board", "8x7", "--time-limit-ms", "100000")
    parts = [lines_of(stribe("batch", CASES, *flags, "--shard", f"{n}/3")[1]) for n in range(3)]
    lines = sorted((line for part in parts for line in part), key=lambda line: line["index"])
    assert [n["evaluation"]["score"] for n in lines] == [c.score for c in known_cases(Board(8, 7))]
    assert [line["index"] for line in parts[1][:2]] == [1, 4]


def test_it_reads_a_pipe():
    command = [STRIBE, "batch", "-", "--what", "position", "--table-mb", "8"]
    done = subprocess.run(command, input="44\n8\n", capture_output=True, text=True, check=True)
    assert [line.get("position") for line in lines_of(done.stdout)] == ["44", None]
    assert "2 items; 1 with an error" in done.stderr


def test_csv_is_safe_in_a_spreadsheet_and_reads_back(stribe, tmp_path):
    names = ["=1+1", "+45", "@a", "-2", "007", "1-2", "\tx", "plain"]
    (tmp_path / "in").write_text(json.dumps([{"id": n, "position": EXAMPLE} for n in names]))
    assert stribe("batch", tmp_path / "in", "--output", tmp_path / "out.csv")[0] == 0
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["id"] for row in rows] == [*(f"'{name}" for name in names[:-1]), "plain"]
    assert rows[0]["position"] == f"'{EXAMPLE}"
    assert {n: int(rows[0][f"column_{n}"]) for n in range(1, 8)} == EXAMPLE_SCORES
    again = lines_of(stribe("batch", tmp_path / "out.csv", "--what", "position")[1])
    assert {line["position"] for line in again} == {EXAMPLE}


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_an_output_cut_anywhere_is_completed(stribe, tmp_path, name):
    output = tmp_path / name
    command = ("batch", FORMATS / "batch-input.jsonl", "--what", "position", "--output", output)
    stribe(*command)
    whole = output.read_bytes()
    line_ends = [n + 1 for n, byte in enumerate(whole) if byte == ord("\n")]
    for size in {0, 1, *range(5, len(whole), 97), *line_ends, *(n - 1 for n in line_ends)}:
        output.write_bytes(whole[:size])
        assert stribe(*command)[0] == 0
        assert output.read_bytes() == whole, size


def test_a_killed_run_loses_and_repeats_nothing(stribe, tmp_path):
    (tmp_path / "in").write_text("44\n" * 20_000)
    output = tmp_path / "out"
    command = ("batch", tmp_path / "in", "--what", "position", "--output", output)
    with subprocess.Popen([STRIBE, *command, "--table-mb", "8"]) as process:
        wait_for(lambda: output.exists() and output.stat().st_size)
        process.kill()
    assert "done before" in stribe(*command)[2]
    assert [line["index"] for line in lines_of(output.read_text())] == list(range(20_000))


@pytest.mark.parametrize(
    "other", [("--what", "solve"), ("--connect", "5"), ("--shard", "1/2"), ("--format", "csv")]
)
def test_the_output_of_another_batch_is_left_alone(stribe, tmp_path, other):
    command = (
        "batch",
        FORMATS / "batch-input.jsonl",
        "--what",
        "position",
        "--output",
        tmp_path / "o",
    )
    stribe(*command)
    before = (tmp_path / "o").read_bytes()
    status, _, errors = stribe(*command, *other)
    assert (status, (tmp_path / "o").read_bytes()) == (2, before)
    assert "unchanged" in errors


def test_a_file_that_is_no_output_is_left_alone(stribe, tmp_path):
    (tmp_path / "in").write_text("44")
    assert stribe("batch", tmp_path / "in", "--output", tmp_path / "in")[0] == 2
    assert (tmp_path / "in").read_text() == "44"


@pytest.mark.parametrize("name", ["batch-v1.jsonl", "batch-v1.csv"])
def test_released_outputs_can_still_be_gone_on_with(stribe, tmp_path, name):
    output = shutil.copy(FORMATS / name, tmp_path)
    status, _, errors = stribe("batch", FORMATS / "batch-input.jsonl", "--output", output)
    assert (status, "Answered 0 items, after 5" in errors) == (0, True)


@pytest.mark.parametrize("suffix", ["jsonl", "csv"])
def test_shards_merge_only_when_they_are_whole(stribe, tmp_path, suffix):
    batch = ("batch", FORMATS / "batch-input.jsonl", "--what", "position", "--output")
    single, merged, *parts = (tmp_path / f"{n}.{suffix}" for n in range(9))
    stribe(*batch, single)
    for number, part in enumerate(parts):
        stribe(*batch, part, "--shard", f"{number}/{len(parts)}")
    faults = {1: [parts[1:], parts[:4]], 2: [[*parts, parts[0]], [FORMATS / "batch-input.jsonl"]]}
    for status, cases in faults.items():
        assert {stribe("merge", *case, "--output", merged)[0] for case in cases} == {status}
    assert not merged.exists()
    assert stribe("merge", *reversed(parts), "--output", merged)[0] == 0
    assert merged.read_bytes() == single.read_bytes()


def test_ids_stay_text_in_a_spreadsheet(stribe, tmp_path):
    names = {
        12345678901234567890: "'12345678901234567890",
        "123456789012": "'123456789012",
        0.1234567890123456: "'0.1234567890123456",
        "Mar1": "'Mar1",
        "okt. 12": "'okt. 12",
        "TRUE": "'TRUE",
        "a;=1+1": "a;'=1+1",
        "a\t @b\n-1": "a\t' @b\n'-1",
        1234: "1234",
        "Maria": "Maria",
        "a;b": "a;b",
    }
    (tmp_path / "in").write_text(json.dumps([{"id": name, "position": "4"} for name in names]))
    command = ("batch", tmp_path / "in", "--what", "position", "--output", tmp_path / "out.csv")
    assert stribe(*command)[0] == 0
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["id"] for row in csv.DictReader(file)] == list(names.values())
    unescaped = (tmp_path / "out.csv").read_bytes().replace(b"'", b"")  # as version 1 could be
    (tmp_path / "out.csv").write_bytes(unescaped)
    assert "Answered 0 items" in stribe(*command)[2]


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
@pytest.mark.parametrize(("first", "second"), [(["--line"], []), ([], ["--line"])])
def test_a_batch_is_not_resumed_with_another_line_option(stribe, tmp_path, name, first, second):
    (tmp_path / "in").write_text(f"{EXAMPLE}\n1212121\n9\n")
    command = ("batch", tmp_path / "in", "--time-limit-ms", AMPLE_MS, "--output", tmp_path / name)
    assert [stribe(*command, *flags)[0] for flags in (first, second, first)] == [0, 2, 0]


def test_an_input_that_is_cut_short_stops_the_run(stribe, tmp_path, monkeypatch):
    (tmp_path / "in").write_text("4453\n" * 60_000)
    command = ("batch", tmp_path / "in", "--what", "position", "--output", tmp_path / "out")
    written = BatchJob.written

    def cut_and_write(job, result):
        if result.number == 10:
            os.truncate(tmp_path / "in", 200_002)
        return written(job, result)

    monkeypatch.setattr(BatchJob, "written", cut_and_write)
    status, _, errors = stribe(*command)
    assert (status, "input changed" in errors) == (2, True)
    assert {line["position"] for line in lines_of((tmp_path / "out").read_text())} == {"4453"}


@pytest.mark.parametrize("suffix", ["jsonl", "csv"])
def test_a_merge_replaces_only_results_and_says_so(stribe, tmp_path, suffix):
    command = ("merge", FORMATS / f"batch-v1.{suffix}", "--output", tmp_path / "out")
    assert "in place" not in stribe(*command)[2]
    assert "in place" in stribe(*command)[2]
    (tmp_path / "out").write_text('{"index": "of my notes"}')
    assert stribe(*command)[0] == 2
    assert "my notes" in (tmp_path / "out").read_text()


@pytest.mark.parametrize("to_stdout", [False, True])
def test_a_full_disk_is_named_and_the_batch_can_go_on_later(stribe, tmp_path, to_stdout):
    resource = pytest.importorskip("resource")
    (tmp_path / "in").write_text("4453\n" * 500)
    command, output = ("batch", tmp_path / "in", "--what", "position"), tmp_path / "out"
    with output.open("wb") as file:
        done = subprocess.run(
            [STRIBE, *command, *(() if to_stdout else ("--output", output))],
            stdout=file,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (50_000, 50_000)),
        )
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert done.stderr.endswith("File too large.\n")
    assert "done before" in stribe(*command, "--output", output)[2]
    assert [line["index"] for line in lines_of(output.read_text())] == list(range(500))


def test_rows_whose_line_ran_out_of_time_are_resumed(stribe, tmp_path):
    (tmp_path / "in").write_text("4453\n")
    command = (
        "batch",
        tmp_path / "in",
        "--line",
        "--time-limit-ms=1",
        "--output",
        tmp_path / "o.csv",
    )
    assert [stribe(*command)[0] for _ in range(2)] == [0, 0]


def test_a_merge_neither_mixes_batches_nor_replaces_results_with_none(stribe, tmp_path):
    (tmp_path / "in").write_text("121212\n" * 4)
    first, second, merged = (tmp_path / name for name in "abc")
    stribe("batch", tmp_path / "in", "--what=position", "--shard=0/2", "--output", first)
    stribe("batch", tmp_path / "in", "--what=solve", "--shard=1/2", "--output", second)
    assert (stribe("merge", first, second, "--output", merged)[0], merged.exists()) == (2, False)
    merged.touch()
    before = first.read_bytes()
    assert (stribe("merge", merged, "--output", first)[0], first.read_bytes()) == (1, before)
