"""The `open` kind: a written answer, which the teacher marks against a rubric."""

from typing import ClassVar, Literal, Self

from pydantic import Field as Described

from grader.kinds.base.input_fields import Criterion, Key, Lines
from grader.kinds.base.mark import Mark, make_review_mark
from grader.kinds.base.part import MarkingContext, Part
from grader.kinds.base.points import distribute_points
from grader.kinds.base.schema_types import PointsField, SchemaModel, TemplateField
from grader.maths.numeric.rational import Rational
from grader.text.templating.template import Template

_MAX_LINE_COUNT = 12


class RubricItem(SchemaModel):
    """One criterion of the rubric."""

    say: TemplateField
    points: PointsField


class OpenPart(Part):
    """A written answer that the teacher marks."""

    is_manual: ClassVar[bool] = True

    kind: Literal["open"]
    model: TemplateField | None = Described(None, description="A model answer.")
    rubric: tuple[RubricItem, ...] = ()

    def with_points(self, points: Rational) -> Self:
        if not self.points:
            return self
        weights = [item.points for item in self.rubric]
        shares = distribute_points(sum(weights, Rational(0)) * points / self.points, weights)
        rubric = tuple(
            item.model_copy(update={"points": share})
            for item, share in zip(self.rubric, shares, strict=True)
        )
        return self.model_copy(update={"points": points, "rubric": rubric})

    def list_key_templates(self) -> list[Template | None]:
        return [*super().list_key_templates(), self.model, *(item.say for item in self.rubric)]

    def build_field(self, context: MarkingContext) -> Lines:
        return Lines(min(2 + int(round(self.points)), _MAX_LINE_COUNT))

    def build_key(self, context: MarkingContext) -> Key:
        rubric = tuple(
            Criterion(context.render_text(item.say), item.points) for item in self.rubric
        )
        return Key(typed=None, answer=context.render_text(self.model), rubric=rubric)

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        return make_review_mark("open", context.language)
