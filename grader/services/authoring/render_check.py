"""Checking that an exercise's texts and keys can be rendered in every output format."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import astuple

from grader.documents.formats.typst_compiler import compile_pdf
from grader.documents.formats.typst_math import convert_to_typst_math
from grader.engine.variant import Variant
from grader.errors import InputError, find_closest_match
from grader.kinds.base.input_fields import Step
from grader.maths.nodes import GraphNode, make_value_key
from grader.messages import SourceLocation
from grader.paths import TEMPLATES
from grader.spec.error_collection import collect_errors
from grader.spec.exercise import Exercise
from grader.text.nodes import Math, Text
from grader.text.templating.template import Template

_DIGITS = re.compile(r"\d+")
_COMMAND = re.compile(r"\\(?:begin\{[\w*]+\}|[A-Za-z]+|.)")


class RenderChecker:
    """Renders texts and keys, then typesets their math, ignoring differences in digits."""

    def __init__(self) -> None:
        self.errors: list[InputError] = []
        self._formulas: dict[str, tuple[Math, SourceLocation]] = {}
        self._rendered: set[object] = set()
        self._failed_templates: set[Template] = set()

    def add_texts(self, variant: Variant) -> None:
        """Render every template of `variant`, unless it has failed or had these values before."""
        context = variant.create_context("")
        for template, terms in _iter_templates(variant.exercise):
            if template in self._failed_templates:
                continue
            try:
                values = tuple([variant.scope[terms[name]] for name in template.names])
                cache_key = template, make_value_key(values)
                if cache_key not in self._rendered:
                    self._rendered.add(cache_key)
                    self.add_content(context.render_text(template, terms), template.location)
            except InputError as error:
                self._failed_templates.add(template)
                self.errors.append(error.with_location(template.location))

    def add_keys(self, variant: Variant) -> None:
        """Build the input field and the key of every part of `variant`, and check its rubric."""
        for name, part in variant.exercise.parts.items():
            location = variant.exercise.part_locations[name]
            with collect_errors(self.errors, location):
                key = variant.key(name)
                self.add_content((variant.build_field(name), key), location)
                if key.rubric and (total := sum(item.points for item in key.rubric)) != part.points:
                    raise InputError(
                        "authoring.rubric_total",
                        part=name,
                        total=f"{float(total):g}",
                        points=f"{float(part.points):g}",
                    )

    def add_content(self, content: object, location: SourceLocation) -> None:
        """Record the math in `content`, which is rich text or any structure that holds some."""
        for math in _iter_math(content):
            self._formulas.setdefault(_DIGITS.sub("1", math.latex), (math, location))

    def find_errors(self) -> list[InputError]:
        """Typeset the recorded math for LaTeX and PDF, and return all the errors so far."""
        formulas_by_source = {}
        for math, location in self._formulas.values():
            self.errors += _find_unsupported_commands(math.latex, location)
            with collect_errors(self.errors, location):
                formulas_by_source[convert_to_typst_math(math.latex, math.display)] = math, location
        if formulas_by_source and not _can_compile("\n\n".join(formulas_by_source)):
            self.errors += [
                InputError("authoring.not_in_pdf", location, latex=math.latex)
                for source, (math, location) in formulas_by_source.items()
                if not _can_compile(source)
            ]
        return self.errors


def _iter_templates(exercise: Exercise) -> Iterator[tuple[Template, Mapping[str, GraphNode]]]:
    """Yield each template of `exercise` with the terms of its names."""
    templates = [exercise.title, exercise.statement]
    for part in exercise.parts.values():
        templates += part.list_prompt_templates() + part.list_key_templates()
    for template in filter(None, templates):
        yield template, exercise.referenced_terms
    for formula in exercise.resolved_formulas.values():
        for resolved in formula.mistakes:
            yield resolved.mistake.why, resolved.referenced_terms


def _iter_math(content: object) -> Iterator[Math]:
    if isinstance(content, Math):
        yield content
    elif isinstance(content, Step):
        yield from map(Math, content.members)
        yield from _iter_math((content.text, content.figure))
    elif isinstance(content, tuple):
        for item in content:
            yield from _iter_math(item)
    elif isinstance(content, Struct) and not isinstance(content, Text):
        yield from _iter_math(astuple(content))


@cache
def _load_pdflatex_commands() -> frozenset[str]:
    _heading, *lines = (TEMPLATES / "latex" / "commands.txt").read_text("utf-8").splitlines()
    return frozenset(f"\\{name}" for line in lines for name in line.split())


def _find_unsupported_commands(latex: str, location: SourceLocation) -> Iterator[InputError]:
    supported_commands = _load_pdflatex_commands()
    for command in _COMMAND.findall(latex):
        if command[1].isalpha() and command not in supported_commands:
            suggestion = find_closest_match(command, sorted(supported_commands))
            yield InputError(
                "authoring.not_in_pdflatex", location, command=command, suggestion=suggestion
            )


def _can_compile(typst_source: str) -> bool:
    try:
        compile_pdf(typst_source, {})
    except InputError:
        return False
    return True
