"""Sample papers with every input field and rich text node, and helpers to render and inspect them."""

import subprocess

import numpy as np
from hypothesis import strategies as st
from msgspec.structs import replace
from pypdfium2 import PdfDocument

from grader.documents.formats.job import RenderJob
from grader.documents.formats.registry import render_formats
from grader.documents.view_models import Cover, Paper, PrintedQuestion, Section
from grader.kinds.base.input_fields import (
    Box,
    Cell,
    Criterion,
    Grid,
    GridRow,
    Key,
    Lines,
    Option,
    Options,
    Pitfall,
    Step,
)
from grader.maths.numeric.rational import Rational
from grader.messages import SourceLocation
from grader.text.latex_math import normalize_latex
from grader.text.nodes import make_literal_text
from grader.text.templating.template import Template

NAMES = ["D'Arc", "Le_Gall & Fils", "Nguyễn", "<b>Zoé</b>", "Łukasz Şahin", ""]
_RAW_FORMULAS = [
    r"0{,}75 + 12\,345{,}6 \approx -3 \times (-2) \leq 5\,\%",
    r"\dfrac{a}{b} + \tfrac12 + \binom{n}{k} + \sqrt[3]{x} + \sqrt{x^2+1}",
    r"\left[0;\frac12\right[ \cup \left]1;+\infty\right[, x \in ]0;1[, |x|, \big(a\big)",
    r"\left.\frac ab\middle|c\right\} \left|\frac1x\right| \lfloor x \rfloor",
    r"\frac1n\sum_{i=1}^n x_i^2 + \int_0^1 f'(t)\,\mathrm{d}t + \lim_{x\to0} \sin x \ln(x)",
    r"\hat y \bar{x} \vec{u} \overline{AB} \underline{x} \overrightarrow{AB} \widehat{ABC} \dot a",
    r"\underbrace{a+b}_{n} \overset{?}{=} c \xrightarrow{f} d, 1, \ldots, n! \pmod{3}",
    r"\text{Précision} \textbf{ gras } \mathrm{VP} \mathbf{x} \mathbb{R} \mathcal{A} \R \Gamma",
    r"\begin{pmatrix}1&-2\\30&4\end{pmatrix} \begin{cases}x&\text{si } x>0\\0&\text{sinon}\end{cases}",
    r"\begin{aligned}a+b&=\frac12\\&=c\end{aligned}",
    r"\begin{array}{l|r}\hline 1&20\\\hline 30&4\end{array}",
    r"a\quad b\!c\;d\phantom{x}\vphantom{X}\hspace{1cm}\textcolor{red}{x} \boxed{x=1} \cancel{y} 90^\circ",
    "Précision ≈ x² × α − 3 ≤ 4 €",
    r"\begin{align*}a&=b\\c&=d\end{align*}",
]
FORMULAS = [normalize_latex(formula) for formula in _RAW_FORMULAS]


def render_rich_text(source):
    return Template(source, SourceLocation("sample", 1)).render({}, "fr")


COVER = Cover(
    render_rich_text("Contrôle sur le score $F_1$"),
    "fr",
    render_rich_text("Calculatrice **autorisée**."),
)
STATEMENT = render_rich_text("""Un test détecte 98 % des cas : *cœur*, `a_b`, 5 €, α ≈ 2 × 3² − 1 ≤ 18.

| | Malade | Sain |
|---|--:|:-:|
| Positif | 45 | 10 |
| Négatif | 15 | 80 |

- un point ;
- un autre.
""")
NUMBER = PrintedQuestion(
    "",
    render_rich_text("Calculer la précision."),
    Rational(3, 2),
    Box("Arrondir à 3 décimales."),
    Key(
        "0,818",
        make_literal_text("0,818"),
        (
            Step(
                (
                    r"\text{Précision}",
                    r"= \frac{\text{VP}}{\text{VP}+\text{FP}}",
                    r"= \frac{45}{45+10}",
                    r"\approx 0{,}818",
                )
            ),
        ),
        "Accepté de 0,8177 à 0,8186.",
        (Pitfall("0,750", render_rich_text("C'est le rappel."), Rational(1, 4)),),
    ),
    render_rich_text("Les faux positifs comptent."),
)
OPTIONS = tuple(map(Option, "ABC", map(make_literal_text, ["Le rappel", "La précision", "Aucun"])))
CHOICE = PrintedQuestion(
    "",
    render_rich_text("Que faut-il surveiller ?"),
    Rational(1),
    Options("Cocher toutes les bonnes réponses.", OPTIONS, many=True),
    Key("A, C", make_literal_text("A, C")),
)
OPEN = PrintedQuestion(
    "",
    render_rich_text("Expliquer pourquoi."),
    Rational(2),
    Lines(3),
    Key(
        None,
        render_rich_text("Un oubli coûte cher."),
        rubric=(Criterion(render_rich_text("Cite le coût."), Rational(2)),),
    ),
)
GRID = Grid("", (make_literal_text("Un titre bien plus large"), make_literal_text("B"), make_literal_text("C")), (GridRow(None, (Cell("a", 0), Cell("7", None), Cell("c", 1))),))  # fmt: skip
ALL_FIELD_QUESTIONS = [NUMBER, replace(NUMBER, field=Box("", wide=True)), CHOICE, replace(NUMBER, field=GRID), OPEN]  # fmt: skip


