"""The command that starts the teacher's application."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from grader.catalogue import get_teacher_language
from grader.cli.commands.parameters import PortOption
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message


def run_app(
    directory: Annotated[Path, Argument(metavar="WORKSPACE")] = Path(),
    port: PortOption = 0,
    desktop_icon: Annotated[bool, Option("--desktop-icon")] = False,
) -> None:
    """Serve the workspace `directory` and open it in the browser. Port 0 is any free port."""
    import webbrowser
    from threading import Thread

    from grader.services.workspace.desktop import create_launcher
    from grader.services.workspace.paths import Workspace
    from grader.web.server import create_listener, get_url, run_server
    from grader.web.teacher.application import WorkspaceApplication

    directory.mkdir(parents=True, exist_ok=True)
    workspace = Workspace(directory)
    if desktop_icon:
        print_message("app.icon_created", path=create_launcher(workspace, get_teacher_language()))
    application, listener = WorkspaceApplication(workspace), create_listener(port)
    url = f"{get_url(listener)}teacher?secret={application.secret}"
    print_message("app.started", url=url)
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    run_server(application, listener)
    application.shut_down(TerminalReporter())
