import pytest
from hypothesis import given, settings

from tests.documents.samples import (
    extract_page_texts,
    make_paper,
    make_paper_with_text,
    markup_texts,
    remove_whitespace,
    render_files,
)


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page(viewport={"width": 360, "height": 700})
    yield page
    page.close()


def test_fields_are_labelled_and_named_by_question(page):
    requests = []
    page.on("request", requests.append)
    page.set_content(render_files("html", [make_paper("ABC234")])["students/ABC234.html"].decode())
    assert page.get_by_label("Nom").count() == 1
    assert page.get_by_role("textbox", name="question 1a").get_attribute("name") == "1a"
    assert page.get_by_role("textbox", name="question 1c").get_attribute("rows") == "3"
    group = page.get_by_role("group", name="Que faut-il surveiller")
    box = group.get_by_role("checkbox", name="La précision")
    assert (box.get_attribute("name"), box.get_attribute("value")) == ("1b", "B")
    assert page.locator("h1 math").count() == 1
    assert "0,818" not in page.content()
    assert not requests


def test_the_key_marks_the_right_options(page):
    page.set_content(render_files("html", [make_paper("ABC234")])["teacher/key.html"].decode())
    right = page.locator(".option", has=page.get_by_role("img", name="bonne réponse"))
    assert right.locator("b").all_inner_texts() == ["A", "C"]


def test_pages_fit_a_phone_screen(page):
    for content in render_files("html", [make_paper("ABC234", "Le_Gall & Fils")]).values():
        page.set_content(content.decode())
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_every_printed_page_has_the_header(page):
    output_files = render_files("html", [make_paper("ABC234", "<b>Zoé</b>", exercises=3)])
    page.set_content(output_files["students/ABC234.html"].decode())
    texts = extract_page_texts(page.pdf(prefer_css_page_size=True))
    assert len(texts) > 1
    for number, text in enumerate(texts, 1):
        for expected in ["<b>Zoé</b>", "ABC234", f"page {number}", "Contrôle"]:
            assert remove_whitespace(expected) in remove_whitespace(text)


@settings(max_examples=15)
@given(markup_texts)
def test_markup_characters_are_printed_literally(page, text):
    for content in render_files("html", [make_paper_with_text(text)]).values():
        page.set_content(content.decode())
        assert remove_whitespace(page.inner_text("body")).count(remove_whitespace(text)) >= 3
