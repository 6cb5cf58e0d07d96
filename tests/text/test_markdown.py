import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.errors import InputError
from grader.text.markdown import parse_markdown
from grader.text.nodes import Code, Listing, Math, Paragraph, Styled, Table, Text, make_literal_text
from grader.text.plain_text import format_plain_text
from tests.helpers import raises_error


@pytest.mark.parametrize(
    "text",
    [
        *("3.", "- 5", "> 0,5", "1) oui", "+", "*", "#", "---", "2*3*4", "a*b*c", "2**3**4"),
        *("a_1 + b_1", "<b>Zoé</b>", "[a](b)", "![a](b)", "<https://a.example>", "[a]: b"),
        *("5 $ et 6 $", "5$ et 6$", "5$, 6$", "$5 and $6", "$5-$6", "5 $ + 6 $", "de 5 $ à 6 $"),
        *("5$/kg ou 6$/kg", "prix ($) et coût ($)", "en $ ou en $", "Le ____ est ____"),
    ],
)
def test_text_that_resembles_markup_stays_literal(text):
    assert parse_markdown(text, "en") == make_literal_text(text)


@pytest.mark.parametrize(
    ("text", "inlines"),
    [
        ("$ x + 1 $", [Math("x + 1")]),
        ("En 2020 $ x + 1 $", [Text("En 2020 "), Math("x + 1")]),
        ("5 $ pour $x$", [Text("5 $ pour "), Math("x")]),
        ("$a$$b$", [Math("a"), Math("b")]),
        (r"\$a\$ \(b\)", [Text("$a$ "), Math("b")]),
        ("a $$\nx\n- y\n$$ b", [Text("a"), Math("x - y", True), Text("b")]),
        ("`$a$ ?` $x$ ?", [Code("$a$ ?"), Text(" "), Math("x"), Text("\u202f?")]),
        ('"*$x$*"', [Text("«\u00a0"), Styled("emphasis", (Math("x"),)), Text("\u00a0»")]),
        ("# Titre", [Styled("strong", (Text("Titre"),))]),
        ("a\nb", [Text("a b")]),
    ],
)
def test_inline_markup_and_math_are_parsed(text, inlines):
    assert parse_markdown(text, "fr") == (Paragraph(tuple(inlines)),)


def test_numbered_and_bulleted_lists_are_parsed():
    assert parse_markdown("3. a\n4. b\n\n- c", "fr") == (
        Listing((make_literal_text("a"), make_literal_text("b")), 3),
        Listing((make_literal_text("c"),)),
    )


def test_a_bar_in_math_does_not_split_a_table_cell():
    rows = (
        (*make_literal_text("a"), *make_literal_text("b")),
        (Paragraph((Math("P(A|B)"),)), *make_literal_text("5 $")),
    )
    assert parse_markdown("| a | b |\n|:-:|--:|\n| $P(A|B)$ | 5 $ |", "fr") == (
        Table(rows, ("center", "right")),
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("a | b\n-|-\n1 | 2 | 3", "markdown.extra_table_cells"),
        ("a\n\n" + "- " * 60 + "b", "markdown.lists_too_deep"),
        ("*a " * 25 + "b" + " c*" * 25, "markdown.emphasis_too_deep"),
    ],
)
def test_markup_that_would_lose_content_is_rejected(text, code):
    with raises_error(code):
        parse_markdown(text, "fr")


@given(st.lists(st.sampled_from([*"xx  \n\n*_`#>-|[]()<&~=", "```", "\n|-|-|\n"])).map("".join))
def test_no_letter_is_lost(text):
    assume(not re.search(r"(```|~~~) *x", text))  # The name of a fence's language is not printed.
    try:
        rich = parse_markdown(text, "en")
    except InputError:
        return
    assert format_plain_text(rich).count("x") == text.count("x")
