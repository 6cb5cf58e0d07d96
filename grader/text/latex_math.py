"""Normalization and validation of the teacher's LaTeX math.

Formulas are copied almost verbatim into .tex files, so every format validates them here first.
"""

import re
import unicodedata
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from grader.errors import InputError, LimitExceededError
from grader.messages import Message
from grader.text.typography import NUMBER_PLACEHOLDERS

MAX_LENGTH = 20_000
MAX_DEPTH = 40

_CONVERTER = LatexToMathML(fancy_error=False)
_TOKEN = re.compile(r"\\(?:[A-Za-z]+|.|\Z)|\^\^|[{}%#\x00-\x08\x0b-\x1f\x7f]|\n\s*\n", re.DOTALL)
# A command must also be one that math-core knows, which rules out the rest of TeX.
_FORBIDDEN_COMMAND = re.compile(
    r"""\\(?:[egx]?def | (?:future)?let | global | long | relax | (?:begin|end)group
    | (?:new|renew|provide)(?:command|environment) | Declare\w* | \w*DocumentCommand
    | expandafter | noexpand | (?:end)?csname | \w*char | catcode | makeatletter | verb | par
    | input | include\w* | usepackage | open(?:in|out) | read | write | immediate | special
    | url | (?:h|eq|page)?ref | label | html\w* | class | style | cssId | @)""",
    re.VERBOSE,
)
_DEPTH_CHANGES = {"{": 1, r"\left": 1, r"\begin": 1, "}": -1, r"\right": -1, r"\end": -1}
_MAX_EXCERPT_LENGTH = 60
# The commonest errors of math-core, and the codes of their translations.
_SYNTAX_ERRORS = {
    r"Expected argument": "latex.reason_missing_argument",
    r'Expected closing token "(?P<token>.+?)"': "latex.reason_unclosed",
    r'Unmatched closing token: "(?P<token>.+)"': "latex.reason_unopened",
    r'(?:Unexpected|Found) "(?P<token>.+?)"': "latex.reason_unexpected",
    r'Unknown environment "(?P<token>.*)"': "latex.reason_unknown_environment",
    r"Duplicate subscript": "latex.reason_double_script",
}


@lru_cache(maxsize=8192)
def convert_to_mathml(latex: str, display: bool = False) -> str:
    """Return the MathML of `latex`. Raise InputError if it is invalid or unsafe."""
    if len(latex) > MAX_LENGTH:
        raise LimitExceededError("latex.too_long", latex=latex, max_length=MAX_LENGTH)
    _validate_tokens(latex)
    try:
        markup = _CONVERTER.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        raise _make_error("latex.invalid", latex, reason=_describe_syntax_error(error)) from error
    # Commands nest without braces too. One level of LaTeX gives at most three of MathML.
    if markup.count("<") > 4 * MAX_DEPTH and _measure_depth(markup) > 3 * MAX_DEPTH:
        raise LimitExceededError("latex.too_deep", latex=latex, max_depth=MAX_DEPTH)
    return markup


def _validate_tokens(latex: str) -> None:
    """Raise InputError if `latex` has an invalid token, or if its groups are nested too deep."""
    depth = 0
    for token in _TOKEN.findall(latex):
        if token in _DEPTH_CHANGES:
            depth += _DEPTH_CHANGES[token]
            if depth > MAX_DEPTH:
                raise LimitExceededError("latex.too_deep", latex=latex, max_depth=MAX_DEPTH)
        elif code := _find_token_error(token):
            raise _make_error(code, latex, command=token if token.isprintable() else repr(token))


@lru_cache(maxsize=1024)
def _find_token_error(token: str) -> str | None:
    """Return the code of the error that `token` causes in any formula, or None."""
    if token in ("%", "#"):
        return "latex.unescaped_character"
    if token == "\\" or not token.startswith("\\") or _FORBIDDEN_COMMAND.fullmatch(token):
        return "latex.forbidden"
    try:
        _CONVERTER.convert_with_local_state(token, displaystyle=False)
    except LatexError as error:
        if "Unknown command" in str(error):
            return "latex.unknown_command"
    return None


