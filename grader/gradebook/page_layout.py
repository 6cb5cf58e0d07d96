"""The positions of a copy's input fields on its printed pages."""

from typing import Literal, NamedTuple

from msgspec import Struct


class FieldArea(NamedTuple):
    """A rectangle in points from the top left of the copy's `page`, which counts from 1.

    The gradebook stores the fields as a JSON list, in this order.

    | kind | what it is | `name` |
    | number | a box for one number | |
    | words | a box for anything else: an expression, a set, a word | |
    | cell | a cell of a grid to fill in | its index in reading order, from 0 |
    | tick | an option's square | the option's label |
    | lines | the ruled lines of a written answer | |
    | work | blank space beside a field, where nothing is printed | |
    """

    label: str
    kind: Literal["number", "words", "cell", "tick", "lines", "work"]
    name: str
    page: int
    x: float
    y: float
    width: float
    height: float


class CopyLayout(Struct, frozen=True):
    """The field areas of one printing of copy `code`. `number` is in each page's QR code, and
    differs between printings whose areas differ."""

    code: str
    number: int
    areas: tuple[FieldArea, ...]
