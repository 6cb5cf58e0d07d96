import pytest

import grader
from tests.helpers import get_verdict, load_inline_exercise

PART = {
    "kind": "text",
    "answer": "l'écart type",
    "accept": ["sigma"],
    "mistakes": [{"say": "sigmas", "why": "Un seul."}, {"say": "variance", "why": "Sa racine."}],
}


@pytest.mark.parametrize(
    ("expected", "texts"),
    {
        "correct": ["ECART-TYPE", "L’écart type !", "un  écart type.", "« sigma »", "le sigma"],
        "mistake": ["La variance", "sigmas"],
        "review": ["ecart tpye", "sigme", "siggma", "sima", "pas sigma", "écart", "x" * 600],
        "wrong": ["moyenne", "le", "?", "sagme"],
    }.items(),
)
def test_a_text_is_compared_with_accepted_and_mistaken_spellings(expected, texts):
    assert [get_verdict(answer_text, **PART) for answer_text in texts] == [expected] * len(texts)


def test_short_words_allow_no_typo_and_case_matters_only_on_request():
    assert get_verdict("mole", kind="text", answer="mode") == "wrong"
    assert get_verdict("impair", kind="text", answer="pair") == "wrong"
    assert get_verdict("a", kind="text", answer="A") == "correct"
    cobalt = {"kind": "text", "answer": "Co", "keep_case": True}
    assert [get_verdict(answer_text, **cobalt) for answer_text in ("Le Co.", "CO")] == [
        "correct",
        "wrong",
    ]


def test_a_letter_is_not_an_article_where_it_matters():
    assert get_verdict("A et B", kind="text", answer="B et A") != "correct"
    assert get_verdict("positif", kind="text", answer="A positif") == "review"
    assert get_verdict("a median", "en", kind="text", answer="The median") == "correct"


def test_a_listed_mistake_may_differ_by_an_accent_or_a_hyphen_alone():
    mistakes = [{"say": say, "why": "Non."} for say in ("tache", "peut être", "la tâche")]
    part = {"kind": "text", "answer": "tâche", "accept": ["peut-être"], "mistakes": mistakes}
    texts = ("La tâche", "tàche", "peut-etre", "Tache.", "peut être")
    assert [get_verdict(text, **part) for text in texts] == ["correct"] * 3 + ["mistake"] * 2
    variant = grader.solve(load_inline_exercise({"parts": {"a": part}}))
    (gap,) = variant.exercise.parts["a"].build_gaps(variant.create_context("a"))
    credits = {answer.answer: answer.credit for answer in gap.answers}
    assert (credits["tâche"], credits["tache"]) == (1, 0)
