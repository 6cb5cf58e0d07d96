from grader.text.markdown import parse_markdown
from grader.text.plain_text import format_plain_text


def test_paragraphs_lists_and_tables_are_laid_out():
    text = "Soit $$x$$ puis\n\n1. a\n   - b\n2. c\n\n| n | valeur |\n|-|-:|\n| abc | $1$ |"
    assert format_plain_text(parse_markdown(text, "fr")).split("\n") == [
        *("Soit", "x", "puis", ""),
        *("1. a", "   • b", "2. c", ""),
        *("n    valeur", "───  ──────", "abc       1"),
    ]
