from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.kinds.parsing.number_answer import parse_number
from grader.maths.numeric.literals import parse_fraction
from grader.maths.numeric.rational import Rational, to_rational
from grader.maths.numeric.values import UNDEFINED
from grader.maths.parsing.parser import AnswerParseError

THREE_QUARTERS = [
    "0,75", "+0.750", "00,75", "75 %", "75\u202f%", "75 pour cent", "3 / 4", "3⁄4", "¾", "(3)/(4)",
    "７５％", "7,5E-01", "7,5 x 10^-1", "7,5.10^-1", "7,5·10⁻¹", "75*10**-2", r"7{,}5\times10^{-1}",
    r"\frac34", r"\frac{3}{4}", r"\(\tfrac{3}{4}\)", r"$75\,\%$", r"\boxed{0{,}75}", "'0,75",
    "\u200b0,\u200e75\ufeff", "=0,75", "~0,75", "F1 ≈ 0,75", "F_1=0,75", "F₁ = 0,75", "Rappel : 0,75",
    "Rappel: R = 3/4", r"\text{Rappel} \approx 0,75", "P(X=2) = 0,75", "score F1 du modèle 2 = 0,75",
    "R = VP/(VP+FN) = 45/(45+15) = 45/60 = 0,75.", "2PR/(P+R) = 0,75", "0,75 = 75 %", "0,8 ≈ 0,75",
    "0,75…", "√(9/16)", r"\sqrt[3]{27/64}", "|-0,75|", "e = 0,75", "-(-3/4)", "0,750 000",
    "’0,75", r"\cfrac{3}{4}", r"\num{0,75}", "0,75 ≒ 3/4",
]  # fmt: skip


@pytest.mark.parametrize("answer_text", THREE_QUARTERS)
def test_each_spelling_of_three_quarters_is_read(answer_text):
    answer = parse_number(answer_text, "fr")
    assert (answer.value, answer.is_unevaluated) == (Rational(3, 4), False)


@pytest.mark.parametrize(
    ("answer_text", "french", "english"),
    [
        ("1,234", "1.234", "1234"),
        ("0,750", "0.75", "0.75"),
        ("12,5", "12.5", "12.5"),
        ("1.234", "1.234", "1.234"),
        ("1.234.567", "1234567", "1234567"),
        ("1'234,5", "1234.5", "1234.5"),
        ("abs(2,500)", "2.5", "2500"),
        ("round(2,500)", "3", "2500"),
        ("-2^2", "-4", "-4"),
        ("2^3^2", "512", "512"),
        ("3/4 %", "0.0075", "0.0075"),
        ("1 - 25 %", "0.75", "0.75"),
    ],
)
def test_separators_are_read_by_language(answer_text, french, english):
    assert parse_number(answer_text, "fr").value == parse_fraction(french)
    assert parse_number(answer_text, "en").value == parse_fraction(english)


@pytest.mark.parametrize(
    ("reason", "texts"),
    {
        "several": [
            "0,75 0,8",
            "0,75;0,8",
            "0,75 (3/4)",
            "0 818",
            "1, 2",
            "R=0,75 ou P=0,8",
            "1\n2",
        ],
        "mixed": ["1 1/2", "1½", r"1\frac{1}{2}"],
        "letters": ["0,8x", "2e", "12 cm", "O,75", "environ 3", "2x = 4", "P != 0,5"],
        "syntax": ["(1", "1+", "3:4", "<0,5", "?", "0,5 ="],
        "ambiguous": ["8.10^3", "8,18×10−1", "+-2", "1/2π", "1/2√2", "cos π/4", "sin 2π"],
        "disagree": ["1/2 = 1/3", "0,75 = 0,77", "0/0 = 0", "indéfini = 0", "0 = 0,8", "1/0 = 0"],
        "no_value": ["1/0", "√(-1)", "ln(0)", "arcsin(120^1e-30)"],
        "date": ["03-avr", "3-Apr", "Apr-03", "03/04/26", "2026-04-03 00:00:00", "01-févr"],
        "limit": [
            "9^9^9",
            "1e9999",
            "1" * 600,
            "(" * 40 + "1" + ")" * 40,
            "exp(exp(99))",
            "e^1e99",
            "sin(2^9999)",
            "+".join(["√2"] * 13),
        ],
    }.items(),
)
def test_an_unreadable_answer_has_its_reason(reason, texts):
    for answer_text in texts:
        with pytest.raises(AnswerParseError) as raised:
            parse_number(answer_text, "fr")
        assert raised.value.reason == reason, answer_text


@pytest.mark.parametrize("answer_text", ["03-avr", "Mar-04", "03/04/26", "2026-04-03"])
def test_a_date_names_its_likely_fraction(answer_text):
    with pytest.raises(AnswerParseError) as raised:
        parse_number(answer_text, "fr")
    assert raised.value.detail == "3/4"


def test_only_an_unfinished_calculation_is_unevaluated():
    unevaluated = [
        "45/(45+10)",
        "2*3",
        "1-0,25",
        "2(3+4)",
        "√(1+1)",
        "1+√2+2",
        "0/(0+0)",
        "2^(1+1)",
    ]
    finished = ["3+√2", "2√3/3", "2^10", "-3/4", "3π/4", "1,5×10^3", "-1,5×10^3", "(1+√5)/2"]
    assert [
        answer_text
        for answer_text in unevaluated + finished
        if parse_number(answer_text, "fr").is_unevaluated
    ] == unevaluated


UNDEFINED_PHRASES = [
    "INDÉFINI", "Non-définie.", "P = 0/0 = indéfini", "elle n’existe pas", "Not defined",
    "0/0 (indéfini)", "0/0 donc indéfinie", "La précision n'est pas définie", "5/0 = undefined",
    "indéfini (division par zéro)", "it isn't defined",
]  # fmt: skip


@pytest.mark.parametrize("answer_text", UNDEFINED_PHRASES)
def test_a_phrase_for_undefined_is_read(answer_text):
    assert parse_number(answer_text, "fr").value is UNDEFINED


@given(st.decimals(-(10**9), 10**9, places=4), st.sampled_from(["", " ", "\u00a0", "\u202f", "."]))
def test_any_french_numeral_is_read(value, group):
    answer_text = f"{value:,f}".translate({ord(","): group, ord("."): ",", ord("-"): "−"})
    assert parse_number(answer_text, "fr").value == to_rational(value)


PIECES = [*"0123459,.-+*/^()%=:e ²√½π|{}[]x", "\\frac", "ln", "sin", "10^", "F1", "\\sqrt", "0/0"]


@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=20))
def test_any_text_is_parsed_or_rejected(answer_text):
    with suppress(AnswerParseError):
        value = parse_number(answer_text, "fr").value
        assert value is UNDEFINED or isinstance(value, Rational)
