"""The geometric objects and shaded areas of a figure, in the coordinates of its data."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from grader.errors import InputError
from grader.kinds.base.schema_types import LocatedString
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import Formula
from grader.spec.error_collection import locate_errors
from grader.spec.figures.builder import Evaluator, FigureBuilder, FigureScope, format_label
from grader.spec.figures.curves import Curve, resolve_curve
from grader.spec.figures.layers import MAX_OBJECTS, Coordinates, LayerModel
from grader.spec.figures.series import convert_to_coordinate
from grader.text.nodes import ObjectKind, PlaneObject, Point
from grader.text.phrases import format_phrase
from grader.text.templating.template import Template

# The least and the greatest number of points of each kind that does not take exactly one.
_POINT_COUNTS: dict[ObjectKind, tuple[int, int]] = {
    "segment": (2, MAX_OBJECTS),
    "polygon": (3, MAX_OBJECTS),
    "line_through": (2, 2),
    "ray": (2, 2),
    "vector": (2, 2),
    "arc": (3, 3),
    "angle": (3, 3),
    "right_angle": (3, 3),
}
_DIRECTED_KINDS = ("line_through", "ray", "arc", "angle", "right_angle")
_MAX_RIGHT_ANGLE_COSINE = 0.02


def resolve_figure_curve(formula: Formula, builder: FigureBuilder) -> Evaluator[Curve]:
    builder.resolver.figure_formulas.append(formula)
    builder.resolver.has_curve = True
    return resolve_curve(formula, builder.resolver)


class ObjectResolver:
    """Resolves the objects of a figure whose `points` key is `named_points`.

    `shows_coordinates` is true if a reader can tell them, which makes them given values.
    """

    def __init__(
        self,
        builder: FigureBuilder,
        named_points: Mapping[LocatedString, Coordinates],
        shows_coordinates: bool,
    ) -> None:
        self._builder, self._named_points = builder, named_points
        self._shows_coordinates = shows_coordinates

    def resolve_named_points(self) -> list[Evaluator[PlaneObject]]:
        return [self._resolve_named_point(*item) for item in self._named_points.items()]

    def resolve_object(self, model: LayerModel, kind: ObjectKind) -> Evaluator[PlaneObject]:
        if model.area:
            return self._resolve_area(model, model.area)
        source: Coordinates = model.at or getattr(model, kind)
        names = tuple(map(str, source)) if set(source) <= self._named_points.keys() else ()
        expanded = tuple(x for text in source for x in self._named_points.get(text, (text,)))
        evaluate_points = self._resolve_points(expanded, kind, source[0])
        evaluate_label = self._builder.resolve_label(model.text or model.label)
        evaluate_radius = self._resolve_number(model.radius, 0)

        def evaluate_object(scope: FigureScope) -> PlaneObject:
            radius = evaluate_radius(scope)
            if model.radius and radius <= 0:
                raise InputError("figure.invalid_radius", model.radius.location)
            return PlaneObject(
                kind,
                evaluate_points(scope),
                evaluate_label(scope),
                names,
                radius,
                model.marks,
                model.dashed,
                model.shaded,
                model.hollow,
            )

        return evaluate_object

    def _resolve_named_point(
        self, name: LocatedString, source: Coordinates
    ) -> Evaluator[PlaneObject]:
        evaluate_points = self._resolve_points(source, "point", name)
        evaluate_label = self._builder.resolve_label(Template(str(name), name.location))
        return lambda scope: PlaneObject("point", evaluate_points(scope), evaluate_label(scope))

    def _resolve_area(self, model: LayerModel, formula: Formula) -> Evaluator[PlaneObject]:
        curves = [resolve_figure_curve(f, self._builder) for f in (formula, model.base) if f]
        evaluate_start = self._resolve_number(model.start, -math.inf)
        evaluate_end = self._resolve_number(model.end, math.inf)
        evaluate_label = self._builder.resolve_label(model.label)

        def evaluate_area(scope: FigureScope) -> PlaneObject:
            start, end = sorted((evaluate_start(scope), evaluate_end(scope)))
            functions = tuple(evaluate_curve(scope) for evaluate_curve in curves)
            points = (start, 0), (end, 0)
            return PlaneObject("area", points, evaluate_label(scope), functions=functions)

        return evaluate_area

    def _resolve_number(self, formula: Formula | None, default: float) -> Evaluator[float]:
        if formula is None:
            return lambda scope: default
        term = self._builder.resolve_formula(formula, is_data=self._shows_coordinates)

        def evaluate_number(scope: FigureScope) -> float:
            if math.isinf(default) and isinstance(value := scope[term], Infinity):
                return math.copysign(math.inf, value.value)
            with locate_errors(formula.location):
                if math.isnan(number := convert_to_coordinate(scope[term])):
                    raise InputError("figure.undefined_position")
            return number

        return evaluate_number

    def _resolve_points(
        self, source: Coordinates, kind: ObjectKind, first_scalar: LocatedString
    ) -> Evaluator[tuple[Point, ...]]:
        """Resolve the points of a `kind`. Their errors are located at `first_scalar`."""
        evaluate_values = self._builder.resolve_values(source, is_data=self._shows_coordinates)

        def evaluate_points(scope: FigureScope) -> tuple[Point, ...]:
            with locate_errors(first_scalar.location):
                numbers = list(_iter_coordinates(evaluate_values(scope)))
                least, greatest = _POINT_COUNTS.get(kind, (1, 1))
                if len(numbers) % 2 or not least <= len(numbers) // 2 <= greatest:
                    raise InputError(
                        "figure.point_count", kind=kind, count=least, number_count=len(numbers)
                    )
                points = tuple(zip(numbers[::2], numbers[1::2], strict=True))
                _check_points(points, kind)
            return points

        return evaluate_points


def _iter_coordinates(values: Iterable[Value]) -> Iterator[float]:
    """Yield the numbers in `values`, which may hold the rows of a matrix."""
    for value in values:
        if isinstance(value, tuple):
            yield from _iter_coordinates(value)
        else:
            yield convert_to_coordinate(value)


def _check_points(points: Sequence[Point], kind: ObjectKind) -> None:
    if any(math.isnan(x + y) for x, y in points):
        raise InputError("figure.undefined_position")
    if kind in _DIRECTED_KINDS and any(a == b for a, b in pairwise(points)):
        raise InputError("figure.coincident_points", kind=kind)
    if kind == "right_angle":
        first, vertex, last = (complex(*point) for point in points)
        ratio = (first - vertex) / (last - vertex)
        if abs(ratio.real) > _MAX_RIGHT_ANGLE_COSINE * abs(ratio):
            raise InputError("figure.not_right_angle")


def describe_object(item: PlaneObject, builder: FigureBuilder) -> str:
    """Describe `item` by what is written on the figure. Its coordinates may be answers."""
    label, name = format_label(item.label), "".join(item.point_names)
    if item.kind in ("point", "text"):
        return format_phrase(builder.language, f"figures.{item.kind}", label=label).strip()
    key = "centred_circle" if item.kind == "circle" and name else item.kind
    text = format_phrase(builder.language, f"figures.{key}", name=name).strip()
    details = [label] if label else []
    if item.mark_count:
        details.append(format_phrase(builder.language, "figures.marks", count=item.mark_count))
    return f"{text} ({', '.join(details)})" if details else text
