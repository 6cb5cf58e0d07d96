"""Resolution of an exercise's figures to terms whose value is rich text."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, TypeAlias, TypeVar
from unicodedata import normalize

from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.base.schema_types import LocatedString
from grader.maths.evaluation.exact import make_formula_node
from grader.maths.formatting.numbers import Language
from grader.maths.functions.statistics import Items
from grader.maths.nodes import Constant, GraphNode, Reference
from grader.maths.numeric.literals import match_rational
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import Formula, parse_formula
from grader.messages import SourceLocation
from grader.spec.error_collection import locate_errors
from grader.spec.name_resolution import Bindings, NameResolver, list_names
from grader.spec.parameters import LinkedParameters, Parameter
from grader.spec.source_files import SourceFiles
from grader.text.nodes import Block, Inline, Math, Paragraph
from grader.text.phrases import format_phrase
from grader.text.plain_text import format_plain_text
from grader.text.templating.template import Template

MAX_CHARACTERS = 1000
_OVERLINE = re.compile("[\u0304\u0305]")
_ACCENT = re.compile("[\u0302\u0303\u20d7\ufe00]")
_MATH_LETTER = re.compile("[\u2102-\u2134\U0001d400-\U0001d7ff]")
_BARE_MATH = re.compile(r"[A-Za-z](?:_\w|_\{\w+\})?'*|[^$]*\\[A-Za-z][^$]*")

_T = TypeVar("_T")
FigureScope: TypeAlias = dict[GraphNode, Value]
Evaluator: TypeAlias = Callable[[FigureScope], _T]
"""Computes part of a figure from the values of a variant."""
Values: TypeAlias = LocatedString | tuple[LocatedString, ...]
ParameterGroups: TypeAlias = Mapping[str, Parameter | LinkedParameters]


class FigureResolver(NameResolver):
    """A resolver that also knows the figures, which templates can name and formulas cannot."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.figure_terms: dict[str, GraphNode] = {}
        self.referenced_figures: set[str] = set()
        self.figure_formulas: list[Formula] = []
        self.has_curve = False

    def resolve_template(self, template: Template, bindings: Bindings = ()) -> dict[str, GraphNode]:
        self.referenced_figures |= template.names & self.figure_terms.keys()
        return {
            name: self.figure_terms.get(name)
            or self.resolve_name(name, bindings, template.location)
            for name in sorted(template.names)
        }


class FigureBuilder:
    """Resolves the texts and values of one figure, and builds its term."""

    def __init__(
        self,
        resolver: FigureResolver,
        language: Language,
        parameter_groups: ParameterGroups,
        sources: SourceFiles,
    ) -> None:
        self.resolver, self.language = resolver, language
        self.parameter_groups, self.sources = parameter_groups, sources
        # The values that the figure shows, which worked steps then treat as given.
        self._references: list[Reference] = []

    def build_term(self, evaluate_block: Evaluator[Block], location: SourceLocation) -> GraphNode:
        """Return the term of the figure at `location`, from the result of its `resolve_figure`."""

        def evaluate_term(scope: FigureScope) -> Any:
            with locate_errors(location):
                return (evaluate_block(scope),)

        return GraphNode(None, evaluate_term, tuple(self._references))

    def resolve_text(self, template: Template | None) -> Evaluator[Paragraph]:
        """Resolve a label, a title or an `alt`, which is one paragraph and holds no figure."""
        if template is None:
            return lambda scope: Paragraph(())
        terms = NameResolver.resolve_template(self.resolver, template)

        def evaluate_text(scope: FigureScope) -> Paragraph:
            values = {name: scope[term] for name, term in terms.items()}
            match blocks := template.render(values, self.language):
                case ():
                    return Paragraph(())
                case (Paragraph(inlines),) if len(format_plain_text(blocks)) <= MAX_CHARACTERS:
                    return Paragraph(tuple(map(_convert_to_inline_math, inlines)))
            raise InputError("figure.text_too_long", template.location, limit=MAX_CHARACTERS)

        return evaluate_text

    def resolve_label(
        self, template: Template | None, *, is_data: bool = True
    ) -> Evaluator[Paragraph]:
        """Resolve a text drawn in the figure. A name such as A, M_1 or \\vec{u} needs no `$`."""
        if template is None:
            return self.resolve_text(None)
        if _BARE_MATH.fullmatch(source := template.source.strip()):
            template = Template(f"${source}$", template.location)
        if is_data:
            terms = NameResolver.resolve_template(self.resolver, template)
            self._references += [Reference("", term) for term in terms.values()]
        return self.resolve_text(template)

    def resolve_alt(self, template: Template | None) -> Evaluator[str]:
        """Resolve the author's alternative text, which is empty if `template` is None."""
        evaluate_text = self.resolve_text(template)
        return lambda scope: format_label(evaluate_text(scope))

    def join_texts(self, texts: Iterable[str]) -> str:
        """Return `texts` as one list for an alternative text, without the accents and alphabets of
        mathematics, which screen readers and pdflatex cannot read."""
        text = ("\u00a0; " if self.language == "fr" else "; ").join(texts)
        text = _OVERLINE.sub(format_phrase(self.language, "figures.overline"), text)
        return _MATH_LETTER.sub(lambda letter: normalize("NFKC", letter[0]), _ACCENT.sub("", text))

    def resolve_formula(self, formula: Formula, *, is_data: bool = True) -> GraphNode:
        """Return the term of `formula`. `is_data` if the figure shows its value."""
        self.resolver.figure_formulas.append(formula)
        tree = self.resolver.resolve_tree(formula.tree, (), formula.location)
        term = (
            tree.target
            if isinstance(tree, Reference)
            else make_formula_node(tree, formula.location)
        )
        if is_data:
            self._references.append(Reference("", term))
        return term

    def resolve_values(
        self, source: Values, *, allow_words: bool = False, is_data: bool = True
    ) -> Evaluator[Items]:
        """Resolve a formula or a list of them to a flat list. `is_data` if the figure shows it."""
        if isinstance(source, LocatedString):
            formulas = [parse_formula(str(source), source.location)]
        elif allow_words:
            formulas = [self._parse_word_or_formula(text) for text in source]
        else:
            formulas = [parse_formula(str(text), text.location) for text in source]
        terms = [self.resolve_formula(formula, is_data=is_data) for formula in formulas]

        def evaluate_values(scope: FigureScope) -> Items:
            values = (scope[term] for term in terms)
            lists = (value if isinstance(value, tuple) else (value,) for value in values)
            return tuple(chain.from_iterable(lists))

        return evaluate_values

    def _parse_word_or_formula(self, text: LocatedString) -> Formula:
        """Parse `text` as a formula only if it uses the exercise's names, so 10-20 is a word."""
        with suppress(InputError):
            formula = parse_formula(str(text), text.location)
            if (names := set(list_names(formula))) and names <= set(self.resolver.defined_names):
                return formula
        value = match_rational(text)
        return Formula(text, Constant(str(text) if value is None else value), text.location)


def format_label(text: Paragraph) -> str:
    """Return `text` without formatting."""
    return format_plain_text((text,))


def get_location(source: Values | Formula) -> SourceLocation | None:
    return (source[0] if isinstance(source, tuple) else source).location


def _convert_to_inline_math(inline: Inline) -> Inline:
    return replace(inline, display=False) if isinstance(inline, Math) else inline
