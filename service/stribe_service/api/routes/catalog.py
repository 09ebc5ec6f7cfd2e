"""`/v1/games` lists the games, boards, limits and books of this service."""

from litestar import Response, route
from litestar.handlers import HTTPRouteHandler

from stribe.connect4 import published
from stribe.connect4.board import LINE_LENGTHS, MAIN_BOARDS, MAX_BITS, SIDES
from stribe_service import VERSION
from stribe_service.api.requests import READ, json_response
from stribe_service.games.backend import Backend
from stribe_service.games.base import GameAdapter
from stribe_service.games.registry import ADAPTERS
from stribe_service.schemas.catalog import Book, Catalog, Game, Limits, PublishedResult
from stribe_service.schemas.questions import MAX_BATCH_BYTES, MAX_BODY_BYTES, MAX_POSITION_LENGTH


def _entry(adapter: GameAdapter) -> Game:
    names = *adapter.endpoints, *(f"board.{suffix}" for suffix in adapter.pictures)
    paths = [f"{adapter.prefix}/{name}" for name in names]
    return Game(
        adapter.id, adapter.name, adapter.description, [*paths, "/v1/batch"], dict(adapter.presets)
    )


def catalog(backend: Backend) -> Catalog:
    settings, books_by_board = backend.settings, backend.state.books.values()
    return Catalog(
        version=VERSION,
        games=list(map(_entry, ADAPTERS.values())),
        boards=[str(board) for board in MAIN_BOARDS],
        limits=Limits(
            min_columns=SIDES[0],
            max_columns=SIDES[-1],
            min_rows=SIDES[0],
            max_rows=SIDES[-1],
            max_bits=MAX_BITS,
            min_connect=LINE_LENGTHS[0],
            max_connect=LINE_LENGTHS[-1],
            default_time_limit_ms=settings.default_time_limit_ms,
            max_time_limit_ms=settings.max_time_limit_ms,
            max_position_length=MAX_POSITION_LENGTH,
            max_body_bytes=MAX_BODY_BYTES,
            max_batch_bytes=MAX_BATCH_BYTES,
        ),
        books=[
            Book(book.name, str(book.board), book.board.connect, book.plies, len(book.records))
            for books in books_by_board
            for book in books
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


def routes(backend: Backend) -> list[HTTPRouteHandler]:
    answer = catalog(backend)

    @route("/v1/games", http_method=READ)
    async def games() -> Response[bytes]:
        return json_response(answer)

    return [games]
