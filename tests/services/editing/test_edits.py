"""Edits of the form change their own value, and nothing else in the source text."""

import random
import re

import pytest
import yaml

from grader.errors import InputError
from grader.paths import EXERCISES
from grader.services.editing.edits import Edit, apply_edit
from grader.services.editing.form import build_form
from grader.services.editing.typed_text import normalize_formula
from grader.services.editing.yaml_patch import get_value, load_data

BANK_SOURCES = {
    path.relative_to(EXERCISES).as_posix(): source
    for path in sorted(EXERCISES.rglob("*.yaml"))
    if re.search("^parts:", source := path.read_text("utf-8"), re.MULTILINE)
}
AWKWARD_TEXTS = [
    *("007", "no", "0.10", "null", "~", "a: b", "a #b", "#1", "- x", "*gras*", "&a", "!b", "[a, b]"),
    *("{x}", "l'eau", '"oui"', r"$\frac{1}{2} \neq 3$", "<< a >> ?", "a, b", "😀 é", "| a |", "%", "a:"),
    *("un\ndeux", "un\n\n  nu: 'deux' #3", "---", "? a", "a\tb", "1,5"),
]  # fmt: skip
SOURCE = """\
# Header
title: 'Soldes'  # quoted
parameters:
  code: {one_of: [007, no, 0.10]}
  # The price
  a: {min: 1, max: 9}   # euros
quantities:
  b: 2 * a  # double
require: a > 1
statement: |  # literal
  Un prix a de << a | round(1) >>.

parts:
  # First
  p:
    answer: b
    decimals: 2  # cents
  # Second
  q: {answer: a + b}
"""


def read_plain_data(source):
    """Parse `source` with PyYAML alone, without the final line breaks of texts."""

    def convert(node):
        if isinstance(node, dict):
            return {key: convert(child) for key, child in node.items()}
        return list(map(convert, node)) if isinstance(node, list) else node.rstrip("\n")

    return convert(yaml.load(source, yaml.CBaseLoader))


def list_comments(source):
    return re.findall(r"(?m)(?:^|\s)(# .*)", source)


def edit_source(source, action, *path, value=""):
    return apply_edit(source, Edit(action, path, value)).source


@pytest.mark.parametrize("name", BANK_SOURCES)
def test_an_edit_changes_only_its_own_value(name):
    source, rng = BANK_SOURCES[name], random.Random(name)
    fields = [field for field in build_form(load_data(source)).iter_fields() if field.value]
    for field in rng.sample(fields, 4):
        is_verbatim = field.type.widget in ("text", "word")
        text = rng.choice(AWKWARD_TEXTS if is_verbatim else ["007", "no", "0.10", "max(a, b)"])
        result = edit_source(source, "set", *field.path, value=text)
        expected = read_plain_data(source)
        get_value(expected, field.source_path[:-1])[field.source_path[-1]] = text
        assert repr(read_plain_data(result)) == repr(expected)
        assert list_comments(result) == list_comments(source)
        if "\n" not in field.value + text:
            assert len(set(result.split("\n")) - set(source.split("\n"))) <= 1


@pytest.mark.parametrize("name", BANK_SOURCES)
def test_adding_moving_and_removing_an_entry_restores_the_text(name):
    source, rng = BANK_SOURCES[name], random.Random(name)
    data = load_data(source)
    collections = [
        field
        for field in build_form(data).iter_fields()
        if field.type.widget in ("list", "mapping")
        and isinstance(get_value(data, field.path), list if field.type.widget == "list" else dict)
        and field.path != ("figures",)
    ]
    for field in rng.sample(collections, 2):
        added = apply_edit(source, Edit("add", field.path))
        moved = apply_edit(added.source, Edit("up", added.path))
        assert len(get_value(read_plain_data(moved.source), field.path)) == len(field.children) + 1
        assert edit_source(moved.source, "remove", *moved.path) == source


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_any_text_is_stored_as_typed_in_every_position(text):
    for path in (
        ("title",),
        ("statement",),
        ("level",),
        ("parts", "p", "ask"),
        ("parts", "q", "ask"),
    ):
        result = edit_source(SOURCE, "set", *path, value=text)
        assert get_value(read_plain_data(result), path) == text
        assert list_comments(result) == list_comments(SOURCE)


