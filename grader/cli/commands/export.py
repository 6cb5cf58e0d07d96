"""The command that exports a sheet to a learning platform."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from grader.cli.commands.parameters import SeedOption
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message, print_warning, translate
from grader.messages import Message


def run_export(
    sheet: str,
    platform: Annotated[str, Option("--to", metavar="PLATFORM")],
    variant_count: Annotated[int, Option("--variants", metavar="N", min=1, max=1_000)] = 30,
    seed: SeedOption = None,
    output_path: Annotated[Path | None, Option("--out", metavar="FILE")] = None,
) -> None:
    """Write the export file, and warn of what `platform` will mark differently."""
    import secrets

    from grader.services.building.lms_export import export_sheet, get_export_suffix
    from grader.spec.source_files import strip_yaml_suffix

    platform = platform.lower()
    file_name = f"{Path(strip_yaml_suffix(sheet)).name}-{platform}{get_export_suffix(platform)}"
    output_path = output_path or Path("build", file_name)
    limitations_by_exercise = export_sheet(
        sheet,
        platform,
        variant_count,
        seed or secrets.token_hex(8),
        output_path,
        TerminalReporter(),
    )
    for name, limitations in limitations_by_exercise.items():
        if limitations:
            print_warning(Message("cli.export_limitations", exercise=name, platform=platform))
        for limitation in limitations:
            print(translate("cli.list_item", item=limitation), file=sys.stderr)
    print_message("cli.exported", path=output_path)
