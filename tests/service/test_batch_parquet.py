"""Only a Parquet file's used columns are unpacked, within bounds, and its output has real types."""

import io
import json
import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.service.test_batch_files import answers, positions, refusal
from tests.support.server import clean_environment, running

LONG = "4" * 200_000


def packed(columns, **options):
    pq.write_table(
        pa.table(columns), file := io.BytesIO(), compression="zstd", store_schema=False, **options
    )
    return file.getvalue()


def repeated(count):
    """Return one row, whose list has the same long string this many times."""
    return pa.ListArray.from_arrays([0, count], pa.DictionaryArray.from_arrays([0] * count, [LONG]))


@pytest.mark.unix
def test_a_small_upload_takes_little_memory_whichever_column_is_huge():
    bomb = repeated(7000)
    with running("--table-mb=8") as server:
        assert positions(server, packed({"position": ["44"]})) == ["44"]
        before = server.memory_mib("VmHWM")
        for name in ("position", "history"):
            assert positions(server, packed({name: ["44531"], "notes": bomb})) == ["44531"]
        for body, options in (
            (packed({"position": bomb}), {}),
            (packed({"position": ["44"], "notes": bomb}), {"keep": "notes"}),
            (
                packed({"position": ["44"], "n": pa.StructArray.from_arrays([bomb], "a")}),
                {"keep": "n"},
            ),
        ):
            assert len(body) < 1000
            assert answers(server, body, **options)[0]["error"]["code"] == "too_large"
        assert server.memory_mib("VmHWM") - before < 100


def test_an_unused_column_does_not_count_toward_the_limit(server):
    zeros = pa.ListArray.from_arrays([0, 10**7], pa.repeat(pa.scalar(0, pa.int8()), 10**7))
    assert positions(server, packed({"position": ["44"], "weights": zeros})) == ["44"]
    assert "unpacked" in refusal(server, packed({"position": zeros}))


def test_the_command_bounds_what_a_column_unpacks_to(stribe, tmp_path):
    ids = pa.DictionaryArray.from_arrays([0] * 2000, ["a" * 60_000])
    (tmp_path / "in").write_bytes(packed({"id": ids, "position": ["4"] * 2000}))
    status, _, errors = stribe("batch", tmp_path / "in", "--what=position")
    assert (status, "unpacked" in errors) == (2, True)


@pytest.mark.parametrize("encoding", ["PLAIN", "DELTA_BYTE_ARRAY", "DELTA_LENGTH_BYTE_ARRAY"])
@pytest.mark.parametrize("kind", [pa.string(), pa.binary(), pa.large_binary()])
def test_bytes_are_text(server, encoding, kind):
    columns = {"id": pa.array(["Søren", None], kind), "position": pa.array(["4453", "44"], kind)}
    lines = answers(server, packed(columns, use_dictionary=False, column_encoding=encoding))
    assert [(line.get("id"), line["position"]) for line in lines] == [
        ("Søren", "4453"),
        (None, "44"),
    ]


def test_bytes_that_are_no_text_are_refused_only_if_they_are_used(server):
    body = packed({"position": ["44"], "blob": [b"\xff"]})
    assert positions(server, body) == ["44"]
    assert "'blob'" in refusal(server, body, keep="blob")


@pytest.mark.unix
def test_nanoseconds_need_no_pandas(tmp_path):
    times = pa.array([1_700_000_000_123_456_789], pa.timestamp("ns", "Europe/Copenhagen"))
    pq.write_table(pa.table({"at": times, "history": ["44531"], "end": times}), tmp_path / "in")
    program = "from stribe_service.cli import main; main()"
    flags = ("--what=position", "--table-mb=8", "--keep=end")
    command = [sys.executable, "-c", program, "batch", tmp_path / "in", *flags]
    (tmp_path / "pandas.py").write_text("raise ImportError")
    line = json.loads(subprocess.check_output(command, env=clean_environment(), cwd=tmp_path))
    assert (line["position"], ".123456789" in line["extra"]["end"]) == ("44531", True)


def test_a_folder_is_one_input(stribe, tmp_path):
    for place, moves in {
        "board=7x6/data_10": "45",
        "board=7x6/data_2": "44",
        "board=8x7/0": "48",
    }.items():
        (path := tmp_path / "in" / f"{place}.parquet").parent.mkdir(parents=True, exist_ok=True)
        pq.write_table(pa.table({"moves": [moves]}), path)
    (tmp_path / "in/_SUCCESS").touch()
    (tmp_path / "in/README.md").write_text("my notes")
    (tmp_path / "in/board=8x7/.0.parquet.crc").write_text("crc")
    command = ("batch", tmp_path / "in", "--what=position")
    lines = list(map(json.loads, stribe(*command)[1].splitlines()))
    assert [f"{x['position']} {x['board']}" for x in lines] == ["44 7x6", "45 7x6", "48 8x7"]
    pq.write_table(pa.table({"moves": ["4"]}), tmp_path / "in/more.parquet")
    assert "differ in the column 'board'" in stribe(*command)[2]
    (tmp_path / "in/more.parquet").write_text("my notes")
    assert "more.parquet is unreadable" in stribe(*command)[2]


@pytest.mark.parametrize(
    ("game", "what", "good"),
    [
        ("connect4", "analysis", "121212"),
        ("connect4", "review", "4455"),
        ("connect4", "hint", "121212"),
        ("popout", "analysis", "121212"),
        ("partners", "hint", "0.12-5-h-57.60_r_H7S2-XXXX-XXXX-XXXX_b1"),
    ],
)
def test_a_column_with_no_values_has_its_usual_type(stribe, tmp_path, game, what, good):
    schemas = []
    for name, text in (("good", good), ("bad", "?")):
        (tmp_path / name).write_text(text)
        flags = ("--game", game, "--what", what, "--time-limit-ms=200")
        stribe("batch", tmp_path / name, *flags, "--output", tmp_path / f"{name}.parquet")
        schemas.append(pq.read_schema(tmp_path / f"{name}.parquet"))
    assert schemas[0] == schemas[1]
    assert not any("null" in str(kind) for kind in schemas[0].types)


@pytest.mark.parametrize(
    ("ids", "written"),
    [
        ([1, "a"], ["1", "a"]),
        ([2**60 + 1, 0.5], [str(2**60 + 1), "0.5"]),
        ([True, 2], ["true", "2"]),
        ([1, 0.5], [1, 0.5]),
        ([2**60, 1], [2**60, 1]),
        ([None, 7], [None, 7]),
    ],
)
def test_ids_of_mixed_types_are_written_and_merged(stribe, tmp_path, ids, written):
    (tmp_path / "in").write_text(json.dumps([{"id": each, "position": "4"} for each in ids]))
    whole, merged, *parts = (tmp_path / f"{n}.parquet" for n in range(4))
    for output, shard in zip((whole, *parts), ("0/1", "0/2", "1/2"), strict=True):
        stribe("batch", tmp_path / "in", "--what=position", "--shard", shard, "--output", output)
    assert stribe("merge", *parts, "--output", merged)[0] == 0
    assert pq.read_table(whole)["id"].to_pylist() == written
    assert pq.read_table(merged) == pq.read_table(whole)
