"""Plots, and geometric figures, which are plots with equal scales."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self, cast

from msgspec.structs import replace
from pydantic import BeforeValidator, Field, model_validator

from grader.errors import InputError, LimitExceededError
from grader.kinds.base.schema_types import (
    BooleanField,
    RationalField,
    TemplateField,
    VerbatimField,
    make_range_validator,
    make_validation_error,
)
from grader.maths.formatting.numbers import Language
from grader.maths.functions.statistics import Items
from grader.maths.numeric.rational import Rational
from grader.spec.error_collection import locate_errors
from grader.spec.figures.base import DescribedFigureModel, ValuesField, WidthField
from grader.spec.figures.builder import (
    Evaluator,
    FigureBuilder,
    FigureScope,
    Values,
    format_label,
    get_location,
)
from grader.spec.figures.curves import Curve
from grader.spec.figures.layers import (
    MAX_LAYERS,
    MAX_OBJECTS,
    SERIES_KINDS,
    CoordinatesField,
    LayerModel,
)
from grader.spec.figures.objects import ObjectResolver, describe_object, resolve_figure_curve
from grader.spec.figures.series import build_box, build_layers, convert_to_span
from grader.text.nodes import (
    AxisRange,
    Block,
    Layer,
    LayerKind,
    ObjectKind,
    Paragraph,
    Plot,
)
from grader.text.phrases import format_phrase

MAX_CATEGORIES = 200

_LayersField = Annotated[
    tuple[LayerModel, ...],
    BeforeValidator(lambda layers: [layers] if isinstance(layers, dict) else layers),
]


class _ResolvedLayer(NamedTuple):
    model: LayerModel
    evaluate_label: Evaluator[Paragraph]
    columns: dict[str, Evaluator[Items]]
    evaluate_curve: Evaluator[Curve] | None


class _PlaneModel(DescribedFigureModel):
    """The keys that plots and geometric figures share."""

    points: dict[VerbatimField, CoordinatesField] = Field(
        {}, max_length=MAX_OBJECTS, description="Each point's name, and its coordinates."
    )
    x_title: TemplateField | None = None
    y_title: TemplateField | None = None
    x_range: ValuesField | None = None
    y_range: ValuesField | None = None

    def _check_series(self, models: Sequence[LayerModel]) -> None:
        kinds = [model.kind for model in models]
        if sum(kind in SERIES_KINDS for kind in kinds) > MAX_LAYERS:
            raise make_validation_error("figure.too_many_series", limit=MAX_LAYERS)
        if "box" in kinds and (len(set(kinds)) > 1 or self.points):
            raise make_validation_error("figure.box_with_other_layers")
        has_only_curves = kinds and set(kinds) <= {"curve", "area"} and len(self.points) < 2
        if has_only_curves and self.x_range is None:
            raise make_validation_error("figure.curve_without_range")

    def _resolve_layers(
        self,
        models: Sequence[LayerModel],
        width: Rational,
        builder: FigureBuilder,
        *,
        has_equal_scales: bool,
        has_grid: bool,
        has_axes: bool,
    ) -> Evaluator[Block]:
        evaluate_alt = builder.resolve_alt(self.alt)
        x_title, y_title = map(builder.resolve_text, (self.x_title, self.y_title))
        x_range, y_range = (_resolve_range(each, builder) for each in (self.x_range, self.y_range))
        series = [_resolve_series(model, builder) for model in models if model.kind in SERIES_KINDS]
        resolver = ObjectResolver(builder, self.points, has_axes or has_grid)
        objects = resolver.resolve_named_points() + [
            resolver.resolve_object(model, cast(ObjectKind, model.kind))
            for model in models
            if model.kind not in SERIES_KINDS
        ]

        def evaluate_plot(scope: FigureScope) -> Plot:
            layers, categories = _evaluate_series(
                series, width, scope, builder.language, bool(objects)
            )
            plot = Plot(
                evaluate_alt(scope),
                layers,
                categories,
                x_title(scope),
                y_title(scope),
                x_range(scope),
                y_range(scope),
                float(width),
                builder.language,
                tuple(evaluate_object(scope) for evaluate_object in objects),
                has_equal_scales,
                has_grid,
                has_axes,
            )
            if plot.alt:
                return plot
            return replace(plot, alt=_describe_plot(plot, builder), has_generated_alt=True)

        return evaluate_plot


class PlotModel(_PlaneModel):
    """Layers drawn on the same axes."""

    plot: _LayersField = Field(
        min_length=1, max_length=MAX_OBJECTS, description="One layer, or a list of them."
    )
    grid: BooleanField = True
    width: Annotated[RationalField, make_range_validator(5, 17)] = Field(
        Rational(11), description="In centimetres."
    )

    @model_validator(mode="after")
    def _validate_layers(self) -> Self:
        self._check_series(self.plot)
        return self

    def resolve_figure(self, builder: FigureBuilder) -> Evaluator[Block]:
        return self._resolve_layers(
            self.plot,
            self.width,
            builder,
            has_equal_scales=False,
            has_grid=self.grid,
            has_axes=True,
        )


class GeometryModel(_PlaneModel):
    """Geometric objects, with the same scale in both directions."""

    geometry: _LayersField = Field(max_length=MAX_OBJECTS, description="The objects to draw.")
    grid: BooleanField = False
    axes: BooleanField = False
    width: WidthField | None = Field(None, description="The greatest width, in centimetres.")

    @model_validator(mode="after")
    def _validate_layers(self) -> Self:
        for model in self.geometry:
            if model.kind in SERIES_KINDS and model.kind not in ("curve", "points"):
                raise make_validation_error("figure.series_in_geometry", kind=model.kind)
        if not (self.geometry or self.points or self.grid or self.axes):
            raise make_validation_error("keys.too_few_items", key="geometry", limit=1)
        self._check_series(self.geometry)
        return self

    def resolve_figure(self, builder: FigureBuilder) -> Evaluator[Block]:
        width = self.width or Rational(9 if self.grid or self.axes else 7)
        return self._resolve_layers(
            self.geometry,
            width,
            builder,
            has_equal_scales=True,
            has_grid=self.grid,
            has_axes=self.axes,
        )


def _resolve_range(source: Values | None, builder: FigureBuilder) -> Evaluator[AxisRange | None]:
    if source is None:
        return lambda scope: None
    evaluate_bounds = builder.resolve_values(source, is_data=False)

    def evaluate_range(scope: FigureScope) -> AxisRange:
        with locate_errors(get_location(source)):
            return convert_to_span(evaluate_bounds(scope))

    return evaluate_range


def _resolve_series(model: LayerModel, builder: FigureBuilder) -> _ResolvedLayer:
    evaluate_label = (builder.resolve_label if model.curve else builder.resolve_text)(model.label)
    columns = {
        key: builder.resolve_values(getattr(model, key), allow_words=key in ("x", "by"))
        for key in sorted(model.model_fields_set - {"label", "curve", "outliers"})
    }
    evaluate_curve = resolve_figure_curve(model.curve, builder) if model.curve else None
    return _ResolvedLayer(model, evaluate_label, columns, evaluate_curve)


def _evaluate_series(
    series: Sequence[_ResolvedLayer],
    width: Rational,
    scope: FigureScope,
    language: Language,
    has_objects: bool,
) -> tuple[tuple[Layer, ...], tuple[str, ...]]:
    """Return the layers of a plot, and the categories along its x axis if it has any."""
    kinds = {layer.model.kind for layer in series}
    tables = [{key: evaluate(scope) for key, evaluate in layer.columns.items()} for layer in series]
    has_words = any(isinstance(x, str) for columns in tables for x in columns.get("x", ()))
    if has_words and (has_objects or kinds & {"curve", "histogram"}):
        raise InputError("figure.words_on_numeric_axis")
    has_categories = has_words or (kinds == {"bars"} and not has_objects)
    categories: dict[str, int] | None = {} if has_categories else None
    layers: list[Layer] = []
    for layer, columns in zip(series, tables, strict=True):
        kind, label = cast(LayerKind, layer.model.kind), layer.evaluate_label(scope)
        with locate_errors(get_location(getattr(layer.model, kind))):
            if layer.evaluate_curve:
                layers.append(Layer(kind, label, function=layer.evaluate_curve(scope)))
            elif kind == "box":
                layers.append(build_box(label, columns[kind], has_outliers=layer.model.outliers))
            else:
                layers += build_layers(kind, label, columns, categories, language)
    if sum(layer.kind == "points" for layer in layers) > MAX_LAYERS:
        raise InputError("figure.too_many_markers", limit=MAX_LAYERS)
    max_categories = int(2 * width - 2) if has_words else MAX_CATEGORIES
    if len(categories or ()) > max_categories:
        raise LimitExceededError("figure.too_many_categories", limit=max_categories)
    return tuple(layers), tuple(categories or ())


def _describe_plot(plot: Plot, builder: FigureBuilder) -> str:
    """Describe the layers and titles of `plot`, but none of its values, which may be answers."""
    items = []
    for layer in plot.layers:
        name, label = (
            format_phrase(plot.language, f"figures.{layer.kind}"),
            format_label(layer.label),
        )
        items.append(f"{name} ({label})" if label else name)
    items += (describe_object(item, builder) for item in plot.objects)
    items += (
        format_phrase(plot.language, f"figures.{key}", title=format_label(title))
        for key, title in (("x_title", plot.x_title), ("y_title", plot.y_title))
        if title.inlines
    )
    key = "plot"
    if plot.has_equal_scales:
        key = (
            "geometry_on_axes"
            if plot.has_axes
            else "geometry_on_grid"
            if plot.has_grid
            else "geometry"
        )
    empty = format_phrase(plot.language, "figures.empty")
    return format_phrase(plot.language, f"figures.{key}", items=builder.join_texts(items) or empty)
