"""Real sets and conditions, printed in the conventions of a language."""

from collections.abc import Callable
from functools import lru_cache, partial

from grader.errors import InputError
from grader.maths.formatting.expressions import format_exact, format_expression
from grader.maths.formatting.numbers import (
    Language,
    Style,
    format_fraction,
    format_trimmed_decimal,
)
from grader.maths.nodes import Constant, Node, Operation
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value, approximate
from grader.maths.sets.conditions import get_sides, require_bound
from grader.maths.sets.real_sets import (
    REAL_LINE,
    Bound,
    Condition,
    Interval,
    RealSet,
    subtract_set,
)
from grader.maths.symbolic.expressions import build_operation, get_operands

INEXACT_DECIMAL_PLACES = 3
_SYMBOLS = {
    "empty": (r"\varnothing", "∅"), "reals": (r"\mathbb{R}", "ℝ"), "union": (r" \cup ", " ∪ "),
    "minus": (r" \setminus ", " \\ "), "{": (r"\{", "{"), "}": (r"\}", "}"),
    "==": ("=", "="), "!=": (r"\neq", "≠"), "<": ("<", "<"), ">": (">", ">"),
    "<=": (r"\leq", "≤"), ">=": (r"\geq", "≥"),
}  # fmt: skip
_FRENCH_WORDS = {"and": "et", "or": "ou", "not": "non"}
_SEPARATORS = {"fr": (r"\,;\,", " ; "), "en": (r",\,", ", ")}


def get_symbol(name: str, style: Style = "latex") -> str:
    return _SYMBOLS[name][style != "latex"]


def has_exact_form(bound: Bound) -> bool:
    """Return whether `bound` can be written without rounding."""
    return not isinstance(bound, Irrational) or _convert_irrational(Constant(bound)) is not None


@lru_cache(maxsize=4096)
def _convert_irrational(constant: Constant) -> Node | None:
    """Return the number as a textbook writes it, such as (1 + √5)/2, or None if it cannot be."""
    import sympy

    from grader.maths.symbolic.sympy_conversion import from_symbolic

    assert isinstance(constant.value, Irrational)
    formula = constant.value.to_printable_sympy()
    if not formula.atoms(sympy.Function):
        formula = sympy.radsimp(formula).expand()
    numerator, denominator = formula.as_numer_denom()
    try:
        if numerator.is_Add and denominator.is_Integer and denominator > 1:
            terms = map(from_symbolic, numerator.as_coeff_Add())
            return Operation("/", (build_operation("+", *terms), from_symbolic(denominator)))
        return from_symbolic(formula)
    except InputError:
        return None


def format_bound(
    bound: Bound, language: Language, style: Style, decimal_places: int | None = None
) -> str:
    """Return `bound` rounded to `decimal_places` if that is given, and otherwise exactly where
    possible. A rational is a decimal only if its denominator suggests one, as for 0.3."""
    if not isinstance(bound, Rational | Irrational):
        return format_exact(bound, language, style)
    if decimal_places is None:
        if isinstance(bound, Rational):
            if bound.q > 1 and bound.q % 10:
                return format_fraction(bound, language, style)
            return format_exact(bound, language, style)
        if tree := _convert_irrational(Constant(bound)):
            return format_expression(tree, language, style)
        decimal_places = INEXACT_DECIMAL_PLACES
    return format_trimmed_decimal(approximate(bound), decimal_places, language, style)


def format_set(
    real_set: RealSet,
    language: Language,
    style: Style,
    format_number: Callable[[Bound], str] | None = None,
) -> str:
    """Return `real_set` as ]−∞ ; 1] ∪ {2} in French, and as (−∞, 1] ∪ {2} in English."""
    format_number = format_number or partial(format_bound, language=language, style=style)
    separator = _SEPARATORS[language][style != "latex"]

    def format_bracketed(opening: str, bounds: list[Bound], closing: str) -> str:
        content = separator.join(map(format_number, bounds))
        if style == "latex":
            return rf"\left{opening}{content}\right{closing}"
        return opening + content + closing

    def format_points(points: tuple[Interval, ...]) -> str:
        bounds = [point.low for point in points]
        return format_bracketed(get_symbol("{", style), bounds, get_symbol("}", style))

    def format_interval(interval: Interval) -> str:
        if interval.is_point:
            return format_points((interval,))
        open_low, open_high = ("]", "[") if language == "fr" else ("(", ")")
        opening = "[" if interval.includes_low else open_low
        closing = "]" if interval.includes_high else open_high
        return format_bracketed(opening, [interval.low, interval.high], closing)

    if not real_set.intervals:
        return get_symbol("empty", style)
    if all(interval.is_point for interval in real_set.intervals):
        return format_points(real_set.intervals)
    holes = subtract_set(REAL_LINE, real_set).intervals
    if all(hole.is_point for hole in holes):
        exclusion = get_symbol("minus", style) + format_points(holes) if holes else ""
        return get_symbol("reals", style) + exclusion
    return get_symbol("union", style).join(map(format_interval, real_set.intervals))


def format_side(value: Value, language: Language, style: Style) -> str:
    if isinstance(value, Expression):
        return format_expression(value.tree, language, style)
    if isinstance(value, Rational):
        return format_exact(value, language, style)
    return format_bound(require_bound(value), language, style)


def format_condition(tree: Node, language: Language, style: Style) -> str:
    """Return the `tree` of a `Condition`, with a < x and x < b written as a < x < b."""
    if isinstance(tree, Constant):
        if isinstance(tree.value, RealSet):
            return format_set(tree.value, language, style)
        if isinstance(tree.value, Condition):
            return format_condition(tree.value.tree, language, style)
        raise InputError("sets.set_expected")
    assert isinstance(tree, Operation)
    if tree.operator not in _FRENCH_WORDS:
        left, right = (format_side(side, language, style) for side in get_sides(tree))
        return f"{left} {get_symbol(tree.operator, style)} {right}"
    texts = [format_condition(operand, language, style) for operand in tree.operands]
    first, last = (get_operands(tree.operands[index], "<", "<=") for index in (0, -1))
    if tree.operator == "and" and first and last and first[1] == last[0]:
        return texts[0] + texts[1].removeprefix(
            format_side(get_sides(tree.operands[0])[1], language, style)
        )
    for index, operand in enumerate(tree.operands):
        if get_operands(operand, *({"and", "or"} - {tree.operator})):
            texts[index] = f"({texts[index]})"
    word = _FRENCH_WORDS[tree.operator] if language == "fr" else tree.operator
    joiner = rf"\ \text{{{word}}}\ " if style == "latex" else f" {word} "
    return joiner.join(texts if len(texts) > 1 else ["", *texts])
