import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.text.typography import apply_typography


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pourquoi ? Ah! a ; b", "Pourquoi^? Ah^! a^; b"),
        ("Note: 98% et 5 %", "Note~: 98~% et 5~%"),
        ('l\'an, "oui" et « non »', "l’an, «~oui~» et «~non~»"),
        ('"Quoi ?!"', "«~Quoi^?!~»"),
        ("à 14:05, (?) et a != b", "à 14:05, (?) et a != b"),
        ("voir https://a.example/l'x?b=1%20;c !", "voir https://a.example/l'x?b=1%20;c^!"),
    ],
)
def test_french_gets_guillemets_and_no_break_spaces(text, expected):
    assert apply_typography(text, "fr") == expected.replace("~", "\u00a0").replace("^", "\u202f")


def test_english_gets_curly_quotes():
    assert apply_typography("It's \"so\": 'yes', 5%?", "en") == "It’s “so”: ‘yes’, 5%?"


@given(st.text("ab1 :;!?%«»()"))
def test_spacing_changes_only_spaces_and_only_once(text):
    once = apply_typography(text, "fr")
    assert "".join(once.split()) == "".join(text.split())
    assert apply_typography(once, "fr") == once
