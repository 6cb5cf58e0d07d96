"""Running an ASGI application with uvicorn."""

import errno
import gc
import signal
import socket
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from grader.errors import InputError
from grader.filesystem import ON_WINDOWS, describe_os_error
from grader.messages import Message

# On Windows, `select` fails beyond 512 sockets.
_MAX_CONNECTIONS = 500 if ON_WINDOWS else None
_MIN_OPEN_FILE_LIMIT = 4096
_active_clients: list[tuple[str, int]] = []
"""The client address of each request in progress."""


class _LimitedListener(socket.socket):
    """A listening socket that evicts the oldest idle connection past `_MAX_CONNECTIONS`.

    uvicorn's `limit_concurrency` rejects requests, but leaves idle sockets open.
    """

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(fileno=listener.detach())
        self._clients: dict[socket.socket, tuple[str, int]] = {}

    def accept(self) -> tuple[socket.socket, Any]:
        if _MAX_CONNECTIONS is None:
            return super().accept()
        self._clients = {s: client for s, client in self._clients.items() if s.fileno() >= 0}
        if len(self._clients) > _MAX_CONNECTIONS:
            self._evict_idle_connection()
            raise BlockingIOError  # The event loop retries after closing the evicted connection.
        connection, client = super().accept()
        self._clients[connection] = client
        return connection, client

    def _evict_idle_connection(self) -> None:
        for connection, client in self._clients.items():
            if client not in _active_clients:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
                return


def _track_requests(app: ASGIApp) -> ASGIApp:
    """Wrap `app` so that `_active_clients` lists its requests in progress."""

    async def handle_request(scope: Scope, receive: Receive, send: Send) -> None:
        _active_clients.append(client := scope["client"])
        try:
            await app(scope, receive, send)
        finally:
            _active_clients.remove(client)

    return handle_request


def create_listener(port: int, host: str = "127.0.0.1") -> socket.socket:
    """Return a socket that is already listening. A `port` of 0 selects any free port."""
    try:
        listener = _LimitedListener(socket.create_server((host, port)))
    except OSError as error:
        reason = describe_os_error(error)
        if error.errno == errno.EADDRINUSE:
            reason = Message("serving.port_in_use")
        raise InputError("serving.port_unavailable", port=port, reason=reason) from None
    # asyncio sets this only on its own sockets. Without it, a response body waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def get_url(listener: socket.socket) -> str:
    return "http://{}:{}/".format(*listener.getsockname())


def create_server(app: ASGIApp) -> uvicorn.Server:
    """Return a server for `app` that is not started yet."""
    config = uvicorn.Config(
        _track_requests(app),
        log_level="warning",
        lifespan="off",
        http="httptools",
        ws="none",
        proxy_headers=False,
        # Windows's default loop stops listening for good if a device drops out as it connects.
        loop="asyncio:SelectorEventLoop",
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def run_server(app: ASGIApp, listener: socket.socket) -> None:
    """Serve `app` on `listener`, and return normally on Ctrl+C or SIGTERM."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _raise_open_file_limit()
    gc.freeze()  # Otherwise each full collection traverses every copy and delays requests.
    with listener, suppress(KeyboardInterrupt):
        create_server(app).run([listener])


def _raise_open_file_limit() -> None:
    """Raise the soft limit. With the 256 of macOS, connections leave none for the gradebook."""
    if sys.platform != "win32":
        import resource

        soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft_limit < _MIN_OPEN_FILE_LIMIT:
            new_limit = _MIN_OPEN_FILE_LIMIT
            if hard_limit != resource.RLIM_INFINITY:
                new_limit = min(new_limit, hard_limit)
            resource.setrlimit(resource.RLIMIT_NOFILE, (new_limit, hard_limit))
