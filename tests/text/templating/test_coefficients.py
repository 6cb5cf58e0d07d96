import random

import pytest
import sympy

from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.messages import SourceLocation
from grader.text.templating.template import Template


def render_math(source, *numbers):
    values: dict[str, Value] = dict(zip("abc", map(Rational, numbers), strict=False))
    template = Template(f"${source}$", SourceLocation("test.yaml"))
    (paragraph,) = template.render(values, "en")
    return paragraph.inlines[0].latex.replace(" ", "")


@pytest.mark.parametrize(
    ("source", "numbers", "expected"),
    [
        ("u_{n+1} = << a >> u_n + << b >>", (1, -3), "u_{n+1}=u_n-3"),
        ("u_{n+1} = << a >> u_n + << b >>", (-1, 0), "u_{n+1}=-u_n"),
        ("<< a >>x^2 + << b >>x + << c >> = 0", (0, -1, 4), "-x+4=0"),
        ("<< a >>x^2 + << b >>x + << c >> = 0", (0, 0, 4), "4=0"),
        ("<< a >>x^2 + << b >>x + << c >>", (0, 0, 0), "0"),
        ("<< a >>x + 3y = 1", (0,), "3y=1"),
        ("<< a >>x = 5", (0,), "0x=5"),
        ("<< a >>(x - << b >>)^2", (-1, -2), "-(x+2)^2"),
        ("-<< a >>x - << b >>y", (-3, -1), "3x+y"),
        (r"\frac{<< a >>x + << b >>}{x - << c >>}", (1, -2, 0), r"\frac{x-2}{x}"),
        ("e^{<< a >>x}", (-1,), "e^{-x}"),
        ("z = << a >> + << b >>i", (2, -1), "z=2-i"),
        (r"x \leq << a >>y", (1,), r"x\leqy"),
        ("x(t) = << a >>t + << b >>", (1, -2), "x(t)=t-2"),
        (r"<< a >>\vec{u} + << b >>\vec{v}", (1, -2), r"\vec{u}-2\vec{v}"),
        ("|x| - << a >>y + << b >>z", (-1, 1), "|x|+y+z"),
        ("|x| + << a >>y + 2", (0,), "|x|+2"),
        # These stay as they are written.
        ("A = << a >> + << b >>", (5, -3), "A=5+(-3)"),
        ("f(x) = << a >> - << b >>", (0, -3), "f(x)=0-(-3)"),
        (r"<< a >> \times << b >>", (1, 4), r"1\times4"),
        (r"x + << a >> \times << b >>", (-1, 4), r"x+(-1)\times4"),
        ("x + << a >>^2", (-3,), "x+(-3)^2"),
        ("x - (<< a >>)", (-3,), "x-(-3)"),
        ("{<< a >>}x", (1,), "{1}x"),
        ("S = << a >> u.a.", (1,), "S=1u.a."),
        ("L = << a >> m", (1,), "L=1m"),
        ("<< a >> h + << b >> min", (1, 0), "1h+0min"),
        (r"<< a >>\,\text{kg} + << b >>\,\text{kg}", (1, 0), r"1\,\text{kg}+0\,\text{kg}"),
        ("(<< a >> + << b >>)x", (5, -3), "(5+(-3))x"),
        ("<< a >>(3 + 4)", (1,), "1(3+4)"),
        ("2<< a >>x", (1,), "21x"),
        ("x^<< a >>y", (1,), "x^{1}y"),
        ("A(<< a >> ; << b >>)", (0, -1), "A(0;-1)"),
        (r"x + << a >>\ln(x)", (0,), r"x+0\ln(x)"),
    ],
)
def test_coefficients_print_as_a_textbook_writes_them(source, numbers, expected):
    assert render_math(source, *numbers) == expected


def test_a_simplified_formula_keeps_its_value():
    generator = random.Random(1)
    parser = sympy.parsing.sympy_parser
    rules = (*parser.standard_transformations, parser.implicit_multiplication, parser.convert_xor)
    for _ in range(120):
        numbers = [generator.choice((-2, -1, 0, 0, 1, 3)) for _ in "abc"]
        source = generator.choice(("", "-", "y + ", "2 - "))
        for name in "abc":
            source += f"<< {name} >>{generator.choice(('', 'x', 'x^2', '(x + 1)', 'y'))}"
            source += generator.choice((" + ", " - ", " + 2x - ")) * (name != "c")
        literal = source
        for name, number in zip("abc", numbers, strict=True):
            literal = literal.replace(f"<< {name} >>", f"({number})")
        printed = render_math(source, *numbers)
        first, second = (parser.parse_expr(x, transformations=rules) for x in (printed, literal))
        assert sympy.expand(first - second) == 0, (source, numbers, printed)
