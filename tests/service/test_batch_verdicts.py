"""Batches grade moves, review games and give hints, in every output format."""

import csv
import gzip
import json
from collections import Counter

import pyarrow.parquet as pq
import pytest

from stribe import Board
from tests.support.games import DATA, EXAMPLE, EXAMPLE_SCORES, known_cases
from tests.support.server import AMPLE_MS

GAME = "1212121"
OUTPUTS = ["out.jsonl", "out.csv", "out.jsonl.gz", "out.csv.gz", "out.parquet"]


def sign(score):
    return (score > 0) - (score < 0)


def verdict(score, best):
    if sign(score) == sign(best):
        return "best" if score == best else "inaccuracy"
    return "blunder" if score < 0 else "mistake"


def is_decision(case):
    return len(set(map(sign, case.columns.values()))) > 1


def rows_in(path):
    if path.suffix == ".parquet":
        return pq.read_table(path).to_pylist()
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    lines = data.decode("utf-8-sig").splitlines()
    return list(csv.DictReader(lines) if ".csv" in path.suffixes else map(json.loads, lines))


@pytest.fixture
def batch(stribe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *flags):
        (tmp_path / "in").write_text(text)
        return stribe("batch", "in", "--time-limit-ms", AMPLE_MS, *flags)

    return run


@pytest.fixture(scope="module")
def moves():
    """These are the moves of positions with known scores, each with the verdict that follows."""
    cases = [case for case in known_cases(Board()) if len(case.position.moves) > 16][:30]
    return [(c, n, verdict(score, c.score)) for c in cases for n, score in c.columns.items()]


def table_of(moves):
    return "position,played,Agent\n" + "".join(f"{c.position},{n},={n % 2}\n" for c, n, _ in moves)


def test_grades_follow_from_the_known_scores(batch, moves):
    lines = list(map(json.loads, batch(table_of(moves), "--what", "grade")[1].splitlines()))
    assert len({wanted for *_, wanted in moves}) == 4
    for line, (case, column, wanted) in zip(lines, moves, strict=True):
        assert (line["played"], line["verdict"]) == (column, wanted)
        assert (line["score"], line["best_score"]) == (case.columns[column], case.score)
        assert line["best_moves"] == [n for n in case.columns if case.columns[n] == case.score]
    quick = batch(table_of(moves), "--what", "grade", "--precision", "outcome")[1].splitlines()
    keeps = [wanted in ("best", "inaccuracy") for *_, wanted in moves]
    assert [json.loads(line)["keeps_outcome"] for line in quick] == keeps


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_summary_in_groups(batch, moves, tmp_path, name):
    flags = ("--what=grade", "--summary=totals.json", "--group-by=Agent", "--output", name)
    for _ in range(1 if "parquet" in name else 2):  # The second run only resumes.
        assert batch(table_of(moves) + "444444,4,=1\n4444444,1,=1\n", *flags)[0] == 0
        summary = json.loads((tmp_path / "totals.json").read_text())
        odd = Counter(wanted for _, column, wanted in moves if column % 2)
        group = summary["groups"]["=1"]
        assert (summary["moves"], summary["errors"], group["errors"]) == (len(moves) + 1, 2, 2)
        kept = [v in ("best", "inaccuracy") for case, n, v in moves if n % 2 and is_decision(case)]
        assert +Counter(group["verdicts"]) == odd
        assert group["best"] == odd["best"] / (odd.total() + 1)
        assert (group["decisions"], group["failed_moves"]) == (len(kept) + 1, 1)
        assert group["keeps_outcome"] == sum(kept) / (len(kept) + 1)
    assert {path.name for path in tmp_path.iterdir()} == {"in", "totals.json", name}


def test_what_is_not_proved_is_in_no_share(stribe, tmp_path):
    (tmp_path / "in").write_text("position,played\n5,5\n")
    flags = ("--what=grade", "--board=10x7", "--time-limit-ms=5", "--summary", tmp_path / "s")
    line = json.loads(stribe("batch", tmp_path / "in", *flags)[1])
    assert (line["verdict"], line["keeps_outcome"], line["score"]) == ("unknown", None, None)
    summary = json.loads((tmp_path / "s").read_text())
    assert (summary["best"], summary["keeps_outcome"], summary["unknown_outcomes"]) == (
        None,
        None,
        1,
    )


