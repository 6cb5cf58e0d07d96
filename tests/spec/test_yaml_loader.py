import pytest
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.spec.yaml_loader import parse_yaml_with_recovery
from tests.helpers import load_inline_exercise
from tests.spec.helpers import PART, raises_first_error

TEXTS_WITH_SPECIAL_START = ("*Vite* fait", "*Vite", "[0 ; 1] est fermé", "{a} seul", "% de cas", "`x`", "@x", '"Oui" dit-il', "- 3 degrés", "> 3", "| x |", "&c et autres", "!x y", "!!python/object/apply:os.getcwd []")  # fmt: skip
TEXTS_WITH_HASH = ("Le candidat #3", "Exercice # 3", "Donner le # de cas", "Combien de cas # positifs ?", "#1 du classement", "Voir. # << n >>")  # fmt: skip
NESTED_ALIASES = "a: &a [x, x]\n" + "".join(
    f"{name}: &{name} [{f'*{previous},' * 9}]\n"
    for previous, name in zip("abcde", "bcdef", strict=True)
)
SYNTAX_ERRORS = [
    ("title: a\ntitle: b\n" + PART, 2, "duplicate_key", {"key": "title"}),
    (PART + r'title: "$\frac12$"', 2, "backslash_in_double_quotes", {}),
    (PART + r'title: "$\sqrt2$"', 2, "backslash_in_double_quotes", {}),
    (PART + r'title: "$\Lambda$"', 2, "backslash_in_double_quotes", {}),
    (PART + r'title: "$\nu$"', 2, "backslash_in_double_quotes", {}),
    (PART + "title: é€\nparameters: {p: {one_of: [0,5, 0,25]}}", 3, "decimal_commas", {"numbers": "[0,5, 0,25]"}),
    (PART + "parameters:\n  n: {min: 12,5, max: 20}", 3, "decimal_comma", {"corrected": "12.5"}),
    (PART + "parameters:\n  n: {min: -9, max: -0,25}", 3, "decimal_comma", {"corrected": "-0.25"}),
    ("parts: {a: {answer: 2 * 0,5 + 1}}", 1, "decimal_comma", {"corrected": "0.5"}),
    ("parts: {a: {answer: max(1, 2)}}", 1, "key_without_value", {"key": "2)"}),
    ("parts: {a: {answer: max(1,2)}}", 1, "key_without_value", {"key": "2)"}),
    ("parts: {a: {ask: Il pèse 12,5 kg, answer: 1}}", 1, "key_without_value", {"key": "5 kg"}),
    ("parts:\n  a: {ask: Calculer a, puis b, answer: 1}", 2, "key_without_value", {"key": "puis b"}),
    (PART + "title: Exercice : le rappel", 2, "colon_in_text", {}),
    ("parts:\n  a:\n    ask: Calculer :\n    answer: 1", 3, "colon_in_text", {}),
    ("parts:\n  a: {ask: Rappel : combien, answer: 1}", 2, "colon_in_text", {}),
    ("parts:\n  a: {ask: Calculer $x^{2}$, answer: 1}", 2, "character_in_braces", {"character": "{"}),
    ("parts:\n  a: {ask: Le rang #3, answer: 1}\ntitle: a", 2, "character_in_braces", {"character": "#"}),
    (PART + "title: 'L'eau'", 2, "apostrophe_in_quotes", {}),
    ("parts:\n  a: {ask: 'L'eau, vite', answer: 1}", 2, "apostrophe_in_quotes", {}),
    ("title: 'Soldes\n" + PART, 1, "unclosed_quote", {}),
    ("parts:\n  a: {answer: 1\ntitle: a", 2, "unclosed_bracket", {}),
    ("parts:\n\ta: {answer: 1}", 2, "tab_indent", {}),
    ("parts:\n  a:\n\u00a0\u00a0\u00a0\u00a0answer: 1", 3, "non_breaking_beside_key", {"key": "answer"}),
    ("parts:\n  a:\n    answer: 1\n\u00a0   ask: a : b", 4, "non_breaking_indent", {}),
    ("parts:\n  a:\n    answer\u00a0: 1", 3, "non_breaking_beside_key", {"key": "answer"}),
    ("title:\u00a0Soldes\n" + PART, 1, "non_breaking_after_colon", {"key": "title"}),
    (PART + "title:\u00a0Soldes\nlanguage: fr", 2, "non_breaking_after_colon", {"key": "title"}),
    ("parts:\n  a:\n    answer:\u00a01", 3, "non_breaking_after_colon", {"key": "answer"}),
    ("parts:\n  a: {answer:\u00a01}", 2, "non_breaking_after_colon", {"key": "answer"}),
    (PART + "parameters: {n: {min:1, max: 2}}", 2, "no_space_after_colon", {"key": "min"}),
    *((PART + f"title: {text}", 2, "special_first_character", {"character": text[0]}) for text in TEXTS_WITH_SPECIAL_START),
    *((PART + f"title: {text}", 2, "comment_cuts_text", {}) for text in TEXTS_WITH_HASH),
    (PART + "statement: Une ligne\n  et le # de cas", 3, "comment_cuts_text", {"comment": " de cas"}),
    ("parts:\n  a:\n    answer: 1\n   ask: b", 4, "bad_indent", {}),
    ("title: é\nstatement: a\x01\n" + PART, 2, "control_character", {}),
    (PART + "---\n" + PART, 3, "second_document", {}),
    ("Bonjour", 1, "no_keys", {}),
    (PART + "title: " + "[" * 99 + "]" * 99, 2, "too_deep", {}),
    (NESTED_ALIASES, 6, "too_many_items", {}),
]  # fmt: skip


@pytest.mark.parametrize(("source", "line", "name", "parameters"), SYNTAX_ERRORS)
def test_a_syntax_error_has_its_code_and_line(source, line, name, parameters):
    with raises_first_error(line, f"yaml.{name}", **parameters):
        load_inline_exercise(source)


@pytest.mark.parametrize("line", ["Soldes.  #à revoir", "Soldes. # à revoir", "'Soldes.' #1"])
def test_real_comments_are_accepted(line):
    source = f"# Un test\ntitle: {line}\nparts: # une seule\n  a:\n    answer: 1 #un"
    assert load_inline_exercise(source).title.source == "Soldes."


@pytest.mark.parametrize(
    ("items", "expected"),
    [("1,5, 2", ["1.5"]), ("1, 2,25", ["2.25"]), ("1,5", []), ("1,2,3, 4", []), ("1, 5", [])],
)
def test_a_list_with_two_styles_of_comma_gets_a_warning(items, expected):
    result = parse_yaml_with_recovery(f"one_of: [{items}]", "a.yaml")
    assert not result.errors
    assert [warning.parameters["corrected"] for warning in result.warnings] == expected


@given(st.text("ab1 :#'\"\\{}[],*&!|>-\n\t\u00a0", max_size=25))
def test_any_text_loads_or_has_errors_on_lines_of_the_file(text):
    source = f"title: {text}\n{PART}"
    result = parse_yaml_with_recovery(source, "a.yaml")
    assert result.errors or result.data is not None
    assert all(1 <= error.line <= source.count("\n") + 1 for error in result.errors)


def test_scalars_are_not_converted_by_yaml_rules():
    exercise = load_inline_exercise(
        "parameters: {a: {one_of: [no]}, b: {one_of: [007]}, c: {one_of: [0.1]}}\n" + PART
    )
    texts = {name: str(value) for name, value in grader.draw(exercise).values.items()}
    assert texts == {"a": "no", "b": "007", "c": "1/10"}
