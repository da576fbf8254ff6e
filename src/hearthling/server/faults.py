"""Every fault leaves as one sentence, a stable code and the right status."""

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from hearthling.errors import BadInput, HearthlingError, TooLarge, Unavailable, Undecodable


class Unauthorised(HearthlingError):
    code = "unauthorised"


_STATUSES = ((Unauthorised, 401), (TooLarge, 413), (Undecodable, 415), (BadInput, 400), (Unavailable, 503))
_ROUTING = {404: ("not_found", "There is no such route."), 405: ("wrong_method", "That route takes another method.")}


def answer_faults(app: FastAPI) -> None:
    for kind in (HearthlingError, HTTPException, Exception):
        app.add_exception_handler(kind, _response)


async def _response(request: Request, error: Exception) -> JSONResponse:
    status, code, message = 500, "internal", "Something went wrong inside Hearthling: its log has the details."
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, Unauthorised) else None
    if isinstance(error, HearthlingError):
        status = next((number for kind, number in _STATUSES if isinstance(error, kind)), 500)
        code, message = error.code, str(error)
    elif isinstance(error, HTTPException) and error.status_code in _ROUTING:
        status, (code, message) = error.status_code, _ROUTING[error.status_code]
    return JSONResponse({"error": message, "code": code}, status, headers)
