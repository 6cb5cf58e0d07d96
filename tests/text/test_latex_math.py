import subprocess

import pytest

from grader.catalogue import format_message
from grader.errors import LimitExceededError
from grader.text.latex_math import convert_to_mathml, normalize_latex
from tests.helpers import raises_error

NORMALIZATION_CASES = [
    ("98%", r"98\%"),
    ("98 %", r"98\,\%"),
    (r"5\% + #A", r"5\% + \#A"),
    ("0,75", "0{,}75"),
    (r"\{1,2,3\}", r"\{1,2,3\}"),
    ("10^-3", "10^{-3}"),
    ("x² ≤ 2πr × √2", r"x^{2} \leq 2\pi r \times \sqrt{2}"),
    ("F₁ − 30°", r"F_{1} - 30{}^{\circ}"),
    ("Précision = 1", r"\text{Précision} = 1"),
    (r"\text{R&D, 5 % d'a_b é}", r"\text{R\&D, 5 \% d’a\_b é}"),
    (r"x \in \R, x \lt 1", r"x \in \mathbb{R}, x < 1"),
    ("a\n\n+ b", "a + b"),
    (r"a &= b \\ &= c", r"\begin{aligned}a &= b \\ &= c\end{aligned}"),
    (r"\begin{align*}a&=b\end{align*}", r"\begin{aligned}a&=b\end{aligned}"),
]


@pytest.mark.parametrize(("latex", "expected"), NORMALIZATION_CASES)
def test_normalization_gives_stock_latex_and_is_idempotent(latex, expected):
    assert normalize_latex(latex) == expected
    assert normalize_latex(expected) == expected
    assert convert_to_mathml(expected).startswith("<math")


def test_normalized_math_compiles(pdflatex, tmp_path):
    body = "\n\n".join(f"${normalize_latex(latex)}$" for latex, _ in NORMALIZATION_CASES)
    preamble = r"\documentclass{article}\usepackage{amsmath,amssymb}\begin{document}"
    (tmp_path / "a.tex").write_text(preamble + body + r"\end{document}", encoding="utf-8")
    command = [pdflatex, "-interaction=nonstopmode", "-halt-on-error", "a.tex"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0


def test_latex_is_converted_to_escaped_mathml():
    assert convert_to_mathml(r"\frac12") == "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
    assert 'display="block"' in convert_to_mathml("x", True)
    assert "<b>" not in convert_to_mathml(r"\text{<b>}")


@pytest.mark.parametrize(
    ("latex", "code", "command"),
    [
        (r"\def\a{1}", "forbidden", r"\def"),
        (r"\newcommand{\a}{1}", "forbidden", r"\newcommand"),
        (r"\let\alpha\beta", "forbidden", r"\let"),
        (r"\input{a}", "forbidden", r"\input"),
        (r"\href{a}{b}", "forbidden", r"\href"),
        (r"\text{\input{a}}", "forbidden", r"\input"),
        (r"\csname a\endcsname", "forbidden", r"\csname"),
        ("^^41", "forbidden", "^^"),
        ("a\\", "forbidden", "\\"),
        ("a\n\nb", "forbidden", r"'\n\n'"),
        ("a\x00", "forbidden", r"'\x00'"),
        ("1 % 2", "unescaped_character", "%"),
        (r"\fract12", "unknown_command", r"\fract"),
    ],
)
def test_an_invalid_token_is_rejected_and_named(latex, code, command):
    with raises_error(f"latex.{code}") as raised:
        convert_to_mathml(latex)
    error = raised.value
    assert (error.location, error.parameters["latex"], error.parameters["command"]) == (
        None,
        latex,
        command,
    )


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\frac{1}", "a command, ^ or _ has nothing to apply to"),
        ("{", "a closing } is missing"),
        (r"\left( x", r"a closing \right is missing"),
        ("}{", "} closes something that was never opened"),
        ("a$b", "$ is not expected here"),
        ("a&b", "& is not expected here"),
        (r"\begin{input}", "input is not a known environment"),
        (r"\end{document}", "document is not a known environment"),
        ("x^1^2", "two ^ or two _ follow each other, so one of them needs braces"),
        (r"\color{zz}x", 'Unknown color "zz"'),
    ],
)
def test_a_syntax_error_is_explained(latex, expected):
    with raises_error("latex.invalid") as raised:
        convert_to_mathml(latex)
    assert (raised.value.location, raised.value.parameters["latex"]) == (None, latex)
    assert f"${latex}$ ({expected})" in format_message(raised.value.message, "en")


@pytest.mark.parametrize(
    ("latex", "code"),
    [
        ("{" * 50 + "}" * 50, "latex.too_deep"),
        ("x" * 20_001, "latex.too_long"),
        (r"\sqrt" * 3000 + "2", "latex.too_deep"),
    ],
    ids=["braces", "length", "commands"],
)
def test_a_formula_past_a_limit_is_rejected(latex, code):
    with pytest.raises(LimitExceededError) as raised:
        convert_to_mathml(latex)
    assert raised.value.code == code
