"""The table of limits in the manual agrees with the code."""

import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

PAGE = (Path(__file__).parents[1] / "docs" / "limits.md").read_text("utf-8")
CONSTANT_BY_ROW = {
    "Characters in a number": "kinds.parsing.number_answer.MAX_LENGTH",
    "Characters in an answer to a choice": "kinds.parsing.choices.MAX_LENGTH",
    "Characters in a table": "kinds.parsing.table_cells.MAX_LENGTH",
    "Characters in an answer typed online": "services.online.student_session.MAX_ANSWER_LENGTH",
    "Values in a set": "kinds.parsing.set_members.MAX_MEMBERS",
    "Components of a vector": "kinds.algebra.vector_answer.MAX_COMPONENTS",
    "Function calls in SymPy": "maths.equivalence.budget.MAX_STUDENT_SYMPY_CALLS",
    "Bounds in a union": "kinds.analysis.set_answer.MAX_BOUNDS",
    "Characters in a sign": "kinds.analysis.table_answer.MAX_LENGTH",
    "Values of x in a sign": "text.function_tables.content.MAX_POINTS",
    "Absolute values in a sum": "maths.sets.zeros.MAX_ABSOLUTE_VALUES",
    "Degree of a polynomial whose sign": "maths.sets.zeros.MAX_DEGREE",
    "Size of an exercise": "spec.source_files.MAX_BYTES",
    "Parts in an exercise": "spec.models.MAX_PARTS",
    "Bits in an answer with `base`": "kinds.numeric.modes.radix.MAX_BITS",
    "Choices on a copy": "kinds.choice.MAX_PRINTED_CHOICES",
    "Values in the key of a set": "kinds.set.MAX_MEMBERS",
    "Rows of a table": "kinds.table.MAX_ROWS",
    "Columns of a table": "kinds.table.MAX_COLUMNS",
    "Characters in a text": "text.templating.template.MAX_SOURCE_LENGTH",
    "Figures in a text": "text.templating.interpreter.MAX_FIGURES",
    "Layers": "spec.figures.layers.MAX_LAYERS",
    "Objects in a figure": "spec.figures.layers.MAX_OBJECTS",
    "Final events": "spec.figures.trees.MAX_LEAVES",
    "Graduations": "spec.figures.number_lines.MAX_GRADUATIONS",
    "Bars over numbers": "spec.figures.plots.MAX_CATEGORIES",
    "Size of an image": "spec.figures.image_loader.MAX_BYTES",
    "Pixels in an image": "spec.figures.image_loader.MAX_PIXELS",
    "Numbers, names and signs": "maths.parsing.tokenizer.MAX_TOKENS",
    "Nested brackets": "maths.parsing.parser.MAX_NESTING",
    "Deviations from the mean": "maths.functions.elementary.MAX_STANDARD_SCORE",
    "Items in a list": "maths.numeric.values.MAX_LIST_LENGTH",
    "Indexes in a sum": "maths.evaluation.indexed.MAX_INDEX_COUNT",
    "Degrees of freedom of a distribution": "maths.functions.distributions.MAX_DEGREES_OF_FREEDOM",
    "Degrees of freedom of a density": "maths.functions.densities.MAX_DENSITY_DEGREES",
    "Digits of a number to factorise": "maths.functions.data_analysis.MAX_FACTORED_DIGITS",
    "n in a factorial": "maths.functions.elementary.MAX_COUNT",
    "Degree in `expand`": "maths.symbolic.sympy_conversion.MAX_DEGREE",
    "Degree in `factor`": "maths.symbolic.sympy_operations.MAX_FACTORED_DEGREE",
    "Degree in `complex_roots`": "maths.symbolic.polynomial_roots.MAX_COMPLEX_DEGREE",
    "Exponent of a complex number": "maths.evaluation.complex_arithmetic.MAX_COMPLEX_EXPONENT",
    "Rows or columns of a matrix": "maths.evaluation.matrix_arithmetic.MAX_MATRIX_SIZE",
    "Exponent of a matrix": "maths.evaluation.matrix_arithmetic.MAX_MATRIX_EXPONENT",
    "Copies in an assessment": "services.building.build.MAX_COPIES",
    "Rows in a roster": "importers.roster.MAX_ROSTER_ROWS",
    "Cells in a class list": "services.workspace.classes.draft.MAX_DRAFT_CELLS",
    "Coefficient of an assessment": "services.workspace.classes.links.MAX_COEFFICIENT",
    "Rows in a table of answers": "importers.tables.reader.MAX_ANSWER_ROWS",
    "Size of a roster": "importers.archives.MAX_FILE_BYTES",
    "Size of a zip": "importers.archives.MAX_UNPACKED_BYTES",
    "Files in a zip": "importers.archives.MAX_ZIP_MEMBERS",
    "Cells in a CSV file": "importers.tables.size_limits.MAX_TEXT_CELLS",
    "Rows above a table's header": "importers.tables.reader.MAX_HEADER_SEARCH_ROWS",
    "Pages in a scanned file": "scanning.page_loader.MAX_PAGES",
    "Pixels in a scanned page": "scanning.page_loader.MAX_PIXELS",
    "Seconds for an answer": "services.online.student_session.IN_FLIGHT_SECONDS",
    "Versions of one answer": "gradebook.answer_history.MAX_REVISIONS",
    "Size of a form": "web.teacher.routing.MAX_FORM_BYTES",
    "Size of an upload": "web.teacher.routing.MAX_UPLOAD_BYTES",
    "Files in an upload": "web.teacher.routes.stages.collect.MAX_UPLOAD_FILES",
    "Students whose feedback": "services.grading.feedback_files.MAX_FEEDBACK_STUDENTS",
    "Students for whom the workbook": "documents.results.grade_table.MAX_ANSWER_ROWS",
    "Answers to review": "documents.results.report.MAX_REVIEW_ENTRIES",
    "Entries in the report": "documents.results.report.MAX_LIST_ENTRIES",
}


@pytest.mark.parametrize(("row", "constant"), CONSTANT_BY_ROW.items())
def test_a_documented_limit_equals_its_constant(row, constant):
    ((number, unit),) = re.findall(rf"^\| {re.escape(row)}[^|]*\| ([\d,]+)( MB)? \|$", PAGE, re.M)
    documented = int(number.replace(",", "")) * (10**6 if unit else 1)
    assert documented == resolve_name(f"grader.{constant}")
