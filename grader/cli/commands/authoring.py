"""The commands for finding, starting and trying exercises."""

import re
from pathlib import Path
from textwrap import indent
from typing import Annotated, Literal

from typer import Argument, Option

from grader.cli.commands.parameters import PortOption
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message, sanitize_for_terminal
from grader.errors import InputError


def run_solve(
    exercise_name: Annotated[str, Argument(metavar="EXERCISE")],
    assignments: Annotated[list[str] | None, Argument(metavar="VALUES")] = None,
    seed: Annotated[str, Option("--seed", metavar="S")] = "0",
) -> None:
    """Print the statement and the key of one variant. `assignments` are `NAME=VALUE` texts."""
    from grader import load_exercise
    from grader.cli.output.questions import format_key_lines, format_question_lines
    from grader.documents.view_builder import make_key_section, make_section
    from grader.engine.random_source import SeededRandom
    from grader.engine.variant_generator import VariantGenerator, create_variant
    from grader.text.plain_text import format_plain_text

    value_texts = dict(map(_split_assignment, assignments or ()))
    exercise = load_exercise(exercise_name)
    pinned_values = exercise.parse_pinned_values(value_texts)
    generator = VariantGenerator(exercise, SeededRandom(seed), pinned_values)
    variant = create_variant(exercise, generator.generate_variant().parameter_values, range)
    section = make_key_section(make_section(1, variant), variant)
    blocks = [format_plain_text(section.title), format_plain_text(section.statement)]
    for question in section.questions:
        key = indent("\n".join(format_key_lines(question)), "    ")
        blocks.append("\n".join([*format_question_lines(question), key]))
    print("\n\n".join(filter(None, blocks)))


def _split_assignment(argument: str) -> tuple[str, str]:
    name, separator, value_text = argument.partition("=")
    if not separator:
        raise InputError("cli.value_without_name", argument=argument)
    return name, value_text


def run_list(
    words: Annotated[list[str] | None, Argument(metavar="WORD")] = None,
    subject: Annotated[str, Option("--subject", metavar="S")] = "",
    level: Annotated[str, Option("--level", metavar="L")] = "",
) -> None:
    """Print the matching exercises and sheets of the working directory and of the bank."""
    from grader.services.authoring.library import list_entries, search_entries

    entries = search_entries(list_entries(Path()), words or (), subject, level)
    name_width = max((len(entry.name) for entry in entries), default=0)
    for entry in entries:
        tags = ", ".join(filter(None, (entry.subject, entry.level)))
        columns = (entry.name.ljust(name_width), entry.title, tags and f"[{tags}]")
        print(sanitize_for_terminal("  ".join(filter(None, columns))).rstrip())
    if not entries:
        print_message("library.no_match")


def run_new(
    name: Annotated[str | None, Argument()] = None,
    language: Annotated[
        Literal["fr", "en"], Option("--language", metavar="fr|en", case_sensitive=False)
    ] = "fr",
) -> None:
    """Write the starter files, and print the next commands with their paths quoted if needed."""
    from grader.services.authoring.scaffold import create_starter_files

    exercise, sheet = (
        str(path) if re.fullmatch(r"\w[\w./\\-]*", str(path)) else f'"{path}"'
        for path in create_starter_files(name, language)
    )
    print_message("cli.scaffold_written", exercise=exercise, sheet=sheet)


def run_schema() -> None:
    from grader.spec.json_schema import generate_json_schema

    print(generate_json_schema(), end="")


def run_preview(exercise: str, port: PortOption = 0) -> None:
    """Open `exercise` in the application's editor. Port 0 is any free port."""
    import webbrowser
    from threading import Thread

    from grader.services.editing.files import locate_preview
    from grader.web.server import create_listener, get_url, run_server
    from grader.web.teacher.application import WorkspaceApplication
    from grader.web.teacher.pages import make_url

    workspace, name = locate_preview(exercise)
    application, listener = WorkspaceApplication(workspace), create_listener(port)
    page_url = make_url("editor", name=name, tab="source", secret=application.secret)
    url = get_url(listener).rstrip("/") + page_url
    print_message("cli.preview_started", url=url)
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    run_server(application, listener)
    application.shut_down(TerminalReporter())
