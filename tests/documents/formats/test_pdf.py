import re

import pytest
from hypothesis import given, settings
from msgspec.structs import replace
from pypdfium2 import PdfDocument

from grader.documents.formats import pdf
from grader.kinds.base.input_fields import Option, Step
from grader.text.nodes import LineBreak, Paragraph, Text
from tests.documents.samples import (
    CHOICE,
    NAMES,
    NUMBER,
    extract_page_texts,
    make_paper,
    make_paper_with_text,
    markup_texts,
    remove_whitespace,
    render_files,
    render_rich_text,
    render_worksheets,
)


def test_names_and_statements_print_literally():
    output_files = render_files(
        "pdf", [make_paper(f"K{i}XYZW", name) for i, name in enumerate(NAMES)]
    )
    assert set(output_files) == {"students/worksheets.pdf", "teacher/key.pdf"}
    for content in output_files.values():
        text = " ".join(extract_page_texts(content))
        for expected in [*NAMES, "98 %", "a_b", "5 €"]:
            assert expected in text


def test_a_worksheet_shows_no_answer_and_its_key_shows_them_all():
    output_files = render_files("pdf", [make_paper("ABC234")])
    worksheet, key = (" ".join(extract_page_texts(content)) for content in output_files.values())
    for key_text in ["0,818", "0,750", "25 %", "0,8177", "coûte cher", "Cite le coût", "comptent"]:
        assert key_text in key
        assert key_text not in worksheet


def test_only_a_worksheet_with_a_box_says_how_to_write_numbers():
    for question, expected in [(NUMBER, True), (CHOICE, False)]:
        output_files = render_files("pdf", [make_paper("ABC234", questions=[question])])
        assert (
            "existe pas" in extract_page_texts(output_files["students/worksheets.pdf"])[0]
        ) == expected


@pytest.mark.parametrize("batch_size", [800, 20])
def test_each_copy_starts_on_an_odd_page_and_has_its_header_on_every_page(batch_size, monkeypatch):
    monkeypatch.setattr(pdf, "_QUESTIONS_PER_BATCH", batch_size)
    keys = [make_paper(f"K{n}XYZW", f"Élève {n}", exercises=n) for n in range(1, 6)]
    progress_steps = []
    output_files = render_files("pdf", keys, advance=progress_steps.append)
    texts = extract_page_texts(output_files["students/worksheets.pdf"])
    assert sum(progress_steps) == 10
    assert "laissée blanche" in texts[1]
    for key in keys:
        count = sum(key.code in text for text in texts)
        copy_pages, texts = texts[:count], texts[count:]
        assert count in (2, 4, 6)
        for number, text in enumerate(copy_pages, 1):
            assert f"{key.code} · page {number}" in text
            assert key.student in text
            assert "Contrôle sur le score" in text
            assert ("laissée blanche" in text) != ("point" in text)
            assert text.count("Calculer la précision") == text.count("Arrondir")
    assert not texts
    summary, *solutions = extract_page_texts(output_files["teacher/key.pdf"])
    assert re.findall(r"K\dXYZW", summary) == [key.code for key in keys]
    assert all(any(key.code in text for text in solutions) for key in keys)


def test_the_summary_repeats_its_header_and_keeps_each_row_on_one_page():
    keys = [make_paper(f"K{n:02}XYZ", "", 9, (), [replace(NUMBER, ask=())] * 10) for n in range(7)]
    texts = [
        t for t in extract_page_texts(render_files("pdf", keys)["teacher/key.pdf"]) if "Élève" in t
    ]
    assert len(texts) > 1
    assert sum(text.count("0,818") for text in texts) == 7 * 90
    assert all(text.count("0,818") == 90 * text.count("XYZ") for text in texts)


def test_long_steps_stay_inside_the_margins():
    wide = "+".join(["1234"] * 40)
    steps = (Step(("x", *[r"= \frac{45}{45+10}"] * 30, rf"= \frac{{{wide}}}{{2}}", f"= {wide}")),)
    question = replace(NUMBER, key=replace(NUMBER.key, steps=steps))
    page = PdfDocument(
        render_files("pdf", [make_paper("ABC234", questions=[question])])["teacher/key.pdf"]
    )[1]
    text = page.get_textpage()
    assert text.get_text_range().count("1234") == 80
    assert max(text.get_charbox(i)[2] for i in range(text.count_chars())) < page.get_width() - 40


@settings(max_examples=20)
@given(markup_texts)
def test_markup_characters_are_printed_literally(text):
    for content in render_files("pdf", [make_paper_with_text(text)]).values():
        assert (
            remove_whitespace("".join(extract_page_texts(content))).count(remove_whitespace(text))
            >= 3
        )


def test_the_key_numbers_its_pages_and_gives_the_prose_before_the_pitfalls():
    summary, *copy_pages = extract_page_texts(
        render_files("pdf", [make_paper("ABC234", exercises=5)])["teacher/key.pdf"]
    )
    assert "page 1" in summary
    assert len(copy_pages) > 1
    assert all(f"ABC234 · page {number}" in text for number, text in enumerate(copy_pages, 1))
    assert (
        copy_pages[0].index("Accepté")
        < copy_pages[0].index("comptent")
        < copy_pages[0].index("Erreur")
    )


def test_a_subscript_does_not_move_the_next_option():
    texts = ["Z", "Z $F_1$", "Z"]
    options = tuple(map(Option, "ABC", map(render_rich_text, texts)))
    question = replace(CHOICE, field=replace(CHOICE.field, options=options))
    output_files = render_files("pdf", [make_paper("ABC234", questions=[question])])
    text = PdfDocument(output_files["students/worksheets.pdf"])[0].get_textpage()
    letters = (i for i in range(text.count_chars()) if text.get_text_range(i, 1) == "Z")
    a, b, c = (text.get_charbox(i)[1] for i in letters)
    assert a - b == pytest.approx(b - c, abs=0.1)


def test_deduplicated_blocks_print_as_on_separate_copies():
    other = replace(NUMBER, ask=render_rich_text("/*(*/ Calculer le rappel ; /*)*/"))
    keys = [
        make_paper("ABC234"),
        make_paper("ABD234", questions=[other, CHOICE]),
        make_paper("ABE234", "Zoé"),
    ]
    batched_files, individual_files = (
        render_files("pdf", keys),
        [render_files("pdf", [key]) for key in keys],
    )
    for name, skipped in (("students/worksheets.pdf", 0), ("teacher/key.pdf", 1)):
        expected = [
            page for each in individual_files for page in extract_page_texts(each[name])[skipped:]
        ]
        assert extract_page_texts(batched_files[name])[skipped:] == expected


@pytest.mark.parametrize("lines", [36, 42, 47])
def test_a_tall_statement_starts_on_the_first_page(lines):
    statement = render_rich_text("\n".join(f"- ligne {n}" for n in range(lines)))
    file = render_worksheets(make_paper("AAA234", statement=statement))
    assert "ligne 20" in extract_page_texts(file.data)[0]


@pytest.mark.parametrize("lines", range(36, 48, 3))
def test_a_tall_paragraph_starts_on_the_first_page(lines):
    inlines = tuple(part for n in range(lines) for part in (Text(f"l{n}"), LineBreak()))
    file = render_worksheets(make_paper("AAA234", statement=(Paragraph(inlines),)))
    assert "l20" in extract_page_texts(file.data)[0]
