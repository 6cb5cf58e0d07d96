"""Loading of an exercise: validation of its file, then resolution of its names."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property

from msgspec import Struct

from grader.errors import InputError, InputErrorGroup, find_closest_match
from grader.kinds.base.part import FormulaRequirement, Part
from grader.kinds.base.schema_types import LocatedString
from grader.maths.evaluation.exact import make_input_node
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import Call, GraphNode, walk
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import Formula
from grader.messages import SourceLocation
from grader.spec.error_collection import collect_errors
from grader.spec.figures.builder import FigureBuilder, FigureResolver
from grader.spec.figures.curves import CURVE_VARIABLE
from grader.spec.indexed.resolution import IndexResolver, get_index_name
from grader.spec.indexed.sequences import parse_sequences
from grader.spec.models import ExerciseFile, FormulasFile, is_sheet
from grader.spec.name_resolution import (
    NameResolver,
    ResolvedFormula,
    UnknownNameError,
    list_formulas,
    list_names,
)
from grader.spec.normal_samples import NormalSample, convert_sample_space, resolve_normal_samples
from grader.spec.parameters import (
    LinkedParameters,
    Parameter,
    SampleSpace,
    ValueText,
    multiply_spaces,
)
from grader.spec.quantities import Quantity
from grader.spec.source_files import SourceFiles, strip_yaml_suffix
from grader.spec.validation import validate_model
from grader.spec.yaml_loader import YamlMapping
from grader.text.latex_math import convert_to_mathml
from grader.text.templating.template import Template


class Exercise(Struct, frozen=True, eq=False, dict=True):
    """A validated exercise. Its formulas form one dependency graph, whose nodes are its terms."""

    name: str
    location: SourceLocation
    title: Template | None
    statement: Template | None
    language: Language
    parameters: Mapping[str, Parameter]
    parameter_groups: Mapping[str, Parameter | LinkedParameters]
    """The file's `parameters`, in which linked parameters form one entry."""
    constraints: tuple[Formula, ...]
    """The file's `require`."""
    allow_coincidences: bool
    parts: Mapping[str, Part]
    part_locations: Mapping[str, SourceLocation]
    parameter_terms: Mapping[str, GraphNode]
    referenced_terms: Mapping[str, GraphNode]
    """The term of each name that a template uses."""
    figure_terms: frozenset[GraphNode]
    """The terms whose value is rich text."""
    resolved_formulas: Mapping[Formula, ResolvedFormula]
    requirements_by_term: Mapping[GraphNode, FormulaRequirement]
    """For each term that is an answer, the first requirement that asks for it."""
    variables: Mapping[str, Domain]
    term_names: Mapping[GraphNode, str]
    labels: Mapping[str, str]
    """The LaTeX of each name that has a `label`."""
    hidden_terms: frozenset[GraphNode]
    normal_samples: tuple[NormalSample, ...]
    skills: tuple[str, ...] = ()
    """The file's `skills`. Each part has its own too."""

    @cached_property
    def reused_requirements(self) -> dict[str, list[FormulaRequirement]]:
        """For each part, the requirements whose answers another formula uses."""
        formulas = self.resolved_formulas
        roots = [formula.term for formula in formulas.values()]
        roots += [mistake.term for formula in formulas.values() for mistake in formula.mistakes]
        used_terms = _collect_used_terms(roots)
        return {
            name: [
                requirement
                for requirement in part.get_required_formulas()
                if requirement.decimal_places is not None
                and formulas[requirement.formula].term in used_terms
            ]
            for name, part in self.parts.items()
        }

    @cached_property
    def dependencies(self) -> dict[str, list[str]]:
        """For each part, the parts whose answers its formulas use, at any depth."""
        used, asked = {}, {}
        for name, part in self.parts.items():
            requirements = part.get_required_formulas()
            terms = [self.resolved_formulas[each.formula].term for each in requirements]
            # A formula that only lists the part's other formulas adds no dependency.
            roots = [term for term in terms if not _is_list(term)] or terms
            used[name] = _collect_used_terms(roots)
            asked[name] = self.requirements_by_term.keys() & terms
        return {name: [other for other in asked if asked[other] & used[name]] for name in used}

    def build_sample_space(self, pinned: Mapping[str, Value]) -> SampleSpace:
        """Return the combinations of parameter values that agree with `pinned`."""
        groups = self.parameter_groups.items()
        space = multiply_spaces([group.build_sample_space(name, pinned) for name, group in groups])
        samples = [sample for sample in self.normal_samples if sample.name not in pinned]
        return convert_sample_space(space, samples, self.parameter_terms)

    def parse_pinned_values(self, texts: Mapping[str, ValueText]) -> dict[str, Value]:
        """Parse the `texts` with which a teacher sets some parameters, by parameter name."""
        values = {}
        for name, text in texts.items():
            try:
                values[str(name)] = self._get_parameter(name).parse_pinned_value(text)
            except InputError as error:
                location = name.location if isinstance(name, LocatedString) else self.location
                raise error.with_location(location) from None
        return values

    def _get_parameter(self, name: str) -> Parameter:
        if name in self.parameters:
            return self.parameters[name]
        if not self.parameters:
            raise InputError("exercise.no_parameters", name=name, exercise=self.name)
        raise InputError(
            "exercise.unknown_parameter",
            name=name,
            exercise=self.name,
            names=list(self.parameters),
            suggestion=find_closest_match(name, self.parameters),
        )


