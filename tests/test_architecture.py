"""Rules on the structure of the package that the import-linter contracts cannot express."""

import ast
import re
import sys
import tomllib
from collections import Counter
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
SOURCE_PATHS = sorted((ROOT / "grader").rglob("*.py"))
MAX_MODULES_PER_DIRECTORY = 16


def normalize_distribution(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def iter_imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_no_modules_import_one_another_in_a_cycle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("grader", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_every_imported_package_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = project["dependencies"] + project["optional-dependencies"]["scan"]
    declared = set(map(normalize_distribution, requirements))
    imported = {name for path in SOURCE_PATHS for name in iter_imported_packages(path)}
    distributions = packages_distributions()
    undeclared = [
        name
        for name in imported - sys.stdlib_module_names - {"grader"}
        if declared.isdisjoint(map(normalize_distribution, distributions[name]))
    ]
    assert not undeclared


def test_every_dependency_has_an_upper_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    assert not [requirement for group in groups for requirement in group if "<" not in requirement]


def test_no_directory_holds_too_many_modules():
    counts = Counter(path.parent for path in SOURCE_PATHS if not path.name.startswith("__"))
    assert not {path: n for path, n in counts.items() if n > MAX_MODULES_PER_DIRECTORY}
