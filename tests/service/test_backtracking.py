"""Text that makes a careless regular expression backtrack.

Each input is so long that a pattern which backtracks would run for hours, so nothing is timed.
"""

import json

import pytest

from stribe import InvalidPositionError, Position
from stribe_service.api.auth import ApiKeys
from stribe_service.settings import Settings


def batch_codes(server, body):
    response = server.client.post("/v1/batch?what=position&skip_bad_items=true", content=body)
    return [json.loads(line)["error"]["code"] for line in response.text.splitlines()]


@pytest.mark.parametrize("separator", ["  ", "   ", " \N{NO-BREAK SPACE}", "  -  "])
def test_a_batch_line_of_widely_spaced_moves_and_a_word(server, separator):
    assert batch_codes(server, separator.join("1234567" * 20) + " resigns") == ["invalid_position"]


@pytest.mark.parametrize("filler", [" ", "\t ", "\N{NO-BREAK SPACE}"])
def test_a_position_with_a_long_gap(filler):
    with pytest.raises(InvalidPositionError):
        Position.parse([f"x{filler * 3_000_000}y"])


@pytest.mark.parametrize(
    ("route", "position"),
    [
        ("position", [f"x{' ' * 65_000}y"]),
        ("position", [4] * 2048),
        ("position", {"board": [f"x{' ' * 65_000}y"]}),
        ("partners/position", {"pawns": {"red": [1] * 2048}, "turn": "red"}),
    ],
    ids=["text in an array", "numbers", "an object", "Partners"],
)
def test_arrays_and_objects_have_the_length_limit_of_text(server, route, position):
    response = server.client.post(f"/v1/{route}", json={"position": position})
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_no_depth_of_nesting_is_an_internal_error(server):
    bodies = (b'{"position":%s%s}' % (b"[" * n, b"]" * n) for n in range(900, 1010))
    statuses = {server.client.post("/v1/position", content=body).status_code for body in bodies}
    assert statuses <= {400, 422}


def test_a_json_batch_with_lines_of_escaped_quotes(server):
    lines = ['"' + '\\"' * 30_000 + "\n"] * 200
    assert batch_codes(server, f"[\n{','.join(lines)}]") == ["invalid_request"] * 200


def test_api_keys_with_a_long_gap():
    keys = ApiKeys(Settings(api_keys=f"a : first-key{' ' * 3_000_000}second-key")).keys
    assert keys == {"first-key": "a", "second-key": "key-2"}
