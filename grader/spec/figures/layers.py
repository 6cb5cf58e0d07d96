"""The model of one layer of a plot or of a geometric figure."""

from typing import Annotated, Self, TypeAlias, get_args

from pydantic import Field, PlainValidator, model_validator

from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    LocatedString,
    SchemaModel,
    TemplateField,
    make_validation_error,
)
from grader.spec.figures.base import ValuesField
from grader.text.nodes import LayerKind, ObjectKind

MAX_LAYERS = 6
MAX_OBJECTS = 100
SERIES_KINDS: tuple[LayerKind, ...] = get_args(LayerKind)
_ALL_KINDS: tuple[LayerKind | ObjectKind, ...] = (*SERIES_KINDS, *get_args(ObjectKind))
_EXTRA_KEYS: dict[LayerKind | ObjectKind, tuple[str, ...]] = {
    "points": ("x", "by"),
    "line": ("x",),
    "steps": ("x",),
    "bars": ("x",),
    "histogram": ("edges",),
    "box": ("outliers",),
    "curve": (),
    "area": ("start", "end", "base"),
    "point": ("hollow",),
    "segment": ("dashed", "marks"),
    "line_through": ("dashed",),
    "ray": ("dashed",),
    "vector": ("dashed",),
    "polygon": ("dashed", "shaded"),
    "circle": ("radius", "dashed", "shaded"),
    "arc": ("dashed", "shaded"),
    "angle": ("marks",),
    "right_angle": (),
    "text": ("at",),
}
_REQUIRED_KEYS = {"circle": "radius", "text": "at"}
_YAML_KEYS = {"start": "from", "end": "to"}

Coordinates: TypeAlias = tuple[LocatedString, ...]


def _flatten_coordinates(data: object) -> Coordinates:
    if isinstance(data, LocatedString):
        return (data,)
    if not isinstance(data, list) or not 1 <= len(data) <= MAX_OBJECTS:
        raise make_validation_error("figure.not_points")
    return tuple(scalar for item in data for scalar in _flatten_coordinates(item))


CoordinatesField = Annotated[
    Coordinates,
    PlainValidator(
        _flatten_coordinates, json_schema_input_type=str | list[str | float | list[str | float]]
    ),
]


class LayerModel(SchemaModel):
    """One series, curve, shaded area or geometric object."""

    points: ValuesField | None = None
    line: ValuesField | None = None
    steps: ValuesField | None = None
    bars: ValuesField | None = None
    histogram: ValuesField | None = None
    box: ValuesField | None = None
    curve: FormulaField | None = Field(None, description="A formula of x.")
    area: FormulaField | None = Field(None, description="A formula of x, under which to shade.")
    point: CoordinatesField | None = None
    segment: CoordinatesField | None = Field(None, description="Two points, or more to join.")
    line_through: CoordinatesField | None = Field(None, description="Two points of a whole line.")
    ray: CoordinatesField | None = Field(None, description="Its origin and another point.")
    vector: CoordinatesField | None = Field(None, description="Its origin and its end.")
    polygon: CoordinatesField | None = Field(None, description="Its vertices.")
    circle: CoordinatesField | None = Field(None, description="Its centre.")
    arc: CoordinatesField | None = Field(
        None, description="[A, O, B]: around O, anticlockwise from A towards B."
    )
    angle: CoordinatesField | None = Field(None, description="[A, B, C], whose vertex is B.")
    right_angle: CoordinatesField | None = Field(None, description="[A, B, C], whose vertex is B.")
    text: TemplateField | None = None
    x: ValuesField | None = Field(None, description="By default 1, 2, 3…")
    by: ValuesField | None = Field(None, description="Each point's class.")
    edges: ValuesField | None = Field(None, description="The bounds of a histogram's classes.")
    outliers: BooleanField = Field(False, description="Draws a box's outliers as points.")
    start: FormulaField | None = Field(None, alias="from", description="Where an area starts.")
    end: FormulaField | None = Field(None, alias="to", description="Where an area ends.")
    base: FormulaField | None = Field(None, description="An area's other curve; 0 by default.")
    radius: FormulaField | None = None
    at: CoordinatesField | None = Field(None, description="The centre of a text.")
    marks: int = Field(0, ge=0, le=3, description="Strokes that show equal lengths or angles.")
    dashed: BooleanField = False
    shaded: BooleanField = False
    hollow: BooleanField = Field(False, description="Draws a point as an empty circle.")
    label: TemplateField | None = Field(
        None, description="A series' name in the legend, or the text beside an object."
    )

    @property
    def kind(self) -> LayerKind | ObjectKind:
        """The one key that says what the layer draws."""
        return next(kind for kind in _ALL_KINDS if kind in self.model_fields_set)

    @model_validator(mode="after")
    def _validate_key_combination(self) -> Self:
        keys = self.model_fields_set
        if len(keys.intersection(_ALL_KINDS)) != 1:
            raise make_validation_error("figure.layer_kind_count", kinds=_ALL_KINDS)
        allowed_keys = {self.kind, *_EXTRA_KEYS[self.kind], *["label"] * (self.kind != "text")}
        if key := min(keys - allowed_keys, default=None):
            key = _YAML_KEYS.get(key, key)
            raise make_validation_error("figure.incompatible_key", key=key, kind=self.kind)
        if self.kind == "histogram" and self.edges is None:
            raise make_validation_error("figure.histogram_without_edges")
        if (key := _REQUIRED_KEYS.get(self.kind)) and key not in keys:
            raise make_validation_error("keys.missing", key=key)
        return self
