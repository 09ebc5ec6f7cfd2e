"""Compiled kernels must survive a restart. Each start here is a process of its own."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numba
import pytest

from stribe.runtime import jit, kernel_cache, loading
from tests.support.games import DATA, ROOT

SEARCH = "stribe.connect4.kernels.alphabeta"

WATCH = """
import atexit
from numba.core import event
event.register("numba:compile", recorder := event.RecordingListener())
atexit.register(lambda: print({each.kind for _, each in recorder.buffer}))
"""

SOLVE = f"""
import sys
from stribe import Board, Position, Solver
solver = Solver(8, books=False)
for size in sys.argv[1:]:
    for line in open(f"{DATA}/{{size}}/columns.txt").readlines()[:60]:
        moves, score, _ = line.split()
        position = Position.parse(moves, Board.parse(size))
        assert solver.solve(position).evaluation.score == int(score)
"""


KERNEL = """
from numba import int64
from stribe.runtime.jit import compile_kernel, subroutine
from stribe.toy_helper import FACTOR

@subroutine
def scaled(number):
    return FACTOR * number

def kernel(number):
    return scaled(number)

def load(variant):
    return compile_kernel(kernel, variant, (int64,))
"""

CALL = """
import sys
from functools import partial
from stribe.runtime.loading import load_kernels
from stribe.toy import load
variants = sys.argv[2:] or ["only"]
load_kernels([partial(load, variant) for variant in variants], processes=2)
assert all(load(variant)(1) == int(sys.argv[1]) for variant in variants)
"""


def start(program, *arguments, folder=ROOT, **variables):
    """Run a program in a new process, and return whether that process compiled anything."""
    command = [sys.executable, "-c", WATCH + program, *arguments]
    printed = subprocess.check_output(command, env=os.environ | variables, cwd=folder, text=True)
    return "numba:compile" in printed


@pytest.fixture
def start_toy(tmp_path):
    """Put the real `jit` in a package whose only kernel compiles in a moment."""
    package = tmp_path / "stribe"
    (package / "runtime").mkdir(parents=True)
    for module in (jit, kernel_cache, loading):
        shutil.copy(module.__file__, package / "runtime")
    (package / "__init__.py").touch()
    (package / "toy.py").write_text(KERNEL)
    (package / "toy_helper.py").write_text("FACTOR = 2")
    variables = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
    return partial(start, CALL, folder=tmp_path, **variables)


def test_boards_keep_their_own_kernels_across_restarts():
    start(SOLVE, "6x5", "7x6")
    assert not start(SOLVE, "7x6", "6x5")


def test_several_missing_kernels_are_compiled_by_other_processes(start_toy, tmp_path):
    assert not start_toy("2", "a", "b", "c")
    assert len(list(tmp_path.rglob("*.kernel"))) == 3


def test_what_the_other_processes_cannot_compile_is_compiled_here(start_toy):
    assert start_toy("2", "a", "b", PYTHONPATH="")  # They do not find the toy package.


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-1], lambda data: data.replace(b"ELF", b"ELG")],
    ids=["cut short", "one byte of code"],
)
def test_a_damaged_kernel_is_replaced(start_toy, tmp_path, damage):
    assert start_toy("2")
    [kernel] = tmp_path.rglob("*.kernel")
    kernel.write_bytes(damage(kernel.read_bytes()))
    assert start_toy("2")
    assert not start_toy("2")


def test_an_edited_helper_leaves_no_stale_kernel(start_toy, tmp_path):
    assert start_toy("2")
    (tmp_path / "stribe" / "toy_helper.py").write_text("FACTOR = 30")
    assert start_toy("30")


def test_no_cached_kernel_needs_a_symbol_that_only_compiling_defines(server):
    """Numba leaves one for a recursion through two signatures, and loading it then crashes."""
    names = [
        ".".join(path.relative_to(ROOT / "engine").with_suffix("").parts)
        for path in (ROOT / "engine").rglob("*.py")
        if "subroutine" in path.read_text("utf-8")
    ]
    files = [path for name in names for path in kernel_cache.cache_folder(name).glob("*.kernel")]
    assert any("null_window" in path.name for path in files)
    assert not [path.name for path in files if b"numba.unresolved" in path.read_bytes()]


def test_the_cache_is_keyed_on_every_module_that_a_kernel_imports():
    used = kernel_cache.sources_behind(SEARCH)
    assert {SEARCH, "stribe.connect4.lines", "stribe.runtime.simd.network"} <= used.keys()
    assert "stribe.connect4.results" not in used
    for source in used.values():  # The key would miss these forms of import.
        assert not re.search(r"^\s*(import stribe|from \.)", source, re.MULTILINE)


def test_threads_that_race_for_a_kernels_memory_get_the_same():
    both_making = threading.Barrier(2, timeout=30)
    memory = jit.pinned_cache(lambda _: [both_making.wait()])
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(memory, "kk")
    assert first is second is memory("k")


def test_a_processor_with_only_the_basic_instructions(cache):
    """The kernels stay in pytest's cache, so they are compiled again only after an edit."""
    folder = cache.mkdir("basic-kernels")
    basic = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    start(SOLVE, "9x7", NUMBA_CACHE_DIR=str(folder), **basic)
    here = {path.name for path in kernel_cache.cache_folder(SEARCH).iterdir()}
    assert {path.name for path in folder.rglob("*9x7*.kernel")} - here


@pytest.fixture
def only_a_temporary_folder(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "file"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path / f"stribe-{os.getuid()}"


@pytest.mark.unix
def test_the_cache_falls_back_to_a_temporary_folder(only_a_temporary_folder):
    assert (
        kernel_cache.cache_folder.__wrapped__("stribe.runtime.jit").parent
        == only_a_temporary_folder
    )


@pytest.mark.unix
def test_a_user_needs_no_home(only_a_temporary_folder, monkeypatch):
    monkeypatch.delenv("XDG_CACHE_HOME")
    monkeypatch.delenv("HOME", raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    folder = kernel_cache.cache_folder.__wrapped__("stribe.runtime.jit")
    assert folder.parent == only_a_temporary_folder


@pytest.mark.unix
def test_a_temporary_folder_that_others_can_write_is_not_trusted(only_a_temporary_folder):
    only_a_temporary_folder.mkdir()
    only_a_temporary_folder.chmod(0o777)
    assert kernel_cache.cache_folder.__wrapped__("stribe.runtime.jit") is None
