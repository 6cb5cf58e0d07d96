"""Helpers that export the bundled exercises, or a given one, and load the XML schemas."""

import json
import os
import re
from functools import cache
from pathlib import Path

import pytest
from lxml import etree

from grader.lms.question_pools import generate_pools
from grader.paths import EXERCISES
from grader.services.building.lms_export import TARGETS
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles, list_yaml_files
from tests.helpers import run_successfully

BANK = [
    path
    for path in list_yaml_files(EXERCISES)
    if re.search("^parts:", path.read_text("utf-8"), re.M)
]


@cache
def generate_bank_pools():
    text = f"title: Tout\nexercises: {[path.as_posix() for path in BANK]}"
    sheet = load_sheet("s", SourceFiles({"s.yaml": text}, {"": {"s": "s.yaml"}}))
    return sheet, generate_pools(sheet, 2, "test")


@cache
def export_bank(target):
    return TARGETS[target].write(*generate_bank_pools())


@cache
def load_schema(path):
    directory = os.environ.get("QTI_SCHEMAS")
    if not directory:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "set QTI_SCHEMAS to a directory of IMS's schemas"
        )
    return etree.XMLSchema(etree.parse(Path(directory, path), etree.XMLParser(no_network=True)))


def export_to_moodle(directory, exercise, title="T"):
    (directory / "e.yaml").write_text(json.dumps(exercise), "utf-8")
    (directory / "s.yaml").write_text(json.dumps({"title": title, "exercises": ["e"]}), "utf-8")
    warnings = run_successfully(
        "export", "s", "--to", "moodle", "--variants", 1, "--out", "m.xml"
    ).err
    return etree.parse("m.xml"), " ".join(warnings.split())