def test_outcomes_alone_give_no_share_of_best_moves(batch, moves, tmp_path):
    batch(table_of(moves), "--what=grade", "--precision=outcome", "--summary=s", "--group-by=Agent")
    summary = json.loads((tmp_path / "s").read_text())
    assert [each["best"] for each in (summary, summary["red"], summary["groups"]["=1"])] == [
        None
    ] * 3
    kept = [v in ("best", "inaccuracy") for case, _, v in moves if is_decision(case)]
    assert summary["keeps_outcome"] == sum(kept) / len(kept)


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
@pytest.mark.parametrize("columns", ["red", "red,yellow"])
def test_a_named_player_has_their_own_moves_of_both_colours(batch, tmp_path, name, columns):
    text = "moves,red,yellow\n4264547,Ann,Bo\n11,Bo,Cy\n"
    batch(text, "--what=review", "--summary=s", "--group-by", columns, "--output", name)
    groups = json.loads((tmp_path / "s").read_text())["groups"]
    assert {name: each["moves"] for name, each in groups.items()} == {"Ann": 4, "Bo": 4, "Cy": 1}
    lost = groups["Bo"]["yellow"]
    assert (lost["moves"], lost["decisions"], lost["keeps_outcome"]) == (3, 0, None)


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_an_agents_bad_moves_count_against_it(batch, tmp_path, name):
    rows = "".join(f"121212,{played}\n" for played in ("1", "3", "9", "left", "", "-1"))
    flags = ("--what=grade", "--summary=s", "--output", name)
    assert batch(f"position,played\n{rows}", *flags)[0] == 0
    summary = json.loads((tmp_path / "s").read_text())
    assert (summary["keeps_outcome"], summary["red"]["failed_moves"]) == (1 / 6, 4)


@pytest.mark.parametrize("what", ["hint", "review", "grade"])
def test_the_releases_results_become_a_table(stribe, tmp_path, what):
    stored = (DATA / f"formats/{what}-v1.jsonl").read_bytes()
    (tmp_path / "out.parquet.part").write_bytes(stored)
    flags = [
        "--what",
        what,
        "--output",
        tmp_path / "out.parquet",
        *["--played=4"] * (what == "grade"),
    ]
    assert "after 2" in stribe("batch", DATA / "formats/games.txt", *flags)[2]
    rows, old = rows_in(tmp_path / "out.parquet"), list(map(json.loads, stored.splitlines()))
    assert [(row["position"], row["error"]) for row in rows] == [(e["position"], None) for e in old]
    assert what != "hint" or old[0]["reasons"][0]["text"] in rows[0]["reasons"]


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_groups_have_the_names_of_the_input(batch, tmp_path, name):
    names = ["a;=1", "a;'=1", "'quoted", "-2", "123456789012", "plain"]
    text = "".join(json.dumps({"position": "121212", "played": 1, "n": n}) + "\n" for n in names)
    batch(text, "--what=grade", "--summary=s", "--group-by=n", "--output", name)
    assert list(json.loads((tmp_path / "s").read_text())["groups"]) == names


def test_a_position_of_twelve_moves_stays_text_in_a_spreadsheet(batch):
    rows = batch(f"{EXAMPLE[:11]}\n{EXAMPLE[:12]}\n", "--what=position", "--format=csv")[1]
    assert f",{EXAMPLE[:11]}," in rows
    assert f",'{EXAMPLE[:12]}," in rows


def test_played_counts_as_the_notation_does(batch):
    from_zero = "".join(str(int(move) - 1) for move in EXAMPLE)
    flags = ("--what=grade", "--played-column=Move")
    line = json.loads(batch(f"moves,Move\n{from_zero},6\n", *flags, "--notation=zero-based")[1])
    assert (line["played"], line["score"]) == (7, EXAMPLE_SCORES[7])
    rows = "".join(f"7/7/7/ry5/ry5/ry5,{column}\n" for column in (0, 0, 0, 1))
    lines = batch(f"fen,Move\n{rows}", *flags)[1].splitlines()
    assert [json.loads(line)["played"] for line in lines] == [1, 1, 1, 2]
    for row in ("717171,0\n", "121212,0\n", "x0 o1 x0 o1 x0 o1,3\n"):
        assert (
            "notation=zero-based" in batch("moves,Move\n" + row * 3, *flags)[2].split("stribe:")[1]
        )


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
@pytest.mark.parametrize(
    ("what", "changed"), [("grade", "--played=2"), ("hint", "--level=2"), ("review", "--keep=n")]
)
def test_errors_of_each_kind_are_resumed_and_other_options_are_not(batch, name, what, changed):
    text = f"position,n\n{GAME},1\n7/7/7/ry5/ry5/ry5,2\n121212,3\n9,4\n"
    flags = ("--what", what, "--output", name, *["--played=1"] * (what == "grade"))
    assert "4 items; 2 with an error" in batch(text, *flags)[2]
    assert "0 items, after 4" in batch(text, *flags)[2]
    assert [batch(text, *flags, other)[0] for other in (changed, "--what=position")] == [2, 2]


