"""The server must answer the clients of other services in their own protocols."""

import json
import random

import kaggle_environments
import pytest

from stribe import Board
from stribe_service.api.compat.kevinalbs import PREFIX
from tests.support.games import quiet_position
from tests.support.server import running

STACKS = "0" * 21 + "1200000" * 3
"""The moves 121212 lead to this board."""


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        ("475", "-18,-2,-2,-18,-18,-2,-18"),
        ("444444", "-1,0,1,100,1,0,-1"),
        ("", "-2,-1,0,1,0,-1,-2"),
    ],
)
def test_gamesolver_byte_for_byte(server, moves, scores):
    response = server.get("/solve", pos=moves, _="1700000000")
    assert response.text == f'{{"pos":"{moves}","score":[{scores}]}}'


@pytest.mark.parametrize("moves", ["4a", "4444444", "1212121"])
def test_gamesolver_refusals(server, moves):
    assert server.get("/solve", pos=moves).status_code == 422


def test_ludolab(server):
    exact = {
        move["move"]: move["score"] for move in server.get("/solve/connect4", position="4").json()
    }
    assert exact == {"1": -4, "2": -2, "3": -2, "4": -1, "5": -2, "6": -2, "7": -4}
    for level in [*range(1, 11), 1, 1, 1]:
        moves = server.get("/solve/connect4", position="444444", level=level).json()
        assert max(moves, key=lambda move: move["score"]) is moves[0]
        assert sorted(move["move"] for move in moves) == list("123567")
    assert server.get("/solve/connect4", level="x").status_code == 400


@pytest.mark.parametrize(("path", "name"), [("/solve", "pos"), ("/solve/connect4", "position")])
def test_no_bound_is_sent_as_a_score(server, path, name):
    rng, statuses = random.Random(1), set()
    with running("--table-mb=8", "--max-time-limit-ms=1") as hurried:
        for _ in range(20):
            asked = {name: str(quiet_position(Board(), 13, rng))}
            statuses.add((reply := hurried.get(path, **asked)).status_code)
            assert reply.status_code == 503 or reply.text == server.get(path, **asked).text
    assert 503 in statuses


def post_parts(server, *parts):
    body = b"".join(b"--b\r\nContent-Disposition: form-data; %s\r\n" % part for part in parts)
    headers = {"content-type": "multipart/form-data; boundary=b"}
    return server.client.post(f"{PREFIX}/getMoves", content=body + b"--b--\r\n", headers=headers)


@pytest.mark.parametrize(
    "part",
    [
        b"name=player",
        b"name=player\r\n\r\n\xff",
        b"name=player\r\nContent-Type: text/plain; charset=none\r\n\r\n1",
    ],
)
def test_kevinalbs_refuses_an_unreadable_form(server, part):
    assert post_parts(server, part).json()["code"] == "invalid_request"


def test_kevinalbs_values_by_query_and_by_form(server):
    path, asked = f"{PREFIX}/getMoves", {"board_data": STACKS, "player": "2"}
    answers = [
        server.client.get(path, params=asked),
        server.client.post(path, params=asked),
        server.client.post(path, data=asked),
        server.client.post(path, files={name: (None, value) for name, value in asked.items()}),
        server.client.post(path, files=asked),
        server.client.post(path, content=f"board_data={STACKS}&player=2"),
        post_parts(server, *(f"name={name}\r\n\r\n{v}".encode() for name, v in asked.items())),
    ]
    for values in (answer.json() for answer in answers):
        assert (values["1"], values["2"], len(values)) == (10000, -9999, 7)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("0" * 7 + STACKS, {"0": 10000, "6": -9999}),
        ("0" * 35 + "0011000", {"1": 9998, "4": 9998}),
        ("0" * 14 + "0000222" + "0" * 14 + "1110000", {"3": 10000}),
        ("12" * 21, {}),
    ],
    ids=["seven rows", "wrong counts", "floating", "full"],
)
def test_kevinalbs_answers_any_grid(server, cells, expected):
    values = server.get(f"{PREFIX}/getMoves", board_data=cells).json()
    assert expected.items() <= values.items()
    assert len(values) == cells[:7].count("0")


