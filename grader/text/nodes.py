"""The nodes of format-neutral rich text, from which every output format is rendered.

Attribute names are public, since teachers' templates read them.
"""

from collections.abc import Callable
from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from grader.maths.formatting.numbers import Language


class Text(Struct, frozen=True):
    """Literal characters, with the language's typography already applied."""

    text: str


class Math(Struct, frozen=True):
    """LaTeX math without its delimiters. With `display`, it is centred on a line of its own."""

    latex: str
    display: bool = False


class Code(Struct, frozen=True):
    """Literal characters in a monospaced font, with no typography applied."""

    text: str


class Styled(Struct, frozen=True):
    """Inline nodes in italics or in bold."""

    style: Literal["emphasis", "strong"]
    inlines: "tuple[Inline, ...]"


class LineBreak(Struct, frozen=True):
    """A forced line break."""


Inline: TypeAlias = Text | Math | Code | Styled | LineBreak


class Paragraph(Struct, frozen=True, cache_hash=True):
    """A sequence of inline nodes."""

    inlines: tuple[Inline, ...]


class CodeBlock(Paragraph, frozen=True):
    """Lines of `Code` between line breaks. A template may print it as any other paragraph."""

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(inline.text for inline in self.inlines if isinstance(inline, Code))


class Listing(Struct, frozen=True, cache_hash=True):
    """A list, numbered from `start`, or bulleted if `start` is None."""

    items: "tuple[RichText, ...]"
    start: int | None = None


class Table(Struct, frozen=True, cache_hash=True):
    """A Markdown table, whose first row is the header."""

    rows: tuple[tuple[Paragraph, ...], ...]
    aligns: tuple[Literal["left", "center", "right"], ...]


LayerKind: TypeAlias = Literal["points", "line", "steps", "bars", "histogram", "box", "curve"]
ObjectKind: TypeAlias = Literal[
    "point",
    "segment",
    "line_through",
    "ray",
    "vector",
    "polygon",
    "circle",
    "arc",
    "angle",
    "right_angle",
    "text",
    "area",
]
AxisRange: TypeAlias = tuple[float, float]
Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[Point, ...]
Anchor: TypeAlias = Literal["start", "middle", "end"]


class DataTable(Struct, frozen=True):
    """A table of data, in which each row starts with its label."""

    rows: tuple[tuple[Paragraph, ...], ...]


class Layer(Struct, frozen=True):
    """One data series of a plot, in which an undefined value is NaN.

    The `xs` of a histogram are its bin edges, and those of a box its five-number summary, followed
    by its outliers. A curve has only a `function`.
    """

    kind: LayerKind
    label: Paragraph
    xs: tuple[float, ...] = ()
    ys: tuple[float, ...] = ()
    function: Callable[[float], float] | None = None


class PlaneObject(Struct, frozen=True):
    """A geometric object, in the coordinates of the data.

    `point_names` name its `points`, if they all have a name. An area lies between the abscissae of
    its two `points`, and between its `functions`, of which the second is 0 by default.
    """

    kind: ObjectKind
    points: tuple[Point, ...]
    label: Paragraph
    point_names: tuple[str, ...] = ()
    radius: float = 0
    mark_count: int = 0
    is_dashed: bool = False
    is_shaded: bool = False
    is_hollow: bool = False
    functions: tuple[Callable[[float], float], ...] = ()


class Plot(Struct, frozen=True):
    """A plot before layout, `width` centimetres wide. With `categories`, each x indexes them."""

    alt: str
    layers: tuple[Layer, ...]
    categories: tuple[str, ...]
    x_title: Paragraph
    y_title: Paragraph
    x_range: AxisRange | None
    y_range: AxisRange | None
    width: float
    language: Language
    objects: tuple[PlaneObject, ...] = ()
    has_equal_scales: bool = False
    has_grid: bool = True
    has_axes: bool = True
    has_generated_alt: bool = False


class Picture(Struct, frozen=True):
    """A PNG or JPEG file. Its `name` is a hash of its content, so that it reveals no answer."""

    name: str
    width: int
    height: int
    data: bytes


class Image(Struct, frozen=True):
    """A picture displayed `width` centimetres wide."""

    alt: str
    picture: Picture
    width: float


class Shape(Struct, frozen=True):
    """Polylines with one stroke style. `ink` and `fill` are grey levels from 0 (black) to 100."""

    outlines: tuple[Outline, ...]
    weight: float
    ink: int = 0
    dashes: tuple[float, ...] = ()
    closed: bool = False
    fill: int | None = None


class RichLabel(Struct, frozen=True):
    """One line of `text`, vertically centred on `y`, whose `anchor` is at `x`."""

    x: float
    y: float
    text: Paragraph
    anchor: Anchor = "middle"


class Diagram(Struct, frozen=True):
    """A figure that is already laid out, in the units of `text.drawing`, over a `picture` if any.

    `content` holds the values that it shows, which a rebuild compares. `solved` is the same figure
    with its blanks filled in, for the key.
    """

    alt: str
    width: float
    height: float
    shapes: tuple[Shape, ...]
    labels: tuple[RichLabel, ...]
    content: tuple[str, ...]
    picture: Picture | None = None
    solved: "Diagram | None" = None

    # A teacher's own `plot` macro may read the titles of any block that passes the test `Plot`.
    x_title: ClassVar[Paragraph] = Paragraph(())
    y_title: ClassVar[Paragraph] = Paragraph(())


Figure: TypeAlias = Table | DataTable | Plot | Image | Diagram
Block: TypeAlias = Paragraph | Listing | Figure
RichText: TypeAlias = tuple[Block, ...]


def make_literal_text(text: str) -> RichText:
    """Return `text` as one paragraph, with no Markdown parsing or typography."""
    return (Paragraph((Text(text),)),)
