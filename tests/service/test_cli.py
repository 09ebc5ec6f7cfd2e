import json
import socket
import subprocess
import sys

import pytest

from stribe_service.settings import Settings, flag, load_settings, variable
from tests.support.games import DATA, EXAMPLE, ROOT


def test_analyse_draws_the_board_and_the_scores(stribe):
    status, out, _ = stribe("analyse", EXAMPLE)
    rows = [line.split() for line in out.splitlines()]
    assert status == 0
    assert rows[5:8] == [
        [".", "Y", "(R)", "R", "R", "Y", "."],
        list("1234567"),
        ["-4", "0", "-4", "-4", "0", "-7", "-12"],
    ]
    assert "Yellow moves and draws" in out


def test_analyse_marks_bounds_and_finished_games(stribe):
    assert "proven bounds" in stribe("analyse", "--board", "10x7", "--time-limit-ms", "5")[1]
    won = stribe("analyse", "1212121")[1]
    assert (won.count("[R]"), won.splitlines()[-1]) == (4, "Red has won.")


def test_analyse_prints_the_answer_of_the_api(stribe, server):
    printed = json.loads(stribe("analyse", EXAMPLE, "--json")[1])
    served = server.get("/v1/analysis", position=EXAMPLE).json()
    assert printed | {"search": None} == served | {"search": None}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["4444444"], "Move 7"), (["--board", "3x3"], "4 to 12"), (["--connect", "x"], "connect")],
)
def test_analyse_refuses_bad_input(stribe, arguments, cause):
    status, out, error = stribe("analyse", *arguments)
    assert (status, out) == (2, "")
    assert cause in error


@pytest.mark.parametrize("options", [[], ["--threads", "3", "--columns"]])
def test_bench_takes_the_board_from_the_folder(stribe, options):
    status, out, _ = stribe("bench", DATA / "6x5" / "columns.txt", "--json", *options)
    report = json.loads(out)
    assert (status, report["positions"], report["wrong"]) == (0, 200, 0)
    assert min(report["seconds"], report["nodes"]) > 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bench_counts_wrong_scores_in_files_as_people_save_them(stribe, tmp_path, encoding):
    path = tmp_path / "cases.txt"
    path.write_text(f"121212\t+18\r\n\r\n# wrong:\r\n {EXAMPLE} −1 \r\n", encoding=encoding)
    status, out, _ = stribe("bench", path, "--json")
    assert (status, json.loads(out)["positions"], json.loads(out)["wrong"]) == (1, 2, 1)


@pytest.mark.parametrize("separator", [", ", ";", "\t"])
def test_bench_reads_column_scores_however_they_are_parted(stribe, tmp_path, separator):
    path = tmp_path / "cases.txt"
    path.write_text(f"{EXAMPLE} 0 -4,0,-4,-4,0,-7,-12,\n,,,\n".replace(",", separator))
    assert stribe("bench", path, "--columns")[0] == 0


def test_bench_counts_a_wrong_column(stribe, tmp_path):
    path = tmp_path / "cases.txt"
    path.write_text(f"{EXAMPLE} 0 -4,0,-4,-4,0,-7,-11\n")
    assert [stribe("bench", path, *options)[0] for options in ([], ["--columns"])] == [0, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("44 1\n4453\n", "line 2"),
        ("48 1", "off the board"),
        ("1212121 0", "over"),
        ("", "no positions"),
    ],
)
def test_bench_names_a_bad_line(stribe, tmp_path, text, cause):
    (tmp_path / "cases.txt").write_text(text)
    status, _, error = stribe("bench", tmp_path / "cases.txt")
    assert status == 2
    assert cause in error


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("threads", "0"),
        ("threads", "many"),
        ("table_mb", "1"),
        ("port", "70000"),
        ("port", ""),
        ("cache_mb", "-1"),
        ("cors_origins", "example.com"),
        ("cors_origins", "https://example.com/page"),
        ("log_level", "loud"),
        ("trusted_proxies", "10.0.0.0/8,nonsense"),
    ],
)
def test_a_wrong_setting_stops_the_start_by_name(stribe, name, value):
    for source, (status, _, error) in {
        flag(name): stribe("serve", f"{flag(name)}={value}"),
        variable(name): stribe("serve", **{variable(name): value}),
    }.items():
        assert status == 2
        assert f"{source}={value!r}" in error


def test_a_misspelt_variable_stops_the_start(stribe):
    assert "STRIBE_THREADS?" in stribe("serve", STRIBE_THREDS="2")[2]


def test_a_port_in_use_stops_the_start(stribe):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, error = stribe("serve", "--port", taken.getsockname()[1])
    assert status == 2
    assert "STRIBE_PORT" in error


def test_flags_go_before_variables_and_those_of_a_cluster_are_let_be():
    variables = {"STRIBE_PORT": "1", "STRIBE_THREADS": " 3 ", "STRIBE_PORT_80_TCP": "tcp://x"}
    assert load_settings({"port": "2"}, variables) == Settings(port=2, threads=3)


def test_every_setting_is_documented():
    manual = (ROOT / "docs" / "operations.md").read_text()
    for name in Settings.__struct_fields__:
        assert f"`{flag(name)}` | `{variable(name)}`" in manual


def test_a_command_imports_only_what_it_needs():
    program = (
        "import sys; from stribe_service.cli import main; main(['analyse', '4453']);"
        "print({'litestar', 'uvicorn', 'redis', 'rich', 'numba.np.arraymath'} & sys.modules.keys())"
    )
    subprocess.run([sys.executable, "-c", program], check=True)  # This one may have to compile.
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith("set()\n")


@pytest.mark.parametrize("command", ["batch", "analyse"])
@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("--help", {"--connect", "--line"}),
        ("--game five-in-a-row --help", {"--line"}),
        ("--game partners --help", {"--seven-bounce"}),
        ("--help --game=popout", {"--full-board"}),
    ],
)
def test_help_shows_the_flags_of_one_game(stribe, capsys, command, arguments, shown):
    with pytest.raises(SystemExit):
        stribe(command, *arguments.split())
    words = set(capsys.readouterr().out.split())
    assert words & {"--connect", "--line", "--seven-bounce", "--full-board", "--powers"} == shown
