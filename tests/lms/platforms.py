"""Each platform's scoring, implemented from its documented rules and independently of grader.

Each `read_*_scorers` function returns, by exercise number and variant, one function for each gap
that maps a response to its credit. A response is a number as text, a word, or a set of option
indices.
"""

import html
import io
import re
import zipfile

from lxml import etree

GAP = re.compile(r"\{(\d+):([A-Z_]+):(.*?)(?<!\\)\}", re.S)
OPTION = re.compile(r"(=|%-?[\d.]+%)?(.+?)(?:(?<![\\&])#(.*))?", re.S)


def unescape_cloze(text):
    return html.unescape(text).replace(r"\}", "}").replace(r"\#", "#")


def parse_cloze_options(body):
    for option in body.split("~"):
        mark, answer, feedback = OPTION.fullmatch(option).groups()
        credit = 1 if mark == "=" else float(mark.strip("%")) / 100 if mark else 0
        yield credit, unescape_cloze(answer), unescape_cloze(feedback or "")


def make_cloze_scorer(kind, body):
    options = list(parse_cloze_options(body))
    assert any(credit == 1 or (credit > 0 and kind == "MULTIRESPONSE") for credit, *_ in options)

    def is_match(index, answer, response):
        if kind == "NUMERICAL":
            midpoint, tolerance = map(float, answer.split(":"))
            return abs(float(response) - midpoint) <= tolerance + 1e-14 * max(1, abs(midpoint))
        if kind.startswith("SHORTANSWER"):
            return answer == response if kind.endswith("_C") else answer.lower() == response.lower()
        return index in response

    def get_credit(response):
        credits = [
            c for index, (c, answer, _) in enumerate(options) if is_match(index, answer, response)
        ]
        return min(1, max(0, sum(credits))) if kind == "MULTIRESPONSE" else next(iter(credits), 0)

    return get_credit


def read_moodle_scorers(data):
    scorers = {}
    for question in etree.fromstring(data).iterfind("question[@type='cloze']"):
        number = int(question.findtext("name/text").partition(".")[0])
        gaps = GAP.findall(question.findtext("questiontext/text"))
        scorers.setdefault(number, []).append(
            [make_cloze_scorer(kind, body) for _, kind, body in gaps]
        )
    return scorers


def read_zip(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def get_tag(element):
    return etree.QName(element).localname


def evaluate_qti_expression(node, state, item):
    values = [evaluate_qti_expression(child, state, item) for child in node]
    match get_tag(node):
        case "baseValue":
            return float(node.text) if node.get("baseType") == "float" else node.text
        case "variable":
            return state.get(node.get("identifier"))
        case "sum":
            return sum(values)
        case "multiple":
            return values
        case "mapResponse":
            mapping = item.find(
                f"{{*}}responseDeclaration[@identifier='{node.get('identifier')}']/{{*}}mapping"
            )
            selected = state.get(node.get("identifier"), ())
            return max(
                float(mapping.get("lowerBound")),
                sum(float(e.get("mappedValue")) for e in mapping if e.get("mapKey") in selected),
            )
    if None in values:
        return False
    match get_tag(node):
        case "equal":
            below, above = map(float, node.get("tolerance").split())
            return values[0] - below <= values[1] <= values[0] + above
        case "stringMatch" if node.get("caseSensitive") == "false":
            return values[0].lower() == values[1].lower()
        case "match" | "stringMatch":
            return values[0] == values[1]
    assert get_tag(node) == "member"
    return values[0] in values[1]


def run_qti_rules(rules, state, item):
    for rule in rules:
        if get_tag(rule) == "setOutcomeValue":
            state[rule.get("identifier")] = evaluate_qti_expression(rule[0], state, item)
        elif (
            branch := next((b for b in rule if evaluate_qti_expression(b[0], state, item)), None)
        ) is not None:
            run_qti_rules(branch[1:], state, item)
    return state


def make_qti_scorer(item, interaction):
    name = interaction.get("responseIdentifier")
    declared = item.find(f"{{*}}responseDeclaration[@identifier='{name}']")

    def get_points(response):
        return run_qti_rules(item.find("{*}responseProcessing"), {name: response}, item)["SCORE"]

    def convert_values(values):
        values = [float(v) if declared.get("baseType") == "float" else v for v in values]
        return values if declared.get("cardinality") == "multiple" else values[0]

    def get_credit(response):
        values = (
            [response]
            if isinstance(response, str)
            else [interaction[index].get("identifier") for index in response]
        )
        return get_points(convert_values(values)) / get_points(
            convert_values([v.text for v in declared.iter("{*}value")])
        )

    return get_credit


def read_qti_scorers(data):
    files, scorers = read_zip(data), {}
    sections = etree.fromstring(files["test.xml"]).iter("{*}assessmentSection")
    for number, section in enumerate(
        (s for s in sections if s.find("{*}assessmentItemRef") is not None), start=1
    ):
        assert section.find("{*}selection").get("select") == "1"
        items = [
            etree.fromstring(files[ref.get("href")]) for ref in section.iter("{*}assessmentItemRef")
        ]
        scorers[number] = [
            [
                make_qti_scorer(i, x)
                for x in i.iter("{*}textEntryInteraction", "{*}choiceInteraction")
            ]
            for i in items
        ]
    return scorers


def make_canvas_scorer(item):
    labels = [
        label.get("ident") for label in item.iterfind(".//{*}render_choice/{*}response_label")
    ]
    is_number = item.find(".//{*}render_fib[@fibtype='Decimal']") is not None

    def evaluate_condition(node, response):
        inner = [evaluate_condition(child, response) for child in node]
        match get_tag(node):
            case "varequal" if labels:
                return labels.index(node.text) in response
            case "varequal":
                return (
                    float(node.text) == float(response)
                    if is_number
                    else node.text.lower() == response.lower()
                )
            case "vargte" | "varlte":
                return (
                    float(response) >= float(node.text)
                    if get_tag(node) == "vargte"
                    else float(response) <= float(node.text)
                )
        return {"and": all(inner), "not": not any(inner)}.get(get_tag(node), any(inner))

    scoring = [c[0] for c in item.iter("{*}respcondition") if c.findtext("{*}setvar") == "100"]
    return lambda response: float(
        any(evaluate_condition(condition, response) for condition in scoring)
    )


def read_canvas_quiz(data):
    (quiz,) = (
        content for name, content in read_zip(data).items() if re.fullmatch(r"(\w+)/\1\.xml", name)
    )
    return etree.fromstring(quiz)


def read_canvas_scorers(data):
    scorers = {}
    for group in read_canvas_quiz(data).iterfind("*/{*}section/{*}section"):
        items = group.findall("{*}item")
        variants = scorers.setdefault(
            int(group.get("title").partition(".")[0]), [[] for _ in items]
        )
        for gaps, item in zip(variants, items, strict=True):
            if item.findtext(".//{*}fieldentry") != "essay_question":
                gaps.append(make_canvas_scorer(item))
    return scorers


SCORER_READERS = {
    "moodle": read_moodle_scorers,
    "qti": read_qti_scorers,
    "canvas": read_canvas_scorers,
}
