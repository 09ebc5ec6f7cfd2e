"""The one place for Numba's options and its disk cache."""

import hashlib
import os
import platform
import stat
import tempfile
import threading
import types
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba

Kernel = Callable[..., Any]

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_compiling = threading.Lock()

# LLVM's plainest x86-64 lacks the 16-byte atomics that real ones have had since 2006.
if platform.machine() == "x86_64" and numba.config.CPU_NAME in ("generic", "x86-64"):
    numba.config.CPU_FEATURES = numba.config.CPU_FEATURES or "+cx16"


def subroutine(function: Kernel) -> Kernel:
    """Compile a function that only kernels call. It is cached as a part of them."""
    compiled: Kernel = numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)
    return compiled


def compile_kernel(function: Kernel, variant: str, arguments: tuple[Any, ...]) -> Kernel:
    """Load from disk, or compile, a function for these Numba types. It runs without the GIL."""
    # Under one name, variants would share a cache index, which racing processes can mix up.
    named = types.FunctionType(function.__code__, function.__globals__)
    named.__qualname__ = f"{function.__name__}_{variant}"
    with _compiling:
        folder = cache_folder()
        try:
            return _compile(named, arguments, folder)
        except numba.core.errors.NumbaError:
            raise
        except Exception:  # a damaged cache file or a full disk, either of which can raise anything
            for path in folder.glob(f"*/*.{named.__qualname__}-*") if folder else ():
                path.unlink(missing_ok=True)
            return _compile(named, arguments, None)


def _compile(function: Kernel, arguments: tuple[Any, ...], folder: Path | None) -> Kernel:
    dispatcher = numba.njit(**_OPTIONS)(function)
    if folder:
        configured, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = configured
    entry_point: Kernel = dispatcher.compile(arguments)
    _loaded.append(dispatcher)
    return entry_point


_loaded: list[object] = []  # machine code lives only as long as its dispatcher


@cache
def cache_folder() -> Path | None:
    """The first folder that can be written, if any.

    Its name is a hash of all engine sources, since Numba only notices edits to a kernel's own file.
    """
    digest = hashlib.sha256(f"{numba.__version__} {llvmlite.__version__}".encode())
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    for parent in _cache_parents():
        folder = parent / f"kernels-{digest.hexdigest()[:16]}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None


def _cache_parents() -> Iterator[Path]:
    if numba.config.CACHE_DIR:
        yield Path(numba.config.CACHE_DIR) / "stribe"
    home_cache = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
    if home_cache.is_absolute():
        yield home_cache / "stribe"
    try:
        private = Path(tempfile.gettempdir()) / f"stribe-{os.getuid()}"
        private.mkdir(mode=0o700, exist_ok=True)
        status = private.lstat()
    except OSError:
        return
    # The cache holds code, so a folder that another user could have prepared will not do.
    if (
        status.st_uid == os.getuid()
        and status.st_mode & 0o077 == 0
        and stat.S_ISDIR(status.st_mode)
    ):
        yield private
