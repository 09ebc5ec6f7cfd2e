import subprocess
from functools import cache

import pytest
import yaml

from tests.support.games import ROOT
from tests.support.programs import program

TARGETS = ["base", *(f"overlays/{path.name}" for path in (ROOT / "deploy/overlays").iterdir())]


@cache
def _built(target):
    text = subprocess.check_output([program("kustomize"), "build", ROOT / "deploy" / target])
    return list(yaml.safe_load_all(text))


@pytest.fixture(params=sorted(TARGETS))
def objects(request):
    return _built(request.param)


@pytest.fixture
def built():
    return _built
