import pytest

from tests.documents.samples import (
    compile_latex,
    extract_page_texts,
    find_word_boxes,
    make_paper,
    render_files,
    render_rich_text,
)

CODE = render_rich_text('```python\ndef f(u):\n    return "a:b" * << 1.2 >>\n```')


@pytest.mark.parametrize("output_format", ["pdf", "tex"])
def test_code_keeps_its_indentation_on_paper(output_format, request, tmp_path):
    pdf, _ = render_files(output_format, [make_paper("AAA234", statement=CODE)]).values()
    if output_format == "tex":
        compile_latex(request.getfixturevalue("pdflatex"), pdf, tmp_path)
        pdf = (tmp_path / "main.pdf").read_bytes()
    assert (
        'return "a:b" * 1.2' in extract_page_texts(pdf)[0]
        and "python" not in extract_page_texts(pdf)[0]
    )
    first, second = find_word_boxes(pdf, ["def f", "return"])
    assert second[2] - first[2] > 18 and second[1] < first[1]


def test_code_keeps_its_indentation_on_the_web(browser):
    page = browser.new_page()
    page.set_content(
        render_files("html", [make_paper("AAA234", statement=CODE)])["teacher/key.html"].decode()
    )
    assert page.inner_text("pre") == 'def f(u):\n    return "a:b" * 1.2'
    page.close()


def test_a_template_with_no_code_block_branch_prints_code(tmp_path):
    (tmp_path / "html").mkdir()
    (tmp_path / "html" / "text.html").write_text(
        "<% macro rich(blocks) %><% for block in blocks if block is Paragraph %>"
        "<% for item in block.inlines if item is Code %>[<< item.text >>]<% endfor %>"
        "<% endfor %><% endmacro %>"
    )
    html, _ = render_files("html", [make_paper("AAA234", statement=CODE)], tmp_path).values()
    assert b"[def f(u):][    return" in html
