"""These routes serve the probes and the metrics."""

from litestar import Response, route
from litestar.handlers import HTTPRouteHandler
from prometheus_client import generate_latest

from stribe_service.api.requests import READ, json_response
from stribe_service.errors import NotReadyError
from stribe_service.games.backend import Backend
from stribe_service.schemas.catalog import Health


def routes(backend: Backend) -> list[HTTPRouteHandler]:
    @route("/healthz", http_method=READ)
    async def healthz() -> Response[bytes]:
        return json_response(Health("ok"))

    @route("/readyz", http_method=READ)
    async def readyz() -> Response[bytes]:
        if backend.draining:
            raise NotReadyError("This process is shutting down. Ask another.")
        return json_response(Health("ok"))

    @route("/metrics", http_method=READ)
    async def metrics() -> Response[bytes]:
        text = generate_latest(backend.metrics.registry)
        return Response(text, media_type="text/plain; version=0.0.4")

    return [healthz, readyz, metrics]
