"""`arbitrary`: answers that describe a family, such as a general solution or a parametric line.

A family is an offset plus any combination of directions. Two families are equal if their
directions have the same span, and that span contains the difference of their offsets.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Annotated, TypeAlias

from pydantic import BeforeValidator

from grader.errors import LimitExceededError
from grader.kinds.base.schema_types import LocatedString, wrap_scalar_in_list
from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.maths.equivalence.comparison import Equivalence
from grader.maths.evaluation.ball import estimate
from grader.maths.nodes import Constant, Name, Node
from grader.maths.numeric.domains import DOMAINS, Domain
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED
from grader.maths.symbolic.expressions import collect_variables, substitute

ArbitraryField: TypeAlias = Annotated[
    tuple[str, ...],
    BeforeValidator(wrap_scalar_in_list, json_schema_input_type=list[str] | str),
]
DESCRIPTION = "Letters that take any value. Any answer that describes the same family is right."
MAX_ARBITRARY_COUNT = 6
USUAL_NAMES = (
    *"ABCDKabckmstuxyzλμαβ",
    *(
        f"{letter}{separator}{index}"
        for letter in "CcKk"
        for separator in ("", "_")
        for index in "12"
    ),
)
"""The letters that students use for a constant or a parameter."""

_SAMPLES = [Rational(x, 997) for x in (13, -17, 109, -127, 367, -389, 829, -853, 1291, -1433, 2179)]
_SAMPLES += [Rational(x, 997) for x in (3407, 5303, 11717)]
_INTEGER_SAMPLES = [Rational(x) for x in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14)]
_PARAMETER_RANGE = (
    r"[,; (]+(?:(?:avec|où|pour|with|where|for) )?[^\W\d]_?\d?(?:(?:, ?| et | and )[^\W\d]_?\d?)?"
    r"(?: ?(?:∈|\\in|in|dans) ?(?:I?R|ℝ|\\mathbb ?\{R\})"
    r"| (?:(?:est|sont|is|are|une?|des|an?|any|arbitrary) ){0,3}(?:r[ée]el|real|constante?)s?"
    r"(?: (?:réelle|number)s?)?)\)?[. ]*$"
)
_SQUARED_TOLERANCE = Rational(1, 10**50)
_ZERO, _ONE = Rational(0), Rational(1)
_Vector: TypeAlias = list[Rational]


def declare_variables(
    variables: Mapping[LocatedString, Domain], arbitrary: Sequence[str]
) -> dict[str, Domain]:
    """Return `variables`, followed by the `arbitrary` letters that it lacks, which are real."""
    declared: dict[str, Domain] = dict(variables.items())
    return declared | {name: "real" for name in arbitrary if name not in declared}


def strip_parameter_range(answer_text: str) -> str:
    """Remove a final remark such as "t ∈ ℝ" or "where C is a constant" from `answer_text`."""
    if len(answer_text) > MAX_LENGTH:
        return answer_text
    return re.sub(_PARAMETER_RANGE, "", answer_text)


def compare_families(
    answer: Sequence[Node],
    key: Sequence[Node],
    domains: Mapping[str, Domain],
    arbitrary: Collection[str],
) -> Equivalence:
    """Compare two families, given by their components. The variables of `key` that are not in
    `arbitrary` are those of the functions. Any other letter of `answer` is arbitrary."""
    fixed_names = {name for tree in key for name in collect_variables(tree)} - {*arbitrary}
    domains = {name: domains.get(name, "real") for name in sorted(fixed_names)}
    names = [_list_arbitrary_names(trees, domains) for trees in (answer, key)]
    if max(map(len, names)) > MAX_ARBITRARY_COUNT:
        return Equivalence.UNDECIDED
    answer_rows, key_rows = [], []
    try:
        for point in _iter_points(domains):
            for answer_tree, key_tree in zip(answer, key, strict=True):
                if (key_row := _sample_family(key_tree, names[1], point)) is None:
                    continue
                if (answer_row := _sample_family(answer_tree, names[0], point)) is None:
                    return Equivalence.UNDECIDED
                scale = max(map(abs, key_row)) or _ONE
                key_rows.append([value / scale for value in key_row])
                answer_rows.append([value / scale for value in answer_row])
    except LimitExceededError:
        return Equivalence.UNDECIDED
    if len(key_rows) < len(key):
        return Equivalence.UNDECIDED
    offset, *directions, residual = map(list, zip(*answer_rows, strict=True))
    key_offset, *key_directions, key_residual = map(list, zip(*key_rows, strict=True))
    if not (_is_negligible(residual) and _is_negligible(key_residual)):
        return Equivalence.UNDECIDED
    difference = [a - b for a, b in zip(offset, key_offset, strict=True)]
    spans = (directions, key_directions, [*key_directions, *directions, difference])
    return Equivalence.SAME if len({*map(_compute_rank, spans)}) == 1 else Equivalence.DIFFERENT


def _list_arbitrary_names(trees: Sequence[Node], domains: Mapping[str, Domain]) -> list[str]:
    return sorted({name for tree in trees for name in collect_variables(tree)} - {*domains})


def _iter_points(domains: Mapping[str, Domain]) -> Iterator[dict[str, Rational]]:
    for index in range(len(_SAMPLES) if domains else 1):
        point = {}
        for shift, (name, domain) in enumerate(domains.items()):
            sign, _, is_integer = DOMAINS[domain]
            samples = _INTEGER_SAMPLES if is_integer else _SAMPLES
            value = samples[(index + 5 * shift) % len(samples)]
            point[name] = sign * abs(value) if sign else value
        yield point


def _sample_family(
    tree: Node, names: Sequence[str], point: Mapping[str, Rational]
) -> _Vector | None:
    """Return the offset at `point`, the direction of each of `names`, and then a residual that is
    0 if `tree` is affine in `names`. Return None where `tree` is undefined."""
    weights = [Rational(-7 - 4 * index, 3) for index in range(len(names))]
    units = [[Rational(int(name == other)) for other in names] for name in names]
    values = []
    for assignment in ([_ZERO] * len(names), *units, weights):
        numbers = {**point, **dict(zip(names, assignment, strict=True))}
        value = estimate(substitute(tree, {Name(k): Constant(v) for k, v in numbers.items()}))[0]
        if value is UNDEFINED:
            return None
        values.append(value)
    offset, *images, combination = values
    directions = [image - offset for image in images]
    return [offset, *directions, combination - offset - _multiply_vectors(weights, directions)]


def _multiply_vectors(left: _Vector, right: _Vector) -> Rational:
    return sum((a * b for a, b in zip(left, right, strict=True)), _ZERO)


def _is_negligible(vector: _Vector) -> bool:
    return bool(_multiply_vectors(vector, vector) < _SQUARED_TOLERANCE)


def _compute_rank(vectors: Sequence[_Vector]) -> int:
    """Return the rank of `vectors`, by Gram-Schmidt orthogonalization."""
    basis: list[_Vector] = []
    for vector in vectors:
        for other in basis:
            ratio = _multiply_vectors(vector, other) / _multiply_vectors(other, other)
            vector = [a - ratio * b for a, b in zip(vector, other, strict=True)]
        if not _is_negligible(vector):
            basis.append(vector)
    return len(basis)
