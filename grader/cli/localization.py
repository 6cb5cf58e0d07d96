"""Help pages and usage errors in the teacher's language. Typer's own are always in English."""

from collections.abc import Iterator, Sequence
from typing import Any

from typer import BadParameter, TyperException
from typer.core import TyperCommand, TyperGroup

from grader.catalogue import format_message, has_entry
from grader.errors import find_closest_match
from grader.messages import Message


class LocalizedCommand(TyperCommand):
    """A subcommand whose help is the catalogue entry `help.NAME`."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        parameters = self.get_params(ctx)
        arguments = [parameter for parameter in parameters if not _is_option(parameter)]
        synopsis = " ".join([ctx.command_path, "[OPTIONS]", *map(_format_argument, arguments)])
        _write_introduction(formatter, synopsis, str(self.name))
        for heading, members in (
            ("arguments_heading", arguments),
            ("options_heading", filter(_is_option, parameters)),
        ):
            _write_section(formatter, heading, list(self._describe_parameters(members)))

    def _describe_parameters(self, parameters: Any) -> Iterator[tuple[str, str]]:
        for parameter in parameters:
            name = _get_display_name(parameter)
            key = name.lstrip("-").replace("-", "_").lower()
            is_specific = has_entry(f"help.{self.name}_{key}")
            description = _translate(f"{self.name}_{key}" if is_specific else f"any_{key}")
            if _is_option(parameter):
                name = f"{name} {parameter.metavar or ''}".rstrip()
                if parameter.required:
                    description = _translate("required_option", description=description)
                elif default := parameter.default:
                    description = _translate(
                        "with_default", description=description, default=default
                    )
            yield name, description


class LocalizedGroup(TyperGroup):
    """The `grader` command, whose help lists its subcommands."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_introduction(formatter, f"{ctx.command_path} COMMAND ...", "grader")
        rows = [(name, _translate(name)) for name in self.commands]
        _write_section(formatter, "commands_heading", rows)


def describe_usage_error(error: TyperException, arguments: Sequence[str]) -> Message:
    """Return the message for an error that Typer found in the command line `arguments`."""
    context = getattr(error, "ctx", None)
    command = context.command_path if context else f"grader {arguments[0]}"
    if isinstance(error, BadParameter) and error.param:
        name = _get_display_name(error.param)
        if not error.message:
            return Message("cli.missing_parameter", name=name, command=command)
        return Message("cli.invalid_parameter", name=name, expected=_describe_values(error.param))
    if name := getattr(error, "option_name", ""):
        suggestion = next(iter(getattr(error, "possibilities", None) or ()), None)
        return Message("cli.invalid_option", name=name, command=command, suggestion=suggestion)
    if context and isinstance(context.command, TyperGroup):
        suggestion = find_closest_match(arguments[0], context.command.commands)
        return Message("cli.unknown_command", name=arguments[0], suggestion=suggestion)
    return Message("cli.invalid_arguments", command=command)


def _describe_values(parameter: Any) -> Message | str:
    if parameter.max is not None:
        return Message("cli.integer_between", minimum=parameter.min, maximum=parameter.max)
    if parameter.min is not None:
        return Message("cli.integer_from", minimum=parameter.min)
    return str(parameter.metavar)


def _is_option(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "option")


def _get_display_name(parameter: Any) -> str:
    if _is_option(parameter):
        return str(parameter.opts[0])
    return str(parameter.metavar or parameter.name.upper())


def _format_argument(argument: Any) -> str:
    name = _get_display_name(argument) + "..." * (argument.nargs != 1)
    return name if argument.required else f"[{name}]"


def _write_introduction(formatter: Any, synopsis: str, name: str) -> None:
    formatter.write_text(_translate("usage", synopsis=synopsis))
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(_translate(name))


def _write_section(formatter: Any, heading: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(_translate(heading)):
            formatter.write_dl(rows)


def _translate(name: str, /, **parameters: object) -> str:
    return format_message(Message(f"help.{name}", **parameters))