class _ExerciseResolver(IndexResolver, FigureResolver):
    """The resolver of every kind of name."""


def load_exercise(
    name: str, sources: SourceFiles, reference_location: SourceLocation | None = None
) -> Exercise:
    """Load the exercise file `name`, which is written at `reference_location` if in a sheet."""
    return build_exercise(sources.load_yaml(name, reference_location), name, sources)


def build_exercise(data: YamlMapping, name: str, sources: SourceFiles) -> Exercise:
    """Validate the parsed exercise `data`, and load the files that it uses through `sources`."""
    if is_sheet(data):
        raise InputError("exercise.is_a_sheet", data.location)
    file = validate_model(ExerciseFile, data)
    imported_quantities = _load_imported_quantities(file, sources)
    parameters = _collect_parameters(file)
    domains: dict[str, Domain] = dict(file.variables.items())
    declarations = [domains, *(part.get_variables() for part in file.parts.values())]
    resolver = _ExerciseResolver(
        parameters, dict(file.quantities.items()), imported_quantities, declarations
    )
    resolver.define_sequences(parse_sequences(file.sequences))
    errors: list[InputError] = []
    with collect_errors(errors):
        normal_samples = resolve_normal_samples(parameters, resolver)
    _resolve_figures(file, resolver, sources, errors)
    resolved_formulas, requirements_by_term, referenced_terms = _resolve_formulas_and_templates(
        file, resolver, errors
    )
    _check_quantities(file, resolver, errors)
    if not errors:
        with collect_errors(errors):
            resolver.check_sequences()
    _check_labels(resolver, errors)
    _check_figure_references(file, resolver, errors)
    if errors:
        raise InputErrorGroup(errors)
    return Exercise(
        name=strip_yaml_suffix(name),
        location=data.location,
        title=file.title,
        statement=file.statement,
        language=file.language,
        parameters=parameters,
        parameter_groups={str(name): group for name, group in file.parameters.items()},
        constraints=file.require,
        allow_coincidences=file.allow_coincidences,
        parts={str(name): part for name, part in file.parts.items()},
        part_locations={str(name): name.location for name in file.parts},
        parameter_terms=resolver.parameter_terms,
        referenced_terms=referenced_terms,
        figure_terms=frozenset(resolver.figure_terms.values()),
        resolved_formulas=resolved_formulas,
        requirements_by_term=requirements_by_term,
        variables={name: domains.get(name, "real") for name in resolver.variable_terms},
        term_names=resolver.collect_term_names(),
        labels={name: resolver.get_label(name) for name in resolver.labels},
        hidden_terms=resolver.collect_hidden_terms(),
        normal_samples=normal_samples,
        skills=tuple(map(str, file.skills)),
    )


def _is_list(term: GraphNode) -> bool:
    return isinstance(term.tree, Call) and term.tree.function == "list"


def _collect_used_terms(roots: Iterable[GraphNode]) -> set[GraphNode]:
    """Return the terms that `roots` use, directly or not."""
    used_terms: set[GraphNode] = set()
    pending = list(roots)
    while pending:
        new_terms = {reference.target for reference in pending.pop().references} - used_terms
        used_terms |= new_terms
        pending += new_terms
    return used_terms


def _load_imported_quantities(file: ExerciseFile, sources: SourceFiles) -> dict[str, Quantity]:
    quantities: dict[str, Quantity] = {}
    for name in file.use:
        formulas_file = validate_model(FormulasFile, sources.load_yaml(name, name.location))
        quantities.update(formulas_file.quantities.items())
    return quantities


