"""Serving within what Windows and macOS allow."""

import socket
import struct
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from grader.filesystem import ON_WINDOWS
from grader.services.progress import Reporter
from grader.web import server
from tests.helpers import raises_error, run_successfully

NO_LINGER = struct.pack("hh" if ON_WINDOWS else "ii", 1, 0)


def open_connection(test_server):
    return socket.create_connection(("127.0.0.1", urlsplit(test_server.url).port), timeout=120)


def test_the_server_survives_connections_that_reset_immediately(test_server):
    for _ in range(20):
        with open_connection(test_server) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, NO_LINGER)
    with open_connection(test_server) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 200"


def test_unterminated_headers_are_rejected(test_server):
    with open_connection(test_server) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nPadding: ".ljust(2**16 + 1, b"x"))
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_idle_connections_are_evicted_but_not_a_save_in_progress(test_server, monkeypatch):
    monkeypatch.setattr(server, "_MAX_CONNECTIONS", 4)
    body = b'{"answers": {"3b": "0,842"}}'
    head = f"POST {urlsplit(test_server.links[0]).path} HTTP/1.1\r\nHost: localhost\r\n"
    with open_connection(test_server) as slow_connection, ExitStack() as others:
        slow_connection.sendall(
            f"{head}Expect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n".encode()
        )
        assert b"100 Continue" in slow_connection.recv(100)
        idle = [others.enter_context(open_connection(test_server)) for _ in range(8)]
        assert [connection.recv(1) for connection in idle[:5]] == [b""] * 5
        assert test_server.save_answers(1, {"3b": "1"}).status_code == 200
        slow_connection.sendall(body)
        assert slow_connection.recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize(("before", "after"), [(256, 4096), (8192, None)])
def test_a_low_limit_on_open_files_is_raised(monkeypatch, before, after):
    resource, limits = pytest.importorskip("resource"), [(None, None)]
    monkeypatch.setattr(resource, "getrlimit", lambda _: (before, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: limits.append(new))
    server._raise_open_file_limit()
    assert limits[-1][0] == after


def test_a_locked_result_file_is_reported_at_shutdown(test_server, monkeypatch, no_feedback):
    def raise_in_use(path, target):
        raise PermissionError(13, "The file is in use")

    run_successfully("grade", test_server.directory)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", raise_in_use)
        test_server.save_answers(0, {"3b": "0,842"})
        with raises_error("serving.results_not_written") as raised:
            test_server.application.shut_down(Reporter())
    assert "results" in raised.value.messages[0].location.file
    assert test_server.get_marks()["3b"]["verdict"] == "correct"
