"""The batch overlay's script runs here with a process in place of each pod."""

import fcntl
import os
import random
import signal
import subprocess
from pathlib import Path

import pytest

from stribe import Board, Budget, Position, Solver
from tests.deploy.test_references import named, nested
from tests.support.games import ROOT, quiet_position
from tests.support.server import STRIBE, clean_environment, wait_for

SCRIPT = ROOT / "deploy/overlays/batch/work.sh"
SHARDS = 2
SMALL = {"STRIBE_TABLE_MB": "8", "STRIBE_THREADS": "1"}


def pod(role, index=0, **work):
    path = f"{Path(STRIBE).parent}{os.pathsep}{os.environ['PATH']}"
    variables = {"PATH": path, "SHARDS": str(SHARDS), "JOB_COMPLETION_INDEX": str(index)}
    environment = clean_environment(**variables | SMALL | work)
    return subprocess.Popen(["sh", SCRIPT, role], env=environment, start_new_session=True)


def run_with_a_loss(folder, progress, **work):
    """Kill the first shard once a file that matches `progress` has results, then run them all."""
    pods = [pod("merge", **work), pod("shard", **work)]
    try:
        wait_for(lambda: any(path.stat().st_size > 400 for path in folder.glob(progress)), 600)
        os.killpg(pods[1].pid, signal.SIGKILL)
        assert pods.pop().wait() == -signal.SIGKILL
        assert not list(folder.glob("*/done-*"))
        pods += [pod("shard", index, **work) for index in range(SHARDS)]
        assert [each.wait(600) for each in pods] == [0] * (SHARDS + 1)
    finally:
        for each in pods:
            if each.poll() is None:
                os.killpg(each.pid, signal.SIGKILL)


def test_a_sharded_batch_equals_a_single_run(tmp_path):
    rng, source = random.Random(1), tmp_path / "positions.txt"
    source.write_text("".join(f"{quiet_position(Board(), 15, rng)}\n" for _ in range(200)) + "x\n")
    options, merged = "--time-limit-ms 60000", tmp_path / "merged.csv"
    work = {"WORK": "batch", "INPUT": str(source), "OUTPUT": str(merged), "OPTIONS": options}
    run_with_a_loss(tmp_path, "*/part-0.csv", **work)
    single = [STRIBE, "batch", source, "--format", "csv", *options.split()]
    assert merged.read_bytes() == subprocess.check_output(single, env=clean_environment(**SMALL))


@pytest.mark.parametrize("name", ["merged.csv.gz", "merged.jsonl.gz", "merged"])
def test_the_output_may_have_any_name_that_a_batch_takes(work, tmp_path, name):
    work["OUTPUT"], single = str(tmp_path / name), tmp_path / f"single-{name}"
    pods = [("shard", 0), ("shard", 1), ("merge", 0)]
    assert [pod(*each, **work).wait(600) for each in pods] == [0, 0, 0]
    command = [STRIBE, "batch", work["INPUT"], *work["OPTIONS"].split(), "--output", single]
    subprocess.run(command, env=clean_environment(**SMALL), check=True)
    assert (tmp_path / name).read_bytes() == single.read_bytes()


def test_a_sharded_book_equals_the_bundled_one(tmp_path):
    book = tmp_path / "6x5-6.book"
    work = {"WORK": "book", "OUTPUT": str(book), "OPTIONS": "--board 6x5 --plies 6"}
    run_with_a_loss(tmp_path, f"*0-of-{SHARDS}*", **work)
    assert book.read_bytes() == next(ROOT.glob("engine/**/6x5-6.book")).read_bytes()


