import random

import pytest

from grader.maths.numeric.rational import Rational
from grader.messages import SourceLocation
from grader.text.nodes import CodeBlock
from grader.text.plain_text import format_plain_text
from grader.text.templating.template import Template

VALUES = {
    "q": Rational(6, 5),
    "n": Rational(-1234567),
    "third": Rational(1, 3),
    "xs": (Rational(1, 2), Rational(2)),
}


def render_template(source, language="fr", values=VALUES):
    return Template(source, SourceLocation("sample", 1)).render(values, language)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("wrapper", ["`{}`", "```python\n{}\n```", "~~~\n{}\n~~~", "```{{r}}\n{}"])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("u = << q >> * u", "u = 1.2 * u"),
        ("n = << n >>", "n = -1234567"),
        ("xs = [<< xs >>]", "xs = [0.5, 2]"),
        ("<< q | decimals(3) >> << third | percent >>", "1.200 33.3%"),
        ("<< n >>**2 / << third >> + << third >>", "(-1234567)**2 / (1/3) + 1/3"),
        ("""if a*b: print("l'an", '?'); $x$ \\(y\\) 5%""",) * 2,
    ],
)
def test_code_has_no_local_typography(language, wrapper, source, expected):
    assert format_plain_text(render_template(wrapper.format(source), language)) == expected


def test_prose_around_code_keeps_its_typography():
    text = format_plain_text(render_template("5 $ : `$x = << q >>`, << q >> et << xs >> !"))
    assert text == "5 $\u00a0: $x = 1.2, 1,2 et 0,5\u202f; 2\u202f!"


def test_a_fence_keeps_indentation_and_empty_lines():
    (listing,) = render_template("- ```c++\n  if (a)\n\n      b = << q >>;\n  ```\n- *c*")
    assert listing.items[0][0].lines == ("if (a)", "", "    b = 1.2;")
    assert format_plain_text(listing.items[1]) == "c"


def test_code_on_the_line_of_the_fence_is_kept():
    (block,) = render_template("```u = << q >>\nv = 2\n```")
    assert isinstance(block, CodeBlock) and block.lines == ("u = 1.2", "v = 2")


def test_a_decimal_in_code_reads_back_as_its_value():
    rng = random.Random(1)
    for _ in range(200):
        value = Rational(rng.randint(-(10**9), 10**9), 10 ** rng.randint(0, 8))
        code = format_plain_text(render_template("`<< x >>`", values={"x": value}))
        assert float(code) == float(value)
