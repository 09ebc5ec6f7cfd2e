"""The ASGI application."""

from litestar import Litestar
from litestar.types import ASGIApp

from service import problems
from service.analyst import Analyst
from service.middleware import Cors, Measure
from service.routes import batch, coaching, connect4, docs, games, operations, protocols


def create_router(analyst: Analyst) -> Litestar:
    return Litestar(
        [
            *connect4.routes(analyst),
            *coaching.routes(analyst),
            *batch.routes(analyst),
            *protocols.routes(analyst),
            *games.routes(analyst),
            *operations.routes(analyst),
            *docs.routes(analyst.settings),
        ],
        exception_handlers={Exception: problems.respond},
        openapi_config=None,  # it drops parts of msgspec's schemas; see `service.openapi`
        logging_config=None,
    )


def create_app(analyst: Analyst) -> ASGIApp:
    return Measure(Cors(create_router(analyst), analyst.settings.cors_origins), analyst.metrics)
