"""What a client gets from a real server."""

import pytest

from stribe.connect4.board import MAIN_BOARDS
from stribe_service.games.registry import ADAPTERS
from tests.support.games import EXAMPLE, EXAMPLE_SCORES, known_cases
from tests.support.server import running

AMPLE = 60_000


@pytest.fixture(scope="module")
def server():
    """These tests check where answers come from, so no other module may fill the cache."""
    with running("--threads", "2", "--table-mb", "64") as started:
        yield started


def scores_of(answer):
    return {move["column"]: move["score"] for move in answer["moves"]}


def without_search(response):
    return {name: value for name, value in response.json().items() if name != "search"}


def test_the_main_job(server):
    response = server.get("/v1/analysis", position=EXAMPLE, board="7x6")
    answer = response.json()
    assert response.headers["content-type"] == "application/json"
    assert (answer["status"], answer["to_move"]) == ("ongoing", "yellow")
    assert answer["legal_moves"] == [1, 2, 3, 4, 5, 6, 7]
    assert scores_of(answer) == EXAMPLE_SCORES
    assert [move["score"] for move in answer["moves"]] == [0, 0, -4, -4, -4, -7, -12]
    assert (answer["best_move"], answer["best_moves"]) == (5, [5, 2])
    assert "line" not in answer


@pytest.mark.parametrize("board", MAIN_BOARDS, ids=str)
def test_known_scores_on_every_main_board(server, board):
    for case in known_cases(board)[::8]:
        asked = {"position": str(case.position), "board": str(board), "time_limit_ms": AMPLE}
        solution = server.get("/v1/solve", **asked).json()
        assert solution["evaluation"]["score"] == case.columns[solution["best_move"]] == case.score
        assert scores_of(server.client.post("/v1/analysis", json=asked).json()) == case.columns


@pytest.mark.parametrize("route", ["position", "analysis"])
def test_get_post_and_zero_based_agree(server, route):
    zero_based = ",".join(str(int(digit) - 1) for digit in EXAMPLE)
    body = {"position": zero_based, "notation": "zero-based", "board": "7 × 6", "prefill": "none"}
    posted = server.client.post(f"/v1/{route}", json=body)
    assert without_search(posted) == without_search(server.get(f"/v1/{route}", position=EXAMPLE))


def test_a_body_needs_no_content_type_and_may_have_a_byte_order_mark(server):
    response = server.client.post("/v1/position", content='\ufeff{"position": "44"}\r\n'.encode())
    assert response.json()["position"] == "44"


def test_a_whole_number_may_be_written_with_a_point(server):
    assert server.client.post("/v1/position", json={"connect": 5.0}).json()["connect"] == 5


def test_moves_are_echoed_in_canonical_form(server):
    assert server.get("/v1/position", position="4 4-5").json()["position"] == "445"
    assert server.get("/v1/position", position="4104", board="10x7").json()["position"] == "4,10,4"


@pytest.mark.parametrize("route", ["solve", "analysis"])
def test_a_finished_game(server, route):
    answer = server.get(f"/v1/{route}", position="1212121").json()
    assert (answer["status"], answer["winner"], answer["legal_moves"]) == ("won", "red", [])
    assert answer["winning_cells"] == [{"column": 1, "row": row} for row in (1, 2, 3, 4)]
    assert (answer["to_move"], answer["evaluation"], answer["best_move"]) == (None, None, None)


def test_the_line_plays_out_to_the_promised_end(server):
    answer = server.get("/v1/analysis", position=EXAMPLE + "7", line="true").json()
    assert len(answer["line"]) == answer["evaluation"]["plies_to_end"]
    end = server.get("/v1/position", position=EXAMPLE + "7" + "".join(map(str, answer["line"])))
    assert end.json()["winner"] == "red"


