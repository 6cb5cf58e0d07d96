"""The second listener of `grader app`, which opens the students' routes to the local network."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from threading import RLock, Thread

import uvicorn

from grader.errors import InputError
from grader.filesystem import translate_write_errors
from grader.messages import Message
from grader.services.progress import Reporter
from grader.web.classroom import Classroom
from grader.web.context import ServerContext
from grader.web.server import create_listener, create_server

ALL_INTERFACES = "0.0.0.0"
DEFAULT_PORT = 8000
PORT_FILE_NAME = ".classroom-port"
_ONLINE_MARKER_NAME = ".online"


class ClassroomListener:
    """Serves `classroom` in its own thread while any assessment is online.

    The port is stored in `workspace_root`, so that printed links work again in the next run.
    """

    def __init__(self, classroom: Classroom, workspace_root: Path, reporter: Reporter) -> None:
        self._classroom, self._reporter = classroom, reporter
        self._port_path = workspace_root / PORT_FILE_NAME
        self._running: tuple[uvicorn.Server, Thread, int] | None = None
        self._lock = RLock()

    def put_online(self, assessment: ServerContext) -> None:
        with self._lock:
            addresses = list_network_addresses()
            listener = None if self._running else self._create_listener()
            self._classroom.add_assessment(assessment)
            if listener:
                server, port = create_server(self._classroom), listener.getsockname()[1]
                thread = Thread(target=server.run, args=([listener],), daemon=True)
                self._running = server, thread, port
                thread.start()
            self._set_addresses(addresses)
            with suppress(OSError):
                (assessment.worker.assessment_directory / _ONLINE_MARKER_NAME).touch()

    def take_offline(self, directory: Path) -> None:
        with self._lock:
            self._classroom.remove_assessment(directory)
            with suppress(OSError):
                (directory / _ONLINE_MARKER_NAME).unlink()
            if self._classroom.is_empty:
                self.stop()

    def was_interrupted(self, directory: Path) -> bool:
        """Return whether the assessment in `directory` is offline only because a run has ended."""
        is_online = self._classroom.is_online(directory)
        return not is_online and (directory / _ONLINE_MARKER_NAME).exists()

    def refresh_addresses(self) -> None:
        """Update the classroom's URLs, which change when the computer joins another network."""
        with suppress(InputError):
            self._set_addresses(list_network_addresses())

    def stop(self) -> None:
        """Close the listener, after the requests in progress have been answered."""
        with self._lock:
            if self._running:
                server, thread, _ = self._running
                server.should_exit, self._running = True, None
                thread.join()

    def _set_addresses(self, addresses: list[str]) -> None:
        if running := self._running:
            self._classroom.set_urls([f"http://{address}:{running[2]}/" for address in addresses])

    def _create_listener(self) -> socket.socket:
        """Listen on the stored port. If it is in use, take any other without storing that one."""
        stored_port = self._read_stored_port()
        try:
            listener = create_listener(stored_port or DEFAULT_PORT, ALL_INTERFACES)
        except InputError:
            listener = create_listener(0, ALL_INTERFACES)
            if stored_port:
                self._reporter.warn(Message("app_online.port_changed", port=stored_port))
        if not stored_port:
            with translate_write_errors(self._port_path):
                self._port_path.write_text(str(listener.getsockname()[1]), "utf-8")
        return listener

    def _read_stored_port(self) -> int | None:
        with suppress(OSError, ValueError):
            if 0 < (port := int(self._port_path.read_bytes())) < 2**16:
                return port
        return None


def list_network_addresses() -> list[str]:
    """Return this computer's IPv4 addresses, those typical of home and school networks first."""
    import ifaddr

    addresses = {
        ip.ip
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    }
    if not addresses:
        raise InputError("cli.no_network")
    return sorted(
        addresses, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip)
    )
