"""The service's own errors are defined here, with the way from any error to a `Problem`."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from types import MappingProxyType
from typing import ClassVar

from stribe.errors import IllegalMoveError, InvalidArgumentError, StribeError
from stribe.language import Language, in_language
from stribe_service.schemas.problem import Problem

_RETRY_SOON = MappingProxyType({"retry-after": "1"})
_TITLES = {status.value: status.phrase for status in HTTPStatus} | {
    413: "Content Too Large",
    422: "Unprocessable Content",
    499: "Client Closed Request",
}

_log = logging.getLogger("stribe")


class SettingError(ValueError):
    """A setting is wrong. The message names its flag or environment variable."""


class ServiceError(Exception):
    """The service raises these to refuse a request. The engine raises `StribeError`."""

    status: ClassVar[int]
    code: ClassVar[str]
    headers: Mapping[str, str] = MappingProxyType({})


class InvalidRequestError(ServiceError):
    status, code = 400, "invalid_request"


class UnauthorizedError(ServiceError):
    status, code = 401, "unauthorized"
    headers = MappingProxyType({"www-authenticate": 'Basic realm="stribe", Bearer'})


class TooSlowError(ServiceError):
    status, code = 408, "too_slow"


class TooLargeError(ServiceError):
    status, code = 413, "too_large"


class HeadTooLargeError(TooLargeError):
    status = 431


class QuotaExceededError(ServiceError):
    status, code = 429, "allowance_spent"

    def __init__(self, detail: str, retry_seconds: int) -> None:
        super().__init__(detail)
        self.headers = {"retry-after": str(retry_seconds)}


class ClientGoneError(ServiceError):
    """Nobody reads this answer. Its status, which is nginx's, is only for the metrics."""

    status, code = 499, "client_gone"


class OverloadedError(ServiceError):
    status, code, headers = 503, "overloaded", _RETRY_SOON


class NotReadyError(ServiceError):
    status, code, headers = 503, "not_ready", _RETRY_SOON


def new_problem(status: int, code: str, detail: str) -> Problem:
    title = _TITLES[status]
    return Problem(type="about:blank", title=title, status=status, code=code, detail=detail)


def to_problem(error: Exception, language: Language = "en") -> Problem:
    """Describe an error for the caller. An unexpected one is logged, and its text is not shown."""
    if isinstance(error, ServiceError):
        return new_problem(error.status, error.code, in_language(error, language))
    if not isinstance(error, StribeError):
        _log.error("A request failed.", exc_info=error)
        return new_problem(500, "internal_error", "The service failed. Its log has the cause.")
    problem = new_problem(
        400 if isinstance(error, InvalidArgumentError) else 422,
        error.code,
        in_language(error, language),
    )
    if isinstance(error, IllegalMoveError):
        problem.move_number = error.move_number
    return problem
