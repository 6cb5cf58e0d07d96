"""A file on the desktop that starts the application on a workspace."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_desktop_path

from grader.filesystem import make_windows_safe_name
from grader.paths import TEMPLATES
from grader.services.workspace.files import write_file
from grader.services.workspace.paths import Workspace

_ICON_PATH = TEMPLATES / "app" / "icon.svg"


def create_launcher(workspace: Workspace, language: str, platform: str = sys.platform) -> Path:
    """Write the launcher of `workspace` for `platform`, and return its path. An existing file with
    another content is kept.

    It sets `language`, because a desktop may not pass the terminal's environment on.
    """
    command = [sys.executable, "-m", "grader", "app", str(workspace.root)]
    name = make_windows_safe_name(f"grader - {workspace.root.name}")
    if platform == "win32":
        suffix, text = ".cmd", _format_batch_file(command, language)
    elif platform == "darwin":
        suffix, text = ".command", f"#!/bin/sh\nGRADER_LANGUAGE={language} {shlex.join(command)}\n"
    else:
        suffix, text = ".desktop", _format_desktop_entry(name, command, language)
    path, data, number = user_desktop_path() / f"{name}{suffix}", text.encode(), 1
    while path.exists() and path.read_bytes() != data:
        number += 1
        path = path.with_name(f"{name} {number}{suffix}")
    if not path.exists():
        write_file(path, data)
    path.chmod(0o755)
    return path


def _format_batch_file(command: Sequence[str], language: str) -> str:
    arguments = " ".join(f'"{argument}"' for argument in command).replace("%", "%%")
    lines = ["@echo off", "chcp 65001 >nul", f"set GRADER_LANGUAGE={language}"]
    return "\r\n".join([*lines, f"{arguments} || pause", ""])


def _format_desktop_entry(name: str, command: Sequence[str], language: str) -> str:
    """Return a freedesktop.org entry. `Exec` is quoted first, and then escaped like any value."""
    arguments = (re.sub(r'["`$\\]', r"\\\g<0>", each).replace("%", "%%") for each in command)
    values = {
        "Type": "Application",
        "Name": name,
        "Exec": f"env GRADER_LANGUAGE={language} " + " ".join(f'"{each}"' for each in arguments),
        "Icon": str(_ICON_PATH),
        "Terminal": "true",
    }
    escapes = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r"})
    lines = (f"{key}={value.translate(escapes)}\n" for key, value in values.items())
    return "[Desktop Entry]\n" + "".join(lines)