def test_the_shards_of_a_strategy_survive_a_loss_and_wait_for_each_other(tmp_path):
    book, options = tmp_path / "6x6.book", "--board 6x6 --quick-nodes 1000 --split-seconds 0.002"
    work = {"WORK": "strategy", "OUTPUT": str(book), "OPTIONS": options}
    pods = [pod("merge", **work), pod("shard", 1, **work), pod("shard", 0, **work)]
    try:
        journal = tmp_path / f"6x6.book.0-of-{SHARDS}.journal"
        wait_for(lambda: journal.exists() and journal.stat().st_size > 200, 600)
        os.killpg(pods[2].pid, signal.SIGKILL)
        assert (pods.pop().wait(), book.exists()) == (-signal.SIGKILL, False)
        pods.append(pod("shard", 0, **work))
        assert [each.wait(600) for each in pods] == [0, 0, 0]
    finally:
        for each in (each for each in pods if each.poll() is None):
            os.killpg(each.pid, signal.SIGKILL)
    subprocess.run([STRIBE, "book", "verify", book], env=clean_environment(**SMALL), check=True)
    (solver := Solver(8, books=False)).add_book(book)
    value = solver.solve(Position((), "6x6"), Budget(nodes=100), precision="outcome").evaluation
    assert value.outcome == "loss"


@pytest.fixture
def work(tmp_path):
    (source := tmp_path / "positions.txt").write_text("4\n44\n")
    output = str(tmp_path / "merged.csv")
    return {"WORK": "batch", "INPUT": str(source), "OUTPUT": output, "OPTIONS": "--what position"}


def with_stand_in(folder, name, script):
    """Return a path on which this script takes the place of a program."""
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def fatal_statuses(built, job):
    policy = named(built("overlays/batch"), "Job", job)["spec"]["podFailurePolicy"]
    return [status for values in nested(policy, "values") for status in values]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("WORK", "books", "WORK is books"),
        ("INPUT", "/dev/null/none", "Cannot read INPUT"),
        ("OUTPUT", "/dev/null/none", "fsGroup"),
        ("MERGE_WAIT_SECONDS", "1h", "MERGE_WAIT_SECONDS is 1h"),
    ],
)
def test_a_bad_setting_is_named_at_once(work, capfd, name, value, cause):
    assert pod("merge", **work | {name: value}).wait(30) == 2
    assert cause in capfd.readouterr().err


def test_a_shard_that_meets_a_lock_is_tried_again(work, built, tmp_path, capfd):
    assert pod("merge", **work, MERGE_WAIT_SECONDS="0").wait(30) == 3
    (parts,) = tmp_path.glob("*.parts-*")
    with (parts / "part-0.csv").open("ab") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        status = pod("shard", **work).wait(600)
    assert status not in (0, *fatal_statuses(built, "stribe-shards"))
    assert "Another stribe is writing" in capfd.readouterr().err
    assert pod("shard", **work).wait(600) == 0
    assert (parts / "done-0").exists()


def test_a_shard_sends_heartbeats_while_it_runs(work, tmp_path):
    until_two_differ = """
        until first=$(cat "$OUTPUT".parts-*/heartbeat-0) && [ "$first" ]; do sleep 0.05; done
        until next=$(cat "$OUTPUT".parts-*/heartbeat-0); [ "${next:-$first}" != "$first" ]
        do sleep 0.05; done
    """
    shard = pod("shard", **work, PATH=with_stand_in(tmp_path, "stribe", until_two_differ))
    try:
        assert shard.wait(60) == 0
    finally:
        if shard.poll() is None:
            os.killpg(shard.pid, signal.SIGKILL)


def test_the_merge_waits_only_while_a_shard_runs(work, built, tmp_path, capfd):
    """In place of each pause, time is counted. Shard 0 is done, and shard 1 dies after 60 s."""
    tick = f"""
        cd "$OUTPUT".parts-*
        touch done-0
        now=$(($(cat {tmp_path}/clock) + $1))
        echo $now > {tmp_path}/clock
        [ $now -gt 60 ] || echo $now > heartbeat-1
    """
    (tmp_path / "clock").write_text("0")
    path = with_stand_in(tmp_path, "sleep", tick)
    status = pod("merge", **work, MERGE_WAIT_SECONDS="20", PATH=path).wait(60)
    assert [status] == fatal_statuses(built, "stribe-merge")
    assert int((tmp_path / "clock").read_text()) == 60 + 20
    assert "these are unfinished: 1." in capfd.readouterr().err