def make_paper(
    code, student="", exercises=1, statement=STATEMENT, questions=(NUMBER, CHOICE, OPEN)
):
    sections = tuple(
        Section(
            number,
            make_literal_text("Dépistage"),
            "fr",
            statement,
            tuple(replace(q, label=f"{number}{chr(97 + i)}") for i, q in enumerate(questions)),
        )
        for number in range(1, exercises + 1)
    )
    return Paper(code, student, sections)


def strip_keys(key):
    sections = (
        replace(s, questions=tuple(replace(q, key=None, solution=()) for q in s.questions))
        for s in key.sections
    )
    return replace(key, sections=tuple(sections))


def render_output_files(
    format_name, keys, template_directory=None, cover=COVER, advance=lambda count: None, warn=print
):
    worksheets = [strip_keys(key) for key in keys]
    job = RenderJob(cover, worksheets, lambda: keys, template_directory, advance, warn)
    return list(render_formats([format_name], job))


def render_files(*args, **kwargs):
    """Return the content of each file of `render_output_files`, by path."""
    return {file.path: file.data for file in render_output_files(*args, **kwargs)}


def render_worksheets(*papers, template_directory=None):
    """Return the PDF worksheets of `papers`, as an `OutputFile`."""
    worksheets, _ = render_output_files("pdf", papers, template_directory)
    return worksheets


def rasterize_page(file, page_index, scale=4):
    return np.array(PdfDocument(file.data)[page_index].render(scale, grayscale=True).to_pil())


_MARKUP = [
    *"\\{}[]()$&#^_~%<>\"'`*@=+-/;:.,|!? \n",
    *["--", "//", "/*", "1. ", "#panic()", r"\input{x}", "^^5c", "</style>", "<b>", "<< 7*7 >>"],
]
markup_texts = st.lists(st.sampled_from(_MARKUP), min_size=1, max_size=5).map(
    lambda pieces: "".join(pieces) + "Zz"
)


def make_paper_with_text(text):
    """Return a paper with `text` as the student's name, the statement and a question."""
    return make_paper(
        "ABC234", text, 1, make_literal_text(text), [replace(NUMBER, ask=make_literal_text(text))]
    )


def remove_whitespace(text):
    return "".join(text.split())


def extract_page_texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in PdfDocument(pdf)]


def compile_latex(pdflatex, source, directory):
    """Compile `source` in `directory`, check that nothing overflows, and return the page texts."""
    (directory / "main.tex").write_bytes(source)
    command = [pdflatex, "-halt-on-error", "-interaction=nonstopmode", "main.tex"]
    process = subprocess.run(command, cwd=directory, capture_output=True, check=False)
    log = process.stdout.decode("latin-1")
    assert process.returncode == 0, log[-1500:]
    assert "Overfull" not in log
    return extract_page_texts((directory / "main.pdf").read_bytes())


def find_word_boxes(pdf, words):
    """Return (page, bottom, left, right, height) for each occurrence of each of `words`."""
    boxes = []
    for page_index, page in enumerate(PdfDocument(pdf)):
        text_page = page.get_textpage()
        for word in words:
            searcher = text_page.search(word, match_case=True)
            while match := searcher.get_next():
                left, bottom, _, top = text_page.get_charbox(match[0])
                right = text_page.get_charbox(match[0] + match[1] - 1)[2]
                boxes.append((page_index, bottom, left, right, top - bottom))
    return boxes
