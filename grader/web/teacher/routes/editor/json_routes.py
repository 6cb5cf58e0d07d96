"""Routes that take a JSON body and run in a worker thread."""

from collections.abc import Callable
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from grader.spec.source_files import MAX_BYTES

Body = TypeVar("Body")
SourceText: TypeAlias = Annotated[str, msgspec.Meta(max_length=MAX_BYTES)]


def make_json_route(name: str, body_type: type[Body], handle: Callable[[Body], object]) -> Route:
    """Return the POST route `editor/NAME`, which responds with the result of `handle`."""

    async def handle_request(request: Request) -> Response:
        try:
            body = msgspec.json.decode(await request.body(), type=body_type)
        except msgspec.DecodeError:
            raise HTTPException(400) from None
        return JSONResponse(await run_in_threadpool(handle, body))

    return Route(f"/teacher/editor/{name}", handle_request, methods=["POST"])
