"""Starts the last commit in each way that the README offers, far from the checkout."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.games import EXAMPLE, EXAMPLE_SCORES, ROOT
from tests.support.server import running


def check(way, command, folder, **variables):
    with running(command=command, folder=folder, variables=variables) as server:
        moves = server.get("/v1/analysis", position=EXAMPLE).json()["moves"]
        assert {move["column"]: move["score"] for move in moves} == EXAMPLE_SCORES
        for path in ("/docs", "/docs/assets/swagger-ui.css", "/openapi.yaml"):
            assert server.get(path).is_success, path
        assert server.url.startswith(f"http://{variables.get('STRIBE_HOST', '127.0.0.1')}:")
        assert not server.url.endswith(":8000")
    print(f"{way}: serves")


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", *arguments], check=True)


def check_package(way, requirement, folder):
    programs = folder / way / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    pip(programs / "python", "install", "--constraint", ROOT / "constraints.txt", requirement)
    check(way, [programs / "stribe", "serve", "--port", "0"], folder)


def main():
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        subprocess.run(["git", "clone", "--quiet", ROOT, folder / "clone"], check=True)
        pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, folder / "clone")
        check_package("wheel", next(folder.glob("*.whl")), folder)
        check_package("git", f"git+{ROOT.as_uri()}", folder)
        host = "127.0.0.2" if sys.platform == "linux" else "127.0.0.1"
        check("make run", ["make", "run"], folder / "clone", STRIBE_HOST=host, STRIBE_PORT="0")


if __name__ == "__main__":
    main()