@pytest.mark.parametrize("name", ["connectx-episode.json", "arena-episode.json"])
def test_a_replay_is_reviewed_as_its_moves_are(server, stribe, tmp_path, name):
    flags = (
        "--what=review",
        "--time-limit-ms",
        AMPLE_MS,
        "--keep=red",
        "--summary",
        tmp_path / "s",
    )
    line = json.loads(stribe("batch", DATA / "inputs" / name, *flags)[1])
    direct = server.get("/v1/review", position=line["position"], time_limit_ms=AMPLE_MS).json()
    assert (line["moves"], line["extra"]["red"][-2:]) == (direct["moves"], "-a")
    summary = json.loads((tmp_path / "s").read_text())
    assert all(
        summary[p]["verdicts"] == direct["summary"][p]["verdicts"] for p in ("red", "yellow")
    )


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("connect4", "121212"),
        ("popout", "121212"),
        ("partners", "0.12-5-h-57.60_r_H7S2-XXXX-XXXX-XXXX_b1"),
    ],
)
@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_a_hint_is_the_routes_hint(server, batch, tmp_path, game, position, name):
    batch(position, "--what=hint", "--game", game, "--level=3", "--seed=1", "--output", name)
    route = f"/v1/{game}/hint".replace("connect4/", "")
    direct = server.get(route, position=position, level=3, seed=1, time_limit_ms=AMPLE_MS).json()
    (row,), key = rows_in(tmp_path / name), "column" if game == "connect4" else "move"
    assert str(row[key]).lstrip("'") == str(direct[key])
    assert row["reasons"] == " ".join(reason["text"] for reason in direct["reasons"])


def test_parquet_has_types(batch, tmp_path):
    text = json.dumps({"id": 7, "position": EXAMPLE, "w": 0.5}) + '\n{"id": 8, "position": "9"}'
    batch(text, "--keep=w", "--output=out.parquet")
    good, bad = rows_in(tmp_path / "out.parquet")
    assert {n: good[f"column_{n}"] for n in range(1, 8)} == EXAMPLE_SCORES
    wanted = {"id": 7, "extra_w": 0.5, "position": EXAMPLE, "exact": True, "best_moves": [5, 2]}
    assert wanted.items() <= good.items()
    assert (bad["error_code"], bad["column_1"], bad["last"]) == ("illegal_move", None, True)
    assert "finished" in batch(text, "--keep=w", "--output=out.parquet")[2]


@pytest.mark.parametrize("name", OUTPUTS[2:])
def test_a_packed_output_is_resumed_and_sharded(batch, stribe, tmp_path, name):
    text, flags = "id,position\na,9\nb,44\n,45\nd,1212121\n", ("--what=position", "--output")
    batch(text, *flags, name)
    plain = name.replace("parquet", "jsonl").removesuffix(".gz")
    batch(text, *flags, plain)
    (tmp_path / f"resumed-{name}.part").write_bytes((tmp_path / plain).read_bytes()[:-20])
    assert "after 3" in batch(text, *flags, f"resumed-{name}")[2]
    for number in range(5):
        batch(text, f"--shard={number}/5", *flags, f"{number}-{name}")
    parts = [f"{number}-{name}" for number in range(5)]
    assert stribe("merge", *parts[1:], "--output", f"merged-{name}")[0] == 1
    assert (
        stribe("merge", *parts, "--output", "merged.csv" if "jsonl" in name else "m.jsonl")[0] == 2
    )
    assert stribe("merge", *parts, "--output", f"merged-{name}")[0] == 0
    rows = [rows_in(tmp_path / f"{start}{name}") for start in ("", "resumed-", "merged-")]
    assert rows[0] == rows[1] == rows[2]
    assert len(rows[0]) == 4


@pytest.mark.parametrize("name", ["old.parquet", "old.jsonl.gz"])
def test_json_lines_under_a_packed_name_are_converted(stribe, tmp_path, name):
    (tmp_path / name).write_bytes((DATA / "formats/batch-v1.jsonl").read_bytes())
    errors = stribe("batch", DATA / "formats/batch-input.jsonl", "--output", tmp_path / name)[2]
    assert "Answered 0 items, after 5" in errors
    assert [row["index"] for row in rows_in(tmp_path / name)] == list(range(5))


@pytest.mark.parametrize(
    "flags",
    [
        "--output=out.xlsx",
        "--output=out.tsv.gz",
        "--output=notes.parquet",
        "--output=notes.csv.gz",
        "--format=parquet",
        "--summary=in",
        "--summary=no/folder",
        "--summary=o --output=o",
        "--group-by=played",
    ],
)
def test_a_refusal_comes_before_any_work_and_changes_no_file(batch, tmp_path, flags):
    files = {"notes.parquet": b"my notes", "notes.csv.gz": gzip.compress(b"my notes")}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    text = "position,played\n121212,1\n"
    assert batch(text, "--what=grade", *flags.split())[:2] == (2, "")
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == files | {"in": text.encode()}


def test_the_guard_covers_kept_columns_and_can_be_left_out(batch):
    text, flags = f"position,=a\n{EXAMPLE},=1+1\n", ("--what=position", "--format=csv", "--keep==a")
    assert f"0,,'=1+1,'{EXAMPLE}," in batch(text, *flags)[1]
    plain = batch(text, *flags, "--no-spreadsheet-guard")[1]
    assert (plain[:17], f"0,,=1+1,{EXAMPLE}," in plain) == ("index,id,extra_=a", True)
