import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.catalogue import format_message
from grader.errors import InputError, LimitExceededError
from grader.maths.evaluation.arithmetic import add, power
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED
from grader.messages import SourceLocation
from grader.text.nodes import Math, Paragraph, Text, make_literal_text
from grader.text.phrases import format_phrase
from grader.text.plain_text import format_plain_text
from grader.text.templating.template import Template

ROOT = power(Rational(2), Rational(1, 2))
VALUES = {
    "n": Rational(30),
    "p": Rational(1, 10),
    "m": Rational(-3),
    "third": Rational(1, 3),
    "root": ROOT,
    "sum": add(Rational(1), ROOT),
    "u": UNDEFINED,
    "word": "test *PCR*",
    "xs": (Rational(3, 2), Rational(1)),
}


def render_source(source, language="fr"):
    return Template(source, SourceLocation("a.yaml", 10)).render(VALUES, language)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<< p >> et << m >>", "0,1 et −3"),
        ("<< 0.1 * n >> << 0.1 + 0.2 >> << 3 / 4 >> << 1e-3 >>", "3 0,3 0,75 0,001"),
        ("<% if p == 0.1 %>oui<% else %>non<% endif %>", "oui"),
        ("<% if u > 0 %>a<% elif 0 < p < 1 and n in (30, 4) %>b<% endif %>", "b"),
        ("<< -2^2 >> << 2^3^2 >> << 1 + 2 * 3^2 >> << 2^-1 >>", "−4 512 19 0,5"),
        ("<< n // 7 >> << n % 7 >> << m | abs >>", "4 2 3"),
        ("<< 2.5 | round >> << (-0.125) | round(2) >> << root | round(3) >>", "3 −0,13 1,414"),
        ("<< 2 * (third | round(1)) >> << (1 / 8) | round(2) >>", "0,6 0,13"),
        ("<< 0.983 | percent >> << third | percent(2) >>", "98,3\u00a0% 33,33\u00a0%"),
        ("<< 12.5 | decimals(2) >> $ et << n >> $", "12,50 $ et 30 $"),
        ("<< word | capitalize >>", "Test PCR"),
        ("<< xs | sort >> (<< xs | length >>) << xs[1] >>", "1\u202f; 1,5 (2) 1,5"),
        ("<% for i in range(1, 4) %><< i >><< '+' if not loop.last >><% endfor %>", "1+2+3"),
        ("<% set k = n / 2 %><< k ~ ' cm^2' >><# note #>", "15 cm^2"),
        ("a <% if n %>b<% endif %>\nc", "a b c"),
        ("<% raw %><< 0.5 >><% endraw %>", "<< 0.5 >>"),
        ("<< n >>:<< n >>, << n >>*2*<< n >>", "30:30, 30*2*30"),
        ("<< 'oui' if u is undefined >>", "oui"),
    ],
)
def test_placeholders_and_blocks_print_exact_values(source, expected):
    assert format_plain_text(render_source(source)) == expected


@pytest.mark.parametrize(
    ("source", "latex"),
    [
        ("<< p >>", "0{,}1"),
        ("x^<< m >> + y_<< n >>", "x^{-3} + y_{30}"),
        ("x^<< third >>", r"x^{\frac{1}{3}}"),
        ("10^-<< n >>", "10^{-30}"),
        (r"\frac<< n >><< p >>", r"\frac{30}{0{,}1}"),
        ("<< m >>^2 - << m >>", "(-3)^2 - (-3)"),
        ("<< third >>^2", r"\left(\frac{1}{3}\right)^2"),
        ("<< sum >>x", r"\left(1 + \sqrt{2}\right)x"),
        (r"\text{<< p >> m} << p | percent >>", r"\text{0,1 m} 10\,\%"),
    ],
)
def test_a_number_in_math_is_delimited_as_its_context_requires(source, latex):
    assert render_source(f"${source}$") == (Paragraph((Math(latex),)),)


def test_fractions_and_roots_become_math():
    inlines = (Math(r"\frac{1}{3}"), Text(" ou "), Math(r"\sqrt{2}"))
    assert render_source("<< third >> ou << root >>") == (Paragraph(inlines),)


def test_numbers_follow_the_language():
    assert render_source("<< xs >>; << p | percent >>", "en") == make_literal_text("1.5, 1; 10%")


def test_an_undefined_value_prints_as_a_word():
    assert render_source("<< n / 0 >>") == make_literal_text(
        format_phrase("fr", "marking.undefined")
    )


def test_loop_makes_table_rows():
    (table,) = render_source("| x |\n|-|\n<% for x in xs %>\n| << x >> |\n<% endfor %>\n| fin |")
    assert [format_plain_text(row) for row in table.rows] == ["x", "1,5", "1", "fin"]


