import html
import re

import pytest
from lxml import etree

from tests.helpers import run_successfully
from tests.lms import platforms
from tests.lms.exports import export_bank, export_to_moodle


def test_moodle_has_its_categories_weights_and_pictures():
    quiz = etree.fromstring(export_bank("moodle"))
    for question in quiz.iterfind("question[@type='cloze']"):
        for field in question.iterfind("*[@format='html']"):
            assert set(
                re.findall(
                    r"@@PLUGINFILE@@/([\w.-]+)",
                    field.findtext("text"),
                )
            ) == set(field.xpath("file/@name"))
    assert quiz.xpath("//file")
    types = " ".join(question.get("type") for question in quiz)
    assert "cloze essay" not in types and "essay cloze" not in types


SPECIAL_CHARACTER_EXERCISE = r"""
title: "a/b <i> & {1:SA:=x}"
statement: "Texte {1:NUMERICAL:=3} et $\\\\frac{1}{2}$."
parts:
  a:
    kind: choice
    shuffle: false
    points: 1.5
    choices:
      - {say: '$\frac{1}{2}$', right: true}
      - {say: "n° #1 ~ 2 } d'abord", why: 'Non } ~ # \'}
      - {say: "= 50 % < 1 &"}
      - {say: '$\{1\}$'}
  b: {kind: expression, variables: [x], answer: 2 * x}
"""


def test_moodle_escapes_cloze_syntax_and_lists_its_limitations(working_directory):
    (working_directory / "e.yaml").write_text(
        SPECIAL_CHARACTER_EXERCISE.replace("\\\\\\\\", "\\\\"), "utf-8"
    )
    (working_directory / "s.yaml").write_text("title: T/U\nexercises: [e, bilan]")
    warnings = run_successfully(
        "export", "s", "--to", "moodle", "--variants", 2, "--out", "m.xml"
    ).err
    assert (
        "b: it cannot mark this kind" in warnings
        and "no follow-through" in warnings
        and "times 2" in warnings
    )
    quiz = etree.parse("m.xml")
    assert quiz.findtext("question/category/text").startswith("$course$/top/T//U/1. a//b < i> &")
    ((weight, _, body),) = platforms.GAP.findall(
        quiz.findtext("question[@type='cloze']/questiontext/text")
    )
    option_texts = [
        " ".join(etree.HTML(f"<p>{answer}</p>").xpath("string()").split())
        for _, answer, _ in platforms.parse_cloze_options(body)
    ]
    assert (weight, option_texts) == (
        "3",
        [r"\(\frac{1}{2}\)", "n° #1 ~ 2 } d’abord", "= 50 % < 1 &", r"\(\{1\}\)"],
    )
    assert "&#" not in body


def test_moodle_finds_no_emoticon_in_text_choices_or_feedback(working_directory):
    emoticons = ["(h)", "(n)", "(y)", "( )", ":)", ":(", ";-)", "8-)", "8-o", "V-.", "B-)"]
    text = "f" + " f".join(emoticons) + " (a>-) :)-)"
    choices = [{"say": text, "right": True}, {"say": "b", "why": text}]
    part = {"kind": "choice", "shuffle": False, "choices": choices, "solution": text}
    quiz, _ = export_to_moodle(
        working_directory, {"language": "en", "statement": text, "parts": {"a": part}}
    )
    question = quiz.findtext("question/questiontext/text")
    ((_, _, body),) = platforms.GAP.findall(question)
    (_, choice, _), (_, _, feedback) = platforms.parse_cloze_options(body)
    solution = quiz.findtext("question/generalfeedback/text")
    for markup in (platforms.GAP.sub("", question), choice, feedback, solution):
        assert [emoticon for emoticon in emoticons if emoticon in markup] == []
        assert text in html.unescape(markup)


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Cas x<y", "Cas x < y"),
        ("0<x<=1", "0 < x≤1"),
        ("$a<b$", "a < b"),
        ("Le signe <", "Le signe \uff1c"),
        ("/km/", "/km/"),
        ("a" * 300, "a" * 150),
    ],
)
def test_moodle_does_not_truncate_names(working_directory, title, expected):
    quiz, _ = export_to_moodle(
        working_directory, {"title": title, "parts": {"a": {"answer": "1"}}}, title
    )
    _, _, *categories = re.split("(?<!/)/(?!/)", quiz.findtext("question/category/text"))
    names = [name.replace("//", "/").strip() for name in categories]
    names.append(quiz.findtext("question/name/text"))
    assert len(names) == 3
    for name in names:
        assert expected in re.sub(r"<(?!\s)[^>]*>?", "", name) and len(name) <= 255


def test_moodle_does_not_reveal_which_answer_is_undefined(working_directory):
    run_successfully("export", "controle", "--to", "moodle", "--variants", 1, "--out", "m.xml")
    texts = etree.parse("m.xml").xpath("question[@type='cloze']/questiontext/text/text()")
    assert len(texts) == 3 and all("saisir -999" in text for text in texts)
    assert {kind for _, kind, _ in platforms.GAP.findall(texts[1])} == {"NUMERICAL"}
