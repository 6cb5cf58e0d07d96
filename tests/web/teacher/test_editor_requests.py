"""The editor's requests: forms, previews, the checker and the files."""

from pathlib import Path

import pytest
from PIL import Image

from grader.catalogue import has_entry
from grader.paths import EXERCISES
from grader.services.authoring.check import check_file
from grader.services.editing import files
from grader.services.editing.draft import Draft
from grader.services.editing.edits import Edit, apply_edit, load_starter_source
from grader.services.editing.field_types import EXERCISE_TYPE, describe_model
from grader.services.workspace.jobs import JobCancelledError
from grader.services.workspace.paths import Workspace
from grader.web.teacher.routes.editor.labels import find_key_code

STARTER = load_starter_source("en")
SECTIONS = describe_model(EXERCISE_TYPE.models[0])


@pytest.fixture
def post_json(workspace_server):
    def post_request(request_name, status_code=200, /, **body):
        response = workspace_server.client.post(f"/teacher/editor/{request_name}", json=body)
        assert response.status_code == status_code, response.text
        return response.json()

    return post_request


def test_every_key_option_and_model_has_a_label(teacher_language):
    pending, seen, missing = [EXERCISE_TYPE], set(), set()
    while pending:
        field_type = pending.pop()
        pending += filter(None, [field_type.item])
        names = [f"option_{option}" for option in field_type.options]
        if len(field_type.models) > 1:
            names += [f"model_{model.__name__}" for model in field_type.models]
        missing |= {name for name in names if not has_entry(f"app_fields.{name}")}
        for model in set(field_type.models) - seen:
            seen.add(model)
            fields = describe_model(model)
            missing |= {key for key in fields if not find_key_code(model, key)}
            pending += [field.type for key, field in fields.items() if key != "kind"]
    assert len(seen) > 30
    assert not missing, "Add these to templates/messages/*/app_fields.yaml"


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_new_value_figure_or_part_of_any_type_works_at_once(post_json, language):
    source = load_starter_source(language)
    for section in ("parameters", "quantities", "figures", "parts"):
        for model in SECTIONS[section].type.item.models:
            if "image" not in describe_model(model):
                source = apply_edit(source, Edit("add", (section,), model.__name__)).source
    preview = post_json("preview", source=source)
    assert preview["findings"] == []
    assert preview["paper"].count("data-part=") == len(SECTIONS["parts"].type.item.models) + 1
    assert "Variation table" in post_json("form", source=source)["form"]


@pytest.mark.parametrize(
    ("old", "new", "path", "words"),
    [
        ("max: 12", "max: douze", ["parameters", "number", "max"], "douze"),
        ("min: 3, ", "", ["parameters", "number", "min"], "missing"),
        ("number * price", "number * prise", ["quantities", "total"], "did you mean 'price'"),
        ("number + price", "1/2price", ["parts", "q1", "mistakes", 0, "is"], "multiplication"),
        ("<< price >>", "<< cost >>", ["statement"], "cost"),
        ("in euros?", r"$\frac{1$", ["parts", "q1", "ask"], "frac"),
        ("answer: total", "answer: yx", ["parts", "q1", "answer"], "write y * x"),
        ("answer: total", "answer: z", ["parts", "q1", "answer"], "“Drawn values”"),
        ("answer: total", "answer: ''", ["parts", "q1", "answer"], "empty"),
    ],
)
def test_an_error_names_its_field(post_json, old, new, path, words):
    preview = post_json("preview", source=STARTER.replace(old, new))
    assert (preview["paper"], preview["findings"][0]["path"]) == (None, path)
    assert words in preview["findings"][0]["text"]


def test_errors_are_in_the_teachers_language(post_json, teacher_language):
    (finding,) = post_json("preview", source=STARTER.replace(": total", ": totl"))["findings"]
    assert {"fr": "vouliez-vous écrire", "en": "did you mean"}[teacher_language] in finding["text"]


def test_the_checker_counts_the_versions_and_finds_a_guessable_answer(post_json):
    source = "parameters: {a: {min: 1, max: 7}}\nparts:\n  p:\n    answer: 5 + 0 * a\n"
    result = post_json("check", source=source)
    assert "7 different versions in all" in result["summary"]
    assert [(each["level"], each["path"][:2]) for each in result["findings"]] == [
        ("warning", ["parts", "p"])
    ]


def test_a_cancelled_check_stops_drawing():
    calls = []
    result = check_file("classification/bilan", is_cancelled=lambda: calls.append(1) or calls[2:])
    assert (len(calls), result.variant_count) == (3, 0)


def test_a_cancelled_preview_stops_rejecting_draws(tmp_path):
    draft, calls = (
        Draft(Workspace(tmp_path), tmp_path / "a.yaml", STARTER + "require: price < 0"),
        [],
    )
    with pytest.raises(JobCancelledError):
        draft.generate_variant(1, lambda: calls.append(1) or calls[2:])
    assert len(calls) == 3


