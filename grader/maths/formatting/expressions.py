"""The printer of syntax trees and values, as LaTeX or as the text that a student would type."""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from grader.maths.formatting.extended import format_complex, format_infinity, format_matrix
from grader.maths.formatting.numbers import (
    Language,
    Style,
    format_fraction,
    format_rational,
    get_percent_sign,
)
from grader.maths.functions.closures import TERM, get_closure
from grader.maths.functions.elementary import make_operator_latex
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, Reference
from grader.maths.numeric.extended import Complex, Infinity, Matrix
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals
from grader.maths.numeric.values import UNDEFINED, Expression, Number, Value
from grader.maths.sets.real_sets import Condition, RealSet
from grader.maths.symbolic.expressions import (
    IMAGINARY_UNIT,
    PI,
    E,
    get_integer,
    get_operands,
    get_rational,
    strip_minus_sign,
)

# Precedence levels, from the loosest.
_CONDITION, _SUM, _PRODUCT, _FRACTION, _POWER, _ATOM = range(6)
_RELATIONS = {"==": "=", "!=": r"\neq", "<": "<", "<=": r"\leq", ">": ">", ">=": r"\geq"}
_FRENCH_WORDS = {
    "and": "et",
    "or": "ou",
    "not": "non",
    "count": "card",
    "rank": "rg",
    "gcd": "pgcd",
    "lcm": "ppcm",
}
_LIST_SEPARATORS = {"fr": r"\,;\,", "en": r",\,"}
_DELIMITED_FUNCTIONS = ("abs", "floor", "ceil", "choose")
_INFIX_FUNCTIONS = ("transpose", "inverse", "solve_system", "dot", "cross")
_TALL_LATEX = re.compile(r"\\(?:frac|binom|sqrt|left)|\^")
_MATRIX = re.compile(r"\\begin\{pmatrix\}.*?\\end\{pmatrix\}")
_TYPOGRAPHIC_SIGNS = str.maketrans("-*", "−·")
_GREEK_LETTER = re.compile(
    "alpha|beta|[Gg]amma|[Dd]elta|epsilon|zeta|eta|[Tt]heta|kappa|[Ll]ambda|mu|nu|xi|pi|rho"
    "|[Ss]igma|tau|[Pp]hi|chi|[Pp]si|[Oo]mega"
)


def format_expression(tree: Node, language: Language, style: Style) -> str:
    """Return `tree` as a textbook prints it, such as 2x(x + 1)."""
    text = _Printer(language, style == "latex").format_node(tree)[0]
    return text.translate(_TYPOGRAPHIC_SIGNS) if style == "text" else text


def format_tree_latex(
    tree: Node, language: Language, format_reference: Callable[[Reference], str]
) -> str:
    """Return `tree` as a worked step, such as 2 × (−3), with `format_reference` for its names."""
    return _Printer(language, True, format_reference).format_node(tree)[0]


def format_exact(
    value: Number | Infinity | Complex | Matrix, language: Language, style: Style = "text"
) -> str:
    """Return `value` as a decimal if one is exact, else as a fraction, else as a formula."""
    if isinstance(value, Rational):
        return format_rational(value, language, style)
    if isinstance(value, Expression):
        return format_expression(value.tree, language, style)
    if isinstance(value, Infinity):
        return format_infinity(value, style)
    if isinstance(value, Complex):
        return format_complex(value, language, style, format_exact)
    if isinstance(value, Matrix):
        return format_matrix(value, language, style, format_exact)
    import sympy

    formula = value.to_printable_sympy()
    if style == "latex":
        return str(sympy.latex(formula, ln_notation=True))
    return str(formula).replace("**", "^").replace("log(", "ln(").replace("E", "e")


def format_value_latex(value: Value, language: Language) -> str:
    """Return any value of a formula as LaTeX. A condition prints as 1 or 0."""
    if isinstance(value, bool):
        return str(int(value))
    if isinstance(value, str):
        return _format_words(value)
    if isinstance(value, tuple) and not isinstance(value, Matrix):
        items = _LIST_SEPARATORS[language].join(format_value_latex(v, language) for v in value)
        return rf"\left({items}\right)"
    if isinstance(value, RealSet | Condition):
        return "?"
    return "?" if value is UNDEFINED else format_exact(value, language, "latex")


def format_name_latex(name: str) -> str:
    """Return the LaTeX of a name that has no label: x, x_1, α, or upright like VP."""
    indexed = re.fullmatch(r"([^\W\d_]+)(?:_([^\W_]{1,3})|(\d+))", name)
    if indexed and (len(indexed[1]) == 1 or _GREEK_LETTER.fullmatch(indexed[1])):
        return f"{format_name_latex(indexed[1])}_{{{format_name_latex(indexed[2] or indexed[3])}}}"
    if _GREEK_LETTER.fullmatch(name):
        return f"\\{name}"
    if name.isascii() and name.isalnum() and (len(name) == 1 or name.isdigit()):
        return name
    return _format_words(name)


