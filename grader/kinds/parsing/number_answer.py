"""A student's number, parsed and evaluated.

    answer = [label ":"] {label "="} ["="] {member "="} member ["."]

≈ and ~ count as "=". A member is an expression without variables, which may end with a unit if the
box has one, or a phrase that means "undefined".
"""

import math
import re
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import LimitExceededError
from grader.kinds.parsing import units
from grader.kinds.parsing.dates import reject_date
from grader.kinds.parsing.labels import is_label, split_chain
from grader.kinds.parsing.notation import (
    build_lexicon,
    normalize_numeral,
    parse_answer_tokens,
    tokenize_answer,
)
from grader.maths.evaluation.arithmetic import evaluate_at
from grader.maths.evaluation.ball import estimate
from grader.maths.evaluation.exact import evaluate
from grader.maths.evaluation.simple_irrationals import (
    estimate_simple_irrational,
    is_simple_irrational,
)
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import Call, Constant, Node, Operation, walk
from grader.maths.numeric.literals import parse_numeral
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import get_decimal_step
from grader.maths.numeric.values import UNDEFINED, Undefined, approximate
from grader.maths.parsing.parser import AnswerParseError, Grammar
from grader.maths.parsing.tokenizer import Token
from grader.maths.symbolic.expressions import get_integer, get_operands, get_rational
from grader.text.normalization import normalize_math, normalize_text

MAX_LENGTH = 500
MAX_IRRATIONALS = 12

_GRAMMAR = Grammar(has_shorthand=True, is_numeric=True)
_REDUCIBLE_FUNCTIONS = frozenset(("factorial", "choose", "min", "max"))
_DECIMAL = re.compile(r"(\d+(?:[.,]\d+)?)( ?%)?")
# A text that has no word, and nothing that `_normalize_operators` replaces or rejects.
_PLAIN_ARITHMETIC = re.compile(r"(?!\+)(?:[-+\d,/%⅟√(){} ]|\.\d)*")
_UNDEFINED_PHRASE = re.compile(
    r"(?:0 ?/ ?0[ ,:(]*(?:donc |so )?)?"
    r"(?:(?:l[ae] |l'|the |cette )[a-z]\w+ |c'|elle |il |ce |it |it'|forme )?(?:n'est|est|is|s)? ?"
    r"(?:(?:in|non[ -]?|pas )(?:defini|determine)(?:e|\(e\))?|(?:n[' ]?)?existe pas"
    r"|undefined|(?:not|n't) defined|does(?: not|n't) exist|dne|∃\u0338|nexists"
    r"|(?:(?:\w )?n'(?:y a|a|admet) )?pas de limite|(?:there is |(?:\w )?has )?no limit)"
    r"(?:[ ,(]+(?:0 ?/ ?0|division (?:par|by) (?:zero|0)))?\)?(?: ?!)?"
)
_TIMES_SIGN = re.compile(r"(?<=[\d)%]) ?(?:[xX] ?(?=[\d(√∛∜])|\.(?=pi\b| pi |[√∛∜]|ln|e\^))")
_DOT_TIMES_TEN = re.compile(r"([.,]\d+) ?\. ?(?=10 ?\^)")
_ROOT_IN_WORDS = re.compile(
    r"(?:(?<=\d) (?:fois|times) )?(?:\b(?:la|the) )?"
    r"(?:racines?(?: carrée| carree)? de|(?:square )?root of) (?=[\d.,]+$|\([^()]*\))",
    re.I,
)
_AMBIGUOUS = re.compile(
    r"""\d\.10[ ]?\^                  # 8.10^3 is 8000 in France and 531.441 elsewhere.
      | ^-?[\d.,]+[ ]?\*[ ]?10-\d+$   # 8*10-3 is a power that lost its superscript when pasted.
      | ^\+[ ]?-                      # +-2 stands for ±2.
    """,
    re.X,
)
_UNIT_START = re.compile(r"(?<![^\W\d_])[^\W\d_]|[^\w\s.,()+*/^-]")
_PERCENT_WORD = re.compile(r"\b(?:pour ?cents?|per ?cent)$", re.I)


