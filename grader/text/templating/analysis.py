"""Static analysis of a Jinja syntax tree: its free names, and the constructs that it may use."""

from collections.abc import Iterable, Iterator
from inspect import signature

from jinja2 import nodes

from grader.errors import InputError, find_closest_match
from grader.messages import SourceLocation
from grader.text.templating.filters import FILTERS, TESTS
from grader.text.templating.parser import offset_location

LOOP_VARIABLES = ("loop.index", "loop.first", "loop.last")
_ALWAYS_SUPPORTED = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.If, nodes.CondExpr, nodes.Compare),
    *(nodes.Operand, nodes.BinExpr, nodes.Neg, nodes.Not, nodes.List, nodes.Getitem),
    nodes.Concat,
)


def iter_free_names(
    node: nodes.Node, bound_names: set[str], location: SourceLocation
) -> Iterator[str]:
    """Yield the names in `node` that are not in `bound_names`, to which `set` blocks add.

    Raise `InputError` for any construct that the interpreter does not support.
    """
    children: Iterable[nodes.Node] = node.iter_child_nodes()
    match node:
        case nodes.Name():
            yield from {node.name} - bound_names
        case nodes.For(target=nodes.Name(name=name), test=None, else_=[], recursive=False):
            yield from iter_free_names(node.iter, bound_names, location)
            children, bound_names = node.body, bound_names | {name, *LOOP_VARIABLES}
        case nodes.Assign(target=nodes.Name(name=name)):
            yield from iter_free_names(node.node, bound_names, location)
            bound_names.add(name)
            return
        case nodes.Getattr(node=nodes.Name(name="loop")) if f"loop.{node.attr}" in bound_names:
            return
        case nodes.Call(node=nodes.Name(name="range")) if _has_valid_arguments(node):
            children = node.args
        case nodes.Filter() if node.name in FILTERS and _has_valid_arguments(node):
            pass
        case nodes.Test(args=[]) if node.name in TESTS and _has_valid_arguments(node):
            pass
        case nodes.Operand(op="in" | "notin", expr=nodes.Tuple() as members):
            children = members.items
        case nodes.Getitem(arg=nodes.Tuple(items=[_, _] as indexes)):
            children = [node.node, *indexes]
        case nodes.Const() if isinstance(node.value, int | str):
            pass
        case _ if not isinstance(node, _ALWAYS_SUPPORTED):
            line = node.lineno or 1
            raise _make_unsupported_error(node).with_location(offset_location(location, line))
    for child in children:
        yield from iter_free_names(child, bound_names, location)


def _has_valid_arguments(node: nodes.Call | nodes.Filter | nodes.Test) -> bool:
    """Return whether the arguments are all positional, and as many as the callee accepts."""
    if node.kwargs or node.dyn_args or node.dyn_kwargs:
        return False
    if not isinstance(node, nodes.Filter):
        return isinstance(node, nodes.Test) or 1 <= len(node.args) <= 3
    try:
        signature(FILTERS[node.name]).bind("language", "value", *node.args)
    except TypeError:
        return False
    return True


def _make_unsupported_error(node: nodes.Node) -> InputError:
    match node:
        case nodes.Filter(name=name) if name in FILTERS:
            return InputError("placeholder.filter_arguments", name=name)
        case nodes.Filter(name=name):
            suggestion = find_closest_match(name, FILTERS)
            return InputError(
                "placeholder.unknown_filter", name=name, filters=[*FILTERS], suggestion=suggestion
            )
        case nodes.Test(name=name):
            suggestion = find_closest_match(name, TESTS)
            return InputError(
                "placeholder.unknown_test", name=name, tests=[*TESTS], suggestion=suggestion
            )
        case nodes.Tuple():
            return InputError("placeholder.comma")
        case nodes.Call():
            return InputError("placeholder.function_call")
        case nodes.Getattr():
            return InputError("placeholder.attribute", name=node.attr)
    return InputError("placeholder.unsupported")
