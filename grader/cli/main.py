"""The `grader` command. Each subcommand imports what it needs when it runs, to start quickly."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable, Iterable
from typing import NoReturn

import typer

from grader.catalogue import format_message
from grader.cli.commands import (
    assessment,
    authoring,
    check,
    decisions,
    export,
    scan,
    serve,
    similar,
)
from grader.cli.commands.app import run_app
from grader.cli.commands.retake import run_retake
from grader.cli.localization import LocalizedCommand, LocalizedGroup, describe_usage_error
from grader.cli.windows_arguments import expand_arguments
from grader.errors import GraderError
from grader.filesystem import describe_os_error
from grader.messages import Message, SourceLocation

_USAGE_ERROR_STATUS = 2
_COMMANDS: dict[str, Callable[..., None]] = {
    "app": run_app,
    "demo": assessment.run_demo,
    "build": assessment.run_build,
    "grade": assessment.run_grade,
    "override": decisions.run_override,
    "cancel": decisions.run_cancel,
    "excuse": decisions.run_excuse,
    "withdraw": decisions.run_withdraw,
    "assign": decisions.run_assign,
    "accept": decisions.run_accept,
    "explain": decisions.run_explain,
    "similar": similar.run_similar,
    "retake": run_retake,
    "serve": serve.run_serve,
    "release": serve.run_release,
    "export": export.run_export,
    "scan": scan.run_scan,
    "solve": authoring.run_solve,
    "new": authoring.run_new,
    "preview": authoring.run_preview,
    "check": check.run_check,
    "schema": authoring.run_schema,
    "list": authoring.run_list,
}

app = typer.Typer(cls=LocalizedGroup, add_completion=False, pretty_exceptions_enable=False)
for name, function in _COMMANDS.items():
    app.command(name, cls=LocalizedCommand)(function)


def main() -> None:
    """Run the command line, and exit with its status."""
    arguments = sys.argv[1:] or ["--help"]
    if sys.getfilesystemencoding() == "ascii":  # No accented name could be read or stored.
        import subprocess

        sys.exit(subprocess.call([sys.executable, "-X", "utf8", "-m", "grader", *arguments]))
    _configure_process()
    try:
        if sys.platform == "win32":
            arguments = list(expand_arguments(arguments))
        sys.exit(app(arguments, prog_name="grader", standalone_mode=False))
    except typer.TyperException as error:
        _exit_with_errors([describe_usage_error(error, arguments)], _USAGE_ERROR_STATUS)
    except GraderError as error:
        _exit_with_errors(error.messages)
    except OSError as error:
        location = SourceLocation(str(error.filename or "grader"))
        _exit_with_errors(
            [Message("files.system_error", location, reason=describe_os_error(error))]
        )


def _configure_process() -> None:
    # A class is many small, long-lived objects, which the collector would scan again and again.
    gc.set_threshold(300_000, 20, 100)
    atexit.register(gc.freeze)
    # Otherwise pydantic reads every installed package's metadata, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # NumPy's own threads would spin on the cores that read scanned pages.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _exit_with_errors(messages: Iterable[Message], status: int = 1) -> NoReturn:
    for message in messages:
        print(format_message(message, for_cli=True), file=sys.stderr)
    sys.exit(status)