def _measure_depth(markup: str) -> int:
    depth = max_depth = 0
    for token in re.findall("</|/>|<", markup):
        depth += 1 if token == "<" else -1
        max_depth = max(max_depth, depth)
    return max_depth


def _describe_syntax_error(error: LatexError) -> Message:
    description = re.sub(r"^[\w:]*\d: ", "", str(error)).rstrip(".")
    for pattern, code in _SYNTAX_ERRORS.items():
        if match := re.match(pattern, description):
            return Message(code, **match.groupdict())
    return Message("latex.reason_other", description=description)


def _make_error(code: str, latex: str, **parameters: object) -> InputError:
    """Return an error whose `latex` and `command` parameters let callers locate it in a file."""
    excerpt = " ".join(latex.split())
    if len(excerpt) > _MAX_EXCERPT_LENGTH:
        excerpt = excerpt[:_MAX_EXCERPT_LENGTH] + "…"
    return InputError(code, latex=latex, excerpt=excerpt, **parameters)


def _parse_pairs(table: str) -> dict[str, str]:
    words = table.split()
    return dict(zip(words[::2], words[1::2], strict=True))


# Symbols that stock LaTeX has only as math commands.
SYMBOL_COMMANDS = _parse_pairs(r"""
    − -  × \times  ÷ \div  ± \pm  ∓ \mp  ⋅ \cdot  ∗ \ast  ∘ \circ  ≈ \approx  ≃ \simeq  ∼ \sim
    ≅ \cong  ≡ \equiv  ∝ \propto  ≠ \neq  ≤ \leq  ≥ \geq  ⩽ \leqslant  ⩾ \geqslant  ≪ \ll  ≫ \gg
    ∈ \in  ∉ \notin  ∋ \ni  ⊂ \subset  ⊆ \subseteq  ⊃ \supset  ⊇ \supseteq  ∪ \cup  ∩ \cap
    ∖ \setminus  ∅ \emptyset  ∀ \forall  ∃ \exists  ¬ \neg  ∧ \wedge  ∨ \vee  ⊕ \oplus  ⊗ \otimes
    ⟂ \perp  ∥ \parallel  ∣ \mid  ∠ \angle  ∞ \infty  ∂ \partial  ∇ \nabla  ∑ \sum  ∏ \prod  ∫ \int
    ℓ \ell  ℏ \hbar  ⟨ \langle  ⟩ \rangle  ⌊ \lfloor  ⌋ \rfloor  ⌈ \lceil  ⌉ \rceil  → \to
    ← \leftarrow  ↔ \leftrightarrow  ↑ \uparrow  ↓ \downarrow  ↦ \mapsto  ⇒ \Rightarrow
    ⇐ \Leftarrow  ⇔ \Leftrightarrow  ⟶ \longrightarrow  ⟹ \Longrightarrow  ⟺ \Longleftrightarrow
    ⇌ \rightleftharpoons  ✓ \checkmark  □ \square  ℕ \mathbb{N}  ℤ \mathbb{Z}  ℚ \mathbb{Q}
    ℝ \mathbb{R}  ℂ \mathbb{C}  ℙ \mathbb{P}  𝔼 \mathbb{E}  α \alpha  β \beta  γ \gamma  δ \delta
    ϵ \epsilon  ε \varepsilon  ζ \zeta  η \eta  θ \theta  ϑ \vartheta  ι \iota  κ \kappa  λ \lambda
    μ \mu  ν \nu  ξ \xi  π \pi  ρ \rho  σ \sigma  ς \varsigma  τ \tau  υ \upsilon  ϕ \phi
    φ \varphi  χ \chi  ψ \psi  ω \omega  Γ \Gamma  Δ \Delta  Θ \Theta  Λ \Lambda  Ξ \Xi  Π \Pi
    Σ \Sigma  Υ \Upsilon  Φ \Phi  Ψ \Psi  Ω \Omega
""")
# Other input from keyboards and web editors, and its stock LaTeX equivalent.
_KEYBOARD_REPLACEMENTS = _parse_pairs(r"""
    % \%  # \#  – -  ’ '  ′ '  · \cdot  … \dots  √ \sqrt  ° {}^{\circ}  € \text{€}  \N \mathbb{N}
    \Z \mathbb{Z}  \Q \mathbb{Q}  \R \mathbb{R}  \C \mathbb{C}  \lt <  \gt >  \euro \text{€}
    \degree {}^{\circ}  µ \mu
""")
_REPLACEMENTS = (
    SYMBOL_COMMANDS | _KEYBOARD_REPLACEMENTS | {"\u00a0": "~", "\u202f": r"\,", "\u2009": r"\,"}
)
_TEXT_REPLACEMENTS = _parse_pairs(r"% \%  # \#  & \&  _ \_  ' ’")
_INNER_ENVIRONMENTS = {"align": "aligned", "gather": "gathered", "equation": "gathered"}

