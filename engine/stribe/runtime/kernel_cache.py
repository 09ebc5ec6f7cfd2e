"""Compiled kernels are kept on disk, one to a file, after a checksum.

Numba's own cache would not notice an edit to an imported module or a damaged file. It also imports
the whole compiler before it loads anything, which takes longer than most commands.
"""

import hashlib
import inspect
import os
import pickle
import re
import secrets
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import platformdirs
from numba.core import serialize
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys

_IMPORT = re.compile(r"from (stribe[\w.]*) import (\([^)]*|.*)")
_DIGEST_BYTES = hashlib.sha256().digest_size


def kernel_path(module: str, name: str, arguments: tuple[Any, ...]) -> Path | None:
    """Return the file of a kernel for this processor, or None if no folder can be written."""
    target = cpu_target.target_context.codegen().magic_tuple(), sys.version_info[:2]
    digest = hashlib.sha256(f"{module} {target} {arguments}".encode()).hexdigest()
    folder = cache_folder(module)
    return folder and folder / f"{name}-{digest[:16]}.kernel"


def read_kernel(path: Path) -> CompileResult | None:
    """Load a kernel, or return None if its file is missing or damaged."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    digest, payload = data[:_DIGEST_BYTES], data[_DIGEST_BYTES:]
    if digest != _checksum(path, payload):
        return None
    rtsys.initialize(cpu_target.target_context)
    return CompileResult._rebuild(cpu_target.target_context, *pickle.loads(payload))


def write_kernel(path: Path, kernel: CompileResult) -> None:
    """Store a kernel so that its file appears whole. On a full disk it is simply not kept."""
    assert not kernel.library.has_dynamic_globals, "The kernel holds an address of this process."
    payload, unfinished = serialize.dumps(kernel._reduce()), path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        try:
            unfinished.write_bytes(_checksum(path, payload) + payload)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)


def _checksum(path: Path, payload: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + payload).digest()


@cache
def cache_folder(module: str) -> Path | None:
    """Return the first writable cache folder for a module's kernels, or None.

    Its name is a hash of all the source that they may use.
    """
    digest = hashlib.sha256(f"{numba.__version__} {llvmlite.__version__}".encode())
    for _, source in sorted(sources_behind(module).items()):
        digest.update(source.encode())
    for parent in _cache_parents():
        folder = parent / f"kernels-{digest.hexdigest()[:16]}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            check_writable(folder)
        except OSError:
            continue
        return folder
    return None


def check_writable(folder: Path) -> None:
    """Raise an OSError if a folder takes no files. On Windows, `tempfile` would try for hours."""
    probe = folder / f".{secrets.token_hex(8)}"
    probe.touch(exist_ok=False)
    probe.unlink()


def sources_behind(module: str) -> dict[str, str]:
    """Return the source of a module and of every one of ours that it imports, by name."""
    found, names = {}, [module]
    while names:
        name = names.pop()
        root = Path(inspect.getfile(sys.modules[name.partition(".")[0]])).parents[1]
        path = root / f"{name.replace('.', '/')}.py"
        if name not in found and path.exists():
            found[name] = path.read_text("utf-8")
            for source, imported in _IMPORT.findall(found[name]):
                names += [source, *(f"{source}.{each}" for each in re.findall(r"\w+", imported))]
    return found


def _cache_parents() -> Iterator[Path]:
    if numba.config.CACHE_DIR:
        yield Path(numba.config.CACHE_DIR) / "stribe"
    with suppress(RuntimeError):  # A container's user may have no home.
        yield platformdirs.user_cache_path("stribe", appauthor=False)
    if sys.platform == "win32":  # Its temporary folder lies beside that one.
        return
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
