"""Drawings in every output."""

import subprocess
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from tests.helpers import run_successfully

MARKUP_TEXT = "<b>#x ]%&"
EXERCISE = rf"""
parameters:
  r: {{one_of: [470]}}
figures:
  tree:
    tree:
      - {{event: '{MARKUP_TEXT}', probability: 0.125}}
      - {{event: '\overline{{A}}', probability: 0.875, blank: true}}
  plane: {{axes: true, geometry: {{vector: [0, 0, 2, 1], label: '\vec{{u}}'}}}}
  circuit: {{image: circuit.png, alt: Circuit, labels: [{{text: << r >> ohms, at: [50, 50]}}]}}
statement: << tree >> << plane >> << circuit >>
parts:
  a: {{answer: 2 * r}}
"""


@pytest.fixture(autouse=True)
def course_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (200, 100), "red").save("circuit.png")
    Path("e.yaml").write_text(EXERCISE, "utf-8")
    Path("s.yaml").write_text("title: T\nexercises: [e]\n", "utf-8")


def extract_text(file):
    text = "".join(page.get_textpage().get_text_range() for page in PdfDocument(file))
    return "".join(text.split())


def test_each_format_prints_the_labels_and_only_the_key_fills_in_the_blank(pdflatex):
    run_successfully("build", "s", "--out", "out", "--copies", 1)
    command = [pdflatex, "-halt-on-error", "-jobname=tex", "worksheets.tex"]
    subprocess.run(command, cwd="out/students", check=True, capture_output=True)
    for text in map(extract_text, ("out/students/worksheets.pdf", "out/students/tex.pdf")):
        assert MARKUP_TEXT.replace(" ", "") in text
        assert "470ohms" in text
        assert "0,875" not in text
    assert "0,875" in extract_text("out/teacher/key.pdf")
    page = next(Path("out/students").glob("*.html")).read_text("utf-8")
    assert "<span>470 ohms</span>" in page
    assert "<b>#x" not in page


def test_an_export_holds_each_drawing_as_an_image():
    run_successfully("export", "s", "--to", "moodle", "--variants", 1, "--out", "quiz.xml")
    files = ElementTree.parse("quiz.xml").iter("file")
    images = [Image.open(BytesIO(b64decode(file.text))).convert("RGB") for file in files]
    red_images = [i for i in images if i.getpixel((i.width // 4, i.height // 4)) == (255, 0, 0)]
    assert (len(images), len(red_images)) == (4, 1)