def test_names_are_the_free_variables():
    source = "<% set k = a %><% for i in range(b) %><< i + k + c + loop.index >><% endfor %><< i >>"
    assert Template(source, SourceLocation("a")).names == {"a", "b", "c", "i"}


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("<< n + >>", "unreadable"),
        ("<< 2n >>", "unreadable"),
        ("<< n ? >>", "unreadable"),
        ("<% if n %>a<% elif n > %>b<% endif %>", "unreadable"),
        ("<% if n = 3 %>a<% endif %>", "single_equals"),
        ("<< n", "unclosed"),
        ("<< n > et\n<< m >>", "unclosed"),
        ("<% if n >a", "unclosed"),
        ("<# note", "unclosed"),
        ("<% if n %>", "unclosed_block"),
        ("<% for x in xs %>\n<% if n %>a<% endif %>\nb", "unclosed_block"),
        ("<% raw %>a", "unclosed_block"),
        ("<% endif %>", "unmatched_keyword"),
        ("<% if n %>a<% endfor %>", "unmatched_keyword"),
        ("<% si n %>", "unknown_keyword"),
        ("<< n.numerator >>", "attribute"),
        ("<< n | attr('a') >>", "unknown_filter"),
        ("<< n | round(1, 2) >>", "filter_arguments"),
        ("<< n / 7 | round(2) >>", "ambiguous_filter"),
        ("<< n is prime >>", "unknown_test"),
        ("<< lipsum() >>", "function_call"),
        ("<< range() >>", "function_call"),
        ("<< 0,5 * n >>", "comma"),
        ("<% include 'a' %>", "unsupported"),
        ("<% import 'a' as b %>", "unsupported"),
        ("<% macro a() %><% endmacro %>", "unsupported"),
        ("<% extends 'a' %>", "unsupported"),
        ("<< xs[1:] >>", "unsupported"),
        ("<< {'a': 1} >>", "unsupported"),
        ("<< none >>", "unsupported"),
    ],
)
def test_a_syntax_error_has_its_code_and_line(source, name):
    with pytest.raises(InputError) as raised:
        Template(f"a\n<% set z = 1 %>\n{source}", SourceLocation("a.yaml", 10))
    assert raised.value.code == f"placeholder.{name}"
    assert raised.value.location == SourceLocation("a.yaml", 12)


def test_a_syntax_error_quotes_the_malformed_tag_as_written():
    with pytest.raises(InputError) as raised:
        render_source("<% raw %><< ? >><% endraw %> << n >> et << 0.5 n^2 >> ou << m >>")
    text = format_message(raised.value.message, "fr")
    assert text.startswith("a.yaml:10: impossible de lire << 0.5 n^2 >> ; ")


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("<< nn >>", "exercise.unknown_name"),
        (r"$\fract$", "latex.unknown_command"),
        (r"$\frac{<< n >>}$", "latex.invalid"),
        ("<< word * 9 >>", "value.unexpected_word"),
        ("<< xs * [9] >>", "value.length_mismatch"),
        ("<< xs[3] >>", "value.index_out_of_range"),
        ("<< word['a'] >>", "value.unexpected_word"),
        ("<< n > 1 >>", "placeholder.condition_printed"),
        ("<< (p | percent) + 1 >>", "placeholder.formatted_operand"),
        ("<< n | round(99) >>", "placeholder.too_many_decimals"),
        ("<< range(1, 2, 0) >>", "placeholder.zero_step"),
        ("\U000f0000", "markdown.reserved_character"),
        (r"<< '\U00100000' >>", "markdown.reserved_character"),
    ],
)
def test_a_rendering_error_has_its_code_and_location(source, code):
    with pytest.raises(InputError) as raised:
        render_source(source)
    assert (raised.value.code, raised.value.location) == (code, SourceLocation("a.yaml", 10))


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("<< 9^9^9 >>", "value.overflow"),
        ("<< 1e99999 >>", "placeholder.number_too_long"),
        ("<< range(10^30) >>", "placeholder.range_too_long"),
        ("a" * 20_001, "placeholder.source_too_long"),
        ("<< " + "(" * 500 + "1" + ")" * 500 + " >>", "placeholder.too_deep"),
        ("<% for a in range(999) %>" * 3 + "<% endfor %>" * 3, "placeholder.too_many_steps"),
        ("<% for a in range(999) %>" + "a" * 100 + "<% endfor %>", "placeholder.output_too_long"),
        ("<% set a = 'a' %>" + "<% set a = a ~ a %>" * 60, "placeholder.output_too_long"),
        ("<% set a = 1 %>" + "<% set a = [a, a] %>" * 60, "placeholder.too_many_steps"),
    ],
    ids=lambda text: text[:40],
)
def test_input_beyond_a_limit_is_rejected(source, code):
    with pytest.raises(LimitExceededError) as raised:
        render_source(source)
    assert raised.value.code == code


@given(st.integers(0, 9999), st.integers(0, 9999))
def test_substitution_equals_writing_the_numbers_in_the_source(a, b):
    source = "**<< a >> %** et $x = << b >>$ :\n\n- << a >>\n- `<< b >>`\n\n|a|\n|-|\n|<< b >> ?|"
    literal_source = source.replace("<< a >>", str(a)).replace("<< b >>", str(b))
    values = {"a": Rational(a), "b": Rational(b)}
    assert Template(source, SourceLocation("a")).render(values, "fr") == render_source(
        literal_source
    )


def test_plain_text_needs_no_jinja():
    code = (
        "import sys; from grader.text.templating.template import SourceLocation, Template;"
        "Template('*a* $x$', SourceLocation('a')).render({}, 'fr');"
        "sys.exit('jinja2' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
