"""`/v1/hint`, `/v1/review` and `/v1/board.svg`."""

from litestar import Response, route
from litestar.handlers import HTTPRouteHandler
from msgspec import structs

from service import picture
from service.analyst import Analyst, last_disc_of, position_of
from service.routes.exchange import (
    ASK,
    READ,
    AnyRequest,
    ask,
    caching,
    json_response,
    read_question,
)
from service.schemas.questions import (
    AnalysisQuestion,
    HintQuestion,
    PictureQuestion,
    ReviewQuestion,
)

SVG = "image/svg+xml"


def routes(analyst: Analyst) -> list[HTTPRouteHandler]:
    @route("/v1/hint", http_method=ASK)
    async def hint(request: AnyRequest) -> Response[bytes]:
        answer = await ask(request, analyst.hint, await read_question(request, HintQuestion))
        return json_response(request, answer, lasting=False)

    @route("/v1/review", http_method=ASK)
    async def review(request: AnyRequest) -> Response[bytes]:
        answer = await ask(request, analyst.review, await read_question(request, ReviewQuestion))
        return json_response(request, answer, lasting=answer.search.complete)

    @route("/v1/board.svg", http_method=READ)
    async def board(request: AnyRequest) -> Response[bytes]:
        question, moves, complete = await read_question(request, PictureQuestion), [], True
        analyst.seconds_for(question)
        if question.scores:
            shared = {n: v for n, v in structs.asdict(question).items() if n != "scores"}
            analysis = await ask(request, analyst.analysis, AnalysisQuestion(**shared))
            moves, complete = analysis.moves, analysis.search.complete
        drawing = picture.svg(position_of(question), moves, last_disc_of(question))
        return Response(
            drawing.encode(), media_type=SVG, headers=caching(request, lasting=complete)
        )

    return [hint, review, board]