def test_an_uploaded_image_appears_in_the_preview(workspace_server, post_json):
    Image.new("RGB", (9, 9)).save("photo.png")
    upload = {"image": ("../photo.png", Path("photo.png").read_bytes())}
    names = [
        workspace_server.client.post("/teacher/editor/image", files=upload).json()["name"]
        for _ in range(2)
    ]
    assert names == ["photo.png", "photo 2.png"]
    source = (
        "figures: {f: {image: photo 2.png, alt: A}}\nstatement: << f >>\nparts: {p: {answer: 1}}"
    )
    assert "data:image/png" in post_json("preview", source=source)["paper"]


@pytest.mark.parametrize("name", ["../../outside/shared", "ABSOLUTE", "link", "../.hidden/shared"])
def test_a_draft_reads_no_file_outside_the_workspace(tmp_path, name):
    for directory in ("outside", "workspace/.hidden", "workspace/exercises"):
        (tmp_path / directory).mkdir(parents=True)
        (tmp_path / directory / "shared.yaml").write_text("quantities: {a: 1}")
    (tmp_path / "workspace/exercises/link.yaml").symlink_to(tmp_path / "outside/shared.yaml")
    workspace, name = (
        Workspace(tmp_path / "workspace"),
        name.replace("ABSOLUTE", f"{tmp_path}/outside/shared"),
    )
    source = f"use: {name}\nparts: {{p: {{answer: a}}}}"
    draft = Draft(workspace, workspace.root / "exercises/a.yaml", source)
    assert draft.generate_variant(1) is None
    assert [error.code for error in draft.errors] == ["workspace.outside"]
    assert len(draft.sources.texts) == 1


def test_a_stale_revision_is_not_saved_and_line_breaks_are_kept(post_json):
    Path("a.yaml").write_bytes("title: é\r\n".encode("cp1252"))
    status = post_json("status", name="a", revision="old")
    assert status["source"] == "title: é\n"
    post_json("save", 409, name="a", revision="old", source="title: b\n")
    post_json("save", name="a", revision=status["revision"], source="title: è\n")
    assert Path("a.yaml").read_bytes() == "title: è\r\n".encode()


@pytest.mark.parametrize(
    ("request_name", "body", "status_code"),
    [
        ("preview", {"source": "", "variant": 0}, 400),
        ("preview", {"source": " " * (10**6 + 1)}, 400),
        ("edit", {"source": STARTER, "edit": {"action": "remove", "path": ["parts", "x"]}}, 400),
        ("edit", {"source": STARTER, "edit": {"action": "set", "path": ["title", 3]}}, 400),
        ("save", {"source": "", "revision": "", "name": "../a.yaml"}, 409),
    ],
    ids=range(5),
)
def test_a_malformed_request_is_rejected(post_json, request_name, body, status_code):
    assert post_json(request_name, status_code, **body)["message"]


def test_the_copy_of_a_bundled_exercise_brings_its_files(
    workspace_server, tmp_path_factory, monkeypatch
):
    bank = tmp_path_factory.mktemp("bank")
    (bank / "topic/images").mkdir(parents=True)
    Image.new("RGB", (9, 9)).save(bank / "topic/images/a.png")
    (bank / "shared.yaml").write_text("quantities: {a: 7}")
    (bank / "topic/one.yaml").write_text(
        "use: ../shared  # kept\nfigures: {f: {image: images/a.png, alt: A}}\n"
        "statement: << f >>\nparts: {p: {answer: a}}\n"
    )
    monkeypatch.setattr(files, "EXERCISES", bank)
    url = workspace_server.submit_form("/teacher/editor/copy", name="topic/one")
    assert url == "/teacher/editor?name=exercises/one/one.yaml"
    assert check_file("exercises/one/one.yaml").errors == []
    assert "# kept" in Path("exercises/one/one.yaml").read_text()


def test_saving_a_bundled_exercise_makes_a_working_copy(post_json):
    path = EXERCISES / "classification/depistage.yaml"
    source = path.read_text("utf-8")
    post_json("save", name="classification/depistage", revision="", source=source + "# mine\n")
    (copy,) = Path("exercises").rglob("depistage.yaml")
    assert check_file(str(copy), 2).errors == []
    assert path.read_text("utf-8") == source


def test_a_deleted_exercise_can_be_restored(workspace_server):
    Path("a.yaml").write_text(STARTER, "utf-8")
    workspace_server.submit_form("/teacher/editor/delete", name="a.yaml")
    assert not Path("a.yaml").exists()
    (undo_id,) = workspace_server.context.undo_actions
    workspace_server.submit_form(f"/teacher/undo/{undo_id}")
    assert Path("a.yaml").read_text("utf-8") == STARTER
