"""Tools that clients use are run against `openapi.yaml` and a real server."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.games import EXAMPLE, EXAMPLE_SCORES, ROOT
from tests.support.programs import node_modules
from tests.support.server import running

CONTRACT = ROOT / "openapi.yaml"
TOOLS = Path(sys.executable).parent


def run_tool(*command, folder):
    path = f"{TOOLS}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "NO_PROXY": "127.0.0.1"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.mark.parametrize("random_requests", ["8", pytest.param("60", marks=pytest.mark.slow)])
def test_schemathesis_finds_nothing(tmp_path, random_requests):
    """Each operation gets its examples and boundary values, and then so many random requests."""
    (tmp_path / "schemathesis.toml").write_text(
        '[checks.positive_data_acceptance]\nexpected-statuses = ["200", "422"]\n'
        # Random bytes may not be valid text, a grid cannot be reviewed, and the parameters of a
        # puzzle, a deal or a clock can conflict.
        "[[operations]]\n"
        'include-path-regex = "^/v1/(batch|puzzle|review|solve|hint|partners/deal)"\n'
        'checks.positive_data_acceptance.expected-statuses = ["200", "400", "422"]\n'
    )
    with running("--table-mb", "8", "--max-time-limit-ms", "5") as server:
        options = ("--checks", "all", "--seed", "1", "--max-examples", random_requests)
        run_tool("schemathesis", "run", f"{server.url}/openapi.yaml", *options, folder=tmp_path)
        assert server.metric("stribe_http_requests_total", route="/v1/analysis", status="200") > 10


def test_a_generated_client_gets_an_analysis(server, tmp_path):
    options = ("--path", CONTRACT, "--meta", "none", "--output-path", "generated")
    run_tool("openapi-python-client", "generate", "--fail-on-warning", *options, folder=tmp_path)
    program = f"""
from generated import Client
from generated.api.connect4 import get_analysis, post_analysis
from generated.models import AnalysisQuestion

client = Client("{server.url}")
for answer in (
    get_analysis.sync(client=client, position="{EXAMPLE}"),
    post_analysis.sync(client=client, body=AnalysisQuestion(position="{EXAMPLE}")),
):
    assert {{move.column: move.score for move in answer.moves}} == {EXAMPLE_SCORES}
assert get_analysis.sync(client=client, position="4444444").move_number == 7
"""
    run_tool(sys.executable, "-c", program, folder=tmp_path)


def test_the_typescript_recipe(server, tmp_path):
    recipes = (ROOT / "docs/recipes.md").read_text()
    source = re.search(r"```ts\n(.*?)```", recipes, re.DOTALL)[1]
    (tmp_path / "client.mts").write_text(source.replace("http://127.0.0.1:8000", server.url))
    (tmp_path / "node_modules").symlink_to(node_modules())
    _install, *commands = re.findall(r"^\$ (.*)", recipes, re.MULTILINE)
    script = "\n".join([f"SERVICE={server.url}", *commands])
    printed = run_tool("bash", "-ec", script, folder=tmp_path)
    assert "best: 3 6 win\nillegal: 7\nplay: 2-r12\nscore: 18\nscore: 18\n" in printed
