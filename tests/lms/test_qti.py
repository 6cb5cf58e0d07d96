from lxml import etree

from tests.lms import platforms
from tests.lms.exports import export_bank, load_schema


def test_the_qti_package_is_valid_and_has_no_dangling_reference():
    files = platforms.read_zip(export_bank("qti"))
    manifest = etree.fromstring(files.pop("imsmanifest.xml"))
    load_schema("qti21/imscp_v1p1.xsd").assertValid(manifest)
    assert {file.get("href") for file in manifest.iter("{*}file")} == files.keys()
    assert set(manifest.xpath("//@identifierref")) <= set(manifest.xpath("//@identifier"))
    for root in (etree.fromstring(data) for name, data in files.items() if name.endswith(".xml")):
        load_schema("qti21/qtiv2p1/imsqti_v2p1.xsd").assertValid(root)
        assert set(root.xpath("//@href | //@src")) <= files.keys()

        def get_identifiers(*tags, root=root):
            return {e.get("identifier") for tag in tags for e in root.iter("{*}" + tag)}

        assert set(root.xpath("//@responseIdentifier")) == get_identifiers("responseDeclaration")
        assert get_identifiers("variable", "setOutcomeValue", "mapResponse") <= get_identifiers(
            "responseDeclaration", "outcomeDeclaration"
        )
        used = root.xpath(
            "//*[@baseType='identifier'][local-name()='baseValue']/text() | //@mapKey"
        )
        assert set(used) == get_identifiers("simpleChoice", "modalFeedback")