def _format_words(text: str) -> str:
    return r"\text{" + re.sub(r"[\\{}$&#^_%~]", " ", text) + "}"


@lru_cache(maxsize=4096)
def _infer_precedence(text: str) -> int:
    """Return the precedence of a printed number or label, from what it has outside brackets."""
    outside, match_count = _MATRIX.sub("M", text.removeprefix("-")), 1
    while match_count:
        outside, match_count = re.subn(r"\{[^{}]*\}|\([^()]*\)", "", outside)
    if re.search("[-+]", outside):
        return _SUM
    if re.search(r"[^a-z]i$", outside):  # 2i is a product.
        return _FRACTION
    return _FRACTION if re.search(r"\\frac|\\sqrt|[ ^/]|\d\\[a-z]", outside) else _ATOM


class _Printer(Struct, frozen=True):
    """Prints a tree with the brackets that its meaning needs.

    With `format_reference`, it prints a worked step, in which a number may replace any name. A step
    therefore shows every ×, and leaves each minus sign with its number."""

    language: Language
    is_latex: bool
    format_reference: Callable[[Reference], str] | None = None

    @property
    def is_step(self) -> bool:
        return self.format_reference is not None

    def format_node(self, node: Node) -> tuple[str, int]:
        """Return the text of `node` and its precedence."""
        match node:
            case Operation():
                return self.format_operation(node.operator, node.operands[0], node.operands[-1])
            case Call():
                return self.format_call(node)
            case Name(name):
                return format_name_latex(name) if self.is_latex else name, _ATOM
            case Constant(Rational() as value) if not self.is_step:
                text = self.format_coefficient(value, count_exact_decimals(value) is None)
            case Constant(value):
                text = format_value_latex(value, self.language)
            case Reference():
                text = self.format_reference(node) if self.format_reference else node.label
        return text, _infer_precedence(text)

    def format_operand(self, node: Node, min_precedence: int, *, is_first: bool = False) -> str:
        """Return `node`, in brackets if it is too loose or if its minus sign needs them."""
        text, precedence = self.format_node(node)
        allows_minus = is_first and (not self.is_step or isinstance(node, Operation))
        is_bare = precedence >= min_precedence and (allows_minus or not text.startswith("-"))
        return text if is_bare else self.add_brackets(text)

    def add_brackets(self, text: str) -> str:
        is_sized = self.is_step or (self.is_latex and _TALL_LATEX.search(text))
        return rf"\left({text}\right)" if is_sized else f"({text})"

    def format_coefficient(self, value: Rational, as_fraction: bool) -> str:
        is_fraction = as_fraction and value.denominator > 1
        format_number = format_fraction if is_fraction else format_rational
        return format_number(value, self.language, "latex" if self.is_latex else "typed")

    def translate_word(self, word: str) -> str:
        return _FRENCH_WORDS.get(word, word) if self.language == "fr" else word

    def format_operation(self, operator: str, left: Node, right: Node) -> tuple[str, int]:
        match operator:
            case "+" | "-":
                first = self.format_operand(left, _SUM, is_first=True)
                precedence = _SUM if operator == "+" and self.is_step else _PRODUCT
                return f"{first} {operator} {self.format_operand(right, precedence)}", _SUM
            case "neg":
                return "-" + self.format_operand(left, _PRODUCT), _PRODUCT
            case "*":
                return self.format_product(left, right), _PRODUCT
            case "/":
                return self.format_quotient(left, right), _FRACTION
            case "^":
                return self.format_power(left, right), _POWER
            case "%":
                sign = get_percent_sign(self.language, "latex" if self.is_latex else "typed")
                return self.format_operand(left, _POWER, is_first=True) + sign, _FRACTION
            case "not":
                operand = self.format_operand(left, _ATOM)
                return rf"\text{{{self.translate_word(operator)} }} {operand}", _CONDITION
        symbol = _RELATIONS.get(operator) or rf"\text{{ {self.translate_word(operator)} }}"
        sides = (self.format_operand(side, _SUM) for side in (left, right))
        return f" {symbol} ".join(sides), _CONDITION

    def format_product(self, left: Node, right: Node) -> str:
        first = self.format_operand(left, _PRODUCT, is_first=True)
        second = self.format_operand(right, _PRODUCT)
        if not self.is_latex:
            is_monomial = re.fullmatch(r"-?[\d.,]+", first) and second[0].isalpha()
            is_implicit = is_monomial or (second[0] == "(" and not re.search("[/^]", first))
            return first + ("" if is_implicit else "*") + second
        last = (get_operands(left, "*", "neg") or (left,))[-1]
        is_repeated = isinstance(right, Name) and right in (last, *get_operands(last, "^"))
        if self.is_step or is_repeated or second[0].isdigit() or second.startswith(r"\frac"):
            return rf"{first} \times {second}"
        return f"{first} {second}" if first[-1].isalpha() else first + second

    def format_quotient(self, numerator: Node, denominator: Node) -> str:
        if not self.is_latex:
            first = self.format_operand(numerator, _PRODUCT, is_first=True)
            return f"{first}/{self.format_operand(denominator, _POWER)}"
        unsigned = None if self.is_step else strip_minus_sign(numerator)
        sides = (self.format_node(side)[0] for side in (unsigned or numerator, denominator))
        return ("-" if unsigned else "") + r"\frac{{{}}}{{{}}}".format(*sides)

    def format_power(self, base: Node, exponent: Node) -> str:
        text, precedence = self.format_node(exponent)
        if self.is_step:
            return f"{{{self.format_operand(base, _ATOM)}}}^{{{text}}}"
        if (value := get_rational(exponent)) is not None and value.denominator < 10:
            text = self.format_coefficient(value, as_fraction=True)
            precedence = _infer_precedence(text)
        if not self.is_latex:
            is_bare = precedence == _ATOM and text[0] != "-"
            return f"{self.format_operand(base, _ATOM)}^{text if is_bare else f'({text})'}"
        is_circular = isinstance(base, Call) and base.function in ("sin", "cos", "tan")
        if is_circular and (get_integer(exponent) or 0) > 0:
            return self.format_node(base)[0].replace("}", f"}}^{{{text}}}", 1)
        return f"{self.format_operand(base, _ATOM)}^{{{text}}}"

    def format_degrees(self, angle: Node) -> str:
        """Return 35° if `angle` is 35 × π / 180 in a step, and otherwise an empty string."""
        match angle:
            case Operation("/", (Operation("*", (degrees, pi)), divisor)) if self.is_step:
                if [self.format_node(node)[0] for node in (pi, divisor)] == [r"\pi", "180"]:
                    unit = r"^{\circ}" if self.format_node(degrees)[0][-1].isdigit() else ""
                    return unit and self.format_operand(degrees, _ATOM) + unit
        return ""

    def format_call(self, node: Call) -> tuple[str, int]:
        name, operands = node.function, node.operands
        if node == IMAGINARY_UNIT:
            return "i", _ATOM
        if closure := get_closure(node):
            texts = [self.format_operand(operand, _CONDITION) for operand in operands[1:]]
            return closure.format_latex(texts, self.language), _ATOM if name == TERM else _SUM
        if node == PI:
            return r"\pi" if self.is_latex else "pi", _ATOM
        if self.is_latex and name == "exp" and not self.is_step:
            return ("e", _ATOM) if node == E else (self.format_power(E, operands[0]), _POWER)
        if self.is_latex and name == "factorial":
            return self.format_operand(operands[0], _ATOM) + "!", _POWER
        arguments = [self.format_node(operand)[0] for operand in operands]
        if not self.is_latex:
            return f"{name}({'; '.join(arguments)})", _ATOM
        if name == "mod":
            sides = (self.format_operand(operand, _POWER) for operand in operands)
            return r"\;\operatorname{mod}\;".join(sides), _SUM
        if name in ("sin", "cos", "tan") and (degrees := self.format_degrees(operands[0])):
            arguments = [degrees]
        separator, pattern = _LIST_SEPARATORS[self.language], FUNCTIONS[name].latex
        if pattern == make_operator_latex(name) or name in _FRENCH_WORDS:
            head = rf"\operatorname{{{self.translate_word(name)}}}"
            if name == "log" and len(arguments) > 1:
                head += f"_{{{arguments.pop()}}}"
            has_bars = len(arguments) == 1 and getattr(operands[0], "function", "") == "abs"
            text = separator.join(arguments)
            is_matrix = _MATRIX.findall(text) == [text]
            return head + (text if has_bars or is_matrix else self.add_brackets(text)), _POWER
        if name == "integral":
            bounds = "_{{{}}}^{{{}}}".format(*arguments[2:]) if arguments[3:] else ""
            arguments = [self.format_operand(operands[0], _PRODUCT), arguments[1], bounds]
        elif name == "limit":
            side = "".join(re.findall("[-+]", "".join(arguments[3:])))
            point = (
                f"{self.format_operand(operands[2], _ATOM)}^{{{side}}}" if side else arguments[2]
            )
            arguments = [self.format_operand(operands[0], _PRODUCT), arguments[1], point]
        elif name in _INFIX_FUNCTIONS:
            arguments = [self.format_operand(operand, _ATOM) for operand in operands]
        if name == "entropy" and arguments[0].startswith(r"\left("):
            pattern = "H#"  # A written list has its own brackets.
        slots = [separator.join(arguments), *arguments]
        text = re.sub(r"#(\d?)", lambda slot: slots[int(slot[1] or 0)], pattern)
        return text, _ATOM if name in _DELIMITED_FUNCTIONS else _POWER
