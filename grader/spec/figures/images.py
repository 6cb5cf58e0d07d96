"""Images from files, with drawn values as labels over them."""

import re
from typing import Annotated, Literal

from pydantic import Field

from grader.errors import InputError
from grader.kinds.base.schema_types import (
    RationalField,
    SchemaModel,
    TemplateField,
    VerbatimField,
    make_range_validator,
)
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import NAME_PATTERN
from grader.messages import SourceLocation
from grader.spec.figures.base import DescribedFigureModel
from grader.spec.figures.builder import (
    Evaluator,
    FigureBuilder,
    FigureScope,
    ParameterGroups,
    format_label,
)
from grader.spec.parameters import LinkedParameters, OneOfParameter, serialize_value
from grader.text.drawing import UNITS_PER_CM
from grader.text.nodes import Anchor, Block, Diagram, Image, Picture, RichLabel
from grader.text.phrases import format_phrase

MAX_IMAGES = 50
_PIXELS_PER_CM = 38
_DEFAULT_IMAGE_SIZE_CM = 10
_MAX_IMAGE_HEIGHT_CM = 14
_PLACEHOLDER = re.compile(rf"<<\s*({NAME_PATTERN})\s*>>")
_ANCHORS: dict[str, Anchor] = {"left": "start", "center": "middle", "right": "end"}
_PercentField = Annotated[RationalField, make_range_validator(0, 100)]


class ImageLabelModel(SchemaModel):
    """A text over an image."""

    text: TemplateField
    at: tuple[_PercentField, _PercentField] = Field(
        description="From the left and from the top, as percentages of the image's size."
    )
    align: Literal["left", "center", "right"] = Field(
        "center", description="Which part of the text is at that position."
    )


class ImageModel(DescribedFigureModel):
    """An image from a file."""

    alt: TemplateField = Field(description="What it shows, for those who cannot see it.")
    image: VerbatimField = Field(
        description="A PNG or JPEG file in the exercise's folder, or below it."
    )
    width: Annotated[RationalField, make_range_validator(1, 17)] | None = Field(
        None, description="In centimetres."
    )
    labels: tuple[ImageLabelModel, ...] = Field((), max_length=50, description="Texts over it.")

    def resolve_figure(self, builder: FigureBuilder) -> Evaluator[Block]:
        evaluate_alt, evaluate_picture = (
            builder.resolve_text(self.alt),
            self._load_pictures(builder),
        )
        texts = [builder.resolve_label(label.text) for label in self.labels]

        def evaluate_image(scope: FigureScope) -> Image | Diagram:
            picture, alt = evaluate_picture(scope), format_label(evaluate_alt(scope))
            width = _choose_image_width(picture, self.width)
            if not self.labels:
                return Image(alt, picture, width)
            width = round(width * UNITS_PER_CM, 2)
            height = round(width * picture.height / picture.width, 2)
            labels = tuple(
                RichLabel(
                    round(float(label.at[0]) * width / 100, 2),
                    round(float(label.at[1]) * height / 100, 2),
                    evaluate_text(scope),
                    _ANCHORS[label.align],
                )
                for label, evaluate_text in zip(self.labels, texts, strict=True)
            )
            content = tuple(format_label(label.text) for label in labels)
            alt = format_phrase(
                builder.language,
                "figures.labelled_image",
                alt=alt,
                labels=builder.join_texts(content),
            )
            return Diagram(alt, width, height, (), labels, content, picture)

        return evaluate_image

    def _load_pictures(self, builder: FigureBuilder) -> Evaluator[Picture]:
        """Load the image, or one for each value of the parameter that its path names."""
        path, location = self.image, self.image.location
        names = set(_PLACEHOLDER.findall(path))
        if len(names) > 1 or re.search("<[<%]", _PLACEHOLDER.sub("", path)):
            raise InputError("figure.image_placeholder_count", location)
        name = min(names, default="")
        term = builder.resolver.resolve_name(name, (), location) if name else None
        fragments = _PLACEHOLDER.split(path)[::2]
        pictures = {
            word: builder.sources.load_image(str(serialize_value(word)).join(fragments), location)
            for word in (
                _list_image_words(name, builder.parameter_groups, location) if name else [""]
            )
        }

        def evaluate_picture(scope: FigureScope) -> Picture:
            if (word := scope[term] if term else "") not in pictures:
                value = serialize_value(word)
                raise InputError("figure.no_image_for_value", location, name=name, value=value)
            return pictures[word]

        return evaluate_picture


def _choose_image_width(picture: Picture, requested_width: Rational | None) -> float:
    """Return the printed width of `picture`, in centimetres."""
    aspect_ratio = picture.width / picture.height
    max_default_width = _DEFAULT_IMAGE_SIZE_CM * min(aspect_ratio, 1)
    default_width = min(picture.width / _PIXELS_PER_CM, max_default_width)
    return min(float(requested_width or default_width), _MAX_IMAGE_HEIGHT_CM * aspect_ratio)


def _list_image_words(
    name: str, parameter_groups: ParameterGroups, location: SourceLocation
) -> list[Value]:
    """Return the values of the parameter `name`, which has to list them in every linked case."""
    linked = (group for group in parameter_groups.values() if isinstance(group, LinkedParameters))
    scopes = [*(case for group in linked for case in group.cases), parameter_groups]
    definitions = [scope[name] for scope in scopes if name in scope]
    parameters = [
        definition
        for definition in definitions
        if isinstance(definition, OneOfParameter) and not definition.length
    ]
    words = dict.fromkeys(
        parameter.get_value(index)
        for parameter in parameters
        for index in range(parameter.value_count)
    )
    if not definitions or len(parameters) < len(definitions) or len(words) > MAX_IMAGES:
        raise InputError("figure.invalid_image_parameter", location, name=name, limit=MAX_IMAGES)
    return list(words)
