"""The answer grid, when it is created, filled in and extended."""

from pathlib import Path

import openpyxl
from msgspec.structs import replace

from grader.importers.answers.grid import render_answer_grid

GRID_PATH = Path("grid.xlsx")


def fill_grid(example_class, copies, **cells):
    GRID_PATH.write_bytes(
        render_answer_grid(example_class.sheet, example_class.students, copies, None)
    )
    document = openpyxl.load_workbook(GRID_PATH)
    for address, value in cells.items():
        document.active[address] = value
    document.create_sheet("Brouillon")["B2"] = 1.5
    document.save(GRID_PATH)


def test_a_new_grid_is_reproducible_and_holds_no_answer(example_class):
    GRID_PATH.write_bytes(
        render_answer_grid(example_class.sheet, example_class.students, example_class.copies, None)
    )
    assert GRID_PATH.read_bytes() == render_answer_grid(
        example_class.sheet, example_class.students, example_class.copies, None
    )
    worksheet = openpyxl.load_workbook(GRID_PATH).active
    assert [cell.value for cell in worksheet[1]][:5] == [
        "Copie",
        "Élève",
        "1a",
        "1b",
        "2 (points /2)",
    ]
    assert {cell.number_format for cell in worksheet["C"][:1]} | {
        worksheet.column_dimensions["C"].number_format
    } == {"@"}
    assert (
        example_class.read_file(None, GRID_PATH),
        example_class.error_text,
        example_class.warning_text,
    ) == ([], "", "")


def test_the_grid_gains_rows_and_keeps_its_values(example_class):
    fill_grid(example_class, example_class.copies[:1], C2="3/4", G1="Salle", G2="B12")
    GRID_PATH.write_bytes(
        render_answer_grid(
            example_class.sheet, example_class.students, example_class.copies, GRID_PATH
        )
    )
    document = openpyxl.load_workbook(GRID_PATH)
    assert tuple(cell.value for cell in document.active["A"][1:]) == example_class.codes
    assert [
        document.active["C2"].value,
        document.active["G2"].value,
        document["Brouillon"]["B2"].value,
    ] == [
        "3/4",
        "B12",
        1.5,
    ]
    assert (
        render_answer_grid(
            example_class.sheet, example_class.students, example_class.copies, GRID_PATH
        )
        is None
    )
    GRID_PATH.write_bytes(b"damaged")
    assert (
        render_answer_grid(
            example_class.sheet, example_class.students, example_class.copies, GRID_PATH
        )
        is None
    )


def test_an_assignment_overrides_a_prefilled_name(example_class):
    fill_grid(example_class, example_class.copies, C2="1", B5="Jeanne d'Arc", C5="2")
    example_class.copies[0] = replace(example_class.copies[0], student=example_class.students[1])
    example_class.read_file(None, GRID_PATH)
    assert [row.student for row in example_class.result.rows] == [None, example_class.students[0]]


def test_prefilled_numbers_identify_homonyms_and_renamed_students(example_class):
    example_class.use_versions()
    fill_grid(example_class, example_class.copies, B2="A", C2="1", B4="2", C4="1")
    example_class.students = (
        replace(example_class.students[0], name="Anne Roy"),
        *example_class.students[1:],
    )
    assert (
        render_answer_grid(
            example_class.sheet, example_class.students, example_class.copies, GRID_PATH
        )
        is None
    )
    example_class.read_file(None, GRID_PATH)
    assert [(r.student.number, r.copy.version) for r in example_class.result.rows] == [
        (1, 1),
        (3, 2),
    ]
