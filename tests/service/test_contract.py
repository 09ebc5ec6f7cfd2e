"""`openapi.yaml` and its examples must agree with the service."""

import json
import re

import jsonschema
import pytest
import yaml

from stribe.errors import StribeError
from stribe_service.api.app import create_router
from stribe_service.api.auth import ApiKeys
from stribe_service.api.openapi.parts import EXAMPLE_PROBLEMS
from stribe_service.api.problems import _ROUTING_ERRORS
from stribe_service.errors import ServiceError
from stribe_service.games.backend import Backend
from stribe_service.games.registry import ADAPTERS, WITH_ROUTES
from stribe_service.schemas.problem import CODES
from stribe_service.settings import Settings
from tests.support.games import ROOT
from tests.support.server import running

CONNECT4 = ADAPTERS["connect4"]
CONTRACT = ROOT / "openapi.yaml"


def test_the_file_is_what_the_service_serves(server):
    assert server.get("/openapi.yaml").text == CONTRACT.read_text(), "run `make openapi`"


def test_no_two_schemas_have_one_name():
    """msgspec would rename both after their modules, and so break generated clients."""
    schemas = yaml.safe_load(CONTRACT.read_text())["components"]["schemas"]
    assert not [name for name in schemas if "." in name]


def test_every_route_is_in_the_contract():
    routes = create_router(Backend(Settings(table_mb=8)), ApiKeys(Settings())).routes
    served = {r.path: {m.lower() for m in r.methods} - {"head", "options"} for r in routes}
    api = {
        path: methods
        for path, methods in served.items()
        if not re.match("/(docs|explorer|openapi|$)", path)
    }
    paths = yaml.safe_load(CONTRACT.read_text())["paths"]
    assert api == {path: set(operations) for path, operations in paths.items()}


@pytest.mark.parametrize(
    "route", [name for name, each in CONNECT4.endpoints.items() if each.examples]
)
def test_the_examples_are_real_answers(server, route):
    patience = {} if route == "position" else {"time_limit_ms": 60_000}
    for name, expected in CONNECT4.endpoints[route].examples.items():
        answer = server.get(f"/v1/{route}", **CONNECT4.examples[name], **patience).json()
        assert answer | {"search": None} == expected | {"search": None}


def requests_of(path, method, operation):
    """Yield what `/docs` sends at the first click, with each example body in turn."""
    query = {
        each["name"]: each.get("example", each["schema"].get("default"))
        for each in operation.get("parameters", ())
    }
    query = {name: value for name, value in query.items() if value not in (None, "")}
    request = {"method": method, "url": path, "params": query}
    if "requestBody" not in operation:
        yield request
    for media_type, body in operation.get("requestBody", {}).get("content", {}).items():
        for example in body["examples"].values():
            sent = {"json" if media_type == "application/json" else "content": example["value"]}
            yield request | sent


def every_request(server):
    for path, item in yaml.safe_load(server.get("/openapi.yaml").text)["paths"].items():
        for method, operation in item.items():
            yield from requests_of(path, method, operation)


def test_every_example_is_answered():
    with running("--table-mb", "8") as server:
        answers = [server.client.request(**request) for request in every_request(server)]
    assert len(answers) > 90
    failed = [each for each in answers if not each.is_success or b'"error":' in each.content]
    assert [(str(each.request.url), each.text) for each in failed] == []


def test_every_problem_code_is_listed():
    def codes(kind):
        own = {kind.code} if hasattr(kind, "code") else set()
        return own.union(*map(codes, kind.__subclasses__()))

    routing = {code for code, _ in _ROUTING_ERRORS.values()}
    assert set(CODES) == codes(StribeError) | codes(ServiceError) | routing | {"internal_error"}


@pytest.mark.parametrize("adapter", WITH_ROUTES, ids=lambda adapter: adapter.id)
def test_batch_lines_have_only_the_fields_of_their_schema(server, adapter):
    components = yaml.load(CONTRACT.read_text(), yaml.CSafeLoader)["components"]
    schema = components["schemas"]["BatchLine"] | {"additionalProperties": False}
    item = json.dumps(next(iter(adapter.examples.values())))
    for what in adapter.batch_endpoints.keys() - {"grade"}:
        query = {"game": adapter.id, "what": what} | (
            {"time_limit_ms": 20} if what != "position" else {}
        )
        line = server.client.post("/v1/batch", params=query, content=item).json()
        assert "position" in line
        jsonschema.validate(line, schema | {"components": components})


def test_the_readme_shows_a_real_answer(server):
    readme = (ROOT / "README.md").read_text()
    target = re.search(r"curl 'http://127.0.0.1:8000(.*)'", readme)[1]
    shown = json.loads(re.search(r"```json(.*?)```", readme, re.DOTALL)[1])
    assert server.client.get(target).json() | {"search": None} == shown | {"search": None}


def test_the_example_problems_are_real(server):
    for moves, expected in EXAMPLE_PROBLEMS["422"].items():
        assert server.get("/v1/position", position=moves).json() == expected


def test_the_docs_page_needs_only_this_service(server):
    page = server.client.get("/docs/", follow_redirects=True)
    links = re.findall(r'(?:src=|href=|url: )"(?!data:)([^"]+)"', page.text)
    assert len(links) == 3
    for link in links:
        assert str(page.url.join(link)).startswith(server.url)
        assert server.client.get(page.url.join(link)).is_success