@pytest.mark.parametrize(("i", "j", "won"), [(2, 0, "true"), (4, 0, "false"), (2, 1, "false")])
def test_kevinalbs_has_won(server, i, j, won):
    assert server.get(f"{PREFIX}/hasWon", board_data=STACKS, i=i, j=j).text == won


def test_kevinalbs_errors_are_sentences_without_the_clients_text(server):
    response = server.get(f"{PREFIX}/hasWon", board_data=STACKS, i="<script>")
    assert (response.status_code, response.text) == (200, "Exception thrown: i must be 0 to 5.")


def play(server, rival, seat, monkeypatch, **rules):
    """Return our reward. The runner hides a failed request, so the answers are counted as well."""
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    series = {"route": "/kaggle", "status": "200"}
    before = server.metric("stribe_http_requests_total", **series)
    agents = [f"{server.url}/kaggle", rival][:: -1 if seat else 1]
    steps = kaggle_environments.make("connectx", rules).run(agents)
    turns = sum(step[seat].status == "ACTIVE" for step in steps)
    assert server.metric("stribe_http_requests_total", **series) - before == turns
    assert steps[-1][seat].status == "DONE"
    return steps[-1][seat].reward


@pytest.mark.parametrize("_game", range(3))
def test_kaggle_as_first_player_beats_negamax(server, monkeypatch, _game):
    assert play(server, "negamax", 0, monkeypatch) == 1


@pytest.fixture(scope="module")
def hasty_server():
    """Without this limit, each game would take the minute of overage time."""
    with running("--table-mb=8", "--max-time-limit-ms=25") as server:
        yield server


@pytest.mark.parametrize(
    ("columns", "rows", "inarow"),
    [(10, 7, 4), (9, 6, 5), (3, 3, 3), (15, 14, 4), (8, 8, 7), (1, 4, 2), (5, 1, 1)],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_kaggle_never_forfeits(hasty_server, monkeypatch, columns, rows, inarow, seat):
    rules = {"columns": columns, "rows": rows, "inarow": inarow, "actTimeout": 0.05}
    assert play(hasty_server, "random", seat, monkeypatch, **rules) is not None


@pytest.mark.parametrize(("mark", "action"), [(1, 0), (2, 1)])
def test_kaggle_wins_at_once_on_a_board_that_the_solver_does_not_take(server, mark, action):
    seen = {"board": [0] * 26 + [1, 2, *[0] * 11] * 3, "mark": mark}
    asked = {"configuration": {"columns": 13, "rows": 5}, "state": {"observation": seen}}
    assert server.client.post("/kaggle", content=json.dumps(asked)).json() == {"action": action}


def test_ludolab_takes_a_blank_level_for_the_default(server):
    blank = server.get("/solve/connect4", position="4453", level="")
    assert blank.is_success
    assert blank.json() == server.get("/solve/connect4", position="4453").json()


@pytest.mark.parametrize("path", ["/explorer/index.html", "/docs/assets/swagger-ui.css"])
def test_a_file_that_the_client_has_is_not_sent_again(server, path):
    whole = server.get(path)
    etag = whole.headers["etag"]
    for tags in (etag, f'"other", W/{etag}', "*"):
        again = server.client.get(path, headers={"if-none-match": tags})
        assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", etag)
    assert server.client.get(path, headers={"if-none-match": '"other"'}).content == whole.content


def test_a_kaggle_board_has_a_limit_on_its_cells(server):
    seen = {"board": [0] * 1025, "mark": 1}
    asked = {"configuration": {"columns": 1025, "rows": 1}, "state": {"observation": seen}}
    response = server.client.post("/kaggle", json=asked)
    assert (response.status_code, "1024" in response.text) == (400, True)