@pytest.mark.parametrize(
    ("action", "path", "value", "old", "new"),
    [
        ("set", ["title"], "Prix", "'Soldes'", "'Prix'"),
        ("set", ["parameters", "a", "step"], "0,5", "max: 9}", "max: 9, step: 0.5}"),
        ("set", ["parameters", "a", "min"], "", "min: 1", "min: ''"),
        ("set", ["quantities", "b", "is"], "3a", "2 * a ", "3*a "),
        ("set", ["quantities", "b", "label"], "B", "2 * a ", "{is: 2 * a, label: B} "),
        ("set", ["require", 0], "a = 2", "a > 1", "a == 2"),
        ("set", ["parts", "p", "decimals"], "", "    decimals: 2  # cents\n", ""),
        ("set", ["parts", "p", "points"], "2", "# cents\n", "# cents\n    points: 2\n"),
        ("remove", ["parameters", "code", "one_of", 1], "", "007, no,", "007,"),
        ("set", ["parts", "q", "answer"], "", "a + b", "''"),
        ("remove", ["require", 0], "", "require: a > 1\n", ""),
        ("rename", ["parts", "p"], "no", "  p:", "  no:"),
        ("down", ["parameters", "code", "one_of", 0], "", "007, no", "no, 007"),
    ],
)
def test_the_text_of_an_edit(action, path, value, old, new):
    assert edit_source(SOURCE, action, *path, value=value) == SOURCE.replace(old, new)


def test_a_moved_part_takes_its_comments():
    assert edit_source(SOURCE, "up", "parts", "q").endswith(
        "parts:\n  # Second\n  q: {answer: a + b}\n"
        "  # First\n  p:\n    answer: b\n    decimals: 2  # cents\n"
    )


def test_renaming_a_value_updates_its_uses_but_not_the_prose():
    data = read_plain_data(edit_source(SOURCE, "rename", "parameters", "a", value="prix"))
    assert list(data["parameters"]) == ["code", "prix"]
    assert data["statement"] == "Un prix a de << prix | round(1) >>."
    assert (data["require"], data["parts"]["q"]) == ("prix > 1", {"answer": "prix + b"})


@pytest.mark.parametrize("name", ["b", "code", "", "prix unitaire", "if"])
def test_a_used_or_invalid_name_is_refused(name):
    with pytest.raises(InputError, match="name"):
        edit_source(SOURCE, "rename", "parameters", "a", value=name)


def test_converting_a_part_keeps_the_keys_that_still_apply():
    source = edit_source(SOURCE, "set", "parts", "p", "ask", value="Combien ?")
    part = read_plain_data(edit_source(source, "convert", "parts", "p", value="OpenPart"))["parts"]
    assert part["p"] == {"ask": "Combien ?", "kind": "open"}


def test_an_edit_that_would_change_an_alias_is_refused():
    with pytest.raises(InputError, match="source text"):
        edit_source(
            "parts:\n  a: &x {answer: 1}\n  b: *x\n", "set", "parts", "b", "answer", value="2"
        )


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2a", "2*a"),
        ("0,5 × a²", "0.5 × a²"),
        ("3x² + 2 x y", "3*x² + 2 * x * y"),
        ("2(a + 0,25)(a - 1)", "2*(a + 0.25)*(a - 1)"),
        ("max(1,5)", "max(1,5)"),
        ("ln(0,5) + max(1,5)", "ln(0.5) + max(1,5)"),
        ("max(1,5 ; 2a)", "max(1.5 , 2*a)"),
        ("[a ; -b]", "[a , -b]"),
        ("2√3 + √(0,5)", "2*sqrt(3) + sqrt(0.5)"),
        ("2πr", "2*pi*r"),
        ("π / 4", "pi / 4"),
        ("y = f(x=2)x", "y == f(x=2)*x"),
        ("2a if a > 0 else 1e3", "2*a if a > 0 else 1e3"),
        *((text, text) for text in ("", "1/2a", "e^2x", "1 000", "2a +", "mot == '2a'")),
    ],
)
def test_a_formula_is_read_as_teachers_type_it_unless_it_is_ambiguous(typed, expected):
    assert normalize_formula(typed) == expected


def test_a_valid_formula_is_not_rewritten():
    forms = (build_form(load_data(source)) for source in BANK_SOURCES.values())
    fields = (field for form in forms for field in form.iter_fields())
    formulas = [field.value for field in fields if field.type.widget == "formula"]
    assert len(formulas) > 300
    assert list(map(normalize_formula, formulas)) == formulas


def test_the_range_of_a_figure_is_read_as_a_formula():
    source = edit_source(SOURCE, "add", "figures", value="PlotModel")
    source = edit_source(source, "set", "figures", "figure1", "x_range", value="[-0,5 ; 2a]")
    assert read_plain_data(source)["figures"]["figure1"]["x_range"] == "[-0.5 , 2*a]"
