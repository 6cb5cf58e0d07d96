"""The worked steps of recurrences, thresholds, sums and lists."""

import pytest
import yaml

from tests.helpers import run_successfully

SEQUENCES = {"u(0)": "100", "u(n+1)": "2*u(n) + 3", "w(0)": "1", "w(n+1)": "sqrt(w(n) + 2)"}
SEQUENCES |= {"v(0)": "1", "v(n+1)": "f(x=v(n))"}


@pytest.mark.parametrize(
    ("answer", "lines"),
    [
        ("u(2)", ["u₁ = 2 × u₀ + 3 = 2 × 100 + 3 = 203", "u₂ = 2 × u₁ + 3 = 2 × 203 + 3 = 409"]),
        ("u(9)", ["= 203", "⋯", "u₈ = 2 × u₇ + 3", "u₉ = 2 × u₈ + 3"]),
        ("w(7)", ["w₁ = √(w₀ + 2) = √(1 + 2) ≈ 1.7321", "w₇ = √(w₆ + 2) ≈ 2.000"]),
        ("first_index(u(n) >= 821, n)", ["u₂ = 409 < 821", "u₃ = 821 ≥ 821"]),
        ("first_index(w(n) > 1.99999, n)", ["w₈ ≈ 1.99998 ≤ 1.99999", "w₉ ≈ 2.00000 > 1.99999"]),
        ("sum(2*k - 1, k, 1, 3)", ["= 1 + 3 + 5 = 9"]),
        ("1 + sum(u(k), k, 0, 2)", ["u₀ + u₁ + u₂ = 100 + 203 + 409 = 712"]),
        ("entropy([1, 0, 3])", ["−1/4 × log₂(1/4) − 3/4 × log₂(3/4) ≈ 0.811"]),
        ("sum(k*r, k, 1, 2)", ["1 × r + 2 × r"]),
        ("v(2)", ["v₁ = ", "v₂ = "]),
        ("v(7)", ["v₂ = v₁/(v₁ + 1) = (1/2)/(1/2 + 1) = 1/3"]),
        ("lcm(12, 45)", ["45 = 3^2 × 5"]),
    ],
)
def test_steps_show_the_terms_that_a_student_computes(answer, lines, tmp_path):
    path = tmp_path / "exercise.yaml"
    data = {"language": "en", "sequences": SEQUENCES, "parts": {"a": {"answer": answer}}}
    data |= {"variables": ["x"], "quantities": {"r": "sqrt(p)", "f": "x/(x + 1)", "p": "2"}}
    path.write_text(yaml.safe_dump(data), "utf-8")
    output = run_successfully("solve", path).out
    assert [line for line in lines if line not in output] == [], output
