import pytest

import grader
from tests.helpers import load_inline_exercise

AREA = {"answer": "32/3", "form": "exact"}
YEAR = {"answer": 2033, "decimals": 0}
MEAN = {"kind": "interval", "answer": "interval(43.77, 50.23)", "decimals": 2}
PRICES = {"kind": "vector", "answer": [10, 5]}
POLYNOMIAL = {"kind": "expression", "answer": "x^2 - 3*x + 2"}
ROOT = {"answer": "sqrt(34)", "form": "exact"}
OPEN = {"kind": "interval", "answer": "1.234 < x < 5.678", "decimals": 2}


def list_verdicts(part, answer_texts):
    statement = "Un cahier coûte quelques euros, et dure 47 h."
    source = {"language": "fr", "variables": ["x"], "statement": statement, "parts": {"a": part}}
    variant = grader.solve(load_inline_exercise(source))
    return {text: grader.mark(variant, {"a": text})["a"].verdict for text in answer_texts}


@pytest.mark.parametrize(
    ("part", "expected", "answer_texts"),
    [
        (AREA | {"unit": "u.a."}, "correct", ["32/3 u.a.", "32/3 UA", "32/3 unités d'aire"]),
        (AREA | {"unit": "u.a."}, "review", ["32/3 u.v.", "32/3 cm²"]),
        (AREA, "correct", ["32/3 u.a.", "A = 32/3 u. a."]),
        (AREA, "wrong", ["31/3 u.a."]),
        ({"answer": 12, "unit": "hab."}, "correct", ["12 hab.", "12 hab"]),
        ({"answer": 2000, "unit": "uA"}, "correct", ["2 mA"]),
        (YEAR, "correct", ["En 2033.", "à partir de 2033", "in 2033", "à partir du rang 2033"]),
        (YEAR, "wrong", ["en 2032"]),
        (YEAR, "review", ["avant 2033", "pas en 2033", "en 2033 ou 2034"]),
        (MEAN, "correct", ["[43,77 h ; 50,23 h]", "[43,77 ; 50,23] h", "de 43,77 à 50,23 heures"]),
        (MEAN, "review", ["[43,77 min ; 50,23 min]", "pas entre 43,77 et 50,23"]),
        (OPEN, "correct", ["entre 1,23 et 5,68", "x est compris entre 1,23 et 5,68"]),
        (OPEN, "wrong", ["entre 1,23 et 7"]),
        ({"answer": "-inf", "form": "exact"}, "correct", ["-00", "− 00"]),
        ({"answer": "-inf", "form": "exact"}, "wrong", ["+00", "00", "-0"]),
        ({"kind": "interval", "answer": "x <= 2"}, "correct", ["]-00;2]"]),
        (ROOT, "correct", ["racine de 34", "AB = la racine carrée de 34", "square root of 34"]),
        (ROOT, "wrong", ["racine de 35", "2 fois racine de 34"]),
        (ROOT, "review", ["racine de 25 + 9", "racine cubique de 34"]),
        (PRICES, "correct", ["x = 10 € et y = 5 €", "10 euros et 5 euros"]),
        (PRICES, "review", ["x = 10 kg et y = 5 kg"]),
        ({"kind": "set", "answer": [2, 5]}, "correct", ["2 h et 5 h"]),
        (POLYNOMIAL, "correct", ["λ² - 3λ + 2", "det(A - λI) = (1 - λ)(2 - λ)"]),
        (POLYNOMIAL, "wrong", ["λ² + 3λ + 2"]),
        (POLYNOMIAL, "review", ["λ² - 3x + 2", "λ"]),
        ({"answer": "ln(2)/3", "form": "exact"}, "review", ["ln(2):3"]),
        ({"answer": "pi/4", "form": "exact"}, "review", ["π:4"]),
        ({"kind": "interval", "answer": "1 < x < 5"}, "review", ["entre 1 et 5"]),
    ],
)
def test_units_and_words_around_a_value_are_read(part, expected, answer_texts):
    assert list_verdicts(part, answer_texts) == dict.fromkeys(answer_texts, expected)
