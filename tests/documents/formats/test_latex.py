import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from grader.text.nodes import Math, Paragraph, Text
from tests.documents.samples import (
    FORMULAS,
    NAMES,
    NUMBER,
    compile_latex,
    make_paper,
    markup_texts,
    remove_whitespace,
    render_files,
)
from tests.helpers import raises_error


def test_worksheets_and_key_compile_in_one_pass(pdflatex, tmp_path):
    keys = [make_paper(f"K{i}XYZW", name) for i, name in enumerate(NAMES)]
    formulas = tuple(Paragraph((Math(formula), Math(formula, True))) for formula in FORMULAS)
    keys.append(make_paper("MATH22", "محمد 李 Иван Hường 🙂", statement=formulas))
    worksheets, key = (
        compile_latex(pdflatex, tex, tmp_path) for tex in render_files("tex", keys).values()
    )
    for index in range(len(keys)):
        assert f"{keys[index].code} · page 1" in worksheets[2 * index]
        assert f"{keys[index].code} · page 2" in worksheets[2 * index + 1]
    assert len(worksheets) % 2 == 0
    assert "laissée blanche" in worksheets[1]
    for text in (" ".join(worksheets), " ".join(key)):
        for expected in ["D'Arc", "Le_Gall & Fils", "<b>Zoé</b>", "Łukasz Şahin", "98 %", "cœur"]:
            assert remove_whitespace(expected) in remove_whitespace(text)
    assert "0,818" in key[0]
    assert "0,818" not in " ".join(worksheets)


@settings(max_examples=3)
@given(st.lists(markup_texts, min_size=30, max_size=30), st.text(min_size=200, max_size=300))
def test_markup_characters_are_printed_literally(pdflatex, tmp_path_factory, texts, noise):
    statement = tuple(Paragraph((Text(text),)) for text in [*texts, *noise])
    source = render_files("tex", [make_paper("ABC234", texts[-1], 1, statement)])[
        "students/worksheets.tex"
    ]
    printed = remove_whitespace(
        "".join(compile_latex(pdflatex, source, tmp_path_factory.mktemp("tex")))
    )
    for text in texts:
        assert remove_whitespace(text) in printed


@pytest.mark.parametrize(
    ("latex", "code"),
    [(r"\input{notes}", "latex.forbidden"), (r"x$ y", "latex.invalid"), ("}", "latex.invalid")],
)
def test_invalid_math_never_reaches_the_source(latex, code):
    with raises_error(code):
        render_files("tex", [make_paper("ABC234", statement=(Paragraph((Math(latex),)),))])


def test_large_print_ends_with_its_own_copy(pdflatex, tmp_path):
    normal_size = replace(make_paper("ABC234", exercises=3), version=2)
    keys = [
        normal_size,
        replace(normal_size, code="BIG234", large_print=True),
        replace(normal_size, code="END234"),
    ]
    worksheets, key = (
        compile_latex(pdflatex, tex, tmp_path) for tex in render_files("tex", keys).values()
    )
    before, large, after = (sum(k.code in text for text in worksheets) for k in keys)
    assert before == after < large
    assert all("Sujet 2" in text for text in worksheets + key)


def test_a_long_answer_wraps_in_the_summary(pdflatex, tmp_path):
    long_question = replace(
        NUMBER, key=replace(NUMBER.key, typed="; ".join(map(str, range(1000, 1080))))
    )
    source = render_files("tex", [make_paper("ABC234", questions=(NUMBER, long_question, NUMBER))])[
        "teacher/key.tex"
    ]
    summary = compile_latex(pdflatex, source, tmp_path)[0]
    assert "1000" in summary and "1079" in summary
