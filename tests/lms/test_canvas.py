import re

from lxml import etree

from tests.lms import platforms
from tests.lms.exports import export_bank, load_schema


def test_the_canvas_package_is_valid_and_has_no_dangling_reference():
    files, quiz = (
        platforms.read_zip(export_bank("canvas")),
        platforms.read_canvas_quiz(export_bank("canvas")),
    )
    load_schema("qti12/domainProfile_4/ims_qtiasiv1p2.xsd").assertValid(quiz)
    manifest = etree.fromstring(files.pop("imsmanifest.xml"))
    assert {file.get("href") for file in manifest.iter("{*}file")} == files.keys()
    assert set(re.findall(r"FILEBASE\$/(images/[\w.-]+)", "".join(quiz.itertext()))) == {
        n for n in files if n.startswith("images/")
    }
    for item in quiz.iter("{*}item"):
        assert set(item.xpath(".//@linkrefid")) == {
            feedback.get("ident") for feedback in item.iter("{*}itemfeedback")
        }
