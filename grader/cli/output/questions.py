"""A question and its key as lines of text."""

from grader.documents.view_models import PrintedQuestion
from grader.kinds.base.input_fields import Box, Grid, Options
from grader.text.plain_math import format_plain_math
from grader.text.plain_text import format_plain_text


def format_question_lines(question: PrintedQuestion) -> list[str]:
    field = question.field
    hint = getattr(field, "hint", "")
    lines = [
        f"{question.label}. {format_plain_text(question.ask)} {hint} [{float(question.points):g}]"
    ]
    if isinstance(field, Options):
        lines += [
            f"    {option.label}. {format_plain_text(option.text)}" for option in field.options
        ]
    elif isinstance(field, Grid):
        lines += [f"    {line}" for line in _format_grid_lines(field)]
    elif isinstance(field, Box) and field.suffix not in ("", "%"):
        lines.append(f"    … {field.suffix}")
    return lines


def _format_grid_lines(grid: Grid, answers: tuple[str, ...] = ()) -> list[str]:
    rows = [list(map(format_plain_text, grid.headings))] if grid.headings else []
    for row in grid.rows:
        texts = [
            cell.text if cell.index is None else answers[cell.index] if answers else "…"
            for cell in row.cells
        ]
        rows.append(texts if row.heading is None else [format_plain_text(row.heading), *texts])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [" | ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def format_key_lines(question: PrintedQuestion) -> list[str]:
    key, lines = question.key, []
    assert key is not None
    for step in key.steps:
        lines += [format_plain_math(" ".join(step.members)), step.note]
        lines.append(format_plain_text(step.text + step.figure))
    if isinstance(question.field, Grid):
        lines += [f"→ {line}" for line in _format_grid_lines(question.field, key.cells)]
    else:
        lines.append(f"→ {format_plain_text(key.answer)}   {key.accepted}".rstrip())
    lines.append(format_plain_text(question.solution))
    lines += [f"✗ {pitfall.answer} – {format_plain_text(pitfall.why)}" for pitfall in key.pitfalls]
    lines += [f"[{float(item.points):g}] {format_plain_text(item.say)}" for item in key.rubric]
    return [line for line in lines if line]
