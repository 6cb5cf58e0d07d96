"""The values of normal parameters, whose mean and deviation are formulas of other parameters."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from grader.errors import InputError
from grader.maths.evaluation.exact import Scope, make_formula_node
from grader.maths.nodes import GraphNode
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, apply_elementwise, approximate
from grader.spec.error_collection import locate_errors
from grader.spec.name_resolution import NameResolver
from grader.spec.parameters import NormalParameter, Parameter, SampleSpace, get_sort_key


class NormalSample(Struct, frozen=True):
    """The normal parameter `name`, with the terms of its mean and of its deviation."""

    name: str
    parameter: NormalParameter
    mean: GraphNode
    deviation: GraphNode

    def convert_scores(self, scores: Value, scope: Scope) -> Value:
        """Return the value of the parameter for the standard `scores`."""
        moments = scope[self.mean], scope[self.deviation]
        if any(isinstance(x, tuple) and len(x) != self.parameter.length for x in moments):
            raise InputError("indexed.normal_length")
        value = apply_elementwise(self._convert_score, scores, *moments)
        if self.parameter.sorted and isinstance(value, tuple):
            return tuple(sorted(value, key=get_sort_key))
        return value

    def _convert_score(self, score: Value, mean: Value, deviation: Value) -> Value:
        if deviation is UNDEFINED or approximate(deviation) < 0:
            raise InputError("indexed.normal_deviation")
        value, step = (
            approximate(mean) + approximate(deviation) * approximate(score),
            self.parameter.step,
        )
        return (value / step + Rational(1, 2)).floor() * step


def resolve_normal_samples(
    parameters: Mapping[str, Parameter], resolver: NameResolver
) -> tuple[NormalSample, ...]:
    """Resolve the normal `parameters`, each of which may use those before it."""
    normal = {name: each for name, each in parameters.items() if isinstance(each, NormalParameter)}
    undrawn_names = {resolver.parameter_terms[name]: name for name in normal}
    samples = []
    for name, parameter in normal.items():
        terms = [
            make_formula_node(resolver.resolve_tree(each.tree, (), each.location), each.location)
            for each in (parameter.mean, parameter.deviation)
        ]
        pending = set(terms)
        while pending := {reference.target for term in pending for reference in term.references}:
            if others := sorted(undrawn_names[term] for term in pending & undrawn_names.keys()):
                location = parameter.mean.location
                raise InputError("indexed.normal_order", location, name=name, other=others[0])
        del undrawn_names[resolver.parameter_terms[name]]
        samples.append(NormalSample(name, parameter, *terms))
    return tuple(samples)


def convert_sample_space(
    space: SampleSpace, samples: Sequence[NormalSample], terms: Mapping[str, GraphNode]
) -> SampleSpace:
    """Return `space` with values in place of the standard scores that it gives for `samples`."""

    def get_values(index: int) -> dict[str, Value]:
        values = space.get_values(index)
        scope = Scope({terms[name]: value for name, value in values.items()})
        for sample in samples:
            with locate_errors(sample.parameter.mean.location):
                value = sample.convert_scores(values[sample.name], scope)
            values[sample.name] = scope[terms[sample.name]] = value
        return values

    return SampleSpace(space.size, get_values) if samples else space
