"""The routes, and the status of each error."""

from collections.abc import Collection
from pathlib import Path

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from text2sql.answer import Answer
from text2sql.database import QueryError, QueryTimeout
from text2sql.errors import Text2SQLError
from text2sql.language.words import check_question
from text2sql.web.dialogues import Dialogues
from text2sql.web.guard import Guard, error
from text2sql.web.service import Service

STATIC = Path(__file__).parent / "static"
MAX_BODY = 32_768  # bytes: the longest question fits, even with every character escaped
ANSWERING = 8  # questions at once; the others wait their turn
USAGE = 'Send {"question": "..."}, and for a follow-up, "after": the id of an answer.'


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid")

    question: str
    after: str | None = None


def create_app(service: Service, hosts: Collection[str] = ()) -> ASGIApp:
    """`hosts` are the names that the server answers to, besides those of the loopback."""
    app = FastAPI(openapi_url=None)  # its documentation pages load scripts from outside
    app.mount("/static", StaticFiles(directory=STATIC))
    for kind in (HTTPException, Text2SQLError, Exception):
        app.add_exception_handler(kind, _explain)
    dialogues = Dialogues()
    # Pictures have a thread of their own, so that no answer queues behind them.
    answering, drawing = CapacityLimiter(ANSWERING), CapacityLimiter(1)

    def turns_up_to(key: str) -> tuple[Answer, ...]:
        if (turns := dialogues.get(key)) is None:
            raise HTTPException(404, "The server no longer has that answer. Start a new dialogue.")
        return turns

    def answer(question: Question) -> JSONResponse:
        try:
            check_question(question.question)
        except Text2SQLError as problem:
            raise HTTPException(422, str(problem)) from None
        history = () if question.after is None else turns_up_to(question.after)
        found = service.ask(question.question, history)
        return JSONResponse({"id": dialogues.add(history, found), **found.to_json()})

    @app.api_route("/", methods=["GET", "HEAD"])
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @app.get("/api/schema")
    def schema() -> JSONResponse:
        return JSONResponse(service.schema())

    @app.post("/api/ask")
    async def ask(request: Request) -> JSONResponse:
        return await to_thread.run_sync(answer, await _read_question(request), limiter=answering)

    @app.get("/api/graph/{key}")
    async def graph(key: str) -> JSONResponse:
        *history, last = turns_up_to(key)
        picture = await to_thread.run_sync(service.picture, last.question, history, limiter=drawing)
        return JSONResponse(picture)

    return Guard(app, hosts)


async def _read_question(request: Request) -> Question:
    # A form on another site cannot send this type.
    if request.headers.get("content-type", "").split(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send the header Content-Type: application/json.")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY:
                raise HTTPException(413, f"The request is over {MAX_BODY:,} bytes. Shorten it.")
        return Question.model_validate_json(body)
    except ClientDisconnect:
        raise HTTPException(400, "The request ended early. Send it again.") from None
    except ValidationError as invalid:
        first = invalid.errors()[0]
        status = 400 if first["type"] == "json_invalid" else 422
        place = "".join(f"{name}: " for name in first["loc"])
        raise HTTPException(status, f"{place}{first['msg']}. {USAGE}") from None


def _explain(request: Request, problem: Exception) -> JSONResponse:
    match problem:
        case HTTPException():
            return JSONResponse({"error": problem.detail}, problem.status_code, problem.headers)
        case QueryTimeout():
            return error(504, str(problem))
        case QueryError():
            return error(422, str(problem))
        case Text2SQLError():  # the question was checked already, so the database is at fault
            return error(503, str(problem))
    return error(500, "The server failed. Its terminal shows why.")
