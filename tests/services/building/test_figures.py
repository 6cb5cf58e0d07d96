import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from tests.helpers import read_key, replace_in_file, run_cli, run_successfully, write_table

MARKUP_TEXT = r"<b>#x \input{y} ]%&"
EXERCISE = rf"""
parameters:
  v: {{min: 1, max: 50, length: 30}}
  animal: {{one_of: [chat, chien]}}
figures:
  relevé: {{table: {{Valeur: v}}}}
  barres:
    alt: 'Des barres {MARKUP_TEXT}'
    x_title: 'Titre {MARKUP_TEXT}'
    plot: [{{x: [Lundi, Mradi, '{MARKUP_TEXT}'], bars: [1, 2, 3], label: 'Légende {MARKUP_TEXT}'}}]
  courbe: {{alt: Une courbe, plot: {{curve: 1 / x}}, x_range: [-2, 2]}}
  photo: {{image: images/<< animal >>.png, alt: Un animal}}
  corrigé: {{image: images/corrigé.jpg, alt: Le corrigé}}
statement: << relevé >> << barres >> << courbe >> << photo >>
parts:
  a: {{answer: sum(v), solution: << corrigé >>}}
"""


@pytest.fixture(autouse=True)
def course_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("course/images").mkdir(parents=True)
    for name, colour in (("chat.png", "red"), ("chien.png", "blue"), ("corrigé.jpg", "green")):
        Image.new("RGB", (60, 40), colour).save(f"course/images/{name}")
    Path("course/e.yaml").write_text(EXERCISE, "utf-8")
    Path("course/s.yaml").write_text("title: T\nexercises: [e]\n", "utf-8")


def run_build(formats="html", copies=6):
    return run_cli(
        "build",
        "course/s.yaml",
        "--out",
        "out",
        "--seed",
        1,
        "--copies",
        copies,
        "--format",
        formats,
    )


def extract_pdf_text(file):
    return "".join(page.get_textpage().get_text_range() for page in PdfDocument(file))


def test_each_image_is_embedded_once_and_solution_images_only_in_the_key():
    assert run_build("pdf,html,tex").status == 0
    for directory, stem, suffixes in (
        ("students", "worksheets", [".png"] * 2),
        ("teacher", "key", [".jpg", ".png", ".png"]),
    ):
        images = list(Path("out", directory).glob("image-*"))
        assert sorted(image.suffix for image in images) == suffixes
        assert all(
            image.name in Path("out", directory, f"{stem}.tex").read_text("utf-8")
            for image in images
        )
        pdf = Path("out", directory, f"{stem}.pdf").read_bytes()
        assert pdf.replace(b" ", b"").count(b"/Subtype/Image") == len(suffixes)
    assert Path("out/teacher/key.html").read_text("utf-8").count("data:image/") == 3
    for page in Path("out/students").glob("*.html"):
        text = page.read_text("utf-8")
        assert text.count("data:image/") == 1 and "jpeg" not in text and "chien" not in text


def test_markup_in_figure_texts_is_printed_literally():
    assert run_build("pdf,html", 1).status == 0
    text = extract_pdf_text("out/students/worksheets.pdf")
    assert all(f"{start} <b>#x \\input{{y}}" in text for start in ("barres", "Titre", "Légende"))
    page = next(Path("out/students").glob("*.html")).read_text("utf-8")
    assert "<b>#x" not in page and page.count("&lt;b&gt;#x") == 4


def test_latex_with_figures_compiles(pdflatex):
    assert run_build("tex", 1).status == 0
    for directory, stem in (("students", "worksheets"), ("teacher", "key")):
        command = [pdflatex, "-halt-on-error", "-interaction=nonstopmode", stem]
        log = subprocess.run(
            command, cwd=f"out/{directory}", capture_output=True, check=True
        ).stdout
        assert b"Overfull" not in log
        text = extract_pdf_text(f"out/{directory}/{stem}.pdf")
        assert r"Titre <b>#x \input{y}" in text and "Un animal" in text


def test_grading_does_not_need_the_original_images():
    run_build(copies=1)
    shutil.rmtree("course")
    (entry,) = read_key(Path("out"))
    run_successfully(
        "grade",
        "out",
        write_table(Path("answers.csv"), [{"copy": entry["copy"], **entry["answers"]}]),
    )
    page = Path(f"out/results/feedback/{entry['copy']}.html").read_text("utf-8")
    assert page.count("data:image/") == 2


@pytest.mark.parametrize(
    ("old", "new", "allowed"),
    [
        ("Valeur: v", "Valeur: v + 1", False),
        ("Valeur: v", "Valeur: sort(v)", False),
        ("[1, 2, 3]", "[1, 2, 4]", False),
        ("Lundi, Mradi", "Mradi, Lundi", False),
        ("1 / x", "2 / x", False),
        ("Mradi", "Mardi", True),
        ("Valeur: v}", "Mesure: v}", True),
        ("alt: Une courbe", "alt: Une hyperbole, width: 8, y_range: [-3, 3]", True),
    ],
)
def test_a_rebuild_may_change_wording_but_no_value(old, new, allowed):
    run_build(copies=1)
    replace_in_file(Path("course/e.yaml"), old, new)
    result = run_build(copies=1)
    assert (result.status == 0) == allowed
    assert ("they print other values" in result.err) != allowed


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("../secret.png", "outside"),
        (r"..\secret.png", "outside"),
        ("{root}/secret.png", "outside"),
        ("s.yaml", "PNG or JPEG"),
        ("schéma.svg", "PNG or JPEG"),
        ("text.png", "not a sound"),
        ("cut.png", "not a sound"),
        ("large.png", "over 10 MB"),
        ("images/chta.png", "did you mean 'images/chat.png'"),
        ("images/<< v >>.png", "cannot choose an image"),
    ],
)
def test_only_images_in_the_exercise_directory_are_read(name, expected, tmp_path):
    shutil.copy("course/images/chat.png", "secret.png")
    Path("course/text.png").write_bytes(b"words")
    Path("course/cut.png").write_bytes(Path("secret.png").read_bytes()[:60])
    Path("course/large.png").write_bytes(bytes(10**7 + 1 if name == "large.png" else 0))
    replace_in_file(Path("course/e.yaml"), "images/corrigé.jpg", f"'{name.format(root=tmp_path)}'")
    result = run_cli("solve", "course/e")
    assert result.status and "e.yaml:13: " in result.err and expected in result.err


def test_a_symlink_out_of_the_exercise_directory_is_rejected(tmp_path):
    Path("course/images/chat.png").rename("secret.png")
    try:
        Path("course/images/chat.png").symlink_to(tmp_path / "secret.png")
    except OSError:
        pytest.skip("this system cannot create symlinks")
    assert "outside the exercise's folder" in run_cli("solve", "course/e").err


def test_a_photograph_is_rotated_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "the answer"
    Image.new("RGB", (3200, 800)).save("course/images/corrigé.jpg", exif=exif)
    run_build("tex", 1)
    (file,) = Path("out/teacher").glob("*.jpg")
    with Image.open(file) as image:
        assert image.size == (400, 1600) and b"the answer" not in file.read_bytes()
