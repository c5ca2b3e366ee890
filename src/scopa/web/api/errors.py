"""Every refusal as `{"code", "message"}`, in the caller's language."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from scopa.rules.errors import N_, ScopaError, quoted
from scopa.tables.model import errors
from scopa.web.pages.language import translator_for
from scopa.web.pages.routes import not_found


class TooLargeError(ScopaError):
    """A body beyond the limits."""


class Problem(BaseModel):
    """`code` is for programs. `message` is for people, in the caller's language."""

    code: str
    message: str


_STATUSES: dict[type[ScopaError], int] = {
    errors.TokenError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    TooLargeError: 413,
    errors.LimitError: 429,
    errors.UnavailableError: 503,
}
_MEANINGS = {
    401: "The token is missing, or holds no seat at this table.",
    403: "This seat may not do that.",
    404: "There is no such table or code.",
    409: "The table's present state rules that out.",
    413: "The body is too large, or nested too deeply.",
    422: "The request is malformed, or breaks the rules.",
    429: "Over a limit.",
    503: "The database or the search failed. Trying again is safe.",
}
_FAULTS = {
    "json_invalid": N_("The body is not valid JSON."),
    "missing": N_("The field {field} is missing."),
    "extra_forbidden": N_("There is no field {field}."),
    "string_type": N_("{field} must be text, not {value}."),
    "int_type": N_("{field} must be a whole number, not {value}."),
    "list_type": N_("{field} must be a list, not {value}."),
    "dict_type": N_("{field} must be an object, not {value}."),
    "bool_type": N_("{field} must be true or false, not {value}."),
    "literal_error": N_("{field} can't be {value}. It takes: {allowed}."),
}


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's refusals, for its OpenAPI description. Any route can give 413 and 422."""
    return {status: {"model": Problem, "description": _MEANINGS[status]} for status in (*statuses, 413, 422)}


def status_of(error: ScopaError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def refusal(
    request: Request, error: ScopaError, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    status = status or status_of(error)
    problem = {"code": error.code, "message": translator_for(request).explain(error)}
    response = Response(json.dumps(problem), status, headers, "application/json")
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    elif status == 503 or error.code == "rate_limited":
        response.headers["retry-after"] = str(error.details.get("seconds", 1))
    return response


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(ScopaError)
    async def refused(request: Request, error: ScopaError) -> Response:
        return refusal(request, error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal(request, _first_fault(error))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:
            return refusal(request, ScopaError("bad_request", _FAULTS["json_invalid"]))
        if error.status_code == 405:
            wrong = ScopaError("bad_method", N_("This address does not take that method."))
            return refusal(request, wrong, 405, error.headers)
        if request.scope["path"].startswith("/api/"):
            return refusal(
                request, errors.NotFoundError("not_found", N_("There is nothing at this address."))
            )
        return not_found(request)

    @app.exception_handler(Exception)
    async def failed(request: Request, _: Exception) -> Response:
        return refusal(request, ScopaError("server_error", N_("Something went wrong on the server.")), 500)


def _first_fault(error: RequestValidationError) -> ScopaError:
    fault = error.errors()[0]
    if len(fault["loc"]) == 1:
        return ScopaError("bad_request", N_("The body must be a JSON object, sent as application/json."))
    return ScopaError(
        "bad_request",
        _FAULTS.get(fault["type"], N_("{field} can't be {value}.")),
        field=quoted(".".join(map(str, fault["loc"][1:]))),
        value=quoted(fault.get("input")),
        allowed=fault.get("ctx", {}).get("expected", "").replace(" or ", ", "),
    )
