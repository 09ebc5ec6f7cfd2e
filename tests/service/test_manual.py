"""The examples in the manual are run exactly as they are written."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from stribe import Position
from tests.support.games import ROOT
from tests.support.server import clean_environment

RUNNERS = {"sh": ("bash", "-eo", "pipefail", "-c"), "python": (sys.executable, "-c")}


@pytest.mark.parametrize("page", ["bots", "batches", "recipes", "coach", "variants", "partners"])
def test_the_examples_run(server, tmp_path, page):
    examples = re.findall(r"```(sh|python)\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(), re.S)
    environment = clean_environment(SERVICE=server.url, NO_PROXY="127.0.0.1")
    environment["PATH"] = f"{Path(sys.executable).parent}:{environment['PATH']}"
    assert examples
    for language, code in examples:
        subprocess.run([*RUNNERS[language], code], cwd=tmp_path, env=environment, check=True)


def test_the_notations_are_all_the_same_game():
    table = (ROOT / "docs/notations.md").read_text().split("\n## ")[0]
    rows = re.findall(r"^\| `([\w-]+)` \| `([^`]+)`", table, re.MULTILINE)
    whole = [(name, text) for name, text in rows if name == "grid" or "..." not in text]
    assert len(whole) >= 6
    for name, text in whole:
        assert Position.parse(text, notation=name)._discs == Position.parse("454")._discs
