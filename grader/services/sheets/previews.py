"""Previews of an exercise and of the printed pages of a sheet."""

from functools import lru_cache
from pathlib import Path

from grader.documents.view_builder import make_cover, make_key_section, make_section
from grader.documents.view_models import Paper, Section
from grader.engine.copy_generator import CopyGenerator
from grader.engine.random_source import SeededRandom
from grader.engine.variant_generator import VariantGenerator
from grader.services.sheets.files import load_workspace_sheet
from grader.services.workspace.paths import Workspace
from grader.spec.exercise import Exercise

_PREVIEW_COPY_CODE = "XXXXXX"


@lru_cache(maxsize=256)
def make_preview_section(exercise: Exercise, variant_number: int, *, has_key: bool) -> Section:
    """Return the variant of `exercise` that `variant_number` seeds, as printed."""
    rng = SeededRandom("library", variant_number)
    variant = VariantGenerator(exercise, rng, {}).generate_variant()
    section = make_section(1, variant)
    return make_key_section(section, variant) if has_key else section


def render_preview_pages(workspace: Workspace, path: Path, copy_number: int) -> list[bytes]:
    """Return a PNG image of each page of the copy of sheet `path` that `copy_number` seeds."""
    from grader.documents.formats.pdf import render_worksheet_pngs  # Loads Typst.

    sheet = load_workspace_sheet(workspace, path)
    variants = CopyGenerator(sheet, f"preview {copy_number}").generate_variants().values()
    sections = tuple(make_section(number, each) for number, each in enumerate(variants, start=1))
    return render_worksheet_pngs(make_cover(sheet), Paper(_PREVIEW_COPY_CODE, "", sections))
