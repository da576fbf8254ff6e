"""The routes. They read their own bodies, so that the token and the size are checked before anything is parsed."""

import asyncio
import base64
import secrets
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from fastapi import FastAPI
from fastapi import Request as Http
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError
from starlette.requests import ClientDisconnect

from hearthling import __version__
from hearthling.assistant import Assistant, Request, Turn
from hearthling.errors import BadInput, TooLarge, Unavailable
from hearthling.server.faults import Unauthorised, answer_faults

if TYPE_CHECKING:
    from hearthling.voice.recorded import RecordedSpeech

MAX_JSON_BYTES = 64 * 1024
UPLOAD_SECONDS = 60
_Label = Annotated[str | None, Field(max_length=200)]


class Speaker(BaseModel):
    conversation_id: _Label = None
    area: _Label = None
    person: _Label = None

    def request(self, text: str = "") -> Request:
        return Request(text, self.area, self.conversation_id, self.person)


class Command(Speaker):
    text: str


class VoiceQuery(Speaker):
    speak: bool = False


class Since(BaseModel):
    after: float = 0


@dataclass
class Api:
    assistant: Assistant
    token: str
    speech: "RecordedSpeech | None" = None

    async def health(self, http: Http) -> JSONResponse:
        home = self.assistant.home
        state = {"connected": home.connected, "name": home.name, "problem": home.problem}
        return JSONResponse({"version": __version__, "home": state, "voice": self.speech is not None})

    async def command(self, http: Http) -> JSONResponse:
        self._admit(http)
        command = _parse(Command, await _body(http, MAX_JSON_BYTES))
        return JSONResponse(_fields(await self.assistant.handle(command.request(command.text))))

    async def voice(self, http: Http) -> JSONResponse:
        self._admit(http)
        if self.speech is None:
            raise Unavailable("Speech is switched off on this server.")
        from hearthling.voice.audio import MAX_AUDIO_BYTES
        from hearthling.voice.recorded import HEARD_NOTHING

        query = _parse(VoiceQuery, dict(http.query_params))
        request = await self.speech.hear(await _body(http, MAX_AUDIO_BYTES), query.request(), self.assistant)
        turn = await self.assistant.handle(request) if request.text.strip() else HEARD_NOTHING
        answer = {"transcript": request.text, **_fields(turn)}
        if query.speak:
            try:
                answer["audio"] = base64.b64encode(await self.speech.speak(turn.reply)).decode()
            except Unavailable as error:  # the house has changed by now, and the caller must hear of that
                answer |= {"audio": None, "audio_error": str(error)}
        return JSONResponse(answer)

    async def announcements(self, http: Http) -> JSONResponse:
        self._admit(http)
        after = _parse(Since, dict(http.query_params)).after
        return JSONResponse({"announcements": [asdict(a) for a in self.assistant.announcements if a.at > after]})

    def _admit(self, http: Http) -> None:
        scheme, _, token = http.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(token.strip().encode(), self.token.encode()):
            raise Unauthorised("That request needs the admin token, as a bearer token.")


def make_app(api: Api) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_route("/api/command", api.command, ["POST"])
    app.add_route("/api/voice", api.voice, ["POST"])
    app.add_route("/api/health", api.health, ["GET"])
    app.add_route("/api/announcements", api.announcements, ["GET"])
    answer_faults(app)
    return app


def _fields(turn: Turn) -> dict[str, Any]:
    return {"reply": turn.reply, "asks": turn.asks, "acted": turn.acted, "by_model": turn.by_model}


async def _body(http: Http, limit: int) -> bytes:
    too_large = TooLarge(f"That request is larger than the limit of {limit // 1024:,} KiB.")
    if int(http.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in http.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise BadInput("That request did not arrive whole.") from None
    if not body:
        raise BadInput("That request has an empty body.")
    return bytes(body)


_Model = TypeVar("_Model", bound=BaseModel)


def _parse(model: type[_Model], content: bytes | dict[str, str]) -> _Model:
    try:
        if isinstance(content, bytes):
            return model.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
        return model.model_validate(content)
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            raise BadInput('The body must be JSON in UTF-8, such as {"text": "turn on the light"}.') from None
        raise BadInput(f"The field {fault['loc'][0]} is not right: {fault['msg'].lower()}.") from None
