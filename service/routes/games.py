"""`/v1/games`: what this service can be asked."""

from litestar import Response, route
from litestar.handlers import HTTPRouteHandler

from engine.catalog import CONNECT_FOUR, GAMES
from engine.connect4 import published
from engine.connect4.geometry import LINE_LENGTHS, MAIN_BOARDS, MAX_BITS, SIDES
from service.analyst import Analyst, default_time_limit_ms
from service.routes.exchange import READ, AnyRequest, json_response
from service.schemas.catalog import Book, Catalog, Game, Limits, PublishedResult
from service.schemas.questions import MAX_BATCH_BYTES, MAX_BODY_BYTES, MAX_POSITION_LENGTH

_ROUTES = {
    CONNECT_FOUR: [
        "/v1/position",
        "/v1/solve",
        "/v1/analysis",
        "/v1/hint",
        "/v1/review",
        "/v1/board.svg",
        "/v1/batch",
    ]
}


def catalog(analyst: Analyst) -> Catalog:
    settings, shelves = analyst.settings, analyst.resources.books.values()
    return Catalog(
        games=[Game(game.id, game.name, game.description, _ROUTES[game]) for game in GAMES],
        boards=[str(board) for board in MAIN_BOARDS],
        limits=Limits(
            min_columns=SIDES[0],
            max_columns=SIDES[-1],
            min_rows=SIDES[0],
            max_rows=SIDES[-1],
            max_bits=MAX_BITS,
            min_connect=LINE_LENGTHS[0],
            max_connect=LINE_LENGTHS[-1],
            default_time_limit_ms=default_time_limit_ms(settings),
            max_time_limit_ms=settings.max_time_limit_ms,
            max_position_length=MAX_POSITION_LENGTH,
            max_body_bytes=MAX_BODY_BYTES,
            max_batch_bytes=MAX_BATCH_BYTES,
        ),
        books=[
            Book(book.name, str(book.board), book.board.connect, book.plies, len(book.records))
            for shelf in shelves
            for book in shelf
        ],
        published_results=[
            PublishedResult(
                board=str(result.board),
                connect=result.board.connect,
                winner=result.winner,
                plies_to_end=result.last_move,
                source="published",
                credit=published.CREDIT,
            )
            for result in published.EMPTY_BOARDS
        ],
    )


def routes(analyst: Analyst) -> list[HTTPRouteHandler]:
    answer = catalog(analyst)

    @route("/v1/games", http_method=READ)
    async def games(request: AnyRequest) -> Response[bytes]:
        return json_response(request, answer, lasting=False)

    return [games]
