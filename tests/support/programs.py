"""Programs from outside Python run on loopback for as long as a test needs them."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.games import ROOT
from tests.support.server import wait_for


def program(name: str) -> str:
    """Find a program. If it is missing, skip the test, or fail it where `EVERY_TEST` is set."""
    if found := shutil.which(name):
        return found
    if os.environ.get("EVERY_TEST"):
        pytest.fail(f"{name} is not on the path")
    pytest.skip(f"{name} is not on the path")


def node_modules() -> Path:
    """Return the folder of npm's packages, which `make test` installs where npm is found."""
    program("npm")
    return ROOT / "tests/node/node_modules"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def started(
    name: str, *arguments: object, port: int, folder: Path
) -> Iterator[subprocess.Popen[bytes]]:
    """Start a program and wait until it listens. Its output goes to a file in the folder."""
    log = folder / f"{name}.log"
    with log.open("ab") as output:
        command = [program(name), *map(str, arguments)]
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
    try:
        wait_for(lambda: is_listening(port) or process.poll() is not None, seconds=120)
        assert process.poll() is None, log.read_text()
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def valkey(port: int, folder: Path) -> Iterator[subprocess.Popen[bytes]]:
    options = ("--port", port, "--bind", "127.0.0.1", "--save", "")
    with started("valkey-server", *options, port=port, folder=folder) as process:
        yield process