class ParsedNumber(Struct, frozen=True):
    """`value` has any % applied. `last_digit` is the place value of the last digit of a lone
    numeral, and None for a fraction or a calculation. `is_reduced` is true of an integer and of a
    fraction in lowest terms. `is_stated_equal` is true of the end of a chain that has no ≈.

    A value in another unit is converted, with its `last_digit`. `offset` is then what the
    conversion added, and `converted_digits` the number of significant digits of the numeral."""

    value: Rational | Undefined
    has_percent: bool = False
    last_digit: Rational | None = None
    is_unevaluated: bool = False
    is_reduced: bool = False
    offset: Rational | None = None
    converted_digits: int = 0
    has_other_dimension: bool = False
    is_stated_equal: bool = False
    tree: Node | None = None
    """The syntax tree as written, which a plain decimal does not have."""
    is_compound: bool = False
    """Whether it was written in several units, as 1 h 30 min."""
    is_ambiguous: bool = False
    """Whether `value` is only the usual one of two meanings."""
    is_scientific: bool = False
    """Whether it is one numeral with a power of ten, as 8.07e22."""


def parse_number(text: str, language: Language, *, is_percent_box: bool = False) -> ParsedNumber:
    """Return the last member of the chain in `text`."""
    return parse_number_chain(text, language, is_percent_box)[-1]