def _collect_parameters(file: ExerciseFile) -> dict[str, Parameter]:
    """Return the parameters of `file` by name, with each linked group expanded."""
    parameters: dict[str, Parameter] = {}
    for group_name, group in file.parameters.items():
        for name, parameter in group.get_parameters(group_name).items():
            if name in parameters:
                raise InputError("exercise.duplicate_parameter", group_name.location, name=name)
            parameters[str(name)] = parameter
    return parameters


def _resolve_figures(
    file: ExerciseFile, resolver: FigureResolver, sources: SourceFiles, errors: list[InputError]
) -> None:
    """Add a term for each figure to `resolver`."""
    for name, model in file.figures.items():
        builder = FigureBuilder(resolver, file.language, dict(file.parameters.items()), sources)
        # An invalid figure keeps this term, so that references to it cause no further errors.
        resolver.figure_terms[name] = make_input_node()
        with collect_errors(errors, name.location):
            if name in resolver.defined_names:
                raise InputError("figure.name_conflict", name=name)
            resolver.figure_terms[name] = builder.build_term(
                model.resolve_figure(builder), name.location
            )


def _resolve_formulas_and_templates(
    file: ExerciseFile, resolver: NameResolver, errors: list[InputError]
) -> tuple[
    dict[Formula, ResolvedFormula], dict[GraphNode, FormulaRequirement], dict[str, GraphNode]
]:
    """Return the `resolved_formulas`, `requirements_by_term` and `referenced_terms` of `file`."""
    resolved_formulas: dict[Formula, ResolvedFormula] = {}
    requirements_by_term: dict[GraphNode, FormulaRequirement] = {}
    referenced_terms: dict[str, GraphNode] = {}
    templates = [file.title, file.statement]
    for constraint in file.require:
        with collect_errors(errors):
            resolved_formulas[constraint] = resolver.resolve_formula(constraint)
    for part in file.parts.values():
        templates += part.list_prompt_templates() + part.list_key_templates()
        for requirement in part.get_required_formulas():
            is_answer = requirement.decimal_places is not None
            with collect_errors(errors):
                mistakes = requirement.mistakes if is_answer else None
                resolved = resolver.resolve_formula(requirement.formula, mistakes)
                resolved_formulas[requirement.formula] = resolved
                if is_answer:
                    requirements_by_term.setdefault(resolved.term, requirement)
    for template in filter(None, templates):
        with collect_errors(errors):
            referenced_terms |= resolver.resolve_template(template)
    return resolved_formulas, requirements_by_term, referenced_terms


def _check_quantities(
    file: ExerciseFile, resolver: FigureResolver, errors: list[InputError]
) -> None:
    """Add the errors of the quantities of `file` to `errors`, even for those that no part uses."""
    available_names = _collect_argument_names(file, resolver) | set(resolver.defined_names)
    for name, quantity in file.quantities.items():
        if name in resolver.parameter_terms:
            errors.append(InputError("exercise.parameter_and_quantity", name.location, name=name))
            continue
        for formula in list_formulas(quantity):
            for unknown_name in sorted(set(list_names(formula)) - available_names):
                with collect_errors(errors):
                    resolver.resolve_name(unknown_name, (), formula.location)
        if not errors:
            with collect_errors(errors), suppress(UnknownNameError):
                resolver.resolve_name(name, (), name.location)


def _collect_argument_names(file: ExerciseFile, resolver: FigureResolver) -> set[str]:
    """Return the names that a call or a curve supplies, which quantities may leave undefined."""
    formulas = [*file.require, *resolver.figure_formulas]
    for quantity in resolver.quantities.values():
        formulas += list_formulas(quantity)
    for part in file.parts.values():
        formulas += (requirement.formula for requirement in part.get_required_formulas())
    formulas += file.sequences.values()
    nodes = [node for formula in formulas for node in walk(formula.tree)]
    names = {name for node in nodes if isinstance(node, Call) for name in node.keywords}
    names.update(filter(None, map(get_index_name, nodes)))
    if resolver.has_curve:
        names.add(CURVE_VARIABLE)
    return names


def _check_labels(resolver: NameResolver, errors: list[InputError]) -> None:
    for name, label in resolver.labels.items():
        with collect_errors(errors, label.location):
            convert_to_mathml(resolver.get_label(name))


def _check_figure_references(
    file: ExerciseFile, resolver: FigureResolver, errors: list[InputError]
) -> None:
    if file.title and file.title.names & resolver.figure_terms.keys():
        errors.append(InputError("figure.in_title", file.title.location))
    # After an error, some templates are unresolved, and their figures would seem unused.
    if not errors:
        errors += [
            InputError("figure.not_shown", name.location, name=name)
            for name in file.figures
            if name not in resolver.referenced_figures
        ]
