"""Tests start a real server process on a loopback port through this module."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import httpx
from prometheus_client.parser import text_string_to_metric_families

T = TypeVar("T")

STRIBE = str(Path(sys.executable).with_name("stribe"))

AMPLE_MS = 60_000
"""A search that must finish gets this time limit, so that a busy machine cannot cut it short."""


def clean_environment(**variables: str) -> dict[str, str]:
    return {k: v for k, v in os.environ.items() if not k.startswith("STRIBE_")} | variables


def wait_for(condition: Callable[[], T | None], seconds: float = 30) -> T:
    """Wait until a condition holds. The time limit only ends a hang, and measures nothing."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return result


@dataclass
class Server:
    process: subprocess.Popen[bytes]
    url: str
    client: httpx.Client
    log: Path

    def get(self, path: str, **parameters: str | int) -> httpx.Response:
        return self.client.get(path, params=parameters)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the process, so that all that is sent in the block reaches it at one moment."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def memory_mib(self, kind: str) -> int:
        """Read the memory in use (`VmRSS`) or its peak (`VmHWM`). Only Linux reports them."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(rf"{kind}:\s*(\d+)", status)[0]) // 1024

    def metric(self, name: str, **labels: str) -> float:
        """Return the sum of all the metric's series that have these labels."""
        families = text_string_to_metric_families(self.get("/metrics").text)
        samples = [sample for family in families for sample in family.samples]
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )


@contextmanager
def running(
    *flags: str,
    command: Sequence[str] = (STRIBE, "serve", "--port", "0"),
    variables: Mapping[str, str] | None = None,
    folder: Path | None = None,
    stop: signal.Signals = signal.SIGTERM,
) -> Iterator[Server]:
    environment = clean_environment(**{"STRIBE_DRAIN_SECONDS": "0", **(variables or {})})
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        log, arguments = Path(temporary, "log"), [*command, *flags]
        with log.open("wb") as output:
            process = subprocess.Popen(arguments, stderr=output, env=environment, cwd=folder)

        def address() -> re.Match[str] | None:
            assert process.poll() is None, log.read_text()
            return re.search(r" on (http://[\d.:a-f\[\]]+:\d+)\s", log.read_text())

        try:
            url = wait_for(address, seconds=600)[1]
            limits = httpx.Limits(max_connections=None)
            with httpx.Client(base_url=url, timeout=90, trust_env=False, limits=limits) as client:
                yield Server(process, url, client, log)
        finally:
            process.send_signal(stop)
            try:
                process.wait(30)
            finally:
                process.kill()
