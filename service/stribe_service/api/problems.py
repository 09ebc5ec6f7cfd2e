"""Every failed request is answered here, with an RFC 9457 problem."""

import msgspec
from litestar import Response
from litestar.exceptions import HTTPException

from stribe.language import for_players
from stribe_service.api.requests import LANGUAGE, AnyRequest
from stribe_service.errors import InvalidRequestError, ServiceError, new_problem, to_problem

MEDIA_TYPE = "application/problem+json"

_ROUTING_ERRORS = {
    404: ("not_found", "There is no such route. /docs lists them all."),
    405: ("method_not_allowed", "This route takes only the methods in the Allow header."),
}


def respond(request: AnyRequest, error: Exception) -> Response[bytes]:
    if isinstance(error, HTTPException) and (status := error.status_code) < 500:
        code, detail = _ROUTING_ERRORS.get(status, (InvalidRequestError.code, error.detail))
        problem = new_problem(status, code, detail)
    else:
        language = request.scope.get(LANGUAGE)
        problem = to_problem(error, str(language or "en"))
        if language and (words := for_players(error, str(language))):
            problem.player_detail = words
    headers = {"cache-control": "no-store"}
    if isinstance(error, HTTPException | ServiceError):
        headers |= error.headers or {}
    body = msgspec.json.encode(problem)
    return Response(body, status_code=problem.status, media_type=MEDIA_TYPE, headers=headers)
