import grader
from grader.text.plain_text import format_plain_math
from tests.helpers import load_inline_exercise


def test_the_steps_of_a_call_substitute_the_value_for_the_variable():
    exercise = load_inline_exercise("""
        variables: [x]
        quantities: {f: 3 * x + 1}
        parts: {a: {answer: f(x=5), decimals: 0}}""")
    step = grader.solve(exercise).key("a").steps[-1]
    assert format_plain_math(" ".join(step.members)).endswith("= 3 × 5 + 1 = 16")
