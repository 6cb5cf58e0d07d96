import json

from grader.messages import SourceLocation
from grader.spec.source_files import SourceFiles
from grader.text.nodes import Picture

STORED_FIELDS = {
    "texts": {"gone/s.yaml": "title: Été"},
    "found": {"": {"s": "gone/s.yaml"}, "gone/s.yaml": {"a.png": "gone/a.png"}},
    "pictures": {"gone/a.png": ["image-1.png", 3, 2, "YWJj"]},
}


def test_stored_files_load_without_the_originals():
    sources = SourceFiles.from_json(json.dumps(STORED_FIELDS))
    assert sources.load_yaml(sources.root_name, None) == {"title": "Été"}
    image = sources.load_image("a.png", SourceLocation("gone/s.yaml", 1))
    assert image == Picture("image-1.png", 3, 2, b"abc")


def test_serialization_keeps_the_stored_format():
    stored_json = json.dumps(STORED_FIELDS, ensure_ascii=False)
    assert SourceFiles.from_json(stored_json).to_json() == stored_json
