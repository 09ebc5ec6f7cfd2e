import signal

import pytest
from hypothesis import settings

from stribe import Solver
from tests.support.server import running

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the processes that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def solver():
    """All boards share this table, as they do in the service."""
    return Solver(table_mb=64, books=False)


@pytest.fixture(scope="session")
def server():
    with running("--threads", "2", "--table-mb", "64") as started:
        yield started
