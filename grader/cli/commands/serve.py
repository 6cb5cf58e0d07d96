"""The commands that put an assessment or practice online, and release an assessment."""

import re
import sys
from pathlib import Path
from socket import socket
from typing import Annotated, NamedTuple
from urllib.parse import urlsplit

from typer import Option

from grader.cli.commands.parameters import DirectoryArgument, PortOption, UndoOption
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message, translate
from grader.errors import InputError
from grader.messages import SourceLocation


class _Endpoint(NamedTuple):
    listener: socket
    student_urls: list[str]
    local_url: str
    allowed_hosts: list[str]


def run_serve(
    path: DirectoryArgument,
    port: PortOption = 8000,
    classroom: Annotated[bool, Option("--classroom")] = False,
    public_url: Annotated[str, Option("--url", metavar="ADDRESS")] = "",
    practice: Annotated[bool, Option("--practice")] = False,
) -> None:
    """Serve the assessment in `path`, or practice on the sheet `path`, until interrupted."""
    if public_url and not re.fullmatch(r"https?://[\w.-]+(:\d+)?/?", public_url, re.ASCII):
        raise InputError("cli.invalid_url", url=public_url)
    (_serve_practice if practice else _serve_assessment)(path, port, classroom, public_url)


def _serve_assessment(directory: Path, port: int, classroom: bool, public_url: str) -> None:
    from grader.services.online.gradebook_worker import GradebookWorker
    from grader.web.server import run_server
    from grader.web.teacher.single_assessment import SingleAssessmentApplication

    worker = GradebookWorker(directory.resolve(), TerminalReporter())
    endpoint = _open_endpoint(port, classroom, public_url)
    application = SingleAssessmentApplication(worker, endpoint.student_urls)
    teacher_url = f"{endpoint.local_url}teacher?secret={application.secret}"
    print_message("cli.classroom_started", url=teacher_url)
    run_server(application, endpoint.listener)
    application.shut_down(TerminalReporter())


def _serve_practice(sheet_path: Path, port: int, classroom: bool, public_url: str) -> None:
    from grader.services.online.practice import PracticeService
    from grader.spec.sheet import load_sheet
    from grader.spec.source_files import SourceFiles
    from grader.web.application import create_practice_application
    from grader.web.server import run_server

    if sheet_path.is_dir():
        raise InputError("cli.practice_on_assessment", SourceLocation(str(sheet_path)))
    sheet = load_sheet(str(sheet_path), SourceFiles())
    service = PracticeService(sheet, Path(sheet.location.file))
    service.list_available_indices(TerminalReporter())
    endpoint = _open_endpoint(port, classroom, public_url)
    print_message("cli.practice_started")
    run_server(create_practice_application(service, endpoint.allowed_hosts), endpoint.listener)


def _open_endpoint(port: int, classroom: bool, public_url: str) -> _Endpoint:
    """Listen on `port`, and print the addresses for students, with a QR code if they are remote."""
    import segno

    from grader.web.classroom_listener import ALL_INTERFACES, list_network_addresses
    from grader.web.middleware import LOOPBACK_HOSTS
    from grader.web.server import create_listener

    loopback_host = LOOPBACK_HOSTS[0]
    listener = create_listener(port, ALL_INTERFACES if classroom else loopback_host)
    port = listener.getsockname()[1]
    hosts = list_network_addresses() if classroom else [loopback_host]
    urls = [f"http://{host}:{port}/" for host in hosts]
    if public_url:
        urls.insert(0, public_url.rstrip("/") + "/")
    if classroom or public_url:
        segno.make_qr(urls[0]).terminal(sys.stdout, compact=True)
    print_message("cli.student_urls", urls=translate("cli.url_separator").join(urls))
    allowed_hosts = [*LOOPBACK_HOSTS, *(str(urlsplit(url).hostname) for url in urls)]
    return _Endpoint(listener, urls, f"http://{loopback_host}:{port}/", allowed_hosts)


def run_release(directory: DirectoryArgument, undo: UndoOption = False) -> None:
    from grader.services.online.release import release_assessment, withhold_assessment

    if undo:
        withhold_assessment(directory)
        print_message("cli.withheld", directory=directory)
    elif release_assessment(directory):
        print_message("cli.released", directory=directory)
    else:
        print_message("cli.released_deleted", directory=directory)
