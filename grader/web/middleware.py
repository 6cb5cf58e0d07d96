"""Security middleware: response headers, and checks on the host, the origin and the body size."""

from collections.abc import Sequence

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_HOSTS = ("127.0.0.1", "localhost")
MAX_BODY_BYTES = 10**6
# Styles may be inline, since MathML has style attributes. Scripts may not.
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
        "style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_middleware(
    hosts: Sequence[str] = LOOPBACK_HOSTS,
    max_body_bytes: int = MAX_BODY_BYTES,
    max_upload_bytes: int = MAX_BODY_BYTES,
) -> list[Middleware]:
    """Return the middleware of an application. Accepting only `hosts` prevents DNS rebinding."""
    return [
        Middleware(_SecurityHeaders),
        Middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False),
        Middleware(_CrossSiteFilter),
        Middleware(_BodyLimit, max_body_bytes, max_upload_bytes),
    ]


class _SecurityHeaders:
    """Adds `_SECURITY_HEADERS` to every response."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SECURITY_HEADERS)
            await send(message)

        await self.app(scope, receive, send_with_headers)


class _CrossSiteFilter:
    """Rejects every cross-site request except a navigation by link."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "http" and _is_cross_site(scope["method"], Headers(scope=scope)):
            app = PlainTextResponse("Requests from other sites are refused.", 403)
        await app(scope, receive, send)


def _is_cross_site(method: str, headers: Headers) -> bool:
    if method == "GET" and headers.get("sec-fetch-mode") == "navigate":
        return False
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # Over plain HTTP, browsers send the headers above only to localhost.
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


class _BodyLimit:
    """Raises HTTP 413 once a request body exceeds `max_body_bytes`. The limit for a multipart form,
    whose files go to disk, is `max_upload_bytes`."""

    def __init__(self, app: ASGIApp, max_body_bytes: int, max_upload_bytes: int) -> None:
        self.app, self.max_body_bytes, self.max_upload_bytes = app, max_body_bytes, max_upload_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_upload = Headers(scope=scope).get("content-type", "").startswith("multipart/form-data")
        size, max_bytes = 0, self.max_upload_bytes if is_upload else self.max_body_bytes

        async def receive_with_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > max_bytes:
                raise HTTPException(413)
            return message

        await self.app(scope, receive_with_limit, send)