TEXT_GROUP = r"\\(?:text(?:rm|bf|it|sf|tt|normal)?|mbox) ?\{(?:\\.|[^{}\\]|\{[^{}]*\})*+\}"
_NUMBER = rf"(?:\d+(?:[.,]\d+)?|[{NUMBER_PLACEHOLDERS}])"
_ACCENTED = "À-ÖØ-öø-ÿŒœ"
_NONSTANDARD_MATH = re.compile(
    rf"""(?P<text>{TEXT_GROUP})
    | \\(?P<boundary>begin|end)\{{(?P<environment>align|gather|equation)\*?\}}
    | (?P<percent>(?<=[\d{NUMBER_PLACEHOLDERS}])\ \\?%)
    | (?P<comma>(?<![\d,])\d++,\d++(?!,\d))
    | (?P<script>\^\ ?[-−]|√)(?P<operand>{_NUMBER}|[A-Za-z]|\([^()]*\))
    | (?P<superscript>[⁻⁰¹²³⁴-⁹]+) | (?P<subscript>[₀-₉]+)
    | (?P<word>(?<![A-Za-z])[A-Za-z]*+[{_ACCENTED}][A-Za-z{_ACCENTED}]*)
    | \\[A-Za-z]+ | \\. | [%\#] | [^\x00-\x7f]
    """,
    re.VERBOSE,
)


def normalize_latex(latex: str) -> str:
    """Return `latex` rewritten so that pdflatex, browsers and the terminal all read it alike."""
    latex = re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", latex))
    latex = re.sub(r"(?<!\\) $", "", _NONSTANDARD_MATH.sub(_normalize_match, latex).lstrip(" "))
    if r"\\" in latex and r"\begin" not in latex and r"\substack" not in latex:
        environment = "aligned" if re.search(r"(?<!\\)&", latex) else "gathered"
        return rf"\begin{{{environment}}}{latex}\end{{{environment}}}"
    return latex


def _normalize_match(match: re.Match[str]) -> str:
    text = match[0]
    match match.lastgroup:
        case "text":
            return re.sub(r"\\.|.", lambda token: _TEXT_REPLACEMENTS.get(token[0], token[0]), text)
        case "environment":
            return rf"\{match['boundary']}{{{_INNER_ENVIRONMENTS[match['environment']]}}}"
        case "percent":
            return r"\,\%"
        case "comma":
            return text.replace(",", "{,}")
        case "operand" if match["script"] == "√":
            return rf"\sqrt{{{normalize_latex(match['operand'].strip('()'))}}}"
        case "operand":
            return f"^{{-{normalize_latex(match['operand'])}}}"
        case "superscript" | "subscript":
            digits = unicodedata.normalize("NFKC", text).replace("−", "-")
            return f"{'^' if match['superscript'] else '_'}{{{digits}}}"
        case "word":
            return rf"\text{{{text}}}"
    replacement = _REPLACEMENTS.get(text, text)
    joins_next = replacement[-1].isalpha() and match.string[match.end() : match.end() + 1].isalpha()
    return replacement + " " if replacement != text and joins_next else replacement