@pytest.mark.parametrize("route", ["solve", "analysis"])
@pytest.mark.parametrize("board", ["10x7", "12x9"])
def test_an_unfinished_answer_says_so_and_may_not_be_kept(server, route, board):
    for _ in range(3):
        response = server.get(f"/v1/{route}", board=board, time_limit_ms=20)
        answer, value = response.json(), response.json()["evaluation"]
        assert response.headers["cache-control"] == "no-store"
        assert (answer["search"]["source"], answer["search"]["complete"]) == ("search", False)
        assert (value["outcome"], value["exact"], value["score"]) == ("unknown", False, None)
        assert value["min_score"] < 0 < value["max_score"]
        assert -1 < value["estimate"] < 1
        assert answer["best_move"] in answer["legal_moves"]


def test_an_exact_score_with_open_columns_may_not_be_kept(server):
    response = server.get("/v1/analysis", position="121212", board="10x7", time_limit_ms=20)
    assert response.json()["evaluation"]["exact"]
    assert response.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("route", ["position", "solve", "analysis"])
def test_exact_answers_to_get_may_be_kept(server, route):
    for ask in (server.client.get, server.client.head, server.client.get):
        assert "public, max-age=" in ask(f"/v1/{route}?position={EXAMPLE}").headers["cache-control"]


def test_repeats_mirror_images_and_transpositions_come_from_the_cache(server):
    moves = EXAMPLE + "11"
    first = server.get("/v1/analysis", position=moves, time_limit_ms=AMPLE)
    hits = server.metric("stribe_cache_hits_total")
    mirrored = "".join(str(8 - int(digit)) for digit in moves)
    transposed = "4655" + moves[4:]
    again = [server.get("/v1/analysis", position=p) for p in (moves, moves, transposed, mirrored)]
    again.append(server.get("/v1/solve", position=moves))

    assert first.json()["search"]["source"] == "search"
    assert {response.json()["search"]["source"] for response in again} == {"cache"}
    assert server.metric("stribe_cache_hits_total") == hits + 5
    assert without_search(again[0]) == without_search(again[1]) == without_search(first)
    assert without_search(again[2]) == without_search(first) | {"position": transposed}
    assert scores_of(again[3].json()) == {8 - n: s for n, s in scores_of(first.json()).items()}


def test_the_same_moves_on_another_board_or_line_length_share_nothing(server):
    asked = [{"board": "4x4", "connect": 3}, {"board": "4x4"}, {"board": "5x4", "connect": 3}]
    values = [server.get("/v1/solve", **each).json()["evaluation"] for each in asked]
    assert [value["outcome"] for value in values] == ["win", "draw", "win"]
    assert values[0]["score"] != values[2]["score"]


@pytest.mark.parametrize(
    ("asked", "scores"),
    [
        ({"position": ""}, [-2, -1, 0, 1, 0, -1, -2]),
        ({"position": "444444"}, [-1, 0, 1, None, 1, 0, -1]),
        ({"board": "6x5"}, [0] * 6),
    ],
)
def test_openings_come_from_the_books(server, asked, scores):
    answer = server.get("/v1/analysis", **asked, time_limit_ms=AMPLE).json()
    assert [scores_of(answer).get(column) for column in range(1, len(scores) + 1)] == scores
    assert answer["search"]["source"] == "book"


def test_the_catalog(server):
    catalog = server.get("/v1/games").json()
    assert [game["id"] for game in catalog["games"]] == list(ADAPTERS)
    for route in (route for game in catalog["games"] for route in game["routes"]):
        assert server.client.options(route).is_success
    assert catalog["boards"] == ["6x5", "7x6", "8x7", "9x7", "10x7"]
    books = [(book["board"], book["plies"], book["positions"]) for book in catalog["books"]]
    assert books[:3] == [("6x5", 6, 3631), ("7x6", 4, 568), ("7x6", 12, 4_200_899)]
    assert [(board, plies) for board, plies, _ in books[3:]] == [("8x7", 0), ("9x7", 0)]
    assert all(positions > 5000 for _, _, positions in books[3:])
    results = {result["board"]: result for result in catalog["published_results"]}
    assert (results["7x6"]["winner"], results["7x6"]["plies_to_end"]) == ("red", 41)
    assert {result["source"] for result in results.values()} == {"published"}
    assert "10x7" not in results