@lru_cache(maxsize=8192)
def parse_number_chain(
    text: str, language: Language, is_percent_box: bool = False, box_unit: str = ""
) -> tuple[ParsedNumber, ...]:
    """Return the members of `text` in `box_unit`. Raise `AnswerParseError` unless they agree."""
    if len(text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    equals_count, text = text.count("="), normalize_math(text)
    reject_date(text)
    text = text.removesuffix("..." if text.endswith("...") else ".").rstrip()
    try:
        members = _parse_members(text, language, box_unit)
    except LimitExceededError:
        raise AnswerParseError("limit") from None
    if len(members) > 1:
        if not _are_consistent(members, is_percent_box):
            raise AnswerParseError("disagree")
        members[-1] = replace(members[-1], is_stated_equal=text.count("=") == equals_count)
    return tuple(members)


def _parse_members(text: str, language: Language, box_unit: str) -> list[ParsedNumber]:
    *leading_texts, last_text = split_chain(text)
    last, conversion = _parse_measure(last_text, language, box_unit, units.IDENTITY)
    members: list[ParsedNumber] = []
    for member_text in leading_texts:
        if not members and len(member_text) == 1 and member_text.isalpha():
            continue  # A letter is a label, even e.
        try:
            members.append(_parse_measure(member_text, language, box_unit, conversion)[0])
        except AnswerParseError as error:
            if error.reason == "no_value":
                members.append(ParsedNumber(UNDEFINED))
            elif members or not is_label(member_text):
                raise
    return [*members, last]


def _parse_measure(
    text: str, language: Language, box_unit: str, default: units.Conversion
) -> tuple[ParsedNumber, units.Conversion]:
    """Return `text` in `box_unit` and the conversion used, which is `default` if it has no unit."""
    if not box_unit:
        return _parse_member(text, language), default
    text = units.move_currency_last(text)
    try:
        return _convert_unit(_parse_member(text, language), default), default
    except AnswerParseError as error:
        reason = error.reason
    for start in _UNIT_START.finditer(text, max(1, len(text) - units.MAX_LENGTH)):
        with suppress(AnswerParseError):
            number = _parse_member(text[: start.start()].strip(), language)
            try:
                if conversion := units.find_conversion(text[start.start() :], box_unit):
                    return _convert_unit(number, conversion), conversion
            except units.DimensionError:
                return replace(number, has_other_dimension=True), default
            reason = "unit" if reason == "letters" else reason
    raise AnswerParseError(reason)


def _convert_unit(number: ParsedNumber, conversion: units.Conversion) -> ParsedNumber:
    value, step = number.value, number.last_digit
    if value is UNDEFINED or conversion == units.IDENTITY:
        return number
    return replace(
        number,
        value=value * conversion.factor + conversion.offset,
        last_digit=step and step * conversion.factor,
        offset=conversion.offset,
        converted_digits=len(str(round(abs(value) / step))) if step else 0,
    )


def _normalize_operators(text: str) -> str:
    """Return `text` with its other spellings of × and % replaced, or raise if it is ambiguous."""
    text = _ROOT_IN_WORDS.sub("√", text) if " " in text else text
    text = _DOT_TIMES_TEN.sub(r"\1*", _TIMES_SIGN.sub("*", _PERCENT_WORD.sub("%", text)))
    if _AMBIGUOUS.search(text):
        raise AnswerParseError("ambiguous")
    return text


def _parse_member(text: str, language: Language) -> ParsedNumber:
    if match := _DECIMAL.fullmatch(text):  # Most answers need no parser.
        numeral, scale = normalize_numeral(match[1], language), 100 if match[2] else 1
        decimal = parse_numeral(numeral) / scale
        step = get_decimal_step(len(numeral.partition(".")[2])) / scale
        return ParsedNumber(decimal, bool(match[2]), step, is_reduced=decimal.denominator == 1)
    if not _PLAIN_ARITHMETIC.fullmatch(text):
        if _UNDEFINED_PHRASE.fullmatch(normalize_text(text)):
            return ParsedNumber(UNDEFINED)
        text = _normalize_operators(text)
    tokens = tokenize_answer(text, language, build_lexicon(None))
    tree = parse_answer_tokens(tokens, _GRAMMAR)
    if text.endswith(" !"):  # French punctuation, not a factorial.
        raise AnswerParseError("syntax")
    if text.find("%") == len(text) - 1 and len(tokens) > 2 and not get_operands(tree, "+", "-"):
        # 3/4 % is three quarters of 1 %.
        tree = Operation("%", (parse_answer_tokens(tokens[:-1], _GRAMMAR),))
    value, _ = _evaluate_tree(tree)
    if value is UNDEFINED:
        if [_evaluate_tree(side)[0] for side in get_operands(tree, "/")] != [0, 0]:
            raise AnswerParseError("no_value")
        return ParsedNumber(UNDEFINED, is_unevaluated=is_unevaluated(tree))
    last_digit = _find_last_digit(tree, tokens)
    is_reduced = value.denominator == 1 if last_digit else _is_reduced_fraction(tree)
    is_scientific = last_digit is not None and (
        bool(_find_power_of_ten(_strip_signs(tree)))
        or any(token.kind == "number" and "e" in token.text for token in tokens)
    )
    return ParsedNumber(
        value,
        "%" in text,
        last_digit,
        is_unevaluated(tree),
        is_reduced,
        tree=tree,
        is_scientific=is_scientific,
    )


def _evaluate_tree(tree: Node) -> tuple[Rational | Undefined, bool]:
    """Return the value of `tree`, and whether it is rational."""
    if is_fraction(tree):
        value = evaluate_at(tree, {})
    elif is_simple_irrational(tree):
        return estimate_simple_irrational(tree)
    elif irrational_count := sum(map(_may_be_irrational, walk(tree))):
        if irrational_count > MAX_IRRATIONALS:
            raise AnswerParseError("limit")
        return estimate(tree)
    else:
        value = evaluate(tree)
    return (UNDEFINED, False) if value is UNDEFINED else (approximate(value), True)


def _may_be_irrational(node: Node) -> bool:
    power = get_operands(node, "^")
    return get_integer(power[1]) is None if power else isinstance(node, Call)


def _strip_signs(node: Node) -> Node:
    """Return `node` without its minus and percent signs."""
    while operands := get_operands(node, "neg", "%"):
        node = operands[0]
    return node


def _is_reduced_fraction(tree: Node) -> bool:
    """Return whether `tree` is in lowest terms, with at most one sign, before its numerator."""
    fraction = _strip_signs(tree)
    if not (sides := get_operands(fraction, "/")):
        return False
    sides = (_strip_signs(sides[0]) if fraction is tree else sides[0], sides[1])
    numerator, denominator = (get_integer(s) if isinstance(s, Constant) else None for s in sides)
    if numerator is None or denominator is None:
        return False
    return denominator > 1 and math.gcd(numerator, denominator) == 1


def _find_power_of_ten(node: Node) -> Node | None:
    """Return the 10^-3 of 1,5×10^-3, or None if `node` is not in scientific notation."""
    if not (factors := get_operands(node, "*")):
        return None
    power = _strip_signs(factors[1])
    if not ((sides := get_operands(power, "^")) and isinstance(_strip_signs(factors[0]), Constant)):
        return None
    is_ten = get_rational(sides[0]) == 10 and isinstance(_strip_signs(sides[1]), Constant)
    return power if is_ten else None


def _find_last_digit(tree: Node, tokens: list[Token]) -> Rational | None:
    """Return the place value of the last digit of `tree`, or None if it is not one numeral."""
    unsigned = _strip_signs(tree)
    power = _find_power_of_ten(unsigned)
    if not (power or isinstance(unsigned, Constant)):
        return None
    digits, _, exponent = next(t.text for t in tokens if t.kind == "number").partition("e")
    decimal_places = len(digits.partition(".")[2]) - int(exponent or 0)
    step = get_decimal_step(decimal_places + 2 * len(get_operands(tree, "%")))
    return step * approximate(_evaluate_tree(power)[0]) if power else step


def is_unevaluated(tree: Node) -> bool:
    """Return whether a sum or a product in `tree` still has two rational members, or `tree`
    calls a function whose result needs no notation of its own, such as 5!."""
    if isinstance(tree, Call) and tree.function in _REDUCIBLE_FUNCTIONS:
        return True
    members = tree.operands
    if isinstance(tree, Operation) and tree.operator in ("+", "-", "*"):
        if _find_power_of_ten(tree):
            return False
        operators = ("*",) if tree.operator == "*" else ("+", "-")
        while get_operands(members[0], *operators) and not _find_power_of_ten(members[0]):
            members = members[0].operands + members[1:]
        if sum(map(is_rational, members)) > 1:
            return True
    return any(map(is_unevaluated, members))


def is_rational(node: Node) -> bool:
    """Return whether the value of `node` is rational. The usual shapes need no evaluation."""
    return is_fraction(node) or (not is_simple_irrational(node) and _evaluate_tree(node)[1])


def is_fraction(node: Node) -> bool:
    """Return whether `node` has only constants, divisions and minus signs."""
    if isinstance(node, Constant):
        return True
    return bool(operands := get_operands(node, "/", "neg")) and all(map(is_fraction, operands))


def _are_consistent(members: list[ParsedNumber], is_percent_box: bool) -> bool:
    """Return whether `members` differ by less than the last digit of the coarsest numeral.

    A lone digit is no rounding of what follows it, as in 0 = 0,8. In a percent box, 0,993 and 99,3
    are equal."""
    last = members[-1].value
    if last is UNDEFINED:
        return all(member.value is UNDEFINED for member in members)
    scales = [get_decimal_step(n) for n in ((0, 2, -2) if is_percent_box else (0,))]
    values, steps = [], []
    for member in members:
        if (value := member.value) is UNDEFINED:
            return False
        scale = min(scales, key=lambda scale: abs(value * scale - last))
        is_digit = member is not members[-1] and member.last_digit == 1 and abs(value) < 10
        values.append(value * scale)
        steps.append(0 if is_digit else (member.last_digit or 0) * scale)
    difference = max(values) - min(values)
    return not difference or difference < max(steps)
