"""Install the last commit outside the checkout in each way that the README offers, and start it."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from stribe.runtime import kernel_cache
from tests.support.games import EXAMPLE, EXAMPLE_SCORES, ROOT
from tests.support.server import AMPLE_MS, running


def lend_kernels(cache):
    """Copy the checkout's kernels. Their folders' names are hashes of their sources."""
    own_cache = kernel_cache.cache_folder(kernel_cache.__name__).parent
    shutil.copytree(own_cache, cache / own_cache.name)


def check(way, command, folder, cache, **variables):
    variables["NUMBA_CACHE_DIR"] = str(cache)
    with running(command=command, folder=folder, variables=variables) as server:
        answer = server.get("/v1/analysis", position=EXAMPLE, time_limit_ms=AMPLE_MS).json()
        assert {move["column"]: move["score"] for move in answer["moves"]} == EXAMPLE_SCORES
        for path in (
            "/docs",
            "/docs/assets/swagger-ui.css",
            "/openapi.yaml",
            "/explorer/catalogues.json",
        ):
            assert server.get(path).is_success, path
        assert server.url.startswith(f"http://{variables.get('STRIBE_HOST', '127.0.0.1')}:")
        assert not server.url.endswith(":8000")
    print(f"{way}: serves")


def check_packages(clone, folder, cache):
    """The wheel brings the dependencies, and the install from git then takes the wheel's place."""
    programs = folder / "venv" / "bin"

    def pip(*arguments):
        subprocess.run([programs / "pip", "--quiet", *arguments], check=True)

    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    pip("wheel", "--no-deps", "--wheel-dir", folder, clone)
    ways = {"wheel": next(folder.glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}
    for way, requirement in ways.items():
        pip("install", "--no-compile", "--constraint", ROOT / "constraints.txt", requirement)
        check(way, [programs / "stribe", "serve", "--port", "0"], folder, cache)
        pip("uninstall", "--yes", "stribe")


def check_make_run(clone, cache):
    """PopOut's kernels are taken away, so this start has some to compile and to keep."""
    for kernel in cache.rglob("null_window_*.kernel"):
        kernel.unlink()
    host = "127.0.0.2" if sys.platform == "linux" else "127.0.0.1"
    check("make run", ["make", "run"], clone, cache, STRIBE_HOST=host, STRIBE_PORT="0")
    assert any(cache.rglob("null_window_*.kernel"))


def main():
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        clone, cache = folder / "clone", folder / "kernels"
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        lend_kernels(cache)
        check_packages(clone, folder, cache)
        check_make_run(clone, cache)


if __name__ == "__main__":
    main()
